//! `positions`: those at a distance from the goal, or at each of a range, counted, listed or
//! sampled.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::{Context, ensure};
use hanoi_tables::words::{counted, with_commas};
use hanoi_tables::{Position, Table};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::options::{self, Memory, Numbers, Which};
use crate::output::{self, Output, Status};

/// A sample's indices are held in memory.
const MAX_SAMPLE: u64 = 10_000_000;

/// List, count or sample the positions at a distance from the goal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables positions --sizes 3 --distance 30
  hanoi-tables positions --puzzle tricolour --sizes 6 --distance 25 --count
  hanoi-tables positions --sizes 5 --distance 25 --sample 1 --seed $(date +%F)
  hanoi-tables positions --to /3t2a1t/3a2t1a --distance 5-20 --sample 3 --json")]
pub struct Arguments {
    #[command(flatten)]
    which: Which,

    /// How many sizes of disc
    #[arg(long, value_name = "N", value_parser = options::sizes, required_unless_present = "to")]
    sizes: Option<usize>,

    /// How many moves from the goal; a range takes each distance in turn
    #[arg(long, value_name = "D|LO-HI", value_parser = distances, allow_negative_numbers = true)]
    distance: Numbers<u64>,

    /// Count the moves to this position, in place of the puzzle's goal
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    to: Option<String>,

    /// Print only how many there are
    #[arg(long, conflicts_with_all = ["sample", "seed"])]
    count: bool,

    /// Print only this many at each distance, drawn uniformly and with no repeats
    #[arg(long, value_name = "K")]
    sample: Option<u64>,

    /// Any text, such as a number or a date; the same seed gives the same sample [default: 0]
    #[arg(long, value_name = "S", requires = "sample", allow_negative_numbers = true)]
    seed: Option<String>,

    /// Print one JSON object per position, or per count
    #[arg(long)]
    json: bool,
}

fn distances(text: &str) -> Result<Numbers<u64>, String> {
    Numbers::read(text, |text| text.trim().parse().map_err(|_| "expected a number of moves".into()))
}

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let (tables, reader) = arguments.which.reader(memory, arguments.to.as_deref())?;
    let puzzle = reader.puzzle();
    let to = puzzle.own_goal();
    let sizes = arguments.sizes.or(to.map(|to| to.sizes())).context("give --sizes or --to")?;
    puzzle.check_countable(sizes)?;
    let limit = counted(MAX_SAMPLE, "position");
    ensure!(arguments.sample.unwrap_or(0) <= MAX_SAMPLE, "a sample has at most {limit}");
    let table = tables.open(puzzle, sizes)?;

    let (first, mut last) = arguments.distance.all.clone().into_inner();
    if arguments.distance.is_range && last > table.eccentricity() {
        last = table.eccentricity();
        let name = table.puzzle();
        let greatest = with_commas(last);
        output::note(format_args!("note: the greatest distance of {name} {sizes} is {greatest}"));
    }
    output::with_stdout(|out| {
        (first..=last)
            .try_for_each(|distance| write_distance(out, &table, to, distance, &arguments))
    })?;
    Ok(Status::Success)
}

/// A line of JSON, for a count or for one position.
#[derive(Clone, Copy, Serialize)]
struct Line<'a> {
    puzzle: &'a str,
    sizes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Position>,
    distance: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
}

fn write_distance(
    out: &mut Output,
    table: &Table,
    to: Option<Position>,
    distance: u64,
    arguments: &Arguments,
) -> anyhow::Result<()> {
    let (puzzle, sizes) = (table.puzzle(), table.sizes());
    let count = table.count(distance)?;
    let is_range = arguments.distance.is_range;
    let line = Line { puzzle, sizes, to, distance, count: None, index: None, position: None };
    if arguments.count {
        return Ok(match (arguments.json, is_range) {
            (true, _) => output::json_line(out, &Line { count: Some(count), ..line }),
            (false, true) => writeln!(out, "{distance} {count}"),
            (false, false) => writeln!(out, "{count}"),
        }?);
    }

    let mut write = |index| {
        let position = table.position_at(distance, index)?;
        let line = Line { index: Some(index), position: Some(position), ..line };
        if arguments.json {
            output::json_line(out, &line)?;
        } else {
            writeln!(out, "{position}")?;
        }
        anyhow::Ok(())
    };
    let found =
        format!("{puzzle} {sizes} has {} at distance {distance}", counted(count, "position"));
    let greatest = format!("its greatest is {}", with_commas(table.eccentricity()));
    match arguments.sample {
        Some(wanted) if wanted <= count => {
            let seed = arguments.seed.as_deref().unwrap_or("0");
            return draw(wanted, count, seed).into_iter().try_for_each(write);
        }
        Some(wanted) => {
            let wanted = with_commas(wanted);
            ensure!(is_range, "there is no sample of {wanted}: {found}, and {greatest}");
            output::note(format_args!("note: {found}, which is fewer than the sample"));
        }
        None if count == 0 => output::note(format_args!("note: {found}, and {greatest}")),
        None => {}
    }
    (0..count).try_for_each(&mut write)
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
