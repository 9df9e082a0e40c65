//! `export`: a table for a client with no zstd, as its diagram in JSON or as a plain array.

use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;
use hanoi_tables::internal;
use hanoi_tables::internal::notation::text::printable;
use hanoi_tables::internal::notation::{counted, with_commas};
use hanoi_tables::internal::report::{Export, ExportFormat, write_json};
use hanoi_tables::internal::store::OutputFile;

use crate::options::{self, Which, has_extension};
use crate::output::{self, Status};
use crate::tables::Tables;

/// Write a table for a client with no library: its diagram as JSON, or a plain array
///
/// The array has one little-endian distance per position. A position's number has one digit per
/// size, the number of its placement, with the largest size first. As .npy it has one axis per size.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables export --sizes 6 --out bicolour-6.json
  hanoi-tables export --sizes 4 --out bicolour-4.bin
  hanoi-tables export --puzzle tricolour --sizes 3 --out tricolour-3.npy")]
pub struct Arguments {
    #[command(flatten)]
    which: Which,

    /// How many sizes of disc
    #[arg(long, value_name = "N", value_parser = options::sizes)]
    sizes: usize,

    /// The file to write
    #[arg(long, value_name = "FILE.json|FILE.bin|FILE.npy")]
    out: PathBuf,
}

pub fn run(Arguments { which, sizes, out: path }: Arguments) -> anyhow::Result<Status> {
    let array = match ["json", "bin", "npy"].map(|extension| has_extension(&path, extension)) {
        [true, _, _] => None,
        [_, true, _] => Some(ExportFormat::Bin),
        [_, _, true] => Some(ExportFormat::Npy),
        _ => bail!("{}: the file's name must end in .json, .bin or .npy", path.display()),
    };
    let target = OutputFile::new(&path)?;
    let tables = Tables::new(&which)?;
    if array.is_some() {
        Export::plan(tables.puzzle(), sizes, 0)?;
    }
    // An export cannot be proved later.
    let table = tables.open_proved(tables.puzzle(), sizes)?;

    let diagram = internal::diagram(&table);
    let written = if let Some(format) = array {
        let export = Export::plan(tables.puzzle(), sizes, table.eccentricity())?;
        target.write(|file| export.write(diagram, format, file))?;
        format!("{} entries of {} bytes", with_commas(export.entries), export.entry_bytes)
    } else {
        target.write(|file| write_json(&table, file))?;
        let nodes: usize = (1..=sizes).map(|size| diagram.rows(size).len()).sum();
        format!("{} in {}", counted(nodes, "node"), counted(sizes, "layer"))
    };
    output::with_stdout(|out| Ok(writeln!(out, "{}: {written}", printable(path.display()))?))?;
    Ok(Status::Success)
}
