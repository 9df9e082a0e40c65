//! Finding the table that a command means.

use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, bail, ensure};
use hanoi_tables::Error;
use hanoi_tables::internal::catalogue::Entry;
use hanoi_tables::internal::notation::counted;
use hanoi_tables::internal::store::{FileError, Folder};
use hanoi_tables::{Position, Puzzle, Table};

use crate::options::{DEFAULT_PUZZLE, Data, Start, Which};
use crate::puzzles::{Chosen, read_canonical, read_typed};
use crate::remedy::generate_command;
use crate::{in_memory, memory};

/// A data folder, and the puzzles that a command may mean.
#[derive(Clone)]
pub struct Tables {
    folder: Folder,
    is_folder_named: bool,
    /// The one that `--puzzle` names, or else the default.
    chosen: Arc<Chosen>,
    /// That one, and if it was not named then the other built-ins.
    puzzles: Vec<Puzzle>,
    /// If it was not named, those of more pegs. They are read only when a position needs them.
    wider: Option<Arc<OnceLock<Vec<Puzzle>>>>,
    /// The position that `--to` has put in place of the puzzle's goal.
    goal: Option<Position>,
}

impl Tables {
    pub fn new(which: &Which) -> anyhow::Result<Tables> {
        Tables::of(which.puzzle.as_deref(), &which.data)
    }

    /// The same, for a puzzle that no flag names.
    pub fn of(name: Option<&str>, data: &Data) -> anyhow::Result<Tables> {
        let folder = data.folder();
        let chosen = Arc::new(Chosen::find(&folder, name.unwrap_or(DEFAULT_PUZZLE))?);
        let puzzles = match name {
            Some(_) => vec![chosen.puzzle.clone()],
            None => {
                Entry::all().iter().filter_map(|entry| Puzzle::built_in(entry.name())).collect()
            }
        };
        let wider = name.is_none().then(Arc::default);
        Ok(Tables { folder, is_folder_named: data.is_named(), chosen, puzzles, wider, goal: None })
    }

    /// The same, with the value of `--to` as the goal, if there is one.
    pub fn towards(self, to: Option<&str>) -> anyhow::Result<Tables> {
        let Some(text) = to else { return Ok(self) };
        let (puzzle, goal) = self.position(text).context("--to")?;
        self.with_goal(puzzle, goal)
    }

    /// The same, for only this puzzle, and with one of its positions as the goal.
    pub fn with_goal(&self, puzzle: &Puzzle, goal: Position) -> anyhow::Result<Tables> {
        let puzzles = vec![puzzle.with_goal(&goal)?];
        Ok(Tables { puzzles, wider: None, goal: Some(goal), ..self.clone() })
    }

    /// The position that has been put in place of the puzzle's goal.
    pub fn goal(&self) -> Option<Position> {
        self.goal
    }

    /// The puzzle that is meant when no position says otherwise.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzles[0]
    }

    /// Reads a typed position, in the puzzle whose pegs and colours fit it best.
    pub fn position(&self, text: &str) -> Result<(&Puzzle, Position), Error> {
        if let Some(read) = read_canonical(&self.puzzles, text) {
            return Ok(read);
        }
        let mut puzzles = Vec::from_iter(&self.puzzles);
        let first = read_typed(&puzzles, text);
        let Some(wider) = self.wider.as_ref().filter(|_| first.is_err()) else { return first };
        let wider = wider.get_or_init(|| {
            let entries = &Entry::told_apart()[self.puzzles.len()..];
            entries.iter().filter_map(|entry| self.folder.definition(entry.name())).collect()
        });
        puzzles.extend(wider);
        read_canonical(wider, text).map_or_else(|| read_typed(&puzzles, text), Ok)
    }

    /// Where `solve` or `check` begins.
    pub fn start(&self, start: &Start) -> anyhow::Result<(&Puzzle, Position)> {
        let sizes = start.sizes.or(self.goal.map(|goal| goal.sizes()));
        let (puzzle, from) = match (&start.from, sizes) {
            (Some(text), _) => self.position(text)?,
            (None, Some(sizes)) => {
                let start = self.puzzle().start(sizes);
                (self.puzzle(), start.map_err(|error| self.chosen.blame(sizes, error))?)
            }
            (None, None) => bail!("give --sizes, --from or --to"),
        };
        ensure!(
            start.sizes.is_none_or(|sizes| sizes == from.sizes()),
            "--from has {}, and --sizes differs",
            counted(from.sizes(), "size")
        );
        self.check_goal_has(from.sizes())?;
        Ok((puzzle, from))
    }

    fn check_goal_has(&self, sizes: usize) -> anyhow::Result<()> {
        match self.goal {
            Some(goal) if goal.sizes() != sizes => {
                let (goal, sizes) = (counted(goal.sizes(), "size"), counted(sizes, "size"));
                bail!("--to has {goal}, and cannot be reached from a position of {sizes}")
            }
            _ => Ok(()),
        }
    }

    /// A value that is the same for two requests if [`open`](Tables::open) gives them one table.
    pub fn identity(&self, puzzle: &Puzzle, sizes: usize) -> impl Eq + Hash + use<> {
        (self.chosen.name_or_file().to_owned(), puzzle.name().to_owned(), self.goal, sizes)
    }

    /// Points at a line of the puzzle's file, if an error is that it is impossible at so many sizes.
    pub fn blame_puzzle(&self, sizes: usize, error: impl Into<anyhow::Error>) -> anyhow::Error {
        self.chosen.blame(sizes, error)
    }

    /// Names the file of a table that was caught out in use.
    pub fn blame(&self, table: &Table, error: impl Into<anyhow::Error>) -> anyhow::Error {
        let path = self.folder.table_path(table.puzzle(), table.sizes());
        error.into().context(path.display().to_string())
    }

    /// Whether the folder has a file for this table.
    pub fn has_file(&self, puzzle: &Puzzle, sizes: usize) -> bool {
        self.folder.table_path(puzzle.name(), sizes).exists()
    }

    /// Opens a table, or builds it if it has a goal of its own or is missing from `data`.
    /// If it is missing from a named folder, the error gives the command that makes it.
    pub fn open(&self, puzzle: &Puzzle, sizes: usize) -> anyhow::Result<Table> {
        self.open_by(Folder::table, puzzle, sizes).map_err(|error| self.chosen.blame(sizes, error))
    }

    /// The same, but a table from a file is proved first, as one that is built always is.
    pub fn open_proved(&self, puzzle: &Puzzle, sizes: usize) -> anyhow::Result<Table> {
        self.open_by(Folder::proved_table, puzzle, sizes)
            .map_err(|error| self.chosen.blame(sizes, error))
    }

    fn open_by(
        &self,
        read: fn(&Folder, &Puzzle, usize) -> Result<Table, FileError>,
        puzzle: &Puzzle,
        sizes: usize,
    ) -> anyhow::Result<Table> {
        if self.goal.is_some() {
            self.check_goal_has(sizes)?;
            return in_memory::table(puzzle, sizes, memory::budget());
        }
        match read(&self.folder, puzzle, sizes) {
            Err(error) if error.is_missing() && self.is_folder_named => {
                in_memory::check(puzzle, sizes)?;
                let argument = if *puzzle == self.chosen.puzzle {
                    self.chosen.name_or_file()
                } else {
                    puzzle.name()
                };
                let command = generate_command(&self.folder, argument, &sizes.to_string());
                bail!("there is no table {}; make it with: {command}", error.path.display())
            }
            Err(error) if error.is_missing() => in_memory::table(puzzle, sizes, memory::budget()),
            opened => Ok(opened?),
        }
    }
}
