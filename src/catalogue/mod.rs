//! The puzzles that come with the program, and the sizes of each that ship.
//!
//! Only the three built-ins' names are reserved. A user's own puzzle may have any other name here.

use crate::notation::puzzle_file;
use crate::puzzle::Puzzle;

/// One puzzle of the catalogue.
pub struct Entry {
    name: &'static str,
    /// Its tables of 1 to so many sizes are in `data/`.
    shipped: usize,
    /// Its file, whose first line says what it is. A built-in has only the comments.
    text: &'static str,
}

macro_rules! file {
    ($name:literal, $shipped:literal) => {
        Entry { name: $name, shipped: $shipped, text: include_str!(concat!($name, ".toml")) }
    };
}

static ENTRIES: [Entry; 19] = [
    Entry {
        name: "bicolour",
        shipped: 12,
        text: "# Sort two mixed towers by colour, with the largest discs changing places.\n\
               # Credit: Nathan Bowler published a method for it at Cut the Knot (2004).\n",
    },
    Entry {
        name: "tricolour",
        shipped: 6,
        text: "# Three towers, each to be moved one peg on.\n\
               # Credit: Steven Minsker, \"The Towers of Antwerpen Problem\" (1991).\n",
    },
    Entry {
        name: "classic",
        shipped: 12,
        text: "# One tower on three pegs.\n# Credit: Édouard Lucas (1883).\n",
    },
    file!("four-pegs", 10),
    file!("five-pegs", 0),
    file!("bicolour-four-pegs", 5),
    file!("tricolour-four-pegs", 3),
    file!("four-colour", 0),
    file!("cyclic", 8),
    file!("adjacent", 8),
    file!("cyclic-four-pegs", 0),
    file!("adjacent-four-pegs", 0),
    file!("star", 0),
    file!("magnetic", 8),
    file!("rainbow", 9),
    file!("checkers", 0),
    file!("reversi", 0),
    file!("lundon", 0),
    file!("london", 1),
];

/// A position's letters and its number of pegs tell apart so many of the first entries.
const TOLD_APART: usize = 8;

impl Entry {
    /// Every entry, with the built-ins first.
    pub fn all() -> &'static [Entry] {
        &ENTRIES
    }

    /// The entries among which a position chooses when no puzzle is named, the default first.
    pub fn told_apart() -> &'static [Entry] {
        &ENTRIES[..TOLD_APART]
    }

    /// The entry with this name, in any case and either spelling.
    pub fn named(name: &str) -> Option<&'static Entry> {
        let name = name.to_ascii_lowercase().replace("color", "colour");
        ENTRIES.iter().find(|entry| entry.name == name)
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One sentence about it.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// The most sizes that ship, if any do.
    pub fn shipped(&self) -> Option<usize> {
        (self.shipped > 0).then_some(self.shipped)
    }

    /// Its puzzle file.
    pub fn file(&self) -> String {
        let Some(puzzle) = Puzzle::built_in(self.name) else { return self.text.to_owned() };
        let (start, goals) = (puzzle.start_entries(), puzzle.goal_entries());
        let Entry { text, name, .. } = self;
        let (colours, goal) = (puzzle.colours(), &goals[0]);
        format!(
            "{text}name = {name:?}\ncolours = {colours:?}\nstart = {start:?}\ngoal = {goal:?}\n"
        )
    }

    pub fn puzzle(&self) -> Puzzle {
        let parse = || puzzle_file::parse(self.text, 1).expect("the catalogue is well formed");
        Puzzle::built_in(self.name).unwrap_or_else(parse)
    }
}

impl Puzzle {
    /// A puzzle that comes with the program, such as `four-pegs` or `magnetic`, or a built-in.
    /// It needs the `cli` feature.
    pub fn from_catalogue(name: &str) -> Option<Puzzle> {
        Entry::named(name).map(Entry::puzzle)
    }
}
