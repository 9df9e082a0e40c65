//! A puzzle's colours, what each turns into, and one size's discs in their letters, as `t//a`.

use super::{MAX_COLOURS, MAX_PEGS, Stacks};
use crate::error::{Error, fail};

/// The most letters in a colour's name.
const MAX_NAME_LENGTH: usize = 32;

/// The colours' first letters, padded with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Letters([u8; MAX_COLOURS]);

impl Letters {
    pub(super) fn of(self, colour: usize) -> char {
        char::from(self.0[colour])
    }
}

/// One to six lower-case words with different first letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colours {
    names: Vec<String>,
    pub(super) letters: Letters,
    /// What each colour becomes when a disc moves.
    turn: Vec<u8>,
}

impl Colours {
    /// Checks the names. A colour's number is its place among them.
    pub fn new(names: Vec<String>) -> Result<Colours, Error> {
        if !(1..=MAX_COLOURS).contains(&names.len()) {
            fail!(BadPuzzle, "expected 1 to {MAX_COLOURS} colours, found {}", names.len());
        }
        let mut letters = [0; MAX_COLOURS];
        for (colour, name) in names.iter().enumerate() {
            let is_word = name.bytes().all(|letter| letter.is_ascii_lowercase());
            if !is_word || !(1..=MAX_NAME_LENGTH).contains(&name.len()) {
                fail!(BadPuzzle, "colour {name:?} is not 1 to {MAX_NAME_LENGTH} letters, a to z");
            }
            let letter = name.as_bytes()[0];
            if let Some(twin) = letters.iter().position(|&taken| taken == letter) {
                let twin = &names[twin];
                fail!(BadPuzzle, "colours {twin} and {name} need different first letters");
            }
            letters[colour] = letter;
        }
        Ok(Colours { turn: (0..names.len() as u8).collect(), names, letters: Letters(letters) })
    }

    /// The same colours, each of which turns into the one given for it.
    pub fn turning(self, turn: Vec<u8>) -> Result<Colours, Error> {
        let count = self.names.len();
        if turn.len() != count || turn.iter().any(|&colour| usize::from(colour) >= count) {
            fail!(BadPuzzle, "turn needs one of the {count} colours for each of them");
        }
        if let Some((_, name)) = (0..).zip(&self.names).find(|(colour, _)| !turn.contains(colour)) {
            let rule = "turn must be a permutation of the colours";
            fail!(BadPuzzle, "{rule}, but none turns into {name}");
        }
        Ok(Colours { turn, ..self })
    }

    /// The names, by colour number.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// What each colour becomes when a disc moves.
    pub fn turn(&self) -> &[u8] {
        &self.turn
    }

    /// Whether any disc changes colour.
    pub fn do_turn(&self) -> bool {
        !self.turn.is_sorted()
    }

    /// The lowest of the colours that a disc of this one can take. It stands for them all.
    pub(super) fn kind(&self, colour: u8) -> u8 {
        let turned = std::iter::successors(Some(colour), |&old| Some(self.turn[usize::from(old)]));
        turned.take(self.turn.len()).fold(colour, u8::min)
    }

    /// The number of the colour with this lower-case letter.
    pub fn with_letter(&self, letter: char) -> Option<usize> {
        self.letters.0[..self.names.len()].iter().position(|&own| char::from(own) == letter)
    }

    /// The number of the colour with this name or letter, in either case.
    pub fn named(&self, word: &str) -> Option<usize> {
        let is_for = |name: &String| {
            word.eq_ignore_ascii_case(&name[..1]) || word.eq_ignore_ascii_case(name)
        };
        self.names.iter().position(is_for)
    }

    /// The colours for an error to offer: `t (teal), a (amber)`.
    pub fn legend(&self) -> String {
        let entries = self.names.iter().map(|name| format!("{} ({name})", &name[..1]));
        entries.collect::<Vec<_>>().join(", ")
    }

    /// Reads one size's discs, such as `t//a`, in either case and with any spaces.
    pub fn stacks(&self, text: &str) -> Result<Stacks, Error> {
        if text.contains('|') {
            fail!(BadPuzzle, "{text:?} has choices, which only a goal may have");
        }
        let pegs = text.split('/').count();
        if !(3..=MAX_PEGS).contains(&pegs) {
            fail!(BadPuzzle, "{text:?} needs 3 to {MAX_PEGS} pegs between slashes, not {pegs}");
        }
        let colour = |letter: char| match self.with_letter(letter.to_ascii_lowercase()) {
            Some(colour) => Ok(colour as u8),
            None => {
                fail!(BadPuzzle, "{text:?} has {letter:?}, but the colours are {}", self.legend())
            }
        };
        let stack = |peg: &str| peg.split_whitespace().flat_map(str::chars).map(colour).collect();
        text.split('/').map(stack).collect()
    }

    /// Writes one size's discs as [`stacks`](Colours::stacks) reads them.
    pub fn text(&self, stacks: &Stacks) -> String {
        let letter = |&colour: &u8| self.letters.of(colour.into());
        let pegs = stacks.iter().map(|stack| stack.iter().map(letter).collect());
        pegs.collect::<Vec<String>>().join("/")
    }
}
