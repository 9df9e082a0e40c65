//! What went wrong, and with which file.

use std::io;
use std::path::{Path, PathBuf};

use crate::error::{Error, reason};
use crate::puzzle::Position;
use crate::verify::Unproved;
use crate::verify::certificate::Rejection;

/// A failure that names its file.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    /// The file, or the folder.
    pub path: PathBuf,
    cause: Cause,
}

/// What is the matter with a file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("cannot read it: {0}")]
    Read(io::Error),
    #[error("cannot write it: {0}")]
    Write(io::Error),
    #[error(transparent)]
    Table(#[from] Error),
    #[error(transparent)]
    Unproved(Box<Unproved>),
    #[error(transparent)]
    Rejected(#[from] Rejection),
    /// The file was read, and does not hold what it should.
    #[error("{0}")]
    Wrong(String),
    /// The file may be sound, but we cannot or must not work on it.
    #[error("{0}")]
    Refused(String),
}

impl From<Unproved> for Cause {
    fn from(unproved: Unproved) -> Cause {
        Cause::Unproved(unproved.into())
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Error {
        Error::File(match error.cause {
            Cause::Table(cause) => reason!(format!("{}: ", error.path.display()), cause),
            _ => error.to_string().into(),
        })
    }
}

impl FileError {
    pub(super) fn new(path: &Path, cause: impl Into<Cause>) -> FileError {
        FileError { path: path.to_owned(), cause: cause.into() }
    }

    pub(super) fn wrong(path: &Path, what: impl Into<String>) -> FileError {
        FileError::new(path, Cause::Wrong(what.into()))
    }

    pub(super) fn refused(path: &Path, why: impl Into<String>) -> FileError {
        FileError::new(path, Cause::Refused(why.into()))
    }

    /// What is the matter, without the path.
    pub fn cause(&self) -> String {
        self.cause.to_string()
    }

    /// The position that shows a table to be wrong.
    pub fn witness(&self) -> Option<Position> {
        let Cause::Unproved(unproved) = &self.cause else { return None };
        unproved.witness()
    }

    /// Whether the file is not there.
    pub(crate) fn is_missing(&self) -> bool {
        let absent = [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory];
        matches!(&self.cause, Cause::Read(error) if absent.contains(&error.kind()))
    }

    /// Whether the file is shown to be wrong, and not merely unread or undecided.
    pub fn is_wrong(&self) -> bool {
        match &self.cause {
            Cause::Wrong(_) | Cause::Table(Error::Damaged(_) | Error::WrongKind(_)) => true,
            Cause::Unproved(unproved) => **unproved != Unproved::Undecided,
            Cause::Rejected(rejection) => {
                !matches!(rejection, Rejection::NewerFormat(_) | Rejection::OlderFormat(_))
            }
            _ => false,
        }
    }
}
