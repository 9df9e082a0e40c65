//! Which puzzle a table is of: what a verdict and an export must say, for a distance to mean anything.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::puzzle::Move;
use crate::table::{Table, why_not_basic};
use crate::text::{counted, listed};

/// Which puzzle a table is of. As JSON, it has the keys of `verify --json`. It displays as `from ... to ...`, with the rules.
#[derive(Debug, Serialize)]
pub struct Statement {
    start: String,
    goal: String,
    goal_pattern: Vec<String>,
    allowed_moves: Vec<String>,
    #[serde(flatten)]
    more: Option<More>,
    #[serde(skip)]
    words: String,
}

/// The keys that the first format of its JSON lacks.
#[derive(Debug, Serialize)]
struct More {
    pegs: usize,
    goal_patterns: Vec<Vec<String>>,
    turn: BTreeMap<String, String>,
    apart: Vec<[String; 2]>,
    barred: BTreeMap<String, String>,
    heights: Option<Vec<u16>>,
}

impl Statement {
    pub(crate) fn of(table: &Table) -> Statement {
        let puzzle = table.definition();
        let more = More {
            pegs: puzzle.pegs(),
            goal_patterns: puzzle.goal_entries(),
            turn: puzzle.turn().into_iter().map(|(from, to)| (from.into(), to.into())).collect(),
            apart: puzzle.apart().into_iter().map(|pair| pair.map(str::to_owned)).collect(),
            barred: puzzle
                .barred()
                .into_iter()
                .map(|(colour, pegs)| (colour.into(), pegs))
                .collect(),
            heights: puzzle.heights().map(<[u16]>::to_vec),
        };
        let mut words = format!("from {} to {}", table.start(), goal_words(table));
        if !puzzle.rules().allowed().is_free() {
            words += &format!(", with only {}", puzzle.rules().allowed());
        }
        if !more.rules().is_empty() {
            words += &format!(", where {}", listed(more.rules()));
        }
        Statement {
            start: table.start().to_string(),
            goal: table.goal().to_string(),
            goal_pattern: more.goal_patterns[0].clone(),
            allowed_moves: puzzle.allowed_moves().iter().map(Move::to_string).collect(),
            more: why_not_basic(puzzle).map(|_| more),
            words,
        }
    }
}

impl More {
    fn rules(&self) -> Vec<String> {
        let turn = self.turn.iter().map(|(from, to)| format!("{from} turns {to}"));
        let apart = self.apart.iter().map(|[one, other]| format!("{one} may not touch {other}"));
        let barred = self
            .barred
            .iter()
            .map(|(colour, pegs)| format!("{colour} is barred from {}", listed(pegs.chars())));
        let heights = self.heights.iter().flatten().zip('A'..);
        let heights =
            heights.map(|(height, peg)| format!("{peg} holds {}", counted(height, "disc")));
        turn.chain(apart).chain(barred).chain(heights).collect()
    }
}

/// The goal position, or else the patterns that the goals fit.
fn goal_words(table: &Table) -> String {
    let (puzzle, sizes) = (table.definition(), table.sizes());
    if matches!(puzzle.goals(), [goal] if goal.iter().take(sizes).all(|choices| choices.len() == 1))
    {
        return table.goal().to_string();
    }
    let patterns: Vec<_> =
        puzzle.goal_entries().iter().map(|pattern| format!("{pattern:?}")).collect();
    format!("any position that fits {}", patterns.join(" or "))
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
