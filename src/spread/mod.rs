//! How distances spread through a cell, from the gates by which they enter it. The layered method,
//! single distances and formulas are all built on this.
//!
//! A *spread* holds a cell's distances from one source. Its *border* has them on the cell's own
//! gates, and its *parts* have them on the gates of the smaller cell under each placement. Write
//! `p` and `q` for pairs of pegs. Then
//!
//! ```text
//! part(y)[q] = least, over each shift x → y with its pair p, of 1 + entered(part(x)[p], p)[q]
//! ```
//!
//! where `entered` is the border of a smaller cell that is entered by one pair alone.
//!
//! There are two ways to hold such a least. [`Merged`] makes it one diagram, as a table needs.
//! [`Apart`] keeps its terms apart, which on three pegs, or one way round four, takes about as
//! many nodes at every height.

mod apart;
mod merged;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;
use std::sync::Arc;

use foldhash::HashMap;
use num_traits::{One, PrimInt};

pub use apart::Apart;
pub use merged::Merged;

use crate::halt::Halt;
use crate::memory::map_bytes;
use crate::puzzle::{MAX_PAIRS, Placement, Shifts};
use crate::stop;
use crate::table::Edge;

/// A number of moves. A table's fit in 64 bits, and a formula may need more.
pub trait Length: PrimInt + Default + Hash {}

impl Length for u64 {}
impl Length for u128 {}

type Term<G> = Edge<<G as Gates>::Length>;

/// A store of distances on gates. A *term* is an edge to one of its nodes, of which 0 is the
/// terminal.
pub trait Gates {
    type Length: Length;

    /// The least of some terms.
    type Least: Clone;

    /// The least of none.
    const UNREACHED: Self::Least;

    /// The memory that one takes.
    const LEAST_BYTES: usize = size_of::<Self::Least>();

    fn terms(least: &Self::Least) -> &[Term<Self>];

    /// A node's distances, by clear placement.
    fn row(&self, node: u32) -> &[Self::Least];

    /// The term that has these distances.
    fn intern(&mut self, row: Vec<Self::Least>) -> Term<Self>;

    /// Takes in one more term. If any distance falls, it gives the term to pass on.
    fn lower(&mut self, least: &mut Self::Least, term: Term<Self>) -> Option<Term<Self>>;

    /// Whether a move that brings this term need not be followed.
    fn is_idle(&mut self, least: &Self::Least, term: Term<Self>) -> bool;

    /// Whether it has done more work than it was allowed.
    fn is_overworked(&self) -> bool;

    /// The memory that it takes.
    fn bytes(&self) -> usize;
}

/// A cell's distances on the gates of each pair. Past the last pair that has a move, it is blank.
pub type Border<const PAIRS: usize, L = u64> = [Edge<L>; PAIRS];

pub fn blank<const PAIRS: usize, L: Length>() -> Border<PAIRS, L> {
    [Edge::default(); PAIRS]
}

/// How many pairs have a move. Except in the widest border it is a constant, so that loops unroll.
#[inline(always)]
pub fn pairs<const PAIRS: usize>(count: usize) -> usize {
    if PAIRS == MAX_PAIRS { count.min(PAIRS) } else { PAIRS }
}

impl<L: Length> Edge<L> {
    /// A sum that would overflow is longer than any shortest route, and stays so.
    #[inline]
    pub fn raised(self, more: L) -> Self {
        Edge { weight: self.weight.saturating_add(more), ..self }
    }
}

pub struct Spread<G: Gates, const PAIRS: usize> {
    pub border: Border<PAIRS, G::Length>,
    /// By placement, and then by pair.
    pub parts: Vec<G::Least>,
}

impl<G: Gates, const PAIRS: usize> Spread<G, PAIRS> {
    /// The part under one placement, on each of so many pairs.
    #[inline(always)]
    pub fn under(&self, placement: usize, pairs: usize) -> &[G::Least] {
        &self.parts[placement * pairs..][..pairs]
    }
}

/// With no size left, the one position is a gate of every pair.
impl<G: Gates, const PAIRS: usize> Default for Spread<G, PAIRS> {
    fn default() -> Self {
        Spread { border: blank(), parts: Vec::new() }
    }
}

/// Distances spread along the moves from their source, or against the moves to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Way {
    Along,
    Against,
}

/// A term that has yet to be passed on, with its placement and its pair. Ordering these is much
/// of the work, so all but the weight share a word.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fallen<L>(L, u64);

impl<L: Length> Fallen<L> {
    #[inline(always)]
    fn new(term: Edge<L>, placement: Placement, pair: u8) -> Self {
        let place = (placement.index() as u64) << 8 | u64::from(pair);
        Fallen(term.weight, u64::from(term.child) << 32 | place)
    }

    #[inline(always)]
    fn parts(self, shifts: &Shifts) -> (Edge<L>, Placement, usize) {
        let Fallen(weight, word) = self;
        let term = Edge { weight, child: (word >> 32) as u32 };
        (term, shifts.placement(usize::from((word >> 8) as u16)), usize::from(word as u8))
    }
}

/// Nearest first.
type Pending<G> = BinaryHeap<Reverse<Fallen<<G as Gates>::Length>>>;

/// A node, the pair whose gates it is on, and which way its distances spread.
type Entrance = (u32, u8, Way);

pub struct Spreads<'a, G: Gates, const PAIRS: usize> {
    pub shifts: &'a Shifts,
    pub gates: G,
    /// The most bytes that all of this may take.
    pub memory: u64,
    /// Whether [`entered`](Spreads::entered) gives parts. A single distance needs only borders.
    pub keeps_parts: bool,
    entered: HashMap<Entrance, Arc<Spread<G, PAIRS>>>,
}

