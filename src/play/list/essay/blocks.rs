//! The lists in a written answer. This finds them loosely, so that one with a fault is still found
//! and then refused, and an earlier one is never graded in its place.

use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::notation::typed::TypedPosition;
use crate::play::list::json::Tidied;
use crate::play::list::positions::is_position;
use crate::play::list::table::Sheet;
use crate::play::list::text::{Glance, Lexer, Word, glance};
use crate::play::list::{Options, Piece, Span, pattern};

static BRACKETS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"\{ \s* ["'] | \[ (?: \s | (?:\#|//) .* \n )* [\[({] | moves \W{0,3} [=:] [\x20*`$]* \["#,
    )
});
static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r#"moves \W{0,3} [=:] [\x20*`$]* \z"#));
static POSITION_CAPTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(state|position|pegs|configuration) \W* \z"));
static PART: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\A \W* (part|phase|stage|step) \x20 (\d+)"));
/// How a line begins: any bullet, any word, and any number.
static OPENING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\A \s* (\W*) ([a-z]*) \x20? (\d*) \** ([.):]?) (\D|\z)"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// In brackets after `moves =`, as prompts ask for it.
    Named,
    /// In other brackets, in a table or within a line, so that its ends are plain.
    Whole,
    /// Lines of moves, which may be only a part of a list.
    Lines,
}

pub(super) struct Block {
    pub(super) kind: Kind,
    /// Its text, without the commentary between its parts.
    pub(super) parts: Vec<Span>,
    /// A line beside it that might be one of its moves.
    pub(super) doubt_before: Option<Span>,
    pub(super) doubt_after: Option<Span>,
}

/// A line's bullet and first word, and its number in a numbered list.
#[derive(Clone, Copy, Default)]
struct Opening<'a> {
    style: [&'a [u8]; 2],
    number: Option<u32>,
}

impl<'a> Opening<'a> {
    fn of(line: Piece<'a>) -> Self {
        let Some(found) = OPENING.captures(line.text.as_bytes()) else { return Opening::default() };
        let (_, [bullet, word, digits, mark, _]) = found.extract();
        let number =
            str::from_utf8(digits).ok().filter(|_| !mark.is_empty()).and_then(|it| it.parse().ok());
        Opening { style: [bullet, word], number }
    }

    fn is_like(self, other: Opening) -> bool {
        self.style == other.style && self.number.is_some() == other.number.is_some()
    }
}

/// What has come since a block's last line, apart from blank lines.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Nothing,
    Commentary,
    /// Commentary whose first heading is like `Part 1`, and so begins another list.
    FirstPart,
    /// Commentary whose first heading is like `Part 2`, and so continues this one.
    LaterPart,
}

/// The end of a block of lines, which a later line may continue.
#[derive(Clone, Copy)]
struct Tail<'a> {
    /// How its last line begins.
    last: Opening<'a>,
    gap: Gap,
}

impl<'a> Tail<'a> {
    fn new(last: Opening<'a>) -> Self {
        Tail { last, gap: Gap::Nothing }
    }

    /// Whether a line belongs to the block. `is_spaced` says that an empty line comes before it.
    fn takes(self, seen: Glance, opening: Opening, is_spaced: bool) -> bool {
        let numbers = self.last.number.zip(opening.number);
        let runs_on = numbers.is_some_and(|(last, number)| number == last.wrapping_add(1));
        let begins_again =
            is_spaced && numbers.is_some_and(|(last, number)| number <= 1 && last > 1);
        let follows = self.gap == Gap::Nothing && !begins_again;
        match seen {
            Glance::Moves => runs_on || follows || self.gap == Gap::LaterPart,
            Glance::Doubt => self.last.is_like(opening) && (runs_on || follows),
            Glance::Prose => self.last.is_like(opening) && runs_on,
            Glance::Blank => false,
        }
    }
}

#[derive(Default)]
struct Scan<'a> {
    blocks: Vec<Block>,
    /// The end of the last block, if that is lines.
    tail: Option<Tail<'a>>,
    /// Whether the line before was empty.
    is_spaced: bool,
    /// The line before, if it might be a move and is in no block.
    doubt: Option<Piece<'a>>,
}

pub(super) fn blocks(piece: Piece, options: &Options) -> Vec<Block> {
    let (mut scan, mut rest) = (Scan::default(), piece);
    let mut lists = bracketed_lists(piece, options).into_iter().peekable();
    while !rest.text.is_empty() {
        while lists.next_if(|list| list.1.range().start < rest.start).is_some() {}
        let line = || rest.part(rest.text.split('\n').next().unwrap_or_default());
        let list = lists.next_if(|list| !rest.before(list.1).text.contains('\n'));
        let whole = list.or_else(|| Some((Kind::Whole, table(line(), piece, options)?)));
        match whole {
            Some((kind, span)) => scan.push(kind, span, None),
            None => scan.line(line(), options),
        }
        rest = piece.after(whole.map_or_else(|| line().span(), |whole| whole.1));
        rest = rest.part(rest.text.strip_prefix('\n').unwrap_or(rest.text));
    }
    scan.blocks
}

