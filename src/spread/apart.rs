//! Functions on the gates of one pair. A node has a list of terms for each clear placement `c`
//! of its largest size, and its value is the least of them:
//!
//! ```text
//! node(c, g) = least, over its terms for c, of weight + term.child(g)
//! ```

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::Gates;
use crate::memory::{entry_bytes, map_bytes};
use crate::table::Edge;

/// Nodes of every height, each with a least value of 0. Node 0 is the terminal, and has no edges.
pub struct Apart {
    rows: IndexSet<Vec<Vec<Edge>>, RandomState>,
    /// The memory that the rows take.
    row_bytes: usize,
    /// How many times two terms have been compared, which measures the work done, and how many
    /// may be.
    pub comparisons: u64,
    pub most_comparisons: u64,
    excess: HashMap<(u32, u32), u64>,
    sums: HashMap<(u32, u32), u64>,
}

impl Gates for Apart {
    type Least = Vec<Edge>;

    const UNREACHED: Vec<Edge> = Vec::new();

    fn terms(least: &Vec<Edge>) -> &[Edge] {
        least
    }

    fn row(&self, node: u32) -> &[Vec<Edge>] {
        &self.rows[node as usize]
    }

    fn intern(&mut self, mut row: Vec<Vec<Edge>>) -> Edge {
        let weight = row.iter().flatten().map(|term| term.weight).fold(u64::MAX, u64::min);
        let mut bytes = entry_bytes::<Vec<Edge>>();
        for terms in &mut row {
            terms.iter_mut().for_each(|term| term.weight -= weight);
            terms.sort();
            bytes += entry_bytes::<Vec<Edge>>() + size_of_val(&terms[..]);
        }
        let (node, is_new) = self.rows.insert_full(row);
        self.row_bytes += if is_new { bytes } else { 0 };
        Edge { weight, child: node as u32 }
    }

    fn lower(&mut self, terms: &mut Vec<Edge>, new: Edge) -> Option<Edge> {
        if terms.iter().any(|&old| self.is_below(old, new)) {
            return None;
        }
        terms.retain(|&old| !self.is_below(new, old));
        terms.push(new);
        Some(new)
    }

    /// A certificate must show what every move gives.
    fn is_idle(&mut self, _: &Vec<Edge>, _: Edge) -> bool {
        false
    }

    fn is_overworked(&self) -> bool {
        self.comparisons > self.most_comparisons
    }

    fn bytes(&self) -> usize {
        self.row_bytes + map_bytes(&self.excess) + map_bytes(&self.sums)
    }
}

impl Apart {
    pub fn new() -> Apart {
        Apart {
            rows: IndexSet::from_iter([Vec::new()]),
            row_bytes: 0,
            comparisons: 0,
            most_comparisons: u64::MAX,
            excess: HashMap::default(),
            sums: HashMap::default(),
        }
    }

    /// Whether one term is seen to be at most another, on every gate.
    fn is_below(&mut self, low: Edge, high: Edge) -> bool {
        self.comparisons += 1;
        low.weight <= high.weight && self.excess(low.child, high.child) <= high.weight - low.weight
    }

    /// A number by which `low` never exceeds `high`. It matches each term of `high` with
    /// one of `low`, so it may not be the least such number, but it is easy to check.
    pub fn excess(&mut self, low: u32, high: u32) -> u64 {
        if low == high {
            return 0;
        }
        if let Some(&known) = self.excess.get(&(low, high)) {
            return known;
        }
        let mut most = 0;
        for (lows, highs) in self.row(low).to_vec().iter().zip(self.row(high).to_vec()) {
            self.comparisons += (lows.len() * highs.len()) as u64;
            for high in highs {
                let reach = |low: &Edge| low.raised(self.excess(low.child, high.child)).weight;
                let nearest = lows.iter().map(reach).fold(u64::MAX, u64::min);
                most = nearest.saturating_sub(high.weight).max(most);
            }
        }
        self.excess.insert((low, high), most);
        most
    }

    /// The least of `one + other`, over all gates.
    pub fn least_sum(&mut self, one: Edge, other: Edge) -> u64 {
        let nodes = (one.child, other.child);
        let rest = self.sums.get(&nodes).copied().unwrap_or_else(|| {
            let pairs = self.pairs(one.child, other.child).into_iter();
            let least = pairs.map(|(_, one, other)| self.least_sum(one, other)).min().unwrap_or(0);
            self.sums.insert(nodes, least);
            least
        });
        one.raised(other.weight).raised(rest).weight
    }

    /// A gate on which that sum is least, as its clear placements from the largest size down.
    /// Of several it takes the first, so that the choice repeats from height to height.
    pub fn nearest_gate(&mut self, one: Edge, other: Edge) -> Vec<u8> {
        let mut gate = Vec::new();
        let mut pairs = self.pairs(one.child, other.child);
        while let Some(&(c, one, other)) =
            pairs.iter().min_by_key(|&&(_, one, other)| self.least_sum(one, other))
        {
            gate.push(c as u8);
            pairs = self.pairs(one.child, other.child);
        }
        gate
    }

    /// Each term of one node with each term of another for the same clear placement.
    fn pairs(&self, one: u32, other: u32) -> Vec<(usize, Edge, Edge)> {
        let mut pairs = Vec::new();
        for (c, (ones, others)) in self.row(one).iter().zip(self.row(other)).enumerate() {
            for &one in ones {
                pairs.extend(others.iter().map(|&other| (c, one, other)));
            }
        }
        pairs
    }
}
