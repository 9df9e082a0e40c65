//! From one position to another: which method answers, and the route that it gives.

use std::sync::Arc;

use bytesize::ByteSize;

use super::{Distance, Tables, check_goal_has};
use crate::error::{Error, fail, reason};
use crate::generate::{BothEnds, Distances, Meeting, Routes, TooFar};
use crate::puzzle::{Move, Position, Puzzle};
use crate::store;
use crate::table::Table;
use crate::text::{Reason, Remedy, counted};

/// The table of so few positions takes a moment, and its answers are proved.
const FEW_POSITIONS: u64 = 1 << 16;

/// The words that the search from both ends may visit before any other method is tried. They take
/// about as long as spreads on three pegs, as a small table, and as spreads that give up.
const GLANCE_BEFORE_SPREADS: u64 = 1 << 12;
const GLANCE_BEFORE_TABLE: u64 = 1 << 18;
const LONG_GLANCE: u64 = 1 << 22;

/// After that it may visit one word for so many bytes of the budget.
const BYTES_PER_WORD: u64 = 16;

/// The method that has answered.
enum Answer {
    Spreads(u64),
    Search(Option<Meeting>),
    Table(Arc<Table>),
}

/// The first of the shortest solutions in alphabetical order, one move at a time.
/// It ends after any error of [`Table::best_move`].
pub struct Route {
    guide: Guide,
    /// `None` once it has ended.
    position: Option<Position>,
    left: u64,
}

enum Guide {
    Table(Arc<Table>),
    Routes(Routes, Box<Puzzle>),
}

impl Route {
    /// How many moves are left.
    pub fn distance(&self) -> u64 {
        self.left
    }
}

impl Iterator for Route {
    type Item = Result<Move, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let at = self.position.take()?;
        let next = match &self.guide {
            Guide::Table(table) => {
                // At 0 too, since that is where a wrong table may be caught out.
                let best = table.best_move(&at).transpose()?;
                best.map(|best| (best.step, best.position))
            }
            Guide::Routes(routes, puzzle) => {
                let left = self.left.checked_sub(1)?;
                let moves = puzzle.rules().legal_moves(&at);
                let moves = moves.map(|(step, (next, _))| (step, next));
                let onward = moves.filter(|(_, next)| routes.pass(next, left));
                Ok(onward.min_by_key(|&(step, _)| step).expect("a shortest route goes on"))
            }
        };
        Some(next.map(|(step, position)| {
            (self.position, self.left) = (Some(position), self.left - 1);
            step
        }))
    }
}

impl Tables {
    /// The fewest moves from one position to another. Two that are near cost little, at any size.
    ///
    /// # Errors
    /// [`Error::NotCovered`] if the positions have other colours, or different numbers of sizes.
    /// [`Error::OutOfReach`], with a lower bound, if they are too far apart for every method.
    pub fn distance(
        &self,
        puzzle: &Puzzle,
        from: &Position,
        to: &Position,
    ) -> Result<Distance, Error> {
        check_alike(puzzle, from, to)?;
        let computed = |moves| Distance { moves, is_proved: false };
        Ok(match self.answer(&puzzle.with_goal(to)?, from, to, false)? {
            Answer::Spreads(moves) => computed(Some(moves)),
            Answer::Search(meeting) => computed(meeting.map(|meeting| meeting.distance)),
            Answer::Table(table) => {
                store::prove_if_read(&*table, self.budget())?;
                Distance { moves: table.look_up(from)?, is_proved: true }
            }
        })
    }

    /// The route that a table's best moves take, or `None` from a dead end. If the puzzle has
    /// [a goal of its own](Puzzle::with_goal) that is near, it needs no table.
    ///
    /// # Errors
    /// As [`distance`](Tables::distance) and [`open`](Tables::open).
    pub fn route(&self, puzzle: &Puzzle, from: &Position) -> Result<Option<Route>, Error> {
        check_goal_has(puzzle, from.sizes())?;
        let answer = match puzzle.own_goal() {
            Some(to) => {
                check_alike(puzzle, from, &to)?;
                self.answer(puzzle, from, &to, true)?
            }
            None => Answer::Table(self.open(puzzle, from.sizes())?),
        };
        let (guide, left) = match answer {
            Answer::Search(Some(Meeting { distance, routes: Some(routes) })) => {
                (Guide::Routes(routes, puzzle.clone().into()), distance)
            }
            Answer::Table(table) => {
                let Some(distance) = table.probe(from)?.distance else { return Ok(None) };
                (Guide::Table(table), distance)
            }
            Answer::Search(None) => return Ok(None),
            Answer::Search(_) | Answer::Spreads(_) => unreachable!("routes were wanted"),
        };
        Ok(Some(Route { guide, position: Some(*from), left }))
    }

