//! The ways that the discs of one size can lie.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use super::{Colours, MAX_COLOURS, MAX_WIDTH, Peg};
use crate::error::{Error, fail};
use crate::text::with_commas;

/// The most discs of one size. So many fill a [`Code`].
const MAX_DISCS: usize = 10;

/// The colour numbers on each peg, bottom first.
pub type Stacks = Vec<Vec<u8>>;

/// One way for the discs of one size to lie: its number in edge order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Placement(pub(super) u16);

impl Placement {
    /// Which of a node's edges this placement takes.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The discs of one size that have been met so far, peg by peg and bottom first.
/// Each has six bits, for its peg and its colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Code(u64);

impl Code {
    /// Too many discs give a code that no placement has.
    #[inline]
    pub(super) fn with(self, peg: Peg, colour: usize) -> Code {
        Code(self.0.saturating_mul(64) | (1 + peg as usize * MAX_COLOURS + colour) as u64)
    }

    fn of(stacks: &Stacks) -> Code {
        Code::recoloured(stacks, usize::from)
    }

    #[inline]
    fn recoloured(stacks: &Stacks, new_colour: impl Fn(u8) -> usize) -> Code {
        let pegs = Peg::first(stacks.len()).zip(stacks);
        let discs = pegs.flat_map(|(peg, stack)| stack.iter().map(move |&colour| (peg, colour)));
        discs.fold(Code::default(), |code, (peg, colour)| code.with(peg, new_colour(colour)))
    }
}

/// Which discs a size has, wherever they lie and however they have turned: their kinds, sorted.
type DiscSet = Vec<u8>;

pub fn disc_set(colours: &Colours, discs: impl IntoIterator<Item = u8>) -> DiscSet {
    let mut kinds: DiscSet = discs.into_iter().map(|colour| colours.kind(colour)).collect();
    kinds.sort();
    kinds
}

/// Every placement of any of a puzzle's sets of discs.
pub struct Placements {
    /// Sorted, which is edge order.
    stacks: Vec<Stacks>,
    numbers: HashMap<Code, Placement>,
    /// By placement, one bit for each peg that has a disc.
    occupied: Vec<u8>,
    /// By placement, a number for its set of discs.
    disc_sets: Vec<usize>,
}

impl Placements {
    /// Those of the discs that some entries show. Each list is made once, and kept for good, so
    /// that a position can point to it and still be `Copy`.
    pub(super) fn of(colours: &Colours, entries: &[Stacks]) -> Result<&'static Placements, Error> {
        /// The pegs, and each disc of each set as the colours that it can take.
        type Key = (usize, BTreeSet<Vec<Vec<u8>>>);
        static MADE: Mutex<BTreeMap<Key, &Placements>> = Mutex::new(BTreeMap::new());

        let all = 0..colours.names().len() as u8;
        let shades = |kind| all.clone().filter(|&colour| colours.kind(colour) == kind).collect();
        let set =
            |entry: &Stacks| disc_set(colours, entry.concat()).into_iter().map(shades).collect();
        let pegs = entries[0].len();
        let sets = entries.iter().map(set).collect();
        check_width(pegs, &sets)?;
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let make = |(pegs, sets): &Key| &*Box::leak(Placements::new(*pegs, sets).into());
        Ok(made.entry((pegs, sets)).or_insert_with_key(make))
    }

    fn new(pegs: usize, sets: &BTreeSet<Vec<Vec<u8>>>) -> Placements {
        let mut all = BTreeMap::new();
        for (number, discs) in sets.iter().enumerate() {
            let mut ways = BTreeSet::from([vec![Vec::new(); pegs]]);
            for shades in discs {
                ways = ways.iter().flat_map(|fewer| insertions(fewer, shades)).collect();
            }
            all.extend(ways.into_iter().map(|stacks| (stacks, number)));
        }
        let (stacks, disc_sets): (Vec<Stacks>, _) = all.into_iter().unzip();
        let bits = |stacks: &Stacks| {
            stacks.iter().rev().fold(0, |bits, stack| bits << 1 | u8::from(!stack.is_empty()))
        };
        Placements {
            numbers: stacks.iter().map(Code::of).zip((0..).map(Placement)).collect(),
            occupied: stacks.iter().map(bits).collect(),
            stacks,
            disc_sets,
        }
    }

