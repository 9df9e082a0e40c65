//! `formula`: a puzzle's minimum at every size, found and proved, or else fitted.

mod fit;
mod latex;
mod sums;
pub mod theorem;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use hanoi_tables::words::with_commas;
use hanoi_tables::{Event, Figures, Formula, OutputFile, prove_formula};

use crate::options::{self, Memory, Numbers, Which, has_extension};
use crate::output::{self, Status};
use crate::progress;
use crate::report::{Column, MAX_B_FILE_DIGITS};

const INSTEAD: &str =
    "formula --fit looks for a recurrence, and distance --sizes LO-HI gives the minima";

/// The last term that is printed. Reaching it takes about half a minute.
const MAX_TERM: usize = 1_000_000;

/// Find the minimum's formula for every number of sizes, and prove it
///
/// It prints only a formula whose certificate the checker has accepted. It needs no table.
/// For the puzzles that it cannot prove, and for other figures, --fit looks for a recurrence.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables formula
  hanoi-tables formula --puzzle cyclic-four-pegs
  hanoi-tables formula --puzzle cyclic --terms 1-1000
  hanoi-tables formula --puzzle examples/puzzles/swap.toml --certificate swap.json
  hanoi-tables verify swap.json
  hanoi-tables formula --fit --column eccentricity")]
pub struct Arguments {
    #[command(flatten)]
    which: Which,

    /// Also write the certificate, for `verify` to check
    #[arg(long, value_name = "FILE.json")]
    certificate: Option<PathBuf>,

    /// How to print the formula
    #[arg(long, value_enum, default_value_t, conflicts_with_all = ["terms", "json"])]
    format: Format,

    /// Print these minima from the proved formula, as a b-file
    #[arg(long, value_name = "LO-HI", value_parser = term_range, conflicts_with = "json")]
    terms: Option<RangeInclusive<usize>>,

    /// Find the shortest linear recurrence that the minima obey, with no proof, for any puzzle
    #[arg(long, conflicts_with_all = ["certificate", "format", "terms"])]
    fit: bool,

    /// The figure to fit
    #[arg(long, value_name = "C", value_enum, default_value_t, requires = "fit")]
    column: Column,

    /// The terms to fit [default: from 1, as far as takes seconds]
    #[arg(long, value_name = "LO-HI", value_parser = options::size_range, requires = "fit")]
    sizes: Option<RangeInclusive<usize>>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    /// A paragraph with the formula and its generating function
    Latex,
}

fn term_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let term = |text: &str| {
        let number = text.trim().parse().ok().filter(|number| (1..=MAX_TERM).contains(number));
        number.ok_or_else(|| format!("expected a number from 1 to {}", with_commas(MAX_TERM)))
    };
    Ok(Numbers::read(text, term)?.all)
}

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { which, certificate: path, format, terms, fit, column, sizes, json } = arguments;
    let (tables, puzzle) = which.puzzle(memory)?;
    if fit {
        let figure = |entry: &Figures| column.of(entry)?.parse().ok();
        let found = match column {
            Column::Minimum => tables.fit(&puzzle, sizes)?,
            _ => tables.fit_figure(&puzzle, sizes, &column.heading(), figure)?,
        };
        let text = if json {
            format!("{}\n", fit::json(&puzzle, column, &found))
        } else {
            fit::text(&puzzle, column, &found)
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
    match (terms, format) {
        (Some(terms), _) => print_terms(&proved.formula, terms),
        _ if json => output::print(&format!("{}\n", theorem::json(&proved))),
        (_, Format::Text) => output::print(&theorem::text(&proved)),
        (_, Format::Latex) => output::print(&latex::text(&proved)),
    }
}

fn print_terms(formula: &Formula, wanted: RangeInclusive<usize>) -> anyhow::Result<Status> {
    let mut too_long = None;
    output::with_stdout(|out| {
        for (sizes, minimum) in (1..=*wanted.end()).zip(formula.minima()).skip(wanted.start() - 1) {
            let digits = minimum.to_string();
            too_long = too_long.or((digits.len() > MAX_B_FILE_DIGITS).then_some(sizes));
            writeln!(out, "{sizes} {digits}")?;
        }
        Ok(())
    })?;
    if let Some(sizes) = too_long {
        let limit = with_commas(MAX_B_FILE_DIGITS);
        output::note(format_args!(
            "note: term {sizes} has over {limit} digits, the most that the OEIS takes"
        ));
    }
    Ok(Status::Success)
}
