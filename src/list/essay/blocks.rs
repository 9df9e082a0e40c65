//! The lists in a written answer. This finds them loosely, so that one with a fault is still found
//! and then refused, and an earlier one is never graded in its place.

use crate::list::json::Tidied;
use crate::list::table::Sheet;
use crate::list::text::{Glance, Lexer, Word, glance};
use crate::list::{Options, Piece, Span, is_position};
use crate::typed::TypedPosition;

patterns! {
    BRACKETS = r#"\{ \s* ["'] | \[ (?: \s | (?:\#|//) .* \n )* [\[({]
        | moves \W{0,3} [=:] [\x20*`$]* \["#;
    NAMING = r"moves \W{0,3} [=:] [\x20*`$]* \z";
    POSITION_CAPTION = r"(state|position|pegs|configuration) \W* \z";
    /// A call in a program that works the moves out.
    CODE = r"\w \( [^,)]* (, [^,)]*){3} | (\.append|\.push|print) \(";
    PART = r"\A \W* (part|phase|stage|step) \x20 (\d+)";
    /// How a line begins: any bullet, any word, and any number.
    OPENING = r"\A \s* (\W*) ([a-z]*) \x20? (\d*) \** ([.):]?) (\D|\z)";
    /// One peg of a position, as `- Peg 2: [3, 1]`.
    PEG = r"\A \W* ((peg|rod|pole|tower) \x20? \w | [a-f]) \** [:=] [\x20*`\[(]* ([\d\]]|empty|\z)";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// In brackets after `moves =`, as prompts ask for it.
    Named,
    /// In other brackets or in a table, so that its ends are plain.
    Whole,
    /// Lines of moves, which may be only a part of a list.
    Lines,
}

pub(super) struct Block {
    pub(super) kind: Kind,
    /// Its text, without the commentary between its parts.
    pub(super) parts: Vec<Span>,
    /// The first line beside it that might be one of its moves.
    pub(super) doubt: Option<Span>,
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
        let number = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
        Opening { style: [bullet, word], number: number.filter(|_| !mark.is_empty()) }
    }

    fn is_like(self, other: Opening) -> bool {
        self.style == other.style && self.number.is_some() == other.number.is_some()
    }
}

#[derive(Default)]
struct Scan<'a> {
    blocks: Vec<Block>,
    /// How the last block's last line begins, if a later line may continue it.
    last: Option<Opening<'a>>,
    /// The lines of commentary since that block.
    gap: Vec<Piece<'a>>,
    /// The line before, if it might be a move and is in no block.
    doubt: Option<Piece<'a>>,
    /// The last block's last line, if none of its lines can be read. They may be only talk.
    talk: Option<Piece<'a>>,
    /// Whether the line before was empty.
    is_spaced: bool,
}

pub(super) fn blocks(piece: Piece, options: &Options) -> Vec<Block> {
    let mut scan = Scan::default();
    let mut rest = piece;
    let mut lists = bracketed_lists(piece, options).into_iter().peekable();
    while let Some(line) = rest.lines().next() {
        while lists.next_if(|(_, list)| list.range().start < rest.start).is_some() {}
        let list = lists.next_if(|&(_, list)| !line.span().precedes(list));
        let whole = list.or_else(|| Some((Kind::Whole, table(line, piece, options)?)));
        match whole {
            Some((kind, span)) => scan.begin(kind, span, None),
            None => scan.line(line, options),
        }
        rest = piece.after(whole.map_or(line.span(), |(_, span)| span));
        rest = rest.part(rest.text.strip_prefix('\n').unwrap_or(rest.text));
    }
    scan.blocks
}

/// Each list in brackets. A position is none, nor is one move's object, a template with no pegs,
/// or an empty list that a program goes on to fill.
fn bracketed_lists(piece: Piece, options: &Options) -> Vec<(Kind, Span)> {
    let mut lists = Vec::new();
    let mut rest = piece.text;
    let last_call = CODE.find_iter(piece.text.as_bytes()).last();
    while let Some(found) = BRACKETS.find(rest.as_bytes()) {
        let bracket = rest[found.range()].find(['[', '{']).unwrap_or_default();
        let (before, after) = rest.split_at(found.start() + bracket);
        let caption = piece.part(before.rsplit('\n').next().unwrap_or(before));
        let list = piece.part(&after[..Tidied::new(after).length]);
        let is_named = NAMING.is_match(caption.text.as_bytes());
        let is_code = last_call.is_some_and(|call| piece.start + call.start() > list.start);
        let has_moves = pegs(list.shortened(), options) > usize::from(!is_named);
        let is_typed = TypedPosition::parse(list.text, options.vocabulary()).is_ok();
        let is_list = list.text.contains('[')
            && (has_moves || list.is_blank() && is_named && !is_code)
            && !is_position(list.text, options)
            && !(list.text.contains("[]") && is_typed)
            && !POSITION_CAPTION.is_match(caption.text.as_bytes())
            && (is_named || glance(caption, options) != Glance::Moves);
        let kind = if is_named { Kind::Named } else { Kind::Whole };
        lists.extend(is_list.then_some((kind, list.span())));
        rest = &after[list.text.len()..];
    }
    lists
}

/// How many pegs a text names.
fn pegs(piece: Piece, options: &Options) -> usize {
    let tokens = Lexer::of_cell(piece, options).all().unwrap_or_default();
    let count = |word| match word {
        Word::Pair(..) | Word::Group(..) => 2,
        word => usize::from(matches!(word, Word::Peg(_))),
    };
    tokens.iter().map(|token| count(token.word)).sum()
}

