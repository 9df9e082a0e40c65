//! Opening, proving and measuring a folder's tables. Every figure that a folder
//! lists, and every check of one, comes from here.

use rayon::prelude::*;

use super::folder::Slot;
use super::layout::histogram_file;
use super::{FileError, Folder, files, histogram};
use crate::figures::{Figures, Statement};
use crate::puzzle::Puzzle;
use crate::table::payload::sha256;
use crate::verify::{Proof, verify_within};

/// Larger files are proved one at a time, as each may need a gigabyte.
const MAX_PARALLEL_BYTES: u64 = 1 << 22;

/// All that a folder says of one proved table.
#[derive(Clone)]
pub(super) struct Record {
    pub(super) figures: Figures,
    /// The text of the histogram file that the figures name.
    pub(super) histogram: Option<String>,
    /// The SHA-256 of the table's file.
    pub(super) sum: String,
}

impl Record {
    pub(super) fn new(slot: &Slot, file: &[u8], mut figures: Figures) -> Record {
        let histogram = figures.counts.take().map(|counts| histogram::text(&counts));
        let figures = Figures {
            file: slot.file(),
            bytes: file.len() as u64,
            histogram: histogram.is_some().then(|| histogram_file(&slot.puzzle, slot.sizes)),
            ..figures
        };
        Record { figures, histogram, sum: sha256(file) }
    }
}

pub(super) struct Examined {
    pub(super) statement: Statement,
    pub(super) proof: Proof,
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
    let table = slot.open(&file)?;
    let proof =
        verify_within(&table, memory).map_err(|unproved| FileError::new(&slot.path, unproved))?;
    slot.check_definition(table.definition(), named.unwrap_or(table.definition()))?;
    let record = Record::new(slot, &file, Figures::of(&table));
    Ok(Examined { statement: Statement::of(&table), proof, record })
}
