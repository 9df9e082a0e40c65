//! Judging a list move by move, by the distance that each leaves.

use serde::Serialize;

use super::list::{MoveList, Span};
use super::replay::{Illegal, Played, Progress, Replay};
use crate::error::{Error, fail};
use crate::notation::text::TextError;
use crate::puzzle::{Move, Position};
use crate::table::Table;

/// What a list comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
}

/// A move that did not lower the distance.
#[derive(Clone, Copy, Debug)]
pub struct Wasted {
    /// Counting single moves, from 1.
    pub at: u32,
    pub span: Span,
    pub step: Move,
    /// How many moves it adds to the solution, or `None` if it leads to a dead end.
    pub cost: Option<u64>,
    /// `None` where the puzzle was solved already, or lost.
    pub best: Option<Move>,
}

/// How a list is to be replayed.
#[derive(Clone, Copy, Default)]
pub struct Grading {
    /// Whether play goes on after an illegal move, from the same position.
    pub keep_going: bool,
    /// Whether to keep every distance.
    pub trace: bool,
}

/// The outcome of a replay.
#[derive(Clone, Debug)]
pub struct Grade {
    /// How many legal single moves were played.
    pub moves: u32,
    /// The distance before the first. Here and below, it is `None` at a dead end.
    pub minimum: Option<u64>,
    /// Where they end.
    pub position: Position,
    pub distance: Option<u64>,
    pub wasted: Vec<Wasted>,
    /// The move at which the replay stopped.
    pub illegal: Option<Illegal>,
    /// The illegal moves that it went on from, if it was to keep going.
    pub attempts: Option<Vec<Illegal>>,
    /// The distance at the beginning and after each legal move, if they were to be kept.
    pub distances: Option<Vec<Option<u64>>>,
}

impl Grade {
    pub fn verdict(&self) -> Verdict {
        match (&self.illegal, self.distance) {
            (Some(_), _) => Verdict::Illegal,
            (None, Some(0)) if self.wasted.is_empty() => Verdict::Optimal,
            (None, Some(0)) => Verdict::Solved,
            (None, _) => Verdict::Unfinished,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.distance == Some(0)
    }
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
pub enum GradeError {
    /// The list's group moves pass a limit, or it shows a position that its moves do not reach.
    /// So many of its entries come before that.
    #[error("{error}")]
    List { error: TextError, entries: usize },
    #[error(transparent)]
    Table(#[from] Error),
}

/// Replays a list from a position, and judges every move.
pub fn grade(
    table: &Table,
    from: Position,
    list: &MoveList,
    grading: Grading,
) -> Result<Grade, GradeError> {
    let replay = || Replay::new(table.definition(), from, list).keeping_going(grading.keep_going);
    // A dry run is several times as fast, and refuses an endless list that much sooner.
    if list.moves.iter().any(|listed| listed.height.is_some()) {
        replay().run(|_| Ok(()))?;
    }
    let minimum = table.look_up(&from)?;
    let (mut distance, mut wasted) = (minimum, Vec::new());
    let mut distances = grading.trace.then(|| vec![minimum]);
    let best = |position: &Position, distance: Option<u64>| match distance {
        Some(_) => Ok::<_, Error>(table.best_move(position)?.map(|best| best.step)),
        None => Ok(None),
    };
    let mut replay = replay();
    let illegal = replay.run(|Played { at, before, step, after, span }| {
        let left = table.look_up(&after)?;
        let undone = || table.definition().rules().play(&after, step.reversed());
        let is_undone = || undone().is_ok_and(|(back, _)| back == before);
        let [old, new] = [distance, left].map(|it| it.unwrap_or(u64::MAX - 1));
        if new + 1 < old || new > old + 1 && is_undone() {
            fail!(Damaged, "{step} from {before} changes the distance by over 1");
        }
        if new >= old {
            let (cost, best) = (left.map(|_| new + 1 - old), best(&before, distance)?);
            wasted.push(Wasted { at, span, step, cost, best });
        }
        distance = left;
        distances.iter_mut().for_each(|distances| distances.push(left));
        Ok(())
    })?;
    let Replay { moves, position, attempts, .. } = replay;
    // This catches a table that gives 0 away from the goal.
    best(&position, distance)?;
    Ok(Grade { moves, minimum, position, distance, wasted, illegal, attempts, distances })
}

/// How far a list is legal, and whether it solves the puzzle.
pub fn progress(table: &Table, from: Position, list: &MoveList) -> Progress {
    Replay::new(table.definition(), from, list).progress()
}
