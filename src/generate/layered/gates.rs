//! Distances on the gates of one pair, as narrow diagrams: a node has one edge for each
//! placement that is clear of that pair. An [`Edge`] into this store is one such function.

use foldhash::HashMap;

use crate::rows::Rows;
use crate::table::Edge;

/// `edge`, with every distance greater by `more`.
#[inline]
pub(super) fn raised(edge: Edge, more: u64) -> Edge {
    Edge { weight: edge.weight + more, ..edge }
}

/// The memory that a map may take before it has grown again, during which it has two tables.
pub(super) fn map_bytes<K, V>(map: &HashMap<K, V>) -> usize {
    map.len() * (size_of::<(K, V)>() + 1) * 5 / 2
}

pub(super) struct Gates {
    /// Of every height. Node 0 is the terminal.
    nodes: Rows<Edge>,
    /// Each node's heaviest path.
    heaviest: Vec<u64>,
    /// The most by which the second node exceeds the first, on any gate.
    excess: HashMap<(u32, u32), i64>,
    /// The pointwise least of a node and an edge, where each is less on some gate.
    blends: HashMap<(u32, Edge), u32>,
}

impl Gates {
    /// A store for nodes with so many edges.
    pub(super) fn new(width: usize) -> Gates {
        let (mut nodes, (excess, blends)) = (Rows::new(width), Default::default());
        // The terminal has no edges, so it takes a row that no other node can have.
        nodes.number(&vec![Edge { weight: 1, child: 0 }; width]);
        Gates { nodes, heaviest: vec![0], excess, blends }
    }

    pub(super) fn row(&self, node: u32) -> &[Edge] {
        self.nodes.row(node)
    }

    /// The memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        self.nodes.bytes()
            + size_of_val(&self.heaviest[..])
            + map_bytes(&self.excess)
            + map_bytes(&self.blends)
    }

    /// An edge that gives the same distances as `row`, from which it takes the least weight.
    pub(super) fn intern(&mut self, row: &mut [Edge]) -> Edge {
        let weight = row.iter().map(|edge| edge.weight).min().unwrap_or(0);
        row.iter_mut().for_each(|edge| edge.weight -= weight);
        let child = self.nodes.number(row);
        if child as usize == self.heaviest.len() {
            let paths = row.iter().map(|edge| edge.weight + self.heaviest[edge.child as usize]);
            self.heaviest.push(paths.fold(0, u64::max));
        }
        Edge { weight, child }
    }

    /// The pointwise least of two functions, if that needs nothing new.
    #[inline(always)]
    pub(super) fn known_least(&self, one: Edge, other: Edge) -> Option<Edge> {
        let (low, high) = if one.weight <= other.weight { (one, other) } else { (other, one) };
        let gap = high.weight - low.weight;
        if low.child == high.child
            || self.heaviest[low.child as usize] <= gap
            || *self.excess.get(&(high.child, low.child))? <= gap as i64
        {
            return Some(low);
        }
        let &child = self.blends.get(&(low.child, Edge { weight: gap, ..high }))?;
        Some(Edge { child, ..low })
    }

    /// The pointwise least of two functions.
    pub(super) fn least(&mut self, one: Edge, other: Edge) -> Edge {
        if let Some(known) = self.known_least(one, other) {
            return known;
        }
        let (low, high) = if one.weight <= other.weight { (one, other) } else { (other, one) };
        let gap = high.weight - low.weight;
        if self.excess(high.child, low.child) <= gap as i64 {
            return low;
        }
        let mut row = self.row(low.child).to_vec();
        for (c, edge) in row.iter_mut().enumerate() {
            *edge = self.least(*edge, raised(self.row(high.child)[c], gap));
        }
        // `low` is 0 on some gate, so the blend is too, and its weight is 0.
        let child = self.intern(&mut row).child;
        self.blends.insert((low.child, Edge { weight: gap, ..high }), child);
        Edge { child, ..low }
    }

    fn excess(&mut self, first: u32, second: u32) -> i64 {
        if first == second {
            return 0;
        }
        if let Some(&known) = self.excess.get(&(first, second)) {
            return known;
        }
        let mut most = i64::MIN;
        for c in 0..self.row(first).len() {
            let (under, over) = (self.row(first)[c], self.row(second)[c]);
            let here = over.weight as i64 - under.weight as i64;
            most = most.max(here + self.excess(under.child, over.child));
        }
        self.excess.insert((first, second), most);
        most
    }
}
