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
    /// By placement and pair, the terms whose least is the distance on the smaller discs' gates.
    pub parts: Vec<Vec<Vec<Term>>>,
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
                seeds.push((placement, self.through(term, pair, way)?));
            }
        }
        let Spread { border, parts } = self.follow_moves(seeds, way)?;
        let parts = if self.keeps_parts { parts } else { Vec::new() };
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
        self.follow_moves(placements.iter().map(|&placement| (placement, below)).collect(), way)
    }

    /// The border of a cell that is entered by one pair, at these distances.
    fn through(&mut self, term: Term, pair: u8, way: Way) -> Result<Border, Outgrown> {
        let mut border = self.entered(term.node, pair, way)?.border;
        border[..self.shifts.pairs()].iter_mut().for_each(|it| *it = it.raised(term.weight));
        Ok(border)
    }

    /// Follows the moves of one size, nearest first, until none gives a term that is needed.
    fn follow_moves(
        &mut self,
        mut arrivals: Vec<(Placement, Border)>,
        way: Way,
    ) -> Result<Spread, Outgrown> {
        let shifts = self.shifts;
        let mut parts = vec![vec![Vec::<Term>::new(); shifts.pairs()]; shifts.width()];
        let mut pending = BinaryHeap::new();
        loop {
            for (placement, border) in &arrivals {
                for ((terms, &new), pair) in
                    parts[placement.index()].iter_mut().zip(border).zip(0_u8..)
                {
                    if !terms.iter().any(|&old| self.nodes.is_below(old, new)) {
                        terms.retain(|&old| !self.nodes.is_below(new, old));
                        terms.push(new);
                        pending.push((Reverse((new, *placement)), pair));
                    }
                }
            }
            arrivals.clear();
            if self.bytes() > self.most_bytes || self.nodes.comparisons > self.most_comparisons {
                return Err(Outgrown);
            }
            let Some((Reverse((term, from)), pair)) = pending.pop() else { break };
            if parts[from.index()][usize::from(pair)].contains(&term) {
                let moves = match way {
                    Way::Along => shifts.successors(from),
                    Way::Against => shifts.predecessors(from),
                };
                for shift in moves.iter().filter(|shift| shift.pair == pair) {
                    let other_end = if way == Way::Along { shift.to } else { shift.from };
                    arrivals.push((other_end, self.through(term.raised(1), pair, way)?));
                }
            }
        }
        let mut border = Border::default();
        for pair in (0..shifts.pairs()).rev() {
            let clear = shifts.clear(pair).iter().map(|it| parts[it.index()][pair].clone());
            border[pair] = self.nodes.intern(clear.collect());
        }
        Ok(Spread { border, parts })
    }
}
