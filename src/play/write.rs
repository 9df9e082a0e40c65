//! A line of play in each of `solve`'s notations, in bounded memory.

use std::collections::VecDeque;
use std::fmt;

use super::{Group, unsuited};
use crate::error::Error;
use crate::puzzle::{Move, Position, Puzzle};

/// How many moves ahead a group may reach.
const LOOK_AHEAD: usize = 1 << 16;

/// `g2021` is as long as two single moves with their hyphen.
const SHORTEST_GROUP: u64 = 3;

/// How moves are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// As `AC`.
    Letters,
    /// As `13`.
    Digits,
    /// As `Move teal 1 from A to C`.
    Words,
    /// Digits, with group moves where they are shorter.
    Groups,
}

impl Notation {
    /// Refuses groups where there is no one third peg for them to go by.
    pub fn check_suits(self, puzzle: &Puzzle) -> Result<(), Error> {
        if self == Notation::Groups && puzzle.pegs() > 3 {
            let (name, pegs) = (puzzle.name(), puzzle.pegs());
            let fault = format!("group moves are for three pegs, and {name} has {pegs}");
            return Err(unsuited(fault, "notation", "digits"));
        }
        Ok(())
    }

    /// What goes between two entries.
    pub fn separator(self) -> &'static str {
        match self {
            Notation::Letters | Notation::Words => "\n",
            Notation::Digits | Notation::Groups => "-",
        }
    }

    /// The same, where a whole list must keep to one line.
    pub fn separator_in_a_line(self) -> &'static str {
        match self {
            Notation::Letters => " ",
            Notation::Words => "; ",
            Notation::Digits | Notation::Groups => self.separator(),
        }
    }
}

/// One entry of a written list. It displays in its notation.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is named for its notation")]
pub enum Written<'a> {
    Letters(Move),
    Digits(Move),
    Words { step: Move, colour: &'a str, size: usize },
    Group { step: Move, height: usize },
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |peg| char::from(b'1' + peg as u8);
        match *self {
            Written::Letters(step) => step.fmt(f),
            Written::Digits(step) => write!(f, "{}{}", digit(step.from()), digit(step.to())),
            Written::Words { step, colour, size } => {
                write!(f, "Move {colour} {size} from {} to {}", step.from(), step.to())
            }
            Written::Group { step, height } => {
                write!(f, "g{}{height:02}{}", digit(step.from()), digit(step.to()))
            }
        }
    }
}

/// The entries that write some moves from a position.
pub struct Transcript<'a, I> {
    moves: std::iter::Fuse<I>,
    ahead: VecDeque<Move>,
    position: Position,
    puzzle: &'a Puzzle,
    notation: Notation,
}

impl<'a, I: Iterator<Item = Result<Move, Error>>> Transcript<'a, I> {
    /// Writes moves that are legal from a position, in bounded memory.
    pub fn new(moves: I, from: Position, puzzle: &'a Puzzle, notation: Notation) -> Self {
        Transcript { moves: moves.fuse(), ahead: VecDeque::new(), position: from, puzzle, notation }
    }

    fn next_entry(&mut self) -> Result<Option<Written<'a>>, Error> {
        let reach = if self.notation == Notation::Groups { LOOK_AHEAD } else { 1 };
        for step in self.moves.by_ref().take(reach - self.ahead.len()) {
            self.ahead.push_back(step?);
        }
        let Some(&step) = self.ahead.front() else { return Ok(None) };
        let rules = self.puzzle.rules();
        let (entry, moves) = match self.notation {
            Notation::Letters => (Written::Letters(step), 1),
            Notation::Digits => (Written::Digits(step), 1),
            Notation::Words => {
                let (_, disc) = rules.play(&self.position, step).map_err(Error::IllegalMove)?;
                let colour = &self.puzzle.colours()[disc.colour];
                (Written::Words { step, colour, size: disc.size }, 1)
            }
            Notation::Groups => self.longest_group(step).unwrap_or((Written::Digits(step), 1)),
        };
        for step in self.ahead.drain(..moves) {
            (self.position, _) = rules.play(&self.position, step).map_err(Error::IllegalMove)?;
        }
        Ok(Some(entry))
    }

    /// The longest group that the coming moves spell, and its length. A group's
    /// first move is from its own peg, to its target or to the third.
    fn longest_group(&self, first: Move) -> Option<(Written<'a>, usize)> {
        let worthwhile = SHORTEST_GROUP..=self.ahead.len() as u64;
        let heights = 1..=self.position.discs_on(first.from()).count();
        let (aside, _) = first.by_way_of_third();
        let steps = [first, aside];
        heights.flat_map(|height| steps.map(|step| (step, height))).find_map(|(step, height)| {
            let group = Group::new(&self.position, step, height)?;
            let moves = group.moves();
            let coming = self.ahead.iter().copied().take(moves as usize);
            let matches = worthwhile.contains(&moves) && group.eq(coming);
            matches.then_some((Written::Group { step, height }, moves as usize))
        })
    }
}

impl<'a, I: Iterator<Item = Result<Move, Error>>> Iterator for Transcript<'a, I> {
    type Item = Result<Written<'a>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry().transpose()
    }
}
