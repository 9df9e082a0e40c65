//! Index entries as tables of text. Given `only` one column, a table has the puzzle, the sizes
//! and that column.

use hanoi_tables::words::with_commas;
use hanoi_tables::{Figures, PairFigures};
use serde_json::{Value, json};

use super::Column;

/// People are shown a longer count of solutions as its first digits and a power of ten.
const MAX_DIGITS: usize = 24;

/// What people are shown when they choose no column.
const USUAL: [Column; 4] =
    [Column::Positions, Column::Minimum, Column::Eccentricity, Column::OptimalSolutions];

/// The entries as the index has them. A table that was built in memory has no file.
pub fn json(entries: &[Figures], only: Option<Column>) -> Value {
    let object = |entry: &Figures| {
        let mut all = json!(entry);
        if entry.file.is_empty() {
            (all["file"], all["bytes"]) = (Value::Null, Value::Null);
        }
        match only.map(Column::key) {
            Some(key) => json!({"puzzle": entry.puzzle, "sizes": entry.sizes, key: all[key]}),
            None => all,
        }
    };
    entries.iter().map(object).collect()
}

/// The table to cite, as in `minimum-moves.csv`. A count that is past its limit is empty.
/// No figure needs quoting.
pub fn csv(entries: &[Figures], only: Option<Column>) -> String {
    let Some(column) = only else { return Figures::csv(entries) };
    let row = |entry: &Figures| {
        format!("{},{},{}\n", entry.puzzle, entry.sizes, column.of(entry).unwrap_or_default())
    };
    format!("puzzle,sizes,{}\n{}", column.key(), String::from_iter(entries.iter().map(row)))
}

/// The headings, and then the rows that people read.
pub(super) fn cells(entries: &[Figures], only: Option<Column>) -> Vec<Vec<String>> {
    let mut columns = only.map_or(USUAL.to_vec(), |column| vec![column]);
    if only.is_none() && entries.iter().any(|entry| entry.dead_ends != "0") {
        columns.insert(1, Column::DeadEnds);
    }
    let mut headings = vec!["puzzle".to_owned(), "sizes".to_owned()];
    headings.extend(only.is_none().then(|| "discs".to_owned()));
    headings.extend(columns.iter().map(|column| column.heading()));
    let row = |entry: &Figures| {
        let mut row = vec![entry.puzzle.clone(), entry.sizes.to_string()];
        row.extend(only.is_none().then(|| entry.discs.to_string()));
        row.extend(columns.iter().map(|&column| match column.of(entry) {
            None => "-".to_owned(),
            Some(count) if column == Column::OptimalSolutions => shortened(&count),
            Some(figure) => with_commas(figure),
        }));
        row
    };
    std::iter::once(headings).chain(entries.iter().map(row)).collect()
}

/// With restricted moves, a count of solutions can have thousands of digits.
fn shortened(count: &str) -> String {
    match count.len() {
        ..=MAX_DIGITS => with_commas(count),
        digits => format!("about {}.{}e{}", &count[..1], &count[1..3], digits - 1),
    }
}

/// Pads each column to one width.
pub(super) fn aligned(mut rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    for column in 0..rows[0].len() {
        let width = rows.iter().map(|row| row[column].len()).fold(0, usize::max);
        for cell in rows.iter_mut().map(|row| &mut row[column]) {
            *cell = if column == 0 { format!("{cell:<width$}") } else { format!("{cell:>width$}") };
        }
    }
    rows
}

/// The minimum-move table, for a terminal.
pub fn text(entries: &[Figures], only: Option<Column>) -> String {
    lines(cells(entries, only))
}

/// The figures of pairs tables, for a terminal.
pub fn pairs(entries: &[PairFigures]) -> String {
    let headings = ["puzzle", "sizes", "pairs", "diameter"].map(str::to_owned).to_vec();
    let row = |PairFigures { puzzle, sizes, pairs, diameter, .. }: &PairFigures| {
        vec![puzzle.clone(), sizes.to_string(), with_commas(pairs), with_commas(diameter)]
    };
    lines(std::iter::once(headings).chain(entries.iter().map(row)).collect())
}

fn lines(rows: Vec<Vec<String>>) -> String {
    aligned(rows).iter().map(|row| row.join("  ") + "\n").collect()
}

/// The same, as a Markdown table.
pub fn markdown(entries: &[Figures], only: Option<Column>) -> String {
    let mut rows = aligned(cells(entries, only));
    let underline = |heading: &String| format!("{}:", "-".repeat(heading.len() - 1));
    let mut rule: Vec<_> = rows[0].iter().map(underline).collect();
    rule[0] = "-".repeat(rule[0].len());
    rows.insert(1, rule);
    rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect()
}
