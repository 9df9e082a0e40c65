//! Functions on the gates of one pair. A node has a list of terms for each clear placement `c`
//! of its largest size, and its value is the least of them:
//!
//! ```text
//! node(c, g) = least, over its terms for c, of weight + term.child(g)
//! ```

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::{Gates, Length};
use crate::memory::{entry_bytes, map_bytes};
use crate::table::Edge;

/// So much work is allowed however fast it grows.
const FREE_COMPARISONS: u64 = 10_000_000;

/// Nodes of every height, each with a least value of 0. Node 0 is the terminal, and has no edges.
pub struct Apart<L = u64> {
    rows: IndexSet<Vec<Vec<Edge<L>>>, RandomState>,
    /// The memory that the rows take.
    row_bytes: usize,
    /// How many times two terms have been compared, which measures the work done, and how many
    /// may be.
    pub comparisons: u64,
    pub most_comparisons: u64,
    excess: HashMap<(u32, u32), L>,
    sums: HashMap<(u32, u32), L>,
}

impl<L: Length> Gates for Apart<L> {
    type Length = L;
    type Least = Vec<Edge<L>>;

    const UNREACHED: Vec<Edge<L>> = Vec::new();

    /// A list begins with room for four terms, and the allocator takes about one more.
    const LEAST_BYTES: usize = size_of::<Vec<Edge<L>>>() + 5 * size_of::<Edge<L>>();

    fn terms(least: &Vec<Edge<L>>) -> &[Edge<L>] {
        least
    }

    fn row(&self, node: u32) -> &[Vec<Edge<L>>] {
        &self.rows[node as usize]
    }

    fn intern(&mut self, mut row: Vec<Vec<Edge<L>>>) -> Edge<L> {
        let weight = row.iter().flatten().map(|term| term.weight).fold(L::max_value(), L::min);
        let mut bytes = entry_bytes::<Vec<Edge<L>>>();
        for terms in &mut row {
            terms.iter_mut().for_each(|term| term.weight = term.weight - weight);
            terms.sort();
            bytes += entry_bytes::<Vec<Edge<L>>>() + size_of_val(&terms[..]);
        }
        let (node, is_new) = self.rows.insert_full(row);
        self.row_bytes += if is_new { bytes } else { 0 };
        Edge { weight, child: node as u32 }
    }

    fn lower(&mut self, terms: &mut Vec<Edge<L>>, new: Edge<L>) -> Option<Edge<L>> {
        if terms.iter().any(|&old| self.is_below(old, new)) {
            return None;
        }
        terms.retain(|&old| !self.is_below(new, old));
        terms.push(new);
        Some(new)
    }

    /// A certificate must show what every move gives.
    fn is_idle(&mut self, _: &Vec<Edge<L>>, _: Edge<L>) -> bool {
        false
    }

    fn is_overworked(&self) -> bool {
        self.comparisons > self.most_comparisons
    }

    fn bytes(&self) -> usize {
        self.row_bytes + map_bytes(&self.excess) + map_bytes(&self.sums)
    }
}

impl<L: Length> Apart<L> {
    pub fn new() -> Self {
        Apart {
            rows: IndexSet::from_iter([Vec::new()]),
            row_bytes: 0,
            comparisons: 0,
            most_comparisons: u64::MAX,
            excess: HashMap::default(),
            sums: HashMap::default(),
        }
    }

    /// Limits the work on the next size. On more than three pegs, it may grow without end.
    pub fn allow_half_as_much_again(&mut self) {
        self.most_comparisons = FREE_COMPARISONS.max(self.comparisons + self.comparisons / 2);
    }

    /// Whether one term is seen to be at most another, on every gate.
    fn is_below(&mut self, low: Edge<L>, high: Edge<L>) -> bool {
        self.comparisons += 1;
        let gap = { high.weight }.checked_sub(&{ low.weight });
        gap.is_some_and(|gap| self.excess(low.child, high.child) <= gap)
    }

    /// A number by which `low` never exceeds `high`. It matches each term of `high` with
    /// one of `low`, so it may not be the least such number, but it is easy to check.
    pub fn excess(&mut self, low: u32, high: u32) -> L {
        if low == high {
            return L::zero();
        }
        if let Some(&known) = self.excess.get(&(low, high)) {
            return known;
        }
        let mut most = L::zero();
        // By index, since copying the two rows would cost more than comparing them.
        for c in 0..self.row(low).len() {
            let (lows, highs) = (self.row(low)[c].len(), self.row(high)[c].len());
            self.comparisons += (lows * highs) as u64;
            for index in 0..highs {
                let over = self.row(high)[c][index];
                let reach = |index: usize| {
                    let under = self.row(low)[c][index];
                    under.raised(self.excess(under.child, over.child)).weight
                };
                let nearest = (0..lows).map(reach).fold(L::max_value(), L::min);
                most = nearest.saturating_sub(over.weight).max(most);
            }
        }
        self.excess.insert((low, high), most);
        most
    }

    /// The least of `one + other`, over all gates.
    pub fn least_sum(&mut self, one: Edge<L>, other: Edge<L>) -> L {
        let nodes = (one.child, other.child);
        let rest = self.sums.get(&nodes).copied().unwrap_or_else(|| {
            let pairs = self.pairs(one.child, other.child).into_iter();
            let least =
                pairs.map(|(one, other)| self.least_sum(one, other)).min().unwrap_or_default();
            self.sums.insert(nodes, least);
            least
        });
        one.raised(other.weight).raised(rest).weight
    }

    /// Each term of one node with each term of another for the same clear placement.
    fn pairs(&self, one: u32, other: u32) -> Vec<(Edge<L>, Edge<L>)> {
        let mut pairs = Vec::new();
        for (ones, others) in self.row(one).iter().zip(self.row(other)) {
            for &one in ones {
                pairs.extend(others.iter().map(|&other| (one, other)));
            }
        }
        pairs
    }
}
