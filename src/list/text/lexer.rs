//! Cuts free text into entries of words.
//!
//! An entry ends with its line. An innermost pair of brackets holds its entry together across
//! lines, and ends it if there are two or more values inside.

use super::symbols::{Symbols, markup};
use super::words::{Word, colour, keyword};
use crate::list::positions::Finder;
use crate::list::{Fault, MAX_MOVES, Options, Piece, Span};
use crate::saved_text::BAD_BYTES;
use crate::text::counted;

/// Bounds the memory for a list that is all on one line.
const MAX_WORDS: usize = 3 * MAX_MOVES;

patterns! {
    /// Digits with a dot between them that is no decimal point: `2.1` or `2.0.1`.
    DOTTED = r"\d \. 0* [1-9.]";
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub span: Span,
    pub word: Word,
    /// What stands between it and the word before.
    pub(super) after: Symbols,
    pub(super) is_bracketed: bool,
}

impl Token {
    pub fn text(self, piece: Piece<'_>) -> &str {
        piece.at(self.span).text
    }

    /// Its digits' value, or the greatest if it is too large.
    pub fn number(self, piece: Piece) -> Option<u32> {
        let text = self.text(piece);
        text.bytes().all(|c| c.is_ascii_digit()).then(|| text.parse().unwrap_or(u32::MAX))
    }
}

pub struct Lexer<'a> {
    piece: Piece<'a>,
    options: &'a Options<'a>,
    offset: usize,
    positions: Option<Finder<'a>>,
    /// Whether `2.0` is the number 2. Elsewhere it is a move, as `2.1` is.
    has_decimals: bool,
    has_bad_bytes: bool,
    /// The pegs' names, if some would not be cut out whole, as `rod_1` or `left peg`.
    long_names: &'a [String],
}

impl<'a> Lexer<'a> {
    /// For a text that may have positions. It is told whether its list has had some.
    pub(super) fn new(piece: Piece<'a>, options: &'a Options, has_positions: bool) -> Self {
        let is_dotted = piece.text.contains('.') && DOTTED.is_match(piece.text.as_bytes());
        let has_decimals = !is_dotted || !options.columns.order.is_empty();
        let positions = Some(Finder::new(piece, options, has_positions));
        Lexer { positions, has_decimals, ..Lexer::of_cell(piece, options) }
    }

    /// For a text that is one value.
    pub fn of_cell(piece: Piece<'a>, options: &'a Options) -> Self {
        let has_bad_bytes = piece.text.contains(BAD_BYTES);
        let long_names = options.pegs.filter(|names| !names.are_words());
        Lexer {
            piece,
            options,
            offset: 0,
            positions: None,
            has_decimals: true,
            has_bad_bytes,
            long_names: long_names.map_or(&[], |names| &names.0),
        }
    }

    pub fn all(mut self) -> Result<Vec<Token>, Fault> {
        let mut tokens = Vec::new();
        while self.entry(&mut tokens)? {}
        Ok(tokens)
    }

    /// Adds the words of the next entry that has any, and says whether there was one.
    pub(super) fn entry(&mut self, tokens: &mut Vec<Token>) -> Result<bool, Fault> {
        let first = tokens.len();
        // How many tokens came before the innermost brackets that we are in.
        let mut bracketed = None;
        let mut after = Symbols::default();
        while let Some(next) = self.piece.text[self.offset..].chars().next() {
            let (before, rest) = self.piece.text.split_at(self.offset);
            let position = self.positions.as_mut().and_then(|finder| finder.at(self.offset));
            let word = position.map(|length| (Word::Position, length));
            if let Some((word, length)) = word.or_else(|| self.word(before, rest, next)) {
                let span = self.piece.span_of(self.offset..self.offset + length);
                if tokens.len() == MAX_WORDS {
                    let limit = counted(MAX_WORDS, "word");
                    return span.fault(format!("here the line passes the limit of {limit}"));
                }
                let is_labelled = matches!(tokens.last(), Some(Token { word: Word::Label(_), .. }));
                let has_zeros = word.is_value() && (self.has_decimals || is_labelled);
                self.offset += length + if has_zeros { zeros(&rest[length..]) } else { 0 };
                let (after, is_bracketed) = (std::mem::take(&mut after), bracketed.is_some());
                tokens.push(Token { span, word, after, is_bracketed });
                continue;
            }
            if matches!(next, '#' | '/') && is_comment(before, rest) {
                self.offset += rest.find('\n').unwrap_or(rest.len());
                continue;
            }
            let (symbol, length) = markup(rest).unwrap_or((next, next.len_utf8()));
            if symbol.is_control() && !symbol.is_whitespace() && symbol != '\x1a' {
                return self.piece.part(&rest[..length]).span().fault("this is not text");
            }
            self.offset += length;
            after.add(Symbols::of(symbol));
            let is_end = match symbol {
                '\n' => bracketed.is_none(),
                '[' | '(' | '{' => {
                    let following = rest[length..].bytes().find(|byte| b"[](){}".contains(byte));
                    bracketed =
                        following.filter(|byte| b"])}".contains(byte)).map(|_| tokens.len());
                    false
                }
                ']' | ')' | '}' => bracketed.take().is_some_and(|outside| {
                    tokens[outside..].iter().filter(|token| token.word.is_value()).nth(1).is_some()
                }),
                _ => false,
            };
            if is_end && tokens.len() > first {
                break;
            } else if is_end {
                after = Symbols::default();
            }
        }
        Ok(tokens.len() > first)
    }

