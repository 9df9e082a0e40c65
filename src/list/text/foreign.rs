//! Lists in other languages. `--columns` says what each value is, so unknown words are filler.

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
    if !wording.is_empty() && !tokens.iter().any(|it| matches!(it.text(piece), "b" | "c" | "d")) {
        tokens.iter_mut().filter(|it| it.text(piece) == "a").for_each(|it| it.word = Word::Filler);
    }
    wording
}

/// A title or a closing line may name a number and two pegs, but not in the moves' own words.
pub(super) fn check_ends(wordings: &[(String, Span)]) -> Read {
    let count = |wording: &String| wordings.iter().filter(|it| it.0 == *wording).count();
    let has_pattern = wordings.windows(2).any(|pair| pair[0].0 == pair[1].0);
    let mut ends = wordings.first().into_iter().chain(wordings.last());
    let odd = ends.find(|end| has_pattern && !end.0.is_empty() && count(&end.0) == 1);
    odd.map_or(Ok(()), |it| it.1.fault("this is worded unlike the moves, so it may not be one"))
}
