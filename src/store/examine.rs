//! Opening, proving and measuring a folder's tables. Every figure that a folder
//! lists, and every check of one, comes from here.

use rayon::prelude::*;

use super::folder::Slot;
use super::index::Entry;
use super::layout::histogram_file;
use super::{FileError, Finding, Folder, files, histogram};
use crate::figures::{Figures, PairFigures, Proved};
use crate::puzzle::Puzzle;
use crate::table::payload::sha256;
use crate::table::{Kind, Pairs, Table};

/// Larger files are proved one at a time, as each may need a gigabyte.
const MAX_PARALLEL_BYTES: u64 = 1 << 22;

/// All that a folder says of one proved table.
#[derive(Clone)]
pub(super) struct Record {
    pub(super) entry: Entry,
    /// The name and the text of its histogram file.
    pub(super) histogram: Option<(String, String)>,
    /// The SHA-256 of the table's file.
    pub(super) sum: String,
}

impl Record {
    pub(super) fn of_table(slot: &Slot, file: &[u8], mut figures: Figures) -> Record {
        let name = histogram_file(&slot.puzzle, slot.sizes);
        let histogram = figures.counts.take().map(|counts| (name, histogram::text(&counts)));
        let figures = Figures {
            file: slot.file(),
            bytes: file.len() as u64,
            histogram: histogram.as_ref().map(|(name, _)| name.clone()),
            ..figures
        };
        Record { entry: Entry::Table(figures), histogram, sum: sha256(file) }
    }

    pub(super) fn of_pairs(slot: &Slot, file: &[u8], figures: PairFigures) -> Record {
        let figures = PairFigures { file: slot.file(), bytes: file.len() as u64, ..figures };
        Record { entry: Entry::Pairs(figures), histogram: None, sum: sha256(file) }
    }
}

pub(super) struct Examined {
    pub(super) proved: Finding,
    pub(super) record: Record,
}

/// The outcome for each slot, in order, and as each is asked for.
pub(super) fn examine(
    folder: &Folder,
    slots: &[Slot],
    memory: u64,
) -> impl Iterator<Item = Result<Examined, FileError>> {
    let is_small =
        |slot: &Slot| slot.path.metadata().is_ok_and(|file| file.len() <= MAX_PARALLEL_BYTES);
    let go_together = move |slot: &Slot, next: &Slot| {
        slot.puzzle == next.puzzle && is_small(slot) && is_small(next)
    };
    slots.chunk_by(go_together).flat_map(move |group| {
        let named = folder.definition(&group[0].puzzle);
        group.par_iter().map(|slot| examine_one(slot, named.as_ref(), memory)).collect::<Vec<_>>()
    })
}

fn examine_one(slot: &Slot, named: Option<&Puzzle>, memory: u64) -> Result<Examined, FileError> {
    let file = files::read(&slot.path)?;
    let check_definition = |found: &Puzzle| slot.check_definition(found, named.unwrap_or(found));
    if slot.kind == Kind::Pairs {
        let pairs: Pairs = slot.open(&file)?;
        let proved = Finding::of_proof(&slot.path, Proved::pairs(&pairs, memory))?;
        check_definition(pairs.definition())?;
        let figures = PairFigures::of(&pairs);
        return Ok(Examined { proved, record: Record::of_pairs(slot, &file, figures) });
    }
    let table: Table = slot.open(&file)?;
    let proved = Finding::of_proof(&slot.path, Proved::table(&table, memory))?;
    check_definition(table.definition())?;
    Ok(Examined { proved, record: Record::of_table(slot, &file, Figures::of(&table)) })
}
