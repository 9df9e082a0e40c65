//! A set of positions, as a diagram with one layer per size.

use std::hash::Hash;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::{Placement, Shifts};
use crate::error::{Error, fail};
use crate::rows::Rows;
use crate::text::with_commas;

/// The node, at any height, that holds no position. At height 0, node 1 holds the only one.
pub const EMPTY: u32 = 0;

/// The most edges that are tried in making a set.
const MAX_EDGES: usize = 1 << 24;

/// A node has one child for each placement. No two nodes of a layer hold the same positions.
#[derive(Clone)]
pub struct PositionSet {
    /// Smallest size first.
    layers: Vec<Rows<u32>>,
    root: u32,
}

impl PositionSet {
    /// The positions that a reader accepts. It takes the sizes from the largest down, and
    /// `next` gives what it knows after one more, or `None` if it refuses that placement.
    pub(super) fn accepted<Known: Eq + Hash>(
        shifts: &Shifts,
        sizes: usize,
        first: Known,
        next: impl Fn(&Known, usize, Placement) -> Option<Known>,
    ) -> Result<PositionSet, Error> {
        let width = shifts.width();
        let mut edges = 0;
        let mut known = IndexSet::<Known, RandomState>::from_iter([first]);
        let mut unmerged = Vec::new();
        for size in (1..=sizes).rev() {
            edges += known.len() * width;
            if edges > MAX_EDGES {
                let limit = with_commas(MAX_EDGES);
                fail!(OutOfReach, "at {sizes} sizes, its rules need over {limit} edges to state");
            }
            let mut layer = Vec::new();
            for above in std::mem::take(&mut known) {
                let children = shifts.placements().map(|placement| next(&above, size, placement));
                layer.extend(children.map(|child| Some(known.insert_full(child?).0)));
            }
            unmerged.push(layer);
        }

        let mut numbers = vec![1; known.len()];
        let mut layers = Vec::new();
        for layer in unmerged.iter().rev() {
            let mut rows = Rows::new(width);
            rows.number(&vec![EMPTY; width]);
            let child = |child: &Option<usize>| child.map_or(EMPTY, |child| numbers[child]);
            let number = |row: &[_]| rows.number(&row.iter().map(child).collect::<Vec<_>>());
            numbers = layer.chunks(width).map(number).collect();
            layers.push(rows);
        }
        Ok(PositionSet { layers, root: numbers[0] })
    }

    pub fn root(&self) -> u32 {
        self.root
    }

    /// How many nodes a layer has.
    pub fn nodes(&self, size: usize) -> u32 {
        size.checked_sub(1).map_or(2, |index| self.layers[index].len() as u32)
    }

    /// A node's children, by placement.
    #[inline]
    pub fn row(&self, size: usize, node: u32) -> &[u32] {
        self.layers[size - 1].row(node)
    }

    /// Whether it holds every path.
    pub fn is_everything(&self) -> bool {
        self.layers.iter().all(|layer| layer.iter().skip(1).flatten().all(|&child| child != EMPTY))
    }

    /// How many positions it holds, or `u64::MAX` if that is fewer.
    pub fn count(&self) -> u64 {
        let counts = self.layers.iter().fold(vec![0, 1], |below: Vec<u64>, layer| {
            let add = |sum: u64, &child: &u32| sum.saturating_add(below[child as usize]);
            layer.iter().map(|row| row.iter().fold(0, add)).collect()
        });
        counts[self.root as usize]
    }

    /// The path of each position, largest size first, in edge order.
    pub fn paths(&self) -> Vec<Vec<Placement>> {
        let mut reached = vec![(Vec::new(), self.root)];
        for layer in self.layers.iter().rev() {
            for (path, node) in std::mem::take(&mut reached) {
                let edges = layer.row(node).iter().zip((0..).map(Placement));
                for (&child, placement) in edges.filter(|&(&child, _)| child != EMPTY) {
                    reached.push(([&path[..], &[placement]].concat(), child));
                }
            }
        }
        reached.into_iter().map(|(path, _)| path).collect()
    }

    /// The path of the first position under a node, largest size first. It must have one.
    pub fn first_path(&self, size: usize, mut node: u32) -> Vec<Placement> {
        let mut choose = |size| {
            let row = self.row(size, node);
            let index = row.iter().take_while(|&&child| child == EMPTY).count();
            node = row[index];
            Placement(index as u16)
        };
        (1..=size).rev().map(&mut choose).collect()
    }
}
