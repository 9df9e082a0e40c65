//! The discs of a puzzle that has one size. Each needs only its colour: `gr`, `red, blue`, or `13`
//! if the colours have been given those names. A 0 or a null on top is an empty slot.

use super::tokens::Token;
use super::{ColourNames, Vocabulary};
use crate::error::{Error, fail, reason};
use crate::puzzle::Peg;
use crate::text::{Remedy, quoted};

/// What to say of a position that lacks one ball.
pub const IN_THE_HAND: &str = "this may be a state with a ball in the hand; \
                               give only those in which every ball is on a peg";

/// The colours on each peg, all by the names given or else all by their own.
pub fn balls(pegs: &[&[Token]], vocabulary: Vocabulary) -> Result<Vec<Vec<usize>>, Error> {
    let read = |names: &[(&str, usize)]| {
        let pegs = Peg::first(pegs.len()).zip(pegs);
        pegs.map(|(peg, tokens)| on_peg(peg, tokens, names, vocabulary)).collect::<Result<_, _>>()
    };
    let colours = vocabulary.puzzle.colours().iter().zip(0..);
    let own = colours.flat_map(|(name, colour)| [(&name[..], colour), (&name[..1], colour)]);
    let own = Vec::from_iter(own);
    let Some(ColourNames(given)) = vocabulary.colours else { return read(&own) };
    let given = Vec::from_iter(given.iter().map(String::as_str).zip(0..));
    read(&given).or_else(|error| read(&own).or(Err(error)))
}

fn on_peg(
    peg: Peg,
    tokens: &[Token],
    names: &[(&str, usize)],
    vocabulary: Vocabulary,
) -> Result<Vec<usize>, Error> {
    let words = tokens.iter().filter(|token| token.is_part_of_disc());
    let text = String::from_iter(words.map(|token| token.text)).to_lowercase();
    let mut rest = &text[..];
    let mut colours = Vec::new();
    loop {
        let starts = names.iter().filter(|(name, _)| rest.starts_with(name));
        let Some(&(name, colour)) = starts.max_by_key(|(name, _)| name.len()) else { break };
        colours.push(colour);
        rest = &rest[name.len()..];
    }
    let after_slots =
        ["null", "none", "0"].iter().fold(rest, |rest, slot| rest.trim_start_matches(slot));
    if after_slots.is_empty() {
        return Ok(colours);
    }
    if vocabulary.colours.is_none() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        let numbers = (1..=vocabulary.puzzle.colours().len()).map(|number| number.to_string());
        let remedy = Remedy::set("colours", Vec::from_iter(numbers).join(","));
        let fault = format!("peg {peg} has numbers for balls; name the colours, as with ");
        return Err(Error::BadInput(reason!(fault, remedy)));
    }
    if after_slots != rest {
        fail!(BadPosition, "peg {peg} has a ball above an empty slot; list each peg bottom first");
    }
    let legend = vocabulary.legend();
    fail!(BadPosition, "peg {peg} has {}, which is no colour; they are {legend}", quoted(rest))
}
