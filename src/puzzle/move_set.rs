//! A puzzle's pegs, and which of the moves among them it allows.

use std::fmt;

use super::{MAX_PEGS, Move, Peg};
use crate::error::{Error, fail};
use crate::text::listed;

/// Moves by which a disc can get from every peg to every other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveSet {
    pegs: usize,
    /// In alphabetical order.
    moves: Vec<Move>,
}

impl MoveSet {
    /// Every move among so many pegs.
    pub fn free(pegs: usize) -> MoveSet {
        MoveSet { pegs, moves: Move::among(pegs).collect() }
    }

    /// Checks some moves, given in any order.
    pub fn new(pegs: usize, moves: &[Move]) -> Result<MoveSet, Error> {
        if !(3..=MAX_PEGS).contains(&pegs) {
            fail!(BadPuzzle, "expected 3 to {MAX_PEGS} pegs, found {pegs}");
        }
        if let Some(step) = moves.iter().find(|step| step.pair() >> pegs != 0) {
            fail!(BadPuzzle, "{step} names {}", missing_peg(step.from().max(step.to()), pegs));
        }
        let moves = Move::among(pegs).filter(|step| moves.contains(step)).collect();
        let set = MoveSet { pegs, moves };
        for step in Move::among(pegs) {
            let (from, to) = (step.from(), step.to());
            if !set.reached_from(from).contains(&to) {
                let fault = format!("with these moves no disc can get from peg {from} to peg {to}");
                fail!(BadPuzzle, "{fault}; allow {step}, or moves that lead there");
            }
        }
        Ok(set)
    }

    fn reached_from(&self, peg: Peg) -> Vec<Peg> {
        let mut reached = vec![peg];
        let leads_on =
            |step: &Move, pegs: &[Peg]| pegs.contains(&step.from()) && !pegs.contains(&step.to());
        while let Some(step) = self.moves().find(|step| leads_on(step, &reached)) {
            reached.push(step.to());
        }
        reached
    }

    #[inline]
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// Whether every move is allowed.
    pub fn is_free(&self) -> bool {
        self.moves.len() == self.pegs * (self.pegs - 1)
    }

    /// Whether some move's reverse is not allowed.
    pub fn has_one_way_move(&self) -> bool {
        self.moves().any(|step| !self.contains(step.reversed()))
    }

    pub fn contains(&self, step: Move) -> bool {
        self.moves.contains(&step)
    }

    /// In alphabetical order.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.moves.iter().copied()
    }
}

/// Words for a peg past the last: `peg E, but the pegs are A to D`.
pub(super) fn missing_peg(peg: Peg, pegs: usize) -> String {
    let last = Peg::first(pegs).last().unwrap_or(Peg::A);
    format!("peg {peg}, but the pegs are A to {last}")
}

/// As in `AB, BC and CA`.
impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&listed(self.moves()))
    }
}