impl<'a, G: Gates, const PAIRS: usize> Spreads<'a, G, PAIRS> {
    pub fn new(shifts: &'a Shifts, gates: G, memory: u64) -> Self {
        let terminal_keys = |pair| [(0, pair, Way::Along), (0, pair, Way::Against)];
        let keys = (0..PAIRS as u8).flat_map(terminal_keys);
        let entered = keys.map(|key| (key, Arc::default())).collect();
        Spreads { shifts, gates, memory, keeps_parts: true, entered }
    }

    /// How many pairs have a move.
    #[inline(always)]
    pub fn pairs(&self) -> usize {
        pairs::<PAIRS>(self.shifts.pairs())
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> u64 {
        let parts = if self.keeps_parts { self.shifts.width() * self.pairs() } else { 0 };
        let spread = size_of::<Spread<G, PAIRS>>() + parts * G::LEAST_BYTES;
        (self.gates.bytes() + map_bytes(&self.entered) + self.entered.len() * spread) as u64
    }

    pub fn check_budget(&self) -> Result<(), Halt> {
        let is_over = self.bytes() > self.memory || self.gates.is_overworked();
        if is_over || stop::is_asked() { Err(Halt::Budget) } else { Ok(()) }
    }

    /// The spread from the gates of one pair, each of which begins at a node's value for it.
    pub fn entered(
        &mut self,
        node: u32,
        pair: usize,
        way: Way,
    ) -> Result<Arc<Spread<G, PAIRS>>, Halt> {
        let key = (node, pair as u8, way);
        if let Some(known) = self.entered.get(&key) {
            return Ok(Arc::clone(known));
        }
        let mut seeds = Vec::new();
        let row = self.gates.row(node).to_vec();
        for (&placement, least) in self.shifts.clear(pair).iter().zip(row) {
            for &term in G::terms(&least) {
                seeds.push((placement, self.transfer(term, pair, way)?));
            }
        }
        let Spread { border, parts } = self.relax(&seeds, way)?;
        let parts = if self.keeps_parts { parts } else { Vec::new() };
        Ok(Arc::clone(self.entered.entry(key).or_insert(Arc::new(Spread { border, parts }))))
    }

    /// The spread from the positions that have one of these placements for their largest
    /// size, given the border of the spread from their smaller discs.
    pub fn around(
        &mut self,
        placements: &[Placement],
        below: Border<PAIRS, G::Length>,
        way: Way,
    ) -> Result<Spread<G, PAIRS>, Halt> {
        let seeds = Vec::from_iter(placements.iter().map(|&placement| (placement, below)));
        self.relax(&seeds, way)
    }

    /// Follows the moves of one size, nearest first, until none shortens a route.
    /// Each seed is a placement, with a border that no smaller move could lower.
    fn relax(
        &mut self,
        seeds: &[(Placement, Border<PAIRS, G::Length>)],
        way: Way,
    ) -> Result<Spread<G, PAIRS>, Halt> {
        let (shifts, pairs) = (self.shifts, self.pairs());
        let place = |placement: Placement, pair: usize| placement.index() * pairs + pair;
        let mut parts = vec![G::UNREACHED; shifts.width() * pairs];
        let mut pending = Pending::<G>::with_capacity(parts.len());
        for (placement, border) in seeds {
            self.arrive(&mut parts, &mut pending, *placement, border);
        }
        while let Some(Reverse(fallen)) = pending.pop() {
            let (term, from, pair) = fallen.parts(shifts);
            if !G::terms(&parts[place(from, pair)]).contains(&term) {
                continue;
            }
            let moves = match way {
                Way::Along => shifts.successors(from),
                Way::Against => shifts.predecessors(from),
            };
            let moved = term.raised(One::one());
            for shift in moves.iter().filter(|shift| usize::from(shift.pair) == pair) {
                let to = if way == Way::Along { shift.to } else { shift.from };
                if !self.gates.is_idle(&parts[place(to, pair)], moved) {
                    let border = self.transfer(moved, pair, way)?;
                    self.arrive(&mut parts, &mut pending, to, &border);
                    self.check_budget()?;
                }
            }
        }
        let mut border = blank();
        for pair in (0..pairs).rev() {
            let row = shifts.clear(pair).iter().map(|&clear| parts[place(clear, pair)].clone());
            border[pair] = self.gates.intern(row.collect());
        }
        Ok(Spread { border, parts })
    }

    /// Lowers the part under one placement to a border.
    #[inline(always)]
    fn arrive(
        &mut self,
        parts: &mut [G::Least],
        pending: &mut Pending<G>,
        placement: Placement,
        border: &Border<PAIRS, G::Length>,
    ) {
        let part = &mut parts[placement.index() * self.pairs()..][..self.pairs()];
        for ((least, &term), pair) in part.iter_mut().zip(border).zip(0..) {
            if let Some(fallen) = self.gates.lower(least, term) {
                pending.push(Reverse(Fallen::new(fallen, placement, pair)));
            }
        }
    }

    /// The border of the cell that is entered by one pair alone, at a term's distances.
    #[inline(always)]
    fn transfer(
        &mut self,
        term: Term<G>,
        pair: usize,
        way: Way,
    ) -> Result<Border<PAIRS, G::Length>, Halt> {
        let mut border = match self.entered.get(&(term.child, pair as u8, way)) {
            Some(known) => known.border,
            None => self.entered(term.child, pair, way)?.border,
        };
        for on_pair in &mut border[..self.pairs()] {
            *on_pair = on_pair.raised(term.weight);
        }
        Ok(border)
    }
}
