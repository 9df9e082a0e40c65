//! Finding the position that shows a condition to fail. No verdict depends on this file.
//! A path is a list of placements, largest size first.

use super::sets::{EMPTY, Set, Sets};
use crate::puzzle::{Placement, Shifts, Space};
use crate::table::Diagram;

/// A path from the root to a node.
pub(super) fn path_to(
    shifts: &Shifts,
    diagram: &Diagram,
    size: usize,
    mut node: usize,
) -> Vec<Placement> {
    let mut path = Vec::new();
    for layer in &diagram.layers()[size..] {
        let edge = layer.iter().position(|edge| edge.child as usize == node);
        let edge = edge.expect("a canonical table uses every node");
        path.extend(shifts.placements().nth(edge % shifts.width()));
        node = edge / shifts.width();
    }
    path.reverse();
    path
}

/// The path of the first gate of a set, which must have some.
pub(super) fn first_gate(
    gates: &Sets,
    mut set: Set,
    clear: &[Placement],
    sizes: usize,
) -> Vec<Placement> {
    let mut gate = Vec::new();
    for _ in 0..sizes {
        let c = gates.parts(set).iter().take_while(|&&part| part == EMPTY).count();
        gate.push(clear[c]);
        set = gates.parts(set)[c];
    }
    gate
}

/// The first path that is in just one of two unequal sets.
pub(super) fn in_difference(
    space: &Space,
    sets: &Sets,
    mut one: Set,
    mut other: Set,
) -> Vec<Placement> {
    let mut path = Vec::new();
    for _ in 0..space.sizes {
        let (ones, others) = (sets.parts(one), sets.parts(other));
        let placement = space.shifts.placements().find(|p| ones[p.index()] != others[p.index()]);
        let placement = placement.expect("unequal sets have an unequal part");
        path.push(placement);
        (one, other) = (ones[placement.index()], others[placement.index()]);
    }
    path
}
