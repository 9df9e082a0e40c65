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

fn unread(path: &Path) -> String {
    format!("{}: cannot read it", name(path))
}

pub fn open(path: &Path) -> anyhow::Result<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| unread(path))?))
}

/// Reads at most `limit` bytes. A file that is known to have more is refused at once.
pub fn read(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let mut length = path.metadata().map_or(0, |file| file.len());
    let mut bytes = Vec::new();
    if length <= limit {
        open(path)?.take(limit + 1).read_to_end(&mut bytes).with_context(|| unread(path))?;
        length = bytes.len() as u64;
    }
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
