//! `formula`: a puzzle's minimum at every size, found and proved, or else fitted.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use hanoi_tables::{Event, OutputFile, prove_formula};

use crate::options::{self, Memory, Which, has_extension};
use crate::output::{self, Status};
use crate::{fit, progress, theorem};

const INSTEAD: &str =
    "formula --fit looks for a recurrence, and distance --sizes LO-HI gives the minima";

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

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { which, certificate: path, fit, sizes, json } = arguments;
    let (tables, puzzle) = which.puzzle(memory)?;
    if fit {
        let found = tables.fit(&puzzle, sizes)?;
        let text = if json {
            format!("{}\n", fit::json(&puzzle, &found))
        } else {
            fit::text(&puzzle, &found)
        };
        return output::print(&text);
    }
    if let Some(path) = &path {
        let name = path.display();
        ensure!(has_extension(path, "json"), "{name}: the file's name must end in .json");
    }
    let target = path.as_deref().map(OutputFile::new).transpose()?;
    progress::follow(Event::Began(&format!("{}: looking for a period", puzzle.name())));
    let found = prove_formula(&puzzle);
    progress::follow(Event::Ended);
    let (certificate, proved) = found.map_err(|error| anyhow!("{error}; {INSTEAD}"))?;

    if let Some(target) = target {
        let text =
            certificate.to_json().map_err(|error| anyhow!("{error}; leave out --certificate"))?;
        target.write(|file| file.write_all(text.as_bytes()))?;
    }
    let text = if json { format!("{}\n", theorem::json(&proved)) } else { theorem::text(&proved) };
    output::print(&text)
}
