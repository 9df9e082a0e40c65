//! The canonical text of a position: the pegs from A, between slashes, each
//! bottom first, each disc as its size and its colour's letter.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Colours, Disc, MAX_SIZES, Peg, Position, Puzzle, check_peg_count};
use crate::error::{Error, fail};

fn parse_peg(colours: &Colours, peg: Peg, text: &str) -> Result<Vec<Disc>, Error> {
    let mut discs = Vec::with_capacity(text.len() / 2);
    for disc in text.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
        let digits = &disc[..disc.bytes().take_while(u8::is_ascii_digit).count()];
        let letter = disc[digits.len()..].chars().next();
        let (Some(letter), Some('1'..='9')) = (letter, digits.chars().next()) else {
            fail!(BadPosition, "peg {peg} has {disc:?}; expected a size, then a colour's letter");
        };
        let Ok(size) = digits.parse() else {
            fail!(BadPosition, "peg {peg} has size {digits}; sizes are 1 to {MAX_SIZES}");
        };
        let Some(colour) = colours.with_letter(letter) else {
            return Err(no_colour(colours, peg, disc, letter));
        };
        discs.push(Disc { size, colour });
    }
    Ok(discs)
}

/// A peg whose discs are only their colours' letters.
fn parse_bare_peg(colours: &Colours, peg: Peg, text: &str) -> Result<Vec<Disc>, Error> {
    let disc = |letter: char| match colours.with_letter(letter) {
        Some(colour) => Ok(Disc { size: 1, colour }),
        None => Err(no_colour(colours, peg, text, letter)),
    };
    text.chars().map(disc).collect()
}

#[cold]
fn no_colour(colours: &Colours, peg: Peg, text: &str, letter: char) -> Error {
    let fault = format!("has {text:?}, but there is no colour {}", letter.escape_debug());
    Error::BadPosition(format!("peg {peg} {fault}; the colours are {}", colours.legend()))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Put together by hand: a formatter's call for each disc would slow `probe -`.
        let mut text = String::with_capacity(8 * self.sizes());
        for peg in Peg::first(self.peg_count()) {
            text.extend((peg != Peg::A).then_some('/'));
            self.discs_on(peg).for_each(|Disc { size, colour }| {
                let digit = |number: usize| char::from(b'0' + number as u8);
                text.extend((size >= 10).then(|| digit(size / 10)));
                text.extend([digit(size % 10), self.letter(colour)]);
            });
        }
        f.pad(&text)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl Puzzle {
    /// Reads a position's canonical text, such as `3t2a1t//3a2t1a`, at any number of sizes.
    /// If the puzzle [has one size](Puzzle::has_one_size), that may be left out, as in `gr/b/`.
    ///
    /// # Errors
    /// [`Error::BadPosition`], with the reason.
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        check_peg_count(text.split('/').count(), self.pegs())?;
        let is_bare = !text.contains(|c: char| c.is_ascii_digit()) && self.has_one_size();
        let parse = if is_bare { parse_bare_peg } else { parse_peg };
        let pegs = Peg::first(self.pegs()).zip(text.split('/'));
        let discs = pegs.map(|(peg, text)| parse(self.palette(), peg, text));
        self.position(discs.collect::<Result<Vec<_>, _>>()?)
    }
}
