//! `--csv`: a game's own fields and its verdict, as one row for a spreadsheet.

use hanoi_tables::{Field, Outcome, Report};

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

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn header<'a>(keys: impl IntoIterator<Item = &'a str>) -> String {
    record(keys.into_iter().chain(COLUMNS).map(String::from))
}

/// A game's row, after the values of its own fields.
pub fn of(fields: &[Field], outcome: &Outcome) -> String {
    let figures = outcome.report().map(figures).unwrap_or_default();
    let error = if let Outcome::Unreadable { error, .. } = outcome { error } else { "" };
    let notes = outcome.report().map(|report| report.notes.join(" ")).unwrap_or_default();
    let own = fields.iter().map(Field::text).chain([outcome.verdict().to_string()]);
    record(own.chain(figures).chain([error.to_owned(), notes]))
}

/// The columns from `moves` to `reason`.
fn figures(report: &Report) -> [String; 8] {
    let number = |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
    let trace = |all| serde_json::to_string(all).expect("numbers are JSON");
    [
        report.moves.to_string(),
        number(report.minimum),
        report.position.to_string(),
        number(report.distance),
        report.wasted.len().to_string(),
        number(report.attempts.as_ref().map(|all| all.len() as u64)),
        report.distances.as_ref().map(trace).unwrap_or_default(),
        report.illegal.as_ref().map(|illegal| illegal.reason.clone()).unwrap_or_default(),
    ]
}

fn record(cells: impl Iterator<Item = String>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells.map(as_text)).expect("memory takes any record");
    let mut bytes = writer.into_inner().expect("memory takes any record");
    bytes.pop();
    String::from_utf8(bytes).expect("every cell is text")
}

/// Puts an apostrophe before what a spreadsheet would run as a formula. `-1.5` is only a number.
/// One that expects another delimiter sees no quotes, so each such delimiter begins a cell too.
fn as_text(cell: String) -> String {
    if cell.parse::<f64>().is_ok_and(f64::is_finite) {
        return cell;
    }
    let mut text = String::with_capacity(cell.len());
    for part in cell.split_inclusive([';', '\t', '\n', '\r']) {
        let bare = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if bare.starts_with(FORMULA_SIGNS) || text.is_empty() && part.starts_with(['\t', '\r']) {
            text.push('\'');
        }
        text += part;
    }
    text
}
