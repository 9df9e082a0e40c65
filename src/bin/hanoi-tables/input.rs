//! Reading what people saved, with a note if it is not UTF-8.

use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use hanoi_tables::internal::notation::counted;
use hanoi_tables::internal::notation::text::{BAD_BYTES, decode};
use hanoi_tables::internal::store::read_limited;

use crate::output;

pub const STANDARD_INPUT: &str = "standard input";

/// A file, or all of standard input.
pub struct Input {
    /// What messages call it.
    pub name: String,
    bytes: Vec<u8>,
}

impl Input {
    /// Reads at most `limit` bytes. The path `-` is standard input.
    pub fn read(path: &Path, limit: u64) -> anyhow::Result<Input> {
        if path != "-" {
            return Ok(Input {
                name: path.display().to_string(),
                bytes: read_limited(path, limit)?,
            });
        }
        let (name, mut bytes) = (STANDARD_INPUT.to_owned(), Vec::new());
        io::stdin().take(limit + 1).read_to_end(&mut bytes).context(STANDARD_INPUT)?;
        ensure!(
            bytes.len() as u64 <= limit,
            "{name}: it is over the limit of {}",
            counted(limit, "byte")
        );
        Ok(Input { name, bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Its text. A note gives the first line that is not UTF-8, if there is one.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        let text = decode(&self.bytes);
        if is_misencoded(&self.bytes, &text) {
            let line =
                text.lines().take_while(|line| !line.contains([BAD_BYTES, '\0'])).count() + 1;
            note_encoding(&self.name, line);
        }
        text
    }
}

/// Whether some bytes did not decode to text. UTF-16 with no byte-order mark shows as zeros.
pub fn is_misencoded(bytes: &[u8], text: &str) -> bool {
    text.contains('\0') || text.contains(BAD_BYTES) && str::from_utf8(bytes).is_err()
}

pub fn note_encoding(name: &str, line: impl Display) {
    output::note(format_args!("note: {name}: line {line} is not UTF-8 text; save it as UTF-8"));
}
