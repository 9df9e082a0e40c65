//! A puzzle as data: a name, rules, and patterns for the start and the goal.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Colours, Constraints, MAX_SIZES, Move, MoveSet, Placement, Placements, Position};
use super::{Origin, Rules, Stacks, check_name};
use crate::error::{Error, fail};
use crate::text::{counted, with_commas};

/// The most patterns in a goal, and the most choices in all of their entries.
const MAX_GOALS: usize = 64;
const MAX_CHOICES: usize = 1 << 16;

/// One pattern of a goal. Each entry has the placements that it allows.
pub type Goal = Vec<Vec<Placement>>;

/// A puzzle: its pegs, colours and rules, with a start and a goal that repeat from the largest
/// size down. [`PuzzleBuilder`](crate::PuzzleBuilder) states a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    name: String,
    rules: Arc<Rules>,
    start: Vec<Placement>,
    goals: Vec<Goal>,
    has_one_size: bool,
    pub(crate) origin: Origin,
}

impl Puzzle {
    /// The name, which is also that of its tables' folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many pegs there are.
    #[inline]
    pub fn pegs(&self) -> usize {
        self.rules.allowed().pegs()
    }

    /// The colours' names. [`Disc::colour`](crate::Disc::colour) indexes them.
    #[inline]
    pub fn colours(&self) -> &[String] {
        self.palette().names()
    }

    /// The moves that a disc may ever make, in alphabetical order.
    pub fn allowed_moves(&self) -> Vec<Move> {
        self.rules.allowed().moves().collect()
    }

    /// The position in which the puzzle begins, at so many sizes.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] unless there are 1 to 48 sizes, and [`Error::BadPuzzle`] if the
    /// start is impossible with so many.
    pub fn start(&self, sizes: usize) -> Result<Position, Error> {
        self.check_size_range(sizes)?;
        let start = self.start_at(sizes);
        if let Some(why) = self.rules.constraints().fault(self.palette(), &start) {
            let sizes = counted(sizes, "size");
            let name = &self.name;
            let fault = format!("at {sizes}, the start of {name} is impossible: in {start}, {why}");
            return Err(self.origin.blame(&self.origin.start_place, fault));
        }
        Ok(start)
    }

    /// Whether its start is impossible with two sizes, as in the Tower of London. A disc then needs
    /// no size in a position's text.
    pub fn has_one_size(&self) -> bool {
        self.has_one_size
    }

    /// The same puzzle, with one of its positions as the goal.
    ///
    /// # Errors
    /// [`Error::BadPosition`] if it is not a position of this puzzle.
    pub fn with_goal(&self, goal: &Position) -> Result<Puzzle, Error> {
        let goal = self.parse(&goal.to_string())?;
        let entries = goal.placements().iter().rev().map(|&placement| vec![placement]);
        let origin = Origin { own_goal: Some(goal), ..self.origin.clone() };
        Ok(Puzzle { goals: vec![entries.collect()], origin, ..self.clone() }.normalised())
    }

    /// Its number of sizes, if that is settled: by a goal of its own, or since it has only one.
    pub fn settled_sizes(&self) -> Option<usize> {
        self.own_goal().map(|goal| goal.sizes()).or(self.has_one_size.then_some(1))
    }

    /// The position that [`with_goal`](Puzzle::with_goal) has made the goal.
    pub fn own_goal(&self) -> Option<Position> {
        self.origin.own_goal
    }
}

impl Puzzle {
    /// Checks the rules, and the discs of a start's entries, which settle the placements.
    pub(crate) fn rules_of(
        colours: Colours,
        start: &[Stacks],
        allowed: MoveSet,
        constraints: Constraints,
    ) -> Result<Rules, Error> {
        Puzzle::check_pattern_length("start", start.len())?;
        constraints.check(colours.names().len(), allowed.pegs())?;
        let is_colour = |&colour: &u8| usize::from(colour) < colours.names().len();
        let has_pegs = |entry: &Stacks| entry.len() == allowed.pegs();
        if !start.iter().all(has_pegs) || !start.iter().flatten().flatten().all(is_colour) {
            fail!(BadPuzzle, "the start has a peg or a colour that is not there");
        }
        let placements = Placements::of(&colours, start)?;
        Ok(Rules::new(colours, placements, allowed, constraints))
    }

    /// Checks a definition, and keeps it as it is given.
    pub(crate) fn from_parts(
        name: String,
        rules: Rules,
        start: Vec<Placement>,
        goals: Vec<Goal>,
    ) -> Result<Puzzle, Error> {
        check_name(&name)?;
        Puzzle::check_pattern_length("start", start.len())?;
        if !(1..=MAX_GOALS).contains(&goals.len()) {
            fail!(BadPuzzle, "the goal needs 1 to {MAX_GOALS} patterns, not {}", goals.len());
        }
        goals.iter().try_for_each(|goal| Puzzle::check_pattern_length("goal", goal.len()))?;
        if goals.iter().flatten().any(Vec::is_empty) {
            fail!(BadPuzzle, "an entry of the goal allows no placement");
        }
        if goals.iter().flatten().flatten().count() > MAX_CHOICES {
            fail!(BadPuzzle, "the goal has over {} choices", with_commas(MAX_CHOICES));
        }
        let origin = Origin::default();
        let puzzle =
            Puzzle { name, rules: rules.into(), start, goals, has_one_size: false, origin };
        let at_two = puzzle.rules.constraints().fault(puzzle.palette(), &puzzle.start_at(2));
        Ok(Puzzle { has_one_size: at_two.is_some(), ..puzzle })
    }

