//! The operating system's lock on a data folder. It goes when its holder does,
//! so a killed run leaves nothing to clear.

use std::fs::File;
use std::io;
use std::path::Path;

use super::layout::LOCK;
use super::{Cause, FileError, files};

/// Held until it is dropped.
#[must_use]
pub(super) struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// Waits to be the folder's only writer. Where the file system has no locks it
    /// goes on without one: each file is still replaced whole.
    pub(super) fn to_write(folder: &Path) -> Result<Lock, FileError> {
        let path = folder.join(LOCK);
        files::check_is_plain(&path)?;
        let file = File::options().create(true).write(true).truncate(false).open(&path);
        let file = file.map_err(|error| FileError::new(folder, Cause::Write(error)))?;
        Ok(Lock::wait(file, File::lock))
    }

    /// Waits out any writer. A folder that has no lock file has no writer either.
    pub(super) fn to_read(folder: &Path) -> Lock {
        let path = folder.join(LOCK);
        if path.is_file()
            && let Ok(file) = File::open(&path)
        {
            return Lock::wait(file, File::lock_shared);
        }
        Lock { _file: None }
    }

    fn wait(file: File, lock: fn(&File) -> io::Result<()>) -> Lock {
        while lock(&file).is_err_and(|error| error.kind() == io::ErrorKind::Interrupted) {}
        Lock { _file: Some(file) }
    }
}
