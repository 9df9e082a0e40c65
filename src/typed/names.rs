//! People's own names for the pegs and the colours.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use crate::error::{Error, reason};
use crate::puzzle::{MAX_COLOURS, MAX_PEGS, Puzzle};
use crate::text::{Remedy, counted};

/// Other names for the pegs, from A on. It parses from `021` or `src,aux,dst`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(pub(crate) Vec<String>);

/// Other names for a puzzle's colours, in order. It parses from `1,2,3` or `RYB`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourNames(pub(crate) Vec<String>);

impl FromStr for PegNames {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PegNames, Self::Err> {
        let names = split(text);
        if !are_distinct(&names) || !(3..=MAX_PEGS).contains(&names.len()) {
            return Err("expected a different name for each peg, such as 021 or src,aux,dst");
        }
        if !names.iter().all(|name| name.contains(char::is_alphanumeric)) {
            return Err("a peg's name needs a letter or a digit");
        }
        Ok(PegNames(names))
    }
}

impl FromStr for ColourNames {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<ColourNames, Self::Err> {
        // A position is read with no regard to case or punctuation, so the names are kept so.
        let plain = |name: String| name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        let names = Vec::from_iter(split(text).into_iter().map(plain));
        let has_empty = names.iter().any(String::is_empty);
        if has_empty || !are_distinct(&names) || !(1..=MAX_COLOURS).contains(&names.len()) {
            return Err("expected a different name for each colour, such as 1,2,3 or black,white");
        }
        Ok(ColourNames(names))
    }
}

/// The names between commas, or else between spaces, or else each character.
fn split(text: &str) -> Vec<String> {
    let between = |marks: &[char]| {
        Vec::from_iter(text.split(marks).map(str::trim).filter(|name| !name.is_empty()))
    };
    let names = if between(&[',']).len() >= 3 {
        between(&[','])
    } else if text.contains([',', ' ']) {
        between(&[',', ' '])
    } else {
        text.split_inclusive(|_| true).collect()
    };
    names.into_iter().map(str::to_owned).collect()
}

fn are_distinct(names: &[String]) -> bool {
    HashSet::<_>::from_iter(names).len() == names.len()
}

/// Which of the names a word is. Its case counts only where two of them differ in nothing else.
pub fn named(names: &[String], word: &[u8]) -> Option<usize> {
    let exact = names.iter().position(|name| name.as_bytes() == word);
    exact.or_else(|| names.iter().position(|name| name.as_bytes().eq_ignore_ascii_case(word)))
}

impl PegNames {
    /// Whether each is one run of plain letters and digits, as a lexer's words are.
    pub(crate) fn are_words(&self) -> bool {
        self.0.iter().all(|name| name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
    }

    /// Refuses names that are not one for each of a puzzle's pegs.
    pub(crate) fn check(&self, puzzle: &Puzzle) -> Result<(), Error> {
        let (found, name, wanted) = (self.0.len(), puzzle.name(), puzzle.pegs());
        if found == wanted {
            return Ok(());
        }
        let fault = format!(": {self} names {found} pegs, and {name} has {wanted}");
        Err(Error::BadInput(reason!(Remedy::setting("pegs"), fault)))
    }
}

impl ColourNames {
    /// The colour that a word names.
    pub(crate) fn colour(&self, word: &str) -> Option<usize> {
        let word = word.to_lowercase();
        self.0.iter().position(|name| *name == word)
    }

    /// Refuses names that are not one for each of a puzzle's colours, or that could be its sizes.
    pub(crate) fn check(&self, puzzle: &Puzzle) -> Result<(), Error> {
        let (name, wanted) = (puzzle.name(), puzzle.colours().len());
        let fault = if self.0.len() != wanted {
            format!("names {}, and {name} has {wanted}", counted(self.0.len(), "colour"))
        } else if !puzzle.has_one_size() && self.0.concat().contains(char::is_numeric) {
            format!("has digits, which in {name} are the sizes of discs")
        } else {
            return Ok(());
        };
        Err(Error::BadInput(reason!(Remedy::setting("colours"), format!(": {self} {fault}"))))
    }
}

impl fmt::Display for PegNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(if self.0.iter().all(|name| name.len() == 1) { "" } else { "," }))
    }
}

impl fmt::Display for ColourNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}

/// A puzzle, with what one text calls its parts.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    pub puzzle: &'a Puzzle,
    pub pegs: Option<&'a PegNames>,
    pub colours: Option<&'a ColourNames>,
}

impl Vocabulary<'_> {
    /// The colour that a word stands for: by the names given, or else by its own name or letter.
    pub fn colour(&self, word: &str) -> Option<usize> {
        let given = self.colours.and_then(|names| names.colour(word));
        given.or_else(|| self.puzzle.palette().named(word))
    }

    /// The colours, for an error to offer.
    pub(super) fn legend(&self) -> String {
        let Some(ColourNames(names)) = self.colours else { return self.puzzle.palette().legend() };
        let entries = names.iter().zip(self.puzzle.colours());
        Vec::from_iter(entries.map(|(given, own)| format!("{given} ({own})"))).join(", ")
    }
}
