//! The reader: a table's bytes in, distances and best moves out.
//!
//! Every number in a file is checked once, on opening. After that a look-up is
//! one addition per size, with no search and no file access.

mod at_distance;
pub mod container;
mod diagram;
mod moves;
pub mod payload;

use std::fmt;

use at_distance::LastCounts;
pub use at_distance::check_countable;
pub use diagram::{Diagram, Edge, MAX_EDGES};
pub use moves::{LegalMove, Solution};

use crate::error::Error;
use crate::notation;
use crate::puzzle::{Disc, Move, Position, Puzzle};

/// The distance to the goal of every position of one puzzle at one size.
///
/// The [crate's first page](crate) shows it in use.
#[derive(Clone)]
pub struct Table {
    puzzle: Puzzle,
    diagram: Diagram,
    digest: String,
    payload_length: usize,
    last_counts: LastCounts,
}

impl Table {
    /// Opens the bytes of a `.htb` file, checking their checksum and structure.
    /// To prove the distances too, see [`verify`](crate::verify()).
    ///
    /// # Errors
    /// [`Error::Damaged`] or [`Error::NewerFormat`]; [`Error::OutOfReach`] if
    /// the memory for the table is refused.
    pub fn from_bytes(bytes: &[u8]) -> Result<Table, Error> {
        Table::from_payload(&container::unpack(bytes)?)
    }

    /// The puzzle's name.
    pub fn puzzle(&self) -> &str {
        self.puzzle.name()
    }

    /// How many sizes of disc the table is for.
    #[inline]
    pub fn sizes(&self) -> usize {
        self.diagram.sizes()
    }

    /// The colours' names. [`Disc::colour`] indexes them.
    pub fn colours(&self) -> &[String] {
        self.puzzle.colours().names()
    }

    /// The moves that the puzzle allows, in alphabetical order. Most puzzles allow all six.
    pub fn allowed_moves(&self) -> Vec<Move> {
        self.puzzle.rules().allowed().moves().collect()
    }

    /// The SHA-256 of the uncompressed payload, in hex, which names the table for good.
    pub fn digest(&self) -> &str {
        &self.digest
    }

    /// The position in which the puzzle begins.
    pub fn start(&self) -> Position {
        self.puzzle.start(self.sizes())
    }

    /// The goal position; where the goal allows several, the first of them.
    pub fn goal(&self) -> Position {
        self.puzzle.first_goal(self.sizes())
    }

    /// Reads a position's canonical text, such as `3t2a1t//3a2t1a`.
    ///
    /// # Errors
    /// [`Error::BadPosition`], or [`Error::NotCovered`] for another number of sizes.
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        let position = notation::parse(self.puzzle.colours(), text)?;
        self.check_covers(&position).map(|()| position)
    }

    /// The position with these discs on pegs A, B and C, each bottom first.
    ///
    /// # Errors
    /// [`Error::BadPosition`], or [`Error::NotCovered`] for another number of sizes.
    pub fn position<S: AsRef<[Disc]>>(&self, pegs: [S; 3]) -> Result<Position, Error> {
        let position = Position::from_pegs(self.puzzle.colours(), pegs.each_ref().map(S::as_ref))?;
        self.check_covers(&position).map(|()| position)
    }

    /// The moves left with perfect play.
    ///
    /// # Errors
    /// [`Error::NotCovered`] for a position of other colours or sizes.
    #[inline]
    pub fn distance(&self, position: &Position) -> Result<u64, Error> {
        self.check_covers(position)?;
        Ok(self.diagram.distance(position.placements()))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// [`Error::IllegalMove`], with the reason, or [`Error::NotCovered`].
    pub fn play(&self, position: &Position, step: Move) -> Result<Position, Error> {
        self.check_covers(position)?;
        Ok(self.puzzle.rules().play(position, step)?.0)
    }

    #[inline]
    fn check_covers(&self, position: &Position) -> Result<(), Error> {
        if position.sizes() == self.sizes() && position.has_colours(self.puzzle.colours()) {
            return Ok(());
        }
        Err(self.not_covered(position))
    }

    #[cold]
    fn not_covered(&self, position: &Position) -> Error {
        let sizes = notation::counted(self.sizes(), "size");
        let (name, colours) = (self.puzzle(), self.puzzle.colours().legend());
        Error::NotCovered(format!("this table is {name} at {sizes} of {colours}; found {position}"))
    }
}

impl Table {
    pub(crate) fn from_payload(payload: &[u8]) -> Result<Table, Error> {
        let (puzzle, diagram) = payload::decode(payload)?;
        Ok(Table {
            puzzle,
            diagram,
            digest: payload::sha256(payload),
            payload_length: payload.len(),
            last_counts: LastCounts::default(),
        })
    }

    pub(crate) fn payload_length(&self) -> usize {
        self.payload_length
    }

    pub(crate) fn definition(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn diagram(&self) -> &Diagram {
        &self.diagram
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({} {})", self.puzzle(), self.sizes())
    }
}
