//! `formula`: a puzzle's minimum at every size, found and proved, or else fitted.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::ensure;
use hanoi_tables::internal::formula::{MAX_BYTES, prove};
use hanoi_tables::internal::notation::counted;
use hanoi_tables::internal::store::OutputFile;

use crate::options::{self, Which, has_extension};
use crate::output::{self, Status};
use crate::progress::Progress;
use crate::tables::Tables;
use crate::{fit, theorem};

/// Find the minimum's closed form for every number of sizes, and prove it
///
/// It prints only a form whose certificate the checker has accepted. It needs no table.
/// For the puzzles that it cannot prove, --fit looks for a recurrence.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables formula
  hanoi-tables formula --puzzle examples/puzzles/swap.toml --certificate swap.json
  hanoi-tables verify swap.json
  hanoi-tables formula --puzzle cyclic-four-pegs --fit")]
pub struct Arguments {
    #[command(flatten)]
    which: Which,

    /// Also write the certificate, for `verify` to check
    #[arg(long, value_name = "FILE.json")]
    certificate: Option<PathBuf>,

    /// Find the shortest linear recurrence that the minima obey, with no proof, for any puzzle
    #[arg(long, conflicts_with = "certificate")]
    fit: bool,

    /// The minima to fit [default: from 1, as far as takes seconds]
    #[arg(long, value_name = "LO-HI", value_parser = options::size_range, requires = "fit")]
    sizes: Option<RangeInclusive<usize>>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { which, certificate: path, fit, sizes, json } = arguments;
    if fit {
        return fit::run(&Tables::new(&which)?, sizes, json);
    }
    if let Some(path) = &path {
        ensure!(
            has_extension(path, "json"),
            "{}: the file's name must end in .json",
            path.display()
        );
    }
    let target = path.as_deref().map(OutputFile::new).transpose()?;
    let (tables, progress) = (Tables::new(&which)?, Progress::new());
    progress.wait(format!("{}: looking for a period", tables.puzzle().name()));
    let (certificate, proved) = prove(tables.puzzle())?;
    drop(progress);

    if let Some(target) = target {
        let text = serde_json::to_string(&certificate)? + "\n";
        ensure!(
            text.len() as u64 <= MAX_BYTES,
            "the certificate takes {}, past the limit of {}; leave out --certificate",
            counted(text.len(), "byte"),
            counted(MAX_BYTES, "byte")
        );
        target.write(|file| file.write_all(text.as_bytes()))?;
    }
    output::with_stdout(|out| match json {
        true => Ok(output::json_line(out, &theorem::json(&proved))?),
        false => Ok(out.write_all(theorem::text(&proved).as_bytes())?),
    })?;
    Ok(Status::Success)
}
