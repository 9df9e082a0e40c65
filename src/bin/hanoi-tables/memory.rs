//! The one budget for memory, which `--memory` sets for any command.

use std::sync::OnceLock;

use hanoi_tables::internal::verify::DEFAULT_MEMORY;

static BUDGET: OnceLock<u64> = OnceLock::new();

/// The program itself takes a few megabytes, which no budget counts.
const LEAST: f64 = 1e6;

/// Sets the budget, before any work is done.
pub fn set(asked: Option<u64>) {
    BUDGET.get_or_init(|| asked.unwrap_or(DEFAULT_MEMORY));
}

/// The most bytes that making or proving a table may take.
pub fn budget() -> u64 {
    *BUDGET.get_or_init(|| DEFAULT_MEMORY)
}

/// Reads `--memory SIZE`, such as `500M`, `1.5 GB` or `8GiB`.
pub fn size(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.strip_suffix('b').unwrap_or(unit);
    let (prefix, base) = unit.strip_suffix('i').map_or((unit, 1000_f64), |prefix| (prefix, 1024.0));
    let power = ["", "k", "m", "g", "t"].iter().position(|known| *known == prefix);
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(count, power)| count * base.powi(power as i32));
    let bytes = bytes.filter(|bytes| (LEAST..1e18).contains(bytes));
    bytes
        .map(|bytes| bytes as u64)
        .ok_or_else(|| "expected at least 1M, such as 500M or 8G".to_owned())
}
