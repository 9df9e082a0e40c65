//! The words and marks of a typed position.

use super::{PegNames, named};
use crate::error::{Error, fail};
use crate::text::quoted;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Word,
    /// A peg's name, before its discs.
    Label,
    Open,
    Close,
    Separator,
    /// A line break outside all brackets.
    Break,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    column: usize,
    /// For a label, the peg that has it among the names given.
    pub peg: Option<usize>,
}

impl Token<'_> {
    pub fn is_part_of_disc(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Word)
    }

    pub fn fault<T>(&self, what: &str) -> Result<T, Error> {
        fail!(BadPosition, "column {}, at {}: {what}", self.column, quoted(self.text))
    }
}

/// The tokens of a position of so many pegs. The names given count only if every label is one.
pub fn tokens<'a>(
    text: &'a str,
    pegs: usize,
    names: Option<&PegNames>,
) -> Result<Vec<Token<'a>>, Error> {
    let mut tokens = Vec::with_capacity(text.len());
    let (mut rest, mut column, mut depth) = (text, 1, 0);

    while let Some(first) = rest.chars().next() {
        let run = |holds: fn(char) -> bool| rest.find(|c| !holds(c)).unwrap_or(rest.len());
        let (kind, length) = match first {
            '0'..='9' => (Some(Kind::Number), run(|c| c.is_ascii_digit())),
            _ if first.is_alphabetic() => {
                let word = &rest[..run(char::is_alphabetic)];
                let is_filler =
                    ["peg", "empty"].iter().any(|filler| word.eq_ignore_ascii_case(filler));
                ((!is_filler).then_some(Kind::Word), word.len())
            }
            '[' | '(' | '{' => (Some(Kind::Open), 1),
            ']' | ')' | '}' => (Some(Kind::Close), 1),
            '/' | '|' | ';' => (Some(Kind::Separator), 1),
            '\n' if depth == 0 => (Some(Kind::Break), 1),
            _ if first.is_whitespace() || ",.:=-–—_*'\"“”‘’\u{feff}\u{fffd}".contains(first) => {
                (None, first.len_utf8())
            }
            _ => {
                let stray =
                    Token { kind: Kind::Word, text: &rest[..first.len_utf8()], column, peg: None };
                return stray.fault("expected a disc, such as 3t, or a slash between pegs");
            }
        };
        let given = names.and_then(|names| given_label(rest, names));
        let usual = || first.is_ascii_alphanumeric().then(|| label_length(rest, pegs)).flatten();
        let label = given.map(|(length, _)| length).or_else(usual);
        if names.is_some() && given.is_none() && label.is_some() {
            return self::tokens(text, pegs, None);
        }
        let (kind, length) = label.map_or((kind, length), |length| (Some(Kind::Label), length));
        depth += i32::from(kind == Some(Kind::Open)) - i32::from(kind == Some(Kind::Close));
        let own;
        (own, rest) = rest.split_at(length);
        let peg = given.map(|(_, peg)| peg);
        tokens.extend(kind.map(|kind| Token { kind, text: own, column, peg }));
        column += own.chars().count();
        // A spreadsheet or NumPy may have written `3` as `3.0`.
        let is_whole = |after: &&str| !after.starts_with(|c: char| c.is_ascii_digit());
        if kind == Some(Kind::Number)
            && let Some(after) = rest.strip_prefix(".0").filter(is_whole)
        {
            rest = after;
            column += 2;
        }
    }
    Ok(tokens)
}

/// The length of a label that begins the text, up to the peg's name: `A:`, `"peg_1":` or `Rod 0 [`.
fn label_length(text: &str, pegs: usize) -> Option<usize> {
    let name = after_noun(text).unwrap_or(text);
    let is_name = |c: char| {
        "ABCDEF"[..pegs].contains(c.to_ascii_uppercase()) || "0123456"[..=pegs].contains(c)
    };
    let after = name.strip_prefix(is_name)?;
    ends_label(text, name, after).then_some(text.len() - after.len())
}

/// The same for one of the names given, with its peg.
fn given_label(text: &str, PegNames(names): &PegNames) -> Option<(usize, usize)> {
    [text].into_iter().chain(after_noun(text)).find_map(|name| {
        names.iter().find_map(|given| {
            let (word, after) = name.split_at_checked(given.len())?;
            let peg = named(names, word.as_bytes())?;
            ends_label(text, name, after).then_some((text.len() - after.len(), peg))
        })
    })
}

fn after_noun(text: &str) -> Option<&str> {
    ["peg", "rod", "pole", "tower", "stack"].into_iter().find_map(|noun| {
        let (word, rest) = text.split_at_checked(noun.len())?;
        word.eq_ignore_ascii_case(noun).then(|| rest.trim_start_matches([' ', '_']))
    })
}

/// Whether a name is a label, given the text from the label's start, from the name, and after it.
fn ends_label(text: &str, name: &str, after: &str) -> bool {
    match after.trim_start_matches([' ', '"', '\'', '*']).as_bytes() {
        [b':' | b'=' | b'[', ..] if name.len() < text.len() => true,
        // `3:2:1` is three discs.
        [b':' | b'=', next, ..] if name.starts_with(char::is_numeric) => {
            !next.is_ascii_alphanumeric()
        }
        [b':' | b'=', ..] => true,
        _ => false,
    }
}
