//! Lines of play: every shortest one, the published strategies, group moves, and their notations.

mod all_solutions;
mod bowler;
mod group;
mod largest_first;
mod write;

pub use all_solutions::AllSolutions;
pub use bowler::Bowler;
pub use group::{Group, MAX_GROUP_MOVES};
pub use largest_first::LargestFirst;
pub use write::{Notation, Transcript, Written};

use crate::error::{Error, reason};
use crate::text::Remedy;

/// The error for a setting that does not suit the puzzle, with a value that always does.
fn unsuited(fault: String, setting: &'static str, value: &str) -> Error {
    Error::NotApplicable(reason!(fault, "; use ", Remedy::set(setting, value)))
}
