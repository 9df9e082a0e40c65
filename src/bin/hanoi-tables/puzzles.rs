//! Finding the puzzle that a name, a file or a position stands for.

use std::path::Path;

use anyhow::{Context, anyhow};
use hanoi_tables::internal::PuzzleInsides;
use hanoi_tables::internal::notation::text::quoted;
use hanoi_tables::internal::notation::typed::TypedPosition;
use hanoi_tables::internal::notation::{self, puzzle_file};
use hanoi_tables::internal::puzzle::BUILT_IN_NAMES;
use hanoi_tables::internal::store::Folder;
use hanoi_tables::{Error, Position, Puzzle};

use crate::input::Input;
use crate::options::has_extension;

/// Reads a value of `--puzzle`: a built-in, a puzzle in the folder, or a puzzle file.
pub fn find(folder: &Folder, argument: &str) -> anyhow::Result<Puzzle> {
    let path = Path::new(argument);
    if has_extension(path, "toml") {
        let input = Input::read(path, puzzle_file::MAX_BYTES)?;
        return puzzle_file::parse(&input.text()).context(argument.to_owned());
    }
    folder.definition(&argument.to_ascii_lowercase()).ok_or_else(|| {
        let mut known = BUILT_IN_NAMES.map(str::to_owned).to_vec();
        known.extend(folder.puzzles().unwrap_or_default());
        known.retain(|name| folder.definition(name).is_some());
        known.sort();
        known.dedup();
        anyhow!(
            "there is no puzzle {}, built in or with a readable table in {}; give one of {}, or a \
             .toml file",
            quoted(argument),
            folder.root().display(),
            known.join(", "),
        )
    })
}

/// Reads a typed position, in the first of the puzzles whose colours fit it best.
pub fn read_position<'a>(
    puzzles: &'a [Puzzle],
    text: &str,
) -> Result<(&'a Puzzle, Position), Error> {
    // Programs send canonical text, in bulk, and its own parser is much the faster.
    if let Some(letter) = text.chars().find(char::is_ascii_alphabetic)
        && let Some(puzzle) = puzzles.iter().find(|p| p.colours().with_letter(letter).is_some())
        && let Ok(position) = notation::parse(puzzle.colours(), text)
    {
        return Ok((puzzle, position));
    }
    let typed = TypedPosition::parse(text)?;
    // `max_by_key` takes the last of equals, and the first should win a tie.
    let fittest = puzzles.iter().rev().max_by_key(|puzzle| typed.discs_in(puzzle.colours()));
    let puzzle = fittest.unwrap_or(&puzzles[0]);
    Ok((puzzle, typed.position(puzzle.colours())?))
}