    /// Tries the methods in order of their likely cost. The puzzle's goal is `to`.
    fn answer(
        &self,
        puzzle: &Puzzle,
        from: &Position,
        to: &Position,
        wants_routes: bool,
    ) -> Result<Answer, Error> {
        let (sizes, memory) = (from.sizes(), self.budget());
        let possible = (!puzzle.is_plain()).then(|| puzzle.possible_set(sizes)).transpose()?;
        let can_spread = puzzle.is_plain() && !wants_routes;
        let is_small = possible.as_ref().is_some_and(|possible| possible.count() <= FEW_POSITIONS);
        if !can_spread && (is_small || self.is_at_hand(puzzle, sizes)?) {
            return self.open(puzzle, sizes).map(Answer::Table);
        }
        let from = &puzzle.parse(&from.to_string())?;
        let search =
            BothEnds { puzzle, from, to, possible: possible.as_ref(), memory, wants_routes };
        // Elsewhere routes are long, and a table's cells have much in common.
        let suits_search = puzzle.pegs() > 3 && !puzzle.rules().allowed().has_one_way_move();
        let glance = match (suits_search, can_spread) {
            (true, _) => LONG_GLANCE,
            (false, true) => GLANCE_BEFORE_SPREADS,
            (false, false) => GLANCE_BEFORE_TABLE,
        };
        let mut too_far = match search.run(glance) {
            Ok(meeting) => return Ok(Answer::Search(meeting)),
            Err(too_far) => too_far,
        };
        if can_spread && let Some(answer) = by_spreads(&search)? {
            return Ok(answer);
        }
        let mut search_on = || {
            let _working =
                self.begin(&format!("{} {sizes}: searching from both ends", puzzle.name()));
            search.run(memory / BYTES_PER_WORD).map_err(|further| too_far = further).ok()
        };
        if suits_search
            && !self.is_at_hand(puzzle, sizes)?
            && let Some(meeting) = search_on()
        {
            return Ok(Answer::Search(meeting));
        }
        match self.open(puzzle, sizes) {
            Err(Error::OutOfReach(why)) => match (!suits_search).then(search_on).flatten() {
                Some(meeting) => Ok(Answer::Search(meeting)),
                None => Err(refusal(too_far, memory, why)),
            },
            table => table.map(Answer::Table),
        }
    }

    /// Whether the table towards a puzzle's own goal is open, or can be taken from a pairs table.
    fn is_at_hand(&self, puzzle: &Puzzle, sizes: usize) -> Result<bool, Error> {
        let is_open = matches!(self.kept_answer(puzzle, sizes), Some(Ok(_)));
        Ok(is_open || self.pairs_at_hand(puzzle, sizes)?.is_some())
    }
}

/// It is `None` if the spreads give up.
fn by_spreads(search: &BothEnds) -> Result<Option<Answer>, Error> {
    match Distances::new(search.puzzle, search.memory).between(search.from, search.to) {
        // Some distance at so many sizes is past the limit, but this one may be short.
        Err(Error::OutOfReach(why)) => match search.run(LONG_GLANCE) {
            Ok(meeting) => Ok(Some(Answer::Search(meeting))),
            Err(too_far) => Err(Error::OutOfReach(reason!(why, format!("; {too_far}")))),
        },
        moves => Ok(moves?.map(Answer::Spreads)),
    }
}

fn check_alike(puzzle: &Puzzle, from: &Position, to: &Position) -> Result<(), Error> {
    if let Some(other) = [from, to].into_iter().find(|end| !end.is_written_as(puzzle)) {
        let (name, colours) = (puzzle.name(), puzzle.palette().legend());
        fail!(NotCovered, "the colours of {name} are {colours}; {other} has other colours");
    }
    if from.sizes() != to.sizes() {
        let [one, other] = [from, to].map(|position| counted(position.sizes(), "size"));
        let sizes = format!("{from} has {one}, and {to} has {other}");
        fail!(NotCovered, "the positions have different sizes: {sizes}");
    }
    Ok(())
}

fn refusal(too_far: TooFar, memory: u64, why_no_table: Reason) -> Error {
    let budget = ByteSize(memory).display().si();
    Error::OutOfReach(reason!(
        format!("{too_far}, which is too far to search in the {budget} of "),
        Remedy::setting("memory"),
        "; nor can there be a table of ",
        why_no_table,
    ))
}
