//! `distance`: the fewest moves between two positions.

use anyhow::{Context, bail};
use hanoi_tables::{Distance, Position, Puzzle};
use serde_json::{Value, json};

use crate::options::{self, Memory, Numbers, Which};
use crate::output::{self, Status};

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

pub fn run(
    Arguments { from, to, sizes, which, json }: Arguments,
    memory: Memory,
) -> anyhow::Result<Status> {
    let (tables, reader) = which.reader(memory, None)?;
    if let (Some(from), Some(to)) = (from, to) {
        let (puzzle, from) = reader.read(&from).context("FROM")?;
        let (_, to) = reader.read(&to).context("TO")?;
        let object = object(puzzle, from, Some(to), tables.distance(puzzle, &from, &to)?);
        return output::print(&format!("{}\n", if json { &object } else { &object["distance"] }));
    }
    let Some(Numbers { all, is_range }) = sizes else { bail!("give two positions, or --sizes") };
    let puzzle = reader.puzzle();
    let mut last_computed = None;
    for (minimum, sizes) in tables.minima(puzzle, all.clone()).zip(all.clone()) {
        let minimum = minimum?;
        if !minimum.is_proved {
            last_computed = Some(sizes);
        }
        let object = object(puzzle, puzzle.start(sizes)?, None, minimum);
        output::print(&match (json, is_range) {
            (true, _) => format!("{object}\n"),
            (false, true) => format!("{sizes} {}\n", object["distance"]),
            (false, false) => format!("{}\n", object["distance"]),
        })?;
    }
    if let Some(last) = last_computed.filter(|_| is_range && !json) {
        let first = all.start();
        output::note(format_args!("note: n = {first} to {last} are computed, with no proof"));
    }
    Ok(Status::Success)
}

fn object(puzzle: &Puzzle, from: Position, to: Option<Position>, distance: Distance) -> Value {
    json!({
        "puzzle": puzzle.name(),
        "sizes": from.sizes(),
        "from": from,
        "to": to,
        "distance": distance.moves,
        "proved": distance.is_proved,
    })
}
