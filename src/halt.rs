//! The reasons for which a method gives up.

use crate::memory::{Budget, Spent};

/// Why a method stopped short of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It has used the memory, or the work, that it was given.
    Budget,
    /// The system refused memory that the budget allows.
    System,
    /// The search has more levels than it may take.
    Levels,
    /// The search has more positions than it can count.
    Positions,
    /// The table has more edges than a file may.
    Edges,
    /// Some distance is not below 2⁵³.
    Distance,
}

impl From<Spent> for Halt {
    fn from(_: Spent) -> Halt {
        Halt::Budget
    }
}

impl Budget {
    /// So many blank items, unless the budget or the system refuses them.
    pub fn allocate<T: Default>(&self, count: usize) -> Result<Box<[T]>, Halt> {
        self.take(count * size_of::<T>())?;
        let mut items = Vec::new();
        items.try_reserve_exact(count).map_err(|_| Halt::System)?;
        items.resize_with(count, T::default);
        Ok(items.into())
    }
}
