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
    shipped_pairs: usize,
    file: &'static str,
    puzzle: OnceLock<Puzzle>,
}

macro_rules! entry {
    ($name:literal, tables: $shipped:literal, pairs: $shipped_pairs:literal) => {
        Entry {
            name: $name,
            shipped: $shipped,
            shipped_pairs: $shipped_pairs,
            file: include_str!(concat!("puzzles/", $name, ".toml")),
            puzzle: OnceLock::new(),
        }
    };
}

static ENTRIES: [Entry; 21] = [
    entry!("bicolour", tables: 12, pairs: 4),
    entry!("tricolour", tables: 6, pairs: 2),
    entry!("classic", tables: 12, pairs: 12),
    entry!("four-pegs", tables: 10, pairs: 5),
    entry!("five-pegs", tables: 7, pairs: 0),
    entry!("bicolour-four-pegs", tables: 5, pairs: 0),
    entry!("tricolour-four-pegs", tables: 3, pairs: 0),
    entry!("four-colour", tables: 2, pairs: 0),
    entry!("cyclic", tables: 8, pairs: 0),
    entry!("adjacent", tables: 8, pairs: 0),
    entry!("cyclic-four-pegs", tables: 6, pairs: 0),
    entry!("adjacent-four-pegs", tables: 6, pairs: 0),
    entry!("star", tables: 6, pairs: 0),
    entry!("magnetic", tables: 8, pairs: 0),
    entry!("rainbow", tables: 9, pairs: 0),
    entry!("checkers", tables: 8, pairs: 0),
    entry!("reversi", tables: 6, pairs: 0),
    entry!("lundon", tables: 8, pairs: 0),
    entry!("london", tables: 1, pairs: 1),
    entry!("london-four", tables: 1, pairs: 1),
    entry!("london-five", tables: 1, pairs: 1),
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

    /// The most sizes at which its table ships.
    pub fn shipped(&self) -> usize {
        self.shipped
    }

    /// The most sizes at which its pairs table ships, or 0 if none does.
    pub fn shipped_pairs(&self) -> usize {
        self.shipped_pairs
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

    /// Whether it has a built-in's name, and is not that puzzle, even with a goal of its own.
    pub(crate) fn is_impostor(&self) -> bool {
        Puzzle::built_in(self.name()).is_some_and(|built_in| match self.own_goal() {
            Some(_) => !built_in.is_same_but_for_goal(self),
            None => built_in != *self,
        })
    }

    /// Its name in a file, where a built-in's stands for that puzzle's own goal too.
    pub(crate) fn saved_name(&self) -> String {
        let is_other = |built_in: Puzzle| built_in != *self;
        if self.own_goal().is_some() && Puzzle::built_in(self.name()).is_some_and(is_other) {
            return format!("{}-own-goal", self.name());
        }
        self.name().to_owned()
    }
}
