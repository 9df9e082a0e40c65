//! `export`: one table, perhaps to a goal of its own, in the form that a file's name asks for.

use std::path::PathBuf;

use hanoi_tables::words::printable;

use crate::options::{self, Memory, Reading};
use crate::output::{self, Status};

/// Write a table as a file of its own, as a diagram in JSON, as a plain array, or as a graph for Graphviz
///
/// The array has one little-endian distance per position. A position's number has one digit per
/// size, the number of its placement, with the largest size first. As .npy it has one axis per size.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables export --sizes 6 --out bicolour-6.json
  hanoi-tables export --to /3t2a1t/3a2t1a --out level-7.htb
  hanoi-tables export --sizes 4 --out bicolour-4.bin
  hanoi-tables export --puzzle tricolour --sizes 3 --out tricolour-3.npy
  hanoi-tables export --sizes 2 --out bicolour-2.dot")]
pub struct Arguments {
    #[command(flatten)]
    reading: Reading,

    /// How many sizes of disc
    #[arg(long, value_name = "N", value_parser = options::sizes)]
    sizes: Option<usize>,
    /// Count the moves to this position, in place of the puzzle's goal
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    to: Option<String>,

    /// The file to write
    #[arg(long, value_name = "FILE.htb|FILE.json|FILE.bin|FILE.npy|FILE.dot")]
    out: PathBuf,
}

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { reading, sizes, to, out } = arguments;
    let (tables, reader) = reading.reader(memory, None, to.as_deref())?;
    let puzzle = reader.puzzle();
    let written = tables.export(puzzle, options::sizes_of(puzzle, sizes)?, &out)?;
    output::print(&format!("{}: {written}\n", printable(out.display())))
}
