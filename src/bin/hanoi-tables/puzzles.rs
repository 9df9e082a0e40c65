//! Finding the puzzle that a name, a file or a position stands for.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, anyhow};
use hanoi_tables::Error;
use hanoi_tables::internal::catalogue::Entry;
use hanoi_tables::internal::generate;
use hanoi_tables::internal::notation::text::quoted;
use hanoi_tables::internal::notation::typed::TypedPosition;
use hanoi_tables::internal::notation::{listed, puzzle_file};
use hanoi_tables::internal::store::Folder;
use hanoi_tables::{Position, Puzzle};

use crate::input::Input;
use crate::options::has_extension;

/// A value of `--puzzle`, and the puzzle that it stands for.
#[derive(Clone)]
pub struct Chosen {
    pub argument: String,
    pub puzzle: Puzzle,
    /// The text of its file, if it came from one.
    text: Option<String>,
}

impl Chosen {
    /// Reads a puzzle file, or finds a name: a built-in's, then the folder's, then the catalogue's.
    pub fn find(folder: &Folder, argument: &str) -> anyhow::Result<Chosen> {
        let (path, argument) = (Path::new(argument), argument.to_owned());
        if has_extension(path, "toml") {
            let text = Input::read(path, puzzle_file::MAX_BYTES)?.text().into_owned();
            let puzzle = puzzle_file::parse(&text, 1).context(argument.clone())?;
            return Ok(Chosen { argument, puzzle, text: Some(text) });
        }
        let puzzle = folder.definition(&argument.to_ascii_lowercase());
        Ok(Chosen {
            puzzle: puzzle.ok_or_else(|| unknown(folder, &argument))?,
            argument,
            text: None,
        })
    }

    /// The value of `--puzzle` that would choose it again.
    pub fn name_or_file(&self) -> &str {
        if self.text.is_some() { &self.argument } else { self.puzzle.name() }
    }

    /// Points at the line of its file, if an error is that it is impossible at so many sizes.
    pub fn blame(&self, sizes: usize, error: impl Into<anyhow::Error>) -> anyhow::Error {
        let error = error.into();
        let text = self
            .text
            .as_ref()
            .filter(|_| matches!(error.downcast_ref(), Some(Error::BadPuzzle(_))));
        let in_file = text.and_then(|text| puzzle_file::parse(text, sizes).err());
        in_file.map_or(error, |fault| anyhow::Error::from(fault).context(self.argument.clone()))
    }

    /// The most sizes that are made when none are asked for.
    pub fn usual_sizes(&self) -> usize {
        let entry = Entry::named(self.puzzle.name()).filter(|_| !self.puzzle.is_basic());
        let shipped = entry.filter(|entry| entry.puzzle() == self.puzzle).and_then(Entry::shipped);
        shipped.unwrap_or_else(|| generate::usual_sizes(&self.puzzle))
    }
}

fn unknown(folder: &Folder, argument: &str) -> anyhow::Error {
    let mut own = BTreeSet::from_iter(folder.puzzles().unwrap_or_default());
    own.retain(|name| Entry::named(name).is_none() && folder.definition(name).is_some());
    let built_in = Entry::all()[..3].iter().map(|entry| entry.name().to_owned());
    anyhow!(
        "there is no puzzle {}, in the catalogue or with a readable table in {}; there are {}, \
         and the others that hanoi-tables puzzles lists; or give a .toml file",
        quoted(argument),
        folder.root().display(),
        listed(built_in.chain(own)),
    )
}

/// Reads canonical text, in the first of the puzzles that it is a position of. Programs send
/// such text in bulk, and its own parser is much the faster.
pub fn read_canonical<'a>(puzzles: &'a [Puzzle], text: &str) -> Option<(&'a Puzzle, Position)> {
    let (letter, pegs) = (text.chars().find(char::is_ascii_alphabetic)?, text.split('/').count());
    let has_letter = |puzzle: &Puzzle| puzzle.colours().iter().any(|name| name.starts_with(letter));
    let mut likely = puzzles.iter().filter(|puzzle| puzzle.pegs() == pegs && has_letter(puzzle));
    likely.find_map(|puzzle| Some((puzzle, puzzle.parse(text).ok()?)))
}

/// Reads a typed position, in the first of the puzzles whose pegs and colours fit it best.
pub fn read_typed<'a>(puzzles: &[&'a Puzzle], text: &str) -> Result<(&'a Puzzle, Position), Error> {
    let readings =
        puzzles.iter().map(|&puzzle| (puzzle, TypedPosition::parse(text, puzzle.pegs())));
    // `max_by_key` takes the last of equals, and the first should win a tie.
    let fittest = readings
        .rev()
        .max_by_key(|(puzzle, typed)| typed.as_ref().ok().map(|it| it.discs_in(puzzle)));
    let (puzzle, typed) = fittest.expect("there is some puzzle");
    Ok((puzzle, typed?.position(puzzle)?))
}
