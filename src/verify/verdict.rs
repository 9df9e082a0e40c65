//! What the proof can conclude.

use std::fmt;

use crate::memory::Spent;
use crate::puzzle::{Move, Placement, Position, Puzzle};
use crate::table::Table;
use crate::text::{counted, with_commas};

/// What [`verify`](crate::verify()) proved. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    puzzle: String,
    sizes: usize,
    positions: String,
    minimum: Option<u64>,
}

impl Proof {
    pub(super) fn of(table: &Table) -> Proof {
        Proof {
            puzzle: table.puzzle().to_owned(),
            sizes: table.sizes(),
            positions: table.diagram().positions().to_string(),
            minimum: table.diagram().distance(table.start().placements()).ok(),
        }
    }

    /// The name of the table's puzzle.
    pub fn puzzle(&self) -> &str {
        &self.puzzle
    }

    /// The table's number of sizes.
    pub fn sizes(&self) -> usize {
        self.sizes
    }

    /// How many possible positions were proved, in decimal: the count can pass any integer type.
    pub fn positions(&self) -> &str {
        &self.positions
    }

    /// The fewest moves that solve the puzzle from its start, unless that is a dead end.
    pub fn minimum(&self) -> Option<u64> {
        self.minimum
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {}, ", self.puzzle, self.sizes, counted(&self.positions, "position"))?;
        match self.minimum {
            Some(minimum) => write!(f, "minimum {}", with_commas(minimum)),
            None => f.write_str("no solution"),
        }
    }
}

/// Why [`verify`](crate::verify()) did not prove a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unproved {
    /// The table is not in the one form that gives it its digest.
    #[error("the table is not canonical: {0}")]
    NotCanonical(String),
    /// The table has a built-in's name, and another puzzle's definition.
    #[error("the table is named {0}, but does not hold that puzzle's definition")]
    NotTheBuiltIn(String),
    /// The first condition fails.
    #[error("wrong distance: {0} is a goal, but the table does not give it 0")]
    GoalNotZero(Position),
    /// The second condition fails.
    #[error("wrong distance: from {0}, move {1} lowers the table's distance by more than 1")]
    Jump(Position, Move),
    /// The third condition fails.
    #[error("wrong distance: {0} is not a goal, but no move lowers the table's distance")]
    Stuck(Position),
    /// The fourth condition fails.
    #[error("wrong dead end: from {0}, move {1} leads to a position that has a distance")]
    NotADeadEnd(Position, Move),
    /// The fifth condition fails, for a position that the rules allow.
    #[error("wrong position: {0} is possible, but the table calls it impossible")]
    NotImpossible(Position),
    /// The fifth condition fails, for a position that the rules forbid.
    #[error("wrong position: {0} is impossible, but the table calls it possible")]
    NotPossible(Position),
    /// A pairs table is wrong on the way to this goal.
    #[error("towards {0}, {1}")]
    Towards(Box<Position>, Box<Unproved>),
    /// A pairs table has a pair whose far position the rules forbid.
    #[error("wrong position: the table calls a pair possible whose goal is impossible")]
    ImpossibleGoal,
    /// The proof reached its limit on memory, with no verdict either way.
    #[error("not decided: the proof reached its limit on memory")]
    Undecided,
}

impl Unproved {
    /// The position that shows a table to be wrong.
    pub fn witness(&self) -> Option<Position> {
        match self {
            Unproved::GoalNotZero(position)
            | Unproved::Jump(position, _)
            | Unproved::Stuck(position)
            | Unproved::NotADeadEnd(position, _)
            | Unproved::NotImpossible(position)
            | Unproved::NotPossible(position) => Some(*position),
            Unproved::Towards(_, cause) => cause.witness(),
            _ => None,
        }
    }
}

/// What [`Unproved`] says of the conditions, with a path for each position.
pub enum Flaw {
    GoalNotZero(Vec<Placement>),
    Jump(Vec<Placement>, Move),
    Stuck(Vec<Placement>),
    WayOut(Vec<Placement>, Move),
    Possible(Vec<Placement>),
    Undecided,
}

impl From<Spent> for Flaw {
    fn from(_: Spent) -> Flaw {
        Flaw::Undecided
    }
}

impl Flaw {
    pub(super) fn path(&mut self) -> Option<&mut Vec<Placement>> {
        match self {
            Flaw::GoalNotZero(path)
            | Flaw::Jump(path, _)
            | Flaw::Stuck(path)
            | Flaw::WayOut(path, _)
            | Flaw::Possible(path) => Some(path),
            Flaw::Undecided => None,
        }
    }

    pub fn in_words(self, puzzle: &Puzzle) -> Unproved {
        let at = |path| Position::of_path(puzzle, path);
        match self {
            Flaw::GoalNotZero(path) => Unproved::GoalNotZero(at(path)),
            Flaw::Jump(path, step) => Unproved::Jump(at(path), step),
            Flaw::Stuck(path) => Unproved::Stuck(at(path)),
            Flaw::WayOut(path, step) => Unproved::NotADeadEnd(at(path), step),
            Flaw::Possible(path) => match at(path) {
                position if puzzle.check_possible(&position).is_ok() => {
                    Unproved::NotImpossible(position)
                }
                position => Unproved::NotPossible(position),
            },
            Flaw::Undecided => Unproved::Undecided,
        }
    }
}
