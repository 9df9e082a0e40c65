//! `generate`: make, prove and publish tables.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::ensure;
use hanoi_tables::internal::PuzzleInsides;
use hanoi_tables::internal::generate::{plan, run_all};
use hanoi_tables::internal::puzzle::{BUILT_IN_NAMES, shipped_sizes};
use hanoi_tables::internal::report;
use hanoi_tables::internal::store::{Folder, Publisher};
use hanoi_tables::{Method, Puzzle};

use crate::output::{self, Status};
use crate::progress::Progress;
use crate::threads::{self, MAX_THREADS};
use crate::{options, puzzles};

/// Make tables, prove them, and write them with their figures
///
/// With no options it makes the shipped set. It always recomputes the tables
/// asked for, and leaves the folder's other tables as they are.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables generate
  hanoi-tables generate --puzzle bicolour --sizes 48 --out big
  hanoi-tables generate --puzzle examples/puzzles/merge.toml --sizes 1-5")]
pub struct Arguments {
    /// A built-in, a puzzle in the data folder, or a .toml file; may be repeated [default: all
    /// three built-ins, or bicolour with --sizes]
    #[arg(long, value_name = "P")]
    puzzle: Vec<String>,

    /// How many sizes of disc [default: 1-12, or 1-6 for three colours]
    #[arg(long, value_name = "N|LO-HI", value_parser = options::size_range)]
    sizes: Option<RangeInclusive<usize>>,

    /// The data folder to write [default: HANOI_TABLES_DATA, or data]
    #[arg(long, alias = "data", value_name = "DIR")]
    out: Option<PathBuf>,

    /// How to make them; the bytes are the same
    #[arg(long, value_enum, default_value_t)]
    method: MethodName,

    /// How many threads to use [default: RAYON_NUM_THREADS, or one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    threads: Option<u16>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum MethodName {
    /// The search for the sizes that ship, and layers beyond
    #[default]
    Auto,
    /// Breadth-first search over every position
    Bfs,
    /// Size by size, visiting no position
    Layered,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let folder = Folder::new(arguments.out.clone().unwrap_or_else(options::default_folder));
    let puzzles = puzzles(&arguments, &folder)?;
    let method = match arguments.method {
        MethodName::Auto => Method::Auto,
        MethodName::Bfs => Method::Bfs,
        MethodName::Layered => Method::Layered,
    };
    let mut jobs = Vec::new();
    for puzzle in &puzzles {
        let sizes = arguments
            .sizes
            .clone()
            .unwrap_or_else(|| shipped_sizes(puzzle.colours().names().len()));
        jobs.extend(plan(puzzle, sizes, method)?);
    }

    threads::start(arguments.threads)?;
    let publisher = Publisher::open(folder, &puzzles)?;
    let progress = Progress::new();
    let add = |puzzle: &Puzzle, diagram| anyhow::Ok(publisher.add(puzzle, diagram)?);
    let made = run_all(&jobs, |event| progress.follow(event), add);
    progress.wait("proving and listing the folder's tables".to_owned());
    // After a failure too, so that the tables written so far are listed.
    let listing = publisher.finish();
    drop(progress);
    made?;
    let listing = listing?;

    for fault in &listing.unlisted {
        output::note(format_args!("error: {fault}; it is left in place, and not listed"));
    }
    let status = if listing.unlisted.is_empty() { Status::Success } else { Status::Trouble };
    output::with_verdict(status, |out| {
        Ok(out.write_all(report::tables::text(&listing.made, None).as_bytes())?)
    })
}

/// The puzzles asked for, once each.
fn puzzles(arguments: &Arguments, folder: &Folder) -> anyhow::Result<Vec<Puzzle>> {
    let names: Vec<&str> = match (&arguments.puzzle[..], &arguments.sizes) {
        ([], None) => BUILT_IN_NAMES.to_vec(),
        ([], Some(_)) => vec![options::DEFAULT_PUZZLE],
        (names, _) => names.iter().map(String::as_str).collect(),
    };
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for name in names {
        let puzzle = puzzles::find(folder, name)?;
        match puzzles.iter().find(|other| other.name() == puzzle.name()) {
            Some(other) => ensure!(*other == puzzle, "two puzzles are named {}", puzzle.name()),
            None => puzzles.push(puzzle),
        }
    }
    Ok(puzzles)
}
