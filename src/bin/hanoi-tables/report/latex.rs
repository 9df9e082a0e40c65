//! The minimum-move table as a LaTeX `tabular` that needs no package, and fits an `article`.

use hanoi_tables::{Figures, MAX_SIZES};
use num_bigint::BigUint;

use super::{Column, tables};

/// A default article's line is 345 pt, and a paragraph's indent takes 15.
const LINE_POINTS: f64 = 330.0;
const GAP_POINTS: f64 = 5.0;

/// How wide `\scriptsize` is beside the normal size, rounded up.
const SCRIPT_SCALE: f64 = 0.82;

/// A `tabular` cannot break across pages, so a longer table is given as several.
const PAGE_LINES: usize = 42;
const SCRIPT_PAGE_LINES: usize = 64;

/// If any count of positions has more digits, all that are powers are written so.
const MAX_DIGITS: usize = 13;

pub fn latex(entries: &[Figures], only: Option<Column>) -> String {
    let mut rows = tables::cells(entries, only);
    let count = rows[0].len();
    let last = count - 1;
    // A last heading of two words takes two lines.
    let mut above = vec![String::new(); count];
    if let Some((first, second)) = rows[0][last].clone().split_once(' ') {
        (above[last], rows[0][last]) = (first.to_owned(), second.to_owned());
    }
    if let Some(column) = rows[0].iter().position(|heading| *heading == Column::Positions.heading())
        && entries.iter().any(|entry| entry.positions.len() > MAX_DIGITS)
    {
        for (row, entry) in rows[1..].iter_mut().zip(entries) {
            row[column] = as_power(entry).unwrap_or(row[column].clone());
        }
    }

    let widest = |column: usize| rows.iter().map(|row| points(&row[column])).fold(0.0, f64::max);
    let mut widths: Vec<f64> = (0..count).map(widest).collect();
    let room = LINE_POINTS - GAP_POINTS * last as f64;
    let is_small = widths.iter().sum::<f64>() > room;
    if is_small {
        widths.iter_mut().for_each(|width| *width *= SCRIPT_SCALE);
    }
    // If small type is not enough, the widest columns wrap.
    let fits = |cap: &f64| widths.iter().map(|width| width.min(*cap)).sum::<f64>() <= room;
    let cap = (0..=room as u32).rev().map(f64::from).find(fits).unwrap_or_default();
    let page_lines = if is_small { SCRIPT_PAGE_LINES } else { PAGE_LINES };
    let wrap_at = if is_small { cap / SCRIPT_SCALE } else { room };
    let pages = page_of_each(&rows[1..], page_lines, wrap_at);
    let mut columns = Vec::new();
    for (column, width) in widths.into_iter().enumerate() {
        let wraps = width > cap;
        let alignment = if column == 0 { "l" } else { "r" };
        columns.push(if wraps { format!("p{{{cap}pt}}") } else { alignment.to_owned() });
        for cell in rows.iter_mut().map(|row| &mut row[column]) {
            // Of a cell's characters only the hyphen is special: two would join as a dash.
            *cell = if wraps { wrapped(cell, column == 0) } else { cell.replace("--", "-{}-{}") };
        }
    }

    if !above[last].is_empty() {
        rows.insert(0, above);
    }
    let lines: Vec<String> =
        tables::aligned(rows).iter().map(|row| row.join(" & ") + " \\\\\n").collect();
    let columns = columns.join(&format!("@{{\\hspace{{{GAP_POINTS}pt}}}}"));
    let (headings, body) = lines.split_at(lines.len() - entries.len());
    let headings = headings.concat();
    let tabular = |rows: &[(usize, &String)]| {
        let rows: String = rows.iter().map(|(_, row)| row.as_str()).collect();
        let table = format!(
            "\\begin{{tabular}}{{@{{}}{columns}@{{}}}}\n\
             \\hline\n{headings}\\hline\n{rows}\\hline\n\\end{{tabular}}"
        );
        if is_small { format!("{{\\scriptsize{table}}}\n") } else { table + "\n" }
    };
    let body = Vec::from_iter(pages.into_iter().zip(body));
    let by_page = body.chunk_by(|(page, _), (next_page, _)| page == next_page);
    Vec::from_iter(by_page.map(tabular)).join("\n")
}

/// Each row's page, where a cell wraps if it is wider than `cap`.
fn page_of_each(rows: &[Vec<String>], page_lines: usize, cap: f64) -> Vec<usize> {
    let (mut page, mut used) = (0, 0);
    let place = |row: &Vec<String>| {
        let widest = row.iter().map(|cell| points(cell)).fold(0.0, f64::max);
        // A wrapped line is seldom full.
        let lines = if widest <= cap { 1 } else { (1.25 * widest / cap).ceil() as usize };
        used += lines;
        if used > page_lines {
            (page, used) = (page + 1, lines);
        }
        page
    };
    rows.iter().map(place).collect()
}

fn as_power(entry: &Figures) -> Option<String> {
    let sizes = u32::try_from(entry.sizes).ok().filter(|&sizes| sizes as usize <= MAX_SIZES)?;
    let positions: BigUint = entry.positions.parse().ok().filter(|_| sizes > 1)?;
    let width = positions.nth_root(sizes);
    (width.pow(sizes) == positions).then(|| format!("${width}^{{{sizes}}}$"))
}

/// The width of a cell in Computer Modern at 10 pt, rounded up.
fn points(cell: &str) -> f64 {
    let width = |character| match character {
        '$' | '^' | '{' | '}' => 0.0,
        ',' | 'i' | 'l' => 2.8,
        '-' | 'f' | 'j' | 'r' | 's' | 't' => 4.0,
        'c' | 'e' | 'z' => 4.5,
        '0'..='9' | 'a' | 'g' | 'o' => 5.01,
        'm' | 'w' => 8.4,
        _ => 5.6,
    };
    cell.chars().map(width).sum()
}

/// A cell of a `p` column. A name may break anywhere, and a number after a comma.
fn wrapped(cell: &str, is_name: bool) -> String {
    let breaks = |symbol: char| if is_name || symbol == ',' { "\\allowbreak{}" } else { "" };
    let text: String = cell.chars().map(|symbol| format!("{symbol}{}", breaks(symbol))).collect();
    // `\raggedleft` would change the meaning of the `\\` that ends the row.
    let skip = if is_name { "\\rightskip" } else { "\\parfillskip0pt\\leftskip" };
    format!("{skip}0pt plus1fil\\relax {text}")
}
