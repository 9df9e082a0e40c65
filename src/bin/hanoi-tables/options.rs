//! Options that several commands share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use hanoi_tables::{Error, MAX_SIZES, PositionReader, Puzzle, Tables};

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

    /// The same, for a command that reads positions, and may have a goal of its own.
    pub fn reader(
        &self,
        memory: Memory,
        to: Option<&str>,
    ) -> Result<(Tables, PositionReader), Error> {
        let (tables, puzzle) = self.named(memory)?;
        let reader = PositionReader::new(&tables, puzzle).towards(to)?;
        Ok((tables, reader))
    }
}

/// Where a line of play begins and ends.
#[derive(clap::Args)]
#[group(required = true, multiple = true)]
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
