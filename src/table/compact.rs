//! A small diagram again, laid out for look-ups.
//!
//! Each step of a look-up waits for the one before. Here an edge is two thirds as large, and holds
//! the place of its child's row, so a step is one addition and one load.

use super::Edge;
use crate::puzzle::Placement;

/// A larger diagram is not worth its memory twice: this much takes 16 MiB.
const MAX_EDGES: usize = 1 << 21;

/// Each edge as its weight and its child's place. The root comes last.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Compact {
    edges: Vec<[u32; 2]>,
    root: usize,
}

impl Compact {
    /// It is `None` if there are too many edges, or a weight is too great.
    pub(super) fn of(width: usize, layers: &[Vec<Edge>]) -> Option<Compact> {
        let count = Some(layers.iter().map(Vec::len).sum()).filter(|&count| count <= MAX_EDGES)?;
        let mut edges = Vec::with_capacity(count);
        // Where the layer below begins, and how far apart its nodes are. A leaf is its own place.
        let (mut below, mut stride) = (0, 1);
        let mut weights = 0;
        for layer in layers {
            let first = edges.len();
            edges.extend(layer.iter().map(|&Edge { weight, child }| {
                weights |= weight;
                [weight as u32, (below + child as usize * stride) as u32]
            }));
            (below, stride) = (first, width);
        }
        u32::try_from(weights).is_ok().then_some(Compact { edges, root: below })
    }

    /// The weight of a path, given by index from the smallest size, and its leaf's number.
    #[inline(always)]
    pub(super) fn walk(
        &self,
        sizes: usize,
        placement: impl Fn(usize) -> Placement,
    ) -> (u64, usize) {
        let (mut distance, mut row) = (0, self.root);
        for index in (0..sizes).rev() {
            let [weight, child] = self.edges[row + placement(index).index()];
            distance += u64::from(weight);
            row = child as usize;
        }
        (distance, row)
    }
}
