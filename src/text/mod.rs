//! The words of messages: numbers, other people's text, places in it, and remedies.

mod error;
mod numbers;
mod quote;
mod reason;
mod source;
mod sums;

pub use error::TextError;
pub use numbers::{counted, in_words, listed, with_commas};
pub use quote::{printable, quoted};
pub use reason::{Reason, Remedy};
pub use source::Source;
pub use sums::signed_sum;
