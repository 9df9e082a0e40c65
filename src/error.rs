//! The library's errors. Each text says what was found and what was expected.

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
    NotApplicable(String),
    /// The job is past a stated limit, or the memory for it is not there.
    #[error("out of reach: {0}")]
    OutOfReach(String),
}

/// Returns early with one kind of [`Error`] and a formatted text.
macro_rules! fail {
    ($kind:ident, $($text:tt)+) => {
        return Err($crate::error::Error::$kind(format!($($text)+)))
    };
}
pub(crate) use fail;
