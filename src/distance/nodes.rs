//! Functions on the gates of one pair. A node has a list of terms for each clear placement `c`
//! of its largest size, and its value is the least of them:
//!
//! ```text
//! node(c, g) = least, over its terms for c, of weight + term.node(g)
//! ```

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

/// What a list or an entry of a hash table takes, beside its items.
const ENTRY_BYTES: usize = 48;

/// A node, with every value greater by a weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Term {
    pub weight: u64,
    pub node: u32,
}

impl Term {
    /// A sum that would overflow is longer than any shortest route, and stays so.
    pub fn raised(self, more: u64) -> Term {
        Term { weight: self.weight.saturating_add(more), ..self }
    }
}

/// Nodes of every height, each with a least value of 0. Node 0 is the terminal, and has no edges.
pub struct Nodes {
    rows: IndexSet<Vec<Vec<Term>>, RandomState>,
    /// The memory that the rows take.
    row_bytes: usize,
    /// How many times two terms have been compared, which measures the work done.
    pub(super) comparisons: u64,
    excess: HashMap<(u32, u32), u64>,
    sums: HashMap<(u32, u32), u64>,
}

impl Nodes {
    pub(super) fn new() -> Nodes {
        let (excess, sums) = Default::default();
        Nodes {
            rows: IndexSet::from_iter([Vec::new()]),
            row_bytes: 0,
            comparisons: 0,
            excess,
            sums,
        }
    }

    /// About how much memory they take.
    pub(super) fn bytes(&self) -> usize {
        self.row_bytes + (self.excess.len() + self.sums.len()) * ENTRY_BYTES
    }

    /// A node's terms, by clear placement.
    pub fn edges(&self, node: u32) -> &[Vec<Term>] {
        &self.rows[node as usize]
    }

    pub(super) fn intern(&mut self, mut edges: Vec<Vec<Term>>) -> Term {
        let weight = edges.iter().flatten().map(|term| term.weight).fold(u64::MAX, u64::min);
        for terms in &mut edges {
            terms.iter_mut().for_each(|term| term.weight -= weight);
            terms.sort();
        }
        let bytes: usize = edges.iter().map(|terms| ENTRY_BYTES + size_of_val(&terms[..])).sum();
        let (node, is_new) = self.rows.insert_full(edges);
        self.row_bytes += if is_new { ENTRY_BYTES + bytes } else { 0 };
        Term { weight, node: node as u32 }
    }

    /// Whether one term is seen to be at most another, on every gate.
    pub(super) fn is_below(&mut self, low: Term, high: Term) -> bool {
        self.comparisons += 1;
        low.weight <= high.weight && self.excess(low.node, high.node) <= high.weight - low.weight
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
        for (lows, highs) in self.edges(low).to_vec().iter().zip(self.edges(high).to_vec()) {
            self.comparisons += (lows.len() * highs.len()) as u64;
            for high in highs {
                let reach = |low: &Term| low.raised(self.excess(low.node, high.node)).weight;
                let nearest = lows.iter().map(reach).fold(u64::MAX, u64::min);
                most = nearest.saturating_sub(high.weight).max(most);
            }
        }
        self.excess.insert((low, high), most);
        most
    }

    /// The least of `one + other`, over all gates.
    pub fn least_sum(&mut self, one: Term, other: Term) -> u64 {
        let nodes = (one.node, other.node);
        let rest = self.sums.get(&nodes).copied().unwrap_or_else(|| {
            let pairs = self.pairs(one.node, other.node).into_iter();
            let least = pairs.map(|(_, one, other)| self.least_sum(one, other)).min().unwrap_or(0);
            self.sums.insert(nodes, least);
            least
        });
        one.raised(other.weight).raised(rest).weight
    }

    /// A gate on which that sum is least, as its clear placements from the largest size down.
    /// Of several it takes the first, so that the choice repeats from height to height.
    #[cfg(feature = "cli")]
    pub fn nearest_gate(&mut self, one: Term, other: Term) -> Vec<u8> {
        let (mut gate, mut pairs) = (Vec::new(), self.pairs(one.node, other.node));
        while let Some(&(c, one, other)) =
            pairs.iter().min_by_key(|&&(_, one, other)| self.least_sum(one, other))
        {
            gate.push(c as u8);
            pairs = self.pairs(one.node, other.node);
        }
        gate
    }

    /// Each term of one node with each term of another for the same clear placement.
    fn pairs(&self, one: u32, other: u32) -> Vec<(usize, Term, Term)> {
        let mut pairs = Vec::new();
        for (c, (ones, others)) in self.edges(one).iter().zip(self.edges(other)).enumerate() {
            pairs.extend(
                ones.iter().flat_map(|&one| others.iter().map(move |&other| (c, one, other))),
            );
        }
        pairs
    }
}