/// The table that a line begins. With a space after each comma, the line is a sentence.
fn table(line: Piece, piece: Piece, options: &Options) -> Option<Span> {
    let delimiter = ['|', '\t', ';', ','].into_iter().find(|&mark| line.text.contains(mark))?;
    Sheet::under(line, piece, options).filter(|_| delimiter == '|' || !line.text.contains(", "))?;
    let is_row = |row: &Piece| row.text.contains([delimiter, '"']) && !row.text.ends_with(':');
    let is_end = |row: &Piece| row.text.trim().is_empty() || row.text.starts_with("```");
    // After other words, the same header begins another table.
    let mut last = line;
    let rows = piece.after(line.span()).lines().skip(1).take_while(|row| {
        (is_row(&std::mem::replace(&mut last, *row)) || row.text != line.text) && !is_end(row)
    });
    Some(line.span().with(rows.filter(is_row).last()?.span()))
}

impl<'a> Scan<'a> {
    /// Begins a block. Only lines that have an opening may have lost some, or gain more.
    fn begin(&mut self, kind: Kind, span: Span, opening: Option<Opening<'a>>) {
        let is_caption = |line: &Piece| line.text.trim_end_matches(['*', ' ']).ends_with(':');
        let doubt = self.doubt.take().filter(|line| opening.is_some() && !is_caption(line));
        self.blocks.push(Block { kind, parts: vec![span], doubt: doubt.map(Piece::span) });
        self.last = opening;
        self.gap.clear();
        self.talk = None;
    }

    /// Adds a line to the last block, or begins a block with it, or takes it as commentary.
    fn line(&mut self, line: Piece<'a>, options: &Options) {
        let is_spaced = std::mem::replace(&mut self.is_spaced, line.text.trim().is_empty());
        let seen = glance_at_markdown(line, options);
        let opening = Opening::of(line);
        if self.continues(seen, opening, is_spaced)
            && let Some(Block { parts, .. }) = self.blocks.last_mut()
        {
            let part = parts.pop_if(|_| self.gap.is_empty());
            parts.push(part.map_or(line.span(), |part| part.with(line.span())));
            self.last = Some(opening);
            self.gap.clear();
            self.doubt = None;
            self.talk = self.talk.and(Some(line)).filter(|_| seen != Glance::Moves);
            return;
        }
        match seen {
            Glance::Moves => {
                self.doubt = self.doubt.or(self.talk.filter(|_| self.gap.is_empty()));
                self.begin(Kind::Lines, line.span(), Some(opening));
            }
            Glance::Doubt => self.doubtful_line(line, opening, options),
            Glance::Prose => self.commentary(line, None),
            Glance::Blank => {}
        }
    }

    /// Whether a line belongs to the last block. `is_spaced` says that an empty line comes first.
    fn continues(&self, seen: Glance, opening: Opening, is_spaced: bool) -> bool {
        let Some(last) = self.last else { return false };
        let numbers = last.number.zip(opening.number);
        let runs_on = numbers.is_some_and(|(last, number)| number == last.wrapping_add(1));
        let begins_again = numbers.is_some_and(|(last, number)| number <= 1 && last > 1);
        let follows = self.gap.is_empty() && !(is_spaced && begins_again);
        // A heading like `Part 1` begins another list, and one like `Part 2` continues this one.
        let heading = || self.gap.iter().find_map(|line| PART.captures(line.text.as_bytes()));
        let is_later_part = || heading().is_some_and(|part| !matches!(&part[2], b"0" | b"1"));
        match seen {
            Glance::Moves => {
                let is_unlike_talk = self.talk.is_some() && !last.is_like(opening);
                runs_on || follows && !is_unlike_talk || is_later_part()
            }
            Glance::Doubt => last.is_like(opening) && (runs_on || follows),
            Glance::Prose => last.is_like(opening) && runs_on,
            Glance::Blank => false,
        }
    }

    /// A line that might hold moves, and continues no block.
    fn doubtful_line(&mut self, line: Piece<'a>, opening: Opening<'a>, options: &Options) {
        let after_colon = line.part(line.text.rsplit(':').next().unwrap_or_default());
        let is_second = self.doubt.is_some_and(|before| opening.is_like(Opening::of(before)));
        let is_mostly_pegs = |count| count >= 6 && 2 * count > line.text.split(' ').count();
        if pegs(after_colon, options) >= 4 && glance(after_colon, options) == Glance::Moves {
            self.begin(Kind::Lines, after_colon.span(), None);
        } else if is_second || is_mostly_pegs(pegs(line, options)) {
            // Two such lines, or so many pegs, are a list that we cannot read.
            let span =
                self.doubt.take().map_or(line.span(), |first| first.span().with(line.span()));
            self.begin(Kind::Lines, span, Some(opening));
            self.talk = Some(line).filter(|_| is_second);
        } else {
            if let Some(block) = self.blocks.last_mut().filter(|_| self.last.is_some()) {
                block.doubt.get_or_insert(line.span());
            }
            self.commentary(line, Some(line));
        }
    }

    fn commentary(&mut self, line: Piece<'a>, doubt: Option<Piece<'a>>) {
        self.gap.push(line);
        self.doubt = doubt;
    }
}

/// As [`glance`], but a heading or a code fence is not blank, though a list's comment is.
fn glance_at_markdown(line: Piece, options: &Options) -> Glance {
    let heading = line.part(line.text.trim_start_matches(['#', ' ']));
    let has_heading = || line.text.starts_with('#') && glance(heading, options) == Glance::Moves;
    if PEG.is_match(line.text.as_bytes()) {
        return Glance::Blank;
    }
    match glance(line, options) {
        Glance::Doubt if CODE.is_match(line.text.as_bytes()) => Glance::Prose,
        Glance::Blank if has_heading() => Glance::Doubt,
        Glance::Blank if line.text.trim_start().starts_with(['#', '`']) => Glance::Prose,
        seen => seen,
    }
}
