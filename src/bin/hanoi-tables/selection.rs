//! Choosing among the things at some distances: their count, all of them, or a sample.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use anyhow::ensure;
use hanoi_tables::words::{counted, with_commas};
use sha2::{Digest, Sha256};

use crate::options::Numbers;
use crate::output;

/// A sample's indices are held in memory.
const MAX_SAMPLE: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Selection {
    /// How many moves; a range takes each distance in turn
    #[arg(long, value_name = "D|LO-HI", value_parser = distances, allow_negative_numbers = true)]
    distance: Numbers<u64>,
    /// Print only how many there are
    #[arg(long, conflicts_with_all = ["sample", "seed"])]
    pub count: bool,
    /// Print only this many at each distance, drawn uniformly and with no repeats
    #[arg(long, value_name = "K")]
    sample: Option<u64>,
    /// Any text, such as a number or a date; the same seed gives the same sample [default: 0]
    #[arg(long, value_name = "S", requires = "sample", allow_negative_numbers = true)]
    seed: Option<String>,
}

fn distances(text: &str) -> Result<Numbers<u64>, String> {
    Numbers::read(text, |text| text.trim().parse().map_err(|_| "expected a number of moves".into()))
}

/// What is chosen from.
pub struct Stock {
    /// As in `bicolour 3`.
    pub name: String,
    /// What one of its things is called.
    pub noun: &'static str,
    pub greatest_distance: u64,
}

impl Selection {
    /// Refuses what needs no table to be refused.
    pub fn check(&self, noun: &str) -> anyhow::Result<()> {
        let limit = counted(MAX_SAMPLE, noun);
        ensure!(self.sample.unwrap_or(0) <= MAX_SAMPLE, "a sample has at most {limit}");
        Ok(())
    }

    /// The distances asked for. A range ends at the greatest that there is.
    pub fn distances(&self, stock: &Stock) -> RangeInclusive<u64> {
        let Numbers { all, is_range } = &self.distance;
        if !is_range || *all.end() <= stock.greatest_distance {
            return all.clone();
        }
        let (name, greatest) = (&stock.name, with_commas(stock.greatest_distance));
        output::note(format_args!("note: the greatest distance of {name} is {greatest}"));
        *all.start()..=stock.greatest_distance
    }

    /// A count, as a line of text.
    pub fn count_line(&self, distance: u64, count: u64) -> String {
        if self.distance.is_range { format!("{distance} {count}") } else { count.to_string() }
    }

    /// The indices to print, in order, of so many things at a distance.
    pub fn indices(
        &self,
        stock: &Stock,
        distance: u64,
        count: u64,
    ) -> anyhow::Result<Box<dyn Iterator<Item = u64>>> {
        let Stock { name, noun, greatest_distance } = stock;
        let found = format!("{name} has {} at distance {distance}", counted(count, noun));
        let greatest = format!("its greatest is {}", with_commas(greatest_distance));
        match self.sample {
            Some(wanted) if wanted <= count => {
                let seed = self.seed.as_deref().unwrap_or("0");
                return Ok(Box::new(draw(wanted, count, seed).into_iter()));
            }
            Some(wanted) => {
                let fault = format!("there is no sample of {}", with_commas(wanted));
                ensure!(self.distance.is_range, "{fault}: {found}, and {greatest}");
                output::note(format_args!("note: {found}, which is fewer than the sample"));
            }
            None if count == 0 => output::note(format_args!("note: {found}, and {greatest}")),
            None => {}
        }
        Ok(Box::new(0..count))
    }
}

/// A uniform set of `wanted` numbers below `count`, by Floyd's method. The draws come from
/// SHA-256, so that a seed means the same in every release and can be followed in any language.
fn draw(wanted: u64, count: u64, seed: &str) -> BTreeSet<u64> {
    let mut drawn = BTreeSet::new();
    for last in count - wanted..count {
        let hash = Sha256::digest(format!("{seed} {last}"));
        let bits = hash[..16].iter().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        if !drawn.insert((bits % (u128::from(last) + 1)) as u64) {
            drawn.insert(last);
        }
    }
    drawn
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    #[test]
    fn every_set_is_drawn_about_equally_often() {
        let mut times = BTreeMap::new();
        for seed in 0..20_000 {
            *times.entry(super::draw(3, 6, &seed.to_string())).or_insert(0.0) += 1.0;
        }
        // There are 20 sets. With 19 degrees of freedom, χ² passes 44 once in a thousand.
        let chi_squared: f64 = times.values().map(|n: &f64| (n - 1e3).powi(2) / 1e3).sum();
        assert!(times.len() == 20 && chi_squared < 44.0, "{times:?}");
    }
}
