//! Numbers for rows of one length, so that equal rows have equal numbers. The nodes of every
//! kind of diagram are kept so.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::memory::entry_bytes;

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
        Rows {
            length,
            items: Vec::new(),
            numbers: HashTable::new(),
            hasher: RandomState::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn row(&self, number: u32) -> &[T] {
        &self.items[number as usize * self.length..][..self.length]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.items.chunks_exact(self.length)
    }

    /// Every row, in order, end to end.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// A row's number, if it has one yet.
    #[inline]
    pub fn find(&self, row: &[T]) -> Option<u32> {
        let hash = self.hasher.hash_one(row) as u32;
        let is_same =
            |&(number, other): &(u32, u32)| other == hash && are_equal(self.row(number), row);
        self.numbers.find(widened(hash), is_same).map(|&(number, _)| number)
    }

    /// A row's number. They count from 0, in the order in which the rows are first met.
    #[inline]
    pub fn number(&mut self, row: &[T]) -> u32 {
        let Rows { ref items, length, .. } = *self;
        let next = self.len() as u32;
        let hash = self.hasher.hash_one(row) as u32;
        let is_same = |&(number, other): &(u32, u32)| {
            other == hash && are_equal(&items[number as usize * length..][..length], row)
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

    /// The memory that each row takes.
    pub fn row_bytes(&self) -> usize {
        self.length * size_of::<T>() + entry_bytes::<(u32, u32)>()
    }
}

/// Half of a hash, in the form that a hash table takes.
#[inline]
pub fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// Most rows are too short to be worth the call that `==` makes.
#[inline]
fn are_equal<T: Eq>(one: &[T], other: &[T]) -> bool {
    one.iter().zip(other).all(|(one, other)| one == other)
}
