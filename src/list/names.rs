//! What a list calls the pegs.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use super::Options;
use crate::puzzle::MAX_PEGS;
use crate::typed::named;

/// A list's own names for the pegs, from A on. It parses from `021` or `src,aux,dst`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(pub(crate) Vec<String>);

impl FromStr for PegNames {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PegNames, Self::Err> {
        let split = |marks: &[char]| {
            Vec::from_iter(text.split(marks).map(str::trim).filter(|name| !name.is_empty()))
        };
        let names = if split(&[',']).len() >= 3 {
            split(&[','])
        } else if text.contains([',', ' ']) {
            split(&[',', ' '])
        } else {
            text.split_inclusive(|_| true).collect()
        };
        let are_distinct = HashSet::<_>::from_iter(&names).len() == names.len();
        if !are_distinct || !(3..=MAX_PEGS).contains(&names.len()) {
            return Err("expected a different name for each peg, such as 021 or src,aux,dst");
        }
        if !names.iter().all(|name| name.contains(char::is_alphanumeric)) {
            return Err("a peg's name needs a letter or a digit");
        }
        Ok(PegNames(names.into_iter().map(str::to_owned).collect()))
    }
}

impl PegNames {
    /// Whether each is one run of plain letters and digits, as a lexer's words are.
    pub(super) fn are_words(&self) -> bool {
        self.0.iter().all(|name| name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
    }
}

impl fmt::Display for PegNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(if self.0.iter().all(|name| name.len() == 1) { "" } else { "," }))
    }
}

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
