//! Positions as people type them, and the puzzles that they may belong to.

mod per_disc;
mod position;
mod reader;

pub use per_disc::{DiscOrder, named};
pub use position::{MAX_BYTES, TypedPosition};
pub use reader::PositionReader;
