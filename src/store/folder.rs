//! Finding and reading the files of a data folder.

use std::path::{Path, PathBuf};

use super::layout::{INDEX, SUMS, table_file};
use super::lock::Lock;
use super::sums::Sums;
use super::{FileError, files, histogram, index};
use crate::figures::Figures;
use crate::puzzle::{MAX_SIZES, Puzzle, check_name};
use crate::table::{Table, container, payload};
use crate::verify::verify_within;

/// A data folder, which need not exist yet.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

/// A table file's place in a folder.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) puzzle: String,
    pub(super) sizes: usize,
    pub(super) path: PathBuf,
}

impl Slot {
    pub(super) fn file(&self) -> String {
        table_file(&self.puzzle, self.sizes)
    }

    /// Opens the bytes found here, which must be the table that the path promises.
    pub(super) fn open(&self, bytes: &[u8]) -> Result<Table, FileError> {
        let table = Table::from_bytes(bytes).map_err(|error| FileError::new(&self.path, error))?;
        if (table.puzzle(), table.sizes()) != (&self.puzzle, self.sizes) {
            let (found, expected) = (table.puzzle(), &self.puzzle);
            let what = format!("it holds {found} {}, not {expected} {}", table.sizes(), self.sizes);
            return Err(FileError::wrong(&self.path, what));
        }
        Ok(table)
    }

    /// Checks that the table here has the definition that its name stands for.
    pub(super) fn check_definition(&self, found: &Puzzle, named: &Puzzle) -> Result<(), FileError> {
        if found == named {
            return Ok(());
        }
        let name = &self.puzzle;
        let what = format!(
            "it holds another definition of {name}, and one name's tables are never mixed; \
             rename the new puzzle, or remove the old one's folder"
        );
        Err(FileError::wrong(&self.path, what))
    }
}

impl Folder {
    pub fn new(root: impl Into<PathBuf>) -> Folder {
        Folder { root: root.into() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The path of a file that the index names, with this system's separators.
    pub(super) fn path(&self, file: &str) -> PathBuf {
        file.split('/').fold(self.root.clone(), |path, part| path.join(part))
    }

    pub(super) fn slot(&self, puzzle: &str, sizes: usize) -> Slot {
        Slot { puzzle: puzzle.to_owned(), sizes, path: self.table_path(puzzle, sizes) }
    }

    /// Where a table is, or would be.
    pub fn table_path(&self, puzzle: &str, sizes: usize) -> PathBuf {
        self.path(&table_file(puzzle, sizes))
    }

    /// The names of the subfolders that could be puzzles', sorted.
    pub fn puzzles(&self) -> Result<Vec<String>, FileError> {
        let mut names = files::names_in(&self.root)?;
        names.retain(|name| check_name(name).is_ok() && self.path(name).is_dir());
        Ok(names)
    }

    /// Whether there is any table file here.
    pub fn has_tables(&self) -> bool {
        self.all_slots().is_ok_and(|slots| !slots.is_empty())
    }

    /// Every table file, in the index's order.
    pub(super) fn all_slots(&self) -> Result<Vec<Slot>, FileError> {
        Ok(self.puzzles()?.iter().flat_map(|name| self.slots(name)).collect())
    }

    /// A puzzle's table files, smallest first.
    fn slots(&self, puzzle: &str) -> impl Iterator<Item = Slot> {
        (1..=MAX_SIZES).map(|sizes| self.slot(puzzle, sizes)).filter(|slot| slot.path.exists())
    }

    /// What a name stands for here: a built-in, or else the definition in its
    /// smallest readable table, or else a puzzle of the catalogue.
    pub fn definition(&self, name: &str) -> Option<Puzzle> {
        let stored = || self.stored_definition(name).map(|(_, puzzle)| puzzle);
        Puzzle::built_in(name).or_else(stored).or_else(|| Puzzle::from_catalogue(name))
    }

    /// Refuses a puzzle whose name stands for another definition here. A built-in's
    /// name means one thing already, so a table that says otherwise has no claim to it.
    pub fn check_not_mixed(&self, puzzle: &Puzzle) -> Result<(), FileError> {
        if Puzzle::built_in(puzzle.name()).is_none()
            && let Some((slot, stored)) = self.stored_definition(puzzle.name())
        {
            slot.check_definition(&stored, puzzle)?;
        }
        Ok(())
    }

    fn stored_definition(&self, name: &str) -> Option<(Slot, Puzzle)> {
        check_name(name).ok()?;
        self.slots(name).find_map(|slot| {
            let payload = container::unpack(&files::read(&slot.path).ok()?).ok()?;
            let puzzle = payload::decode_puzzle(&mut &payload[..]).ok()?;
            (puzzle.name() == name).then_some((slot, puzzle))
        })
    }

    /// Opens one table of a puzzle.
    pub fn table(&self, puzzle: &Puzzle, sizes: usize) -> Result<Table, FileError> {
        let slot = self.slot(puzzle.name(), sizes);
        let mut table = slot.open(&files::read(&slot.path)?)?;
        slot.check_definition(table.definition(), puzzle)?;
        table.file = Some(slot.path);
        Ok(table)
    }

    /// The same, with its distances proved in so many bytes of memory.
    pub fn proved_table(
        &self,
        puzzle: &Puzzle,
        sizes: usize,
        memory: u64,
    ) -> Result<Table, FileError> {
        let table = self.table(puzzle, sizes)?;
        let path = self.table_path(puzzle.name(), sizes);
        verify_within(&table, memory).map_err(|unproved| FileError::new(&path, unproved))?;
        Ok(table)
    }

    pub(super) fn sums(&self) -> Result<Sums, FileError> {
        let path = self.path(SUMS);
        Sums::parse(&path, &files::read(&path)?)
    }

    /// Reads one of the folder's files, which must be listed in its sums and match.
    pub(super) fn read_checked(&self, sums: &Sums, file: &str) -> Result<Vec<u8>, FileError> {
        let path = self.path(file);
        let content = files::read(&path)?;
        sums.check(file, &path, &content).map(|()| content)
    }

    /// The index's entries, once the index is seen to match its sum.
    pub fn entries(&self) -> Result<Vec<Figures>, FileError> {
        let _lock = Lock::to_read(&self.root);
        // A missing or broken index says more than its missing or wrong sum would.
        let path = self.path(INDEX);
        let entries = index::parse(&path, &files::read(&path)?)?;
        self.read_checked(&self.sums()?, INDEX)?;
        Ok(entries)
    }

    /// An entry's histogram, if it has one, once that is seen to match its sum.
    pub fn histogram(&self, entry: &Figures) -> Result<Option<Vec<u64>>, FileError> {
        let Some(file) = &entry.histogram else { return Ok(None) };
        let _lock = Lock::to_read(&self.root);
        let bytes = self.read_checked(&self.sums()?, file)?;
        match histogram::parse(&String::from_utf8_lossy(&bytes)) {
            None => Err(FileError::wrong(&self.path(file), "it is not a histogram")),
            counts => Ok(counts),
        }
    }
}
