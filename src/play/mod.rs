//! Playing: move lists read and written, group moves, grading, and the
//! published strategies.

mod all_solutions;
mod bowler;
mod grade;
mod group;
mod largest_first;
pub mod list;
mod renaming;
mod replay;
mod write;

pub use all_solutions::AllSolutions;
pub use bowler::Bowler;
pub use grade::{Grade, GradeError, Grading, Verdict, grade, progress};
use group::{Group, MAX_GROUP_MOVES};
pub use largest_first::LargestFirst;
pub use renaming::pegs_that_solve;
pub use replay::{Illegal, Progress};
pub use write::{Notation, Transcript, Written};