    /// The word that begins `rest`, if one does, and its length.
    fn word(&self, before: &str, rest: &str, first: char) -> Option<(Word, usize)> {
        let run = |text: &str, holds: &dyn Fn(char) -> bool| {
            text.find(|c| !holds(c)).unwrap_or(text.len())
        };
        let begins_value = || {
            let before = before.trim_end_matches(' ');
            before.ends_with(['[', '(', ',']) || before.is_empty() && self.positions.is_none()
        };
        if let Some(name) = self.long_name(rest) {
            return Some((Word::of(name, self.options), name.len()));
        }
        if let Some(length) = self.spoilt_word(before, rest) {
            return Some((Word::Unknown, length));
        }
        match first {
            '-' if rest[1..].starts_with(|c: char| c.is_ascii_digit()) && begins_value() => {
                return Some((Word::Number, 1 + run(&rest[1..], &|c| c.is_ascii_digit())));
            }
            // An ellipsis in place of a value stands for moves that are left out.
            '.' | '…' | '⋮'
                if (first != '.' || rest.starts_with("..."))
                    && (before.trim_end_matches(' ').ends_with('\n') || begins_value()) =>
            {
                return Some((Word::Unknown, run(rest, &|c| c == first)));
            }
            _ if !first.is_alphanumeric() => return None,
            _ => {}
        }
        let length = rest.find(|c: char| !c.is_alphanumeric() || is_wide(c) != is_wide(first));
        let (text, rest) = rest.split_at(length.unwrap_or(rest.len()));
        // In what `solve` writes, this is a colour whatever else it could be.
        let after_size =
            rest.strip_prefix(' ').map(|rest| rest.trim_start_matches(char::is_numeric));
        let is_colour = text != "disc" && after_size.is_some_and(|rest| rest.starts_with(" from "));
        if is_colour && let Some(colour) = colour(text, self.options) {
            return Some((colour, text.len()));
        }
        let word = Word::of(text, self.options);
        if word == Word::Unknown {
            // `disk1` is two words.
            let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
            if keyword(stem).or(colour(stem, self.options)).is_some() {
                return Some((Word::of(stem, self.options), stem.len()));
            }
        }
        Some((word, text.len()))
    }

    /// The longest of the long names that begins `rest`, and ends where a word may.
    fn long_name<'t>(&self, rest: &'t str) -> Option<&'t str> {
        let is_joining = |c: char| c.is_alphanumeric() && !is_wide(c);
        let found = self.long_names.iter().filter_map(|name| {
            let (text, after) = rest.split_at_checked(name.len())?;
            let is_cut = text.ends_with(is_joining) && after.starts_with(is_joining);
            (text.eq_ignore_ascii_case(name) && !is_cut).then_some(text)
        });
        found.max_by_key(|text| text.len())
    }

    /// The length of the word that begins `rest`, if bad bytes spoil it. They stand for letters in
    /// `d�taill�e` and `L�a`. Among words that we know they are punctuation, as in `A�B` or `�AB�`.
    fn spoilt_word(&self, before: &str, rest: &str) -> Option<usize> {
        let is_within = |c: char| c.is_alphanumeric() || c == BAD_BYTES;
        if !self.has_bad_bytes || before.ends_with(is_within) {
            return None;
        }
        let (text, after) = rest.split_at(rest.find(|c| !is_within(c)).unwrap_or(rest.len()));
        if !text.contains(BAD_BYTES) {
            return None;
        }
        let is_unknown = |part: &str| Word::of(part, self.options) == Word::Unknown;
        let mut parts = text.split(BAD_BYTES).filter(|part| !part.is_empty());
        let is_spoilt = match text.replace(BAD_BYTES, "").as_bytes() {
            // In a value's place it may be an ellipsis, for moves that are left out.
            [] => {
                before.trim_end_matches(' ').ends_with(['\n', ','])
                    && after.trim_start_matches(' ').starts_with(['\n', ',', ']'])
            }
            [letter] => letter.is_ascii_lowercase(),
            [first, second] if first.is_ascii_uppercase() && second.is_ascii_lowercase() => true,
            _ => parts.any(is_unknown),
        };
        is_spoilt.then_some(text.len())
    }
}

/// Chinese and Japanese have no spaces, so a word also ends where their script does.
fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

/// The length of a fraction such as `.00` that begins the text.
fn zeros(text: &str) -> usize {
    let rest = text.strip_prefix(".0").map_or(text, |rest| rest.trim_start_matches('0'));
    if rest.starts_with(char::is_alphanumeric) { 0 } else { text.len() - rest.len() }
}

/// Whether a comment begins `rest`. None does in `#3`, `disc # 3` or a spreadsheet's `#REF!`.
pub fn is_comment(before: &str, rest: &str) -> bool {
    let is_apart = before.chars().next_back().is_none_or(|c| c.is_whitespace() || c == BAD_BYTES);
    let Some(after) = rest.strip_prefix('#') else { return is_apart && rest.starts_with("//") };
    let before = before.trim_end_matches(' ');
    let noun = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    let is_number = after.starts_with(|c| matches!(c, '0'..='9' | ',' | ';' | '\t'))
        || keyword(noun).is_some() && after.trim_start_matches(' ').starts_with(char::is_numeric);
    let name = after.trim_start_matches(|c| matches!(c, 'A'..='Z' | '/' | '0'));
    let is_error =
        after.starts_with("N/A") || name.len() < after.len() && name.starts_with(['!', '?']);
    is_apart && !is_number && !is_error && !before.ends_with('|')
}
