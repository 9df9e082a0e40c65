//! Spreads as a certificate speaks of them. On three pegs, the gates of a pair are the piles on
//! the third peg.

use std::sync::Arc;

use crate::puzzle::{Peg, Placement, Shifts};
use crate::spread::{self, Apart, Border, Spreads, Way};
use crate::table::Edge;

const PAIRS: usize = 3;

pub(super) type Spread = spread::Spread<Vec<Edge>, PAIRS>;

const UNLIMITED: &str = "these spreads have no budget to outgrow";

/// With free moves, the pairs are AB, AC and BC, in that order.
pub(super) fn pair_without(third: Peg) -> usize {
    2 - third as usize
}

impl Spread {
    /// The terms under one placement, on the piles of a peg.
    pub(super) fn on_pile(&self, placement: Placement, peg: Peg) -> &[Edge] {
        &self.under(placement.index(), PAIRS)[pair_without(peg)]
    }

    /// The part under each placement in turn.
    pub(super) fn each_part(&self) -> impl ExactSizeIterator<Item = &[Vec<Edge>]> {
        self.parts.chunks_exact(PAIRS)
    }
}

/// What is given by pair, for the piles on A, B and C.
pub(super) fn on_pegs<T>(by_pair: &[T]) -> [&T; 3] {
    Peg::THREE.map(|peg| &by_pair[pair_without(peg)])
}

pub(super) struct PileSpreads<'a>(Spreads<'a, Apart, PAIRS>);

impl<'a> PileSpreads<'a> {
    pub(super) fn new(shifts: &'a Shifts) -> Self {
        PileSpreads(Spreads::new(shifts, Apart::new(), u64::MAX))
    }

    pub(super) fn nodes(&mut self) -> &mut Apart {
        &mut self.0.gates
    }

    pub(super) fn entered(&mut self, node: u32, peg: Peg) -> Arc<Spread> {
        self.0.entered(node, pair_without(peg), Way::Along).expect(UNLIMITED)
    }

    pub(super) fn around(&mut self, placements: &[Placement], below: Border<PAIRS>) -> Spread {
        self.0.around(placements, below, Way::Along).expect(UNLIMITED)
    }
}
