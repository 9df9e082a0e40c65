//! All pairs, by a plain search from each start.
//!
//! This serves a puzzle that has no paired space. The possible positions form a tree, whose branches
//! are their largest few sizes. Every two branches of one length become a node, and the canonical
//! builder merges those that are equal.

use foldhash::HashMap;
use rayon::prelude::*;

use super::build::Built;
use super::canonical::SortedLayers;
use super::table_bytes;
use crate::halt::Halt;
use crate::puzzle::{Pairing, Position, Puzzle};
use crate::table::{Edge, Leaf, MAX_EDGES, lower_to_zero};

const NO_ROUTE: u32 = u32::MAX;

pub(super) struct EachStart<'a> {
    puzzle: &'a Puzzle,
    pairing: Pairing,
    /// In edge order.
    positions: Vec<Position>,
    /// Largest size first.
    forks: Vec<Forks>,
}

/// How the branches of one length go on.
struct Forks {
    /// By branch and then by placement, the number of the longer branch, if it is possible.
    longer: Vec<Option<usize>>,
    /// How many longer branches there are. After the smallest size, they are the positions.
    count: usize,
}

impl<'a> EachStart<'a> {
    /// Lists the positions, unless their table would pass a limit before it is merged.
    pub(super) fn new(puzzle: &'a Puzzle, sizes: usize, memory: u64) -> Result<Self, Halt> {
        let pairing = Pairing::new(puzzle, sizes);
        let possible = puzzle.possible_set(sizes).map_err(|_| Halt::Edges)?;
        if u128::from(possible.count()).pow(2) > (MAX_EDGES * pairing.copies()) as u128 {
            return Err(Halt::Edges);
        }
        let paths = possible.paths();
        let width = puzzle.rules().shifts().width();
        let mut forks = Vec::<Forks>::new();
        let mut branch_of = vec![0; paths.len()];
        let mut edges = 0_usize;
        for depth in 0..sizes {
            let branches = forks.last().map_or(1, |shorter| shorter.count);
            let nodes = branches * branches + usize::from(depth > 0);
            edges = edges.saturating_add(nodes.saturating_mul(pairing.edges()));
            if edges > MAX_EDGES {
                return Err(Halt::Edges);
            }
            let mut longer = vec![None; branches * width];
            let mut count = 0;
            for (path, branch) in paths.iter().zip(&mut branch_of) {
                *branch = *longer[*branch * width + path[depth].index()].get_or_insert(count);
                count = *branch + 1;
            }
            forks.push(Forks { longer, count });
        }
        if table_bytes(edges) > memory {
            return Err(Halt::Budget);
        }
        let positions = paths.into_iter().map(|path| Position::of_path(puzzle, path)).collect();
        Ok(EachStart { puzzle, pairing, positions, forks })
    }

    pub(super) fn build(&self) -> Built {
        let (smallest, larger) = self.forks.split_last().expect("there is some size");
        let distances = self.distances();
        let leaf = |leaf: Leaf, weight: u64| Edge { weight, child: leaf as u32 };
        let mut none = leaf(Leaf::Impossible, 0);
        let mut layers = vec![self.layer(smallest, none, |near, far| match distances[near][far] {
            NO_ROUTE => leaf(Leaf::DeadEnd, 0),
            moves => leaf(Leaf::Distance, moves.into()),
        })];
        for forks in larger.iter().rev() {
            // The layer below gets one more node, under which every pair is impossible.
            let below = layers.last_mut().expect("there is a layer");
            below.resize(below.len() + self.pairing.edges(), none);
            none.child = (forks.count * forks.count) as u32;
            let node = |near, far| Edge { weight: 0, child: (near * forks.count + far) as u32 };
            layers.push(self.layer(forks, none, node));
        }
        lower_to_zero(self.pairing.edges(), &mut layers);
        let root = (layers.len(), 0);
        let layers = SortedLayers::new(self.pairing.edges(), layers, vec![root]);
        Built { bytes: table_bytes(layers.edges()), layers, counts: None }
    }

    /// A node for each two branches. Its edges come from the longer branches, or are `none`.
    fn layer(&self, forks: &Forks, none: Edge, edge: impl Fn(usize, usize) -> Edge) -> Vec<Edge> {
        let branches = forks.longer.chunks(self.puzzle.rules().shifts().width());
        let mut layer = Vec::with_capacity(branches.len().pow(2) * self.pairing.edges());
        for nears in branches.clone() {
            for fars in branches.clone() {
                for near in self.pairing.leaders().iter().map(|leader| nears[leader.index()]) {
                    let ends = fars.iter().map(|&far| near.zip(far));
                    layer.extend(ends.map(|ends| ends.map_or(none, |(near, far)| edge(near, far))));
                }
            }
        }
        layer
    }

    /// By start and then by goal. A start that is no leader has none.
    fn distances(&self) -> Vec<Vec<u32>> {
        let numbers = HashMap::from_iter(self.positions.iter().zip(0..));
        let after = |position| {
            let moves = self.puzzle.rules().legal_moves(position);
            moves.map(|(_, (next, _))| numbers[&next]).collect()
        };
        let successors: Vec<Vec<usize>> = self.positions.iter().map(after).collect();
        let from = |(number, start): (usize, &Position)| {
            let is_leader = self.pairing.is_leader(start.placements()[0]);
            if is_leader { search(&successors, number) } else { Vec::new() }
        };
        self.positions.par_iter().enumerate().map(from).collect()
    }
}

fn search(successors: &[Vec<usize>], start: usize) -> Vec<u32> {
    let mut distances = vec![NO_ROUTE; successors.len()];
    distances[start] = 0;
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(position) = queue.pop_front() {
        for &next in &successors[position] {
            if distances[next] == NO_ROUTE {
                distances[next] = distances[position] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}
