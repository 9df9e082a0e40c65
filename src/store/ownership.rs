//! Which files `generate` may write over: only those whose own content shows that
//! they are ours. A name proves nothing, since anyone may have an `index.json`.

use std::path::Path;

use super::layout::{CSV, INDEX, SUMS};
use super::replace::replace_with;
use super::sums::{Sums, is_sha256};
use super::{FileError, Folder, files, histogram, index};
use crate::error::Error;
use crate::figures::CSV_HEADER;
use crate::table::container;

/// Makes a folder's file hold `content`, and leaves it untouched if it does already.
pub(super) fn update(folder: &Folder, file: &str, content: &[u8]) -> Result<(), FileError> {
    let path = folder.path(file);
    match read_if_there(&path)? {
        Some(old) if old == content => return Ok(()),
        Some(old) => check_content(file, &path, &old)?,
        None => {}
    }
    replace_with(&path, |out| out.write_all(content))
}

/// Refuses a file that [`update`] would refuse. Otherwise gives its content, if it is there.
pub(super) fn claim(folder: &Folder, file: &str) -> Result<Option<Vec<u8>>, FileError> {
    let path = folder.path(file);
    let old = read_if_there(&path)?;
    old.iter().try_for_each(|old| check_content(file, &path, old))?;
    Ok(old)
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match files::read(path) {
        Err(error) if error.is_missing() => Ok(None),
        read => read.map(Some),
    }
}

/// A file that is damaged or cut short is still ours if it has our form, or is empty.
fn check_content(file: &str, path: &Path, content: &[u8]) -> Result<(), FileError> {
    if content.is_empty() {
        return Ok(());
    }
    let text = || String::from_utf8_lossy(content).replace("\r\n", "\n");
    let is_ours = match file {
        INDEX => index::is_ours(path, content)?,
        SUMS => Sums::parse(path, content).is_ok(),
        CSV => is_our_csv(&text()),
        _ if file.ends_with(".csv") => histogram::parse(&text()).is_some(),
        _ => match container::check_version(content) {
            Err(newer @ Error::NewerFormat(_)) => return Err(FileError::new(path, newer)),
            _ => container::has_signature(content),
        },
    };
    let why = "it is not a file that this program wrote, so it will not be replaced; \
               move it away, or choose another folder";
    if is_ours { Ok(()) } else { Err(FileError::refused(path, why)) }
}

fn is_our_csv(text: &str) -> bool {
    let is_row = |line: &str| {
        let cells: Vec<&str> = line.split(',').collect();
        let ends_in_digest = cells.last().is_some_and(|cell| is_sha256(cell));
        cells.len() == CSV_HEADER.split(',').count() && ends_in_digest
    };
    let mut lines = text.lines();
    lines.next() == Some(CSV_HEADER) && lines.all(is_row)
}
