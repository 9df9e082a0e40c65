//! Finding, building or opening the table that a question needs.

mod between;
mod build;
mod distances;
mod export;
mod figures;
mod fits;
mod pairs;
mod problems;
mod puzzles;

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use between::Route;
pub use build::{Event, Wanted};
pub use distances::Distance;
use pairs::KeptPairs;
pub use problems::{Problem, Problems, ProblemsAt};

use crate::error::{Error, reason};
use crate::generate::{Method, default_memory};
use crate::puzzle::Puzzle;
use crate::stop;
use crate::store::{self, Finding, Folder};
use crate::table::{Edge, Kind, Table};
use crate::text::{Remedy, counted};
use crate::verify::Provable;

/// The tables that are kept open may take one part in so many of the memory.
const KEPT_SHARE: u64 = 8;

/// So many of them may have goals of their own, which may never come again.
const KEPT_OWN_GOALS: usize = 64;

/// Every table: those of a data folder, and those that can be built. It answers any question that
/// needs one, in the cheapest way.
///
/// ```
/// use hanoi_tables::Tables;
///
/// let tables = Tables::in_folder("data");
/// let puzzle = tables.puzzle("magnetic")?;
/// let goal = puzzle.parse("/3b2b1b/")?;
/// let table = tables.open(&puzzle.with_goal(&goal)?, 3)?;
/// assert_eq!(table.distance(&table.start())?, 11);
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
///
/// The default has no folder, and builds each table in memory. Work runs on the current rayon pool.
#[derive(Clone, Default)]
#[must_use]
pub struct Tables {
    folder: Option<Folder>,
    only_saved: bool,
    never_builds: bool,
    memory: Option<u64>,
    method: Method,
    watcher: Option<Arc<Watcher>>,
    /// Oldest first.
    kept: Arc<Mutex<Vec<Kept>>>,
    kept_pairs: Arc<Mutex<Vec<KeptPairs>>>,
    /// What some names stand for in the folder.
    kept_names: Arc<Mutex<HashMap<String, Puzzle>>>,
}

type Watcher = dyn Fn(Event) + Send + Sync;

/// A failure is kept too, since a refusal can take seconds.
struct Kept {
    sizes: usize,
    puzzle: Puzzle,
    table: Result<Arc<Table>, Error>,
}

