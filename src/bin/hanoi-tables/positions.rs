//! `positions`: those at one distance from the goal, counted, listed or sampled.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::ensure;
use hanoi_tables::general::{Position, Table};
use hanoi_tables::internal::notation::{counted, with_commas};
use hanoi_tables::internal::table::check_countable;
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::options::{self, Which};
use crate::output::{self, Output, Shown, Status};
use crate::tables::Tables;

/// A sample's indices are held in memory.
const MAX_SAMPLE: u64 = 10_000_000;

/// List, count or sample the positions at one distance from the goal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables positions --sizes 3 --distance 30
  hanoi-tables positions --puzzle tricolour --sizes 6 --distance 25 --count
  hanoi-tables positions --sizes 5 --distance 25 --sample 1 --seed $(date +%F)")]
pub struct Arguments {
    #[command(flatten)]
    which: Which,

    /// How many sizes of disc
    #[arg(long, value_name = "N", value_parser = options::sizes)]
    sizes: usize,

    /// How many moves from the goal
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    distance: u64,

    /// Print only how many there are
    #[arg(long, conflicts_with_all = ["sample", "seed"])]
    count: bool,

    /// Print only this many, drawn uniformly and with no repeats
    #[arg(long, value_name = "K")]
    sample: Option<u64>,

    /// Any text, such as a number or a date; the same seed gives the same sample [default: 0]
    #[arg(long, value_name = "S", requires = "sample", allow_negative_numbers = true)]
    seed: Option<String>,

    /// Print one JSON object per position, or one with the count
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { sizes, distance, sample, json, .. } = arguments;
    let tables = Tables::new(&arguments.which)?;
    check_countable(tables.puzzle(), sizes)?;
    let limit = counted(MAX_SAMPLE, "position");
    ensure!(sample.is_none_or(|wanted| wanted <= MAX_SAMPLE), "a sample has at most {limit}");
    let table = tables.open(tables.puzzle(), sizes)?;
    let (name, count) = (table.puzzle(), table.count(distance)?);
    let found = || {
        let (count, greatest) = (counted(count, "position"), with_commas(table.eccentricity()));
        format!("{name} {sizes} has {count} at distance {distance}, and its greatest is {greatest}")
    };

    output::with_stdout(|out| match sample {
        Some(wanted) => {
            ensure!(wanted <= count, "there is no sample of {}: {}", with_commas(wanted), found());
            let seed = arguments.seed.as_deref().unwrap_or("0");
            list(out, &table, &arguments, draw(wanted, count, seed))
        }
        None if arguments.count => {
            let all = json!({"puzzle": name, "sizes": sizes, "distance": distance, "count": count});
            Ok(writeln!(out, "{}", if json { &all } else { &all["count"] })?)
        }
        None => {
            if count == 0 {
                output::note(format_args!("note: {}", found()));
            }
            list(out, &table, &arguments, 0..count)
        }
    })?;
    Ok(Status::Success)
}

#[derive(Serialize)]
struct Listed<'a> {
    puzzle: &'a str,
    sizes: usize,
    distance: u64,
    index: u64,
    position: Shown<Position>,
}

fn list(
    out: &mut Output,
    table: &Table,
    &Arguments { sizes, distance, json, .. }: &Arguments,
    indices: impl IntoIterator<Item = u64>,
) -> anyhow::Result<()> {
    let puzzle = table.puzzle();
    for index in indices {
        let position = table.position_at(distance, index)?;
        match json {
            true => output::json_line(
                out,
                &Listed { puzzle, sizes, distance, index, position: Shown(position) },
            )?,
            false => writeln!(out, "{position}")?,
        }
    }
    Ok(())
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
