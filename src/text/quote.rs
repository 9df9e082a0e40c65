//! Someone's text, made safe to print.

use std::fmt;

/// The most characters of someone's text that an error quotes.
const MAX_QUOTE: usize = 60;

/// Someone's text, cut short, in quotes, and with control characters escaped.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTE) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Text that is safe for a terminal: its control characters are escaped, and the rest is as it was.
pub fn printable(text: impl fmt::Display) -> String {
    let mut safe = String::new();
    for character in text.to_string().chars() {
        // The two ranges hold the marks that change the direction of writing.
        if character.is_control()
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}
