//! `generate`: make, prove and publish tables.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::ensure;
use hanoi_tables::{Kind, Method, Tables, Wanted, catalogue};

use crate::options::{self, Memory};
use crate::output::{self, Status};
use crate::report;
use crate::resources::MAX_THREADS;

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
  hanoi-tables generate --puzzle magnetic --sizes 1-4 --pairs
  hanoi-tables generate --puzzle examples/puzzles/merge.toml --sizes 1-5")]
pub struct Arguments {
    /// A name that `puzzles` lists, a puzzle in the data folder, or a .toml file; may be repeated
    /// [default: the shipped set, or bicolour with --sizes]
    #[arg(long, value_name = "P")]
    puzzle: Vec<String>,

    /// How many sizes of disc [default: those that take a few seconds, and at most 12]
    #[arg(long, value_name = "N|LO-HI", value_parser = options::size_range)]
    sizes: Option<RangeInclusive<usize>>,

    /// Make pairs tables, which have the distance from every position to every other
    #[arg(long)]
    pairs: bool,
    /// The data folder to write [default: HANOI_TABLES_DATA, or data]
    #[arg(long, alias = "data", value_name = "DIR")]
    out: Option<PathBuf>,

    /// How to make them; the bytes are the same
    #[arg(long, value_enum, default_value_t)]
    method: MethodName,

    /// How many threads to use [default: RAYON_NUM_THREADS, or one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    pub threads: Option<u16>,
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

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let folder = arguments.out.clone().unwrap_or_else(options::default_folder);
    let tables = options::tables_in(folder, memory).method(match arguments.method {
        MethodName::Auto => Method::Auto,
        MethodName::Bfs => Method::Bfs,
        MethodName::Layered => Method::Layered,
    });
    let listing = tables.generate(&wanted(&arguments, &tables)?)?;
    for fault in &listing.unlisted {
        output::note(format_args!("error: {fault}; it is left in place, and not listed"));
    }
    let status = if listing.unlisted.is_empty() { Status::Success } else { Status::Trouble };
    let mut lists = Vec::new();
    if !listing.made.is_empty() || listing.made_pairs.is_empty() {
        lists.push(report::tables::text(&listing.made, None));
    }
    if !listing.made_pairs.is_empty() {
        lists.push(report::tables::pairs(&listing.made_pairs));
    }
    output::with_verdict(status, |out| Ok(out.write_all(lists.join("\n").as_bytes())?))
}

/// The puzzles asked for, once each, with their sizes.
fn wanted(arguments: &Arguments, tables: &Tables) -> anyhow::Result<Vec<Wanted>> {
    let names: Vec<&str> = match (&arguments.puzzle[..], &arguments.sizes) {
        ([], None) => return shipped(tables, arguments.pairs),
        ([], Some(_)) => vec![options::DEFAULT_PUZZLE],
        (names, _) => names.iter().map(String::as_str).collect(),
    };
    let kind = if arguments.pairs { Kind::Pairs } else { Kind::Goal };
    let mut wanted = Vec::<Wanted>::new();
    for name in names {
        let puzzle = tables.puzzle(name)?;
        if let Some(other) = wanted.iter().find(|other| other.puzzle.name() == puzzle.name()) {
            ensure!(other.puzzle == puzzle, "two puzzles are named {}", puzzle.name());
            continue;
        }
        let sizes = arguments.sizes.clone().unwrap_or_else(|| match kind {
            Kind::Goal => 1..=puzzle.usual_sizes(),
            Kind::Pairs => 1..=puzzle.usual_pair_sizes(),
        });
        wanted.push(Wanted { puzzle, sizes, kind });
    }
    Ok(wanted)
}

/// The shipped set, less any puzzle whose name the folder has for one of the user's own.
fn shipped(tables: &Tables, only_pairs: bool) -> anyhow::Result<Vec<Wanted>> {
    let mut wanted = Vec::new();
    for entry in catalogue() {
        let name = entry.name();
        if tables.puzzle(name)? != *entry.puzzle() {
            output::note(format_args!(
                "note: this folder has a {name} of its own, so the catalogue's is not made"
            ));
            continue;
        }
        let up_to = |kind, most| Wanted { puzzle: entry.puzzle().clone(), sizes: 1..=most, kind };
        if !only_pairs {
            wanted.push(up_to(Kind::Goal, entry.shipped()));
        }
        if entry.shipped_pairs() > 0 {
            wanted.push(up_to(Kind::Pairs, entry.shipped_pairs()));
        }
    }
    Ok(wanted)
}
