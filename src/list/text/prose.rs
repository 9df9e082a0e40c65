//! Entries that are not moves: titles, headings and totals. One is skipped only
//! if nothing in it might be a move.

use super::{Token, Word};
use crate::list::{Piece, Role, Span};

patterns! {
    DATE = r"\b( (19|20)\d\d([-/.]\d\d?){2} | (\d\d?[-/.]){2}(19|20)\d\d | \d\d:\d\d(:\d\d)? )\b";
}

/// An entry that has words, and nothing that is plainly a move.
pub struct Prose {
    pub span: Span,
    /// Whether it may stand between moves.
    pub is_heading: bool,
    /// The number of moves that it states.
    pub count: Option<u32>,
    /// Whether it has a number that would be a move in a list of numbered pegs.
    pub has_digit_pair: bool,
}

impl Prose {
    /// Text that is skipped if it comes before or after all the moves.
    pub fn aside(span: Span) -> Prose {
        Prose { span, is_heading: false, count: None, has_digit_pair: false }
    }

    /// The entry as prose, or `None` if it might hold a move. A position counts as a word.
    pub(super) fn of(piece: Piece, tokens: &[Token]) -> Option<Prose> {
        let mut prose = Prose::aside(tokens.first()?.span.with(tokens.last()?.span));
        let entry = piece.at(prose.span);
        let mut numbers = tokens.iter().filter_map(|token| token.number(piece));
        let dates = numbers.nth(1).into_iter().flat_map(|_| DATE.find_iter(entry.text.as_bytes()));
        let dates: Vec<Span> = dates.take(9).map(|date| entry.span_of(date.range())).collect();
        let is_date = |token: &Token| dates.iter().any(|date| date.with(token.span) == *date);
        let is_word = |token: &Token| !token.word.is_value() && !is_slip(piece, token);
        if !tokens.iter().any(is_word) && !tokens.iter().all(is_date) {
            return None;
        }

        // Whether a peg, or a word that waits for one, has come with no other word since.
        let mut is_open = false;
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !is_date(token)) {
            let (number, is_pair) = (token.number(piece), matches!(token.word, Word::Pair(..)));
            if let (Some(number), Some(is_moves)) = (number, unit_beside(tokens, index)) {
                prose.count = is_moves.then_some(number).or(prose.count);
                prose.has_digit_pair |= is_moves && is_pair;
                is_open = false;
                continue;
            }
            match token.word {
                Word::Pair(..) if number.is_some() => prose.has_digit_pair = true,
                Word::Pair(..) | Word::Group(..) => return None,
                Word::Peg(_) if is_half_a_row(piece, tokens, index) => return None,
                Word::Peg(_) if is_article(piece, tokens, index) => is_open = false,
                Word::Peg(_) if is_open => return None,
                Word::Peg(_) | Word::Disc(..) | Word::On | Word::Label(Role::From | Role::To) => {
                    is_open = true
                }
                Word::Unknown if is_word(token) => is_open = false,
                _ => {}
            }
        }
        let is_titled =
            piece.after(prose.span).text.trim_start_matches(['*', ' ']).starts_with(':');
        let games =
            ["game", "attempt", "trial", "try", "again", "solution", "answer", "subject", "player"];
        prose.is_heading = is_part(piece, tokens) || is_titled && !has_any(piece, tokens, &games);
        Some(prose)
    }
}

pub(super) fn has_any(piece: Piece, tokens: &[Token], words: &[&str]) -> bool {
    tokens.iter().any(|token| words.iter().any(|word| word.eq_ignore_ascii_case(token.text(piece))))
}

/// Whether the entry is the heading of a part of the list.
pub(super) fn is_part(piece: Piece, tokens: &[Token]) -> bool {
    has_any(piece, &tokens[..1], &["part", "phase", "stage", "page"])
}

/// Whether an unknown word is likelier to be a mistyped move.
fn is_slip(piece: Piece, token: &Token) -> bool {
    let text = token.text(piece);
    token.word == Word::Unknown
        && (text.len() < 3 || text.chars().all(|c| "abcABCDEF0123456".contains(c)))
}

/// Whether the entry is no more than a count of moves, as `Moves: 12` or `12 moves`.
pub(super) fn is_total(piece: Piece, tokens: &[Token]) -> bool {
    let mut values = tokens.iter().enumerate().filter(|(_, token)| token.word.is_value());
    let (first, second) = (values.next(), values.next());
    first.is_some_and(|(index, token)| {
        second.is_none() && token.number(piece).is_some() && unit_beside(tokens, index).is_some()
    })
}

/// Whether a number counts moves (`true`) or something else, by the word after or before it.
fn unit_beside(tokens: &[Token], index: usize) -> Option<bool> {
    let unit = |token: &Token| {
        if let Word::Unit(is_moves) = token.word { Some(is_moves) } else { None }
    };
    let next = tokens.get(index + 1);
    let is_alone = next.is_none_or(|next| !next.word.is_value());
    next.and_then(unit).or_else(|| unit(tokens[..index].last()?).filter(|_| is_alone))
}

/// Whether a peg is joined to its neighbour as in a move, such as `NaN,2` or `2 -> there`.
fn is_half_a_row(piece: Piece, tokens: &[Token], index: usize) -> bool {
    tokens[index.saturating_sub(1)..].windows(2).take(index.min(1) + 1).any(|pair| {
        let gap = piece.between(pair[0].span, pair[1].span);
        pair[1].word != Word::Position && pair[1].after.left != pair[1].after.right
            || gap.contains([',', ';', '\t']) && !gap.contains(' ')
    })
}

fn is_article(piece: Piece, tokens: &[Token], index: usize) -> bool {
    let is_noun = |next: &Token| next.word == Word::Unknown && next.text(piece).len() > 2;
    tokens[index].text(piece) == "a" && tokens.get(index + 1).is_some_and(is_noun)
}
