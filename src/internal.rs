//! The one door to the library's insides, for our own binary, tests, benchmarks and
//! fuzz targets. Nothing here is promised: any of it may change at any time.

use crate::Error;
use crate::puzzle::{Placement, Rules, Space};
use crate::table::Diagram;
use crate::{Position, Puzzle, Table};

pub mod puzzle {
    pub use crate::puzzle::{MAX_SIZES, Placement};
}

pub mod notation {
    #[cfg(feature = "generate")]
    pub use crate::notation::memory_text;
    pub use crate::notation::{counted, listed, with_commas};
    #[cfg(feature = "cli")]
    pub use crate::notation::{per_disc, puzzle_file, text, typed};
}

pub mod table {
    pub use crate::table::{Diagram, check_countable, container, payload};
}

pub mod verify {
    pub use crate::verify::DEFAULT_MEMORY;
}

#[cfg(feature = "generate")]
pub mod distance {
    pub use crate::distance::Distances;
}

#[cfg(feature = "generate")]
pub mod stats {
    pub use crate::stats::{distance_sum, farthest, histogram, optimal_solutions};
}

#[cfg(feature = "generate")]
pub mod generate {
    pub use crate::generate::{Diameter, Event, Search, Symmetries};
    pub use crate::generate::{plan, plan_all_pairs, prove, quickest_method, run_all, usual_sizes};
}

#[cfg(feature = "cli")]
pub mod catalogue {
    pub use crate::catalogue::Entry;
}

#[cfg(feature = "cli")]
pub mod formula {
    pub use crate::formula::{Recurrence, SPARE_TERMS, prove};
    pub use crate::verify::certificate::{Certificate, MAX_BYTES, Rejection, Rule, Theorem};
}

#[cfg(feature = "cli")]
pub mod play {
    pub use crate::play::{AllSolutions, Bowler, LargestFirst, Notation, Transcript, Written};
    pub use crate::play::{Grade, GradeError, Grading, Illegal, Progress, Verdict};
    pub use crate::play::{grade, list, pegs_that_solve, progress};
}

#[cfg(feature = "cli")]
pub mod report {
    pub use crate::report::{BFile, Column, Export, ExportFormat, Figures, Histogram};
    pub use crate::report::{StateGraph, Statement};
    pub use crate::report::{latex, plots, tables, write_json};
}

#[cfg(feature = "cli")]
pub mod store {
    pub use crate::store::{FileError, Finding, Folder, OutputFile, Publisher};
    pub use crate::store::{audit, confirm, read_limited};
}

/// A puzzle's placements and shifts, by number.
pub fn rules(puzzle: &Puzzle) -> &Rules {
    puzzle.rules()
}

/// What the search and the proof know of a puzzle at so many sizes.
pub fn space(puzzle: &Puzzle, sizes: usize) -> Result<Space, Error> {
    puzzle.space(sizes)
}

/// A position's placements, smallest size first.
pub fn placements(position: &Position) -> &[Placement] {
    position.placements()
}

pub fn diagram(table: &Table) -> &Diagram {
    table.diagram()
}
