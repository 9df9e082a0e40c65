//! Condition 5: the table's possible positions are the rules'.
//!
//! ```text
//! possible(leaf) = the one position, unless the leaf says that it is impossible
//! possible(v)[x] = possible(child of v at x)
//! ```

use super::Flaw;
use super::sets::{EMPTY, Sets, TERMINAL};
use crate::memory::Budget;
use crate::puzzle::Space;
use crate::table::{Diagram, Leaf};

pub(super) fn check(space: &Space, diagram: &Diagram, budget: &Budget) -> Result<(), Flaw> {
    if diagram.is_complete() && space.possible.is_everything() {
        return Ok(());
    }
    let (mut sets, mut parts) = (Sets::new(space.shifts.width(), budget), Vec::new());
    let of_leaf = |leaf| if leaf == Leaf::Impossible { EMPTY } else { TERMINAL };
    let mut possible = Leaf::ALL.map(of_leaf).to_vec();
    for size in 1..=space.sizes {
        let below = std::mem::take(&mut possible);
        for row in diagram.rows(size) {
            parts.clear();
            parts.extend(row.iter().map(|edge| below[edge.child as usize]));
            possible.push(sets.with_parts(&parts)?);
        }
    }
    sets.difference(space, possible[0], &space.possible, |_| true)?
        .map_or(Ok(()), |path| Err(Flaw::Possible(path)))
}
