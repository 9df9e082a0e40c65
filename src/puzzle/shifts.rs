//! The moves of one size, as numbers. With the possible positions and the goal, this is all
//! that the generators and the proof know of a puzzle.

use super::{Move, Placement};

/// A move of one size, with its placements before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub from: Placement,
    pub step: Move,
    /// The number of the move's pair of pegs, among those pairs that have a move.
    pub pair: u8,
    pub to: Placement,
}

/// A size may take a shift exactly when every smaller size is clear of the shift's pair.
#[derive(Clone, PartialEq, Eq)]
pub struct Shifts {
    /// By placement, each in alphabetical order of its moves.
    successors: Vec<Vec<Shift>>,
    predecessors: Vec<Vec<Shift>>,
    /// By pair. All have one length, since no peg differs from another here.
    clear: Vec<Vec<Placement>>,
    /// By placement.
    pairs_clear_of: Vec<u16>,
}

impl Shifts {
    /// The shifts must come in alphabetical order of their moves.
    pub(super) fn new(width: usize, shifts: &[Shift], clear: Vec<Vec<Placement>>) -> Shifts {
        let mut successors = vec![Vec::new(); width];
        let mut predecessors = successors.clone();
        for &shift in shifts {
            successors[shift.from.index()].push(shift);
            predecessors[shift.to.index()].push(shift);
        }
        let mut pairs_clear_of = vec![0; width];
        for (pair, placements) in clear.iter().enumerate() {
            placements.iter().for_each(|placement| pairs_clear_of[placement.index()] |= 1 << pair);
        }
        Shifts { successors, predecessors, clear, pairs_clear_of }
    }

    /// How many placements there are.
    #[inline]
    pub fn width(&self) -> usize {
        self.successors.len()
    }

    /// Every placement, in edge order.
    pub fn placements(&self) -> impl DoubleEndedIterator<Item = Placement> + Clone + use<> {
        (0..self.width() as u16).map(Placement)
    }

    /// The placement of a number, which must be below the width.
    #[inline]
    pub fn placement(&self, number: usize) -> Placement {
        debug_assert!(number < self.width());
        Placement(number as u16)
    }

    /// How many pairs of pegs have a move.
    #[inline]
    pub fn pairs(&self) -> usize {
        self.clear.len()
    }

    /// The placements with no disc on either peg of a pair, in edge order.
    #[inline]
    pub fn clear(&self, pair: usize) -> &[Placement] {
        &self.clear[pair]
    }

    /// One bit for each pair that a placement is clear of.
    #[inline]
    pub fn pairs_clear_of(&self, placement: Placement) -> u16 {
        self.pairs_clear_of[placement.index()]
    }

    /// How many placements are clear of a pair.
    #[inline]
    pub fn clear_width(&self) -> usize {
        self.clear[0].len()
    }

    /// The shifts that leave a placement.
    #[inline]
    pub fn successors(&self, placement: Placement) -> &[Shift] {
        &self.successors[placement.index()]
    }

    /// The shifts that lead to a placement.
    #[inline]
    pub fn predecessors(&self, placement: Placement) -> &[Shift] {
        &self.predecessors[placement.index()]
    }

    /// Every shift, in edge order of the placements that they leave.
    pub fn all(&self) -> impl Iterator<Item = Shift> {
        self.successors.iter().flatten().copied()
    }
}