/// Each list in brackets. A position is none, nor is one move's object, or a template with no pegs.
fn bracketed_lists(piece: Piece, options: &Options) -> Vec<(Kind, Span)> {
    let (mut lists, mut rest) = (Vec::new(), piece.text);
    while let Some(found) = BRACKETS.find(rest.as_bytes()) {
        let bracket = rest[found.range()].find(['[', '{']).unwrap_or_default();
        let (before, after) = rest.split_at(found.start() + bracket);
        let caption = piece.part(before.rsplit('\n').next().unwrap_or(before));
        let list = piece.part(&after[..Tidied::new(after).length]);
        let is_named = NAME.is_match(caption.text.as_bytes());
        let is_list = list.text.contains('[')
            && (pegs(list.shortened(), options) > 0 || list.is_blank() && is_named)
            && !is_position(list.text, options)
            && !(list.text.contains("[]")
                && TypedPosition::parse(list.text, options.puzzle.pegs()).is_ok())
            && !POSITION_CAPTION.is_match(caption.text.as_bytes())
            && (is_named || glance(caption, options) != Glance::Moves);
        lists.extend(
            is_list.then_some((if is_named { Kind::Named } else { Kind::Whole }, list.span())),
        );
        rest = &after[list.text.len()..];
    }
    lists
}

/// The table that a line begins. With a space after each comma, the line is a sentence.
fn table(line: Piece, piece: Piece, options: &Options) -> Option<Span> {
    let delimiter = ['|', '\t', ';', ','].into_iter().find(|&it| line.text.contains(it))?;
    Sheet::under(line, piece, options).filter(|_| delimiter == '|' || !line.text.contains(", "))?;
    let rows =
        piece.after(line.span()).lines().skip(1).take_while(|row| !row.text.trim().is_empty());
    Some(line.span().with(rows.filter(|row| row.text.contains([delimiter, '"'])).last()?.span()))
}

/// How many pegs a text names.
fn pegs(piece: Piece, options: &Options) -> usize {
    let tokens = Lexer::of_cell(piece, options).all().unwrap_or_default();
    let count = |word| match word {
        Word::Pair(..) | Word::Group(..) => 2,
        Word::Peg(_) => 1,
        _ => 0,
    };
    tokens.iter().map(|token| count(token.word)).sum()
}

impl<'a> Scan<'a> {
    fn push(&mut self, kind: Kind, span: Span, last: Option<Opening<'a>>) {
        let before =
            self.doubt.take().filter(|it| !it.text.trim_end_matches(['*', ' ']).ends_with(':'));
        // A list whose numbers begin late has lost its head.
        let is_late = last.is_some_and(|last| last.number > Some(1));
        let doubt_before =
            before.map(Piece::span).or(is_late.then_some(span)).filter(|_| kind == Kind::Lines);
        self.blocks.push(Block { kind, parts: vec![span], doubt_before, doubt_after: None });
        self.tail = last.map(Tail::new);
    }

    /// Adds a line to the last block, or begins a block with it, or notes what it shows.
    fn line(&mut self, line: Piece<'a>, options: &Options) {
        let is_spaced = std::mem::replace(&mut self.is_spaced, line.text.trim().is_empty());
        let seen = glance_at_markdown(line, options);
        if seen == Glance::Blank {
            return;
        }
        let opening = Opening::of(line);
        let tail = self.tail.filter(|tail| tail.takes(seen, opening, is_spaced));
        if let Some((tail, block)) = tail.zip(self.blocks.last_mut()) {
            block.extend(line.span(), tail.gap != Gap::Nothing);
            (self.tail, self.doubt) = (Some(Tail::new(opening)), None);
            return;
        }
        match seen {
            Glance::Moves => self.push(Kind::Lines, line.span(), Some(opening)),
            Glance::Doubt => self.doubtful_line(line, opening, options),
            _ => self.commentary(line, None),
        }
    }

    /// A line that might hold moves, and continues no block.
    fn doubtful_line(&mut self, line: Piece<'a>, opening: Opening<'a>, options: &Options) {
        let after_colon = line.part(line.text.rsplit(':').next().unwrap_or_default());
        let is_second = self.doubt.is_some_and(|before| opening.is_like(Opening::of(before)));
        if pegs(after_colon, options) >= 4 && glance(after_colon, options) == Glance::Moves {
            self.push(Kind::Whole, after_colon.span(), None);
        } else if is_second || pegs(line, options) >= 6 {
            // Two such lines, or so many pegs, are a list that we cannot read.
            let span = self.doubt.take().map_or(line.span(), |it| it.span().with(line.span()));
            self.push(Kind::Lines, span, Some(opening));
        } else {
            self.commentary(line, Some(line));
        }
    }

    /// A line that is in no block. `doubt` is the line, if it might be a move.
    fn commentary(&mut self, line: Piece, doubt: Option<Piece<'a>>) {
        self.doubt = doubt;
        let Some((tail, block)) = self.tail.as_mut().zip(self.blocks.last_mut()) else { return };
        block.doubt_after = block.doubt_after.or(doubt.map(Piece::span));
        if matches!(tail.gap, Gap::Nothing | Gap::Commentary) {
            tail.gap = match PART.captures(line.text.as_bytes()) {
                None => Gap::Commentary,
                Some(part) if matches!(&part[2], b"0" | b"1") => Gap::FirstPart,
                Some(_) => Gap::LaterPart,
            };
        }
    }
}

/// As [`glance`], but a heading or a code fence is not blank, though a list's comment is.
fn glance_at_markdown(line: Piece, options: &Options) -> Glance {
    let heading = line.part(line.text.trim_start_matches(['#', ' ']));
    match glance(line, options) {
        Glance::Blank
            if line.text.starts_with('#') && glance(heading, options) == Glance::Moves =>
        {
            Glance::Doubt
        }
        Glance::Blank if line.text.trim_start().starts_with(['#', '`']) => Glance::Prose,
        seen => seen,
    }
}

impl Block {
    fn extend(&mut self, line: Span, is_new_part: bool) {
        match self.parts.last_mut() {
            Some(part) if !is_new_part => *part = part.with(line),
            _ => self.parts.push(line),
        }
        // What stood between two parts may have been a move.
        self.doubt_before = self.doubt_before.or(self.doubt_after.take());
    }
}
