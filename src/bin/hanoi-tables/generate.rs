//! `generate`: make, prove and publish tables.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::ensure;
use hanoi_tables::Method;
use hanoi_tables::Puzzle;
use hanoi_tables::internal::catalogue::Entry;
use hanoi_tables::internal::generate::{plan, run_all};
use hanoi_tables::internal::report;
use hanoi_tables::internal::store::{Folder, Publisher};

use crate::output::{self, Status};
use crate::progress::Progress;
use crate::puzzles::Chosen;
use crate::threads::{self, MAX_THREADS};
use crate::{memory, options};

/// Make tables, prove them, and write them with their figures
///
/// With no options it makes the shipped set. It always recomputes the tables
/// asked for, and leaves the folder's other tables as they are.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables generate
  hanoi-tables generate --puzzle bicolour --sizes 48 --out big
  hanoi-tables generate --puzzle four-pegs --sizes 15 --memory 4G --out big
  hanoi-tables generate --puzzle examples/puzzles/merge.toml --sizes 1-5")]
pub struct Arguments {
    /// A name that `puzzles` lists, a puzzle in the data folder, or a .toml file; may be repeated
    /// [default: the shipped set, or bicolour with --sizes]
    #[arg(long, value_name = "P")]
    puzzle: Vec<String>,

    /// How many sizes of disc [default: those that take a few seconds, and at most 12]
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
    /// Whichever of the others suits the puzzle and its size
    #[default]
    Auto,
    /// Breadth-first search over every position
    Bfs,
    /// Size by size, visiting no position
    Layered,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let folder = Folder::new(
        arguments.out.clone().unwrap_or_else(options::default_folder),
        memory::budget(),
    );
    let wanted = wanted(&arguments, &folder)?;
    let method = match arguments.method {
        MethodName::Auto => Method::Auto,
        MethodName::Bfs => Method::Bfs,
        MethodName::Layered => Method::Layered,
    };
    threads::start(arguments.threads)?;
    let (progress, mut jobs) = (Progress::new(), Vec::new());
    for (chosen, sizes) in &wanted {
        progress.forecast(&chosen.puzzle);
        let planned = plan(&chosen.puzzle, sizes.clone(), method, memory::budget());
        jobs.extend(planned.map_err(|error| chosen.blame(*sizes.end(), error))?);
    }

    let puzzles: Vec<Puzzle> = wanted.iter().map(|(chosen, _)| chosen.puzzle.clone()).collect();
    let publisher = Publisher::open(folder, &puzzles)?;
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

type Wanted = Vec<(Chosen, RangeInclusive<usize>)>;

/// The puzzles asked for, once each, with their sizes.
fn wanted(arguments: &Arguments, folder: &Folder) -> anyhow::Result<Wanted> {
    let names: Vec<&str> = match (&arguments.puzzle[..], &arguments.sizes) {
        ([], None) => return shipped(folder),
        ([], Some(_)) => vec![options::DEFAULT_PUZZLE],
        (names, _) => names.iter().map(String::as_str).collect(),
    };
    let mut wanted = Wanted::new();
    for name in names {
        let chosen = Chosen::find(folder, name)?;
        let (puzzle, name) = (&chosen.puzzle, chosen.puzzle.name());
        match wanted.iter().find(|(other, _)| other.puzzle.name() == name) {
            Some((other, _)) => ensure!(other.puzzle == *puzzle, "two puzzles are named {name}"),
            None => {
                let sizes = arguments.sizes.clone().unwrap_or_else(|| 1..=chosen.usual_sizes());
                wanted.push((chosen, sizes));
            }
        }
    }
    Ok(wanted)
}

/// The shipped set, less any puzzle whose name the folder has for one of the user's own.
fn shipped(folder: &Folder) -> anyhow::Result<Wanted> {
    let mut wanted = Wanted::new();
    for entry in Entry::all() {
        let Some(sizes) = entry.shipped() else { continue };
        let (name, chosen) = (entry.name(), Chosen::find(folder, entry.name())?);
        match chosen.puzzle == entry.puzzle() {
            true => wanted.push((chosen, 1..=sizes)),
            false => output::note(format_args!(
                "note: this folder has a {name} of its own, so the catalogue's is not made"
            )),
        }
    }
    Ok(wanted)
}
