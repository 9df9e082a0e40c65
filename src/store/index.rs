//! `index.json`.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::FileError;
use super::layout::{histogram_file, table_file};
use crate::figures::{Figures, PairFigures};
use crate::puzzle::check_name;
use crate::table::Kind;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Index {
    format: u64,
    pub(super) tables: Vec<Figures>,
    /// An older index has no such key.
    #[serde(default)]
    pub(super) pairs: Vec<PairFigures>,
}

/// What an index says of one file.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(super) enum Entry {
    Table(Figures),
    Pairs(PairFigures),
}

impl Entry {
    pub(super) fn file(&self) -> &str {
        match self {
            Entry::Table(figures) => &figures.file,
            Entry::Pairs(figures) => &figures.file,
        }
    }
}

impl Index {
    pub(super) fn of(entries: impl IntoIterator<Item = Entry>) -> Index {
        let (mut tables, mut pairs) = (Vec::new(), Vec::new());
        for entry in entries {
            match entry {
                Entry::Table(figures) => tables.push(figures),
                Entry::Pairs(figures) => pairs.push(figures),
            }
        }
        sort(&mut tables);
        pairs.sort_by(|one, other| pair_order(one).cmp(&pair_order(other)));
        Index { format: FORMAT, tables, pairs }
    }

    pub(super) fn into_entries(self) -> Vec<Entry> {
        let tables = self.tables.into_iter().map(Entry::Table);
        tables.chain(self.pairs.into_iter().map(Entry::Pairs)).collect()
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data is JSON") + "\n"
    }
}

pub fn sort(entries: &mut [Figures]) {
    entries.sort_by(|one, other| order(one).cmp(&order(other)));
}

fn order(entry: &Figures) -> (&str, usize) {
    (&entry.puzzle, entry.sizes)
}

fn pair_order(entry: &PairFigures) -> (&str, usize) {
    (&entry.puzzle, entry.sizes)
}

/// Whether a file is our index, or begins as only our index does. A later format is an error.
pub(super) fn is_ours(path: &Path, json: &[u8]) -> Result<bool, FileError> {
    let begins_as_ours = [r#""tables":"#, r#""tables":[],"pairs":"#].iter().any(|keys| {
        let opening = format!(r#"{{"format":{FORMAT},{keys}[{{"puzzle":""#);
        let bare = json.iter().filter(|byte| !byte.is_ascii_whitespace());
        bare.zip(opening.as_bytes()).all(|(found, ours)| found == ours)
    });
    let value = serde_json::from_slice::<Value>(json).unwrap_or_default();
    if value.get("tables").is_some() {
        check_not_newer(path, &value)?;
    }
    Ok(begins_as_ours || parse(path, json).is_ok())
}

fn check_not_newer(path: &Path, index: &Value) -> Result<(), FileError> {
    let Some(newer) = index["format"].as_u64().filter(|&format| format > FORMAT) else {
        return Ok(());
    };
    let why = format!("the index has format {newer}, and this program knows {FORMAT}");
    Err(FileError::refused(path, why))
}

/// Reads the entries. A broken index is wrong, but sound JSON of another kind is only refused.
pub(super) fn parse(path: &Path, json: &[u8]) -> Result<Index, FileError> {
    let damaged = |what: String| FileError::wrong(path, format!("the index is damaged: {what}"));
    let value: Value = serde_json::from_slice(json).map_err(|cause| damaged(cause.to_string()))?;
    check_not_newer(path, &value)?;
    match value["format"].as_u64() {
        None if value.get("tables").is_none() => {
            return Err(FileError::refused(path, "it is not an index of tables"));
        }
        Some(FORMAT) => {}
        _ => return Err(damaged(format!("expected format {FORMAT}"))),
    }
    let index: Index = serde_json::from_slice(json).map_err(|cause| damaged(cause.to_string()))?;
    for (number, entry) in (1..).zip(&index.tables) {
        if let Some(key) = malformed_key(entry) {
            return Err(damaged(format!("entry {number} has a malformed {key:?}")));
        }
    }
    if !index.tables.is_sorted_by(|earlier, later| order(earlier) < order(later))
        || !index.pairs.is_sorted_by(|earlier, later| pair_order(earlier) < pair_order(later))
    {
        return Err(damaged("its entries are repeated or out of order".to_owned()));
    }
    Ok(index)
}

/// The first key whose value `generate` could not have written. An entry
/// with none holds no text that needs escaping in a path, CSV or LaTeX.
fn malformed_key(entry: &Figures) -> Option<&'static str> {
    let only = |text: &str, allowed: fn(&u8) -> bool| {
        !text.is_empty() && text.as_bytes().iter().all(allowed)
    };
    let is_count = |text: &str| only(text, u8::is_ascii_digit);
    let in_position = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'/';
    let histogram = histogram_file(&entry.puzzle, entry.sizes);
    let checks = [
        ("puzzle", check_name(&entry.puzzle).is_ok()),
        ("file", entry.file == table_file(Kind::Goal, &entry.puzzle, entry.sizes)),
        ("digest", only(&entry.digest, u8::is_ascii_hexdigit)),
        ("positions", is_count(&entry.positions)),
        ("dead_ends", is_count(&entry.dead_ends)),
        ("farthest", is_count(&entry.farthest)),
        ("farthest_example", only(&entry.farthest_example, in_position)),
        ("distance_sum", is_count(&entry.distance_sum)),
        ("optimal_solutions", entry.optimal_solutions.as_deref().is_none_or(is_count)),
        ("histogram", entry.histogram.as_ref().is_none_or(|file| *file == histogram)),
    ];
    checks.into_iter().find(|(_, holds)| !holds).map(|(key, _)| key)
}
