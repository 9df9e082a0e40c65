//! How many positions are at each distance: a pass that carries counts upwards.

use crate::table::{Diagram, Edge};

/// The count at each distance from 0, or `None` if some distance is over
/// `max_distance` or the positions are too many for a `u64`.
pub fn histogram(diagram: &Diagram, max_distance: u64) -> Option<Vec<u64>> {
    if diagram.solvable() == u64::MAX || diagram.eccentricity() > max_distance {
        return None;
    }
    // A layer's counts lie end to end, and each node's end where the next one's begin.
    let (mut counts, mut bounds) = (vec![1], vec![0, 1, 1, 1]);
    for size in 1..=diagram.sizes() {
        let below = std::mem::take(&mut counts);
        let spans = std::mem::replace(&mut bounds, vec![0]);
        for (row, node) in diagram.rows(size).zip(0..) {
            let first = counts.len();
            let length = diagram.heaviest(size, node).map_or(0, |heaviest| heaviest as usize + 1);
            counts.resize(first + length, 0);
            bounds.push(counts.len());
            for &Edge { weight, child } in row {
                let more = &below[spans[child as usize]..spans[child as usize + 1]];
                let shifted = counts[first + weight as usize..].iter_mut();
                shifted.zip(more).for_each(|(count, more)| *count += more);
            }
        }
    }
    Some(counts)
}
