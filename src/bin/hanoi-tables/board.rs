//! The colours of discs, in a terminal.

use anstyle::{AnsiColor, Style};

/// A disc's text, with styles that the output stream drops where it must.
pub fn paint(colour: &str, text: String) -> String {
    let style = style(colour);
    format!("{style}{text}{style:#}")
}

/// The nearest terminal colour to a colour's name.
pub fn style(name: &str) -> Style {
    let colour = match name {
        "teal" | "cyan" | "turquoise" => AnsiColor::Cyan,
        "amber" | "yellow" | "gold" | "orange" => AnsiColor::Yellow,
        "red" => AnsiColor::Red,
        "blue" | "navy" => AnsiColor::BrightBlue,
        "green" => AnsiColor::Green,
        "purple" | "magenta" | "pink" | "violet" => AnsiColor::Magenta,
        // White or black would vanish on some backgrounds.
        _ => return Style::new().bold(),
    };
    colour.on_default()
}
