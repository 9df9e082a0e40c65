//! Numbered records that all threads share without a lock. A thread takes a whole page of
//! numbers at a time, and a page never moves.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::halt::Halt;
use crate::memory::Budget;

pub(super) const PAGE_RECORDS: usize = 1 << 10;

/// The numbers that are still free in a thread's page.
pub(super) type Room = Range<u32>;

pub(super) struct Pages<Page> {
    pages: Box<[OnceLock<Page>]>,
    taken: AtomicUsize,
}

impl<Page> Pages<Page> {
    /// As many pages as the budget could hold, with at most so many records of so many bytes.
    pub(super) fn new(budget: &Budget, most: u32, record_bytes: usize) -> Self {
        let records = (budget.limit() / record_bytes as u64).min(most.into()) as usize;
        Pages {
            pages: (0..records / PAGE_RECORDS).map(|_| OnceLock::new()).collect(),
            taken: 0.into(),
        }
    }

    /// A record's page, and its place there.
    #[inline(always)]
    pub(super) fn find(&self, record: u32) -> (&Page, usize) {
        let page = self.pages[record as usize / PAGE_RECORDS].get();
        (page.expect("a page is made before its records"), record as usize % PAGE_RECORDS)
    }

    /// A number that has not been used, from a new page if the room is empty.
    #[inline(always)]
    pub(super) fn next(
        &self,
        room: &mut Room,
        blank: impl FnOnce() -> Result<Page, Halt>,
    ) -> Result<u32, Halt> {
        if room.start == room.end {
            *room = self.add(blank()?)?;
        }
        room.start += 1;
        Ok(room.start - 1)
    }

    #[cold]
    fn add(&self, page: Page) -> Result<Room, Halt> {
        let number = self.taken.fetch_add(1, Relaxed);
        self.pages.get(number).ok_or(Halt::Budget)?.get_or_init(|| page);
        let first = (number * PAGE_RECORDS) as u32;
        Ok(first..first + PAGE_RECORDS as u32)
    }
}
