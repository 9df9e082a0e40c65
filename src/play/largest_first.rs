//! Our statement of Zinser's rule (OEIS A290187), for any plain puzzle on three pegs.
//!
//! Take the largest size that is out of place, and the first move of a shortest
//! route for that size alone. It needs the smaller discs on the third peg, so
//! ask the same of them, and again, until the answer is a legal move.

use super::unsuited;
use crate::error::Error;
use crate::puzzle::{Move, Peg, Placement, Position, Puzzle, Rules, Shift};

/// For each placement, the first move towards a target, or `None` at the target.
type Route = Vec<Option<Move>>;

/// The moves of Bodo Zinser's rule, from a position to the goal, as an iterator.
pub struct LargestFirst<'a> {
    rules: &'a Rules,
    position: Position,
    /// Smallest size first.
    to_goal: Vec<Route>,
    to_pile: [Route; 3],
}

impl<'a> LargestFirst<'a> {
    /// The rule's moves, if the puzzle is plain and has three pegs.
    pub fn new(puzzle: &'a Puzzle, position: Position) -> Result<Self, Error> {
        let obstacle =
            if puzzle.pegs() > 3 { Some("more than three pegs") } else { puzzle.why_not_plain() };
        if let Some(kind) = obstacle {
            let fault = format!("{} has {kind}, which largest-first cannot play", puzzle.name());
            return Err(unsuited(fault, "strategy", "optimal"));
        }
        let rules = puzzle.rules();
        let sizes = position.sizes();
        let to_goal = (1..=sizes).map(|size| route(rules, puzzle.goal_choices(size, sizes)));
        let to_pile = Peg::THREE.map(|peg| route(rules, rules.piles(peg)));
        Ok(LargestFirst { rules, position, to_goal: to_goal.collect(), to_pile })
    }
}

impl Iterator for LargestFirst<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mut wanted: Option<Move> = None;
        for (placement, to_goal) in self.position.placements().iter().zip(&self.to_goal).rev() {
            let route = wanted.map_or(to_goal, |step| &self.to_pile[step.third() as usize]);
            wanted = route[placement.index()].or(wanted);
        }
        let played = self.rules.play(&self.position, wanted?);
        (self.position, _) = played.expect("all smaller discs are aside");
        wanted
    }
}

/// Shortest routes for one size alone. Ties go to the first move in alphabetical order.
fn route(rules: &Rules, targets: &[Placement]) -> Route {
    let mut route = vec![None; rules.shifts().width()];
    let mut reached = targets.to_vec();
    while reached.len() < rules.shifts().width() {
        let nearer = reached.len();
        for Shift { from, step, to, .. } in rules.shifts().all() {
            if reached[..nearer].contains(&to) && !reached.contains(&from) {
                route[from.index()] = Some(step);
                reached.push(from);
            }
        }
    }
    route
}
