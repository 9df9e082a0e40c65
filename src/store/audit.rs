//! Checking a table file, or a whole folder: its sums, then each table's proof,
//! then every derived figure, recomputed from the proved tables.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::examine::{Examined, Record, examine};
use super::folder::Slot;
use super::index::{Entry, Index};
use super::layout::{CSV, INDEX, SUMS, histogram_file};
use super::lock::Lock;
use super::{FileError, Finding, Folder, files, index, read_limited};
use crate::figures::{Figures, Proved};
use crate::saved_text::SavedText;
use crate::table::{Kind, Pairs, Table, container};
use crate::verify::certificate::{self, Certificate};

/// Audits a table file, a certificate, a data folder, or a folder of loose table files.
/// It goes on after a fault, and tells `found` of everything as it goes.
pub fn audit(path: &Path, memory: u64, found: &mut dyn FnMut(Finding)) {
    let mut audit = Audit { memory, found, is_faultless: true };
    if path.is_dir() {
        let outcome = audit.folder(&Folder::new(path));
        audit.note(outcome);
    } else {
        audit.lone_file(path);
    }
}

/// Checks some of the index's entries, and their histograms, against the proved tables.
/// Gives those of them whose tables are not in the folder, and so cannot be checked.
pub fn confirm<'a>(
    folder: &Folder,
    entries: &'a [Figures],
    memory: u64,
) -> Result<Vec<&'a Figures>, FileError> {
    let _lock = Lock::to_read(folder.root());
    let slot = |entry: &Figures| folder.slot(Kind::Goal, &entry.puzzle, entry.sizes);
    let (present, absent): (Vec<_>, _) =
        entries.iter().partition(|entry| slot(entry).path.exists());
    let listed = Vec::from_iter(entries.iter().cloned().map(Entry::Table));
    for outcome in examine(folder, &present.into_iter().map(slot).collect::<Vec<_>>(), memory) {
        let record = outcome?.record;
        check_entry(&folder.path(INDEX), &listed, &record.entry)?;
        // A folder may be shipped without its histograms.
        if record.histogram.as_ref().is_some_and(|(file, _)| folder.path(file).exists()) {
            check_histogram(folder, &record)?;
        }
    }
    Ok(absent)
}

struct Audit<'a> {
    memory: u64,
    found: &'a mut dyn FnMut(Finding),
    is_faultless: bool,
}

impl Audit<'_> {
    /// Reports an outcome's fault, if it has one.
    fn note<T>(&mut self, outcome: Result<T, FileError>) -> Option<T> {
        self.is_faultless &= outcome.is_ok();
        outcome.map_err(|fault| (self.found)(Finding::Fault(fault))).ok()
    }

    fn lone_file(&mut self, path: &Path) {
        if let Some(proved) = self.note(prove_file(path, self.memory)) {
            (self.found)(proved);
        }
    }

    fn folder(&mut self, folder: &Folder) -> Result<(), FileError> {
        let _lock = Lock::to_read(folder.root());
        let slots = folder.all_slots()?;
        let loose = loose_tables(folder, &slots)?;
        for path in &loose {
            self.lone_file(path);
        }
        if slots.is_empty() && !folder.path(INDEX).exists() && !folder.path(SUMS).exists() {
            let empty = || FileError::refused(folder.root(), "there are no tables here");
            return loose.first().map(drop).ok_or_else(empty);
        }

        self.check_sums(folder, &slots);
        let records = self.prove_tables(folder, &slots);
        self.check_figures(folder, &slots, &records);
        if self.is_faultless {
            let path = folder.root().to_owned();
            (self.found)(Finding::Consistent { path, tables: records.len() });
        }
        Ok(())
    }

    fn check_sums(&mut self, folder: &Folder, slots: &[Slot]) {
        let Some(sums) = self.note(folder.sums().map_err(required)) else { return };
        let mut expected: BTreeSet<String> = sums.files().map(str::to_owned).collect();
        expected.extend([INDEX, CSV].map(str::to_owned));
        for slot in slots {
            let histogram = histogram_file(&slot.puzzle, slot.sizes);
            let has_histogram = slot.kind == Kind::Goal && folder.path(&histogram).exists();
            expected.extend(has_histogram.then_some(histogram));
            expected.insert(slot.file());
        }
        for file in expected {
            self.note(folder.read_checked(&sums, &file).map_err(required));
        }
    }

    fn prove_tables(&mut self, folder: &Folder, slots: &[Slot]) -> Vec<Record> {
        let mut records = Vec::new();
        for outcome in examine(folder, slots, self.memory) {
            if let Some(Examined { proved, record }) = self.note(outcome) {
                (self.found)(proved);
                records.push(record);
            }
        }
        records
    }

    fn check_figures(&mut self, folder: &Folder, slots: &[Slot], records: &[Record]) {
        for record in records {
            self.note(check_histogram(folder, record));
        }

        let path = folder.path(INDEX);
        let listed = files::read(&path).and_then(|json| index::parse(&path, &json));
        let listed = self.note(listed.map_err(required)).map(Index::into_entries);
        let mut entries = Vec::from_iter(records.iter().map(|record| record.entry.clone()));
        if let Some(listed) = &listed {
            for entry in &entries {
                self.note(check_entry(&path, listed, entry));
            }
            let is_absent = |entry: &&Entry| slots.iter().all(|slot| slot.file() != entry.file());
            for entry in listed.iter().filter(is_absent) {
                let what = format!("it lists {}, which is not there", entry.file());
                self.note::<()>(Err(FileError::wrong(&path, what)));
            }
        }

        // An unproved table is reported already. Its row is held to the index, for want of better.
        let is_proved = |file: &str| records.iter().any(|record| record.entry.file() == file);
        entries.extend(listed.into_iter().flatten().filter(|entry| !is_proved(entry.file())));
        self.note(check_text(&folder.path(CSV), &Figures::csv(&Index::of(entries).tables)));
    }
}

