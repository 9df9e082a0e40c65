//! The one door to the library's insides, for our own binary, tests, benchmarks and
//! fuzz targets. Nothing here is promised: any of it may change at any time.

use crate::puzzle::{Colours, Placement, Rules};
use crate::table::Diagram;
use crate::{Error, LegalMove, Move, Peg, Position, Puzzle, Table};

pub mod puzzle {
    pub use crate::puzzle::{BUILT_IN_NAMES, MAX_SIZES, MoveSet, Placement, shipped_sizes};
}

pub mod notation {
    pub use crate::notation::{counted, parse, with_commas};
    #[cfg(feature = "cli")]
    pub use crate::notation::{puzzle_file, text, typed};
}

pub mod table {
    pub use crate::table::{Diagram, check_countable, container, payload};
}

pub mod verify {
    pub use crate::verify::verify_within;
}

#[cfg(feature = "generate")]
pub mod stats {
    pub use crate::stats::{distance_sum, farthest, histogram, optimal_solutions};
}

#[cfg(feature = "generate")]
pub mod generate {
    pub use crate::generate::{Event, SEARCH_MEMORY, Search, plan, prove, run_all};
}

#[cfg(feature = "cli")]
pub mod formula {
    pub use crate::formula::prove;
    pub use crate::verify::certificate::{Certificate, MAX_BYTES, Rejection, Rule, Theorem};
}

#[cfg(feature = "cli")]
pub mod play {
    pub use crate::play::{Bowler, LargestFirst, Notation, Transcript, Written};
    pub use crate::play::{Grade, GradeError, Grading, Illegal, Verdict};
    pub use crate::play::{grade, list, pegs_that_solve, progress};
}

#[cfg(feature = "cli")]
pub mod report {
    pub use crate::report::{
        BFile, Column, Export, ExportFormat, Figures, Histogram, latex, plots, tables, write_json,
    };
}

#[cfg(feature = "cli")]
pub mod store {
    pub use crate::store::{FileError, Finding, Folder, OutputFile, Publisher};
    pub use crate::store::{audit, confirm, read_limited};
}

/// Declares a trait through which a public type's private methods can be called.
macro_rules! expose {
    ($name:ident for $type:ident: $(fn $method:ident(&self $(, $arg:ident: $of:ty)*) -> $gives:ty;)+) => {
        pub trait $name {
            $(fn $method(&self $(, $arg: $of)*) -> $gives;)+
        }
        impl $name for $type {
            $(#[inline] fn $method(&self $(, $arg: $of)*) -> $gives {
                $type::$method(self $(, $arg)*)
            })+
        }
    };
}

expose! { PuzzleInsides for Puzzle:
    fn colours(&self) -> &Colours;
    fn rules(&self) -> &Rules;
    fn start(&self, sizes: usize) -> Position;
    fn with_goal(&self, goal: &Position) -> Puzzle;
    fn first_goal(&self, sizes: usize) -> Position;
    fn start_entries(&self) -> Vec<String>;
    fn move_entries(&self) -> Vec<String>;
    fn goal_entries(&self) -> Vec<String>;
    fn goal_pattern(&self) -> &[Vec<Placement>];
}

expose! { PositionInsides for Position:
    fn placements(&self) -> &[Placement];
    fn letter(&self, colour: usize) -> char;
}

expose! { TableInsides for Table:
    fn definition(&self) -> &Puzzle;
    fn diagram(&self) -> &Diagram;
    fn confirm_best(&self, at: &Position, distance: u64, first: Option<LegalMove>)
        -> Result<Option<LegalMove>, Error>;
}

/// The peg that takes no part in a move.
pub fn third_peg(step: Move) -> Peg {
    step.third()
}

/// The position of these placements, smallest size first.
pub fn position(puzzle: &Puzzle, placements: &[Placement]) -> Position {
    Position::new(puzzle.colours(), placements)
}
