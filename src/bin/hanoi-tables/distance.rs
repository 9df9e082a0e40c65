//! `distance`: the fewest moves between two positions.

use std::io::Write;

use anyhow::{Context, bail};
use hanoi_tables::Error;
use hanoi_tables::general::Position;
use serde_json::json;

use crate::options::{self, Start, Which};
use crate::output::{self, Status};
use crate::tables::Tables;

/// Print the fewest moves between any two positions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables distance 2t1a//2a1t /2t2a1t1a/
  hanoi-tables distance --puzzle tricolour --sizes 48")]
pub struct Arguments {
    /// Where the route begins
    #[arg(allow_hyphen_values = true, requires = "to", required_unless_present = "sizes")]
    from: Option<String>,

    /// Where it ends
    #[arg(allow_hyphen_values = true)]
    to: Option<String>,

    /// Go from the puzzle's start to its goal, with this many sizes
    #[arg(long, value_name = "N", value_parser = options::sizes, conflicts_with = "from")]
    sizes: Option<usize>,

    #[command(flatten)]
    which: Which,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let tables = Tables::new(&arguments.which)?;
    let (puzzle, from, to, distance) = match (&arguments.from, &arguments.to, arguments.sizes) {
        (Some(from), Some(to), _) => {
            let (puzzle, from) = tables.position(from).context("FROM")?;
            let (_, to) = tables.position(to).context("TO")?;
            let distance = match puzzle.distance(&from, &to) {
                Err(Error::NotApplicable(_)) => look_up(&tables.with_goal(puzzle, to)?, &from)?,
                distance => Some(distance?),
            };
            (puzzle, from, Some(to.to_string()), distance)
        }
        (_, _, sizes @ Some(_)) => {
            let (puzzle, from) = tables.start(&Start { sizes, from: None, to: None })?;
            let distance = match puzzle.minimum(from.sizes()) {
                Err(Error::NotApplicable(_)) => look_up(&tables, &from)?,
                distance => Some(distance?),
            };
            (puzzle, from, None, distance)
        }
        _ => bail!("give two positions, or --sizes"),
    };
    let (name, sizes, from) = (puzzle.name(), from.sizes(), from.to_string());
    let line = match arguments.json {
        true => {
            json!({"puzzle": name, "sizes": sizes, "from": from, "to": to, "distance": distance})
        }
        false => json!(distance),
    };
    output::with_stdout(|out| Ok(writeln!(out, "{line}")?))?;
    Ok(Status::Success)
}

fn look_up(tables: &Tables, from: &Position) -> anyhow::Result<Option<u64>> {
    Ok(tables.open_proved(tables.puzzle(), from.sizes())?.distance(from)?)
}
