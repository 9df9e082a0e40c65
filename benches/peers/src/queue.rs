//! `pathfinding`'s breadth-first search, over the bit set's numbered positions.

use std::hash::{Hash, Hasher};

use hanoi_tables::Puzzle;
use pathfinding::prelude::bfs_reach;

use crate::bit_set::Graph;

/// A position that carries its level, which takes no part in equality.
#[derive(Clone, Copy, Eq)]
struct Node {
    position: u32,
    level: u32,
}

impl PartialEq for Node {
    fn eq(&self, other: &Node) -> bool {
        self.position == other.position
    }
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position.hash(state);
    }
}

/// How many positions of bicolour or tricolour are at each distance.
pub fn level_counts(puzzle: &Puzzle, sizes: usize) -> Vec<u64> {
    match puzzle.placement_entries().len() {
        12 => search(&Graph::<12>::new(puzzle, sizes)),
        _ => search(&Graph::<60>::new(puzzle, sizes)),
    }
}

fn search<const WIDTH: usize>(graph: &Graph<WIDTH>) -> Vec<u64> {
    let successors = |node: &Node| {
        let (mut around, mut count) = ([*node; 6], 0);
        graph.neighbours(node.position.into(), |position| {
            around[count] = Node { position: position as u32, level: node.level + 1 };
            count += 1;
        });
        around.into_iter().take(count)
    };
    let mut counts = Vec::new();
    for node in bfs_reach(Node { position: graph.goal as u32, level: 0 }, successors) {
        counts.resize(node.level as usize + 1, 0);
        counts[node.level as usize] += 1;
    }
    counts
}
