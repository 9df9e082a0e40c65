//! A puzzle's name, which is also that of its tables' folder.

use crate::error::{Error, fail};

/// The most characters in a puzzle's name.
const MAX_NAME_LENGTH: usize = 64;

/// Checks that a name can be a folder's, within a data folder, on any system.
pub fn check_name(name: &str) -> Result<(), Error> {
    let allowed = |c: u8| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'-';
    let fits = (1..=MAX_NAME_LENGTH).contains(&name.len());
    if !fits || !name.bytes().all(allowed) || name.starts_with('-') {
        fail!(
            BadPuzzle,
            "the name {name:?} is not a safe folder name: use 1 to {MAX_NAME_LENGTH} \
                 lower-case letters, digits and hyphens, with no hyphen first"
        );
    }
    // Windows keeps its devices' names, and ignores the case of SHA256SUMS.
    let is_port = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    if is_port || ["aux", "con", "nul", "prn", "sha256sums"].contains(&name) {
        fail!(BadPuzzle, "the name {name:?} is not a safe folder name on Windows");
    }
    Ok(())
}
