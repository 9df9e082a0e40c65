//! A puzzle's name, which is also that of its tables' folder.

use crate::error::{Error, fail};

/// The most characters in a puzzle's name.
const MAX_NAME_LENGTH: usize = 64;

/// Checks that a name can be a folder's, within a data folder, on any system.
pub fn check_name(name: &str) -> Result<(), Error> {
    let allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    let fits = (1..=MAX_NAME_LENGTH).contains(&name.len());
    if !fits || !name.bytes().all(allowed) || name.starts_with('-') {
        fail!(
            BadPuzzle,
            "the name {name:?} is not a safe folder name: use 1 to {MAX_NAME_LENGTH} \
             lower-case letters, digits and hyphens, with no hyphen first"
        );
    }
    // Windows keeps its devices' names, and ignores the case of SHA256SUMS.
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    let is_port = port.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']));
    if is_port || ["aux", "con", "nul", "prn", "sha256sums"].contains(&name) {
        fail!(BadPuzzle, "the name {name:?} is not a safe folder name on Windows");
    }
    Ok(())
}
