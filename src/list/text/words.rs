//! The vocabulary of free text: what one run of letters and digits can be.

use crate::list::fields::{PEG_NOUNS, Role};
use crate::list::{Name, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// One peg. If it is a digit, it may be a number instead.
    Peg(Name),
    /// Two pegs, as `AC`. If they are digits, they may be a number instead.
    Pair(Name, Name),
    /// A group move: from, height and to.
    Group(Name, u8, Name),
    /// Digits that name no peg.
    Number,
    Colour(u8),
    /// A size with a letter, as `3t` or `D3`.
    Disc(u8, Option<u8>),
    /// A word that says what the next value is.
    Label(Role),
    /// It leads to either peg: `put it on B`, or `the disc on A to B`.
    On,
    /// A plural or a total, beside which a number counts something. It is true if that is moves.
    Unit(bool),
    /// A whole position, which is many words.
    Position,
    /// A word that changes nothing.
    Filler,
    Unknown,
}

impl Word {
    pub fn of(word: &str, options: &Options) -> Word {
        let value = match (options.peg(word.as_bytes()), word.as_bytes()) {
            (Some(peg), _) => Some(Word::Peg(peg)),
            (_, &[from, to]) => options.pair(from, to).map(|(from, to)| Word::Pair(from, to)),
            (_, &[b'g' | b'G', from, tens @ b'0'..=b'9', ones @ b'0'..=b'9', to]) => {
                let height = (tens - b'0') * 10 + (ones - b'0');
                options.pair(from, to).map(|(from, to)| Word::Group(from, height, to))
            }
            _ => None,
        };
        let number = || word.bytes().all(|c| c.is_ascii_digit()).then_some(Word::Number);
        value.or_else(number).unwrap_or_else(|| match (keyword(word), colour(word, options)) {
            // `disc` is classic's colour, and is a label in any list.
            (Some(label @ Word::Label(_)), _) => label,
            _ if word.eq_ignore_ascii_case("move") => Word::Filler,
            (keyword, colour) => {
                colour.or(keyword).or_else(|| disc(word, options)).unwrap_or(Word::Unknown)
            }
        })
    }

    /// Whether it can be a peg, a move or a number.
    pub fn is_value(self) -> bool {
        matches!(self, Word::Peg(_) | Word::Pair(..) | Word::Group(..) | Word::Number)
    }
}

pub(super) fn colour(word: &str, options: &Options) -> Option<Word> {
    let own = || options.puzzle.colours().iter().position(|name| name.eq_ignore_ascii_case(word));
    let colour = options.colours.and_then(|names| names.colour(word)).or_else(own)?;
    Some(Word::Colour(colour as u8))
}

fn disc(word: &str, options: &Options) -> Option<Word> {
    if let Some(size) = word.strip_prefix(['d', 'D']) {
        return Some(Word::Disc(size.parse().ok()?, None));
    }
    let (size, letter) = word.split_at_checked(word.len() - 1)?;
    Some(Word::Disc(size.parse().ok()?, Some(options.vocabulary().colour(letter)? as u8)))
}

pub(super) fn keyword(word: &str) -> Option<Word> {
    let mut lower = [0; 12];
    let lower = lower.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    Some(match &*lower {
        b"from" | b"off" | b"source" | b"src" => Word::Label(Role::From),
        b"to" | b"onto" | b"into" | b"target" | b"destination" | b"dest" | b"dst" => {
            Word::Label(Role::To)
        }
        b"on" => Word::On,
        b"disc" | b"disk" | b"ring" | b"ball" | b"size" => Word::Label(Role::Disc),
        b"step" | b"turn" => Word::Label(Role::Step),
        b"moves" | b"steps" | b"total" | b"count" | b"length" => Word::Unit(true),
        b"sizes" | b"discs" | b"disks" | b"rings" | b"pegs" | b"colours" | b"colors" => {
            Word::Unit(false)
        }
        b"move" | b"moved" | b"moving" | b"take" | b"put" | b"place" | b"transfer" | b"the"
        | b"top" | b"of" | b"it" | b"and" | b"then" | b"now" | b"next" | b"finally" | b"colour"
        | b"color" | b"number" | b"my" | b"solution" | b"answer" | b"state" | b"position"
        | b"result" => Word::Filler,
        noun if PEG_NOUNS.iter().any(|known| known.as_bytes() == noun) => Word::Filler,
        _ => return None,
    })
}
