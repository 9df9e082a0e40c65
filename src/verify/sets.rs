//! Sets of positions, as diagrams with one smaller set for each placement.
//! Equal sets of one height have equal numbers.

use super::{Flaw, witness};
use crate::memory::Budget;
use crate::puzzle::{Placement, PositionSet, Shifts, Space};
use crate::rows::Rows;

pub(super) type Set = u32;
/// No position, at any height.
pub(super) const EMPTY: Set = 0;
/// The one position of no sizes.
pub(super) const TERMINAL: Set = 1;

pub(super) struct Sets<'a> {
    rows: Rows<Set>,
    budget: &'a Budget,
}

impl<'a> Sets<'a> {
    pub(super) fn new(shifts: &Shifts, budget: &'a Budget) -> Self {
        let mut rows = Rows::new(shifts.width());
        // The terminal has no parts, so it takes a row that no other set can have.
        for part in [EMPTY, Set::MAX] {
            rows.number(&vec![part; shifts.width()]);
        }
        Sets { rows, budget }
    }

    #[inline]
    pub(super) fn parts(&self, set: Set) -> &[Set] {
        self.rows.row(set)
    }

    #[inline]
    pub(super) fn with_parts(&mut self, parts: &[Set]) -> Result<Set, Flaw> {
        let known = self.rows.len();
        let set = self.rows.number(parts);
        if self.rows.len() > known {
            self.budget.take(self.rows.row_bytes())?;
        }
        Ok(set)
    }

    /// The path of a position that is in just one of a set and the rules' own, if there is one.
    pub(super) fn difference(
        &mut self,
        space: &Space,
        set: Set,
        expected: &PositionSet,
    ) -> Result<Option<Vec<Placement>>, Flaw> {
        let mut numbers = vec![EMPTY, TERMINAL];
        for size in 1..=space.sizes {
            let number = |node| {
                let parts = expected.row(size, node).iter().map(|&child| numbers[child as usize]);
                self.with_parts(&parts.collect::<Vec<_>>())
            };
            numbers = (0..expected.nodes(size)).map(number).collect::<Result<_, _>>()?;
        }
        let expected = numbers[expected.root() as usize];
        Ok((set != expected).then(|| witness::in_difference(space, self, set, expected)))
    }
}
