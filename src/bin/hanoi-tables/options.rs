//! Options that several commands share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Context;
use hanoi_tables::{ColourNames, Dialect, DiscOrder, Error, MAX_SIZES, PegNames};
use hanoi_tables::{PositionReader, Puzzle, Tables};

use crate::progress;

const DATA_VARIABLE: &str = "HANOI_TABLES_DATA";
pub const DEFAULT_PUZZLE: &str = "bicolour";

/// An empty variable counts as unset.
fn folder_in_environment() -> Option<PathBuf> {
    std::env::var_os(DATA_VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// The data folder where no flag names one.
pub fn default_folder() -> PathBuf {
    folder_in_environment().unwrap_or("data".into())
}

#[derive(clap::Args)]
pub struct Data {
    /// The data folder [default: HANOI_TABLES_DATA; or else data, and a table that is not there
    /// is built in memory]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

/// The value of `--memory`.
pub type Memory = Option<u64>;

pub fn tables_in(folder: PathBuf, memory: Memory) -> Tables {
    let tables = Tables::in_folder(folder).watched(progress::follow);
    match memory {
        Some(bytes) => tables.memory(bytes),
        None => tables,
    }
}

impl Data {
    pub fn folder(&self) -> PathBuf {
        self.data.clone().unwrap_or_else(default_folder)
    }

    /// A user who names the folder expects the tables to be there.
    pub fn tables(&self, memory: Memory) -> Tables {
        let tables = tables_in(self.folder(), memory);
        let is_named = self.data.is_some() || folder_in_environment().is_some();
        if is_named { tables.only_saved() } else { tables }
    }
}

/// Which puzzle, in which folder.
#[derive(clap::Args)]
pub struct Which {
    /// A name that `puzzles` lists, a puzzle in the data folder, or a .toml file [default:
    /// bicolour, or the puzzle that a position's letters and pegs choose]
    #[arg(long, value_name = "P")]
    pub puzzle: Option<String>,

    #[command(flatten)]
    pub data: Data,
}

impl Which {
    /// The folder's tables, and the puzzle if one is named.
    pub fn named(&self, memory: Memory) -> Result<(Tables, Option<Puzzle>), Error> {
        let tables = self.data.tables(memory);
        let puzzle = self.puzzle.as_ref().map(|name| tables.puzzle(name)).transpose()?;
        Ok((tables, puzzle))
    }

    /// The same, for a command that has no position to choose a puzzle by.
    pub fn puzzle(&self, memory: Memory) -> Result<(Tables, Puzzle), Error> {
        let tables = self.data.tables(memory);
        let puzzle = tables.puzzle(self.puzzle.as_deref().unwrap_or(DEFAULT_PUZZLE))?;
        Ok((tables, puzzle))
    }
}

/// The same, for a command that reads positions, with how they are written.
#[derive(clap::Args)]
pub struct Reading {
    #[command(flatten)]
    pub which: Which,
    /// Your own names for the pegs, such as 021, 1234, LMR or src,aux,dst
    #[arg(long, value_name = "XYZ")]
    pegs: Option<PegNames>,
    /// Your own names for the puzzle's colours, in order, such as 1,2,3 or black,white
    #[arg(long, alias = "colors", value_name = "NAMES")]
    colours: Option<ColourNames>,
    /// A position is a list of pegs, one per disc, such as 311 or (0, 2)
    #[arg(long, value_name = "ORDER")]
    peg_per_disc: Option<OrderName>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OrderName {
    LargestFirst,
    SmallestFirst,
}

impl Reading {
    pub fn dialect(&self) -> Dialect {
        let peg_per_disc = self.peg_per_disc.map(|order| match order {
            OrderName::LargestFirst => DiscOrder::LargestFirst,
            OrderName::SmallestFirst => DiscOrder::SmallestFirst,
        });
        Dialect { pegs: self.pegs.clone(), colours: self.colours.clone(), peg_per_disc }
    }

    /// The folder's tables, and a reader for a start and a goal, either of which may be missing.
    /// The goal becomes that of the reader's puzzle.
    pub fn reader(
        &self,
        memory: Memory,
        from: Option<&str>,
        to: Option<&str>,
    ) -> Result<(Tables, PositionReader), Error> {
        let (tables, puzzle) = self.which.named(memory)?;
        let reader = PositionReader::new(&tables, puzzle).in_dialect(self.dialect());
        reader.check_dialect()?;
        Ok((tables, reader.beside(from.into_iter().chain(to)).towards(to)?))
    }
}

/// Where a line of play begins and ends.
#[derive(clap::Args)]
pub struct Start {
    /// Begin at the puzzle's start, with this many sizes
    #[arg(long, value_name = "N", value_parser = sizes)]
    pub sizes: Option<usize>,

    /// Begin at this position
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    pub from: Option<String>,

    /// End at this position, in place of the puzzle's goal
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    pub to: Option<String>,
}

/// The number of sizes that is given, or else the one that the puzzle settles.
pub fn sizes_of(puzzle: &Puzzle, given: Option<usize>) -> anyhow::Result<usize> {
    given.or(puzzle.settled_sizes()).with_context(|| format!("give --sizes for {}", puzzle.name()))
}

/// Reads `--sizes N`.
pub fn sizes(text: &str) -> Result<usize, String> {
    let sizes = text.trim().parse().ok().filter(|sizes| (1..=MAX_SIZES).contains(sizes));
    sizes.ok_or_else(|| format!("expected a number of sizes from 1 to {MAX_SIZES}"))
}

/// Reads `--sizes N` or `--sizes LO-HI`.
pub fn size_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    Ok(Numbers::read(text, sizes)?.all)
}

/// One number or a range, for a command that prints the two differently.
#[derive(Clone)]
pub struct Numbers<T> {
    pub all: RangeInclusive<T>,
    /// Whether it was written as a range, even one such as `5-5`.
    pub is_range: bool,
}

impl<T: Ord + Display> Numbers<T> {
    /// Reads `N` or `LO-HI`.
    pub fn read(text: &str, number: fn(&str) -> Result<T, String>) -> Result<Self, String> {
        let ends = text.split_once(['-', '–']);
        let (first, last) = ends.unwrap_or((text, text));
        let hint = |error| format!("{error}, or a range such as 2-5");
        let (first, last) = (number(first).map_err(hint)?, number(last).map_err(hint)?);
        if first > last {
            return Err(format!("the range runs backwards; did you mean {last}-{first}?"));
        }
        Ok(Numbers { all: first..=last, is_range: ends.is_some() })
    }
}

pub fn has_extension(path: &Path, expected: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(expected))
}
