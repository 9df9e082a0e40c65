//! Sets of one pair's gates. At any height a set takes four bytes, and equal sets are equal
//! numbers.
//!
//! A cell with at most 32 gates has one bit for each. In a taller cell a set is a row of subsets,
//! one for each clear placement of the largest size, and all threads share the rows' numbers.

use std::hash::BuildHasher;
use std::sync::Mutex;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crossbeam_utils::CachePadded;
use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::pages::{PAGE_RECORDS, Pages, Room};
use crate::halt::Halt;
use crate::memory::{Budget, entry_bytes};
use crate::puzzle::MAX_SIZES;
use crate::rows::widened;

pub(super) type GateSet = u32;
/// No gate, at any height.
pub(super) const NO_GATES: GateSet = 0;
/// The one gate of a cell of no sizes.
pub(super) const ONLY_GATE: GateSet = 1;

/// The number of an order for a size's clear placements. The first is their own.
pub(super) type Reordering = u16;

/// So many locks share the rows, that two threads seldom want the same one.
const STRIPES: usize = 64;

/// What a row costs in its stripe's hash table.
const INDEX_BYTES: usize = entry_bytes::<(GateSet, u32)>();

/// How many answers a thread remembers, of each kind.
const REMEMBERED: usize = 1 << 14;

/// The numbers of some rows, each with half of its hash.
type Stripe = HashTable<(GateSet, u32)>;

/// The numbering that all threads share.
pub(super) struct Numbering<'a> {
    /// How many subsets a set has.
    width: usize,
    /// How many gates a cell has, for each height at which sets are bits.
    bits: Vec<u32>,
    reorderings: &'a [Vec<usize>],
    /// By such a height and then by reordering, the image of each byte of a set.
    bit_images: Vec<[[GateSet; 256]; 4]>,
    rows: Pages<Box<[AtomicU32]>>,
    stripes: Box<[CachePadded<Mutex<Stripe>>]>,
    budget: &'a Budget,
}

impl<'a> Numbering<'a> {
    /// Each reordering gives every clear placement the one whose image it is.
    pub(super) fn new(reorderings: &'a [Vec<usize>], budget: &'a Budget) -> Result<Self, Halt> {
        let width = reorderings[0].len();
        let gates = std::iter::successors(Some(1), |gates| Some(gates * width as u32));
        let bits: Vec<u32> =
            gates.take_while(|&gates| gates <= GateSet::BITS).take(MAX_SIZES + 1).collect();
        let images = |&gates: &u32| reorderings.iter().map(move |it| byte_images(gates, it));
        let numbering = Numbering {
            width,
            reorderings,
            bit_images: bits.iter().flat_map(images).collect(),
            bits,
            rows: Pages::new(budget, GateSet::MAX, width * size_of::<GateSet>() + INDEX_BYTES),
            stripes: (0..STRIPES).map(|_| Default::default()).collect(),
            budget,
        };
        // The first row of all is blank, as that of `NO_GATES` must be.
        numbering.rows.next(&mut Room::default(), || numbering.page())?;
        Ok(numbering)
    }

    fn page(&self) -> Result<Box<[AtomicU32]>, Halt> {
        self.budget.take(PAGE_RECORDS * INDEX_BYTES)?;
        self.budget.allocate(PAGE_RECORDS * self.width)
    }

    #[inline]
    fn row(&self, set: GateSet) -> &[AtomicU32] {
        let (page, place) = self.rows.find(set);
        &page[place * self.width..][..self.width]
    }

    #[inline]
    fn has_row(&self, set: GateSet, subsets: &[GateSet]) -> bool {
        self.row(set).iter().zip(subsets).all(|(word, &subset)| word.load(Relaxed) == subset)
    }

    fn number(&self, room: &mut Room, hash: u64, subsets: &[GateSet]) -> Result<GateSet, Halt> {
        let stripe = &self.stripes[(hash >> 32) as usize % STRIPES];
        let (mut stripe, hash) = (stripe.lock().expect("no holder panics"), hash as u32);
        let is_same = |&(set, other): &(GateSet, u32)| other == hash && self.has_row(set, subsets);
        if let Some(&(set, _)) = stripe.find(widened(hash), is_same) {
            return Ok(set);
        }
        stripe.try_reserve(1, |&(_, hash)| widened(hash)).map_err(|_| Halt::System)?;
        let set = self.rows.next(room, || self.page())?;
        self.row(set).iter().zip(subsets).for_each(|(word, &subset)| word.store(subset, Relaxed));
        stripe.insert_unique(widened(hash), (set, hash), |&(_, hash)| widened(hash));
        Ok(set)
    }
}

/// What a reordering makes of each byte of a set that has one bit for each of so many gates.
fn byte_images(gates: u32, sources: &[usize]) -> [[GateSet; 256]; 4] {
    let width = sources.len();
    let mut images = [[NO_GATES; 256]; 4];
    for gate in 0..gates as usize {
        let units = std::iter::successors(Some(1), |unit| Some(unit * width));
        let units = units.take_while(|&unit| unit < gates as usize);
        let source: usize = units.map(|unit| unit * sources[gate / unit % width]).sum();
        for (byte, image) in images[source / 8].iter_mut().enumerate() {
            *image |= (byte as GateSet >> (source % 8) & 1) << gate;
        }
    }
    images
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    Union,
    Intersection,
    Reordering,
}

