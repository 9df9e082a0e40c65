//! Whether a list that fails would solve the puzzle with its pegs named another way.
//!
//! Six pegs have 720 orders, so few of them are replayed. Under any names, each of the list's pegs
//! gains a known number of discs, and can only be a peg that must gain as many to reach a goal.

use std::ops::RangeInclusive;

use super::replay::Replay;
use crate::list::MoveList;
use crate::puzzle::{Goal, MAX_PEGS, Peg, Placement, Position, Puzzle};
use crate::typed::PegNames;

/// The first other names for the pegs, in order, under which the list solves the puzzle.
pub fn pegs_that_solve(puzzle: &Puzzle, from: Position, list: &MoveList) -> Option<String> {
    let mut gains = [0; MAX_PEGS];
    for listed in &list.moves {
        let [from, to] = list.pegs(listed);
        gains[from? as usize] -= 1;
        gains[to? as usize] += 1;
    }
    let has_groups = list.moves.iter().any(|listed| listed.height.is_some());
    let pegs = Peg::first(puzzle.pegs());
    let needs = Vec::from_iter(pegs.clone().map(|peg| needed_gain(puzzle, from, peg)));

    // Where the rules treat all pegs alike, those that begin and end empty need only one order.
    let rules = puzzle.rules();
    let are_alike = rules.allowed().is_free() && rules.constraints().is_empty();
    let is_spare =
        |peg: Peg| are_alike && needs[peg as usize] == (0..=0) && from.top(peg).is_none();
    let may_follow = |order: &[Peg], peg: Peg| {
        let is_overtaken =
            is_spare(peg) && order.iter().any(|&prior| prior > peg && is_spare(prior));
        let fits = has_groups || needs[peg as usize].contains(&gains[order.len()]);
        fits && !is_overtaken && !order.contains(&peg)
    };
    let mut orders = vec![Vec::new()];
    for _ in pegs.clone() {
        let steps = orders.iter().flat_map(|order| pegs.clone().map(move |peg| (order, peg)));
        let steps = steps.filter(|(order, peg)| may_follow(order, *peg));
        orders = steps.map(|(order, peg)| [order, &[peg][..]].concat()).collect();
    }

    let solves = |order: &&Vec<Peg>| {
        !order.is_sorted() && Replay::new(puzzle, from, list).renaming(order).progress().is_solved
    };
    orders.iter().filter(solves).map(|order| renamed(&list.names, order).to_string()).min()
}

/// The fewest and the most discs that a peg can gain between a position and a goal.
fn needed_gain(puzzle: &Puzzle, from: Position, peg: Peg) -> RangeInclusive<i64> {
    let placements = puzzle.rules().placements();
    let height = |&placement: &Placement| placements.stacks(placement)[peg as usize].len() as i64;
    let bound = |pick: fn(i64, i64) -> i64| {
        let of_size = |choices: &Vec<Placement>| choices.iter().map(height).reduce(pick);
        let of_goal = |goal: &Goal| goal.iter().cycle().take(from.sizes()).flat_map(of_size).sum();
        puzzle.goals().iter().map(of_goal).reduce(pick).unwrap_or(0)
    };
    let now: i64 = from.placements().iter().map(height).sum();
    bound(i64::min) - now..=bound(i64::max) - now
}

/// The names under which the pegs that are read as A, B and so on would be those of `order`.
fn renamed(names: &PegNames, order: &[Peg]) -> PegNames {
    let mut renamed = names.clone();
    for (name, &peg) in names.0.iter().zip(order) {
        renamed.0[peg as usize].clone_from(name);
    }
    renamed
}
