//! `distance`: the fewest moves between two positions.

use std::io::Write;

use anyhow::{Context, bail};
use hanoi_tables::internal::distance::Distances;
use hanoi_tables::{Position, Puzzle};
use serde_json::{Value, json};

use crate::options::{self, Numbers, Which};
use crate::output::{self, Status};
use crate::tables::Tables;
use crate::{memory, minima};

/// Print the fewest moves between any two positions, or null if there is no route
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables distance 2t1a//2a1t /2t2a1t1a/
  hanoi-tables distance --puzzle tricolour --sizes 48
  hanoi-tables distance --puzzle cyclic-four-pegs --sizes 1-48")]
pub struct Arguments {
    /// Where the route begins
    #[arg(allow_hyphen_values = true, requires = "to", required_unless_present = "sizes")]
    from: Option<String>,

    /// Where it ends
    #[arg(allow_hyphen_values = true)]
    to: Option<String>,

    /// Go from the puzzle's start to its goal, with this many sizes; a range prints a b-file
    #[arg(long, value_name = "N|LO-HI", value_parser = sizes, conflicts_with = "from")]
    sizes: Option<Numbers<usize>>,

    #[command(flatten)]
    which: Which,

    /// Print one JSON object per distance
    #[arg(long)]
    json: bool,
}

fn sizes(text: &str) -> Result<Numbers<usize>, String> {
    Numbers::read(text, options::sizes)
}

pub fn run(Arguments { from, to, sizes, which, json }: Arguments) -> anyhow::Result<Status> {
    let tables = Tables::new(&which)?;
    let print = |line: String| output::with_stdout(|out| Ok(writeln!(out, "{line}")?));
    let distances = |puzzle| Distances::new(puzzle, memory::budget());
    match (from, to, sizes) {
        (Some(from), Some(to), _) => {
            let (puzzle, from) = tables.position(&from).context("FROM")?;
            let (_, to) = tables.position(&to).context("TO")?;
            let found = distances(puzzle).between(&from, &to)?;
            let distance = match found {
                None => look_up(&tables.with_goal(puzzle, to)?, &from)?,
                found => found,
            };
            let object = object(puzzle, from, Some(to), distance);
            print(if json { &object } else { &object["distance"] }.to_string())?;
        }
        (_, _, Some(Numbers { all, is_range })) => {
            minima::each(&tables, distances(tables.puzzle()), all, |sizes, minimum| {
                let object = object(tables.puzzle(), tables.puzzle().start(sizes)?, None, minimum);
                print(match (json, is_range) {
                    (true, _) => object.to_string(),
                    (false, true) => format!("{sizes} {}", object["distance"]),
                    (false, false) => object["distance"].to_string(),
                })
            })?
        }
        _ => bail!("give two positions, or --sizes"),
    }
    Ok(Status::Success)
}

fn look_up(tables: &Tables, from: &Position) -> anyhow::Result<Option<u64>> {
    Ok(tables.open(tables.puzzle(), from.sizes())?.probe(from)?.distance)
}

fn object(puzzle: &Puzzle, from: Position, to: Option<Position>, distance: Option<u64>) -> Value {
    json!({
        "puzzle": puzzle.name(),
        "sizes": from.sizes(),
        "from": from.to_string(),
        "to": to.map(|to| to.to_string()),
        "distance": distance,
    })
}
