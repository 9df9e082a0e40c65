//! From the last states to layers. A cell's last state is a node: its parts are its children,
//! and an edge's weight is the number of levels that passed before that part was first reached.
//! The stored states are read first, and their images are made once the memo has been freed.

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use rayon::prelude::*;

use super::group::{Group, Subgroup};
use super::memo::Memo;
use super::states::StateId;
use crate::halt::Halt;
use crate::puzzle::EMPTY;
use crate::table::{Edge, Leaf, MAX_EDGES};

/// The stored states of one height that the table needs. A child is named as a state is, but by
/// its place in the layer below.
pub(super) struct StoredLayer {
    edges: Vec<Edge>,
    symmetries: Vec<Subgroup>,
}

/// Those under some cells of this height, largest size first. The cells' edges lead to states,
/// and are left leading to children in the first layer.
pub(super) fn stored_layers<const PAIRS: usize>(
    memo: &Memo<PAIRS>,
    height: usize,
    cells: &mut [Edge],
) -> Vec<StoredLayer> {
    let width = memo.shifts.width();
    let mut layers = Vec::new();
    let mut nodes = number_children(memo.group, cells);
    for size in (1..=height).rev() {
        let mut edges = vec![Edge::default(); nodes.len() * width];
        edges.par_chunks_mut(width).zip(&nodes).for_each(|(row, &state)| fill(memo, row, state));
        let symmetries =
            nodes.par_iter().map(|&state| memo.states.past(state).symmetries).collect();
        if size > 1 {
            nodes = number_children(memo.group, &mut edges);
        } else {
            edges.iter_mut().for_each(|edge| edge.child = leaf(memo, edge.child) as u32);
        }
        layers.push(StoredLayer { edges, symmetries });
    }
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
    } else if memo.group.split(state).0 == memo.blank(0, EMPTY) {
        Leaf::Impossible
    } else {
        Leaf::DeadEnd
    }
}

/// Numbers the distinct stored states that some edges lead to, and gives those states.
fn number_children(group: &Group, edges: &mut [Edge]) -> Vec<StateId> {
    let mut states = IndexSet::<StateId, RandomState>::default();
    for edge in edges {
        let (stored, symmetry) = group.split(edge.child);
        edge.child = (states.insert_full(stored).0 as u32) << group.bits | u32::from(symmetry);
    }
    states.into_iter().collect()
}

/// The layers under some cells, smallest size first, with their nodes in no set order. The cells'
/// edges are left leading to nodes.
pub(super) fn inner_layers(
    group: &Group,
    stored: Vec<StoredLayer>,
    cells: &mut [Edge],
) -> Result<Vec<Vec<Edge>>, Halt> {
    let mut layers: Vec<Vec<Edge>> = Vec::new();
    let (height, mut count) = (stored.len(), 0);
    for (StoredLayer { edges, symmetries }, size) in stored.into_iter().zip((1..=height).rev()) {
        let above = layers.last_mut().map_or(&mut *cells, |layer| layer);
        let nodes = number_images(group, &symmetries, above);
        let width = edges.len() / symmetries.len();
        count += nodes.len() * width;
        if count > MAX_EDGES {
            return Err(Halt::Edges);
        }
        let mut layer: Vec<_> =
            rayon::iter::repeat_n(Edge::default(), nodes.len() * width).collect();
        layer.par_chunks_mut(width).zip(nodes).for_each(|(image, node)| {
            let (stored, g) = group.split(node);
            let row = &edges[(stored >> group.bits) as usize * width..];
            for (edge, x) in row.iter().zip(&group.action(g).placements) {
                let child = if size > 1 { group.image(g, edge.child) } else { edge.child };
                image[x.index()] = Edge { child, ..*edge };
            }
        });
        layers.push(layer);
    }
    layers.reverse();
    Ok(layers)
}

/// Numbers the distinct images that some edges lead to, and gives those images.
fn number_images(group: &Group, symmetries: &[Subgroup], edges: &mut [Edge]) -> Vec<u32> {
    const WANTED: u32 = u32::MAX;
    let mut numbers = vec![0; symmetries.len() << group.bits];
    edges.iter().for_each(|edge| numbers[edge.child as usize] = WANTED);
    let mut images = Vec::new();
    let by_stored = numbers.chunks_mut(1 << group.bits).zip(symmetries);
    for (stored, (numbers, &symmetries)) in (0..).zip(by_stored) {
        for g in group.elements() {
            if numbers[usize::from(g)] == WANTED {
                for &own in group.members(symmetries) {
                    numbers[usize::from(group.product(g, own))] = images.len() as u32;
                }
                images.push(stored << group.bits | u32::from(g));
            }
        }
    }
    edges.par_iter_mut().for_each(|edge| edge.child = numbers[edge.child as usize]);
    images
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
