//! A data folder. Tables are the truth, and its other files are derived from them.

mod audit;
mod error;
mod examine;
mod files;
mod folder;
mod index;
mod layout;
mod lock;
mod output;
mod ownership;
mod publish;
mod replace;
mod sums;

pub use audit::{Finding, audit, confirm};
pub use error::{Cause, FileError};
pub use files::read_limited;
pub use folder::Folder;
pub use output::OutputFile;
pub use publish::Publisher;
