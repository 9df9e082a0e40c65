//! The library's errors. Each text says what was found and what was expected.

use crate::text::{Reason, TextError};

/// Why a call failed. Match on the variant; the text is for people.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text or the stacks are not a position.
    #[error("bad position: {0}")]
    BadPosition(String),
    /// The move is not two different pegs, or the rules forbid it here.
    #[error("illegal move: {0}")]
    IllegalMove(String),
    /// The position is sound, but belongs to another table.
    #[error("position not covered: {0}")]
    NotCovered(String),
    /// The bytes are not a whole, well-formed table.
    #[error("damaged table: {0}")]
    Damaged(String),
    /// The table was written in a later format than this reader knows.
    #[error("newer format: {0}")]
    NewerFormat(String),
    /// The file is sound, but holds a pairs table where a table to one goal is wanted, or the
    /// reverse.
    #[error("wrong kind of file: {0}")]
    WrongKind(String),
    /// The definition does not state a puzzle.
    #[error("bad puzzle: {0}")]
    BadPuzzle(String),
    /// An index is not below the count of what it numbers.
    #[error("out of range: {0}")]
    OutOfRange(String),
    /// No goal can be reached from the position.
    #[error("dead end: {0}")]
    DeadEnd(String),
    /// The method is not for this kind of puzzle. The text names one that is.
    #[error("does not apply: {0}")]
    NotApplicable(Reason),
    /// The job is past a stated limit, or the memory for it is not there.
    #[error("out of reach: {0}")]
    OutOfReach(Reason),
    /// The work was asked to stop, or was not allowed to begin.
    #[error("the work was stopped")]
    Stopped,
    /// Some text cannot be read, or some settings disagree.
    #[error("{0}")]
    BadInput(Reason),
    /// A file is missing, cannot be read or written, or does not hold what it should.
    #[error("{0}")]
    File(Reason),
}

impl Error {
    /// The same fault, in some input that has this name.
    pub(crate) fn within(self, input: impl Into<Reason>) -> Error {
        Error::BadInput(input.into() + ": " + self)
    }
}

/// The whole of its text, with any remedies.
impl From<Error> for Reason {
    fn from(error: Error) -> Reason {
        use Error::{BadInput, File, NotApplicable, OutOfReach};
        let text = error.to_string();
        let (BadInput(reason) | File(reason) | NotApplicable(reason) | OutOfReach(reason)) = error
        else {
            return text.into();
        };
        Reason::from(&text[..text.len() - reason.len()]) + reason
    }
}

impl From<TextError> for Error {
    fn from(error: TextError) -> Error {
        Error::BadInput(error.into())
    }
}

/// Returns early with one kind of [`Error`] and a formatted text.
macro_rules! fail {
    ($kind:ident, $($text:tt)+) => {
        return Err($crate::error::Error::$kind(format!($($text)+).into()))
    };
}
pub(crate) use fail;

/// A [`Reason`] made of parts: texts, remedies and other reasons.
macro_rules! reason {
    ($($part:expr),+ $(,)?) => {
        $crate::text::Reason::default() $(+ $part)+
    };
}
pub(crate) use reason;
