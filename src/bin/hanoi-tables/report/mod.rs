//! Figures to cite, as tables of text and as plots.

mod b_file;
mod column;
mod histogram;
mod latex;
pub mod plots;
pub mod tables;

pub use b_file::{BFile, MAX_B_FILE_DIGITS};
pub use column::Column;
pub use histogram::Histogram;
pub use latex::latex;
