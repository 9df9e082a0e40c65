//! `export`: a table for a client with no zstd, as its diagram in JSON or as a plain array,
//! or its state graph for Graphviz.

use std::path::PathBuf;

use hanoi_tables::words::printable;

use crate::options::{self, Memory, Which};
use crate::output::{self, Status};

/// Write a table as a diagram in JSON, as a plain array, or as a graph for Graphviz
///
/// The array has one little-endian distance per position. A position's number has one digit per
/// size, the number of its placement, with the largest size first. As .npy it has one axis per size.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables export --sizes 6 --out bicolour-6.json
  hanoi-tables export --sizes 4 --out bicolour-4.bin
  hanoi-tables export --puzzle tricolour --sizes 3 --out tricolour-3.npy
  hanoi-tables export --sizes 2 --out bicolour-2.dot")]
pub struct Arguments {
    #[command(flatten)]
    which: Which,

    /// How many sizes of disc
    #[arg(long, value_name = "N", value_parser = options::sizes)]
    sizes: usize,

    /// The file to write
    #[arg(long, value_name = "FILE.json|FILE.bin|FILE.npy|FILE.dot")]
    out: PathBuf,
}

pub fn run(Arguments { which, sizes, out }: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let (tables, puzzle) = which.puzzle(memory)?;
    let written = tables.export(&puzzle, sizes, &out)?;
    output::print(&format!("{}: {written}\n", printable(out.display())))
}
