//! The memory that the proof may still take. It bounds its time too, on a hostile table.

use std::cell::Cell;

use super::Flaw;

/// What an entry of a hash table costs at worst, which is while the table grows.
pub(super) const ENTRY_BYTES: usize = 48;

pub(super) struct Allowance(Cell<u64>);

impl Allowance {
    pub(super) fn new(bytes: u64) -> Allowance {
        Allowance(Cell::new(bytes))
    }

    pub(super) fn left(&self) -> u64 {
        self.0.get()
    }

    #[inline]
    pub(super) fn spend(&self, bytes: usize) -> Result<(), Flaw> {
        self.0.set(self.0.get().checked_sub(bytes as u64).ok_or(Flaw::Undecided)?);
        Ok(())
    }
}
