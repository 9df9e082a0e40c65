//! Positions as people type them, and the puzzles that they may belong to.

mod balls;
mod names;
mod pegs;
mod per_disc;
mod position;
mod reader;
mod tokens;

pub use balls::IN_THE_HAND;
pub use names::{ColourNames, PegNames, Vocabulary, named};
pub use per_disc::{DiscOrder, FROM_0, FROM_1, LETTERS, Symbols};
pub use position::{MAX_BYTES, TypedPosition};
pub use reader::{Dialect, PositionReader};
