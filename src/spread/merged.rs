//! Distances on the gates of one pair, as narrow diagrams: a node has one edge for each
//! placement that is clear of that pair. An [`Edge`] into this store is one such function.

use foldhash::HashMap;

use super::Gates;
use crate::memory::map_bytes;
use crate::rows::Rows;
use crate::table::Edge;

pub struct Merged {
    /// Of every height. Node 0 is the terminal.
    nodes: Rows<Edge>,
    /// Each node's heaviest path.
    heaviest: Vec<u64>,
    /// The most by which the second node exceeds the first, on any gate.
    excess: HashMap<(u32, u32), i64>,
    /// The pointwise least of a node and an edge, where each is less on some gate.
    blends: HashMap<(u32, Edge), u32>,
}

impl Gates for Merged {
    type Length = u64;
    type Least = Edge;

    const UNREACHED: Edge = Edge { weight: u64::MAX, child: 0 };

    fn terms(least: &Edge) -> &[Edge] {
        std::slice::from_ref(least)
    }

    fn row(&self, node: u32) -> &[Edge] {
        self.nodes.row(node)
    }

    fn intern(&mut self, mut row: Vec<Edge>) -> Edge {
        let weight = row.iter().map(|edge| edge.weight).min().unwrap_or(0);
        row.iter_mut().for_each(|edge| edge.weight -= weight);
        let child = self.nodes.number(&row);
        if child as usize == self.heaviest.len() {
            let paths = row.iter().map(|edge| edge.weight + self.heaviest[edge.child as usize]);
            self.heaviest.push(paths.fold(0, u64::max));
        }
        Edge { weight, child }
    }

    #[inline]
    fn lower(&mut self, least: &mut Edge, term: Edge) -> Option<Edge> {
        let old = std::mem::replace(least, self.least(*least, term));
        (*least != old).then_some(*least)
    }

    /// The excesses are exact, so a term that gains nothing here gains nothing on any other pair.
    #[inline]
    fn is_idle(&mut self, least: &Edge, term: Edge) -> bool {
        self.least(*least, term) == *least
    }

    fn is_overworked(&self) -> bool {
        false
    }

    fn bytes(&self) -> usize {
        let nodes = self.nodes.len() * (self.nodes.row_bytes() + size_of::<u64>());
        nodes + map_bytes(&self.excess) + map_bytes(&self.blends)
    }
}

impl Merged {
    /// A store for nodes with so many edges.
    pub fn new(width: usize) -> Merged {
        let mut nodes = Rows::new(width);
        // The terminal has no edges, so it takes a row that no other node can have.
        nodes.number(&vec![Edge { weight: 1, child: 0 }; width]);
        Merged { nodes, heaviest: vec![0], excess: HashMap::default(), blends: HashMap::default() }
    }

    /// The pointwise least of two functions, if that needs nothing new.
    #[inline(always)]
    pub fn known_least(&self, one: Edge, other: Edge) -> Option<Edge> {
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
    pub fn least(&mut self, one: Edge, other: Edge) -> Edge {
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
            *edge = self.least(*edge, self.row(high.child)[c].raised(gap));
        }
        // `low` is 0 on some gate, so the blend is too, and its weight is 0.
        let child = self.intern(row).child;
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
