//! Positions that give a peg for each disc, as the logs of experiments do: `311`, or `(0, 2)`.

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

/// Which of the names a word is. Its case counts only where two of them differ in nothing else.
pub fn named(names: &[String], word: &[u8]) -> Option<usize> {
    let exact = names.iter().position(|name| name.as_bytes() == word);
    exact.or_else(|| names.iter().position(|name| name.as_bytes().eq_ignore_ascii_case(word)))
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
