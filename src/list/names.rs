//! What a list calls the pegs.

use super::Options;
use crate::typed::{PegNames, named};

/// A peg's name as it is written: a capital or a digit, or an index into the names given.
pub(super) type Name = u8;

/// A name for each of a puzzle's pegs.
pub(super) type Set = &'static [Name];

impl Options<'_> {
    /// The sets of names that the list may use, the likeliest first.
    pub(super) fn sets(&self) -> impl Iterator<Item = Set> {
        let sets: &[Set] = match self.pegs {
            Some(_) => &[&[0, 1, 2, 3, 4, 5]],
            None => &[b"ABCDEF", b"123456", b"012345", b"LMR"],
        };
        sets.iter().filter_map(|set| set.get(..self.puzzle.pegs()))
    }

    /// The set that holds all these names.
    pub(super) fn set_of(&self, used: &[Name]) -> Option<Set> {
        self.sets().find(|set| used.iter().all(|name| set.contains(name)))
    }

    /// The peg that a word names.
    pub(super) fn peg(&self, word: &[u8]) -> Option<Name> {
        let Some(PegNames(names)) = self.pegs else {
            let name = if let [name] = word { name.to_ascii_uppercase() } else { initial(word)? };
            return self.set_of(&[name]).map(|_| name);
        };
        let given = |word: &[u8]| named(names, word);
        given(word).or_else(|| given(&[initial(word)?])).map(|index| index as Name)
    }

    /// The two pegs that two characters name, such as `AC`.
    pub(super) fn pair(&self, from: u8, to: u8) -> Option<(Name, Name)> {
        let (from, to) = (self.peg(&[from])?, self.peg(&[to])?);
        let are_digits = from.is_ascii_digit() && to.is_ascii_digit();
        (are_digits || self.set_of(&[from, to]).is_some()).then_some((from, to))
    }

    /// Whether a name from outside a set is of the set's kind, as 4 is for 123 and D for ABC.
    pub(super) fn is_like(&self, set: Set, name: Name) -> bool {
        match self.pegs.map_or(&set[..1], |given| given.0[0].as_bytes()) {
            [b'0'..=b'9'] => name.is_ascii_digit(),
            [_] => name.is_ascii_alphabetic() && self.peg(&[name]).is_none(),
            _ => false,
        }
    }
}

/// The letter for a peg that is named by its place.
fn initial(word: &[u8]) -> Option<u8> {
    let places = ["left", "middle", "mid", "centre", "center", "right"];
    let place = places.iter().position(|place| place.as_bytes().eq_ignore_ascii_case(word))?;
    Some(b"LMMMMR"[place])
}
