//! Finding the puzzle that a typed position stands for.

use std::sync::{Arc, OnceLock};

use super::{MAX_BYTES, TypedPosition};
use crate::catalogue::{BUILT_IN, TOLD_APART, catalogue};
use crate::error::{Error, reason};
use crate::puzzle::{Position, Puzzle};
use crate::tables::{Tables, check_goal_has};
use crate::text::{Remedy, counted};

/// Reads positions as people type them, such as `A: 2t 1a; C: 2a 1t` or `[[3, 2, 1], [], []]`.
///
/// ```
/// use hanoi_tables::{PositionReader, Tables};
///
/// let reader = PositionReader::new(&Tables::default(), None);
/// let (puzzle, position) = reader.read("[3, 2] [] [1] []")?;
/// assert_eq!((puzzle.name(), &position.to_string()[..]), ("four-pegs", "3d2d//1d/"));
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
#[derive(Clone)]
pub struct PositionReader {
    tables: Tables,
    /// The one that was named, or else the built-ins.
    puzzles: Vec<Puzzle>,
    /// If none was named, those of more pegs. They are read only when a position needs them.
    wider: Option<Arc<OnceLock<Vec<Puzzle>>>>,
}

impl PositionReader {
    /// The most bytes in a position.
    pub const MAX_BYTES: usize = MAX_BYTES;

    /// With no puzzle, each position's own letters and pegs choose one from the catalogue.
    pub fn new(tables: &Tables, puzzle: Option<Puzzle>) -> PositionReader {
        let built_in =
            || catalogue()[..BUILT_IN].iter().map(|entry| entry.puzzle().clone()).collect();
        PositionReader {
            tables: tables.clone(),
            wider: puzzle.is_none().then(Arc::default),
            puzzles: puzzle.map_or_else(built_in, |puzzle| vec![puzzle]),
        }
    }

    /// The same, but if a position is given, only for its puzzle, and with it as the goal.
    pub fn towards(self, to: Option<&str>) -> Result<PositionReader, Error> {
        let Some(text) = to else { return Ok(self) };
        self.with_goal(text).map_err(|error| error.within(Remedy::setting("to")))
    }

    pub(crate) fn with_goal(&self, text: &str) -> Result<PositionReader, Error> {
        let (puzzle, goal) = self.read(text)?;
        Ok(PositionReader::new(&self.tables, Some(puzzle.with_goal(&goal)?)))
    }

    /// The puzzle that is meant when no position says otherwise.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzles[0]
    }

    /// Reads a position, in the puzzle whose pegs and colours fit it best.
    pub fn read(&self, text: &str) -> Result<(&Puzzle, Position), Error> {
        if let Some(read) = read_canonical(&self.puzzles, text) {
            return Ok(read);
        }
        let mut puzzles = Vec::from_iter(&self.puzzles);
        let first = read_typed(&puzzles, text);
        let Some(wider) = self.wider.as_ref().filter(|_| first.is_err()) else { return first };
        let wider = wider.get_or_init(|| {
            let entries = &catalogue()[BUILT_IN..TOLD_APART];
            entries.iter().flat_map(|entry| self.tables.puzzle(entry.name())).collect()
        });
        puzzles.extend(wider);
        read_canonical(wider, text).map_or_else(|| read_typed(&puzzles, text), Ok)
    }

    /// Where a game begins: at a position, or else at the puzzle's start with so many sizes, or
    /// with as many as its own goal has.
    pub fn start(
        &self,
        sizes: Option<usize>,
        from: Option<&str>,
    ) -> Result<(&Puzzle, Position), Error> {
        let [of_sizes, of_from, of_to] = ["sizes", "from", "to"].map(Remedy::setting);
        let of_goal = self.puzzle().own_goal().map(|goal| goal.sizes());
        let (puzzle, from) = match (from, sizes.or(of_goal)) {
            (Some(text), _) => self.read(text)?,
            (None, Some(sizes)) => (self.puzzle(), self.puzzle().start(sizes)?),
            (None, None) => {
                let advice = reason!("give ", of_sizes, ", ", of_from, " or ", of_to);
                return Err(Error::BadInput(advice));
            }
        };
        if sizes.is_some_and(|sizes| sizes != from.sizes()) {
            let has = format!(" has {}, and ", counted(from.sizes(), "size"));
            return Err(Error::BadInput(reason!(of_from, has, of_sizes, " differs")));
        }
        check_goal_has(puzzle, from.sizes())?;
        Ok((puzzle, from))
    }
}

/// Reads canonical text, in the first of the puzzles that it is a position of. Programs send
/// such text in bulk, and its own parser is much the faster.
fn read_canonical<'a>(puzzles: &'a [Puzzle], text: &str) -> Option<(&'a Puzzle, Position)> {
    let letter = text.chars().find(char::is_ascii_alphabetic)?;
    let pegs = text.split('/').count();
    let has_letter = |puzzle: &Puzzle| puzzle.colours().iter().any(|name| name.starts_with(letter));
    let mut likely = puzzles.iter().filter(|puzzle| puzzle.pegs() == pegs && has_letter(puzzle));
    likely.find_map(|puzzle| Some((puzzle, puzzle.parse(text).ok()?)))
}

/// Reads a typed position, in the first of the puzzles whose pegs and colours fit it best.
fn read_typed<'a>(puzzles: &[&'a Puzzle], text: &str) -> Result<(&'a Puzzle, Position), Error> {
    let readings =
        puzzles.iter().map(|&puzzle| (puzzle, TypedPosition::parse(text, puzzle.pegs())));
    // `max_by_key` takes the last of equals, and the first should win a tie.
    let fittest = readings
        .rev()
        .max_by_key(|(puzzle, typed)| typed.as_ref().ok().map(|typed| typed.discs_in(puzzle)));
    let (puzzle, typed) = fittest.expect("there is some puzzle");
    Ok((puzzle, typed?.position(puzzle)?))
}
