//! Distances to and from gates, with no table. Single distances and formulas are built on this.
//!
//! A *spread* holds a cell's distances from one source. Under each placement of the
//! largest size, its distances on a pair's gates are the least of a few terms, one for each
//! way in that is the nearest on some gate. The layered method merges such terms into one
//! diagram, as a table needs. Kept apart, on three pegs or one way round four, they take
//! about as many nodes at every height.

mod between;
mod nodes;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use foldhash::HashMap;

use crate::puzzle::{MAX_PAIRS, Placement, Shifts};
#[cfg(feature = "generate")]
pub use between::Distances;
pub use nodes::{Nodes, Term};

/// A cell's distances on the gates of each pair. Past the last pair that has a move, it is blank.
pub type Border = [Term; MAX_PAIRS];

#[derive(Default)]
pub struct Spread {
    pub border: Border,
    pub parts: Parts,
}

/// By placement and pair, the terms whose least is the distance on the smaller discs' gates.
#[derive(Default)]
pub struct Parts {
    pairs: usize,
    lists: Vec<Vec<Term>>,
}

impl Parts {
    /// The lists under one placement, by pair.
    pub fn under(&self, placement: Placement) -> &[Vec<Term>] {
        &self.lists[placement.index() * self.pairs..][..self.pairs]
    }

    fn under_mut(&mut self, placement: Placement) -> &mut [Vec<Term>] {
        &mut self.lists[placement.index() * self.pairs..][..self.pairs]
    }

    /// Those of each placement in turn.
    #[cfg(feature = "cli")]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Vec<Term>]> {
        self.lists.chunks_exact(self.pairs.max(1))
    }
}

/// A way into one part, which gives it a smaller cell's border, with every distance raised.
struct Arrival {
    placement: Placement,
    smaller: Rc<Spread>,
    weight: u64,
}

/// Distances spread along the moves from their source, or against the moves to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Way {
    Along,
    Against,
}

/// The spreads have passed their allowance of memory or of work.
#[derive(Debug)]
pub struct Outgrown;

pub struct Spreads<'a> {
    shifts: &'a Shifts,
    pub nodes: Nodes,
    entered: HashMap<(u32, u8, Way), Rc<Spread>>,
    /// Whether `entered` keeps the parts, which only a formula reads.
    keeps_parts: bool,
    most_bytes: u64,
    most_comparisons: u64,
}

impl<'a> Spreads<'a> {
    /// They have no allowance until one is set.
    pub fn new(shifts: &'a Shifts, keeps_parts: bool) -> Self {
        // With no size left, the one position is a gate of every pair.
        let keys = (0..MAX_PAIRS as u8).flat_map(|it| [(0, it, Way::Along), (0, it, Way::Against)]);
        let entered = keys.map(|key| (key, Rc::default())).collect();
        Spreads {
            shifts,
            nodes: Nodes::new(),
            entered,
            keeps_parts,
            most_bytes: u64::MAX,
            most_comparisons: u64::MAX,
        }
    }

    /// About how much memory the memos take, without any parts.
    fn bytes(&self) -> u64 {
        (self.nodes.bytes() + self.entered.len() * (size_of::<Spread>() + 64)) as u64
    }

    /// The spread from the gates of one pair, each of which begins at a node's value for it.
    pub fn entered(&mut self, node: u32, pair: u8, way: Way) -> Result<Rc<Spread>, Outgrown> {
        if let Some(known) = self.entered.get(&(node, pair, way)) {
            return Ok(Rc::clone(known));
        }
        let mut seeds = Vec::new();
        let edges = self.nodes.edges(node).to_vec();
        for (&placement, terms) in self.shifts.clear(pair.into()).iter().zip(edges) {
            for term in terms {
                seeds.push(self.arrival(placement, term, pair, way)?);
            }
        }
        let Spread { border, parts } = self.follow_moves(seeds, way)?;
        let parts = if self.keeps_parts { parts } else { Parts::default() };
        let spread = Rc::new(Spread { border, parts });
        self.entered.insert((node, pair, way), Rc::clone(&spread));
        Ok(spread)
    }

    /// The spread from the positions that have one of these placements for their largest
    /// size, given the border of the spread from their smaller discs.
    pub fn around(
        &mut self,
        placements: &[Placement],
        below: Border,
        way: Way,
    ) -> Result<Spread, Outgrown> {
        let smaller = Rc::new(Spread { border: below, parts: Parts::default() });
        let seed = |&placement| Arrival { placement, smaller: Rc::clone(&smaller), weight: 0 };
        self.follow_moves(placements.iter().map(seed).collect(), way)
    }

    /// The way into a part by one pair, at these distances.
    fn arrival(
        &mut self,
        placement: Placement,
        term: Term,
        pair: u8,
        way: Way,
    ) -> Result<Arrival, Outgrown> {
        Ok(Arrival { placement, smaller: self.entered(term.node, pair, way)?, weight: term.weight })
    }

    /// Follows the moves of one size, nearest first, until none gives a term that is needed.
    fn follow_moves(&mut self, mut arrivals: Vec<Arrival>, way: Way) -> Result<Spread, Outgrown> {
        let shifts = self.shifts;
        let pairs = shifts.pairs();
        let mut parts = Parts { pairs, lists: vec![Vec::new(); shifts.width() * pairs] };
        let mut pending = BinaryHeap::new();
        loop {
            for Arrival { placement, smaller, weight } in arrivals.drain(..) {
                let border = smaller.border.iter().map(|term| term.raised(weight));
                for ((terms, new), pair) in
                    parts.under_mut(placement).iter_mut().zip(border).zip(0_u8..)
                {
                    if !terms.iter().any(|&old| self.nodes.is_below(old, new)) {
                        terms.retain(|&old| !self.nodes.is_below(new, old));
                        terms.push(new);
                        pending.push((Reverse((new, placement)), pair));
                    }
                }
            }
            if self.bytes() > self.most_bytes || self.nodes.comparisons > self.most_comparisons {
                return Err(Outgrown);
            }
            let Some((Reverse((term, from)), pair)) = pending.pop() else { break };
            if parts.under(from)[usize::from(pair)].contains(&term) {
                let moves = match way {
                    Way::Along => shifts.successors(from),
                    Way::Against => shifts.predecessors(from),
                };
                for shift in moves.iter().filter(|shift| shift.pair == pair) {
                    let other_end = if way == Way::Along { shift.to } else { shift.from };
                    arrivals.push(self.arrival(other_end, term.raised(1), pair, way)?);
                }
            }
        }
        let mut border = Border::default();
        for pair in (0..pairs).rev() {
            let clear = shifts.clear(pair).iter().map(|&it| parts.under(it)[pair].clone());
            border[pair] = self.nodes.intern(clear.collect());
        }
        Ok(Spread { border, parts })
    }
}
