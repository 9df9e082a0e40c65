//! The command that an error suggests, ready to paste into a shell.

use anyhow::anyhow;
use hanoi_tables::internal::store::{FileError, Folder};
use shell_escape::escape;

use crate::options::{DEFAULT_PUZZLE, default_folder};

/// The whole command that makes some tables in a folder.
pub fn generate_command(folder: &Folder, puzzle: &str, sizes: &str) -> String {
    let mut command =
        format!("hanoi-tables generate --puzzle {} --sizes {sizes}", escape(puzzle.into()));
    if folder.root() != "data" || default_folder() != folder.root() {
        command += &format!(" --out {}", escape(folder.root().to_string_lossy()));
    }
    command
}

/// Adds the cure to an error about a folder's lists, if `generate` is one.
pub fn with_remedy(folder: &Folder, error: FileError) -> anyhow::Error {
    if !error.is_wrong() && !error.is_missing() {
        return error.into();
    }
    let command = generate_command(folder, DEFAULT_PUZZLE, "1");
    anyhow!(
        "{error}; any generate command rebuilds the folder's lists from its tables, such as: {command}"
    )
}
