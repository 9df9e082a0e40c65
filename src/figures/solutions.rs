//! The number of different optimal solutions.
//!
//! Every optimal solution goes downhill at each move. So carry, one distance at
//! a time, the positions that such solutions pass and the ways to reach each.

use foldhash::HashMap;
use num_bigint::BigUint;

use crate::table::Table;

/// How many shortest move lists solve the puzzle from its start, or `None` if
/// they pass through more than `max_positions` positions between them.
pub fn optimal_solutions(table: &Table, max_positions: u64) -> Option<BigUint> {
    let Some(minimum) = table.look_up(&table.start()).ok()? else { return Some(BigUint::ZERO) };
    // One solution alone passes `minimum` positions after the start.
    let mut positions_left = max_positions.checked_sub(minimum + 1)?;
    let mut ways = HashMap::from_iter([(table.start(), BigUint::from(1_u8))]);
    for distance in (0..minimum).rev() {
        for (position, count) in std::mem::take(&mut ways) {
            for next in table.moves(&position).ok()? {
                if next.distance == Some(distance) {
                    *ways.entry(next.position).or_default() += &count;
                }
            }
        }
        positions_left = positions_left.checked_sub(ways.len().saturating_sub(1) as u64)?;
    }
    Some(ways.into_values().sum())
}
