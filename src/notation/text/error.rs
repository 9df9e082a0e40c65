//! Errors that point into a text.

use std::fmt;
use std::ops::Range;

use super::Source;

/// A fault at one place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub(super) excerpt: String,
    pub(super) message: String,
}

impl TextError {
    /// The error for a range of bytes of `text`. An empty range quotes its line.
    pub fn new(text: &str, span: Range<usize>, message: impl fmt::Display) -> TextError {
        Source::new(text).error(span, message)
    }

    /// Adds what might be done about it.
    pub fn advise(&mut self, advice: &str) {
        self.message += &format!("; {advice}");
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TextError { line, column, excerpt, message } = self;
        write!(f, "line {line}, column {column}, at {excerpt}: {message}")
    }
}

impl std::error::Error for TextError {}
