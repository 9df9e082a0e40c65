//! Counting memory. Every method and the proof count it in this one way.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::stop;

/// The most bytes that a job takes, unless it is given another budget.
pub const USUAL_MEMORY: u64 = 6_000_000_000;

/// What an entry of a hash table costs at worst, which is while the table grows and so has two copies.
pub const fn entry_bytes<Entry>() -> usize {
    (size_of::<Entry>() + 1) * 5 / 2
}

pub fn map_bytes<K, V>(map: &foldhash::HashMap<K, V>) -> usize {
    map.len() * entry_bytes::<(K, V)>()
}

/// A job has taken more than its budget, or has been asked to stop.
pub struct Spent;

/// Bytes, which all of a job's threads draw on.
pub struct Budget {
    limit: u64,
    taken: AtomicU64,
}

impl Budget {
    pub fn new(limit: u64) -> Budget {
        Budget { limit, taken: 0.into() }
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn taken(&self) -> u64 {
        self.taken.load(Relaxed)
    }

    pub fn take(&self, bytes: usize) -> Result<(), Spent> {
        let taken = self.taken.fetch_add(bytes as u64, Relaxed) + bytes as u64;
        if taken > self.limit || stop::is_asked() { Err(Spent) } else { Ok(()) }
    }
}
