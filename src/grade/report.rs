//! What a game comes to, by the distance that each of its moves leaves.

use serde::Serialize;

use super::referee::Referee;
use super::replay::{Played, Refused, Replay, Stop};
use crate::error::Error;
use crate::list::{MoveList, Span};
use crate::puzzle::{Move, Peg, Position};
use crate::table::Stored;
use crate::text::Source;

/// Every key that an [`Outcome`] may have as JSON.
pub const KEYS: [&str; 14] = [
    "verdict",
    "moves",
    "minimum",
    "position",
    "distance",
    "wasted",
    "illegal",
    "attempts",
    "distances",
    "lines",
    "solved_with_pegs",
    "notes",
    "error",
    "so_far",
];

/// A game, in one word. It displays as that word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is solved in the fewest moves.
    Optimal,
    /// It is solved, in more.
    Solved,
    /// Its moves are legal, and end short of the goal.
    Unfinished,
    /// One of its moves cannot be played.
    Illegal,
    /// Its list or its setting cannot be read.
    Unreadable,
}

impl Verdict {
    /// Whether the game ends at the goal.
    pub fn is_solved(self) -> bool {
        self <= Verdict::Solved
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// A report on a game, or the reason that there is none. As JSON, it has the command's keys.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub enum Outcome<'a> {
    /// The game cannot be judged.
    Unreadable {
        /// Why not.
        error: String,
        /// The report on the moves before the fault, unless there is no list at all.
        #[serde(skip_serializing_if = "Option::is_none")]
        so_far: Option<Report<'a>>,
    },
    /// The game has been judged.
    #[serde(untagged)]
    Graded(Report<'a>),
}

impl<'a> Outcome<'a> {
    /// The game, in one word.
    pub fn verdict(&self) -> Verdict {
        match self {
            Outcome::Graded(report) => report.verdict,
            Outcome::Unreadable { .. } => Verdict::Unreadable,
        }
    }

    /// The report on the game, or on as much of it as could be read.
    pub fn report(&self) -> Option<&Report<'a>> {
        match self {
            Outcome::Graded(report) => Some(report),
            Outcome::Unreadable { so_far, .. } => so_far.as_ref(),
        }
    }

    pub(super) fn note(&mut self, note: &str) {
        if let Outcome::Graded(report) | Outcome::Unreadable { so_far: Some(report), .. } = self {
            report.notes.push(note.to_owned());
        }
    }
}

/// How a list plays. Each distance is `None` at a dead end.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report<'a> {
    /// It is never [`Verdict::Unreadable`].
    pub verdict: Verdict,
    /// How many legal single moves were played.
    pub moves: u32,
    /// The distance before the first.
    pub minimum: Option<u64>,
    /// Where they end.
    pub position: Position,
    /// The distance there.
    pub distance: Option<u64>,
    /// The moves that did not lower the distance.
    pub wasted: Vec<Wasted<'a>>,
    /// The move at which the replay stopped.
    pub illegal: Option<Illegal<'a>>,
    /// The illegal moves that it went on from, if it was to keep going.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts: Option<Vec<Illegal<'a>>>,
    /// The distance at the beginning and after each legal move, if they were to be traced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distances: Option<Vec<Option<u64>>>,
    /// The list's first and last lines, if it was picked out of a written answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<[usize; 2]>,
    /// Other names for the pegs, under which a list that fails would solve the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solved_with_pegs: Option<String>,
    /// How the list was read, where a reader would want to know.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// A move that did not lower the distance.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Wasted<'a> {
    /// Its number among the single moves, from 1.
    pub at: u32,
    /// The line of the list that has it.
    pub line: u32,
    /// How it is written there.
    pub text: &'a str,
    /// Its pegs.
    #[serde(rename = "move")]
    pub step: Move,
    /// How many moves it adds to the solution, or `None` if it leads to a dead end.
    pub cost: Option<u64>,
    /// What was best, unless the puzzle was solved already, or lost.
    pub best: Option<Move>,
}

/// A move that cannot be played.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Illegal<'a> {
    /// The number that it would have had among the legal single moves, from 1.
    pub at: u32,
    /// The line of the list that has it.
    pub line: u32,
    /// How it is written there.
    pub text: &'a str,
    /// Its pegs' letters, with `?` for a peg that does not exist.
    #[serde(rename = "move")]
    pub pegs: String,
    /// The rule that it breaks.
    pub reason: String,
}

impl<'t> Report<'t> {
    /// Replays a list, and judges every move.
    pub(super) fn of(
        referee: &Referee,
        source: &Source<'t>,
        list: &MoveList,
    ) -> Result<Self, Stop> {
        let &Referee { grader, table, opening, .. } = referee;
        let replay =
            || Replay::new(table.definition(), opening.from, list).keeping_going(grader.keep_going);
        // A dry run is several times as fast, and refuses an endless list that much sooner.
        if list.moves.iter().any(|listed| listed.height.is_some()) {
            replay().run(|_| Ok(()))?;
        }
        let place =
            |span: Span| (source.line_at(span.range().start) as u32, source.get(span.range()));
        let best = |position: &Position, distance: Option<u64>| match distance {
            Some(_) => Ok::<_, Error>(table.best_move(position)?.map(|best| best.step)),
            None => Ok(None),
        };
        let minimum = table.look_up(&opening.from)?;
        let mut distance = minimum;
        let mut distances = grader.trace.then(|| vec![minimum]);
        let mut wasted = Vec::new();
        let mut replay = replay();
        let refused = replay.run(|Played { at, before, step, after, span }| {
            let left = table.look_up(&after)?;
            let undone = || table.definition().rules().play(&after, step.reversed());
            let is_undone = || undone().is_ok_and(|(back, _)| back == before);
            let [old, new] = [distance, left].map(|moves| moves.unwrap_or(u64::MAX - 1));
            if new + 1 < old || new > old + 1 && is_undone() {
                let fault = format!("{step} from {before} changes the distance by over 1");
                return Err(table.caught_out(fault));
            }
            if new >= old {
                let (line, text) = place(span);
                let cost = left.map(|_| new + 1 - old);
                wasted.push(Wasted { at, line, text, step, cost, best: best(&before, distance)? });
            }
            distance = left;
            if let Some(distances) = &mut distances {
                distances.push(left);
            }
            Ok(())
        })?;
        // This catches a table that gives 0 away from the goal.
        best(&replay.position, distance)?;

        let verdict = match (&refused, distance) {
            (Some(_), _) => Verdict::Illegal,
            (None, Some(0)) if wasted.is_empty() => Verdict::Optimal,
            (None, Some(0)) => Verdict::Solved,
            (None, _) => Verdict::Unfinished,
        };
        let illegal = |Refused { at, span, pegs, reason }| {
            let (line, text) = place(span);
            let pegs = pegs.iter().map(|peg| peg.map_or('?', Peg::letter)).collect();
            Illegal { at, line, text, pegs, reason }
        };
        Ok(Report {
            verdict,
            moves: replay.moves,
            minimum,
            position: replay.position,
            distance,
            wasted,
            illegal: refused.map(illegal),
            attempts: replay.attempts.map(|attempts| attempts.into_iter().map(illegal).collect()),
            distances,
            lines: list.lines,
            solved_with_pegs: None,
            notes: list.notes.iter().map(|note| grader.spell(note.clone())).collect(),
        })
    }
}
