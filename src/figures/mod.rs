//! Exact figures from a table, computed on its diagram and never by visiting
//! every position.

mod diameter;
mod entry;
mod extremes;
mod histogram;
mod proved;
mod solutions;
mod statement;

pub use diameter::{Diameter, PairFigures};
pub use entry::{CSV_HEADER, Figures};
pub use histogram::histogram;
pub use proved::Proved;
pub use solutions::{count_solutions, optimal_solutions};
pub use statement::Statement;
