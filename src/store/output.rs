//! A file that the user names for a command to write: an export, a certificate or a plot.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::layout::{INDEX, is_reserved};
use super::replace::replace_with;
use super::{FileError, Folder, files, index};

/// A file to write. Its path is not one of a data folder's own files, and does not lead to one.
pub struct OutputFile(PathBuf);

impl OutputFile {
    /// Refuses such a path, so that a caller need do no work before it knows.
    pub fn new(path: &Path) -> Result<OutputFile, FileError> {
        let Some(file) = files::links_from(path).find_map(|path| reserved_name(&path)) else {
            return Ok(OutputFile(path.to_owned()));
        };
        let why = format!(
            "it is a data folder's {file}, which only generate writes; choose another name"
        );
        Err(FileError::refused(path, why))
    }

    /// Replaces the file whole or not at all.
    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), FileError> {
        replace_with(&self.0, write)
    }
}

/// What a data folder calls the file at this path, if it keeps that name for itself.
fn reserved_name(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?;
    let parent = files::folder_of(path);
    if is_reserved(name) {
        return is_data_folder(parent).then(|| name.to_owned());
    }
    let parent = parent.canonicalize().ok()?;
    let file = format!("{}/{name}", parent.file_name()?.to_str()?);
    (is_reserved(&file) && is_data_folder(parent.parent()?)).then_some(file)
}

fn is_data_folder(root: &Path) -> bool {
    let index = root.join(INDEX);
    Folder::new(root).has_tables()
        || files::read(&index).is_ok_and(|json| index::parse(&index, &json).is_ok())
}
