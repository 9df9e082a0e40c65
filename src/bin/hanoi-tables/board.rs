//! A position drawn for a terminal. Each disc shows its size and letter, and
//! each colour has its own fill, so the board reads the same without colour.

use anstyle::{AnsiColor, Style};
use hanoi_tables::{Disc, Peg, Position};

const FILLS: [&str; 6] = ["=", "#", "~", "+", "%", ":"];

/// The towers together fit so many columns.
const COLUMNS: usize = 80;

/// The board's lines, with styles that the output stream drops where it must.
pub fn draw(position: &Position, colours: &[String]) -> String {
    let sizes = position.sizes();
    let pegs = position.pegs();
    // How far a disc may reach either side of its label, which with the gap takes up to 7 columns.
    let most = (COLUMNS / pegs.len() - 7) / 2;
    let reach = |size: usize| if sizes <= most { size } else { (size * most).div_ceil(sizes) };
    let label_width = sizes.to_string().len() + 1;
    let width = 2 * (reach(sizes) + 1) + label_width;
    let disc = |&Disc { size, colour }: &Disc| {
        let fill = FILLS[colour].repeat(reach(size));
        let margin = " ".repeat(reach(sizes) - reach(size));
        let label = format!("{size}{}", &colours[colour][..1]);
        let style = style(&colours[colour]);
        format!("{margin}{style}{fill}[{label:>label_width$}]{fill}{style:#}{margin}")
    };

    let mut lines: Vec<Vec<String>> = Vec::new();
    for height in (0..=pegs.iter().map(Vec::len).fold(0, usize::max)).rev() {
        let tower = |peg: &Vec<Disc>| peg.get(height).map_or(format!("{:^width$}", "|"), disc);
        lines.push(pegs.iter().map(tower).collect());
    }
    let base = |peg: Peg| format!("{:-^width$}", format!(" {peg} "));
    lines.push(Peg::first(pegs.len()).map(base).collect());
    lines.iter().map(|towers| format!("  {}\n", towers.join("  ").trim_end())).collect()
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
