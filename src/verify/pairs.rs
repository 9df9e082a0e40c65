//! The proof of a pairs table.
//!
//! All pairs are one puzzle, in which a move shifts the near position and the goal is that the two
//! are equal. So the five conditions serve as they are. Where that puzzle has no space, the table
//! towards each goal is proved instead. If the colours are renamed, the goals that are leaders are
//! enough: every pair is a renaming of one with such a goal, and the two have the same edge.

use num_bigint::BigUint;

use super::{Flaw, Unproved, unstated};
use crate::puzzle::{Position, Puzzle, Space};
use crate::table::{MAX_EDGES, Pairs};

pub(super) fn check(pairs: &Pairs, memory: u64) -> Result<(), Unproved> {
    let puzzle = pairs.definition();
    if !puzzle.has_paired_space(pairs.sizes()) {
        return check_each_goal(pairs, memory);
    }
    let space = puzzle.all_pairs(pairs.sizes()).map_err(unstated)?;
    super::check(&space, pairs.diagram(), memory).map_err(|flaw| in_words(flaw, puzzle))?;
    Ok(())
}

fn check_each_goal(pairs: &Pairs, memory: u64) -> Result<(), Unproved> {
    let (puzzle, sizes, pairing) = (pairs.definition(), pairs.sizes(), pairs.pairing());
    let possible = puzzle.possible_set(sizes).map_err(unstated)?;
    let positions = possible.count();
    let stored_pairs = BigUint::from(positions).pow(2) / pairing.copies();
    // No generator makes so many, and they would take too long.
    if stored_pairs > MAX_EDGES.into() {
        return Err(Unproved::Undecided);
    }
    let goals = possible.paths().into_iter().filter(|path| pairing.is_leader(path[0]));
    let shifts = puzzle.rules().shifts().clone();
    let mut space = Space { shifts, sizes, goal: possible.clone(), possible };
    for goal in goals.map(|path| Position::of_path(puzzle, path)) {
        let towards = |cause| Unproved::Towards(goal.into(), Box::new(cause));
        let table = pairs.towards(&goal).map_err(|_| towards(Unproved::GoalNotZero(goal)))?;
        space.goal = table.definition().goal_set(sizes).map_err(unstated)?;
        match super::check(&space, table.diagram(), memory) {
            Ok(_) => {}
            Err(Flaw::Undecided) => return Err(Unproved::Undecided),
            Err(flaw) => return Err(towards(flaw.in_words(puzzle))),
        }
    }
    // Every pair with a possible goal is now right, so any other that it has is one too many.
    if pairs.diagram().positions() != stored_pairs {
        return Err(Unproved::ImpossibleGoal);
    }
    Ok(())
}

/// A flaw of the puzzle of all pairs, as one of the near position's, towards the far one.
fn in_words(mut flaw: Flaw, puzzle: &Puzzle) -> Unproved {
    let Some(path) = flaw.path() else { return Unproved::Undecided };
    let [near, far] = puzzle.paired_positions(path);
    if puzzle.check_possible(&far).is_err() {
        return Unproved::ImpossibleGoal;
    }
    *path = near.placements().iter().rev().copied().collect();
    Unproved::Towards(far.into(), Box::new(flaw.in_words(puzzle)))
}
