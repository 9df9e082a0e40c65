//! `diameter`: the greatest distance between any two positions, and the sum of them all.

use std::ops::RangeInclusive;

use hanoi_tables::words::{counted, with_commas};
use hanoi_tables::{Diameter, Puzzle};
use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde_json::{Value, json};

use crate::options::{self, Memory, Which};
use crate::output::{self, Status};

/// Print the greatest distance between any two positions, and the mean of all
///
/// It builds the table of all pairs of positions in memory, and proves it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables diameter --sizes 1-4
  hanoi-tables diameter --puzzle london --json")]
pub struct Arguments {
    #[command(flatten)]
    which: Which,

    /// How many sizes of disc
    #[arg(long, value_name = "N|LO-HI", value_parser = options::size_range)]
    sizes: Option<RangeInclusive<usize>>,

    /// Print one JSON object per number of sizes
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { which, sizes, json }: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let (tables, puzzle) = which.puzzle(memory)?;
    let sizes = match sizes {
        Some(sizes) => sizes,
        None => options::sizes_of(&puzzle, None).map(|only| only..=only)?,
    };
    tables.diameters(&puzzle, sizes, |diameter| {
        let lines =
            if json { object(&puzzle, &diameter).to_string() } else { text(&puzzle, &diameter) };
        output::print(&(lines + "\n")).map(drop)
    })?;
    Ok(Status::Success)
}

fn mean(Diameter { distance_sum, pairs, .. }: &Diameter) -> BigRational {
    BigRational::new(distance_sum.clone().into(), pairs.clone().into())
}

/// To four places, which a float could not give for every size.
fn rounded(mean: BigRational) -> String {
    let scaled = (mean * BigRational::from_integer(10_000.into())).round().to_integer();
    format!("{}.{:04}", with_commas(&scaled / 10_000), scaled % 10_000)
}

fn text(puzzle: &Puzzle, diameter: &Diameter) -> String {
    let Diameter { moves, from, to, pairs, distance_sum, pairs_with_no_route } = diameter;
    let (name, sizes, moves) = (puzzle.name(), from.sizes(), with_commas(moves));
    let (pairs, sum) = (counted(pairs, "ordered pair"), with_commas(distance_sum));
    let left_out = match pairs_with_no_route.bits() {
        0 => String::new(),
        _ => format!("; that leaves out {} with no route", with_commas(pairs_with_no_route)),
    };
    format!(
        "{name} {sizes}: diameter {moves}, from {from} to {to}\n  \
         sum {sum} and mean {}, over {pairs}{left_out}",
        rounded(mean(diameter))
    )
}

fn object(puzzle: &Puzzle, diameter: &Diameter) -> Value {
    json!({
        "puzzle": puzzle.name(),
        "sizes": diameter.from.sizes(),
        "diameter": diameter.moves,
        "from": diameter.from.to_string(),
        "to": diameter.to.to_string(),
        "distance_sum": diameter.distance_sum.to_string(),
        "mean": mean(diameter).to_f64(),
        "pairs": diameter.pairs.to_string(),
        "pairs_with_no_route": diameter.pairs_with_no_route.to_string(),
    })
}
