//! Positions as people type them: in any case, and with any spaces and commas.

use super::balls::{IN_THE_HAND, balls};
use super::tokens::{Kind, Token, tokens};
use super::{Vocabulary, pegs};
use crate::error::{Error, fail};
use crate::puzzle::{Disc, MAX_SIZES, Peg, Position, check_peg_count};
use crate::text::counted;

/// The most bytes in a typed position.
pub const MAX_BYTES: usize = 4096;

/// A position in one puzzle's words. It may have colours that the puzzle lacks.
pub struct TypedPosition<'a> {
    vocabulary: Vocabulary<'a>,
    /// Each peg's discs, bottom first.
    pegs: Vec<Vec<TypedDisc<'a>>>,
    /// Whether they are given with no sizes.
    pub is_of_balls: bool,
}

#[derive(Clone, Copy)]
struct TypedDisc<'a> {
    size: usize,
    colour: Option<usize>,
    /// What stands for the colour, beside the size.
    word: Option<Token<'a>>,
}

impl<'a> TypedPosition<'a> {
    /// Finds the pegs, and their discs.
    pub fn parse(text: &'a str, vocabulary: Vocabulary<'a>) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            fail!(BadPosition, "it is over the limit of {}", counted(MAX_BYTES, "byte"));
        }
        let (puzzle, count) = (vocabulary.puzzle, vocabulary.puzzle.pegs());
        let tokens = tokens(text.trim_end(), count, vocabulary.pegs)?;
        if puzzle.has_one_size() && tokens.iter().any(is_hand) {
            fail!(BadPosition, "it names a hand: {IN_THE_HAND}");
        }
        let pegs = pegs::split(&tokens, count)?;
        if puzzle.has_one_size() && pegs.len() == count + 1 {
            fail!(BadPosition, "found {} pegs, not {count}: {IN_THE_HAND}", pegs.len());
        }
        check_peg_count(pegs.len(), count)?;
        let with_sizes = || {
            let each = Peg::first(count).zip(&pegs);
            let pegs = each.map(|(peg, tokens)| discs(peg, tokens, vocabulary));
            let pegs = pegs.collect::<Result<_, _>>()?;
            Ok(TypedPosition { vocabulary, pegs, is_of_balls: false })
        };
        if !puzzle.has_one_size() {
            return with_sizes();
        }
        match balls(&pegs, vocabulary) {
            Ok(colours) => Ok(TypedPosition::of_balls(colours, vocabulary)),
            Err(error) => with_sizes().ok().filter(TypedPosition::looks_sized).ok_or(error),
        }
    }

    fn of_balls(colours: Vec<Vec<usize>>, vocabulary: Vocabulary<'a>) -> Self {
        let disc = |colour| TypedDisc { size: 1, colour: Some(colour), word: None };
        let pegs = colours.into_iter().map(|peg| peg.into_iter().map(disc).collect()).collect();
        TypedPosition { vocabulary, pegs, is_of_balls: true }
    }

    /// Whether its numbers are sizes, and not names for balls.
    fn looks_sized(&self) -> bool {
        self.pegs.iter().flatten().all(|disc| disc.word.is_some() || disc.colour.is_some())
    }

    /// How many of the discs are in the puzzle's colours.
    pub fn known_discs(&self) -> usize {
        self.pegs.iter().flatten().filter(|disc| disc.colour.is_some()).count()
    }

    /// The position, in the puzzle.
    pub fn position(&self) -> Result<Position, Error> {
        let puzzle = self.vocabulary.puzzle;
        let stacks = self.stacks()?;
        puzzle.position(&stacks).map_err(|error| match error {
            Error::BadPosition(fault) if self.lacks_one_ball() => {
                Error::BadPosition(format!("{fault}: {IN_THE_HAND}"))
            }
            other => other,
        })
    }

    fn lacks_one_ball(&self) -> bool {
        let puzzle = self.vocabulary.puzzle;
        puzzle.has_one_size() && self.known_discs() + 1 == puzzle.start_at(1).pegs().concat().len()
    }

    /// Each peg's discs, bottom first, whether or not the rules allow them to lie so.
    pub fn stacks(&self) -> Result<Vec<Vec<Disc>>, Error> {
        let disc = |peg: Peg, TypedDisc { size, colour, word }| {
            if let Some(colour) = colour {
                return Ok(Disc { size, colour });
            }
            let choice = format!("the colours are {}", self.vocabulary.legend());
            let Some(word) = word else {
                fail!(BadPosition, "size {size} on peg {peg} needs a colour; {choice}");
            };
            word.fault(&format!("no colour {}, for size {size} on peg {peg}; {choice}", word.text))
        };
        let discs = |peg: Peg| self.pegs[peg as usize].iter().map(|&own| disc(peg, own)).collect();
        Peg::first(self.pegs.len()).map(discs).collect()
    }
}

fn is_hand(token: &Token) -> bool {
    ["hand", "held", "holding"].iter().any(|word| token.text.eq_ignore_ascii_case(word))
}

/// A peg's discs are all `3t`, all `t3` or all `3`. A colour may be left out where there is only one.
fn discs<'a>(
    peg: Peg,
    tokens: &[Token<'a>],
    vocabulary: Vocabulary,
) -> Result<Vec<TypedDisc<'a>>, Error> {
    let mut discs = Vec::with_capacity(tokens.len());
    let mut tokens = tokens.iter().filter(|token| token.is_part_of_disc()).peekable();
    let is_word = |token: &&Token| token.kind == Kind::Word;
    let is_colour_first = tokens.peek().is_some_and(is_word);
    while let Some(&first) = tokens.peek() {
        let before = tokens.next_if(|token| is_colour_first && is_word(token));
        let Some(number) = tokens.next_if(|token| token.kind == Kind::Number) else {
            return first.fault(&format!("this disc on peg {peg} has no size"));
        };
        let Some(size) = number.text.parse().ok().filter(|size| (1..=MAX_SIZES).contains(size))
        else {
            return number.fault(&format!("sizes are 1 to {MAX_SIZES}, on peg {peg} as on any"));
        };
        let after = tokens.next_if(|token| !is_colour_first && is_word(token));
        let word = before.or(after).copied();
        let only = (vocabulary.puzzle.colours().len() == 1).then_some(0);
        let colour = word.map_or(only, |word| vocabulary.colour(word.text));
        discs.push(TypedDisc { size, colour, word });
    }
    Ok(discs)
}
