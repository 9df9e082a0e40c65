//! Positions within a list: finding them among moves, and the move between two of them.

use std::ops::Range;
use std::sync::OnceLock;

use regex::bytes::Regex;

use super::{Listed, Options, Piece, Role, Set, Shown, pattern};
use crate::puzzle::{Disc, MAX_PEGS};
use crate::typed::{self, TypedPosition};

/// So many pegs, in any of the shapes that a list may give them. The examples have three.
fn shapes(pegs: usize, has_balls: bool) -> Regex {
    let all = |peg: &str, gap: &str| format!("(?:{peg}) (?: {gap} (?:{peg}) ){{{}}}", pegs - 1);
    let (noun, colon) = (r"(?:peg|rod|pole|tower|stack) [\x20_]?", r#"["'*]* \x20* [:=] \**"#);
    let brackets = r#"[\[(] [\w\s,'"]* [\])]"#;
    let digits = r"(?: \d+[a-z]?\b | empty | [-,\x20] )*";
    let letters = &"abcdef"[..pegs];
    let between_labels = r#"[-\s,;|*"']*"#;
    let name = format!("[{letters}0-{pegs}]");
    let alone = if has_balls { r"[-\w,\x20]*" } else { r"[-\d,\x20]*" };
    let mut shapes = vec![
        // `|3 2|1||`, alone on its line
        format!(r"^ \x20* \| {} \| \x20* $", all(r"[-\w,\x20]*", r"\|")),
        // `3 2 | 1 | -`, alone on its line
        format!("^ {} $", all(alone, "[/|]")),
        // `A = [3, 2], B = [1], C = []`
        all(&format!(r"\b (?:{noun})? {name} {colon} \s* {brackets}"), between_labels),
        // `Peg 1: 3 2`, and two more such
        all(&format!(r"\b (?: {noun} {name} | [{letters}] ) {colon} {digits}"), between_labels),
        // `[[3, 2], [1], []]`, on any number of lines
        format!(r"[\[(] \s* {} [\s,]* [\])]", all(brackets, r"[\s,]*")),
        // `[3, 2] [1] []`
        all(brackets, r"[\x20\t,;|]*"),
        // `3t2a/1t/`
        all(r"(?: \d+[a-z] (?: [,\x20]* \d+[a-z] )* | - )?", r"\x20* [/|] \x20*"),
    ];
    if has_balls {
        // `|gr|b||` and `gr/b/`. They go before the last shape, which would match their ends.
        let last = shapes.len() - 1;
        shapes.splice(last..last, [format!(r"\| {} \|", all(r"\w*", r"\|")), all(r"\w*", "[/|]")]);
    }
    pattern(&shapes.join("|"))
}

patterns! {
    /// What may be a peg for each disc: `(0, 2)`, `0 2` alone on its line, or `02`.
    PEG_LISTS = r#"[\[(] [\w\s,'"]* [\])] | ^ \w (?: [,\x20\t]+ \w+ )+ \x20* $ | \w+ (\.0\b)?"#;
}

/// The canonical text of a position, though its discs may lie against the rules. It is `None` if
/// the text is no position, or may be moves, as `[1,2] [3,1] [2,3]` is.
pub(super) fn position(text: &str, options: &Options) -> Option<String> {
    let Options { puzzle, start, .. } = options;
    if let Some((order, names)) = options.peg_per_disc.zip(options.pegs)
        && let Ok(position) = order.read(text, &names.0, puzzle)
    {
        return (position.sizes() == start.sizes()).then(|| position.to_string());
    }
    // Most lists are plainly none, and need no parsing: they have many brackets, or no sizes.
    let mut closers = text.bytes().filter(|byte| matches!(byte, b']' | b')' | b'}'));
    let may_have_discs = puzzle.has_one_size() || text.contains(|c: char| c.is_ascii_digit());
    if closers.nth(puzzle.pegs() + 1).is_some() || !may_have_discs {
        return None;
    }
    let typed = TypedPosition::parse(text, options.vocabulary()).ok()?;
    let stacks = typed.stacks().ok()?;
    let (discs, fewest) = (stacks.concat(), stacks.iter().map(Vec::len).min()?);
    let are_ours = discs.iter().all(|disc| disc.size <= start.sizes());
    let count = |discs: &[Disc], size| discs.iter().filter(|disc| disc.size == size).count();
    let all = start.pegs().concat();
    let has_all = || all.iter().all(|disc| count(&discs, disc.size) == count(&all, disc.size));
    let is_position = if typed.is_of_balls {
        // Their names may be those of pegs. So it must have the balls, or all but one in the hand.
        let copies = |discs: &[Disc], disc| discs.iter().filter(|&other| other == disc).count();
        let fits = |disc| puzzle.palette().do_turn() || copies(&discs, disc) <= copies(&all, disc);
        discs.len() + 1 >= all.len() && discs.iter().all(fits)
    } else {
        // A position that is wrong still cannot be moves, if a peg has under two discs.
        are_ours && (fewest < 2 || has_all()) || fewest == 0 && text.contains('[')
    };
    let spell = |disc: &Disc| format!("{}{}", disc.size, start.letter(disc.colour));
    let pegs = stacks.iter().map(|stack| stack.iter().map(spell).collect::<String>());
    (is_position && !discs.is_empty()).then(|| Vec::from_iter(pegs).join("/"))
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
    /// It is told whether the list is known to have positions.
    pub(super) fn new(
        Piece { text, .. }: Piece<'a>,
        options: &'a Options,
        has_found: bool,
    ) -> Self {
        let has_found = has_found || options.columns.name_of(Role::Position).is_some();
        let mut finder = Finder { text, options, next: None, has_found };
        let mut marks = text.bytes().filter(|byte| b"[(/|:=".contains(byte));
        if options.peg_per_disc.is_some() || marks.nth(1).is_some() {
            finder.seek(0);
        }
        finder
    }

    fn seek(&mut self, offset: usize) {
        static SHAPES: [[OnceLock<Regex>; 2]; MAX_PEGS + 1] =
            [const { [OnceLock::new(), OnceLock::new()] }; _];
        let (pegs, has_balls) = (self.options.puzzle.pegs(), self.options.puzzle.has_one_size());
        let usual = || SHAPES[pegs][usize::from(has_balls)].get_or_init(|| shapes(pegs, has_balls));
        let shapes = self.options.peg_per_disc.map_or_else(usual, |_| &PEG_LISTS);
        self.next = shapes.find_at(self.text.as_bytes(), offset).map(|found| found.range());
    }

    /// The length of the position that begins at an offset. Offsets must come in order.
    pub(super) fn at(&mut self, offset: usize) -> Option<usize> {
        if self.next.as_ref()?.start < offset {
            self.seek(offset);
        }
        let text = &self.text[self.next.clone().filter(|next| next.start == offset)?];
        // Balls' shapes are loose enough to match a part of `1|1|3`, or of `12|31|23|12`.
        let goes_on = |c: char| c.is_alphanumeric() || matches!(c, '/' | '|');
        let (before, after) = (&self.text[..offset], &self.text[offset + text.len()..]);
        let is_part = before.ends_with(goes_on) || after.starts_with(goes_on);
        if self.options.puzzle.has_one_size() && is_part && !text.contains(['[', '(']) {
            return None;
        }
        // `1|3|2` may be a move with its disc, unless the list has had a position such as `3 2|1|`.
        let is_size = |peg: &str| peg.trim_matches([' ', '-']).parse::<u8>().is_ok();
        let between_bars = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let mut values = between_bars.unwrap_or(text).split(['/', '|']);
        let are_balls = self.options.puzzle.has_one_size() && !self.options.columns.gives_moves();
        let is_terse = !are_balls && text.contains(['/', '|']) && values.all(is_size);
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
pub(super) fn difference(old: &str, new: &Shown, options: &Options, set: Set) -> Option<Listed> {
    if options.keep_going && old == new.position {
        return Some(Listed { is_repeat: true, ..Listed::new(new.span, set[0], set[1]) });
    }
    let pegs = set.iter().zip(old.split('/').zip(new.position.split('/')));
    let mut changed: Vec<_> = pegs.filter(|(_, (old, new))| old != new).collect();
    changed.sort_by_key(|(_, (old, new))| new.len() > old.len());
    let [(&from, (with, without)), (&to, (under, onto))] = changed[..] else { return None };
    let disc = with.strip_prefix(without)?;
    let palette = options.puzzle.palette();
    let (size, letter) = disc.split_at(disc.len() - 1);
    let colour = palette.named(letter)?;
    let turned = options.start.letter(palette.turn()[colour].into());
    let (size, colour) = (size.parse().ok()?, Some(colour as u8));
    let listed = Listed { size: Some(size), colour, ..Listed::new(new.span, from, to) };
    (onto == format!("{under}{size}{turned}")).then_some(listed)
}
