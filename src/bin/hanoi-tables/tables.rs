//! Finding the table that a command means.

use std::hash::Hash;

use anyhow::{Context, bail, ensure};
use hanoi_tables::internal::PuzzleInsides;
use hanoi_tables::internal::generate::plan;
use hanoi_tables::internal::notation::counted;
use hanoi_tables::internal::puzzle::BUILT_IN_NAMES;
use hanoi_tables::internal::store::{FileError, Folder};
use hanoi_tables::{Error, Method, Position, Puzzle, Table};

use crate::options::{DEFAULT_PUZZLE, Data, Start, Which, has_extension};
use crate::remedy::generate_command;
use crate::{in_memory, puzzles};

/// A data folder, and the puzzles that a command may mean.
#[derive(Clone)]
pub struct Tables {
    folder: Folder,
    is_folder_named: bool,
    /// The one that `--puzzle` names, or else the built-ins, with the default first.
    puzzles: Vec<Puzzle>,
    /// The puzzle file, if `--puzzle` gives one.
    file: Option<String>,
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
        let mut names = name.map_or(BUILT_IN_NAMES.to_vec(), |name| vec![name]);
        names.sort_by_key(|name| *name != DEFAULT_PUZZLE);
        let puzzles =
            names.iter().map(|name| puzzles::find(&folder, name)).collect::<Result<_, _>>()?;
        let file = name.filter(|file| has_extension(file.as_ref(), "toml")).map(str::to_owned);
        Ok(Tables { folder, is_folder_named: data.is_named(), puzzles, file, goal: None })
    }

    /// The same, with the value of `--to` as the goal, if there is one.
    pub fn towards(self, to: Option<&str>) -> anyhow::Result<Tables> {
        let Some(text) = to else { return Ok(self) };
        let (puzzle, goal) = self.position(text).context("--to")?;
        Ok(Tables { puzzles: vec![puzzle.with_goal(&goal)], goal: Some(goal), ..self })
    }

    /// The puzzle that is meant when no position says otherwise.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzles[0]
    }

    /// Reads a typed position, in the puzzle whose colours fit it best.
    pub fn position(&self, text: &str) -> Result<(&Puzzle, Position), Error> {
        puzzles::read_position(&self.puzzles, text)
    }

    /// Where `solve` or `check` begins.
    pub fn start(&self, start: &Start) -> anyhow::Result<(&Puzzle, Position)> {
        let sizes = start.sizes.or(self.goal.map(|goal| goal.sizes()));
        let (puzzle, from) = match (&start.from, sizes) {
            (Some(text), _) => self.position(text)?,
            (None, Some(sizes)) => (self.puzzle(), self.puzzle().start(sizes)),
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
        (self.file.clone(), puzzle.name().to_owned(), self.goal, sizes)
    }

    /// Names the file of a table that was caught out in use.
    pub fn blame(&self, table: &Table, error: impl Into<anyhow::Error>) -> anyhow::Error {
        let path = self.folder.table_path(table.puzzle(), table.sizes());
        error.into().context(path.display().to_string())
    }

    /// Opens a table, or builds it if it has a goal of its own or is missing from `data`.
    /// If it is missing from a named folder, the error gives the command that makes it.
    pub fn open(&self, puzzle: &Puzzle, sizes: usize) -> anyhow::Result<Table> {
        self.open_by(Folder::table, puzzle, sizes)
    }

    /// The same, but a table from a file is proved first, as one that is built always is.
    pub fn open_proved(&self, puzzle: &Puzzle, sizes: usize) -> anyhow::Result<Table> {
        self.open_by(Folder::proved_table, puzzle, sizes)
    }

    fn open_by(
        &self,
        read: fn(&Folder, &Puzzle, usize) -> Result<Table, FileError>,
        puzzle: &Puzzle,
        sizes: usize,
    ) -> anyhow::Result<Table> {
        if self.goal.is_some() {
            self.check_goal_has(sizes)?;
            return in_memory::table(puzzle, sizes);
        }
        match read(&self.folder, puzzle, sizes) {
            Err(error) if error.is_missing() && self.is_folder_named => {
                plan(puzzle, sizes..=sizes, Method::Auto)?;
                let argument = self.file.as_deref().unwrap_or(puzzle.name());
                let command = generate_command(&self.folder, argument, &sizes.to_string());
                bail!("there is no table {}; make it with: {command}", error.path.display())
            }
            Err(error) if error.is_missing() => in_memory::table(puzzle, sizes),
            opened => Ok(opened?),
        }
    }
}
