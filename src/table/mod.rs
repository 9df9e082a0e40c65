//! The reader: a table's bytes in, distances and best moves out.
//!
//! Every number in a file is checked once, on opening. After that a look-up is
//! one addition per size, with no search and no file access.

mod at_distance;
mod compact;
pub mod container;
mod diagram;
mod head;
mod moves;
mod pairs;
mod path_counts;
pub mod payload;
mod reduce;
mod sample;
mod states;
mod stored;

use std::fmt;
use std::sync::OnceLock;

use at_distance::LastCounts;
pub use diagram::{Diagram, Edge, Leaf, MAX_EDGES};
pub use head::why_not_basic;
pub use moves::{LegalMove, Probe, Solution};
pub use pairs::Pairs;
pub use path_counts::{COUNT_BOUND, PathCounts, Trail};
pub use reduce::lower_to_zero;
pub use states::Number;
pub use stored::{Kind, Source, Stored};

use crate::error::{Error, fail};
use crate::puzzle::{Disc, Move, Position, Puzzle};

/// The distance to the goal of every position of one puzzle at one size.
///
/// The [crate's first page](crate) shows it in use.
#[derive(Clone)]
pub struct Table {
    puzzle: Puzzle,
    diagram: Diagram,
    goal: Position,
    last_counts: LastCounts,
    /// For drawing positions: how many have a distance under each node, by size from 0.
    solvable_under: OnceLock<Vec<Vec<f64>>>,
    source: Source,
}

impl Table {
    /// Opens the bytes of a `.htb` file, checking their checksum and structure.
    /// To prove the distances too, see [`verify`](crate::verify()).
    ///
    /// # Errors
    /// [`Error::Damaged`], [`Error::NewerFormat`] or [`Error::WrongKind`]; [`Error::OutOfReach`] if
    /// the memory for the table is refused.
    pub fn from_bytes(bytes: &[u8]) -> Result<Table, Error> {
        Table::open(bytes, None)
    }

    /// The puzzle's name.
    pub fn puzzle(&self) -> &str {
        self.puzzle.name()
    }

    /// The puzzle, as the table states it.
    #[inline]
    pub fn definition(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How many sizes of disc the table is for.
    #[inline]
    pub fn sizes(&self) -> usize {
        self.diagram.sizes()
    }

    /// The colours' names. [`Disc::colour`] indexes them.
    pub fn colours(&self) -> &[String] {
        self.puzzle.colours()
    }

    /// The moves that the puzzle allows, in alphabetical order.
    pub fn allowed_moves(&self) -> Vec<Move> {
        self.puzzle.allowed_moves()
    }

    /// The SHA-256 of the uncompressed payload, in hex, which names the table for good.
    pub fn digest(&self) -> &str {
        self.payload_digest()
    }

    /// The position in which the puzzle begins.
    pub fn start(&self) -> Position {
        self.puzzle.start_at(self.sizes())
    }

    /// The goal position; where the goal allows several, the first of them.
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// Reads a position's canonical text, such as `3t2a1t//3a2t1a`.
    ///
    /// # Errors
    /// [`Error::BadPosition`], or [`Error::NotCovered`] for another number of sizes.
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        let position = self.puzzle.parse(text)?;
        self.check_covers(&position).map(|()| position)
    }

    /// The position with these discs on each peg, from A, each bottom first.
    ///
    /// # Errors
    /// [`Error::BadPosition`], or [`Error::NotCovered`] for another number of sizes.
    pub fn position<S: AsRef<[Disc]>>(&self, pegs: impl AsRef<[S]>) -> Result<Position, Error> {
        let position = self.puzzle.position(pegs)?;
        self.check_covers(&position).map(|()| position)
    }

    /// The moves left with perfect play.
    ///
    /// # Errors
    /// [`Error::DeadEnd`], and as [`is_dead_end`](Table::is_dead_end).
    #[inline(always)]
    pub fn distance(&self, position: &Position) -> Result<u64, Error> {
        self.look_up(position)?.ok_or_else(|| dead_end(position))
    }

