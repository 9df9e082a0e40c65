//! From the last states to layers. A cell's last state is a node: its parts are its children,
//! and an edge's weight is the number of levels that passed before that part was first reached.

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use rayon::prelude::*;

use super::memo::Memo;
use super::states::StateId;
use super::symmetry::Symmetries;
use crate::halt::Halt;
use crate::puzzle::EMPTY;
use crate::rows::Rows;
use crate::table::{Edge, Leaf, MAX_EDGES};

/// The layers of some cells of this height, smallest size first, with their nodes in no set order.
/// Each of the cells' edges leads to a state, and is left leading to its node.
pub(super) fn inner_layers<const PAIRS: usize>(
    memo: &Memo<PAIRS>,
    height: usize,
    cells: &mut [Edge],
) -> Vec<Vec<Edge>> {
    let width = memo.shifts.width();
    let mut layers = Vec::new();
    let mut nodes = number_children(cells);
    for size in (1..=height).rev() {
        let mut layer: Vec<_> =
            rayon::iter::repeat_n(Edge::default(), nodes.len() * width).collect();
        layer.par_chunks_mut(width).zip(&nodes).for_each(|(row, &state)| fill(memo, row, state));
        if size > 1 {
            nodes = number_children(&mut layer);
        } else {
            layer.iter_mut().for_each(|edge| edge.child = leaf(memo, edge.child) as u32);
        }
        layers.push(layer);
    }
    layers.reverse();
    layers
}

/// A last state's edges, with states for children.
fn fill<const PAIRS: usize>(memo: &Memo<PAIRS>, row: &mut [Edge], last: StateId) {
    row.iter_mut().zip(memo.states.parts(last)).for_each(|(edge, part)| edge.child = part);
    // Going back, the last landmark that has reached a part is the one that first did.
    for landmark in memo.states.landmarks(last) {
        let delay = u64::from(memo.states.past(landmark).age.saturating_sub(1));
        for (edge, part) in row.iter_mut().zip(memo.states.parts(landmark)) {
            edge.weight = if memo.is_blank(part) { edge.weight } else { delay };
        }
    }
}

fn leaf<const PAIRS: usize>(memo: &Memo<PAIRS>, state: StateId) -> Leaf {
    if !memo.is_blank(state) {
        Leaf::Distance
    } else if state == memo.blank(0, EMPTY) {
        Leaf::Impossible
    } else {
        Leaf::DeadEnd
    }
}

/// Numbers the distinct states that some edges lead to, and gives those states.
fn number_children(edges: &mut [Edge]) -> Vec<StateId> {
    let mut states = IndexSet::<StateId, RandomState>::default();
    for edge in edges {
        edge.child = states.insert_full(edge.child).0 as u32;
    }
    states.into_iter().collect()
}

/// The nodes of one layer, with the image of each under every symmetry.
pub(super) struct Images {
    /// By old number of a node: its class, and the symmetry that makes it of that class's first.
    members: Vec<(usize, usize)>,
    /// By class and then by symmetry, the new number of the first member's image.
    classes: Vec<u32>,
    products: Vec<Vec<usize>>,
}

impl Images {
    /// The new number of a node's image.
    #[inline]
    pub(super) fn of(&self, node: u32, symmetry: usize) -> u32 {
        let (class, own) = self.members[node as usize];
        self.classes[class * self.products.len() + self.products[symmetry][own]]
    }

    /// Adds every node's images to the layers, and gives those of the top one. The image of a
    /// node has the image of its child at `x`, at the image of `x`.
    pub(super) fn add_to(
        layers: &mut [Vec<Edge>],
        symmetries: &Symmetries,
    ) -> Result<Images, Halt> {
        let (count, width) = (symmetries.count(), symmetries.0[0].placements.len());
        let mut below = Images {
            members: (0..Leaf::ALL.len()).map(|leaf| (leaf, 0)).collect(),
            classes: Leaf::ALL.iter().flat_map(|&leaf| vec![leaf as u32; count]).collect(),
            products: symmetries.products(),
        };
        let mut image = vec![Edge::default(); width];
        let mut edges = 0;
        for layer in layers {
            let (mut rows, mut members, mut classes) = (Rows::new(width), Vec::new(), Vec::new());
            // As `members`, by new number.
            let mut known = Vec::new();
            for row in layer.chunks(width) {
                let mut number = |g: usize| {
                    for (edge, x) in row.iter().zip(&symmetries.0[g].placements) {
                        image[x.index()] = Edge { child: below.of(edge.child, g), ..*edge };
                    }
                    rows.number(&image)
                };
                let itself = number(0);
                if itself as usize == known.len() {
                    let class = classes.len() / count;
                    for g in 0..count {
                        classes.push(if g == 0 { itself } else { number(g) });
                        known.resize(
                            known.len().max(classes[classes.len() - 1] as usize + 1),
                            (class, g),
                        );
                    }
                    edges += count * width;
                }
                members.push(known[itself as usize]);
                if edges > MAX_EDGES {
                    return Err(Halt::Edges);
                }
            }
            (*layer, below) = (rows.into_items(), Images { members, classes, ..below });
        }
        Ok(below)
    }
}

/// Adds the layers above the cells, each of which comes with the level that first reached it, if
/// any did. There the diagram is a tree, until the canonical builder merges its nodes.
pub(super) fn add_outer_layers(
    layers: &mut Vec<Vec<Edge>>,
    width: usize,
    mut cells: Vec<(Option<u64>, u32)>,
) {
    while cells.len() > 1 {
        let mut layer = Vec::with_capacity(cells.len());
        let parents = cells.chunks(width).zip(0..).map(|(row, node)| {
            let least = row.iter().filter_map(|&(first, _)| first).min();
            let weight =
                |first: Option<u64>| first.zip(least).map_or(0, |(first, least)| first - least);
            layer.extend(row.iter().map(|&(first, child)| Edge { weight: weight(first), child }));
            (least, node)
        });
        cells = parents.collect();
        layers.push(layer);
    }
}
