//! Lists in other languages. The columns given say what each value is, so unknown words are filler.

use super::{Token, Word};
use crate::list::{Piece, Read, Role, Span};
use crate::saved_text::BAD_BYTES;

/// Turns an entry's unknown words into filler, and gives them run together.
pub(super) fn mute(piece: Piece, tokens: &mut [Token], columns: &[Role]) -> String {
    let mut wording = String::new();
    for token in tokens.iter_mut().filter(|token| token.word == Word::Unknown) {
        let text = token.text(piece);
        let may_be_pegs = columns.contains(&Role::Move) || text == text.to_uppercase();
        let is_slip = text.len() < 3 && text.is_ascii() && may_be_pegs;
        if text.chars().all(|c| c.is_alphabetic() || c == BAD_BYTES) && !is_slip {
            wording += text;
            token.word = Word::Filler;
        }
    }
    // Spanish and Italian say `a` for `to`.
    let is_later_peg = |token: &Token| matches!(token.text(piece), "b" | "c" | "d");
    if !wording.is_empty() && !tokens.iter().any(is_later_peg) {
        for token in tokens.iter_mut().filter(|token| token.text(piece) == "a") {
            token.word = Word::Filler;
        }
    }
    wording
}

/// A title or a closing line may name a number and two pegs, but not in the moves' own words.
pub(super) fn check_ends(wordings: &[(String, Span)]) -> Read {
    let count = |wording: &String| wordings.iter().filter(|(other, _)| other == wording).count();
    let has_pattern = wordings.windows(2).any(|pair| pair[0].0 == pair[1].0);
    let mut ends = wordings.first().into_iter().chain(wordings.last());
    match ends.find(|(wording, _)| has_pattern && !wording.is_empty() && count(wording) == 1) {
        Some((_, span)) => span.fault("this is worded unlike the moves, so it may not be one"),
        None => Ok(()),
    }
}
