//! A table has one canonical form, so its digest depends on its puzzle and size alone.

use rayon::prelude::*;

use super::Unproved;
use crate::table::{Diagram, Edge, Stored, payload};

pub(super) fn check<T: Stored>(table: &T) -> Result<(), Unproved> {
    let (puzzle, diagram, source) = table.parts();
    if puzzle.is_impostor() {
        return Err(Unproved::NotTheBuiltIn(puzzle.name().to_owned()));
    }
    let flawed = |flaw: &str| Err(Unproved::NotCanonical(flaw.to_owned()));
    if puzzle.clone().normalised() != *puzzle {
        return flawed("its definition has unsorted choices, or a pattern that repeats");
    }
    let flaw_in = |size| layer_flaw(diagram, size).map(|flaw| format!("size {size} has {flaw}"));
    // The payload decodes to this table, so it can differ from the shortest only by being longer.
    let is_longer = |length| length != payload::length(T::KIND, puzzle, diagram);
    let (flaw, is_padded) = rayon::join(
        || (1..=diagram.sizes()).into_par_iter().find_map_first(flaw_in),
        || source.payload_length.is_some_and(is_longer),
    );
    if let Some(flaw) = flaw {
        return flawed(&flaw);
    }
    if is_padded {
        return flawed(
            "a number takes more bytes than it needs, or a lower format version could hold it",
        );
    }
    Ok(())
}

fn layer_flaw(diagram: &Diagram, size: usize) -> Option<&'static str> {
    let has_zero = |row: &[Edge]| {
        let has_distance = |edge: &Edge| diagram.heaviest(size - 1, edge.child).is_some();
        row.iter().any(|edge| edge.weight == 0 && has_distance(edge))
    };
    let mut nodes = diagram.rows(size).zip(0..);
    if nodes.any(|(row, node)| diagram.heaviest(size, node).is_some() && !has_zero(row)) {
        return Some("a node whose least weight is not 0");
    }
    if !diagram.rows(size).is_sorted_by(|earlier, later| earlier < later) {
        return Some("nodes that are equal or out of order");
    }
    let mut used = vec![false; diagram.rows(size).len()];
    for edge in diagram.layers().get(size)? {
        used[edge.child as usize] = true;
    }
    used.contains(&false).then_some("a node that no edge leads to")
}
