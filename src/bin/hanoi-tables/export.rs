//! `export`: a table for a client with no zstd, as its diagram in JSON or as a plain array,
//! or its state graph for Graphviz.

use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;
use hanoi_tables::internal;
use hanoi_tables::internal::notation::text::printable;
use hanoi_tables::internal::notation::{counted, with_commas};
use hanoi_tables::internal::report::{Export, ExportFormat, StateGraph, write_json};
use hanoi_tables::internal::store::OutputFile;

use crate::options::{self, Which, has_extension};
use crate::output::{self, Status};
use crate::tables::Tables;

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

/// What to write, once it is known to be within the limits.
enum Form {
    Json,
    Array(ExportFormat),
    Graph(StateGraph),
}

pub fn run(Arguments { which, sizes, out: path }: Arguments) -> anyhow::Result<Status> {
    let extensions = ["json", "bin", "npy", "dot"];
    let Some(extension) = extensions.into_iter().find(|it| has_extension(&path, it)) else {
        bail!("{}: the file's name must end in .json, .bin, .npy or .dot", path.display());
    };
    let target = OutputFile::new(&path)?;
    let tables = Tables::new(&which)?;
    let puzzle = tables.puzzle();
    let array = |format| Export::plan(puzzle, sizes, 0).map(|_| Form::Array(format));
    let form = match extension {
        "json" => Ok(Form::Json),
        "bin" => array(ExportFormat::Bin),
        "npy" => array(ExportFormat::Npy),
        _ => StateGraph::plan(puzzle, sizes).map(Form::Graph),
    };
    let form = form.map_err(|error| tables.blame_puzzle(sizes, error))?;
    // An export cannot be proved later.
    let table = tables.open_proved(puzzle, sizes)?;

    let diagram = internal::diagram(&table);
    let written = match form {
        Form::Json => {
            target.write(|file| write_json(&table, file))?;
            let nodes: usize = (1..=sizes).map(|size| diagram.rows(size).len()).sum();
            format!("{} in {}", counted(nodes, "node"), counted(sizes, "layer"))
        }
        Form::Array(format) => {
            let export = Export::plan(puzzle, sizes, table.eccentricity())?;
            target.write(|file| export.write(diagram, format, file))?;
            format!("{} entries of {} bytes", with_commas(export.entries), export.entry_bytes)
        }
        Form::Graph(graph) => {
            target.write(|file| graph.write(&table, file))?;
            format!("a graph of {}", counted(graph.positions(), "position"))
        }
    };
    output::with_stdout(|out| Ok(writeln!(out, "{}: {written}", printable(path.display()))?))?;
    Ok(Status::Success)
}
