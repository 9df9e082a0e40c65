//! Move lists as people and programs write them. `docs/move-lists.md` gives the rules.
//!
//! First we decide what a list is: `json`, a `table` or free `text`. Each has its own parser, and
//! all add to the same `entries`. An object and a row are both a `record`, whose `fields` are
//! chosen by name. What one entry cannot tell, such as how the pegs are numbered, is left for the
//! whole list to `settle`. `essay` finds the last list in a written answer.

/// Declares each [`pattern`], to be compiled when it is first used.
macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $text:expr;)*) => {$(
        $(#[$doc])*
        static $name: std::sync::LazyLock<regex::bytes::Regex> =
            std::sync::LazyLock::new(|| crate::list::pattern(&$text));
    )*};
}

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
pub use fields::{Columns, Role};
pub use json::with_nulls;
pub use span::Span;
pub use table::{GameRows, Games};

use crate::puzzle::{Peg, Position, Puzzle};
use crate::text::{Reason, Source, TextError};
use crate::typed::{ColourNames, DiscOrder, PegNames, Vocabulary};
use entries::Entries;
use names::{Name, Set};
use positions::{is_position, position};
use span::{Fault, Piece, Read};

/// The most single moves in a list.
pub const MAX_MOVES: usize = 20_000_000;

/// What is known before a list is read.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub puzzle: &'a Puzzle,
    pub start: Position,
    /// The list's own names for the pegs.
    pub pegs: Option<&'a PegNames>,
    /// Its own names for the colours.
    pub colours: Option<&'a ColourNames>,
    /// What its values are.
    pub columns: &'a Columns,
    /// How its positions list the discs, if they give a peg for each.
    pub peg_per_disc: Option<DiscOrder>,
    /// Whether play goes on after an illegal attempt, which may share its number with the next.
    pub keep_going: bool,
}

impl<'a> Options<'a> {
    fn vocabulary(&self) -> Vocabulary<'a> {
        Vocabulary { puzzle: self.puzzle, pegs: self.pegs, colours: self.colours }
    }

    /// The colour that a number stands for, where the balls have numbers for names.
    fn numbered_ball(&self, number: u32) -> Option<u8> {
        Some(self.colours?.colour(&number.to_string())? as u8)
    }
}

/// One move or group move, as it is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    pub span: Span,
    from: Name,
    to: Name,
    /// For a group move, the height of its lowest disc.
    pub height: Option<u8>,
    /// What the list says of the disc.
    pub size: Option<u8>,
    pub colour: Option<u8>,
    /// Whether it is only the last position again, so that an attempt failed.
    pub is_repeat: bool,
}

impl Listed {
    /// A single move that says nothing of its disc.
    fn new(span: Span, from: Name, to: Name) -> Self {
        Listed { span, from, to, height: None, size: None, colour: None, is_repeat: false }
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

/// A list, as far as it can be read.
#[derive(Debug)]
pub struct MoveList<'a> {
    pub source: &'a Source<'a>,
    pub moves: Vec<Listed>,
    pub shown: Vec<Shown>,
    /// What it calls the pegs.
    pub names: PegNames,
    set: Set,
    /// How it was read, where a reader would want to know.
    pub notes: Vec<Reason>,
    /// Its first and last lines, if it was picked out of a written answer.
    pub lines: Option<[usize; 2]>,
    /// Why it cannot be read beyond these moves.
    pub fault: Option<TextError>,
    /// Whether nothing past a fault could give these moves another meaning.
    pub is_settled: bool,
    /// Whether its steps are numbered from past 1, as those of an excerpt are.
    is_late: bool,
}

impl MoveList<'_> {
    /// A move's two pegs. One is `None` if there is no such peg.
    pub fn pegs(&self, listed: &Listed) -> [Option<Peg>; 2] {
        let peg = |name| Peg::numbered(self.set.iter().position(|&known| known == name)?);
        [peg(listed.from), peg(listed.to)]
    }
}

/// Reads a list. It never guesses: a list with two readings has a fault.
pub fn read<'a>(source: &'a Source, options: &Options) -> MoveList<'a> {
    read_parts(source, &[Piece::whole(source)], options)
}

/// Reads one list from some parts of a text, each of which has a form of its own.
fn read_parts<'a>(source: &'a Source, parts: &[Piece], options: &Options) -> MoveList<'a> {
    let mut parsers = Vec::from_iter(parts.iter().map(|&part| parser(part, options)));
    let list = settle::read(source, options, |entries| {
        parsers.iter_mut().try_for_each(|parse| {
            entries.unsettled.parts.push(entries.moves.len());
            parse(entries)
        })
    });
    let is_all_comments = list.moves.is_empty() && list.fault.is_none();
    if is_all_comments { headings(source, parts[0], options).unwrap_or(list) } else { list }
}

fn parser(piece: Piece, options: &Options) -> impl FnMut(&mut Entries) -> Read {
    let json = json::Document::find(piece, options);
    let before_json = json.as_ref().map_or(piece, |json| piece.before(json.span));
    let mut table = table::Sheet::find(piece, before_json, options);
    move |entries| {
        if let Some(table) = &mut table {
            entries.aside(piece.before(table.header.span()))?;
            table.read(piece.after(table.header.span()).span(), entries)
        } else if let Some(json) = &json {
            entries.aside(before_json)?;
            json.read(entries)?;
            entries.aside(piece.after(json.span))
        } else {
            entries.text(piece)
        }
    }
}

/// Numbered moves that each follow a `#`, as Markdown's headings do, are no comments.
fn headings<'a>(source: &'a Source, piece: Piece, options: &Options) -> Option<MoveList<'a>> {
    if !piece.text.contains('#') {
        return None;
    }
    let text = &piece.text.replace('#', " ");
    let list = settle::read(source, options, |entries| {
        entries.text(Piece { text, ..piece })?;
        let is_numbered = entries.width + entries.unsettled.steps.len() > 0;
        if is_numbered { Ok(()) } else { piece.span().fault("these are comments") }
    });
    list.fault.is_none().then_some(list)
}

/// A pattern of ASCII, in any case. Spaces in it mean nothing, so `\x20` stands for one.
fn pattern(pattern: &str) -> regex::bytes::Regex {
    regex::bytes::Regex::new(&format!("(?imx-u){pattern}")).expect("our patterns are sound")
}
