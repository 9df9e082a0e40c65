//! Which puzzle a table is of: what a verdict and an export must say, for a distance to mean
//! anything.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::puzzle::{Move, Position, Puzzle};
use crate::table::{Pairs, Table};
use crate::text::{counted, listed};

/// Which puzzle a table is of. As JSON, it has the keys of `verify --json`. It displays as
/// `from ... to ...`, with the rules.
#[derive(Debug, Serialize)]
pub struct Statement {
    start: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
    goal_pattern: Vec<String>,
    allowed_moves: Vec<String>,
    pegs: usize,
    goal_patterns: Vec<Vec<String>>,
    turn: BTreeMap<String, String>,
    apart: Vec<[String; 2]>,
    barred: BTreeMap<String, String>,
    heights: Option<Vec<u16>>,
    #[serde(skip)]
    words: String,
}

impl Statement {
    pub(crate) fn of(table: &Table) -> Statement {
        let words = format!("from {} to {}", table.start(), goal_words(table));
        Statement::new(table.definition(), table.start(), Some(table.goal()), words)
    }

    pub(crate) fn of_pairs(pairs: &Pairs) -> Statement {
        let start = pairs.definition().start_at(pairs.sizes());
        Statement::new(pairs.definition(), start, None, format!("for the discs of {start}"))
    }

    /// The rules are added to the words.
    fn new(puzzle: &Puzzle, start: Position, goal: Option<Position>, mut words: String) -> Self {
        if !puzzle.rules().allowed().is_free() {
            words += &format!(", with only {}", puzzle.rules().allowed());
        }
        let rules = rule_words(puzzle);
        if !rules.is_empty() {
            words += &format!(", where {}", listed(rules));
        }
        let barred = puzzle.barred().into_iter().map(|(colour, pegs)| (colour.into(), pegs));
        Statement {
            start: start.to_string(),
            goal: goal.map(|goal| goal.to_string()),
            goal_pattern: puzzle.goal_entries().swap_remove(0),
            allowed_moves: puzzle.allowed_moves().iter().map(Move::to_string).collect(),
            pegs: puzzle.pegs(),
            goal_patterns: puzzle.goal_entries(),
            turn: puzzle.turn().into_iter().map(|(from, to)| (from.into(), to.into())).collect(),
            apart: puzzle.apart().into_iter().map(|pair| pair.map(str::to_owned)).collect(),
            barred: barred.collect(),
            heights: puzzle.heights().map(<[u16]>::to_vec),
            words,
        }
    }
}

/// One clause for each rule of colour, and for each peg's height.
fn rule_words(puzzle: &Puzzle) -> Vec<String> {
    let mut rules = Vec::new();
    for (from, to) in puzzle.turn() {
        rules.push(format!("{from} turns {to}"));
    }
    for [one, other] in puzzle.apart() {
        rules.push(format!("{one} may not touch {other}"));
    }
    for (colour, pegs) in puzzle.barred() {
        rules.push(format!("{colour} is barred from {}", listed(pegs.chars())));
    }
    for (height, peg) in puzzle.heights().unwrap_or_default().iter().zip('A'..) {
        rules.push(format!("{peg} holds {}", counted(height, "disc")));
    }
    rules
}

/// The goal position, or else the patterns that the goals fit.
fn goal_words(table: &Table) -> String {
    let puzzle = table.definition();
    if let [goal] = puzzle.goals()
        && goal.iter().take(table.sizes()).all(|choices| choices.len() == 1)
    {
        return table.goal().to_string();
    }
    let patterns = Vec::from_iter(puzzle.goal_entries().iter().map(|goal| format!("{goal:?}")));
    format!("any position that fits {}", patterns.join(" or "))
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
