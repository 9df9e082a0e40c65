//! Which tokens of a typed position are on which peg. The pegs may be between separators, in
//! brackets, or labelled `A:` or `Peg 1:`.

use super::tokens::{Kind, Token};
use crate::error::Error;
use crate::text::in_words;

type Pegs<'t, 'a> = Vec<&'t [Token<'a>]>;

/// Each peg's tokens, for a puzzle with so many pegs. The text may have another number.
pub fn split<'t, 'a>(tokens: &'t [Token<'a>], count: usize) -> Result<Pegs<'t, 'a>, Error> {
    let has = |kind| tokens.iter().any(|token| token.kind == kind);
    if has(Kind::Label) {
        labelled(tokens, count)
    } else if has(Kind::Separator) || !has(Kind::Open) {
        Ok(separated(tokens, count))
    } else if has(Kind::Break) && innermost_brackets(tokens) < count {
        // Too few to be the pegs: an empty peg is an empty line.
        Ok(separated(tokens, count))
    } else {
        bracketed(tokens)
    }
}

fn innermost_brackets(tokens: &[Token]) -> usize {
    let brackets = tokens.iter().filter(|token| matches!(token.kind, Kind::Open | Kind::Close));
    let pairs = brackets.clone().zip(brackets.skip(1));
    pairs.filter(|(one, next)| (one.kind, next.kind) == (Kind::Open, Kind::Close)).count()
}

/// A bar at each end may only close the pegs in, as in `|3 2|1||`.
fn separated<'t, 'a>(tokens: &'t [Token<'a>], count: usize) -> Pegs<'t, 'a> {
    let pegs = tokens.split(|token| matches!(token.kind, Kind::Separator | Kind::Break));
    match tokens {
        [first, .., last]
            if [first.text, last.text] == ["|"; 2] && pegs.clone().count() > count =>
        {
            let mut inner = Vec::from_iter(pegs.skip(1));
            inner.pop();
            inner
        }
        _ => pegs.collect(),
    }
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
    if let Some(peg) = label.peg {
        return if peg < count { Ok(peg) } else { label.fault("the puzzle has no such peg") };
    }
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
        } else if let Some(stray) = run.iter().find(|token| token.is_part_of_disc()) {
            return stray.fault("this comes before any peg's label");
        }
        let mut after_peg = run.iter().skip_while(|token| token.kind != Kind::Separator);
        if let Some(stray) = after_peg.find(|token| token.is_part_of_disc()) {
            return stray.fault("this peg has no label, and the others have");
        }
    }
    Ok(pegs.into_iter().map(Option::unwrap_or_default).collect())
}
