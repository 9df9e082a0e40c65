//! Ranked moves, the best move and the whole solution. All three come from one
//! ranking, so a hint and a solution never disagree.

use std::iter::FusedIterator;

use super::{Stored, Table};
use crate::error::Error;
use crate::puzzle::{Disc, Move, Position, Shift};

/// A legal move, with what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegalMove {
    /// The two pegs.
    pub step: Move,
    /// The disc that moves, in the colour that it has before the move.
    pub disc: Disc,
    /// The position after the move.
    pub position: Position,
    /// The distance after the move, or `None` if it leads to a dead end.
    pub distance: Option<u64>,
}

/// All that a table says of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// The moves left with perfect play, or `None` at a dead end.
    pub distance: Option<u64>,
    /// Every legal move, in the order of [`Table::moves`].
    pub moves: Vec<LegalMove>,
}

impl Probe {
    /// The best move. A goal has none, nor has a dead end.
    pub fn best(&self) -> Option<&LegalMove> {
        self.moves.first().filter(|_| self.distance > Some(0))
    }
}

/// A move that the sizes allow. It is small, so moves are ranked before their positions are made.
struct Candidate<'a> {
    /// The distance after the move, if there is one.
    distance: Option<u64>,
    size: usize,
    shift: &'a Shift,
}

impl Candidate<'_> {
    fn rank(&self) -> (u64, Move) {
        (self.distance.unwrap_or(u64::MAX), self.shift.step)
    }
}

impl Table {
    /// Every legal move, best first and dead ends last, with ties in alphabetical order.
    ///
    /// # Errors
    /// As [`is_dead_end`](Table::is_dead_end).
    pub fn moves(&self, position: &Position) -> Result<Vec<LegalMove>, Error> {
        self.check_has(position)?;
        let mut ranked = Vec::with_capacity(2 * self.puzzle.pegs());
        // `extend` would step through the nested iterators one by one, which is much slower.
        self.candidates(position).for_each(|candidate| ranked.push(candidate));
        ranked.sort_unstable_by_key(Candidate::rank);
        let mut moves = Vec::with_capacity(ranked.len());
        moves.extend(ranked.iter().filter_map(|candidate| self.if_legal(position, candidate)));
        Ok(moves)
    }

    /// The first of [`moves`](Table::moves), or `None` at the goal.
    ///
    /// # Errors
    /// As [`distance`](Table::distance). [`Error::Damaged`] if the table is caught out: its best
    /// move does not gain exactly 1, or it has 0 away from the goal.
    pub fn best_move(&self, position: &Position) -> Result<Option<LegalMove>, Error> {
        let distance = self.distance(position)?;
        let nearest = self.candidates(position).min_by_key(Candidate::rank);
        let first = nearest.and_then(|candidate| self.if_legal(position, &candidate));
        self.confirm(position, distance, first.as_ref())?;
        Ok(first.filter(|_| distance > 0))
    }

    /// A position's distance and its moves, in one call.
    ///
    /// # Errors
    /// As [`best_move`](Table::best_move), but a dead end is no error.
    pub fn probe(&self, position: &Position) -> Result<Probe, Error> {
        let probe = Probe { distance: self.look_up(position)?, moves: self.moves(position)? };
        if let Some(distance) = probe.distance {
            self.confirm(position, distance, probe.moves.first())?;
        }
        Ok(probe)
    }

    /// Refuses a distance that the rules or the first of the moves contradict.
    fn confirm(
        &self,
        position: &Position,
        distance: u64,
        first: Option<&LegalMove>,
    ) -> Result<(), Error> {
        if distance == 0 && !self.puzzle.is_goal(position) {
            return Err(self.caught_out(format!("{position} has distance 0, but is not a goal")));
        }
        if distance > 0 && first.and_then(|best| best.distance) != Some(distance - 1) {
            let fault = format!("the best move from {position} does not lower its distance by 1");
            return Err(self.caught_out(fault));
        }
        Ok(())
    }

    /// The best moves from a position to the goal, one at a time and in
    /// constant memory. It ends after any error of [`best_move`](Table::best_move).
    pub fn solution(&self, position: &Position) -> Solution<'_> {
        Solution { table: self, position: Some(*position) }
    }

    #[inline]
    fn candidates(&self, from: &Position) -> impl Iterator<Item = Candidate<'_>> {
        self.puzzle.rules().open_shifts(from).map(|(size, shift)| {
            let distance = self.diagram.distance_with(from.placements(), size, shift.to);
            Candidate { distance: distance.ok(), size, shift }
        })
    }

    /// Makes a move, unless a constraint forbids it.
    #[inline]
    fn if_legal(&self, from: &Position, candidate: &Candidate) -> Option<LegalMove> {
        let &Candidate { distance, size, shift } = candidate;
        let (position, disc) = self.puzzle.rules().try_shift(from, size, shift)?;
        Some(LegalMove { step: shift.step, disc, position, distance })
    }
}

/// The iterator that [`Table::solution`] gives.
#[derive(Clone, Debug)]
pub struct Solution<'a> {
    table: &'a Table,
    position: Option<Position>,
}

impl Iterator for Solution<'_> {
    type Item = Result<LegalMove, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let best = self.table.best_move(&self.position.take()?).transpose()?;
        Some(best.inspect(|best| self.position = Some(best.position)))
    }
}

impl FusedIterator for Solution<'_> {}
