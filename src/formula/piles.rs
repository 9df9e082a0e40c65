//! Spreads as a certificate speaks of them. On three pegs, the gates of a pair are the piles on
//! the third peg.

use std::rc::Rc;

use crate::distance::{Border, Nodes, Spread, Spreads, Way};
use crate::puzzle::{Peg, Placement, Shifts};

const UNLIMITED: &str = "these spreads have no allowance to outgrow";

/// With free moves, the pairs are AB, AC and BC, in that order.
pub(super) fn pair_without(third: Peg) -> usize {
    2 - third as usize
}

/// What is given by pair, for the piles on A, B and C.
pub(super) fn on_pegs<T>(by_pair: &[T]) -> [&T; 3] {
    Peg::THREE.map(|peg| &by_pair[pair_without(peg)])
}

pub(super) struct PileSpreads<'a>(Spreads<'a>);

impl<'a> PileSpreads<'a> {
    pub(super) fn new(shifts: &'a Shifts) -> Self {
        PileSpreads(Spreads::new(shifts, true))
    }

    pub(super) fn nodes(&mut self) -> &mut Nodes {
        &mut self.0.nodes
    }

    pub(super) fn entered(&mut self, node: u32, peg: Peg) -> Rc<Spread> {
        self.0.entered(node, pair_without(peg) as u8, Way::Along).expect(UNLIMITED)
    }

    pub(super) fn around(&mut self, placements: &[Placement], below: Border) -> Spread {
        self.0.around(placements, below, Way::Along).expect(UNLIMITED)
    }
}
