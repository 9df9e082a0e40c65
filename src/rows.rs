//! Numbers for rows of one length, so that equal rows have equal numbers. The nodes of every
//! kind of diagram are kept so.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

/// The rows lie end to end, and are compared in full.
#[derive(Clone)]
pub struct Rows<T> {
    length: usize,
    items: Vec<T>,
    /// Each row's number, with half of its hash. Growing then reads no row.
    numbers: HashTable<(u32, u32)>,
    hasher: RandomState,
}

impl<T: Copy + Eq + Hash> Rows<T> {
    pub fn new(length: usize) -> Self {
        let (items, numbers, hasher) = Default::default();
        Rows { length, items, numbers, hasher }
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn row(&self, number: u32) -> &[T] {
        &self.items[number as usize * self.length..][..self.length]
    }

    #[cfg(feature = "generate")]
    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.items.chunks_exact(self.length)
    }

    /// A row's number. They count from 0, in the order in which the rows are first met.
    #[inline]
    pub fn number(&mut self, row: &[T]) -> u32 {
        let (items, length, next) = (&self.items, self.length, self.numbers.len() as u32);
        let hash = self.hasher.hash_one(row) as u32;
        let widened = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same = |&(number, other): &(u32, u32)| {
            other == hash && items[number as usize * length..][..length] == *row
        };
        match self.numbers.entry(widened(hash), is_same, |&(_, hash)| widened(hash)) {
            Entry::Occupied(known) => known.get().0,
            Entry::Vacant(slot) => {
                slot.insert((next, hash));
                self.items.extend_from_slice(row);
                next
            }
        }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + self.numbers.allocation_size()
    }

    /// Every row, in order, end to end.
    #[cfg(feature = "generate")]
    pub fn into_items(self) -> Vec<T> {
        self.items
    }
}
