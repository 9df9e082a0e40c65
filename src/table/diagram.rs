//! The distances, as an edge-valued decision diagram.
//!
//! There is one layer per size, and a node has one edge per placement. A position
//! picks one edge in each layer, from the root down, and its distance is the
//! sum of their weights. The path ends at a [`Leaf`], which says whether it has a distance at all.

use num_bigint::BigUint;

use super::compact::Compact;
use crate::error::{Error, fail};
use crate::puzzle::{DISTANCE_BOUND, MAX_SIZES, Placement};

/// The most edges in a diagram, which then takes 1.5 GiB.
pub const MAX_EDGES: usize = 1 << 27;

/// A weight, and a node of the layer below. Edges order by weight, then child.
// Packed, because edges are nearly all of the memory that a large table takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(C, packed(4))]
pub struct Edge<W = u64> {
    /// What taking this edge adds to the distance.
    pub weight: W,
    /// The node that it leads to. Below size 1 it is a [`Leaf`].
    pub child: u32,
}

/// The nodes below size 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    /// The position's distance is the weight of its path.
    Distance,
    DeadEnd,
    Impossible,
}

impl Leaf {
    pub const ALL: [Leaf; 3] = [Leaf::Distance, Leaf::DeadEnd, Leaf::Impossible];
}

/// The heaviest path of a node under which no position has a distance.
const NO_PATH: u64 = u64::MAX;

/// A well-formed diagram: no look-up in it can overflow or go out of bounds.
#[derive(Clone, PartialEq, Eq)]
pub struct Diagram {
    width: usize,
    /// Smallest size first. A layer is its nodes' rows of `width` edges, end to end.
    layers: Vec<Vec<Edge>>,
    /// The greatest distance under each node, by size from 0.
    heaviest: Vec<Vec<u64>>,
    is_complete: bool,
    solvable: u64,
    compact: Option<Compact>,
}

impl Diagram {
    /// Checks layers of nodes with `width` edges each, smallest size first.
    pub fn new(width: usize, layers: Vec<Vec<Edge>>) -> Result<Diagram, Error> {
        Diagram::with_leaves(width, layers, Leaf::ALL.len())
    }

    /// The same, where only so many of the leaves are there.
    pub(super) fn with_leaves(
        width: usize,
        layers: Vec<Vec<Edge>>,
        leaves: usize,
    ) -> Result<Diagram, Error> {
        Diagram::check_sizes(layers.len() as u64)?;
        let mut heaviest = vec![[0, NO_PATH, NO_PATH][..leaves].to_vec()];
        for (size, layer) in (1..).zip(&layers) {
            if layer.is_empty() || !layer.len().is_multiple_of(width) {
                fail!(Damaged, "size {size} has {} edges, not whole rows of {width}", layer.len());
            }
            let rows = layer.chunks(width).map(|row| heaviest_path(size, row, &heaviest[size - 1]));
            heaviest.push(rows.collect::<Result<_, _>>()?);
        }
        match heaviest[layers.len()][..] {
            [NO_PATH] => fail!(Damaged, "no position has a distance"),
            [_] => heaviest[0].resize(Leaf::ALL.len(), NO_PATH),
            ref roots => fail!(Damaged, "expected one root, found {}", roots.len()),
        }
        let is_complete = layers[0].iter().all(|edge| edge.child == Leaf::Distance as u32);
        let compact = Compact::of(width, &layers);
        let mut diagram = Diagram { width, layers, heaviest, is_complete, solvable: 0, compact };
        diagram.solvable = diagram.paths_to(Leaf::Distance).try_into().unwrap_or(u64::MAX);
        Ok(diagram)
    }

    pub(super) fn check_sizes(sizes: u64) -> Result<(), Error> {
        if !(1..=MAX_SIZES as u64).contains(&sizes) {
            fail!(Damaged, "expected 1 to {MAX_SIZES} layers, found {sizes}");
        }
        Ok(())
    }

    /// How many edges a node has.
    pub fn width(&self) -> usize {
        self.width
    }

    /// How many layers there are.
    #[inline]
    pub fn sizes(&self) -> usize {
        self.layers.len()
    }

    /// Whether every path has a distance.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// How many positions have a distance, or `u64::MAX` if that is fewer.
    pub fn solvable(&self) -> u64 {
        self.solvable
    }

    /// How many positions are possible.
    pub fn positions(&self) -> BigUint {
        self.paths_to(Leaf::Distance) + self.paths_to(Leaf::DeadEnd)
    }

