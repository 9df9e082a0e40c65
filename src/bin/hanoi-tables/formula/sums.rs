//! Sums of multiples, as people write them.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// As `3*a(n-1) - 2*a(n-3)`, given each coefficient with what it multiplies, which may be nothing.
pub fn sum<'a>(terms: impl Iterator<Item = (&'a BigInt, String)>, times: &str) -> String {
    let mut text = String::new();
    for (coefficient, unit) in terms.filter(|(coefficient, _)| !coefficient.is_zero()) {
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

/// The right side of a recurrence.
pub fn earlier_terms(coefficients: &[BigInt], times: &str) -> String {
    sum(coefficients.iter().zip((1..).map(|back| format!("a(n-{back})"))), times)
}

/// As JSON holds numbers that may be large.
pub fn strings<N: ToString>(numbers: impl IntoIterator<Item = N>) -> Vec<String> {
    numbers.into_iter().map(|number| number.to_string()).collect()
}
