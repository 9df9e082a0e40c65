//! A fitted recurrence, as `formula --fit` states it.

use hanoi_tables::words::counted;
use hanoi_tables::{Puzzle, Recurrence};
use num_traits::{One, Signed, Zero};
use serde_json::{Value, json};

const CAVEAT: &str = "fitted, not proved";

pub fn json(puzzle: &Puzzle, recurrence: &Recurrence) -> Value {
    json!({
        "puzzle": puzzle.name(),
        "proved": false,
        "note": CAVEAT,
        "coefficients": Vec::from_iter(recurrence.coefficients.iter().map(ToString::to_string)),
        "from": recurrence.from,
        "checked_to": recurrence.checked_to,
        "checked_from": recurrence.checked_from,
        "minima": Vec::from_iter(recurrence.terms.iter().map(u64::to_string)),
    })
}

pub fn text(puzzle: &Puzzle, recurrence: &Recurrence) -> String {
    let Recurrence { from, checked_from: first, checked_to, terms, .. } = recurrence;
    let earlier = Vec::from_iter(terms[..from - first].iter().map(u64::to_string));
    let earlier = match &earlier[..] {
        [] => String::new(),
        [only] => format!("  a(n) = {only}, for n = {first}\n"),
        _ => format!("  a(n) = {}, for n = {first} to {}\n", earlier.join(", "), from - 1),
    };
    format!(
        "{CAVEAT}: the minimum of {}, checked to n = {checked_to}, with {} to spare\n  \
         a(n) = {}, for n = {from} to {checked_to}\n{earlier}",
        puzzle.name(),
        counted(recurrence.spare_terms(), "term"),
        right_side(recurrence),
    )
}

/// As the OEIS writes one: `3*a(n-1) - 2*a(n-3)`.
fn right_side(recurrence: &Recurrence) -> String {
    let mut text = String::new();
    let terms = (1..).zip(&recurrence.coefficients);
    for (back, coefficient) in terms.filter(|(_, coefficient)| !coefficient.is_zero()) {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if !coefficient.abs().is_one() {
            text += &format!("{}*", coefficient.abs());
        }
        text += &format!("a(n-{back})");
    }
    if text.is_empty() { "0".to_owned() } else { text }
}
