//! Bringing layers to their canonical form. They are given smallest size first, with leaves below.

use super::{Edge, Leaf};

/// Moves each node's least weight up to the edges that lead to it. An edge under which nothing has
/// a distance is left with none. The root's least weight must be 0 already.
pub fn lower_to_zero(width: usize, layers: &mut [Vec<Edge>]) {
    let mut below = Leaf::ALL.map(|leaf| (leaf == Leaf::Distance).then_some(0)).to_vec();
    for layer in layers {
        let lower = |row: &mut [Edge]| {
            let lightest = |edge: &Edge| Some(edge.weight + below[edge.child as usize]?);
            let least = row.iter().filter_map(lightest).min();
            for edge in row {
                edge.weight = lightest(edge).zip(least).map_or(0, |(own, least)| own - least);
            }
            least
        };
        below = layer.chunks_mut(width).map(lower).collect();
    }
}

/// Sorts each layer's nodes, and merges those that are equal.
pub(super) fn sort_and_merge(width: usize, layers: &mut [Vec<Edge>]) {
    let mut numbers = Leaf::ALL.map(|leaf| leaf as u32).to_vec();
    for layer in layers {
        layer.iter_mut().for_each(|edge| edge.child = numbers[edge.child as usize]);
        let mut rows = Vec::from_iter(layer.chunks(width));
        rows.sort_unstable();
        rows.dedup();
        let number = |row: &[Edge]| rows.partition_point(|&other| other < row) as u32;
        numbers = layer.chunks(width).map(number).collect();
        *layer = rows.concat();
    }
}
