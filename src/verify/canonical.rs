//! A table has one canonical form, so its digest depends on its puzzle and size alone.

use super::Unproved;
use crate::table::{Diagram, Edge, Table, payload};

pub(super) fn check(table: &Table) -> Result<(), Unproved> {
    let puzzle = table.definition();
    let flawed = |flaw: &str| Err(Unproved::NotCanonical(flaw.to_owned()));
    if puzzle.clone().normalised() != *puzzle {
        return flawed("its definition has unsorted choices, or a pattern that repeats");
    }
    for size in 1..=table.sizes() {
        if let Some(flaw) = layer_flaw(table.diagram(), size) {
            return flawed(&format!("size {size} has {flaw}"));
        }
    }
    // The payload decodes to this table, so it can differ from the shortest only by being longer.
    if payload::length(puzzle, table.diagram()) != table.payload_length() {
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
