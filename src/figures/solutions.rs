//! The number of different optimal solutions.
//!
//! Every optimal solution goes downhill at each move. So carry, one distance at
//! a time, the positions that such solutions pass and the ways to reach each.

use foldhash::HashMap;
use num_bigint::BigUint;

use crate::puzzle::{Position, Puzzle};
use crate::table::Table;

/// Solutions are not counted where they pass through more positions between them.
const MAX_POSITIONS: u64 = 2_000_000;

/// How many shortest move lists lead from a position to a table's goal, unless that is past the
/// limit.
pub fn optimal_solutions(table: &Table, from: Position) -> Option<BigUint> {
    let distance = |position: &Position| table.diagram().distance(position.placements()).ok();
    count_solutions(table.definition(), from, distance)
}

/// The same, given each position's distance to the goal, if it has one.
pub fn count_solutions(
    puzzle: &Puzzle,
    from: Position,
    distance: impl Fn(&Position) -> Option<u64>,
) -> Option<BigUint> {
    count_within(MAX_POSITIONS, puzzle, from, distance)
}

fn count_within(
    max_positions: u64,
    puzzle: &Puzzle,
    from: Position,
    distance: impl Fn(&Position) -> Option<u64>,
) -> Option<BigUint> {
    let Some(minimum) = distance(&from) else { return Some(BigUint::ZERO) };
    // One solution alone passes `minimum` positions after the start.
    let mut positions_left = max_positions.checked_sub(minimum + 1)?;
    let mut ways = HashMap::from_iter([(from, BigUint::from(1_u8))]);
    for left in (0..minimum).rev() {
        for (position, count) in std::mem::take(&mut ways) {
            for (_, (next, _)) in puzzle.rules().legal_moves(&position) {
                if distance(&next) == Some(left) {
                    *ways.entry(next).or_default() += &count;
                }
            }
        }
        positions_left = positions_left.checked_sub(ways.len().saturating_sub(1) as u64)?;
    }
    Some(ways.into_values().sum())
}

#[test]
fn solutions_are_counted_only_within_the_limit() {
    let table = Table::from_bytes(include_bytes!("../../tests/fixtures/v3/four-pegs-04.htb"));
    let table = table.unwrap();
    let distance = |position: &Position| table.distance(position).ok();
    let count = |limit| count_within(limit, table.definition(), table.start(), distance);
    // One solution passes 10 positions, and the 22 together pass more.
    assert_eq!([count(9), count(10), count(256)], [None, None, Some(22_u8.into())]);
}
