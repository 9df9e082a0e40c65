//! Reading what people saved, with a note if it is not UTF-8.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use hanoi_tables::SavedText;
use hanoi_tables::words::counted;

use crate::output;

pub const STANDARD_INPUT: &str = "standard input";

/// What messages call an input. The path `-` is standard input.
pub fn name(path: &Path) -> String {
    if path == "-" { STANDARD_INPUT.to_owned() } else { path.display().to_string() }
}

/// Reads at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read = || {
        if path == "-" {
            return io::stdin().take(limit + 1).read_to_end(&mut bytes).map(|length| length as u64);
        }
        let file = File::open(path)?;
        match file.metadata()?.len() {
            length if length > limit => Ok(length),
            _ => file.take(limit + 1).read_to_end(&mut bytes).map(|length| length as u64),
        }
    };
    let length = read().with_context(|| format!("{}: cannot read it", name(path)))?;
    ensure!(length <= limit, "{}: it is over the limit of {}", name(path), counted(limit, "byte"));
    Ok(bytes)
}

pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> SavedText<'a> {
    let text = SavedText::decode(bytes);
    if let Some(line) = text.misencoded_line() {
        note_encoding(name, line);
    }
    text
}

pub fn note_encoding(name: &str, line: usize) {
    output::note(format_args!("note: {name}: line {line} is not UTF-8 text; save it as UTF-8"));
}