impl Tables {
    /// Those of a data folder, which need not exist. One that it lacks is built in memory.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Tables {
        Tables { folder: Some(Folder::new(folder)), ..Tables::default() }
    }

    /// Makes it an error to open a table that the folder could have, and lacks.
    pub fn only_saved(self) -> Tables {
        Tables { only_saved: true, ..self }
    }

    /// Makes it an [`Error::Stopped`] to need a table that is neither open nor in the folder. So a
    /// caller can try a question on its own thread, before it asks [`in_background`](crate::in_background).
    pub fn never_building(self) -> Tables {
        Tables { never_builds: true, ..self }
    }

    /// Sets the most bytes that making or proving a table may take, in place of [`default_memory`].
    pub fn memory(self, bytes: u64) -> Tables {
        Tables { memory: Some(bytes), kept: Arc::default(), ..self }
    }

    /// Sets how tables are built.
    pub fn method(self, method: Method) -> Tables {
        Tables { method, kept: Arc::default(), ..self }
    }

    /// Has a function told how long work is getting on. Any thread may call it.
    pub fn watched(self, watcher: impl Fn(Event) + Send + Sync + 'static) -> Tables {
        Tables { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// The table of a puzzle, which may have [a goal of its own](Puzzle::with_goal). It is read
    /// from the folder, or taken from a pairs table there, or else built and proved. The latest
    /// answers are kept for the next call.
    ///
    /// # Errors
    /// [`Error::File`], and as [`generate`](crate::generate()).
    pub fn open(&self, puzzle: &Puzzle, sizes: usize) -> Result<Arc<Table>, Error> {
        if let Some(answer) = self.kept_answer(puzzle, sizes) {
            return answer;
        }
        self.make_room();
        let table = self.find(puzzle, sizes).map(Arc::new);
        if is_lasting(&table) {
            self.kept().push(Kept { sizes, puzzle: puzzle.clone(), table: table.clone() });
        }
        table
    }

    /// Proves a table's file or a certificate, or checks all that a data folder says.
    /// It goes on after a fault, and tells `found` of everything as it goes.
    pub fn audit(&self, path: &Path, mut found: impl FnMut(Finding)) {
        store::audit(path, self.budget(), &mut found);
    }

    /// As [`open`](Tables::open), but a table from a file is proved, as one that is built always
    /// is.
    fn open_proved(&self, puzzle: &Puzzle, sizes: usize) -> Result<Arc<Table>, Error> {
        // A table to the puzzle's own goal is seldom wanted twice, and may be large.
        let table = match puzzle.own_goal() {
            Some(_) => self.open(puzzle, sizes)?,
            None => self.find(puzzle, sizes)?.into(),
        };
        store::prove_if_read(&*table, self.budget())?;
        Ok(table)
    }

    fn find(&self, puzzle: &Puzzle, sizes: usize) -> Result<Table, Error> {
        check_goal_has(puzzle, sizes)?;
        if let Some(goal) = puzzle.own_goal()
            && let Some(pairs) = self.pairs_at_hand(puzzle, sizes)?
        {
            return pairs.towards(&goal);
        }
        self.read_or_build(puzzle, sizes)
    }

    fn read_or_build<T: Provable>(&self, puzzle: &Puzzle, sizes: usize) -> Result<T, Error> {
        let Some(folder) = self.folder_for(puzzle) else { return self.build(puzzle, sizes) };
        match folder.table(puzzle, sizes) {
            Err(error) if error.is_missing() && self.only_saved => {
                self.jobs(T::KIND, puzzle, sizes..=sizes, self.method)?;
                let missing = format!("there is no table {}; make it with: ", error.path.display());
                let remedy = generating(folder, T::KIND, puzzle, sizes..=sizes);
                Err(Error::File(reason!(missing, remedy)))
            }
            Err(error) if error.is_missing() => self.build(puzzle, sizes),
            opened => Ok(opened?),
        }
    }

    /// No folder has a table for a goal that has been put in place of the puzzle's.
    fn folder_for(&self, puzzle: &Puzzle) -> Option<&Folder> {
        self.folder.as_ref().filter(|_| puzzle.own_goal().is_none())
    }

    fn has_file(&self, puzzle: &Puzzle, sizes: usize) -> bool {
        self.folder_for(puzzle)
            .is_some_and(|folder| folder.table_path(Kind::Goal, puzzle.name(), sizes).exists())
    }

    fn budget(&self) -> u64 {
        self.memory.unwrap_or_else(default_memory)
    }

    fn kept(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn kept_answer(&self, puzzle: &Puzzle, sizes: usize) -> Option<Result<Arc<Table>, Error>> {
        let is_wanted = |kept: &&Kept| {
            kept.sizes == sizes
                && kept.puzzle.own_goal() == puzzle.own_goal()
                && kept.puzzle == *puzzle
        };
        self.kept().iter().find(is_wanted).map(|kept| kept.table.clone())
    }

    /// Closes the oldest tables, until the rest leave room for another.
    fn make_room(&self) {
        let is_full = |kept: &[Kept]| {
            let tables = kept.iter().flat_map(|kept| &kept.table);
            let edges: usize = tables.map(|table| table.diagram().edges()).sum();
            let own_goals = kept.iter().filter_map(|kept| kept.puzzle.own_goal()).count();
            own_goals >= KEPT_OWN_GOALS
                || (edges * size_of::<Edge>()) as u64 > self.budget() / KEPT_SHARE
        };
        let mut kept = self.kept();
        while !kept.is_empty() && is_full(&kept) {
            kept.remove(0);
        }
    }
}

/// Whether asking again would give the same answer.
fn is_lasting<T>(answer: &Result<T, Error>) -> bool {
    !stop::is_asked() && !matches!(answer, Err(Error::Stopped))
}

/// Refuses a number of sizes that a puzzle's own goal does not have.
pub fn check_goal_has(puzzle: &Puzzle, sizes: usize) -> Result<(), Error> {
    let Some(goal) = puzzle.own_goal().filter(|goal| goal.sizes() != sizes) else { return Ok(()) };
    let [goal, sizes] = [goal.sizes(), sizes].map(|count| counted(count, "size"));
    let fault = format!(" has {goal}, and cannot be reached from a position of {sizes}");
    Err(Error::BadInput(reason!(Remedy::setting("to"), fault)))
}

fn generating(
    folder: &Folder,
    kind: Kind,
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
) -> Remedy {
    let puzzle = puzzle.origin.file.as_deref().unwrap_or(puzzle.name()).to_owned();
    Remedy::Generate { folder: folder.root().to_owned(), puzzle, sizes, pairs: kind == Kind::Pairs }
}
