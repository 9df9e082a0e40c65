//! The canonical builder. However a generator numbers its nodes, sorting them
//! here gives the same diagram, and so the same bytes.

use rayon::prelude::*;

use crate::error::Error;
use crate::table::{Diagram, Edge, Leaf};

/// Layers in canonical order, which may hold the tables of several sizes at once.
pub struct SortedLayers {
    width: usize,
    layers: Vec<Vec<Edge>>,
    /// Each table's number of sizes, and its root in that layer.
    roots: Vec<(usize, u32)>,
}

impl SortedLayers {
    /// Sorts and merges the nodes of each layer, from the smallest size up.
    /// Every row's least weight must be 0 already.
    pub(super) fn new(
        width: usize,
        mut layers: Vec<Vec<Edge>>,
        mut roots: Vec<(usize, u32)>,
    ) -> SortedLayers {
        let mut numbers = Leaf::ALL.map(|leaf| leaf as u32).to_vec();
        let mut spare = Vec::new();
        for (size, layer) in (1..).zip(&mut layers) {
            layer.par_iter_mut().for_each(|edge| edge.child = numbers[edge.child as usize]);
            numbers = sort_nodes(layer, &mut spare, width);
            for (_, root) in roots.iter_mut().filter(|(sizes, _)| *sizes == size) {
                *root = numbers[*root as usize];
            }
        }
        SortedLayers { width, layers, roots }
    }

    /// How many edges there are in all.
    pub(super) fn edges(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// Each table's diagram, in the order of the roots.
    pub fn into_diagrams(mut self) -> impl Iterator<Item = Result<Diagram, Error>> {
        let mut roots = std::mem::take(&mut self.roots).into_iter();
        std::iter::from_fn(move || {
            let (sizes, root) = roots.next()?;
            Some(self.diagram(sizes, root, roots.len() == 0))
        })
    }

    /// The nodes under one root. Leaving nodes out keeps the others in order.
    /// The last table is the largest, so it takes the layers' memory for its own.
    fn diagram(&mut self, sizes: usize, root: u32, is_last: bool) -> Result<Diagram, Error> {
        let width = self.width;
        let mut layers = Vec::new();
        let mut nodes = vec![root];
        for (index, whole) in self.layers[..sizes].iter_mut().enumerate().rev() {
            let rows = nodes.iter().map(|&node| node as usize * width..(node as usize + 1) * width);
            let mut layer = Vec::new();
            if is_last {
                layer = std::mem::take(whole);
                rows.zip((0..).step_by(width)).for_each(|(row, to)| layer.copy_within(row, to));
                layer.truncate(nodes.len() * width);
            } else {
                layer.reserve_exact(nodes.len() * width);
                rows.for_each(|row| layer.extend(&whole[row]));
            }
            // The leaves keep their numbers.
            if index > 0 {
                nodes = renumber_children(&mut layer);
            }
            layers.push(layer);
        }
        layers.reverse();
        Diagram::new(width, layers)
    }
}

/// Sorts a layer's rows and merges equal ones. Gives each old node's new number.
/// `sorted` is spare memory, and is left with the layer's: fresh memory is slow to touch.
fn sort_nodes(layer: &mut Vec<Edge>, sorted: &mut Vec<Edge>, width: usize) -> Vec<u32> {
    let row = |node: u32| &layer[node as usize * width..][..width];
    let order = |one: &(u64, u32), other: &(u64, u32)| {
        one.0.cmp(&other.0).then_with(|| row(one.1).cmp(row(other.1)))
    };
    let mut nodes = keyed_nodes(layer, width);
    nodes.par_sort_unstable_by(order);
    let (mut numbers, mut kept) = (vec![0; nodes.len()], Vec::new());
    for equal in nodes.chunk_by(|one, other| order(one, other).is_eq()) {
        equal.iter().for_each(|&(_, old)| numbers[old as usize] = kept.len() as u32);
        kept.push(equal[0].1);
    }
    sorted.resize(kept.len() * width, Edge::default());
    sorted.par_chunks_mut(width).zip(kept).for_each(|(new, old)| new.copy_from_slice(row(old)));
    sorted.shrink_to_fit();
    std::mem::swap(layer, sorted);
    numbers
}

/// Each node, after as many of its first edges as fit in a word. Those settle most comparisons.
fn keyed_nodes(layer: &[Edge], width: usize) -> Vec<(u64, u32)> {
    let all = |(weights, children), edge: &Edge| (weights | edge.weight, children | edge.child);
    let (weights, children): (u64, u32) = layer.iter().fold((1, 0), all);
    let child_bits = u32::BITS - children.leading_zeros();
    let bits = u64::BITS - weights.leading_zeros() + child_bits;
    let key = |row: &[Edge]| {
        let first = row.iter().take(((u64::BITS - 1) / bits) as usize);
        first.fold(0, |key, edge| key << bits | edge.weight << child_bits | u64::from(edge.child))
    };
    layer.par_chunks(width).enumerate().map(|(node, row)| (key(row), node as u32)).collect()
}

/// Numbers a layer's children from 0, in their order. Gives their old numbers.
fn renumber_children(layer: &mut [Edge]) -> Vec<u32> {
    let last = layer.iter().map(|edge| edge.child).fold(0, u32::max);
    let mut used = vec![false; last as usize + 1];
    for edge in layer.iter() {
        used[edge.child as usize] = true;
    }
    let children: Vec<u32> = (0..=last).filter(|&child| used[child as usize]).collect();
    let mut numbers = vec![0; used.len()];
    for (number, &child) in (0..).zip(&children) {
        numbers[child as usize] = number;
    }
    for edge in layer {
        edge.child = numbers[edge.child as usize];
    }
    children
}
