//! What the two kinds of table file have in common.

use std::path::PathBuf;
use std::sync::OnceLock;

use super::{Diagram, container, payload};
use crate::error::{Error, fail};
use crate::puzzle::{Position, Puzzle};
use crate::text::counted;

/// Which distances a table has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// From every position to the goal, as in a [`Table`](crate::Table).
    Goal,
    /// From every position to every other, as in [`Pairs`](crate::Pairs).
    Pairs,
}

/// A table of either kind.
pub trait Stored: Sized + Send + Sync {
    const KIND: Kind;

    fn new(puzzle: Puzzle, diagram: Diagram, source: Source) -> Result<Self, Error>;

    fn parts(&self) -> (&Puzzle, &Diagram, &Source);

    /// Opens a file's bytes. Later errors name the file, if it is given.
    fn open(bytes: &[u8], file: Option<PathBuf>) -> Result<Self, Error> {
        Self::from_payload(&container::unpack(bytes, Self::KIND)?, file)
    }

    fn from_payload(bytes: &[u8], file: Option<PathBuf>) -> Result<Self, Error> {
        let (puzzle, diagram) = payload::decode(bytes)?;
        if puzzle.start(diagram.sizes()).is_err() {
            fail!(Damaged, "the start is impossible");
        }
        let digest = payload::sha256(bytes).into();
        Self::new(puzzle, diagram, Source { digest, payload_length: Some(bytes.len()), file })
    }

    fn payload(&self) -> Vec<u8> {
        let (puzzle, diagram, _) = self.parts();
        payload::encode(Self::KIND, puzzle, diagram)
    }

    fn payload_digest(&self) -> &str {
        let (_, _, source) = self.parts();
        source.digest.get_or_init(|| payload::sha256(&self.payload()))
    }

    /// Refuses a position that the diagram lists, if the rules do not allow it.
    fn check_listed(&self, position: Position) -> Result<Position, Error> {
        let (puzzle, ..) = self.parts();
        if !puzzle.is_plain() && puzzle.check_possible(&position).is_err() {
            return Err(self.caught_out(format!("{position} has a distance, but is impossible")));
        }
        Ok(position)
    }

    /// The error for an answer that the rules show to be wrong.
    #[cold]
    fn caught_out(&self, fault: String) -> Error {
        let (_, _, source) = self.parts();
        let file = source.file.as_ref().map(|file| format!("{}: ", file.display()));
        Error::Damaged(file.unwrap_or_default() + &fault)
    }

    /// The error for a position of other pegs, colours or sizes.
    #[cold]
    fn not_covered(&self, position: &Position) -> Error {
        let (puzzle, diagram, _) = self.parts();
        let sizes = counted(diagram.sizes(), "size");
        let (name, colours, pegs) = (puzzle.name(), puzzle.palette().legend(), puzzle.pegs());
        Error::NotCovered(format!(
            "this table is {name} at {sizes} of {colours}, on {pegs} pegs; found {position}"
        ))
    }
}

/// Where a table came from. One that was made in memory has the default.
#[derive(Clone, Default)]
pub struct Source {
    digest: OnceLock<String>,
    pub payload_length: Option<usize>,
    /// The file that its distances were read from.
    pub file: Option<PathBuf>,
}

impl Source {
    /// That of a table which is taken out of this one.
    pub(super) fn of_part(&self) -> Source {
        Source { file: self.file.clone(), ..Source::default() }
    }
}
