//! Conditions 2 and 4: no move lowers the table by more than 1, or leaves a dead end for a value.
//!
//! A move of size `s` leaves the larger sizes alone, so its two positions share
//! a path down to one node of layer `s`, and leave it by different edges. Trying
//! every move at every node therefore tries every move of every position. A
//! move that cannot be undone may raise the table by any amount.

use super::profiles::{Descent, Profiles};
use super::{Flaw, witness};
use crate::table::Diagram;

#[inline]
pub(super) fn check(
    diagram: &Diagram,
    size: usize,
    node: usize,
    descents: &[Descent],
    profiles: &mut Profiles,
) -> Result<(), Flaw> {
    let Some(descent) = descents.iter().find(|descent| descent.greatest > 1) else { return Ok(()) };
    let larger = witness::path_to(profiles.shifts, diagram, size, node);
    let gate = witness::steepest_gate(profiles, descent, size - 1)?;
    let (path, step) = ([larger, vec![descent.shift.from], gate].concat(), descent.shift.step);
    Err(if descent.is_from_a_dead_end() {
        Flaw::WayOut(path, step)
    } else {
        Flaw::Jump(path, step)
    })
}
