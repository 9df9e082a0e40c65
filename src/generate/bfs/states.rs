//! The store of states, which all threads share without a lock.
//!
//! A state stands for a cell of some height, some levels after the search first
//! reached it. A thread writes a new state in a page of its own, and then
//! publishes it through a [`Link`]. Only the state's own links change after that.

use std::array;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::gates::GateSet;
use super::group::Subgroup;
use super::pages::{PAGE_RECORDS, Pages, Room};
use crate::halt::Halt;
use crate::memory::Budget;

/// The number of a stored state, with a symmetry in its low bits. It names that image of it.
/// The store takes no notice of the symmetry.
pub(super) type StateId = u32;

/// No state has this number.
pub(super) const UNKNOWN: StateId = StateId::MAX;

/// The number of a state, set once.
pub(super) struct Link(AtomicU32);

impl Default for Link {
    fn default() -> Link {
        Link(UNKNOWN.into())
    }
}

impl Link {
    /// The state that it leads to, or [`UNKNOWN`].
    #[inline]
    pub(super) fn get(&self) -> StateId {
        self.0.load(Acquire)
    }

    /// Sets the link, unless another thread has. Gives the state that it now leads to.
    #[inline]
    pub(super) fn set(&self, state: StateId) -> StateId {
        self.0.compare_exchange(UNKNOWN, state, Release, Acquire).err().unwrap_or(state)
    }
}

/// What a state is made from, beside its parts.
#[derive(Clone, Copy)]
pub(super) struct NewState<const PAIRS: usize> {
    /// How many positions this level reached.
    pub(super) found: u64,
    /// The gates of each pair that have been reached so far.
    pub(super) seen: [GateSet; PAIRS],
    /// One bit for each pair of which this level reached a gate.
    pub(super) fresh: u16,
    pub(super) past: Past,
}

/// What a state keeps of its cell's history.
#[derive(Clone, Copy)]
pub(super) struct Past {
    /// How many levels there have been since the cell was first reached, counting that one.
    pub(super) age: u32,
    /// Whether this level was the first to reach one of the parts.
    pub(super) is_landmark: bool,
    /// The last landmark before this state.
    pub(super) landmark: StateId,
    /// The cell's state before it was reached.
    pub(super) blank: StateId,
    /// Symmetries that map it to itself.
    pub(super) symmetries: Subgroup,
}

/// What the search reads of a state at every step. With three pegs it is half a cache line.
#[repr(C, align(32))]
pub(super) struct State<const PAIRS: usize> {
    found_and_fresh: AtomicU64,
    /// Its quiet step, and then its branches. More pairs make larger trees, and leave more room.
    links: [Link; PAIRS],
    seen: [AtomicU32; PAIRS],
}

impl<const PAIRS: usize> Default for State<PAIRS> {
    fn default() -> Self {
        let links = array::from_fn(|_| Link::default());
        State { found_and_fresh: 0.into(), links, seen: array::from_fn(|_| 0.into()) }
    }
}

impl<const PAIRS: usize> State<PAIRS> {
    /// `found` shares a word with `fresh`. The greatest value marks an alias.
    pub(super) const MAX_FOUND: u64 = (u64::MAX >> PAIRS) - 1;

    /// The state one level later, if nothing enters the cell.
    #[inline]
    pub(super) fn quiet(&self) -> &Link {
        &self.links[0]
    }

    /// The states that can follow one state form a tree, with the quiet one at its root.
    #[inline]
    pub(super) fn branches(&self) -> &[Link] {
        &self.links[1..]
    }

    #[inline]
    pub(super) fn found(&self) -> u64 {
        self.found_and_fresh.load(Relaxed) >> PAIRS
    }

    #[inline]
    pub(super) fn fresh(&self) -> u16 {
        self.found_and_fresh.load(Relaxed) as u16 & ((1 << PAIRS) - 1)
    }

    #[inline]
    pub(super) fn seen(&self) -> [GateSet; PAIRS] {
        array::from_fn(|pair| self.seen_on(pair))
    }

    #[inline]
    pub(super) fn seen_on(&self, pair: usize) -> GateSet {
        self.seen[pair].load(Relaxed)
    }

    /// The state that this one stands for, if it is only another name for that.
    #[inline]
    pub(super) fn alias_of(&self) -> Option<StateId> {
        (self.found() > Self::MAX_FOUND).then(|| self.quiet().get())
    }
}

/// The words of a [`Past`], which come before a state's parts.
const PAST_WORDS: usize = 4;

/// The states, and the rest of each: that is read only to make another from it.
type Page<const PAIRS: usize> = (Box<[Twins<PAIRS>; PAGE_RECORDS / 2]>, Box<[AtomicU32]>);

