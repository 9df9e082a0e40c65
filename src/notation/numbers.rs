//! Numbers as messages show them.

use std::fmt::Display;

/// A whole number of any length, with its thousands set off: `21,209`.
pub fn with_commas(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A count and its noun: `1 move`, `2,048 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = with_commas(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Some items, for a sentence: `AB, BC and CA`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = texts.pop().unwrap_or_default();
    if texts.is_empty() { last } else { format!("{} and {last}", texts.join(", ")) }
}

/// An amount of memory, to two or three figures: `500 MB`, `6.4 GB`.
#[cfg(feature = "generate")]
pub fn memory_text(bytes: f64) -> String {
    let units = [(1e12, "TB"), (1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| bytes >= unit).unwrap_or((1.0, "bytes"));
    match bytes / unit {
        many @ 10.0.. => format!("{} {name}", with_commas(many.round())),
        few => format!("{} {name}", (few * 10.0).round() / 10.0),
    }
}

/// A number of pegs, as a word.
pub fn in_words(pegs: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six"][pegs]
}
