//! Finding the position that shows a condition to fail. No verdict depends on this file.
//! A path is a list of placements, largest size first.

use super::Flaw;
use super::profiles::{Descent, Profiles};
use super::sets::{Set, Sets};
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

/// The path of a gate of so many sizes on which a descent is greatest.
pub(super) fn steepest_gate(
    profiles: &mut Profiles,
    &Descent { shift, mut fall, greatest }: &Descent,
    sizes: usize,
) -> Result<Vec<Placement>, Flaw> {
    let mut gate = Vec::new();
    for _ in 0..sizes {
        let mut c = 0;
        while profiles.greatest(profiles.narrowed(fall, c))? != greatest {
            c += 1;
        }
        gate.push(profiles.shifts.clear(shift.pair.into())[c]);
        fall = profiles.narrowed(fall, c);
    }
    Ok(gate)
}

/// A path that is in just one of two unequal sets.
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
