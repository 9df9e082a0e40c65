//! What an audit reports.

use std::path::PathBuf;

use super::FileError;
use crate::figures::{PairFigures, Statement};
use crate::verify::Proof;
use crate::verify::certificate::Theorem;

/// One thing that an audit found.
#[derive(Debug)]
#[expect(missing_docs, reason = "the fields' types say what they are")]
pub enum Finding {
    /// A table is proved.
    Proved { path: PathBuf, statement: Box<Statement>, digest: String, proof: Proof },
    /// A pairs table is proved.
    ProvedPairs { path: PathBuf, statement: Box<Statement>, figures: Box<PairFigures> },
    /// A certificate is accepted.
    Theorem { path: PathBuf, theorem: Box<Theorem> },
    /// A folder's sums and derived files are all as its proved tables say.
    Consistent { path: PathBuf, tables: usize },
    /// A file is wrong, or could not be read or decided.
    Fault(FileError),
}
