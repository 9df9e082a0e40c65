//! Finding and reading the files of a data folder.

use std::path::{Path, PathBuf};

use super::layout::{INDEX, SUMS, table_file};
use super::lock::Lock;
use super::sums::Sums;
use super::{FileError, files, histogram, index};
use crate::figures::Figures;
use crate::puzzle::{MAX_SIZES, Puzzle, check_name};
use crate::table::{Kind, Stored, container, payload};
use crate::verify::Provable;

/// A data folder, which need not exist yet.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

/// A table file's place in a folder.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) kind: Kind,
    pub(super) puzzle: String,
    pub(super) sizes: usize,
    pub(super) path: PathBuf,
}

impl Slot {
    pub(super) fn file(&self) -> String {
        table_file(self.kind, &self.puzzle, self.sizes)
    }

    /// Opens the bytes found here, which must be the table that the path promises.
    pub(super) fn open<T: Stored>(&self, bytes: &[u8]) -> Result<T, FileError> {
        let table = T::open(bytes, Some(self.path.clone()));
        let table = table.map_err(|error| FileError::new(&self.path, error))?;
        let (puzzle, diagram, _) = table.parts();
        let (name, sizes) = (puzzle.name(), diagram.sizes());
        if (name, sizes) != (&self.puzzle, self.sizes) {
            let what = format!("it holds {name} {sizes}, not {} {}", self.puzzle, self.sizes);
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

    pub(super) fn slot(&self, kind: Kind, puzzle: &str, sizes: usize) -> Slot {
        Slot { kind, puzzle: puzzle.to_owned(), sizes, path: self.table_path(kind, puzzle, sizes) }
    }

    /// Where a table is, or would be.
    pub fn table_path(&self, kind: Kind, puzzle: &str, sizes: usize) -> PathBuf {
        self.path(&table_file(kind, puzzle, sizes))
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

    /// Every table file, by puzzle.
    pub(super) fn all_slots(&self) -> Result<Vec<Slot>, FileError> {
        Ok(self.puzzles()?.iter().flat_map(|name| self.slots(name)).collect())
    }

    /// A puzzle's table files, smallest first, and then those of its pairs.
    fn slots(&self, puzzle: &str) -> impl Iterator<Item = Slot> {
        let of_kind = move |kind| (1..=MAX_SIZES).map(move |sizes| self.slot(kind, puzzle, sizes));
        of_kind(Kind::Goal).chain(of_kind(Kind::Pairs)).filter(|slot| slot.path.exists())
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
            let payload = container::unpack(&files::read(&slot.path).ok()?, slot.kind).ok()?;
            let puzzle = payload::decode_puzzle(&mut &payload[..]).ok()?;
            (puzzle.name() == name).then_some((slot, puzzle))
        })
    }

    /// Opens the table that is here under a puzzle's name, whatever its definition.
    pub fn table_named<T: Stored>(&self, name: &str, sizes: usize) -> Result<T, FileError> {
        let slot = self.slot(T::KIND, name, sizes);
        slot.open(&files::read(&slot.path)?)
    }

    /// Opens one table of a puzzle.
    pub fn table<T: Stored>(&self, puzzle: &Puzzle, sizes: usize) -> Result<T, FileError> {
        let table: T = self.table_named(puzzle.name(), sizes)?;
        let (found, ..) = table.parts();
        self.slot(T::KIND, puzzle.name(), sizes).check_definition(found, puzzle)?;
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

    /// The index's tables to one goal, once the index is seen to match its sum.
    pub fn entries(&self) -> Result<Vec<Figures>, FileError> {
        let _lock = Lock::to_read(&self.root);
        // A missing or broken index says more than its missing or wrong sum would.
        let path = self.path(INDEX);
        let index = index::parse(&path, &files::read(&path)?)?;
        self.read_checked(&self.sums()?, INDEX)?;
        Ok(index.tables)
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

/// Proves a table whose distances were read from a file. Any other was proved as it was made.
pub fn prove_if_read(table: &impl Provable, memory: u64) -> Result<(), FileError> {
    let (_, _, source) = table.parts();
    let Some(path) = &source.file else { return Ok(()) };
    table.prove(memory).map_err(|unproved| FileError::new(path, unproved))
}
