//! The limits that are known before any work is done.
//!
//! On three pegs, restricted moves make distances grow as fast as 3ⁿ. The bound counts the moves of
//! plain routes. Write `pile(a, b)` for carrying the smaller discs from `a` to `b`, `P` for the
//! greatest of those, `c` for the third peg, and `L` for the most moves that one size needs alone.
//! With one size more, of `k` discs,
//!
//! ```text
//! pile(a, b) = pile(a, c) + k + pile(c, b)        if a disc may go from a to b
//!            = 2·pile(a, b) + 2·k + pile(b, a)    if it must go by way of c
//! gather     = gather + L + L·P                   from any position to a pile on any peg
//! any        = gather + L + (L − 1)·P + any       from any position to any other
//! ```

use crate::error::{Error, fail};
use crate::puzzle::{MAX_SIZES, Move, Placement, Puzzle, Shifts};

/// The most sizes that each method takes, and the most that take only a few seconds.
pub(super) struct Reach {
    pub(super) searched: usize,
    pub(super) layered: usize,
    pub(super) usual: usize,
}

/// As measured on three pegs, for one, two and three unlike discs of each size.
static KNOWN_REACH: [Reach; 3] = [
    Reach { searched: 20, layered: MAX_SIZES, usual: 12 },
    Reach { searched: 15, layered: MAX_SIZES, usual: 12 },
    Reach { searched: 7, layered: 12, usual: 6 },
];

/// A puzzle that has none needs a forecast.
pub(super) fn known_reach(puzzle: &Puzzle) -> Option<&'static Reach> {
    KNOWN_REACH.get(puzzle.unlike_discs().filter(|_| puzzle.pegs() == 3)? - 1)
}

/// The most sizes at which every distance is sure to be below a bound. It leaves the limit to
/// the caller unless the puzzle's reach is known, and its moves are restricted.
pub(super) fn sizes_within(puzzle: &Puzzle, bound: u64) -> usize {
    let (allowed, shifts) = (puzzle.rules().allowed(), puzzle.rules().shifts());
    let is_bounded = !allowed.is_free() && known_reach(puzzle).is_some();
    let Some(discs) = puzzle.unlike_discs().filter(|_| is_bounded) else { return MAX_SIZES };
    let discs = discs as u128;
    let alone = shifts.placements().map(|from| farthest_from(shifts, from)).fold(1, u128::max);
    let mut pile = [[0; 3]; 3];
    let (mut gather, mut any) = (0, 0);
    for sizes in 0..MAX_SIZES {
        let smaller = pile;
        let greatest = pile.into_iter().flatten().fold(0, u128::max);
        any += gather + alone + (alone - 1) * greatest;
        if any >= bound.into() {
            return sizes;
        }
        gather += alone + alone * greatest;
        for step in Move::among(3) {
            let [a, b, c] = [step.from(), step.to(), step.third()].map(|peg| peg as usize);
            pile[a][b] = if allowed.contains(step) {
                smaller[a][c] + discs + smaller[c][b]
            } else {
                2 * smaller[a][b] + 2 * discs + smaller[b][a]
            };
        }
    }
    MAX_SIZES
}

/// Refuses a number of sizes at which a distance could reach a bound, which is a power of two.
pub(super) fn check_distances_fit(puzzle: &Puzzle, sizes: usize, bound: u64) -> Result<(), Error> {
    let limit = sizes_within(puzzle, bound);
    if sizes > limit {
        let moves = puzzle.rules().allowed();
        let risk = format!("with only {moves}, a distance could pass 2^{}", bound.ilog2());
        fail!(OutOfReach, "{} {sizes}: {risk}; the limit is {limit} sizes", puzzle.name());
    }
    Ok(())
}

/// The most moves that one size needs, alone, from this placement to another.
fn farthest_from(shifts: &Shifts, from: Placement) -> u128 {
    let mut reached = vec![(from, 0)];
    for next in 0..shifts.width() {
        let (placement, moves) = reached[next];
        for shift in shifts.successors(placement) {
            if reached.iter().all(|&(other, _)| other != shift.to) {
                reached.push((shift.to, moves + 1));
            }
        }
    }
    let (_, moves) = reached[shifts.width() - 1];
    moves
}