    /// How many pegs there are.
    #[inline]
    pub fn pegs(&self) -> usize {
        self.stacks[0].len()
    }

    /// How many placements there are.
    #[inline]
    pub fn width(&self) -> usize {
        self.stacks.len()
    }

    /// Every placement, in edge order.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Placement> + Clone + use<> {
        (0..self.width() as u16).map(Placement)
    }

    /// The placement with this number, if there is one.
    pub fn numbered(&self, index: usize) -> Option<Placement> {
        (index < self.width()).then_some(Placement(index as u16))
    }

    /// The placement in which the discs lie so, if there is one.
    pub fn find(&self, stacks: &Stacks) -> Option<Placement> {
        self.coded(Code::of(stacks)).filter(|&found| self.stacks(found) == stacks)
    }

    #[inline]
    pub(super) fn coded(&self, code: Code) -> Option<Placement> {
        self.numbers.get(&code).copied()
    }

    /// The placement that one becomes when the colours take these numbers, if there is one.
    #[inline]
    pub(super) fn recoloured(&self, placement: Placement, numbers: &[usize]) -> Option<Placement> {
        self.coded(Code::recoloured(self.stacks(placement), |colour| numbers[usize::from(colour)]))
    }

    /// How the discs of a placement lie.
    #[inline]
    pub fn stacks(&self, placement: Placement) -> &Stacks {
        &self.stacks[placement.index()]
    }

    /// Whether a placement has no disc on some pegs, which are given as bits.
    #[inline]
    pub(super) fn is_clear(&self, placement: Placement, pegs: u8) -> bool {
        self.occupied(placement) & pegs == 0
    }

    /// The pegs that have a disc, one bit each.
    #[inline]
    pub(super) fn occupied(&self, placement: Placement) -> u8 {
        self.occupied[placement.index()]
    }

    /// Whether moves could make one placement of the other.
    #[inline]
    pub fn have_same_discs(&self, one: Placement, other: Placement) -> bool {
        self.disc_sets[one.index()] == self.disc_sets[other.index()]
    }
}

/// Each list is made only once.
impl PartialEq for Placements {
    #[inline]
    fn eq(&self, other: &Placements) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Placements {}

impl Ord for Placements {
    fn cmp(&self, other: &Placements) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        (&self.stacks, &self.disc_sets).cmp(&(&other.stacks, &other.disc_sets))
    }
}

impl PartialOrd for Placements {
    fn partial_cmp(&self, other: &Placements) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Counts the placements before any is made.
fn check_width(pegs: usize, sets: &BTreeSet<Vec<Vec<u8>>>) -> Result<(), Error> {
    let mut width = 0;
    for discs in sets {
        if !(1..=MAX_DISCS).contains(&discs.len()) {
            fail!(BadPuzzle, "a size has 1 to {MAX_DISCS} discs, not {}", discs.len());
        }
        // A disc goes at the foot of a peg or on an earlier disc. Like discs can change places.
        width += discs.iter().enumerate().fold(1, |ways, (earlier, shades)| {
            let like = discs[..=earlier].iter().filter(|other| *other == shades).count();
            ways * ((pegs + earlier) * shades.len()) as u128 / like as u128
        });
    }
    if width > MAX_WIDTH as u128 {
        let (ways, limit) = (with_commas(width), with_commas(MAX_WIDTH));
        let fault = format!("one size could lie in {ways} ways, past the limit of {limit}");
        fail!(BadPuzzle, "{fault}; use fewer discs or pegs");
    }
    Ok(())
}

/// Every way to slip one more disc into `stacks`, in any of its colours, at any height of any peg.
fn insertions(stacks: &Stacks, shades: &[u8]) -> Vec<Stacks> {
    let mut ways = Vec::new();
    for (peg, stack) in stacks.iter().enumerate() {
        for height in 0..=stack.len() {
            ways.extend(shades.iter().map(|&colour| {
                let mut more = stacks.clone();
                more[peg].insert(height, colour);
                more
            }));
        }
    }
    ways
}
