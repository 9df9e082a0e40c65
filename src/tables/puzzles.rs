//! Finding the puzzle that a name or a file stands for.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{MutexGuard, PoisonError};

use super::{Event, Tables};
use crate::catalogue::{BUILT_IN, Entry, catalogue};
use crate::error::{Error, reason};
use crate::puzzle::Puzzle;
use crate::saved_text::SavedText;
use crate::store::{has_extension, read_limited};
use crate::text::{Remedy, listed, quoted};

/// The most bytes in a puzzle file.
const MAX_FILE_BYTES: u64 = 1 << 16;

impl Tables {
    /// Reads a `.toml` file, or finds a name: a built-in's, then the folder's, then the
    /// catalogue's.
    ///
    /// # Errors
    /// [`Error::BadInput`] or [`Error::File`].
    pub fn puzzle(&self, name_or_file: &str) -> Result<Puzzle, Error> {
        if has_extension(Path::new(name_or_file), "toml") {
            return self.read_puzzle(name_or_file);
        }
        let name = name_or_file.to_ascii_lowercase();
        if let Some(known) = self.kept_names().get(&name) {
            return Ok(known.clone());
        }
        let found = match &self.folder {
            Some(folder) => folder.definition(&name),
            None => Puzzle::from_catalogue(&name),
        };
        let puzzle = found.ok_or_else(|| self.unknown(name_or_file))?;
        self.kept_names().insert(name, puzzle.clone());
        Ok(puzzle)
    }

    pub(super) fn kept_names(&self) -> MutexGuard<'_, HashMap<String, Puzzle>> {
        self.kept_names.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read_puzzle(&self, file: &str) -> Result<Puzzle, Error> {
        let saved = self.read_text(Path::new(file), MAX_FILE_BYTES)?;
        let mut puzzle =
            Puzzle::from_toml(&saved.text).map_err(|fault| Error::from(fault).within(file))?;
        puzzle.origin.file = Some(file.to_owned());
        Ok(puzzle)
    }

    /// Reads a file of at most so many bytes, with a note if it is not UTF-8.
    pub(crate) fn read_text(&self, path: &Path, limit: u64) -> Result<SavedText<'static>, Error> {
        let saved = SavedText::decode(&read_limited(path, limit)?).into_owned();
        if let Some(line) = saved.misencoded_line() {
            let file = path.display();
            let note = format!("{file}: line {line} is not UTF-8 text; save it as UTF-8");
            self.tell(Event::Note(&note));
        }
        Ok(saved)
    }

    fn unknown(&self, name: &str) -> Error {
        let mut names =
            Vec::from_iter(catalogue()[..BUILT_IN].iter().map(|entry| entry.name().to_owned()));
        let mut fault = format!("there is no puzzle {}, in the catalogue", quoted(name));
        if let Some(folder) = &self.folder {
            let is_own =
                |name: &String| Entry::named(name).is_none() && folder.definition(name).is_some();
            names.extend(folder.puzzles().unwrap_or_default().into_iter().filter(is_own));
            fault += &format!(" or with a readable table in {}", folder.root().display());
        }
        let others = format!("; there are {}, and the others that ", listed(names));
        Error::BadInput(reason!(fault, others, Remedy::Catalogue, " lists; or give a .toml file"))
    }
}