/// The `.htb` files in a folder and its puzzles' folders that are not where a data folder keeps
/// tables. Hidden files are not ours: macOS, for one, leaves a `._03.htb` beside `03.htb`.
fn loose_tables(folder: &Folder, slots: &[Slot]) -> Result<Vec<PathBuf>, FileError> {
    let is_table = |name: &String| name.ends_with(".htb") && !name.starts_with('.');
    let puzzles = folder.puzzles()?;
    let mut paths = Vec::new();
    for place in puzzles.iter().map(|name| folder.path(name)).chain([folder.root().to_owned()]) {
        let names = files::names_in(&place)?.into_iter().filter(is_table);
        paths.extend(names.map(|name| place.join(name)));
    }
    paths.retain(|path| path.is_file() && slots.iter().all(|slot| slot.path != *path));
    Ok(paths)
}

/// A certificate, or a table that is in no folder and so has no figures. It may be a pipe.
fn prove_file(path: &Path, memory: u64) -> Result<Finding, FileError> {
    let is_json = files::has_extension(path, "json");
    let limit = if is_json { certificate::MAX_BYTES } else { container::MAX_BYTES };
    let file = read_limited(path, limit)?;
    if is_json && !container::has_signature(&file) {
        let text = SavedText::decode(&file).text;
        let theorem = Certificate::migrated(&text).and_then(|certificate| certificate.check());
        let theorem = theorem.map_err(|rejection| FileError::new(path, rejection))?.into();
        return Ok(Finding::Theorem { path: path.to_owned(), theorem });
    }
    let unread = |error| FileError::new(path, error);
    let proof = match container::kind(&file).map_err(unread)? {
        Kind::Goal => Proved::table(&Table::from_bytes(&file).map_err(unread)?, memory),
        Kind::Pairs => Proved::pairs(&Pairs::from_bytes(&file).map_err(unread)?, memory),
    };
    Finding::of_proof(path, proof)
}

fn check_histogram(folder: &Folder, record: &Record) -> Result<(), FileError> {
    record.histogram.iter().try_for_each(|(file, text)| check_text(&folder.path(file), text))
}

/// A file that a data folder must have is wrong when it is missing.
fn required(error: FileError) -> FileError {
    if error.is_missing() { FileError::wrong(&error.path, "it is missing") } else { error }
}

fn check_entry(path: &Path, listed: &[Entry], proved: &Entry) -> Result<(), FileError> {
    let file = proved.file();
    let Some(listed) = listed.iter().find(|entry| entry.file() == file) else {
        return Err(FileError::wrong(path, format!("it does not list {file}")));
    };
    let (listed, proved) = (json!(listed), json!(proved));
    let differs = |(key, value): (&String, &Value)| {
        (listed[key] != *value).then(|| format!("{key} is {}, not {value}", listed[key]))
    };
    let faults = Vec::from_iter(proved.as_object().into_iter().flatten().filter_map(differs));
    if faults.is_empty() {
        return Ok(());
    }
    Err(FileError::wrong(path, format!("for {file}, {}", faults.join("; "))))
}

fn check_text(path: &Path, expected: &str) -> Result<(), FileError> {
    let found = files::read(path).map_err(required)?;
    let found = String::from_utf8_lossy(&found);
    let (mut found, mut expected) = (found.split_inclusive('\n'), expected.split_inclusive('\n'));
    for number in 1_u64.. {
        match (found.next().unwrap_or_default(), expected.next().unwrap_or_default()) {
            ("", "") => break,
            (found, expected) if found == expected => {}
            (found, expected) => {
                let found: String = found.chars().take(400).collect();
                let what = format!("line {number} is {found:?}, but the tables give {expected:?}");
                return Err(FileError::wrong(path, what));
            }
        }
    }
    Ok(())
}
