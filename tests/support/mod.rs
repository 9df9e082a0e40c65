//! References that share no code with `src/`: a plain search over stacks of
//! discs, and a table writer that follows `docs/format.md`.

// Each test program uses its own part of this.
#![allow(dead_code)]

pub mod forge;
pub mod plain;
pub mod random;

use hanoi_tables::{Peg, Puzzle, PuzzleBuilder};
use plain::Spec;

/// The library's puzzle for a plain definition.
pub fn puzzle(spec: &Spec) -> Puzzle {
    fn borrowed(entries: &[String]) -> Vec<&str> {
        entries.iter().map(String::as_str).collect()
    }
    let name = |colour: u8| spec.colours[usize::from(colour)];
    let moves: Vec<_> = spec.moves.iter().map(|step| step.parse().unwrap()).collect();
    let mut builder =
        PuzzleBuilder::new(spec.name, spec.colours, &borrowed(&spec.start)).moves(&moves);
    for goal in spec.goals() {
        builder = builder.goal(&borrowed(goal));
    }
    for (from, &to) in (0..).zip(&spec.rules.turn) {
        builder = builder.turn(name(from), name(to));
    }
    for &(one, other) in &spec.rules.apart {
        builder = builder.apart(name(one), name(other));
    }
    for &(colour, peg) in &spec.rules.barred {
        builder = builder.barred(name(colour), &[Peg::numbered(peg.into()).unwrap()]);
    }
    if !spec.rules.heights.is_empty() {
        builder = builder.heights(&Vec::from_iter(spec.rules.heights.iter().map(|&it| it as u16)));
    }
    builder.build().unwrap()
}
