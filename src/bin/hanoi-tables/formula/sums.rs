//! What fitted and proved recurrences both print.

use hanoi_tables::words::signed_sum;
use num_bigint::BigInt;

/// The right side of a recurrence.
pub fn earlier_terms(coefficients: &[BigInt], times: &str) -> String {
    signed_sum((1..).zip(coefficients).map(|(back, c)| (c, times, format!("a(n-{back})"))))
}

/// As JSON holds numbers that may be large.
pub fn strings<N: ToString>(numbers: impl IntoIterator<Item = N>) -> Vec<String> {
    numbers.into_iter().map(|number| number.to_string()).collect()
}
