//! Where a game begins and ends: what it says itself, with the grader's settings as defaults.

use super::Grader;
use crate::error::{Error, fail, reason};
use crate::list::Role;
use crate::puzzle::{MAX_SIZES, Peg, Position, Puzzle};
use crate::text::{Remedy, quoted};
use crate::typed::{Dialect, PegNames, PositionReader, Symbols, named};

/// What a game may say of its puzzle, in a key or a column.
pub const ROLES: [Role; 4] = [Role::Puzzle, Role::Sizes, Role::Start, Role::Goal];

/// The place of the start among them.
pub const START: usize = 2;

/// One thing that a game says, and where.
#[derive(Clone)]
pub struct Cell {
    /// Its key, or its column's header.
    pub name: String,
    pub line: usize,
    pub text: String,
}

impl Cell {
    /// The first words of an error about it.
    pub fn place(&self) -> String {
        format!("line {}, {} {}: ", self.line, self.name, quoted(&self.text))
    }

    pub fn skip(&self) -> Remedy {
        Remedy::set("columns", format!("skip={}", self.name))
    }

    fn blame(&self, error: Error) -> Error {
        let advice = "; if it means something else, give ";
        Error::BadInput(reason!(self.place(), error, advice, self.skip()))
    }

    /// Whether it is a `start` that says when, as `12:30`, `2024-05-17` or `1715.2` does.
    pub fn is_time(&self, is_per_disc: bool) -> bool {
        let text = self.text.as_bytes();
        let is_clock = |part: &[u8]| matches!(part, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
        let is_date = matches!(text, [b'1' | b'2', b'0' | b'9', _, _, b'-', _, _, b'-', _, _]);
        let is_number = text.len() > 1 && !is_per_disc && self.text.parse::<f64>().is_ok();
        self.name == "start" && (is_number || is_date || text.windows(4).any(is_clock))
    }
}

/// What a game says of its puzzle.
#[derive(Clone, Default)]
pub struct Setting {
    /// One for each of the [`ROLES`].
    pub cells: [Option<Cell>; 4],
    /// Its own names for the pegs.
    pub pegs: Option<String>,
    /// What its positions use, if they give a peg for each disc.
    pub symbols: Symbols,
}

/// Games that agree in this have the same opening.
pub type SettingKey<'a> = ([Option<&'a str>; 4], Option<&'a str>, Symbols);

/// A game that is ready to play.
pub struct Opening {
    pub puzzle: Puzzle,
    pub from: Position,
    pub pegs: Option<PegNames>,
}

impl Grader {
    pub(super) fn reader(&self, puzzle: Option<Puzzle>) -> PositionReader {
        PositionReader::new(&self.tables, puzzle).in_dialect(Dialect {
            pegs: self.pegs.clone(),
            colours: self.colours.clone(),
            peg_per_disc: self.peg_per_disc,
        })
    }
}

impl Setting {
    pub fn puzzle(&self) -> Option<&str> {
        text_of(&self.cells[0])
    }

    pub fn key(&self) -> SettingKey<'_> {
        (self.cells.each_ref().map(text_of), self.pegs.as_deref(), self.symbols)
    }

    /// The reader of its positions.
    pub fn reader(&self, grader: &Grader) -> Result<PositionReader, Error> {
        let [Some(cell), ..] = &self.cells else { return Ok(grader.reader(grader.puzzle.clone())) };
        let puzzle = grader.tables.puzzle(&cell.text).map_err(|error| cell.blame(error))?;
        Ok(grader.reader(Some(puzzle)))
    }

    pub fn open(&self, grader: &Grader, reader: &PositionReader) -> Result<Opening, Error> {
        let [_, sizes, start, goal] = &self.cells;
        let sizes = sizes.as_ref().map(read_sizes).transpose()?;
        let own_pegs = self.pegs.as_deref().map(str::parse).transpose();
        let own_pegs = own_pegs.or_else(|why| fail!(BadInput, "pegs: {why}"))?;
        let from = text_of(start).or(grader.from.as_deref());
        let to = text_of(goal).or(grader.to.as_deref());

        let mut reader = reader.clone();
        reader.symbols = self.symbols;
        reader.dialect.pegs = own_pegs.or(reader.dialect.pegs);
        let reader = reader.beside([from, to].into_iter().flatten());
        let has_symbols = reader.symbols != Symbols::default();
        let shown = || has_symbols.then(|| reader.symbols.names(reader.puzzle().pegs())).flatten();
        let pegs = reader.dialect.pegs.clone().or_else(shown);

        let tower = |text: &str| {
            let start = reader.puzzle().start(sizes.or(grader.sizes)?).ok()?;
            tower_on(text.trim(), start, pegs.as_ref())
        };
        let may_be_tower = reader.puzzle().colours().len() == 1 && grader.peg_per_disc.is_none();
        let in_full =
            |text: &str| may_be_tower.then(|| tower(text)).flatten().unwrap_or(text.into());
        let towards = to.map(|text| reader.with_goal(&in_full(text))).transpose();
        let towards = towards.map_err(|error| blame(goal, "to", error))?;
        let reader = towards.as_ref().unwrap_or(&reader);
        let from = from.map(|text| reader.read(&in_full(text))).transpose();
        let from = from.map_err(|error| blame(start, "from", error))?;

        // A game's own position says how many sizes it has.
        let sizes = sizes.or(grader.sizes.filter(|_| start.is_none() && goal.is_none()));
        let (puzzle, from) = reader.start_at(sizes, from)?;
        Ok(Opening { puzzle: puzzle.clone(), from, pegs })
    }
}

impl Opening {
    /// Refuses names that are not one for each peg, and one for each colour.
    pub fn check_names(&self, grader: &Grader) -> Result<(), Error> {
        self.pegs.iter().try_for_each(|names| names.check(&self.puzzle))?;
        grader.colours.iter().try_for_each(|names| names.check(&self.puzzle))
    }
}

/// The start's one tower, on the peg that a text names. A digit alone may count from 0 or from 1.
fn tower_on(text: &str, start: Position, names: Option<&PegNames>) -> Option<String> {
    let letters = Vec::from_iter(Peg::first(start.peg_count()).map(|peg| peg.to_string()));
    let peg = named(names.map_or(&letters, |names| &names.0), text.as_bytes())?;
    let after = (start.peg_count() - 1).checked_sub(peg)?;
    let start = start.to_string();
    let tower = Some(start.trim_matches('/')).filter(|tower| !tower.contains('/'))?;
    Some(format!("{}{tower}{}", "/".repeat(peg), "/".repeat(after)))
}

fn text_of(cell: &Option<Cell>) -> Option<&str> {
    cell.as_ref().map(|cell| cell.text.as_str())
}

/// Names the cell that a position came from, or else the setting.
fn blame(cell: &Option<Cell>, setting: &'static str, error: Error) -> Error {
    match cell {
        Some(cell) => cell.blame(error),
        None => error.within(Remedy::setting(setting)),
    }
}

/// A spreadsheet or pandas may have written `3` as `3.0`.
fn read_sizes(cell: &Cell) -> Result<usize, Error> {
    let sizes = cell.text.trim().trim_end_matches(".0").parse().ok();
    let expected =
        || Error::BadInput(format!("expected a number of sizes from 1 to {MAX_SIZES}").into());
    sizes.filter(|sizes| (1..=MAX_SIZES).contains(sizes)).ok_or_else(|| cell.blame(expected()))
}
