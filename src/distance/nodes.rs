//! Functions on the piles of one peg. A node has a list of terms for each order of its
//! largest size's discs, and its value is the least of them:
//!
//! ```text
//! node(order, p) = least, over its terms for that order, of weight + term.node(p)
//! ```

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

/// A node, with every value greater by a weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Term {
    pub weight: u64,
    pub node: u32,
}

impl Term {
    pub fn raised(self, more: u64) -> Term {
        Term { weight: self.weight + more, ..self }
    }
}

/// Nodes of every height, each with a least value of 0. Node 0 is the terminal, and has no edges.
pub struct Nodes {
    rows: IndexSet<Vec<Vec<Term>>, RandomState>,
    excess: HashMap<(u32, u32), u64>,
    sums: HashMap<(u32, u32), u64>,
}

impl Nodes {
    pub(super) fn new() -> Nodes {
        let (excess, sums) = Default::default();
        Nodes { rows: IndexSet::from_iter([Vec::new()]), excess, sums }
    }

    /// A node's terms, by order.
    pub fn edges(&self, node: u32) -> &[Vec<Term>] {
        &self.rows[node as usize]
    }

    pub(super) fn intern(&mut self, mut edges: Vec<Vec<Term>>) -> Term {
        let weight = edges.iter().flatten().map(|term| term.weight).fold(u64::MAX, u64::min);
        for terms in &mut edges {
            terms.iter_mut().for_each(|term| term.weight -= weight);
            terms.sort();
        }
        Term { weight, node: self.rows.insert_full(edges).0 as u32 }
    }

    /// Whether one term is seen to be at most another, on every pile.
    pub(super) fn is_below(&mut self, low: Term, high: Term) -> bool {
        low.weight <= high.weight && low.weight + self.excess(low.node, high.node) <= high.weight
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
            for high in highs {
                let reach = |low: &Term| low.weight + self.excess(low.node, high.node);
                let nearest = lows.iter().map(reach).fold(u64::MAX, u64::min);
                most = nearest.saturating_sub(high.weight).max(most);
            }
        }
        self.excess.insert((low, high), most);
        most
    }

    /// The least of `one + other`, over all piles.
    pub fn least_sum(&mut self, one: Term, other: Term) -> u64 {
        let nodes = (one.node, other.node);
        let rest = self.sums.get(&nodes).copied().unwrap_or_else(|| {
            let pairs = self.pairs(one.node, other.node).into_iter();
            let least = pairs.map(|(_, one, other)| self.least_sum(one, other)).min().unwrap_or(0);
            self.sums.insert(nodes, least);
            least
        });
        one.weight + other.weight + rest
    }

    /// A pile on which that sum is least, as its orders from the largest size down.
    /// Of several it takes the first, so that the choice repeats from height to height.
    #[cfg(feature = "cli")]
    pub fn nearest_pile(&mut self, one: Term, other: Term) -> Vec<u8> {
        let (mut pile, mut pairs) = (Vec::new(), self.pairs(one.node, other.node));
        while let Some(&(order, one, other)) =
            pairs.iter().min_by_key(|&&(_, one, other)| self.least_sum(one, other))
        {
            pile.push(order);
            pairs = self.pairs(one.node, other.node);
        }
        pile
    }

    /// Each term of one node with each term of another for the same order.
    fn pairs(&self, one: u32, other: u32) -> Vec<(u8, Term, Term)> {
        let mut pairs = Vec::new();
        for (order, (ones, others)) in (0..).zip(self.edges(one).iter().zip(self.edges(other))) {
            pairs.extend(
                ones.iter().flat_map(|&one| others.iter().map(move |&other| (order, one, other))),
            );
        }
        pairs
    }
}
