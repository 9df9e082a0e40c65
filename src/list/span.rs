//! Places in a list.

use std::ops::Range;

use crate::text::{Reason, Source};

/// A range of a list's bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The least span that holds both.
    pub fn with(self, other: Span) -> Span {
        Span { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub(super) fn precedes(self, other: Span) -> bool {
        self.end <= other.start
    }

    pub(super) fn fault<T>(self, message: impl Into<Reason>) -> Result<T, Fault> {
        Err(self.error(message))
    }

    /// A fault that also leaves the moves before it in doubt.
    pub(super) fn doubt<T>(self, message: impl Into<Reason>) -> Result<T, Fault> {
        Err(Fault { doubts_all: true, ..self.error(message) })
    }

    pub(super) fn error(self, message: impl Into<Reason>) -> Fault {
        Fault { span: self, message: message.into(), doubts_all: false }
    }
}

/// What a parser gives, once it has added to the entries.
pub(super) type Read = Result<(), Fault>;

/// Why a list cannot be read, and where.
#[derive(Clone)]
pub struct Fault {
    pub(super) span: Span,
    pub(super) message: Reason,
    pub(super) doubts_all: bool,
}

/// Some text and its offset in the list. It may be a tidied copy, of the same length.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl<'a> Piece<'a> {
    pub(super) fn whole(source: &Source<'a>) -> Self {
        Piece { text: source.text, start: 0 }
    }

    /// Whether it has no letter or digit.
    pub(super) fn is_blank(self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    pub(super) fn span(self) -> Span {
        self.span_of(0..self.text.len())
    }

    // Decoding at most triples a list's length, which stays under 2³².
    pub(super) fn span_of(self, range: Range<usize>) -> Span {
        Span { start: (self.start + range.start) as u32, end: (self.start + range.end) as u32 }
    }

    /// The piece for a slice of this one's text.
    pub(super) fn part(self, text: &'a str) -> Piece<'a> {
        Piece { text, start: self.start + (text.as_ptr().addr() - self.text.as_ptr().addr()) }
    }

    pub(super) fn at(self, span: Span) -> Piece<'a> {
        let Range { start, end } = span.range();
        Piece { text: &self.text[start - self.start..end - self.start], start }
    }

    pub(super) fn before(self, span: Span) -> Piece<'a> {
        self.part(&self.text[..span.range().start - self.start])
    }

    pub(super) fn after(self, span: Span) -> Piece<'a> {
        self.part(&self.text[span.range().end - self.start..])
    }

    pub(super) fn between(self, first: Span, later: Span) -> &'a str {
        self.after(first).before(later).text
    }

    /// From its first letter or digit to its last.
    pub(super) fn trimmed(self) -> Piece<'a> {
        self.part(self.text.trim_matches(|c: char| !c.is_alphanumeric()))
    }

    /// Enough of its start to tell what it is, ending with a whole word.
    pub(super) fn shortened(self) -> Piece<'a> {
        let start = &self.text[..self.text.floor_char_boundary(400)];
        let is_cut = start.len() < self.text.len();
        self.part(start.trim_end_matches(|c: char| is_cut && c.is_alphanumeric()))
    }

    pub(super) fn lines(self) -> impl Iterator<Item = Piece<'a>> {
        self.text.lines().map(move |line| self.part(line))
    }
}
