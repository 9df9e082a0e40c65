//! The figures to cite: from the folder's index, once its tables bear them out, and from proved
//! tables where it does not list them.

use super::{Event, Tables, generating};
use crate::catalogue::catalogue;
use crate::error::{Error, reason};
use crate::figures::Figures;
use crate::puzzle::Puzzle;
use crate::store::{self, FileError, Folder};
use crate::table::Kind;

impl Tables {
    /// The figures of all that the folder lists, or else of the shipped tables, by puzzle and size.
    ///
    /// # Errors
    /// [`Error::File`] if the index and the tables disagree, and as [`open`](Tables::open).
    pub fn all_figures(&self) -> Result<Vec<Figures>, Error> {
        let mut entries = self.index(false)?;
        self.confirm(&entries)?;
        if entries.is_empty() && !self.only_saved {
            for entry in catalogue() {
                let sizes = Vec::from_iter(1..=entry.shipped());
                entries.extend(self.measure(entry.puzzle(), &sizes)?);
            }
            store::sort(&mut entries);
        }
        Ok(entries)
    }

    /// The sizes of a puzzle that the folder lists, or else its [usual](Puzzle::usual_sizes) ones.
    ///
    /// # Errors
    /// [`Error::File`].
    pub fn sizes(&self, puzzle: &Puzzle) -> Result<Vec<usize>, Error> {
        let listed = Vec::from_iter(self.listed(puzzle)?.iter().map(|entry| entry.sizes));
        Ok(if listed.is_empty() { (1..=puzzle.usual_sizes()).collect() } else { listed })
    }

    /// The figures of some tables of one puzzle, smallest first.
    ///
    /// # Errors
    /// As [`all_figures`](Tables::all_figures).
    pub fn figures(&self, puzzle: &Puzzle, sizes: &[usize]) -> Result<Vec<Figures>, Error> {
        let mut entries = self.listed(puzzle)?;
        entries.retain(|entry| sizes.contains(&entry.sizes));
        entries.retain(|entry| self.only_saved || self.has_file(puzzle, entry.sizes));
        let mut unlisted = sizes.to_vec();
        unlisted.retain(|&sizes| entries.iter().all(|entry| entry.sizes != sizes));
        unlisted.sort();

        if let (Some(&first), Some(&last)) = (unlisted.first(), unlisted.last()) {
            self.plan(puzzle, last..=last)?;
            if let Some(folder) = self.folder_for(puzzle).filter(|_| self.only_saved) {
                let gaps = Vec::from_iter(runs(&unlisted).map(range_text)).join(", ");
                let root = folder.root().display();
                let fault =
                    format!("{root} lists no table for {} {gaps}; make them with: ", puzzle.name());
                return Err(Error::File(reason!(
                    fault,
                    generating(folder, Kind::Goal, puzzle, first..=last)
                )));
            }
        }
        self.confirm(&entries)?;
        entries.extend(self.measure(puzzle, &unlisted)?);
        store::sort(&mut entries);
        Ok(entries)
    }

    /// How many of a table's positions are at each distance, unless it is past the limit for that.
    ///
    /// # Errors
    /// [`Error::File`].
    pub fn histogram(&self, entry: &Figures) -> Result<Option<Vec<u64>>, Error> {
        match &self.folder {
            Some(folder) if entry.counts.is_none() => {
                folder.histogram(entry).map_err(|error| with_remedy(folder, error))
            }
            _ => Ok(entry.counts.clone()),
        }
    }

    fn index(&self, may_be_missing: bool) -> Result<Vec<Figures>, Error> {
        let Some(folder) = &self.folder else { return Ok(Vec::new()) };
        folder.entries().or_else(|error| {
            // A folder with no tables may be someone else's, whatever its index holds.
            let is_no_index = !folder.has_tables() || may_be_missing && error.is_missing();
            if is_no_index && !self.only_saved {
                Ok(Vec::new())
            } else {
                Err(with_remedy(folder, error))
            }
        })
    }

    fn listed(&self, puzzle: &Puzzle) -> Result<Vec<Figures>, Error> {
        let Some(folder) = self.folder_for(puzzle) else { return Ok(Vec::new()) };
        let mut entries = self.index(true)?;
        folder.check_not_mixed(puzzle)?;
        entries.retain(|entry| entry.puzzle == puzzle.name());
        Ok(entries)
    }

    fn confirm(&self, entries: &[Figures]) -> Result<(), Error> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let unchecked = store::confirm(folder, entries, self.budget());
        for Figures { file, .. } in unchecked.map_err(|error| with_remedy(folder, error))? {
            self.tell(Event::Note(&format!("{file} is missing, so its figures are unchecked")));
        }
        Ok(())
    }

    /// The figures of tables that the index does not list. Only those with no file are built.
    fn measure(&self, puzzle: &Puzzle, sizes: &[usize]) -> Result<Vec<Figures>, Error> {
        let (saved, missing): (Vec<usize>, Vec<usize>) =
            sizes.iter().partition(|&&sizes| self.has_file(puzzle, sizes));
        let mut entries = Vec::new();
        for sizes in saved {
            entries.push(Figures::of(&*self.open_proved(puzzle, sizes)?));
        }
        for run in runs(&missing) {
            let sizes = run[0]..=run[run.len() - 1];
            entries.extend(self.build_each(puzzle, sizes, |table| Figures::of(&table))?);
        }
        Ok(entries)
    }
}

/// Adds the cure to an error about a folder's lists, if making any table is one.
fn with_remedy(folder: &Folder, error: FileError) -> Error {
    if !error.is_wrong() && !error.is_missing() {
        return error.into();
    }
    let cure = "; any generate command rebuilds the folder's lists from its tables, such as: ";
    let example = generating(folder, Kind::Goal, catalogue()[0].puzzle(), 1..=1);
    Error::File(reason!(error.to_string(), cure, example))
}

fn runs(sizes: &[usize]) -> impl Iterator<Item = &[usize]> {
    sizes.chunk_by(|size, next| size + 1 == *next)
}

fn range_text(sizes: &[usize]) -> String {
    match sizes {
        [first, .., last] => format!("{first}-{last}"),
        _ => sizes.iter().map(usize::to_string).collect(),
    }
}
