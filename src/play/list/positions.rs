//! Positions within a list: finding them among moves, and the move between two of them.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::names::Name;
use super::{Listed, Options, Piece, Shown, pattern};
use crate::notation::typed::{self, TypedPosition};
use crate::puzzle::{Disc, Peg};

/// Three pegs, in any of the shapes that a list may give them.
static SHAPE: LazyLock<Regex> = LazyLock::new(|| {
    let three = |peg: &str, gap: &str| format!("(?:{peg}) (?: {gap} (?:{peg}) ){{2}}");
    let (noun, colon) = (r"(?:peg|rod|pole|tower|stack) [\x20_]?", r#"["'*]* \x20* [:=] \**"#);
    let (brackets, digits) =
        (r#"[\[(] [\w\s,'"]* [\])]"#, r"(?: \d+[a-z]?\b | empty | [-,\x20] )*");
    let between_labels = r#"[-\s,;|*"']*"#;
    let shapes = [
        // `3 2 | 1 | -`, alone on its line
        format!("^ {} $", three(r"[-\d,\x20]*", "[/|]")),
        // `A = [3, 2], B = [1], C = []`
        three(&format!(r"\b (?:{noun})? [abc0-3] {colon} \s* {brackets}"), between_labels),
        // `Peg 1: 3 2`, and two more such
        three(&format!(r"\b (?: {noun} [abc0-3] | [abc] ) {colon} {digits}"), between_labels),
        // `[[3, 2], [1], []]`, on any number of lines
        format!(r"[\[(] \s* {} [\s,]* [\])]", three(brackets, r"[\s,]*")),
        // `[3, 2] [1] []`
        three(brackets, r"[\x20\t,;|]*"),
        // `3t2a/1t/`
        three(r"(?: \d+[a-z] (?: [,\x20]* \d+[a-z] )* | - )?", r"\x20* [/|] \x20*"),
    ];
    pattern(&shapes.join("|"))
});

/// The canonical text of a position, though its discs may lie against the rules. It is `None` if
/// the text is no position, or may be moves, as `[1,2] [3,1] [2,3]` is.
pub(super) fn position(text: &str, options: &Options) -> Option<String> {
    // Most lists are plainly none, and need no parsing: they have many brackets, or no sizes.
    let mut closers = text.bytes().filter(|byte| matches!(byte, b']' | b')' | b'}'));
    if closers.nth(4).is_some() || !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let stacks = TypedPosition::parse(text, options.puzzle.pegs())
        .ok()?
        .stacks(options.puzzle.palette())
        .ok()?;
    let (discs, sizes) = (stacks.concat(), options.start.sizes());
    let fewest = stacks.iter().map(Vec::len).min()?;
    let are_ours = discs.iter().all(|disc| disc.size <= sizes);
    let has_all = discs.len() == sizes * options.puzzle.palette().names().len()
        && (1..discs.len()).all(|index| !discs[..index].contains(&discs[index]));
    // A position that is wrong still cannot be moves, if a peg has under two discs.
    let is_position = are_ours && (has_all || fewest < 2) || fewest == 0 && text.contains('[');
    let spell = |disc: &Disc| format!("{}{}", disc.size, options.start.letter(disc.colour));
    let spelt = || {
        stacks
            .iter()
            .map(|stack| stack.iter().map(spell).collect())
            .collect::<Vec<String>>()
            .join("/")
    };
    (is_position && !discs.is_empty()).then(spelt)
}

pub(super) fn is_position(text: &str, options: &Options) -> bool {
    position(text, options).is_some()
}

/// Finds the positions in a text, as a lexer comes to them.
pub(super) struct Finder<'a> {
    text: &'a str,
    options: &'a Options<'a>,
    next: Option<Range<usize>>,
    has_found: bool,
}

impl<'a> Finder<'a> {
    pub(super) fn new(Piece { text, .. }: Piece<'a>, options: &'a Options) -> Self {
        let mut finder = Finder { text, options, next: None, has_found: false };
        if text.bytes().filter(|byte| b"[(/|:=".contains(byte)).nth(1).is_some() {
            finder.seek(0);
        }
        finder
    }

    fn seek(&mut self, offset: usize) {
        self.next = SHAPE.find_at(self.text.as_bytes(), offset).map(|found| found.range());
    }

    /// The length of the position that begins at an offset. Offsets must come in order.
    pub(super) fn at(&mut self, offset: usize) -> Option<usize> {
        if self.next.as_ref()?.start < offset {
            self.seek(offset);
        }
        let text = &self.text[self.next.clone().filter(|next| next.start == offset)?];
        // `1|3|2` may be a move with its disc, unless the list has had a position such as `3 2|1|`.
        let is_terse =
            text.split(['/', '|']).all(|peg| peg.trim_matches([' ', '-']).parse::<u8>().is_ok());
        let is_found = (self.has_found || !is_terse) && is_position(text, self.options);
        self.has_found |= is_found && !text.contains(|c: char| c.is_alphabetic() || c == '[');
        if text.len() > typed::MAX_BYTES {
            // Seeking again from each of its words would take quadratic time.
            self.seek(offset + text.len());
        }
        is_found.then_some(text.len())
    }
}

/// The move between two positions that differ only in which peg has one disc on top.
pub(super) fn difference(
    before: &str,
    after: &Shown,
    options: &Options,
    names: [Name; 3],
) -> Option<Listed<Name>> {
    let pegs = || Peg::THREE.into_iter().zip(before.split('/').zip(after.position.split('/')));
    let (from, disc) = pegs().find_map(|(peg, (old, new))| {
        Some((peg, old.strip_prefix(new).filter(|it| !it.is_empty())?))
    })?;
    let (to, _) = pegs().find(|(_, (old, new))| new.strip_prefix(old) == Some(disc))?;
    pegs().find(|(peg, (old, new))| ![from, to].contains(peg) && old == new)?;
    let (size, letter) = disc.split_at(disc.len() - 1);
    let colour =
        options.puzzle.palette().with_letter(letter.chars().next()?).map(|colour| colour as u8);
    let (from, to) = (names[from as usize], names[to as usize]);
    Some(Listed {
        span: after.span,
        from,
        to,
        height: None,
        size: Some(size.parse().ok()?),
        colour,
    })
}
