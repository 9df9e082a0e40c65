//! Every puzzle: three to six pegs, up to six colours, and rules of colour.
//!
//! The types here open any table. They differ from those at the crate's root where a puzzle can
//! outgrow those: a position has a list of pegs, and a distance is `None` at a dead end.
//!
//! ```
//! use hanoi_tables::general::Table;
//!
//! # let bytes = include_bytes!("../tests/fixtures/v3/four-pegs-04.htb");
//! // `bytes` holds data/four-pegs/04.htb.
//! let table = Table::from_bytes(bytes)?;
//! let position = table.parse("4d3d2d1d///")?;
//! assert_eq!(table.distance(&position)?, Some(9));
//! assert_eq!(table.definition().pegs(), 4);
//!
//! let hint = table.best_move(&position)?.expect("this is not the goal");
//! assert_eq!(hint.position.to_string(), "4d3d2d/1d//");
//! # Ok::<(), hanoi_tables::Error>(())
//! ```

#[cfg(feature = "generate")]
pub use crate::generate::{generate, generate_within};
pub use crate::puzzle::{Move, Peg, Position, Puzzle, PuzzleBuilder};
pub use crate::table::{LegalMove, Solution, Table};
pub use crate::verify::{Proof, Unproved, verify, verify_within};
