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

/// A number of pegs, as a word.
pub fn in_words(pegs: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six"][pegs]
}
