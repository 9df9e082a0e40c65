//! Sums of multiples, as people write them.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// As `3*a(n-1) - 2*a(n-3)`. Each term is a coefficient, a sign for times, and what it multiplies,
/// which may be nothing.
pub fn signed_sum<'a>(terms: impl IntoIterator<Item = (&'a BigInt, &'a str, String)>) -> String {
    let mut text = String::new();
    for (coefficient, times, unit) in terms.into_iter().filter(|term| !term.0.is_zero()) {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match coefficient.abs() {
            size if unit.is_empty() => size.to_string(),
            size if size.is_one() => unit,
            size => format!("{size}{times}{unit}"),
        };
    }
    if text.is_empty() { "0".to_owned() } else { text }
}
