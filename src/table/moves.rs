//! Ranked moves, the best move and the whole solution. All three come from one
//! ranking, so a hint and a solution never disagree.

use std::iter::FusedIterator;

use super::Table;
use crate::error::{Error, fail};
use crate::puzzle::{Disc, Move, Position};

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

impl LegalMove {
    fn rank(&self) -> (u64, Move) {
        (self.distance.unwrap_or(u64::MAX), self.step)
    }
}

impl Table {
    /// Every legal move, best first and dead ends last, with ties in alphabetical order.
    ///
    /// # Errors
    /// As [`distance`](Table::distance).
    pub fn moves(&self, position: &Position) -> Result<Vec<LegalMove>, Error> {
        self.check_has(position)?;
        let mut moves = Vec::with_capacity(2 * self.puzzle.pegs());
        moves.extend(self.legal_moves(position));
        moves.sort_unstable_by_key(LegalMove::rank);
        Ok(moves)
    }

    /// The first of [`moves`](Table::moves), or `None` at the goal.
    ///
    /// # Errors
    /// [`Error::DeadEnd`], and as [`distance`](Table::distance). [`Error::Damaged`] if the table
    /// is caught out: its best move does not gain exactly 1, or it has 0 away from the goal.
    pub fn best_move(&self, position: &Position) -> Result<Option<LegalMove>, Error> {
        let distance = self.distance(position)?;
        self.confirm_best(position, distance, self.nearest_move(position))
    }

    /// The first of the moves, unless it has no distance. Only its position is ever made.
    #[inline]
    fn nearest_move(&self, from: &Position) -> Option<LegalMove> {
        let rules = self.puzzle.rules();
        let ranked = rules.open_shifts(from).filter_map(|(size, shift)| {
            let distance = self.diagram.distance_with(from.placements(), size, shift.to).ok()?;
            Some((distance, size, shift))
        });
        let (distance, size, shift) = ranked.min_by_key(|it| (it.0, it.2.step))?;
        let (step, (position, disc)) = (shift.step, rules.after(from, size, shift));
        let is_legal = rules.keeps_constraints(&position, step);
        is_legal.then_some(LegalMove { step, disc, position, distance: Some(distance) })
    }

    /// [`best_move`](Table::best_move), for a caller that has the distance and the first of the moves.
    pub(crate) fn confirm_best(
        &self,
        position: &Position,
        distance: Option<u64>,
        first: Option<LegalMove>,
    ) -> Result<Option<LegalMove>, Error> {
        let Some(distance) = distance else {
            fail!(DeadEnd, "no goal can be reached from {position}");
        };
        if distance == 0 {
            if !self.puzzle.is_goal(position) {
                fail!(Damaged, "{position} has distance 0, but is not a goal");
            }
            return Ok(None);
        }
        match first {
            Some(best) if best.distance == Some(distance - 1) => Ok(Some(best)),
            _ => fail!(Damaged, "the best move from {position} does not lower its distance by 1"),
        }
    }

    /// The best moves from a position to the goal, one at a time and in
    /// constant memory. It ends after any error of [`best_move`](Table::best_move).
    pub fn solution(&self, position: &Position) -> Solution<'_> {
        Solution { table: self, position: Some(*position) }
    }

    fn legal_moves(&self, position: &Position) -> impl Iterator<Item = LegalMove> {
        self.puzzle.rules().legal_moves(position).map(|(step, (position, disc))| {
            let distance = self.diagram.distance(position.placements()).ok();
            LegalMove { step, disc, position, distance }
        })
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
