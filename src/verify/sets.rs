//! Sets of positions or of gates, as diagrams with one smaller set for each placement.
//! Equal sets of one height have equal numbers.

use super::{Flaw, witness};
use crate::memory::Budget;
use crate::puzzle::{Placement, PositionSet, Space};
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
    pub(super) fn new(width: usize, budget: &'a Budget) -> Self {
        let mut rows = Rows::new(width);
        // The terminal has no parts, so it takes a row that no other set can have.
        for part in [EMPTY, Set::MAX] {
            rows.number(&vec![part; width]);
        }
        Sets { rows, budget }
    }

    #[inline]
    pub(super) fn parts(&self, set: Set) -> &[Set] {
        self.rows.row(set)
    }

    /// The parts of every set, in order, end to end.
    pub(super) fn all_parts(&self) -> &[Set] {
        self.rows.items()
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

    /// The first path that is in just one of a set and the rules' own, if there is one. Of the
    /// rules' positions it takes only those whose smallest size has a placement that `counts`.
    pub(super) fn difference(
        &mut self,
        space: &Space,
        set: Set,
        expected: &PositionSet,
        counts: impl Fn(usize) -> bool,
    ) -> Result<Option<Vec<Placement>>, Flaw> {
        let mut numbers = vec![EMPTY, TERMINAL];
        for size in 1..=space.sizes {
            let number = |node| {
                let part = |(x, &child): (usize, &u32)| {
                    if size > 1 || counts(x) { numbers[child as usize] } else { EMPTY }
                };
                let parts = expected.row(size, node).iter().enumerate().map(part);
                self.with_parts(&parts.collect::<Vec<_>>())
            };
            numbers = (0..expected.nodes(size)).map(number).collect::<Result<_, _>>()?;
        }
        let expected = numbers[expected.root() as usize];
        Ok((set != expected).then(|| witness::in_difference(space, self, set, expected)))
    }
}
