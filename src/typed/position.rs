//! Positions as people type them: in any case, with any spaces and commas, and
//! with the pegs between separators, in brackets, or labelled `A:` or `Peg 1:`.

use crate::error::{Error, fail};
use crate::puzzle::{Colours, Disc, MAX_SIZES, Peg, Position, Puzzle, check_peg_count};
use crate::text::{counted, in_words, quoted};

/// The most bytes in a typed position.
pub const MAX_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Number,
    Word,
    /// A peg's letter or number, before its discs.
    Label,
    Open,
    Close,
    Separator,
    /// A line break outside all brackets.
    Break,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    kind: Kind,
    text: &'a str,
    column: usize,
}

impl Token<'_> {
    fn fault<T>(&self, what: &str) -> Result<T, Error> {
        fail!(BadPosition, "column {}, at {}: {what}", self.column, quoted(self.text))
    }
}

/// A position whose colours are still as they were typed, as its puzzle may not be known yet.
pub struct TypedPosition<'a> {
    /// Each disc's size and colour, bottom first.
    pegs: Vec<Vec<(usize, Option<Token<'a>>)>>,
}

impl<'a> TypedPosition<'a> {
    /// Finds so many pegs, and their discs.
    pub fn parse(text: &'a str, count: usize) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            fail!(BadPosition, "it is over the limit of {}", counted(MAX_BYTES, "byte"));
        }
        let tokens = tokens(text.trim_end(), count)?;
        let has = |kind| tokens.iter().any(|token| token.kind == kind);
        let pegs = if has(Kind::Label) {
            labelled(&tokens, count)?
        } else if has(Kind::Separator) || !has(Kind::Open) {
            separated(&tokens)
        } else if has(Kind::Break) && innermost_brackets(&tokens) < count {
            // Too few to be the pegs: an empty peg is an empty line.
            separated(&tokens)
        } else {
            bracketed(&tokens)?
        };
        check_peg_count(pegs.len(), count)?;
        let pegs = Peg::first(count).zip(pegs).map(|(peg, tokens)| discs(peg, tokens));
        Ok(TypedPosition { pegs: pegs.collect::<Result<_, _>>()? })
    }

    /// How many of the discs could be in a puzzle's colours.
    pub fn discs_in(&self, puzzle: &Puzzle) -> usize {
        let colours = puzzle.palette();
        self.pegs.iter().flatten().filter(|(_, word)| colour_of(colours, *word).is_some()).count()
    }

    /// The position, in a puzzle.
    pub fn position(&self, puzzle: &Puzzle) -> Result<Position, Error> {
        puzzle.position(&self.stacks(puzzle.palette())?)
    }

    /// Each peg's discs, bottom first, whether or not the rules allow them to lie so.
    pub fn stacks(&self, colours: &Colours) -> Result<Vec<Vec<Disc>>, Error> {
        let disc = |peg: Peg, size: usize, word: Option<Token>| {
            if let Some(colour) = colour_of(colours, word) {
                return Ok(Disc { size, colour });
            }
            let choice = format!("the colours are {}", colours.legend());
            let Some(word) = word else {
                fail!(BadPosition, "size {size} on peg {peg} needs a colour; {choice}");
            };
            word.fault(&format!("no colour {}, for size {size} on peg {peg}; {choice}", word.text))
        };
        let discs = |peg: Peg| {
            self.pegs[peg as usize].iter().map(|&(size, word)| disc(peg, size, word)).collect()
        };
        Peg::first(self.pegs.len()).map(discs).collect()
    }
}

/// A colour is its letter or its name, and may be left out where there is only one.
fn colour_of(colours: &Colours, word: Option<Token>) -> Option<usize> {
    let Some(Token { text, .. }) = word else { return (colours.names().len() == 1).then_some(0) };
    colours.named(text)
}

fn tokens(text: &str, pegs: usize) -> Result<Vec<Token<'_>>, Error> {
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
                let stray = Token { kind: Kind::Word, text: &rest[..first.len_utf8()], column };
                return stray.fault("expected a disc, such as 3t, or a slash between pegs");
            }
        };
        let label = if first.is_ascii_alphanumeric() { label_length(rest, pegs) } else { None };
        let (kind, length) = label.map_or((kind, length), |length| (Some(Kind::Label), length));
        depth += i32::from(kind == Some(Kind::Open)) - i32::from(kind == Some(Kind::Close));
        let text;
        (text, rest) = rest.split_at(length);
        tokens.extend(kind.map(|kind| Token { kind, text, column }));
        column += text.chars().count();
    }
    Ok(tokens)
}

/// The length of a label that begins the text, up to the peg's name: `A:`, `"peg_1":` or `Rod 0 [`.
fn label_length(text: &str, pegs: usize) -> Option<usize> {
    let after_noun = ["peg", "rod", "pole", "tower", "stack"].into_iter().find_map(|noun| {
        text.get(..noun.len())?.eq_ignore_ascii_case(noun).then(|| &text[noun.len()..])
    });
    let name = after_noun.map_or(text, |rest| rest.trim_start_matches([' ', '_']));
    let is_name = |c: char| {
        "ABCDEF"[..pegs].contains(c.to_ascii_uppercase()) || "0123456"[..=pegs].contains(c)
    };
    let after = name.strip_prefix(is_name)?;
    let is_label = match after.trim_start_matches([' ', '"', '\'', '*']).as_bytes() {
        [b':' | b'=' | b'[', ..] if after_noun.is_some() => true,
        // `3:2:1` is three discs.
        [b':' | b'=', next, ..] if name.starts_with(char::is_numeric) => {
            !next.is_ascii_alphanumeric()
        }
        [b':' | b'=', ..] => true,
        _ => false,
    };
    is_label.then_some(text.len() - after.len())
}

