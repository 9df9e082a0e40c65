//! `SHA256SUMS`, as `sha256sum -c` reads it.

use std::collections::BTreeMap;
use std::path::Path;

use super::FileError;
use super::layout::{SUMS, is_summed};
use crate::table::payload::sha256;

pub(super) fn is_sha256(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// The SHA-256 of each file, by its path within the folder.
#[derive(Default)]
pub(super) struct Sums(BTreeMap<String, String>);

impl Sums {
    /// A list of any files but ours is someone else's, and is refused.
    pub(super) fn parse(path: &Path, text: &[u8]) -> Result<Sums, FileError> {
        let mut sums = Sums::default();
        for (number, line) in (1..).zip(String::from_utf8_lossy(text).lines()) {
            let fields = line.split_once("  ").or_else(|| line.split_once(" *"));
            let Some((sum, file)) = fields.filter(|(sum, _)| is_sha256(sum)) else {
                let what = format!("line {number} is not a sum and a file");
                return Err(FileError::wrong(path, what));
            };
            if !is_summed(file) {
                let why = format!("line {number} lists {file:?}, which is no data folder's file");
                return Err(FileError::refused(path, why));
            }
            sums.add(file, sum.to_ascii_lowercase());
        }
        Ok(sums)
    }

    pub(super) fn add(&mut self, file: &str, sum: String) {
        self.0.insert(file.to_owned(), sum);
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Checks that a file, found at `path`, is listed and matches its sum.
    pub(super) fn check(&self, file: &str, path: &Path, content: &[u8]) -> Result<(), FileError> {
        match self.0.get(file) {
            Some(sum) if *sum == sha256(content) => Ok(()),
            Some(_) => Err(FileError::wrong(path, format!("it does not match its sum in {SUMS}"))),
            None => Err(FileError::wrong(path, format!("it is not listed in {SUMS}"))),
        }
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().map(|(file, sum)| format!("{sum}  {file}\n")).collect()
    }
}