/// One thread's work on sets. It remembers its latest answers, so it seldom takes a lock.
pub(super) struct GateSets<'a> {
    numbering: &'a Numbering<'a>,
    room: Room,
    /// By the hash of a row, the last set that had such a hash.
    joined: Box<[GateSet; REMEMBERED]>,
    /// An operation and a height, two operands, and the answer.
    answers: Box<[[u32; 4]; REMEMBERED]>,
    /// The rows that are being put together, one after another.
    rows: Vec<GateSet>,
}

impl<'a> GateSets<'a> {
    pub(super) fn new(numbering: &'a Numbering) -> Self {
        let joined = vec![NO_GATES; REMEMBERED].try_into().expect("it has that length");
        let answers = vec![[0; 4]; REMEMBERED].try_into().expect("it has that length");
        GateSets { numbering, room: Room::default(), joined, answers, rows: Vec::new() }
    }

    #[inline(always)]
    fn is_bits(&self, height: usize) -> bool {
        height < self.numbering.bits.len()
    }

    /// The gates of a set whose largest size takes the clear placement `c`.
    #[inline]
    pub(super) fn subset(&self, height: usize, set: GateSet, c: usize) -> GateSet {
        if self.is_bits(height) {
            let bits = self.numbering.bits[height - 1];
            return set >> (c as u32 * bits) & ((1 << bits) - 1);
        }
        self.numbering.row(set)[c].load(Relaxed)
    }

    /// The set that has a subset for each clear placement of its largest size.
    #[inline(always)]
    pub(super) fn join(
        &mut self,
        height: usize,
        mut subset: impl FnMut(&mut Self, usize) -> Result<GateSet, Halt>,
    ) -> Result<GateSet, Halt> {
        if !self.is_bits(height) {
            return self.join_row(subset);
        }
        let bits = self.numbering.bits[height - 1];
        (0..self.numbering.width)
            .try_fold(NO_GATES, |set, c| Ok(set | subset(self, c)? << (c as u32 * bits)))
    }

    #[inline(never)]
    fn join_row(
        &mut self,
        mut subset: impl FnMut(&mut Self, usize) -> Result<GateSet, Halt>,
    ) -> Result<GateSet, Halt> {
        let first = self.rows.len();
        for c in 0..self.numbering.width {
            let subset = subset(self, c)?;
            self.rows.push(subset);
        }
        let row = &self.rows[first..];
        let set = if row.iter().all(|&subset| subset == NO_GATES) {
            NO_GATES
        } else {
            let hash = FixedState::default().hash_one(row);
            let last = &mut self.joined[hash as usize % REMEMBERED];
            if !self.numbering.has_row(*last, row) {
                *last = self.numbering.number(&mut self.room, hash, row)?;
            }
            *last
        };
        self.rows.truncate(first);
        Ok(set)
    }

    #[inline(always)]
    pub(super) fn union(
        &mut self,
        height: usize,
        one: GateSet,
        other: GateSet,
    ) -> Result<GateSet, Halt> {
        if self.is_bits(height) || one == other || one.min(other) == NO_GATES {
            return Ok(one | other);
        }
        self.remembered(Operation::Union, height, [one, other], |sets, c| {
            sets.union(height - 1, sets.subset(height, one, c), sets.subset(height, other, c))
        })
    }

    pub(super) fn intersection(
        &mut self,
        height: usize,
        one: GateSet,
        other: GateSet,
    ) -> Result<GateSet, Halt> {
        if self.is_bits(height) || one == other || one.min(other) == NO_GATES {
            return Ok(one & other);
        }
        self.remembered(Operation::Intersection, height, [one, other], |sets, c| {
            sets.intersection(
                height - 1,
                sets.subset(height, one, c),
                sets.subset(height, other, c),
            )
        })
    }

    /// The image of a set, when every size's clear placements are put in another order.
    #[inline(always)]
    pub(super) fn reordered(
        &mut self,
        height: usize,
        set: GateSet,
        reordering: Reordering,
    ) -> Result<GateSet, Halt> {
        let Numbering { reorderings, bit_images, .. } = self.numbering;
        if let Some(images) = bit_images.get(height * reorderings.len() + usize::from(reordering)) {
            let bytes = set.to_le_bytes().into_iter().zip(images);
            return Ok(bytes.fold(NO_GATES, |all, (byte, images)| all | images[usize::from(byte)]));
        }
        if reordering == 0 || set == NO_GATES {
            return Ok(set);
        }
        self.remembered(Operation::Reordering, height, [set, reordering.into()], |sets, c| {
            let source = reorderings[usize::from(reordering)][c];
            sets.reordered(height - 1, sets.subset(height, set, source), reordering)
        })
    }

    #[inline(always)]
    fn remembered(
        &mut self,
        operation: Operation,
        height: usize,
        [one, other]: [u32; 2],
        subset: impl FnMut(&mut Self, usize) -> Result<GateSet, Halt>,
    ) -> Result<GateSet, Halt> {
        let task = (height as u32) << 2 | operation as u32;
        let slot = FixedState::default().hash_one((task, one, other)) as usize % REMEMBERED;
        if self.answers[slot][..3] != [task, one, other] {
            self.answers[slot] = [task, one, other, self.join_row(subset)?];
        }
        Ok(self.answers[slot][3])
    }
}
