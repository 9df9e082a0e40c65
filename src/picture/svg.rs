//! A picture that reads on light and dark pages. Each disc is labelled, so colour is never all.

use crate::puzzle::{Disc, Peg, Position, Puzzle};

const PEG_WIDTH: usize = 120;
const DISC_HEIGHT: usize = 16;
const BALL_HEIGHT: usize = 30;
/// Under the base, for the pegs' letters.
const FOOT: usize = 22;
const INK: &str = "#7d838b";

/// Any other name takes one of the first six, by its number.
const FILLS: [(&str, &str); 10] = [
    ("teal", "#3cb8b0"),
    ("amber", "#efb03f"),
    ("red", "#ee7770"),
    ("blue", "#74a5f2"),
    ("green", "#62c183"),
    ("purple", "#b78be3"),
    ("yellow", "#ecd650"),
    ("white", "#f6f6f6"),
    ("black", "#333333"),
    ("disc", "#b9c0c8"),
];

impl Puzzle {
    /// One of its positions, as an SVG image.
    pub fn svg(&self, position: &Position) -> String {
        let pegs = position.pegs();
        let step = if self.has_one_size() { BALL_HEIGHT } else { DISC_HEIGHT };
        let discs = pegs.concat().len();
        let tallest = pegs.iter().map(Vec::len).fold(discs.min(6), usize::max);
        let room = |peg: usize| {
            let height = self.heights().and_then(|heights| heights.get(peg));
            height.map_or(tallest, |&height| tallest.min(height.into()))
        };
        let floor = tallest * step + 10;
        let (width, height) = (pegs.len() * PEG_WIDTH, floor + FOOT);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" font-family="sans-serif" font-size="11" text-anchor="middle"><title>{position}</title>"#
        );
        svg += &line(&format!("M4 {}h{}", floor + 2, width - 8));
        for (peg, stack) in Peg::first(pegs.len()).zip(&pegs) {
            let middle = peg as usize * PEG_WIDTH + PEG_WIDTH / 2;
            svg += &line(&format!("M{middle} {floor}v-{}", room(peg as usize) * step + 6));
            svg += &format!(r#"<text x="{middle}" y="{}" fill="{INK}">{peg}</text>"#, height - 4);
            for (level, &disc) in (1..).zip(stack) {
                svg += &self.disc_svg(position, disc, [middle, floor - level * step], step);
            }
        }
        svg + "</svg>"
    }

    /// A disc of some height, given the middle of its top edge.
    fn disc_svg(
        &self,
        position: &Position,
        disc: Disc,
        [x, y]: [usize; 2],
        height: usize,
    ) -> String {
        let name = self.colours().get(disc.colour).map_or("", String::as_str);
        let (_, fill) =
            FILLS.iter().find(|(known, _)| *known == name).unwrap_or(&FILLS[disc.colour]);
        let ink = if name == "black" { "#fff" } else { "#111" };
        let letter = position.letter(disc.colour);
        let (reach, label) = if self.has_one_size() {
            (height / 2, letter.to_string())
        } else {
            (13 + 42 * disc.size / position.sizes(), format!("{}{letter}", disc.size))
        };
        let (left, width, radius, baseline) =
            (x - reach, 2 * reach, height / 2, y + height / 2 + 4);
        format!(
            r#"<rect x="{left}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="{INK}"/><text x="{x}" y="{baseline}" fill="{ink}">{label}</text>"#
        )
    }
}

fn line(path: &str) -> String {
    format!(r#"<path d="{path}" stroke="{INK}" stroke-width="4" stroke-linecap="round"/>"#)
}
