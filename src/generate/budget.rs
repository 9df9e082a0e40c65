//! The memory that a job may take, and the reasons for which a method gives up.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Why a method stopped short of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It has used the memory that it was given.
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

/// Bytes, which all of a job's threads draw on.
pub(super) struct Budget {
    limit: u64,
    taken: AtomicU64,
}

impl Budget {
    pub(super) fn new(limit: u64) -> Budget {
        Budget { limit, taken: 0.into() }
    }

    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    pub(super) fn taken(&self) -> u64 {
        self.taken.load(Relaxed)
    }

    pub(super) fn take(&self, bytes: usize) -> Result<(), Halt> {
        let taken = self.taken.fetch_add(bytes as u64, Relaxed) + bytes as u64;
        if taken > self.limit { Err(Halt::Budget) } else { Ok(()) }
    }

    /// So many blank items, unless the budget or the system refuses them.
    pub(super) fn allocate<T: Default>(&self, count: usize) -> Result<Box<[T]>, Halt> {
        self.take(count * size_of::<T>())?;
        let mut items = Vec::new();
        items.try_reserve_exact(count).map_err(|_| Halt::System)?;
        items.resize_with(count, T::default);
        Ok(items.into())
    }
}
