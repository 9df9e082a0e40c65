//! Each disc shows its size and letter, and each colour has its own fill, so the board reads the
//! same without colour.

use crate::puzzle::{Disc, Peg, Position, Puzzle};

const FILLS: [&str; 6] = ["=", "#", "~", "+", "%", ":"];

/// The towers together fit so many columns.
const COLUMNS: usize = 80;

impl Puzzle {
    /// One of its positions, as lines of text. `paint` is given each disc's colour and its text, and
    /// may add styles.
    pub fn draw(&self, position: &Position, paint: impl Fn(&str, String) -> String) -> String {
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
            let label = format!("{size}{}", position.letter(colour));
            let name = self.colours().get(colour).map_or("", String::as_str);
            let painted = paint(name, format!("{fill}[{label:>label_width$}]{fill}"));
            format!("{margin}{painted}{margin}")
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
}
