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
//! [`verify()`] proves that every distance in a table is the true one.
//! [`Puzzle::distance`] gives the fewest moves between any two positions, with no table.
//!
//! # Features
//!
//! | feature | gives |
//! |---|---|
//! | none (`default-features = false`) | the reader and the proof, in pure Rust, also for WebAssembly |
//! | `generate` | `generate`, which makes the table of any [`Puzzle`]; it needs a C compiler |
//! | `cli` (default) | that, and the `hanoi-tables` binary |
//!
//! # Stability
//!
//! What these pages show keeps working in every later release.

// Every public item needs docs. `cli` adds only items behind `internal`, which need none.
#![cfg_attr(not(feature = "cli"), warn(missing_docs))]

// Each module imports only from those above it.
mod error;

mod rows;

mod puzzle;

mod notation;

mod table;

mod verify;

mod distance;

#[cfg(feature = "generate")]
mod stats;

#[cfg(feature = "generate")]
mod generate;

#[cfg(feature = "cli")]
mod catalogue;

#[cfg(feature = "cli")]
mod formula;

#[cfg(feature = "cli")]
mod play;

#[cfg(feature = "cli")]
mod report;

#[cfg(feature = "cli")]
mod store;

#[doc(hidden)]
pub mod internal;

pub use error::Error;
#[cfg(feature = "generate")]
pub use generate::{Method, generate, generate_within};
pub use puzzle::{Disc, Move, Peg, Position, Puzzle, PuzzleBuilder};
pub use table::{LegalMove, Probe, Solution, Table};
pub use verify::{Proof, Unproved, verify, verify_within};
