//! Pegs, and the moves between them.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::MAX_PEGS;
use crate::error::{Error, fail};

/// A peg, lettered from the left. `peg as usize` indexes [`Position::pegs`](super::Position::pegs).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Peg {
    A,
    B,
    C,
    D,
    E,
    F,
}

impl Peg {
    /// Every peg that a puzzle may have. [`first`](Peg::first) gives those that it does.
    pub const ALL: [Peg; MAX_PEGS] = [Peg::A, Peg::B, Peg::C, Peg::D, Peg::E, Peg::F];

    /// The pegs of a puzzle that has three.
    pub(crate) const THREE: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

    /// The pegs of a puzzle that has so many, from the left.
    pub fn first(pegs: usize) -> impl Iterator<Item = Peg> + Clone {
        Peg::ALL.into_iter().take(pegs)
    }

    /// The peg with this number, from 0.
    pub fn numbered(index: usize) -> Option<Peg> {
        Peg::ALL.get(index).copied()
    }

    /// The peg with this capital letter.
    pub fn lettered(letter: char) -> Option<Peg> {
        Peg::ALL.into_iter().find(|peg| peg.letter() == letter)
    }

    /// The peg's capital letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A move of the top disc of one peg to another, written as two letters.
///
/// ```
/// use hanoi_tables::{Move, Peg};
///
/// let step: Move = "AD".parse()?;
/// assert_eq!(Some(step), Move::new(Peg::A, Peg::D));
/// assert_eq!(step.reversed().to_string(), "DA");
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    from: Peg,
    to: Peg,
}

impl Move {
    /// Every move among so many pegs, in alphabetical order.
    pub fn among(pegs: usize) -> impl Iterator<Item = Move> + Clone {
        let from = move |from| Peg::first(pegs).filter_map(move |to| Move::new(from, to));
        Peg::first(pegs).flat_map(from)
    }

    /// The move between two pegs, or `None` if they are the same peg.
    pub fn new(from: Peg, to: Peg) -> Option<Move> {
        (from != to).then_some(Move { from, to })
    }

    /// The peg that the disc leaves.
    pub fn from(self) -> Peg {
        self.from
    }

    /// The peg that the disc lands on.
    pub fn to(self) -> Peg {
        self.to
    }

    /// The move that undoes this one.
    pub fn reversed(self) -> Move {
        Move { from: self.to, to: self.from }
    }

    /// One bit for each of its two pegs.
    #[inline]
    pub(crate) fn pair(self) -> u8 {
        1 << self.from as u8 | 1 << self.to as u8
    }

    /// Of three pegs, the one that takes no part.
    pub(crate) fn third(self) -> Peg {
        Peg::THREE[3 - self.from as usize - self.to as usize]
    }

    /// Of three pegs, the two moves that reach the same peg by way of the third.
    pub(crate) fn by_way_of_third(self) -> (Move, Move) {
        (Move { to: self.third(), ..self }, Move { from: self.third(), ..self })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = [self.from, self.to].map(|peg| peg.letter() as u8);
        f.pad(str::from_utf8(&letters).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move, Error> {
        let spells = |step: &Move| text.chars().eq([step.from.letter(), step.to.letter()]);
        match Move::among(MAX_PEGS).find(spells) {
            Some(step) => Ok(step),
            None => fail!(IllegalMove, "expected two different pegs, such as AC, found {text:?}"),
        }
    }
}
