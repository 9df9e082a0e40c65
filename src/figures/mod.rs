//! Exact figures from a table, computed on its diagram and never by visiting
//! every position.

mod entry;
mod extremes;
mod histogram;
mod solutions;
mod statement;

pub use entry::{CSV_HEADER, Figures};
pub use extremes::{distance_sum, first_heaviest_path};
pub use histogram::histogram;
pub use solutions::optimal_solutions;
pub use statement::Statement;
