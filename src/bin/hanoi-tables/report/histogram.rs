//! A table's histogram in bins, and as bars of text.

use std::ops::RangeInclusive;

use hanoi_tables::words::with_commas;

const MAX_TEXT_BARS: usize = 40;
const TEXT_BAR_WIDTH: u128 = 40;

/// How many positions are at each distance from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram(pub Vec<u64>);

impl Histogram {
    /// At most `most` runs of distances, of one length but for the last, with their counts.
    pub(super) fn bins(&self, most: usize) -> Vec<(RangeInclusive<usize>, u128)> {
        let length = self.0.len().div_ceil(most);
        let bin = |(counts, first): (&[u64], usize)| {
            (first..=first + counts.len() - 1, counts.iter().copied().map(u128::from).sum())
        };
        self.0.chunks(length).zip((0..).step_by(length)).map(bin).collect()
    }

    /// One line per bin, for a terminal.
    pub fn bars(&self) -> String {
        let bins = self.bins(MAX_TEXT_BARS);
        let tallest = bins.iter().map(|&(_, count)| count).fold(1, u128::max);
        let width = with_commas(tallest).len().max("positions".len());
        let mut text = format!("{:>11}  {:>width$}\n", "distance", "positions");
        for (distances, count) in bins {
            let label = match distances.into_inner() {
                (first, last) if first == last => first.to_string(),
                (first, last) => format!("{first}-{last}"),
            };
            let bar = "#".repeat((count * TEXT_BAR_WIDTH).div_ceil(tallest) as usize);
            text += &format!("{label:>11}  {:>width$}  {bar}\n", with_commas(count));
        }
        text
    }
}
