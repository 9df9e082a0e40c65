//! How many positions are at each distance: a pass that carries counts upwards.

use std::ops::Range;

use rayon::prelude::*;

use crate::table::{Diagram, Edge};

/// So many nodes are one core's task, and keep their counts together.
const NODES_PER_BLOCK: usize = 1 << 12;

/// The counts of some nodes lie end to end, and each node's end where the next one's begin.
struct Block {
    counts: Vec<u64>,
    bounds: Vec<usize>,
}

/// The count at each distance from 0, or `None` if some distance is over
/// `max_distance` or the positions are too many for a `u64`.
pub fn histogram(diagram: &Diagram, max_distance: u64) -> Option<Vec<u64>> {
    if diagram.solvable() == u64::MAX || diagram.eccentricity() > max_distance {
        return None;
    }
    let mut blocks = vec![Block { counts: vec![1], bounds: vec![0, 1, 1, 1] }];
    for size in 1..=diagram.sizes() {
        let nodes = diagram.rows(size).len();
        let block = |first: usize| {
            Block::of(
                diagram,
                size,
                first as u32..nodes.min(first + NODES_PER_BLOCK) as u32,
                &blocks,
            )
        };
        blocks = (0..nodes).into_par_iter().step_by(NODES_PER_BLOCK).map(block).collect();
    }
    Some(blocks.swap_remove(0).counts)
}

impl Block {
    fn of(diagram: &Diagram, size: usize, nodes: Range<u32>, below: &[Block]) -> Block {
        let mut bounds = vec![0];
        for node in nodes.clone() {
            let length = diagram.heaviest(size, node).map_or(0, |heaviest| heaviest as usize + 1);
            bounds.push(bounds[bounds.len() - 1] + length);
        }
        let mut counts = vec![0; bounds[nodes.len()]];
        for (node, &first) in nodes.zip(&bounds) {
            for &Edge { weight, child } in diagram.row(size, node) {
                let (block, place) =
                    (child as usize / NODES_PER_BLOCK, child as usize % NODES_PER_BLOCK);
                let shifted = counts[first + weight as usize..].iter_mut();
                shifted.zip(below[block].counts_of(place)).for_each(|(count, more)| *count += more);
            }
        }
        Block { counts, bounds }
    }

    #[inline]
    fn counts_of(&self, place: usize) -> &[u64] {
        &self.counts[self.bounds[place]..self.bounds[place + 1]]
    }
}