fn innermost_brackets(tokens: &[Token]) -> usize {
    let brackets = tokens.iter().filter(|token| matches!(token.kind, Kind::Open | Kind::Close));
    let pairs = brackets.clone().zip(brackets.skip(1));
    pairs.filter(|(one, next)| (one.kind, next.kind) == (Kind::Open, Kind::Close)).count()
}

type Pegs<'t, 'a> = Vec<&'t [Token<'a>]>;

fn is_part_of_disc(token: &&Token) -> bool {
    matches!(token.kind, Kind::Number | Kind::Word)
}

fn separated<'t, 'a>(tokens: &'t [Token<'a>]) -> Pegs<'t, 'a> {
    tokens.split(|token| matches!(token.kind, Kind::Separator | Kind::Break)).collect()
}

/// Each innermost pair of brackets is a peg.
fn bracketed<'t, 'a>(tokens: &'t [Token<'a>]) -> Result<Pegs<'t, 'a>, Error> {
    let mut pegs = Vec::new();
    let mut opened: Option<usize> = None;
    for (index, token) in tokens.iter().enumerate() {
        match (token.kind, opened) {
            (Kind::Open, Some(first)) if first < index => {
                return tokens[first].fault("this is outside every peg's brackets");
            }
            (Kind::Open, _) => opened = Some(index + 1),
            (Kind::Close, _) => pegs.extend(opened.take().map(|first| &tokens[first..index])),
            (Kind::Break, _) => {}
            (_, None) => return token.fault("this is outside every peg's brackets"),
            _ => {}
        }
    }
    match opened {
        Some(first) => tokens[first - 1].fault("this bracket is never closed"),
        None => Ok(pegs),
    }
}

/// The peg that a label names. Numbers are from 0 if one of them is 0, and from 1 if one is
/// the number of pegs.
fn peg_of(label: Token, tokens: &[Token], count: usize) -> Result<usize, Error> {
    let labels = || tokens.iter().filter(|token| token.kind == Kind::Label);
    let has = |digit| labels().any(|label| label.text.ends_with(digit));
    let name = label.text.as_bytes()[label.text.len() - 1].to_ascii_uppercase();
    match (name, has('0'), has(char::from(b'0' + count as u8))) {
        (b'A'.., ..) => Ok(usize::from(name - b'A')),
        (_, true, false) => Ok(usize::from(name - b'0')),
        (_, false, true) => Ok(usize::from(name - b'1')),
        _ => {
            let (last, all) = (count - 1, in_words(count));
            label.fault(&format!("numbered pegs are 0 to {last} or 1 to {count}; list all {all}"))
        }
    }
}

/// Labels come in any order, and a peg with no label is empty.
fn labelled<'t, 'a>(tokens: &'t [Token<'a>], count: usize) -> Result<Pegs<'t, 'a>, Error> {
    let mut pegs = vec![None; count];
    for run in tokens.chunk_by(|_, next| next.kind != Kind::Label) {
        if run[0].kind == Kind::Label {
            if pegs[peg_of(run[0], tokens, count)?].replace(run).is_some() {
                return run[0].fault("this peg is listed twice");
            }
            if run[0].text.ends_with(char::is_numeric) && innermost_brackets(run) > 1 {
                return run[0].fault("this labels one peg, but several follow it");
            }
        } else if let Some(stray) = run.iter().find(is_part_of_disc) {
            return stray.fault("this comes before any peg's label");
        }
        let mut after_peg = run.iter().skip_while(|token| token.kind != Kind::Separator);
        if let Some(stray) = after_peg.find(is_part_of_disc) {
            return stray.fault("this peg has no label, and the others have");
        }
    }
    Ok(pegs.into_iter().map(Option::unwrap_or_default).collect())
}

/// A peg's discs are all `3t`, all `t3` or all `3`.
fn discs<'a>(peg: Peg, tokens: &[Token<'a>]) -> Result<Vec<(usize, Option<Token<'a>>)>, Error> {
    let mut discs = Vec::with_capacity(tokens.len());
    let mut tokens = tokens.iter().filter(is_part_of_disc).peekable();
    let is_word = |token: &&Token| token.kind == Kind::Word;
    let is_colour_first = tokens.peek().is_some_and(is_word);
    while let Some(&first) = tokens.peek() {
        let before = tokens.next_if(|token| is_colour_first && is_word(token));
        let Some(number) = tokens.next_if(|token| token.kind == Kind::Number) else {
            return first.fault(&format!("this disc on peg {peg} has no size"));
        };
        let Some(size) = number.text.parse().ok().filter(|size| (1..=MAX_SIZES).contains(size))
        else {
            return number.fault(&format!("sizes are 1 to {MAX_SIZES}, on peg {peg} as on any"));
        };
        let after = tokens.next_if(|token| !is_colour_first && is_word(token));
        discs.push((size, before.or(after).copied()));
    }
    Ok(discs)
}
