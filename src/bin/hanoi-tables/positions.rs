//! `positions`: those at a distance from the goal, or at each of a range, counted, listed or
//! sampled.

use std::io::Write;

use hanoi_tables::Position;
use serde::Serialize;

use crate::options::{self, Memory, Reading};
use crate::output::{self, Status};
use crate::selection::{Selection, Stock};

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
    reading: Reading,
    /// How many sizes of disc
    #[arg(long, value_name = "N", value_parser = options::sizes)]
    sizes: Option<usize>,
    /// Count the moves to this position, in place of the puzzle's goal
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    to: Option<String>,
    #[command(flatten)]
    selection: Selection,
    /// Print one JSON object per position, or per count
    #[arg(long)]
    json: bool,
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

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { reading, sizes, to, selection, json } = arguments;
    let (tables, reader) = reading.reader(memory, None, to.as_deref())?;
    let puzzle = reader.puzzle();
    let sizes = options::sizes_of(puzzle, sizes)?;
    puzzle.check_countable(sizes)?;
    selection.check("position")?;
    let table = tables.open(puzzle, sizes)?;
    let (to, puzzle) = (puzzle.own_goal(), puzzle.name());
    let name = format!("{puzzle} {sizes}");
    let stock = Stock { name, noun: "position", greatest_distance: table.eccentricity() };
    output::with_stdout(|out| {
        for distance in selection.distances(&stock) {
            let count = table.count(distance)?;
            let line =
                Line { puzzle, sizes, to, distance, count: None, index: None, position: None };
            if selection.count && json {
                output::json_line(out, &Line { count: Some(count), ..line })?;
            } else if selection.count {
                writeln!(out, "{}", selection.count_line(distance, count))?;
            } else {
                for index in selection.indices(&stock, distance, count)? {
                    let position = table.position_at(distance, index)?;
                    let line = Line { index: Some(index), position: Some(position), ..line };
                    if json { output::json_line(out, &line) } else { writeln!(out, "{position}") }?;
                }
            }
        }
        Ok(Status::Success)
    })
}
