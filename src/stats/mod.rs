//! Exact figures from a table, computed on its diagram and never by visiting
//! every position.

mod extremes;
mod histogram;
mod solutions;

pub use extremes::{distance_sum, farthest, first_heaviest_path};
pub use histogram::histogram;
pub use solutions::optimal_solutions;
