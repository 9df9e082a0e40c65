//! Finding the puzzle that a typed position stands for.

use std::sync::{Arc, OnceLock};

use super::{ColourNames, DiscOrder, MAX_BYTES, PegNames, Symbols, TypedPosition, Vocabulary};
use crate::catalogue::{BUILT_IN, TOLD_APART, catalogue};
use crate::error::{Error, reason};
use crate::puzzle::{Position, Puzzle};
use crate::tables::{Tables, check_goal_has};
use crate::text::{Remedy, counted, in_words, quoted};

/// How some positions are written, where that is not in the puzzle's own words.
#[derive(Clone, Debug, Default)]
pub struct Dialect {
    /// Other names for the pegs.
    pub pegs: Option<PegNames>,
    /// Other names for the colours.
    pub colours: Option<ColourNames>,
    /// A position is a list of pegs, one for each disc. The default puzzle is then classic.
    pub peg_per_disc: Option<DiscOrder>,
}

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
    pub(crate) dialect: Dialect,
    /// What the positions that belong together use, if they give a peg for each disc.
    pub(crate) symbols: Symbols,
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
            dialect: Dialect::default(),
            symbols: Symbols::default(),
        }
    }

    /// The same, for positions that are written in another way.
    pub fn in_dialect(self, dialect: Dialect) -> PositionReader {
        if self.wider.is_none() || dialect.peg_per_disc.is_none() {
            return PositionReader { dialect, ..self };
        }
        PositionReader { dialect, ..PositionReader::new(&self.tables, Puzzle::built_in("classic")) }
    }

    /// Refuses names that do not fit the puzzle, if it is settled which that is.
    pub fn check_dialect(&self) -> Result<(), Error> {
        let [puzzle] = &self.puzzles[..] else { return Ok(()) };
        self.dialect.pegs.iter().try_for_each(|names| names.check(puzzle))?;
        self.dialect.colours.iter().try_for_each(|names| names.check(puzzle))
    }

    /// The same, for positions that go with these. Where they give a peg for each disc, one may
    /// show whether another numbers the pegs from 0 or from 1.
    pub fn beside<'t>(mut self, texts: impl IntoIterator<Item = &'t str>) -> PositionReader {
        for text in texts {
            if self.disc_order(text).is_some() {
                self.symbols.add(text);
            }
        }
        self
    }

    /// The same, but if a position is given, only for its puzzle, and with it as the goal.
    pub fn towards(self, to: Option<&str>) -> Result<PositionReader, Error> {
        let Some(text) = to else { return Ok(self) };
        self.with_goal(text).map_err(|error| error.within(Remedy::setting("to")))
    }

    pub(crate) fn with_goal(&self, text: &str) -> Result<PositionReader, Error> {
        let (puzzle, goal) = self.read(text)?;
        let towards = PositionReader::new(&self.tables, Some(puzzle.with_goal(&goal)?));
        Ok(PositionReader { dialect: self.dialect.clone(), symbols: self.symbols, ..towards })
    }

    /// A reader of the same dialect, for the puzzle that a name or a file stands for.
    pub(crate) fn for_puzzle(&self, name_or_file: &str) -> Result<PositionReader, Error> {
        let reader = PositionReader::new(&self.tables, Some(self.tables.puzzle(name_or_file)?));
        Ok(reader.in_dialect(self.dialect.clone()))
    }

    /// The puzzle that is meant when no position says otherwise.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzles[0]
    }

    /// Reads a position, in the puzzle whose pegs and colours fit it best.
    pub fn read(&self, text: &str) -> Result<(&Puzzle, Position), Error> {
        if let Some(order) = self.disc_order(text) {
            return Ok((self.puzzle(), self.read_per_disc(order, text)?));
        }
        if let Some(read) = self.read_canonical(&self.puzzles, text) {
            return Ok(read);
        }
        let mut puzzles = Vec::from_iter(&self.puzzles);
        let first = self.read_typed(&puzzles, text);
        let has_bars = text.trim().starts_with('|') && text.trim().ends_with('|');
        let Some(wider) = self.wider.as_ref().filter(|_| first.is_err() || has_bars) else {
            return first;
        };
        let wider = wider.get_or_init(|| {
            let entries = &catalogue()[BUILT_IN..TOLD_APART];
            entries.iter().flat_map(|entry| self.tables.puzzle(entry.name())).collect()
        });
        if let Ok((narrow, _)) = first {
            return match self.read_typed(&Vec::from_iter(wider), text) {
                Ok((wide, _)) if wide.pegs() != narrow.pegs() => Err(in_doubt(text, narrow, wide)),
                _ => first,
            };
        }
        puzzles.extend(wider);
        self.read_canonical(wider, text).map_or_else(|| self.read_typed(&puzzles, text), Ok)
    }

    /// Where a game begins: at a position, or else at the puzzle's start with so many sizes. With
    /// neither, it has as many as its own goal has, or the one size that it can have.
    pub fn start(
        &self,
        sizes: Option<usize>,
        from: Option<&str>,
    ) -> Result<(&Puzzle, Position), Error> {
        self.start_at(sizes, from.map(|text| self.read(text)).transpose()?)
    }

    /// The same, for a position that has been read.
    pub(crate) fn start_at<'a>(
        &'a self,
        sizes: Option<usize>,
        from: Option<(&'a Puzzle, Position)>,
    ) -> Result<(&'a Puzzle, Position), Error> {
        let [of_sizes, of_from, of_to] = ["sizes", "from", "to"].map(Remedy::setting);
        let (puzzle, from) = match (from, sizes.or(self.puzzle().settled_sizes())) {
            (Some(read), _) => read,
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

    /// The order of the discs, if a text gives a peg for each.
    pub(crate) fn disc_order(&self, text: &str) -> Option<DiscOrder> {
        self.dialect.peg_per_disc.filter(|_| !text.contains('/'))
    }

    fn read_per_disc(&self, order: DiscOrder, text: &str) -> Result<Position, Error> {
        let puzzle = self.puzzle();
        let mut symbols = self.symbols;
        symbols.add(text);
        let Some(names) = self.dialect.pegs.clone().or_else(|| symbols.names(puzzle.pegs())) else {
            let unsure = "the pegs may be numbered from 0 or from 1; give ";
            return Err(Error::BadInput(reason!(unsure, Remedy::setting("pegs"))));
        };
        // One set of names may serve puzzles with different numbers of pegs.
        let Some(names) = names.0.get(..puzzle.pegs()) else {
            return Err(names.check(puzzle).expect_err("they are too few"));
        };
        order.read(text, names, puzzle)
    }

    /// Reads canonical text, in the first of the puzzles that it is a position of. Programs send
    /// such text in bulk, and its own parser is much the faster.
    fn read_canonical<'a>(
        &self,
        puzzles: &'a [Puzzle],
        text: &str,
    ) -> Option<(&'a Puzzle, Position)> {
        // Other names for the colours may be the same letters.
        if self.dialect.colours.is_some() {
            return None;
        }
        let letter = text.chars().find(char::is_ascii_alphabetic)?;
        let pegs = text.split('/').count();
        let has_letter =
            |puzzle: &Puzzle| puzzle.colours().iter().any(|name| name.starts_with(letter));
        let mut likely =
            puzzles.iter().filter(|puzzle| puzzle.pegs() == pegs && has_letter(puzzle));
        likely.find_map(|puzzle| Some((puzzle, puzzle.parse(text).ok()?)))
    }

    /// Reads a typed position, in the first of the puzzles whose pegs and colours fit it best.
    fn read_typed<'a>(
        &self,
        puzzles: &[&'a Puzzle],
        text: &str,
    ) -> Result<(&'a Puzzle, Position), Error> {
        let Dialect { pegs, colours, .. } = &self.dialect;
        let parse = |puzzle| {
            colours.iter().try_for_each(|names| names.check(puzzle))?;
            let vocabulary = Vocabulary { puzzle, pegs: pegs.as_ref(), colours: colours.as_ref() };
            TypedPosition::parse(text, vocabulary)
        };
        let readings = puzzles.iter().map(|&puzzle| (puzzle, parse(puzzle)));
        // `max_by_key` takes the last of equals, and the first should win a tie.
        let fittest = readings
            .rev()
            .max_by_key(|(_, typed)| typed.as_ref().ok().map(TypedPosition::known_discs));
        let (puzzle, typed) = fittest.expect("there is some puzzle");
        Ok((puzzle, typed?.position()?))
    }
}

/// The error for a text with a bar at each end, which two puzzles read in different ways.
fn in_doubt(text: &str, narrow: &Puzzle, wide: &Puzzle) -> Error {
    let [fewer, more] = [narrow, wide].map(|puzzle| in_words(puzzle.pegs()));
    let doubt = format!("{} may be {fewer} pegs between bars, or {more}; give ", quoted(text));
    let [narrow, wide] = [narrow, wide].map(|puzzle| Remedy::set("puzzle", puzzle.name()));
    Error::BadInput(reason!(doubt, narrow, ", ", wide, " or another"))
}
