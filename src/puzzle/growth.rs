//! How large a puzzle's distances can be, known before any is worked out.
//!
//! On three pegs, restricted moves make distances grow as fast as 3ⁿ. The bound counts the moves of plain
//! routes. Write `pile(a, b)` for carrying the smaller discs from `a` to `b`, `P` for the greatest
//! of those, `c` for the third peg, and `L` for the most moves that one size needs alone. With
//! one size more, of `k` discs,
//!
//! ```text
//! pile(a, b) = pile(a, c) + k + pile(c, b)        if a disc may go from a to b
//!            = 2·pile(a, b) + 2·k + pile(b, a)    if it must go by way of c
//! gather     = gather + L + L·P                   from any position to a pile on any peg
//! any        = gather + L + (L − 1)·P + any       from any position to any other
//! ```

use super::{MAX_SIZES, Move, Placement, Puzzle, Shifts};
use crate::error::{Error, fail};

/// Every distance is below this, so that it is exact in a JavaScript number.
pub const DISTANCE_BOUND: u64 = 1 << 53;

impl Puzzle {
    /// The most sizes at which every distance is sure to be below a bound. It
    /// leaves the limit to the caller unless the puzzle is basic, and its moves are restricted.
    pub(crate) fn sizes_within(&self, bound: u64) -> usize {
        let (rules, discs) = (self.rules(), self.colours().len() as u128);
        if rules.allowed().is_free() || !self.is_basic() {
            return MAX_SIZES;
        }
        let shifts = rules.shifts();
        let alone = shifts.placements().map(|from| farthest_from(shifts, from)).fold(1, u128::max);
        let (mut pile, mut gather, mut any) = ([[0; 3]; 3], 0, 0);
        for sizes in 0..MAX_SIZES {
            let (smaller, greatest) = (pile, pile.into_iter().flatten().fold(0, u128::max));
            any += gather + alone + (alone - 1) * greatest;
            if any >= bound.into() {
                return sizes;
            }
            gather += alone + alone * greatest;
            for step in Move::among(3) {
                let [a, b, c] = [step.from(), step.to(), step.third()].map(|peg| peg as usize);
                pile[a][b] = match rules.allowed().contains(step) {
                    true => smaller[a][c] + discs + smaller[c][b],
                    false => 2 * smaller[a][b] + 2 * discs + smaller[b][a],
                };
            }
        }
        MAX_SIZES
    }

    /// Refuses a number of sizes at which a distance could reach a bound, which is a power of two.
    pub(crate) fn check_distances_fit(&self, sizes: usize, bound: u64) -> Result<(), Error> {
        let (name, limit) = (self.name(), self.sizes_within(bound));
        if sizes > limit {
            let (moves, bits) = (self.rules().allowed(), bound.ilog2());
            fail!(
                OutOfReach,
                "{name} {sizes}: with only {moves}, a distance could pass 2^{bits}; \
                 the limit is {limit} sizes"
            );
        }
        Ok(())
    }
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
    reached[shifts.width() - 1].1
}
