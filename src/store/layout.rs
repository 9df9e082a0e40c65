//! The names of a data folder's files, as the index and the sums spell them.

use crate::puzzle::{MAX_SIZES, check_name};
use crate::table::Kind;

pub(super) const INDEX: &str = "index.json";
pub(super) const CSV: &str = "minimum-moves.csv";
pub(super) const SUMS: &str = "SHA256SUMS";
pub(super) const LOCK: &str = ".lock";

pub(super) fn table_file(kind: Kind, puzzle: &str, sizes: usize) -> String {
    match kind {
        Kind::Goal => format!("{puzzle}/{sizes:02}.htb"),
        Kind::Pairs => format!("{puzzle}/{sizes:02}.pairs.htb"),
    }
}

pub(super) fn histogram_file(puzzle: &str, sizes: usize) -> String {
    format!("{puzzle}/{sizes:02}.histogram.csv")
}

/// Whether `SHA256SUMS` may list this file.
pub(super) fn is_summed(file: &str) -> bool {
    let Some((puzzle, _)) = file.split_once('/') else { return file == INDEX || file == CSV };
    let is_for = |sizes| {
        file == table_file(Kind::Goal, puzzle, sizes)
            || file == table_file(Kind::Pairs, puzzle, sizes)
            || file == histogram_file(puzzle, sizes)
    };
    check_name(puzzle).is_ok() && (1..=MAX_SIZES).any(is_for)
}

/// Whether a data folder keeps this name for itself.
pub(super) fn is_reserved(file: &str) -> bool {
    // Some file systems ignore case.
    let file = file.to_ascii_lowercase();
    is_summed(&file) || file == LOCK || file.eq_ignore_ascii_case(SUMS)
}
