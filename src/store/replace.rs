//! Replacing a file whole or not at all, and leaving nothing else behind.
//!
//! On Linux the new file has no name until it is complete, so it goes when its writer
//! does. Otherwise it has a hidden name, and its writer holds a lock on it. A hidden
//! file that nobody has locked is a dead run's, and the next write there removes it.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::{Cause, FileError, files};

const TEMPORARY_PREFIX: &str = ".hanoi-tables-tmp-";

/// Writes a new file, syncs it, and renames it into place. If anything fails, what was at
/// `path` is still there. A symbolic link is followed, and an old file's permissions are kept.
pub(super) fn replace_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    files::check_is_plain(path)?;
    let replace = || {
        let target = follow_links(path)?;
        let folder = files::folder_of(&target);
        sweep(folder);
        let (file, name) = match unnamed::create(folder) {
            Some(file) => (file, None),
            None => create_hidden(folder).map(|(file, name)| (file, Some(name)))?,
        };
        if let Ok(old) = fs::metadata(&target) {
            inherit(&file, &old);
        }

        let mut writer = BufWriter::with_capacity(1 << 16, &file);
        write(&mut writer)?;
        sync(writer.into_inner()?)?;
        let name = match name {
            Some(name) => name,
            None => hidden(folder, |at| unnamed::link(&file, at))?.into_temp_path(),
        };
        fs::rename(&name, &target).map_err(|error| explain_rename(error, cfg!(windows)))?;
        // This makes the rename durable where a folder can be opened, which is not everywhere.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    replace().map_err(|error| FileError::new(path, Cause::Write(error)))
}

/// Waits until a file is on the disk, unless its file system cannot be asked to say.
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.kind() {
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    })
}

/// Removes a folder's hidden files whose writers have died.
pub(super) fn sweep(folder: &Path) {
    let names = files::names_in(folder).unwrap_or_default();
    for name in names.iter().filter(|name| name.starts_with(TEMPORARY_PREFIX)) {
        let path = folder.join(name);
        // A shared lock, since NFS gives an exclusive one only on a file that is open for writing.
        if path.is_file()
            && let Ok(file) = File::open(&path)
            && file.try_lock_shared().is_ok()
        {
            let _ = fs::remove_file(&path);
        }
    }
}

/// The path at the end of any links, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let end = files::links_from(path).last().filter(|end| !end.is_symlink());
    end.ok_or_else(|| io::Error::other("its symbolic links go round in a loop"))
}

/// Makes something under a new hidden name. It is made as any file is, where
/// `tempfile` would make a private one, which could not be served.
fn hidden<T>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, make)
}

fn create_hidden(folder: &Path) -> io::Result<(File, TempPath)> {
    loop {
        let (file, name) = hidden(folder, |at| File::create_new(at))?.into_parts();
        // A sweep may come between the making and the locking.
        if file.lock().is_err() || name.exists() {
            return Ok((file, name));
        }
    }
}

/// As far as the system allows: some file systems have no modes, and only root can give a file
/// away.
fn inherit(file: &File, old: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    let _ = file.set_permissions(old.permissions());
}

fn explain_rename(error: io::Error, is_windows: bool) -> io::Error {
    const SHARING_VIOLATION: Option<i32> = Some(32);
    let is_denied = error.kind() == io::ErrorKind::PermissionDenied;
    if !is_windows || !is_denied && error.raw_os_error() != SHARING_VIOLATION {
        return error;
    }
    let why = "Windows does not replace a file that another program has open; close it";
    io::Error::new(error.kind(), format!("{error}; {why} and run this again"))
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    use super::{File, Path, io};

    /// `None` where the file system has no such files, or there is no `/proc` to name one by.
    pub(super) fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from(0o666)).ok()?);
        // For the moment between its naming and its renaming.
        let _ = file.lock();
        Path::new(&handle(&file)).exists().then_some(file)
    }

    pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use super::{File, Path, io};

    pub(super) fn create(_: &Path) -> Option<File> {
        None
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_file_is_swept_only_once_its_writer_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let (file, name) = create_hidden(folder.path()).unwrap();
        sweep(folder.path());
        assert!(name.exists());
        drop(file);
        replace_with(&folder.path().join("next"), |_| Ok(())).unwrap();
        assert_eq!(files::names_in(folder.path()).unwrap(), ["next"]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_system_with_no_fsync_is_no_failure() {
        let file = File::open("/proc/version").unwrap();
        assert!(file.sync_all().is_err());
        sync(&file).unwrap();
    }

    /// A shared lock elsewhere stands in for NFS: either makes an exclusive lock fail.
    #[test]
    fn a_sweep_needs_no_exclusive_lock() {
        let folder = tempfile::tempdir().unwrap();
        let (file, name) = create_hidden(folder.path()).unwrap();
        drop(file);
        let reader = File::open(&name).unwrap();
        reader.lock_shared().unwrap();
        sweep(folder.path());
        assert!(!name.exists());
    }

    #[test]
    fn a_rename_that_windows_denies_names_the_open_file_as_the_cause() {
        let says = |kind: io::ErrorKind, is_windows| {
            explain_rename(kind.into(), is_windows).to_string().contains("another program has open")
        };
        assert!(says(io::ErrorKind::PermissionDenied, true));
        assert!(!says(io::ErrorKind::PermissionDenied, false));
        assert!(!says(io::ErrorKind::StorageFull, true));
    }
}