    /// Whether no goal can be reached from a position.
    ///
    /// # Errors
    /// [`Error::NotCovered`] for a position of other pegs, colours or sizes, and
    /// [`Error::BadPosition`] for one that is impossible in this puzzle.
    pub fn is_dead_end(&self, position: &Position) -> Result<bool, Error> {
        Ok(self.look_up(position)?.is_none())
    }

    /// The position after a move.
    ///
    /// # Errors
    /// [`Error::IllegalMove`], with the reason, and as [`is_dead_end`](Table::is_dead_end).
    #[inline]
    pub fn play(&self, position: &Position, step: Move) -> Result<Position, Error> {
        self.check_has(position)?;
        Ok(self.puzzle.rules().play(position, step).map_err(Error::IllegalMove)?.0)
    }

    /// A position's distance, or `None` at a dead end.
    #[inline(always)]
    pub(crate) fn look_up(&self, position: &Position) -> Result<Option<u64>, Error> {
        self.check_covers(position)?;
        match self.diagram.distance(position.placements()) {
            Err(Leaf::Impossible) => Err(self.impossible(position)),
            found => Ok(found.ok()),
        }
    }

    /// Refuses what [`look_up`](Table::look_up) would, with no look-up if it can.
    #[inline]
    fn check_has(&self, position: &Position) -> Result<(), Error> {
        match self.diagram.is_complete() {
            true => self.check_covers(position),
            false => self.look_up(position).map(drop),
        }
    }

    /// The error for a position that the diagram calls impossible.
    #[cold]
    fn impossible(&self, position: &Position) -> Error {
        let wrong = || self.caught_out(format!("{position} is possible, but is marked impossible"));
        self.puzzle.check_possible(position).err().unwrap_or_else(wrong)
    }

    #[inline]
    fn check_covers(&self, position: &Position) -> Result<(), Error> {
        if position.is_like(&self.goal) {
            return Ok(());
        }
        Err(self.not_covered(position))
    }

    #[inline]
    pub(crate) fn diagram(&self) -> &Diagram {
        &self.diagram
    }
}

impl Stored for Table {
    const KIND: Kind = Kind::Goal;

    fn new(puzzle: Puzzle, diagram: Diagram, source: Source) -> Result<Table, Error> {
        let goal = first_goal(&puzzle, &diagram)?;
        let (last_counts, solvable_under) = Default::default();
        Ok(Table { puzzle, diagram, goal, last_counts, solvable_under, source })
    }

    fn parts(&self) -> (&Puzzle, &Diagram, &Source) {
        (&self.puzzle, &self.diagram, &self.source)
    }
}

#[cold]
fn dead_end(position: &Position) -> Error {
    Error::DeadEnd(format!("no goal can be reached from {position}"))
}

/// A plain puzzle's first choices. Otherwise those may be impossible, so it is the first
/// position, in edge order, that the diagram puts at 0.
fn first_goal(puzzle: &Puzzle, diagram: &Diagram) -> Result<Position, Error> {
    if puzzle.is_plain() {
        return Ok(puzzle.first_choices(diagram.sizes()));
    }
    let (mut path, mut node) = (Vec::new(), 0);
    for size in (1..=diagram.sizes()).rev() {
        let mut edges = puzzle.rules().placements().all().zip(diagram.row(size, node));
        let is_level =
            |edge: &Edge| edge.weight == 0 && diagram.heaviest(size - 1, edge.child).is_some();
        let Some((placement, edge)) = edges.find(|(_, edge)| is_level(edge)) else {
            fail!(Damaged, "the first path of weight 0 ends at size {size}, short of a goal");
        };
        path.push(placement);
        node = edge.child;
    }
    Ok(Position::of_path(puzzle, path))
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({} {})", self.puzzle(), self.sizes())
    }
}
