//! Stating a puzzle, in code or in a file, and the puzzles that come with the library.

mod builder;
mod file;

use std::sync::OnceLock;

pub use builder::PuzzleBuilder;

use crate::puzzle::Puzzle;

/// One puzzle of the [`catalogue`].
#[derive(Debug)]
pub struct Entry {
    name: &'static str,
    shipped: usize,
    file: &'static str,
    puzzle: OnceLock<Puzzle>,
}

macro_rules! entry {
    ($name:literal, $shipped:literal) => {
        Entry {
            name: $name,
            shipped: $shipped,
            file: include_str!(concat!("puzzles/", $name, ".toml")),
            puzzle: OnceLock::new(),
        }
    };
}

static ENTRIES: [Entry; 19] = [
    entry!("bicolour", 12),
    entry!("tricolour", 6),
    entry!("classic", 12),
    entry!("four-pegs", 10),
    entry!("five-pegs", 0),
    entry!("bicolour-four-pegs", 5),
    entry!("tricolour-four-pegs", 3),
    entry!("four-colour", 0),
    entry!("cyclic", 8),
    entry!("adjacent", 8),
    entry!("cyclic-four-pegs", 0),
    entry!("adjacent-four-pegs", 0),
    entry!("star", 0),
    entry!("magnetic", 8),
    entry!("rainbow", 9),
    entry!("checkers", 0),
    entry!("reversi", 0),
    entry!("lundon", 0),
    entry!("london", 1),
];

/// So many of the first entries are built in: no other puzzle may have their names.
pub const BUILT_IN: usize = 3;

/// A position's letters and its number of pegs tell apart so many of the first entries.
pub const TOLD_APART: usize = 8;

/// The puzzles that come with the library, with bicolour first.
pub fn catalogue() -> &'static [Entry] {
    &ENTRIES
}

fn find(entries: &'static [Entry], name: &str) -> Option<&'static Entry> {
    let name = name.to_ascii_lowercase().replace("color", "colour");
    entries.iter().find(|entry| entry.name == name)
}

impl Entry {
    /// The entry with this name, in any case and either spelling.
    pub fn named(name: &str) -> Option<&'static Entry> {
        find(&ENTRIES, name)
    }

    /// The puzzle's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One sentence about it.
    pub fn summary(&self) -> &'static str {
        self.file.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// The most sizes at which its table ships, if any does.
    pub fn shipped(&self) -> Option<usize> {
        (self.shipped > 0).then_some(self.shipped)
    }

    /// The text of its puzzle file.
    pub fn file(&self) -> &'static str {
        self.file
    }

    /// The puzzle itself.
    pub fn puzzle(&self) -> &Puzzle {
        self.puzzle.get_or_init(|| {
            let parsed = file::parse(self.file, PuzzleBuilder::build_by_any_name);
            let (puzzle, _) = parsed.expect("the catalogue is well formed");
            puzzle
        })
    }
}

impl Puzzle {
    /// A puzzle of the [`catalogue`], such as `bicolour` or `magnetic`.
    pub fn from_catalogue(name: &str) -> Option<Puzzle> {
        Some(Entry::named(name)?.puzzle().clone())
    }

    /// `bicolour`, `tricolour` or `classic`, whose names no other puzzle may have.
    pub fn built_in(name: &str) -> Option<Puzzle> {
        Some(find(&ENTRIES[..BUILT_IN], name)?.puzzle().clone())
    }

    /// Whether it has a built-in's name, and is not that puzzle.
    pub(crate) fn is_impostor(&self) -> bool {
        Puzzle::built_in(self.name()).is_some_and(|built_in| built_in != *self)
    }
}
