//! Exact distance tables for the coloured Towers of Hanoi.
//!
//! A [`Table`] gives every position of one puzzle its distance to the goal, so
//! a perfect hint is a look-up, with no search:
//!
//! ```
//! use hanoi_tables::Table;
//!
//! # let bytes = include_bytes!("../tests/fixtures/v1/bicolour-03.htb");
//! // `bytes` holds data/bicolour/03.htb: from a file, a download or `include_bytes!`.
//! let table = Table::from_bytes(bytes)?;
//! let position = table.parse("3t2a1t//3a2t1a")?;
//! assert_eq!(table.distance(&position)?, 29);
//!
//! let hint = table.best_move(&position)?.expect("this is not the goal");
//! assert_eq!(hint.step.to_string(), "AB");
//! assert_eq!(table.colours()[hint.disc.colour], "teal");
//!
//! let next = table.play(&position, hint.step)?;
//! assert_eq!(next.to_string(), "3t2a/1t/3a2t1a");
//! assert_eq!(table.solution(&next).count(), 28);
//! # Ok::<(), hanoi_tables::Error>(())
//! ```
//!
//! The same types serve every puzzle, with up to six pegs and with rules of colour.
//! [`Pairs`] gives a table for any goal, and [`verify()`] proves that every distance in a table is
//! the true one.
//!
//! # Features
//!
//! Each feature is a layer, which includes those before it.
//!
//! | feature | gives | begin at |
//! |---|---|---|
//! | none | puzzles, the reader and the proofs, in pure Rust, also for WebAssembly | [`Table`], [`Puzzle`] |
//! | `generate` | any table, distance, figure or formula; it needs a C compiler | `Tables` |
//! | `grade` | positions and move lists as people write them, and their verdicts | `Grader` |
//! | `cli` (default) | the `hanoi-tables` command, which uses only what these pages show | |
//!
//! The library never prints. An [`Error`] says what is wrong, and names any [`Remedy`] as data.

#![warn(missing_docs)]
// A lower layer has some private items that only a higher one calls.
#![cfg_attr(not(feature = "grade"), allow(dead_code, unused_imports, unused_macros))]

// Each module imports only from those above it, and `tests/layers.rs` holds them to that.
mod text;

mod error;

mod stop;

mod memory;

mod rows;

mod puzzle;

mod catalogue;

mod picture;

mod table;

mod verify;

pub use catalogue::{Entry, PuzzleBuilder, catalogue};
pub use error::Error;
pub use puzzle::{Disc, MAX_SIZES, Move, Peg, Position, Puzzle};
pub use table::{Kind, LegalMove, Number, Pairs, Probe, Solution, Table};
pub use text::{Reason, Remedy, TextError};
pub use verify::certificate::{Certificate, ClosedForm, Form, Formula, Rejection, Rule, Theorem};
pub use verify::{Proof, Unproved, verify, verify_pairs, verify_within};

/// How the library's messages show numbers and other people's text, for a program that adds its own.
pub mod words {
    pub use crate::text::{counted, printable, quoted, signed_sum, with_commas};
}

cfg_if::cfg_if! {
    if #[cfg(feature = "generate")] {
        mod saved_text;

        mod halt;

        mod spread;

        mod figures;

        mod generate;

        mod formula;

        mod export;

        mod store;

        mod tables;

        mod background;

        pub use background::in_background;
        pub use figures::{Diameter, Figures, PairFigures, Proved};
        pub use formula::{Recurrence, prove_formula};
        pub use generate::{Method, default_memory, generate, generate_within};
        pub use saved_text::SavedText;
        pub use store::{FileError, Finding, Listing, OutputFile};
        pub use tables::{Distance, Event, Problem, Problems, ProblemsAt, Route, Tables, Wanted};
    }
}

cfg_if::cfg_if! {
    if #[cfg(feature = "grade")] {
        mod typed;

        mod play;

        mod list;

        mod grade;

        // The tests' support knows the crate by its name.
        #[cfg(test)]
        extern crate self as hanoi_tables;

        #[cfg(test)]
        #[path = "../tests/units/mod.rs"]
        mod units;

        pub use grade::{Field, Game, Grader, Illegal, Outcome, Report, Verdict, Wasted};
        pub use list::Columns;
        pub use play::{AllSolutions, Bowler, LargestFirst, Notation, Transcript, Written};
        pub use typed::{ColourNames, Dialect, DiscOrder, PegNames, PositionReader};
    }
}
