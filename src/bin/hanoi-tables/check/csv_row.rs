//! `--csv`: a game's own fields and its verdict, as one row for a spreadsheet.

use serde_json::Value;

use super::outcome::Outcome;

/// The columns after a game's own. Those of an unreadable list describe its legal part.
pub const COLUMNS: [&str; 11] = [
    "verdict",
    "moves",
    "minimum",
    "position",
    "distance",
    "wasted",
    "attempts",
    "distances",
    "reason",
    "error",
    "notes",
];

pub fn header(keys: impl IntoIterator<Item = String>) -> String {
    record(keys.into_iter().chain(COLUMNS.map(String::from)))
}

/// A game's row, after the values of its own fields.
pub fn of(values: impl IntoIterator<Item = String>, outcome: &Outcome) -> String {
    let (report, error) = match outcome {
        Outcome::Graded(report) => (Some(report), ""),
        Outcome::Unreadable { error, so_far } => (so_far.as_ref(), &error[..]),
    };
    let number = |number: Option<u64>| number.map(|it| it.to_string()).unwrap_or_default();
    let mut cells = vec![super::outcome::VERDICTS[outcome.index()].to_owned()];
    if let Some(report) = report {
        let grade = &report.grade;
        cells.extend([
            grade.moves.to_string(),
            number(grade.minimum),
            grade.position.to_string(),
            number(grade.distance),
            grade.wasted.len().to_string(),
            number(grade.attempts.as_ref().map(|all| all.len() as u64)),
            grade.distances.clone().map(|all| Value::from(all).to_string()).unwrap_or_default(),
            grade.illegal.as_ref().map(|it| it.reason.clone()).unwrap_or_default(),
        ]);
    }
    cells.resize(COLUMNS.len() - 2, String::new());
    cells.extend([error.to_owned(), report.map(|it| it.list.notes.join(" ")).unwrap_or_default()]);
    record(values.into_iter().chain(cells))
}

fn record(cells: impl Iterator<Item = String>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells.map(as_text)).expect("memory takes any record");
    let mut bytes = writer.into_inner().expect("memory takes any record");
    bytes.pop();
    String::from_utf8(bytes).expect("every cell is text")
}

/// Puts an apostrophe before what a spreadsheet would run as a formula. `-1.5` is only a number.
fn as_text(cell: String) -> String {
    let is_formula =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_number { format!("'{cell}") } else { cell }
}
