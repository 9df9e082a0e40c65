//! Positions that give a peg for each disc, as the logs of experiments do: `311`, or `(0, 2)`.

use super::{PegNames, named};
use crate::error::{Error, fail};
use crate::puzzle::{MAX_SIZES, Position, Puzzle};
use crate::text::{listed, quoted};

/// Which peg comes first, in a position that gives one for each disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiscOrder {
    /// The largest disc's.
    LargestFirst,
    /// The smallest disc's.
    SmallestFirst,
}

impl DiscOrder {
    /// Reads a position whose pegs have these names. Each disc has the colour that it starts with.
    pub(crate) fn read(
        self,
        text: &str,
        names: &[String],
        puzzle: &Puzzle,
    ) -> Result<Position, Error> {
        let pegs: Option<Vec<usize>> =
            words(text, names).iter().map(|word| named(names, word.as_bytes())).collect();
        let Some(mut pegs) = pegs.filter(|pegs| (1..=MAX_SIZES).contains(&pegs.len())) else {
            let names = listed(names);
            fail!(BadPosition, "expected one of {names} for each disc, found {}", quoted(text));
        };
        if self == DiscOrder::SmallestFirst {
            pegs.reverse();
        }
        let mut discs = puzzle.start(pegs.len())?.pegs().concat();
        if discs.len() != pegs.len() || puzzle.palette().do_turn() {
            let name = puzzle.name();
            fail!(BadPosition, "a peg for each size does not say how the discs of {name} lie");
        }
        discs.sort_by_key(|disc| std::cmp::Reverse(disc.size));
        let mut stacks = vec![Vec::new(); names.len()];
        pegs.into_iter().zip(discs).for_each(|(peg, disc)| stacks[peg].push(disc));
        puzzle.position(&stacks)
    }
}

/// The pegs' names in a text. A spreadsheet may have written `311` as `311.0`.
fn words<'a>(text: &'a str, names: &[String]) -> Vec<&'a str> {
    let text = text.trim().trim_end_matches(".0");
    let text = text.strip_prefix(['[', '(']).unwrap_or(text);
    let text = text.strip_suffix([']', ')']).unwrap_or(text);
    let words = text.split(|c: char| c.is_whitespace() || ",'\"".contains(c));
    match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        [run] if names.iter().all(|name| name.chars().count() == 1) => {
            run.split_inclusive(|_| true).collect()
        }
        ref words => words.to_vec(),
    }
}

pub const LETTERS: &str = "ABCDEF";
pub const FROM_1: &str = "123456";
pub const FROM_0: &str = "012345";

/// The characters that some positions use.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Symbols(u128);

impl Symbols {
    /// Adds a position's. A spreadsheet may have written `311` as `311.0`.
    pub fn add(&mut self, position: &str) {
        let bytes = position.trim().trim_end_matches(".0").bytes();
        bytes.filter(u8::is_ascii).for_each(|byte| self.0 |= 1 << byte.to_ascii_uppercase());
    }

    /// The names of so many pegs, unless they may be numbered from 0 or from 1.
    pub fn names(self, pegs: usize) -> Option<PegNames> {
        let has = |byte: u8| self.0 >> byte & 1 == 1;
        let set = match (has(b'0'), has(b'0' + pegs as u8)) {
            (true, _) => FROM_0,
            (false, true) => FROM_1,
            (false, false) if FROM_1.bytes().any(has) => return None,
            (false, false) => LETTERS,
        };
        set[..pegs].parse().ok()
    }
}
