//! Adding tables to a folder.
//!
//! A table is made without the lock, and renamed into place under it. The
//! derived files are then rebuilt from whatever tables the folder holds, with
//! `SHA256SUMS` last. So a run can die at any moment, or race another, and lose nothing.

use std::collections::HashMap;
use std::sync::Mutex;

use super::examine::{Record, examine};
use super::folder::Slot;
use super::index::Index;
use super::layout::{CSV, INDEX, SUMS, histogram_file};
use super::lock::Lock;
use super::ownership::{claim, update};
use super::sums::Sums;
use super::{FileError, Folder, files, replace};
use crate::figures::{Figures, PairFigures};
use crate::generate::prove_and_pack;
use crate::puzzle::Puzzle;
use crate::table::payload::sha256;
use crate::table::{Diagram, Kind};

const UNPOISONED: &str = "no holder of the mutex panics";

/// One run's additions to a folder.
pub struct Publisher {
    folder: Folder,
    /// The most bytes that a proof may take.
    memory: u64,
    /// The tables that this run proved, by file.
    made: Mutex<HashMap<String, Record>>,
}

/// What a folder holds after a run.
pub struct Listing {
    /// The figures of the tables that this run made, in the index's order.
    pub made: Vec<Figures>,
    /// The same, for its pairs tables.
    pub made_pairs: Vec<PairFigures>,
    /// The tables that are left in place and not listed, each with the reason.
    pub unlisted: Vec<FileError>,
}

impl Publisher {
    /// Checks, before any work, that these puzzles' tables can go in the folder.
    pub fn open(folder: Folder, puzzles: &[&Puzzle], memory: u64) -> Result<Publisher, FileError> {
        files::create_folder(folder.root())?;
        for file in [INDEX, SUMS, CSV] {
            claim(&folder, file)?;
        }
        let _lock = Lock::to_write(folder.root())?;
        for puzzle in puzzles {
            folder.check_not_mixed(puzzle)?;
        }
        replace::sweep(folder.root());
        folder.puzzles()?.iter().for_each(|name| replace::sweep(&folder.path(name)));
        Ok(Publisher { folder, memory, made: Mutex::default() })
    }

    /// Proves, measures and writes one table, given its histogram if that is known. Several
    /// threads may do so at once.
    pub fn add(
        &self,
        kind: Kind,
        puzzle: &Puzzle,
        diagram: Diagram,
        counts: Option<Vec<u64>>,
    ) -> Result<(), FileError> {
        let folder = &self.folder;
        let slot = folder.slot(kind, puzzle.name(), diagram.sizes());
        let old = claim(folder, &slot.file())?;
        let unmade = |error| FileError::new(&slot.path, error);
        let (record, file) = match kind {
            Kind::Goal => {
                claim(folder, &histogram_file(&slot.puzzle, slot.sizes))?;
                let measure = |table: &_| Figures::with_histogram(table, counts);
                let made = prove_and_pack(puzzle, diagram, old, self.memory, measure);
                let (file, figures) = made.map_err(unmade)?;
                (Record::of_table(&slot, &file, figures), file)
            }
            Kind::Pairs => {
                let made = prove_and_pack(puzzle, diagram, old, self.memory, PairFigures::of);
                let (file, figures) = made.map_err(unmade)?;
                (Record::of_pairs(&slot, &file, figures), file)
            }
        };

        let _lock = Lock::to_write(folder.root())?;
        folder.check_not_mixed(puzzle)?;
        files::create_folder(&folder.path(puzzle.name()))?;
        update(folder, &slot.file(), &file)?;
        self.made.lock().expect(UNPOISONED).insert(slot.file(), record);
        Ok(())
    }

    /// Brings the histograms, the CSV, the index and the sums into line with the tables.
    /// It takes no figure from the old index: every other table is proved and measured again.
    pub fn finish(self) -> Result<Listing, FileError> {
        let folder = &self.folder;
        let made = self.made.into_inner().expect(UNPOISONED);
        let _lock = Lock::to_write(folder.root())?;
        let is_as_made = |slot: &Slot| {
            let Some(record) = made.get(&slot.file()) else { return false };
            files::read(&slot.path).is_ok_and(|file| sha256(&file) == record.sum)
        };
        let (ours, others): (Vec<_>, _) = folder.all_slots()?.into_iter().partition(is_as_made);
        let ours = ours.iter().map(|slot| Ok(made[&slot.file()].clone()));
        let others = examine(folder, &others, self.memory).map(|outcome| Ok(outcome?.record));

        let (mut entries, mut unlisted) = (Vec::new(), Vec::new());
        let mut sums = Sums::default();
        let write = |sums: &mut Sums, file: &str, text: &str| {
            update(folder, file, text.as_bytes()).map(|()| sums.add(file, sha256(text.as_bytes())))
        };
        for outcome in ours.chain(others) {
            let listed = outcome.and_then(|Record { entry, histogram, sum }| {
                if let Some((file, text)) = &histogram {
                    write(&mut sums, file, text)?;
                }
                sums.add(entry.file(), sum);
                Ok(entry)
            });
            match listed {
                Ok(entry) => entries.push(entry),
                Err(error) => unlisted.push(error),
            }
        }
        let index = Index::of(entries.clone());
        write(&mut sums, CSV, &Figures::csv(&index.tables))?;
        write(&mut sums, INDEX, &index.text())?;
        update(folder, SUMS, sums.text().as_bytes())?;

        entries.retain(|entry| made.contains_key(entry.file()));
        let Index { tables, pairs, .. } = Index::of(entries);
        Ok(Listing { made: tables, made_pairs: pairs, unlisted })
    }
}
