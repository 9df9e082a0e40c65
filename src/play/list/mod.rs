//! Move lists as people and programs write them. `docs/move-lists.md` gives the rules.
//!
//! First we decide what a list is: `json`, a `table` or free `text`. Each has its own parser, and
//! all add to the same `entries`. An object and a row are both a `record`, whose `fields` are
//! chosen by name. What one entry cannot tell, such as how the pegs are numbered, is left for the
//! whole list to `settle`. `essay` finds the last list in a written answer.

mod entries;
mod essay;
mod fields;
mod json;
mod names;
mod positions;
mod record;
mod settle;
mod span;
mod table;
mod text;

pub use essay::{Progress, read_last};
pub use fields::Columns;
pub use names::PegNames;
pub use span::Span;
pub use table::{Game, Games};

use crate::notation::text::{Source, TextError};
use crate::puzzle::{Peg, Position, Puzzle};
use entries::Entries;
use span::{Fault, Piece};

/// The most bytes in a list.
pub const MAX_BYTES: u64 = 1 << 29;

/// The most single moves in a list.
pub const MAX_MOVES: usize = 20_000_000;

/// What is known before a list is read.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub puzzle: &'a Puzzle,
    pub start: Position,
    /// The list's own names for the pegs, from `--pegs`.
    pub pegs: Option<&'a PegNames>,
    /// What its values are, from `--columns`.
    pub columns: Option<&'a Columns>,
    /// Whether play goes on after an illegal attempt, which may share its number with the next.
    pub keep_going: bool,
}

/// One move or group move, as it is listed. A peg is `None` if there is no such peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed<P = Option<Peg>> {
    pub span: Span,
    pub from: P,
    pub to: P,
    /// For a group move, the height of its lowest disc.
    pub height: Option<u8>,
    /// What the list says of the disc.
    pub size: Option<u8>,
    pub colour: Option<u8>,
}

impl<P> Listed<P> {
    /// A single move that says nothing of its disc.
    fn new(span: Span, from: P, to: P) -> Self {
        Listed { span, from, to, height: None, size: None, colour: None }
    }
}

/// A position that a list shows, which the replay must agree with.
#[derive(Debug)]
pub struct Shown {
    pub span: Span,
    /// How many of the list's moves come before it.
    pub after: usize,
    /// In the canonical notation, though the rules may not allow it.
    pub position: String,
}

/// A list that has been read.
#[derive(Debug)]
pub struct MoveList<'a> {
    pub source: &'a Source<'a>,
    pub moves: Vec<Listed>,
    pub shown: Vec<Shown>,
    /// What it calls A, B and C.
    pub names: PegNames,
    /// How it was read, where a reader would want to know.
    pub notes: Vec<String>,
    /// Its first and last lines, if it was picked out of a written answer.
    pub lines: Option<[usize; 2]>,
}

/// Why a list has no reading.
#[derive(Debug)]
pub struct Unreadable<'a> {
    pub error: TextError,
    /// If the list may only be cut off, its moves up to there.
    pub so_far: Option<Box<MoveList<'a>>>,
}

pub type Reading<'a> = Result<MoveList<'a>, Unreadable<'a>>;

/// Reads a list. It never guesses: a list with two readings is an error.
pub fn read<'a>(source: &'a Source, options: &Options) -> Reading<'a> {
    read_piece(source, Piece::whole(source), options)
}

fn read_piece<'a>(source: &'a Source, piece: Piece, options: &Options) -> Reading<'a> {
    let json = json::Document::find(piece, options);
    let before_json = json.as_ref().map_or(piece, |json| piece.before(json.span));
    if let Some(mut table) = table::Sheet::find(piece, before_json, options) {
        let rows = piece.after(table.header.span()).span();
        settle::read(source, options, |entries| {
            entries.aside(piece.before(table.header.span()))?;
            table.read(rows, entries)
        })
    } else if let Some(json) = json {
        settle::read(source, options, |entries| {
            entries.aside(before_json)?;
            json.read(entries)?;
            entries.aside(piece.after(json.span))
        })
    } else {
        let list = settle::read(source, options, |entries| entries.text(piece))?;
        let is_all_comments = list.moves.is_empty() && piece.text.contains('#');
        Ok(is_all_comments.then(|| headings(source, piece, options)).flatten().unwrap_or(list))
    }
}

/// Numbered moves that each follow a `#`, as Markdown's headings do, are no comments.
fn headings<'a>(source: &'a Source, piece: Piece, options: &Options) -> Option<MoveList<'a>> {
    let text = &piece.text.replace('#', " ");
    let reading = settle::read(source, options, |entries| {
        entries.text(Piece { text, ..piece })?;
        let is_numbered = entries.width + entries.unsettled.steps.len() > 0;
        if is_numbered { Ok(()) } else { piece.span().fault("these are comments") }
    });
    reading.ok()
}

/// A pattern of ASCII, in any case. Spaces in it mean nothing, so `\x20` stands for one.
fn pattern(pattern: &str) -> regex::bytes::Regex {
    regex::bytes::Regex::new(&format!("(?imx-u){pattern}")).expect("our patterns are sound")
}
