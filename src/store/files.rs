//! Reading files and folders, within bounds.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Cause, FileError};
use crate::table::container::MAX_BYTES;
use crate::text::with_commas;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Reads a file, or refuses it for having over `limit` bytes: at once, if its length is known.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let read = || {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        let is_short = file.metadata()?.len() <= limit
            && file.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit;
        Ok(is_short.then_some(bytes))
    };
    let bytes = read().map_err(|error| FileError::new(path, Cause::Read(error)))?;
    let too_long = || format!("it is over the limit of {} bytes", with_commas(limit));
    bytes.ok_or_else(|| FileError::refused(path, too_long()))
}

pub fn has_extension(path: &Path, expected: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(expected))
}

/// Reads a table, or another file of a data folder.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    check_is_plain(path)?;
    read_limited(path, MAX_BYTES)
}

/// Refuses anything but a file, if it is there: to open a pipe is to wait for ever.
pub(super) fn check_is_plain(path: &Path) -> Result<(), FileError> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(FileError::refused(path, "it is not a regular file")),
        _ => Ok(()),
    }
}

pub(super) fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(|error| FileError::new(path, Cause::Write(error)))
}

/// The names in a folder, sorted. Those that are not Unicode are none of ours.
pub(super) fn names_in(folder: &Path) -> Result<Vec<String>, FileError> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| FileError::new(folder, Cause::Read(error)))?;
    let mut names = Vec::from_iter(entries.iter().flat_map(|file| file.file_name().into_string()));
    names.sort();
    Ok(names)
}

/// The folder that holds a file, in a form that can be opened.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// A path, and then each path that its symbolic links lead to.
pub(super) fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS + 1)
}
