//! Up to 64 positions in a word, and the moves from them.
//!
//! The placements of the smallest few sizes choose a bit. Those of the *outer* sizes are packed into
//! a key. An outer size moves for all of a word's gates at once.

use foldhash::HashMap;

use crate::puzzle::{EMPTY, MAX_SIZES, Placement, PositionSet, Shift, Shifts};
use crate::spread::Way;

pub(super) const MAX_KEY_LENGTH: usize = MAX_SIZES * size_of::<Placement>() / size_of::<u64>();

/// Some positions that agree in their outer sizes.
#[derive(Clone, Copy)]
pub(super) struct Word<const KEY: usize> {
    pub(super) key: [u64; KEY],
    pub(super) bits: u64,
}

/// Where each position is kept.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    width: usize,
    inner: usize,
    pub(super) sizes: usize,
    /// The bits of one placement in a key. They divide 64.
    digit: usize,
}

impl Packing {
    /// The word of just one position.
    pub(super) fn word_of<const KEY: usize>(&self, placements: &[Placement]) -> Word<KEY> {
        let (inner, outer) = placements[..self.sizes].split_at(self.inner);
        let bit = inner.iter().rfold(0, |bit, placement| bit * self.width + placement.index());
        let mut key = [0; KEY];
        for (index, placement) in outer.iter().enumerate() {
            self.flip(&mut key, index, placement.index());
        }
        Word { key, bits: 1 << bit }
    }

    #[inline]
    fn outer<const KEY: usize>(&self, key: &[u64; KEY], index: usize) -> usize {
        let at = index * self.digit;
        (key[at / 64 % KEY] >> (at % 64)) as usize & ((1 << self.digit) - 1)
    }

    #[inline]
    fn flip<const KEY: usize>(&self, key: &mut [u64; KEY], index: usize, bits: usize) {
        let at = index * self.digit;
        key[at / 64 % KEY] ^= (bits as u64) << (at % 64);
    }

    /// The placements of a bit, smallest size first.
    fn inner(&self, bit: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.inner as u32).map(move |index| bit / self.width.pow(index) % self.width)
    }
}

pub(super) struct Layout<'a> {
    shifts: &'a Shifts,
    pub(super) packing: Packing,
    /// By pair, the bits that are its gates.
    gates: Vec<u64>,
    /// Unless every position is possible: those that are, and the bits of each node of a word.
    possible: Option<(&'a PositionSet, Vec<u64>)>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(shifts: &'a Shifts, sizes: usize, possible: Option<&'a PositionSet>) -> Self {
        let width = shifts.width();
        let inner = sizes.min(u64::BITS.ilog(width as u32) as usize);
        let digit = ((width - 1).ilog2() as usize + 1).next_power_of_two();
        let packing = Packing { width, inner, sizes, digit };
        let bits_where = |holds: &dyn Fn(usize) -> bool| -> u64 {
            (0..width.pow(inner as u32)).filter(|&bit| holds(bit)).map(|bit| 1 << bit).sum()
        };
        let gates = |pair: usize| {
            let is_clear = |x| shifts.pairs_clear_of(shifts.placement(x)) >> pair & 1 == 1;
            bits_where(&|bit| packing.inner(bit).all(is_clear))
        };
        let possible = possible.map(|set| {
            let leaf = |node, bit| {
                let path = packing.inner(bit).rev().zip((1..=inner).rev());
                path.fold(node, |node, (x, size)| set.row(size, node)[x])
            };
            let bits = |node| bits_where(&|bit| leaf(node, bit) != EMPTY);
            (set, (0..set.nodes(inner)).map(bits).collect())
        });
        Layout { shifts, packing, gates: (0..shifts.pairs()).map(gates).collect(), possible }
    }

    pub(super) fn key_length(&self) -> usize {
        let Packing { inner, sizes, digit, .. } = self.packing;
        ((sizes - inner) * digit).div_ceil(64)
    }

    /// The bits of a key's word that are possible positions.
    #[inline]
    pub(super) fn possible<const KEY: usize>(&self, key: &[u64; KEY]) -> u64 {
        let Some((set, bits)) = &self.possible else { return u64::MAX };
        let Packing { inner, sizes, .. } = self.packing;
        let child = |node, size| set.row(size, node)[self.packing.outer(key, size - inner - 1)];
        bits[(inner + 1..=sizes).rev().fold(set.root(), child) as usize]
    }
}

/// The moves, followed one way.
pub(super) struct Moves<'a> {
    pub(super) layout: &'a Layout<'a>,
    way: Way,
    /// By bit, those of the same word that are one move away.
    within: [u64; 64],
}

impl<'a> Moves<'a> {
    pub(super) fn new(layout: &'a Layout, way: Way) -> Self {
        let mut moves = Moves { layout, way, within: [0; 64] };
        let Packing { width, inner, .. } = layout.packing;
        for bit in 0..width.pow(inner as u32) {
            let mut next = 0;
            moves.each_shift(layout.packing.inner(bit), u16::MAX, |index, _, [x, y]| {
                let unit = width.pow(index as u32);
                next |= 1 << (bit + y * unit - x * unit);
            });
            moves.within[bit] = next;
        }
        moves
    }

    /// Tells of each word that is one move from a word, walls aside.
    #[inline]
    pub(super) fn each_from<const KEY: usize>(
        &self,
        word: Word<KEY>,
        mut tell: impl FnMut(Word<KEY>),
    ) {
        let Layout { packing, gates, .. } = self.layout;
        let (mut bits, mut rest) = (0, word.bits);
        while rest != 0 {
            bits |= self.within[rest.trailing_zeros() as usize];
            rest &= rest - 1;
        }
        tell(Word { bits, ..word });

        let open =
            gates.iter().rfold(0, |open, gates| open << 1 | u16::from(gates & word.bits != 0));
        let outer = (0..packing.sizes - packing.inner).map(|index| packing.outer(&word.key, index));
        self.each_shift(outer, open, |index, pair, [x, y]| {
            let mut key = word.key;
            packing.flip(&mut key, index, x ^ y);
            tell(Word { key, bits: word.bits & gates[pair] });
        });
    }

    /// Tells of each shift that some placements allow, smallest size first, between the pairs that
    /// are `open`: its size's index, its pair, and its placements before and after.
    #[inline]
    fn each_shift(
        &self,
        placements: impl Iterator<Item = usize>,
        mut open: u16,
        mut tell: impl FnMut(usize, usize, [usize; 2]),
    ) {
        let shifts = self.layout.shifts;
        for (index, x) in placements.map(|x| shifts.placement(x)).enumerate() {
            if open == 0 {
                return;
            }
            let own = match self.way {
                Way::Along => shifts.successors(x),
                Way::Against => shifts.predecessors(x),
            };
            for &Shift { from, pair, to, .. } in own.iter().filter(|it| open >> it.pair & 1 == 1) {
                let other = if from == x { to } else { from };
                tell(index, pair.into(), [x.index(), other.index()]);
            }
            open &= shifts.pairs_clear_of(x);
        }
    }
}

/// The positions that are in both of two lists. The first should be the shorter.
pub(super) fn common<const KEY: usize>(few: &[Word<KEY>], many: &[Word<KEY>]) -> Vec<Word<KEY>> {
    if few.is_empty() {
        return Vec::new();
    }
    let mut wanted = HashMap::<_, u64>::default();
    for word in few {
        *wanted.entry(word.key).or_default() |= word.bits;
    }
    let shared =
        |word: &Word<KEY>| Some(Word { bits: word.bits & wanted.get(&word.key)?, ..*word });
    many.iter().filter_map(shared).filter(|word| word.bits != 0).collect()
}