/// Two states at the start of a cache line, so that with four pegs each has just one line.
#[derive(Default)]
#[repr(align(64))]
struct Twins<const PAIRS: usize>([State<PAIRS>; 2]);

pub(super) struct States<'a, const PAIRS: usize> {
    width: usize,
    symmetry_bits: u32,
    pages: Pages<Page<PAIRS>>,
    budget: &'a Budget,
}

impl<'a, const PAIRS: usize> States<'a, PAIRS> {
    pub(super) fn new(width: usize, symmetry_bits: u32, budget: &'a Budget) -> Self {
        let bytes = size_of::<State<PAIRS>>() + (PAST_WORDS + width) * size_of::<StateId>();
        let pages = Pages::new(budget, StateId::MAX >> symmetry_bits, bytes);
        States { width, symmetry_bits, pages, budget }
    }

    #[inline(always)]
    pub(super) fn get(&self, id: StateId) -> &State<PAIRS> {
        let (page, place) = self.pages.find(id >> self.symmetry_bits);
        &page.0[place / 2].0[place % 2]
    }

    #[inline(always)]
    fn body(&self, id: StateId) -> &[AtomicU32] {
        let (page, place) = self.pages.find(id >> self.symmetry_bits);
        let words = PAST_WORDS + self.width;
        &page.1[place * words..][..words]
    }

    /// A state of the next height down, for each placement.
    #[inline(always)]
    pub(super) fn parts(&self, id: StateId) -> impl Iterator<Item = StateId> {
        self.body(id)[PAST_WORDS..].iter().map(|part| part.load(Relaxed))
    }

    #[inline(always)]
    pub(super) fn part(&self, id: StateId, placement: usize) -> StateId {
        self.body(id)[PAST_WORDS + placement].load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn past(&self, id: StateId) -> Past {
        let body = self.body(id);
        let [age, landmark, blank, symmetries] = array::from_fn(|word| body[word].load(Relaxed));
        Past { age: age >> 1, is_landmark: age & 1 == 1, landmark, blank, symmetries }
    }

    /// A state, and then the landmarks before it, latest first.
    pub(super) fn landmarks(&self, id: StateId) -> impl Iterator<Item = StateId> {
        std::iter::successors(Some(id), |&id| {
            Some(self.past(id).landmark).filter(|&earlier| earlier != UNKNOWN)
        })
    }

    /// Starts to load a state, so that a later read need not wait for memory.
    #[inline(always)]
    pub(super) fn prefetch(&self, id: StateId) {
        prefetch(self.get(if id == UNKNOWN { 0 } else { id }));
    }

    #[inline]
    pub(super) fn add(
        &self,
        room: &mut Room,
        new: &NewState<PAIRS>,
        parts: &[StateId],
    ) -> Result<StateId, Halt> {
        let id = self.pages.next(room, || self.blank_page())? << self.symmetry_bits;
        let state = self.get(id);
        let (past, rest) = self.body(id).split_at(PAST_WORDS);
        let Past { age, is_landmark, landmark, blank, symmetries } = new.past;
        let age = age << 1 | u32::from(is_landmark);
        let store = |(word, &value): (&AtomicU32, &u32)| word.store(value, Relaxed);
        state.found_and_fresh.store(new.found << PAIRS | u64::from(new.fresh), Relaxed);
        state.seen.iter().zip(&new.seen).for_each(store);
        past.iter().zip(&[age, landmark, blank, symmetries]).for_each(store);
        rest.iter().zip(parts).for_each(store);
        if new.found == 0 {
            // It has no frontier, so it rests until something enters.
            state.quiet().0.store(id, Relaxed);
        }
        Ok(id)
    }

    /// Another name for a state, under which a tree can hold it.
    pub(super) fn add_alias(
        &self,
        room: &mut Room,
        seen: [GateSet; PAIRS],
        of: StateId,
    ) -> Result<StateId, Halt> {
        let found = State::<PAIRS>::MAX_FOUND + 1;
        let alias =
            self.add(room, &NewState { found, seen, fresh: 0, past: self.past(of) }, &[])?;
        self.get(alias).quiet().0.store(of, Relaxed);
        Ok(alias)
    }

    #[cold]
    fn blank_page(&self) -> Result<Page<PAIRS>, Halt> {
        let states = self.budget.allocate(PAGE_RECORDS / 2)?.try_into();
        let states = states.unwrap_or_else(|_| unreachable!("it has a page's length"));
        Ok((states, self.budget.allocate(PAGE_RECORDS * (PAST_WORDS + self.width))?))
    }
}

#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
#[inline(always)]
fn prefetch<T>(place: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
    // `docs/performance.md` gives the gain.
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code)]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(place).cast());
    }
}