    pub(crate) fn check_pattern_length(pattern: &str, length: usize) -> Result<(), Error> {
        if !(1..=MAX_SIZES).contains(&length) {
            fail!(BadPuzzle, "the {pattern} needs 1 to {MAX_SIZES} entries, not {length}");
        }
        Ok(())
    }

    /// The same puzzle, in which only these moves are allowed.
    pub(crate) fn allowing(self, moves: &[Move]) -> Result<Puzzle, Error> {
        let allowed = MoveSet::new(self.pegs(), moves)?;
        let old = &self.rules;
        let rules =
            Rules::new(old.colours().clone(), old.placements(), allowed, old.constraints().clone());
        Ok(Puzzle { rules: rules.into(), ..self })
    }

    /// The same puzzle with its choices and goals sorted and each pattern cut to its
    /// shortest period, so that equal puzzles have equal definitions.
    pub(crate) fn normalised(mut self) -> Puzzle {
        for goal in &mut self.goals {
            for choices in goal.iter_mut() {
                choices.sort();
                choices.dedup();
            }
            cut_to_period(goal);
        }
        self.goals.sort();
        self.goals.dedup();
        cut_to_period(&mut self.start);
        self
    }

    /// Whether it is another puzzle, but perhaps for the goal.
    pub(crate) fn is_same_but_for_goal(&self, other: &Puzzle) -> bool {
        self.name == other.name
            && self.start == other.start
            && (Arc::ptr_eq(&self.rules, &other.rules) || self.rules == other.rules)
    }

    /// Whether every move can be taken back at once.
    pub(crate) fn is_reversible(&self) -> bool {
        let turn = self.palette().turn();
        let turns_back = (0..).zip(turn).all(|(old, &new)| turn[usize::from(new)] == old);
        turns_back && !self.rules.allowed().has_one_way_move()
    }

    /// Whether the sizes never constrain each other: all have the same discs, each chooses its
    /// goal alone, and no disc turns. Every position is then possible, and has a distance.
    pub(crate) fn is_plain(&self) -> bool {
        self.why_not_plain().is_none()
    }

    /// How many discs each size has, if no two are of one colour, and the puzzle is plain.
    pub(crate) fn unlike_discs(&self) -> Option<usize> {
        let discs = self.rules.placements().stacks(self.start[0]).concat();
        let colours = BTreeSet::from_iter(&discs);
        (self.is_plain() && colours.len() == discs.len()).then_some(discs.len())
    }

    /// What keeps the puzzle from being plain.
    pub(crate) fn why_not_plain(&self) -> Option<&'static str> {
        let Constraints { apart, barred, heights } = self.rules.constraints();
        let is_like_first = |&entry| self.rules.placements().have_same_discs(entry, self.start[0]);
        let keys = [
            ("discs that turn", self.palette().do_turn()),
            ("colours that may not touch", !apart.is_empty()),
            ("barred pegs", !barred.is_empty()),
            ("short pegs", !heights.is_empty()),
            ("several goals", self.goals.len() > 1),
            ("sizes with different discs", !self.start.iter().all(is_like_first)),
        ];
        keys.into_iter().find_map(|(words, holds)| holds.then_some(words))
    }

    #[inline]
    pub(crate) fn palette(&self) -> &Colours {
        self.rules.colours()
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The start's entries, from the largest size down.
    pub(crate) fn start_pattern(&self) -> &[Placement] {
        &self.start
    }

    /// The goal's patterns, whose entries go from the largest size down.
    pub(crate) fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The start, at 1 to [`MAX_SIZES`] sizes, whether or not it is possible.
    pub(crate) fn start_at(&self, sizes: usize) -> Position {
        self.position_by(sizes, |size| self.start_entry(size, sizes))
    }

    /// The start's placement for one size of `sizes`.
    #[inline]
    pub(crate) fn start_entry(&self, size: usize, sizes: usize) -> Placement {
        self.start[(sizes - size) % self.start.len()]
    }

    /// What takes the first choice of the first goal pattern, whether or not it is possible.
    pub(crate) fn first_choices(&self, sizes: usize) -> Position {
        self.position_by(sizes, |size| self.goal_choices(size, sizes)[0])
    }

    /// The placements that the first goal pattern allows for one size of `sizes`.
    pub(crate) fn goal_choices(&self, size: usize, sizes: usize) -> &[Placement] {
        &self.goals[0][(sizes - size) % self.goals[0].len()]
    }

    /// Whether a position fits one of the goal's patterns.
    pub(crate) fn is_goal(&self, position: &Position) -> bool {
        self.goals.iter().any(|goal| {
            let mut sizes = position.placements().iter().rev().zip(goal.iter().cycle());
            sizes.all(|(placement, choices)| choices.contains(placement))
        })
    }

    fn position_by(&self, sizes: usize, placement: impl Fn(usize) -> Placement) -> Position {
        Position::new(self, &(1..=sizes).map(placement).collect::<Vec<_>>())
    }
}

fn cut_to_period<T: PartialEq>(pattern: &mut Vec<T>) {
    let repeats = |&period: &usize| pattern.chunks(period).all(|run| run == &pattern[..period]);
    if let Some(period) = (1..pattern.len()).find(repeats) {
        pattern.truncate(period);
    }
}
