//! A data folder. Tables are the truth, and its other files are derived from them.

mod audit;
mod error;
mod examine;
mod files;
mod finding;
mod folder;
mod histogram;
mod index;
mod layout;
mod lock;
mod output;
mod ownership;
mod publish;
mod replace;
mod sums;

pub use audit::{audit, confirm};
use error::Cause;
pub use error::FileError;
pub use files::{has_extension, read_limited};
pub use finding::Finding;
pub use folder::{Folder, prove_if_read};
pub use index::sort;
pub use output::OutputFile;
pub use publish::{Listing, Publisher};
