//! Finding the line and the column of a place in a text.

use std::ops::Range;

use super::{Reason, TextError, quoted};

/// A text, with an index that finds the line of any offset in constant time.
#[derive(Debug)]
pub struct Source<'a> {
    pub text: &'a str,
    /// The line on which each block of bytes begins. An entry per line could outgrow the text.
    lines: Vec<usize>,
}

impl<'a> Source<'a> {
    const BLOCK: usize = 128;

    pub fn new(text: &'a str) -> Self {
        let mut lines = vec![1];
        for block in text.as_bytes().chunks_exact(Self::BLOCK) {
            lines.push(lines[lines.len() - 1] + line_ends(block));
        }
        Source { text, lines }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        let block = offset / Self::BLOCK;
        self.lines[block] + line_ends(&self.text.as_bytes()[block * Self::BLOCK..offset])
    }

    /// A range of bytes, widened to whole characters.
    pub fn get(&self, range: Range<usize>) -> &'a str {
        let start = self.text.floor_char_boundary(range.start);
        &self.text[start..self.text.ceil_char_boundary(range.end).max(start)]
    }

    /// The error for a range of bytes. An empty range quotes its line.
    pub fn error(&self, range: Range<usize>, message: impl Into<Reason>) -> TextError {
        let start = self.text.floor_char_boundary(range.start);
        let line_start = self.text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let excerpt = match self.get(range) {
            "" => self.text[line_start..].lines().next().unwrap_or_default(),
            excerpt => excerpt.trim_matches([' ', '"']),
        };
        TextError {
            line: self.line_at(start),
            column: self.text[line_start..start].chars().count() + 1,
            excerpt: quoted(excerpt),
            message: message.into(),
        }
    }
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}