    /// How many paths from the root end at a leaf.
    pub fn paths_to(&self, leaf: Leaf) -> BigUint {
        let mut counts = Leaf::ALL.map(|other| BigUint::from(other == leaf)).to_vec();
        if self.is_complete {
            return BigUint::from(self.width).pow(self.sizes() as u32) * &counts[0];
        }
        for size in 1..=self.sizes() {
            counts = self.sums(size, &counts);
        }
        counts.swap_remove(0)
    }

    /// For each node of a size, the sum of the numbers that are given for its children.
    pub fn sums(&self, size: usize, below: &[BigUint]) -> Vec<BigUint> {
        let sum = |row: &[Edge]| row.iter().map(|edge| &below[edge.child as usize]).sum();
        self.rows(size).map(sum).collect()
    }

    /// How many edges there are in all.
    pub fn edges(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// The edges of each layer, smallest size first.
    pub fn layers(&self) -> &[Vec<Edge>] {
        &self.layers
    }

    /// The nodes of one size, in order, each as its row of edges.
    pub fn rows(&self, size: usize) -> std::slice::ChunksExact<'_, Edge> {
        self.layers[size - 1].chunks_exact(self.width)
    }

    /// One node's edges, by placement. The root is node 0 of the largest size.
    pub fn row(&self, size: usize, node: u32) -> &[Edge] {
        &self.layers[size - 1][node as usize * self.width..][..self.width]
    }

    /// The greatest distance under a node, if any position there has one. Size 0 has the leaves.
    #[inline]
    pub fn heaviest(&self, size: usize, node: u32) -> Option<u64> {
        Some(self.heaviest[size][node as usize]).filter(|&weight| weight != NO_PATH)
    }

    /// The greatest distance of all.
    pub fn eccentricity(&self) -> u64 {
        self.heaviest[self.sizes()][0]
    }

    /// The sum along the path of these placements, given smallest size first, or else
    /// the leaf which says that it has no distance.
    #[inline]
    pub fn distance(&self, placements: &[Placement]) -> Result<u64, Leaf> {
        self.walk(|index| placements[index])
    }

    /// As [`distance`](Diagram::distance), with another placement for one size.
    #[inline]
    pub fn distance_with(
        &self,
        placements: &[Placement],
        size: usize,
        other: Placement,
    ) -> Result<u64, Leaf> {
        self.walk(|index| if index + 1 == size { other } else { placements[index] })
    }

    /// Where many paths end, each as its weight and its leaf. They lie end to end, largest size first.
    /// All of them take one layer at a time, so that their loads need not wait for each other.
    pub(super) fn walk_all(&self, paths: &[Placement], ends: &mut Vec<(u64, u32)>) {
        ends.clear();
        ends.resize(paths.len() / self.sizes(), (0, 0));
        for (depth, layer) in self.layers.iter().rev().enumerate() {
            for ((sum, node), path) in ends.iter_mut().zip(paths.chunks_exact(self.sizes())) {
                let edge = layer[*node as usize * self.width + path[depth].index()];
                *sum += edge.weight;
                *node = edge.child;
            }
        }
    }

    /// As [`distance`](Diagram::distance), however the placements are kept. They are asked for by
    /// index, since a reversed zip would compare the two lengths again at every size.
    #[inline(always)]
    fn walk(&self, placement: impl Fn(usize) -> Placement) -> Result<u64, Leaf> {
        let (mut distance, mut node) = (0, 0);
        if let Some(compact) = &self.compact {
            (distance, node) = compact.walk(self.sizes(), placement);
        } else {
            for index in (0..self.sizes()).rev() {
                let edge = self.layers[index][node * self.width + placement(index).index()];
                distance += edge.weight;
                node = edge.child as usize;
            }
        }
        if node == Leaf::Distance as usize { Ok(distance) } else { Err(Leaf::ALL[node]) }
    }
}

/// The greatest distance under a node, given those under the nodes `below` it.
fn heaviest_path(size: usize, row: &[Edge], below: &[u64]) -> Result<u64, Error> {
    let mut heaviest = None;
    for &Edge { weight, child } in row {
        match below.get(child as usize) {
            Some(&NO_PATH) if weight == 0 => {}
            Some(&NO_PATH) => fail!(Damaged, "size {size} has a weight on an edge to no distance"),
            Some(&rest) => heaviest = heaviest.max(Some(weight.saturating_add(rest))),
            None => {
                let nodes = below.len();
                fail!(Damaged, "size {size} has an edge to node {child}, in a layer of {nodes}");
            }
        }
    }
    match heaviest {
        Some(weight @ DISTANCE_BOUND..) => {
            fail!(Damaged, "size {size} has a path of weight {weight}, not below 2^53")
        }
        _ => Ok(heaviest.unwrap_or(NO_PATH)),
    }
}
