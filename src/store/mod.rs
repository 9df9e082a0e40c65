//! A data folder. Tables are the truth, and its other files are derived from them.

mod audit;
mod error;
mod examine;
mod files;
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

pub use audit::{Finding, audit, confirm};
use error::Cause;
pub use error::FileError;
pub use files::{has_extension, read_limited};
pub use folder::Folder;
pub use index::sort;
pub use output::OutputFile;
pub use publish::{Listing, Publisher};
