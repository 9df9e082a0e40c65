//! Errors that point into a text.

use super::Reason;

/// A fault at one place in a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", self.place())]
pub struct TextError {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub(super) excerpt: String,
    pub(crate) message: Reason,
}

impl TextError {
    /// What comes before the message.
    pub(crate) fn place(&self) -> String {
        format!("line {}, column {}, at {}: ", self.line, self.column, self.excerpt)
    }
}

impl From<TextError> for Reason {
    fn from(error: TextError) -> Reason {
        Reason::from(error.place()) + error.message
    }
}
