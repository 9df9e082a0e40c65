//! A fitted recurrence, as `formula --fit` states it.

use hanoi_tables::words::counted;
use hanoi_tables::{Puzzle, Recurrence};
use serde_json::{Value, json};

use super::sums::{earlier_terms, strings};
use crate::report::Column;

const CAVEAT: &str = "fitted, not proved";

pub fn json(puzzle: &Puzzle, column: Column, recurrence: &Recurrence) -> Value {
    let terms = if column == Column::Minimum { "minima" } else { "terms" };
    json!({
        "puzzle": puzzle.name(),
        "column": column.key(),
        "proved": false,
        "note": CAVEAT,
        "coefficients": strings(&recurrence.coefficients),
        "from": recurrence.from,
        "checked_to": recurrence.checked_to,
        "checked_from": recurrence.checked_from,
        terms: strings(&recurrence.terms),
    })
}

pub fn text(puzzle: &Puzzle, column: Column, recurrence: &Recurrence) -> String {
    let Recurrence { from, checked_from: first, checked_to, terms, coefficients } = recurrence;
    let earlier = strings(&terms[..from - first]);
    let earlier = match &earlier[..] {
        [] => String::new(),
        [only] => format!("  a(n) = {only}, for n = {first}\n"),
        _ => format!("  a(n) = {}, for n = {first} to {}\n", earlier.join(", "), from - 1),
    };
    format!(
        "{CAVEAT}: the {} of {}, checked to n = {checked_to}, with {} to spare\n  \
         a(n) = {}, for n = {from} to {checked_to}\n{earlier}",
        column.heading(),
        puzzle.name(),
        counted(recurrence.spare_terms(), "term"),
        earlier_terms(coefficients, "*"),
    )
}
