//! Positions and puzzles to and from text.

mod canonical;
mod numbers;
mod patterns;
#[cfg(feature = "cli")]
pub mod puzzle_file;
#[cfg(feature = "cli")]
pub mod text;
#[cfg(feature = "cli")]
pub mod typed;

#[cfg(feature = "generate")]
pub use numbers::memory_text;
pub use numbers::{counted, listed, with_commas};
