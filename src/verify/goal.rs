//! Condition 1: the table is 0 on every goal position.
//!
//! No weight is negative, so every edge on a goal's path must weigh 0, and the path must end at
//! the leaf for a distance. The goal comes from the puzzle's definition, never from the table.

use std::collections::BTreeMap;

use super::Flaw;
use crate::memory::{Budget, entry_bytes};
use crate::puzzle::{EMPTY, Space};
use crate::table::{Diagram, Leaf};

pub(super) fn check(space: &Space, diagram: &Diagram, budget: &Budget) -> Result<(), Flaw> {
    // Each node of the table that a goal's path meets with a node of the goal, and one such path.
    let mut reached = BTreeMap::from([((0, space.goal.root()), Vec::new())]);
    for size in (1..=space.sizes).rev() {
        for ((node, goal), path) in std::mem::take(&mut reached) {
            budget.take(entry_bytes::<(u32, u32)>() + size_of_val(&path[..]))?;
            let edges = diagram.row(size, node).iter().zip(space.goal.row(size, goal));
            for (placement, (edge, &goal)) in space.shifts.placements().zip(edges) {
                let path = || [&path[..], &[placement]].concat();
                if goal == EMPTY {
                    continue;
                }
                if edge.weight != 0 || size == 1 && edge.child != Leaf::Distance as u32 {
                    return Err(Flaw::GoalNotZero(
                        [path(), space.goal.first_path(size - 1, goal)].concat(),
                    ));
                }
                reached.entry((edge.child, goal)).or_insert_with(path);
            }
        }
    }
    Ok(())
}
