//! The figures that `stats` prints: from a folder's index, once its tables bear them out, and
//! from tables built in memory where `data` lacks them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::bail;
use hanoi_tables::internal::catalogue::Entry;
use hanoi_tables::internal::report::{Figures, Histogram};
use hanoi_tables::internal::store::{Folder, confirm};
use hanoi_tables::{Puzzle, Table};

use crate::options::Data;
use crate::puzzles::Chosen;
use crate::remedy::{generate_command, with_remedy};
use crate::{in_memory, memory, output, threads};

/// Some tables of one puzzle.
pub struct Choice {
    pub chosen: Chosen,
    pub sizes: Sizes,
}

pub enum Sizes {
    /// Those that are listed, with any gaps.
    Listed,
    /// From this one, or else the first that is listed, to the last that is listed.
    Unbroken(Option<usize>),
    Range(RangeInclusive<usize>),
}

/// The figures of the chosen tables.
pub struct Gathered {
    folder: Folder,
    /// By puzzle, then sizes. One that the index does not list has no `file`.
    pub entries: Vec<Figures>,
    /// Those of the tables that the index does not list, by digest.
    histograms: BTreeMap<String, Histogram>,
}

impl Gathered {
    /// With no choice it takes all that the folder lists, or else the shipped set.
    pub fn new(data: &Data, choice: Option<&Choice>) -> anyhow::Result<Gathered> {
        let (folder, may_build) = (data.folder(), !data.is_named());
        let entries = match folder.entries() {
            // A folder with no tables may be someone else's `data`, whatever its index holds.
            Err(_) if may_build && !folder.has_tables() => Vec::new(),
            Err(error) if may_build && error.is_missing() && choice.is_some() => Vec::new(),
            listed => listed.map_err(|error| with_remedy(&folder, error))?,
        };
        let mut gathered = Gathered { folder, entries, histograms: BTreeMap::new() };
        threads::start(None)?;
        let unlisted = match choice {
            Some(choice) => {
                vec![(choice.chosen.puzzle.clone(), gathered.narrow(choice, may_build)?)]
            }
            None if may_build && gathered.entries.is_empty() => {
                let shipped = |entry: &Entry| {
                    entry.shipped().map(|most| (entry.puzzle(), (1..=most).collect()))
                };
                Entry::all().iter().filter_map(shipped).collect()
            }
            None => Vec::new(),
        };
        gathered.confirm_listed()?;
        for (puzzle, sizes) in unlisted {
            gathered.measure(&puzzle, &sizes)?;
        }
        gathered.entries.sort_by(|a, b| (&a.puzzle, a.sizes).cmp(&(&b.puzzle, b.sizes)));
        Ok(gathered)
    }

    /// An entry's histogram, unless it is past the limit for one.
    pub fn histogram(&self, entry: &Figures) -> anyhow::Result<Option<Histogram>> {
        match self.histograms.get(&entry.digest) {
            Some(histogram) => Ok(Some(histogram.clone())),
            None => self.folder.histogram(entry).map_err(|error| with_remedy(&self.folder, error)),
        }
    }

    /// Keeps the chosen entries, and gives the chosen sizes that are left to measure.
    fn narrow(&mut self, choice: &Choice, may_build: bool) -> anyhow::Result<Vec<usize>> {
        let (Gathered { folder, entries, .. }, puzzle) = (self, &choice.chosen.puzzle);
        folder.check_not_mixed(puzzle)?;
        entries.retain(|entry| entry.puzzle == puzzle.name());
        let mut wanted: Vec<usize> = entries.iter().map(|entry| entry.sizes).collect();
        match (&choice.sizes, wanted.first().zip(wanted.last())) {
            (Sizes::Range(range), _) => wanted = range.clone().collect(),
            (_, None) => wanted = (1..=choice.chosen.usual_sizes()).collect(),
            (Sizes::Unbroken(from), Some((&first, &last))) => {
                wanted = (from.unwrap_or(first)..=last).collect();
            }
            (Sizes::Listed, _) => {}
        }
        let is_there = |sizes| folder.table_path(puzzle.name(), sizes).exists();
        entries.retain(|e| wanted.contains(&e.sizes) && (is_there(e.sizes) || !may_build));
        wanted.retain(|&sizes| entries.iter().all(|entry| entry.sizes != sizes));

        if let Some(&largest) = wanted.last() {
            in_memory::check(puzzle, largest)
                .map_err(|error| choice.chosen.blame(largest, error))?;
            if !may_build {
                let gaps: Vec<String> = runs(&wanted).map(range_text).collect();
                let command =
                    generate_command(folder, &choice.chosen.argument, &range_text(&wanted));
                let (root, name, gaps) = (folder.root().display(), puzzle.name(), gaps.join(", "));
                bail!("{root} lists no table for {name} {gaps}; make them with: {command}");
            }
        }
        Ok(wanted)
    }

    fn confirm_listed(&self) -> anyhow::Result<()> {
        let folder = &self.folder;
        for entry in confirm(folder, &self.entries).map_err(|error| with_remedy(folder, error))? {
            let file = &entry.file;
            output::note(format_args!("note: {file} is missing, so its figures are unchecked"));
        }
        Ok(())
    }

    /// Adds tables that the index does not list. Only those with no file are built.
    fn measure(&mut self, puzzle: &Puzzle, sizes: &[usize]) -> anyhow::Result<()> {
        let of = |table: Table| Figures::of(&table);
        let (mut measured, mut missing) = (Vec::new(), Vec::new());
        for &sizes in sizes {
            match self.folder.proved_table(puzzle, sizes) {
                Err(error) if error.is_missing() => missing.push(sizes),
                table => measured.push(of(table?)),
            }
        }
        for run in runs(&missing) {
            measured.extend(in_memory::tables(
                puzzle,
                run[0]..=run[run.len() - 1],
                memory::budget(),
                of,
            )?);
        }
        for (figures, histogram) in measured {
            self.histograms.extend(histogram.map(|it| (figures.digest.clone(), it)));
            self.entries.push(figures);
        }
        Ok(())
    }
}

fn runs(sizes: &[usize]) -> impl Iterator<Item = &[usize]> {
    sizes.chunk_by(|a, b| a + 1 == *b)
}

fn range_text(sizes: &[usize]) -> String {
    match sizes {
        [first, .., last] => format!("{first}-{last}"),
        _ => sizes.iter().map(usize::to_string).collect(),
    }
}
