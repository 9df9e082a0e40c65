//! Text that people wrote: decoding it, finding places in it, and quoting it back to them.

mod decode;
mod error;
mod quote;
mod source;

pub use decode::{BAD_BYTES, decode, with_line_feeds};
pub use error::TextError;
pub use quote::{printable, quoted};
pub use source::Source;
