//! What an audit reports.

use std::path::{Path, PathBuf};

use super::FileError;
use crate::figures::Proved;
use crate::verify::Unproved;
use crate::verify::certificate::Theorem;

/// One thing that an audit found.
#[derive(Debug)]
#[expect(missing_docs, reason = "the fields' types say what they are")]
pub enum Finding {
    /// A table of either kind is proved.
    Proved { path: PathBuf, proved: Box<Proved> },
    /// A certificate is accepted.
    Theorem { path: PathBuf, theorem: Box<Theorem> },
    /// A folder's sums and derived files are all as its proved tables say.
    Consistent { path: PathBuf, tables: usize },
    /// A file is wrong, or could not be read or decided.
    Fault(FileError),
}

impl Finding {
    /// What comes of the proof of a file's table.
    pub(super) fn of_proof(
        path: &Path,
        proof: Result<Proved, Unproved>,
    ) -> Result<Self, FileError> {
        let proved = proof.map_err(|unproved| FileError::new(path, unproved))?.into();
        Ok(Finding::Proved { path: path.to_owned(), proved })
    }
}
