//! A table with one move in each row, whose games some columns tell apart.

use std::sync::Mutex;

use indexmap::IndexMap;
use serde_json::value::to_raw_value;

use super::many::{Field, Found, List, field_names};
use super::referee::Referee;
use super::setting::{Cell, ROLES, START, Setting};
use super::{Grader, Outcome};
use crate::error::{Error, fail, reason};
use crate::list::{Columns, GameRows, Games, Options, Role, Span};
use crate::saved_text::BAD_BYTES;
use crate::tables::Event;
use crate::text::{Reason, Remedy, Source, quoted};
use crate::typed::Symbols;

/// The usual headers of each of the [`ROLES`], the surest first.
const HEADERS: [&[&str]; 4] =
    [&["puzzle"], &["sizes"], &["start_position", "start"], &["goal_position", "goal"]];

/// The most bytes in the header of a table that is one game.
const MAX_HEADER: usize = 1 << 16;

pub struct Log<'a> {
    source: &'a Source<'a>,
    grader: &'a Grader,
    table: Games<'a>,
    /// Copies of it that no thread is reading. A reader is slow to make.
    spares: Mutex<Vec<Games<'a>>>,
    layout: Layout<'a>,
    games: IndexMap<Key, Rows>,
    /// What its positions use, if they give a peg for each disc.
    symbols: Symbols,
}

/// A game's values of the columns `by`. A row that lacks one stands alone, so it also has its
/// place.
type Key = (Vec<String>, Option<Span>);

/// A column's number, and its header.
type Column<'a> = (usize, &'a str);

/// Which columns hold what.
struct Layout<'a> {
    by: Vec<Column<'a>>,
    keep: Vec<Column<'a>>,
    moves: Vec<usize>,
    /// One for each of the [`ROLES`].
    settings: [Option<Column<'a>>; 4],
    /// If the rows give positions in place of moves.
    positions: Option<Column<'a>>,
    /// Beside positions, those that may show that a row comes after a move.
    signs: Vec<(usize, String)>,
}

/// What a game's rows hold.
#[derive(Default)]
struct Rows {
    runs: GameRows,
    has_move: bool,
    is_totals: bool,
    /// For each of the [`ROLES`], its first value, and the first that differs from that.
    settings: [Vec<Cell>; 4],
    first_position: Option<Cell>,
    /// The cell beside it which suggests that a move came first.
    sign_of_move: Option<Cell>,
    /// For each column that is kept, its value in each row.
    kept: Vec<Vec<String>>,
}

pub struct LoggedGame<'a> {
    log: &'a Log<'a>,
    runs: &'a GameRows,
    starts_at_first_position: bool,
}

impl<'a> Layout<'a> {
    fn new(table: &Games, grader: &'a Grader, by: &'a [String]) -> Result<Self, Error> {
        let names = field_names(&Vec::from_iter(by.iter().map(String::as_str)), &grader.keep)?;
        let column = |&name: &&'a str| match table.column(name) {
            Some(number) => Ok((number, name)),
            None => fail!(BadInput, "the table has no column {}", quoted(name)),
        };
        let usual = ["position", "state"].into_iter().filter(|_| grader.peg_per_disc.is_some());
        let positions = grader.columns.name_of(Role::Position).into_iter().chain(usual);
        let mut positions = positions.flat_map(|name| column(&name));
        let roles = table.roles();
        let is_free = |name: &String| {
            let is_told = grader.columns.role_of(name).is_some_and(|role| role != Role::Step);
            !is_told && !by.iter().any(|other| other.eq_ignore_ascii_case(name))
        };
        let told_step = grader.columns.name_of(Role::Step).and_then(|name| column(&name).ok());
        let signs = table.columns_of_moves().filter(|(_, name)| is_free(name));
        let signs = signs.map(|(number, name)| (number, name.as_str())).chain(told_step);
        Ok(Layout {
            by: names[..by.len()].iter().map(column).collect::<Result<_, _>>()?,
            keep: names[by.len()..].iter().map(column).collect::<Result<_, _>>()?,
            moves: (0..roles.len()).filter(|&number| roles[number] <= Role::Moves).collect(),
            settings: std::array::from_fn(|index| setting_column(table, &grader.columns, index)),
            positions: positions.find(|&(number, _)| roles[number] == Role::Move),
            signs: signs.map(|(number, name)| (number, name.to_owned())).collect(),
        })
    }
}

fn setting_column<'a>(table: &Games, told: &'a Columns, index: usize) -> Option<Column<'a>> {
    if let Some(name) = told.name_of(ROLES[index]) {
        return Some((table.column(name)?, name));
    }
    let untold = HEADERS[index].iter().filter(|name| told.role_of(name).is_none());
    let mut found = untold.filter_map(|&name| Some((table.column(name)?, name)));
    found.find(|&(number, _)| table.roles()[number] == Role::Skip)
}

impl<'a> Log<'a> {
    pub fn new(source: &'a Source, grader: &'a Grader, by: &'a [String]) -> Result<Self, Error> {
        let mut table = Games::find(source, by, &grader.columns)?;
        let layout = Layout::new(&table, grader, by)?;
        let mut games = IndexMap::<Key, Rows>::new();
        let mut symbols = Symbols::default();
        let mut skipped = Vec::new();
        let mut current = None;
        table.visit(|row, cells| {
            if cells.is_empty() {
                return skipped.push(row);
            }
            let cell = |number: usize| cells.get(number).copied().unwrap_or_default();
            let values =
                Vec::from_iter(layout.by.iter().map(|&(number, _)| cell(number).to_owned()));
            let is_alone = values.iter().any(String::is_empty);
            let game = games.entry((values, is_alone.then_some(row)));
            let goes_on = current.replace(game.index()) == Some(game.index());
            let game = game.or_insert_with_key(|(values, _)| {
                let is_totals =
                    values.iter().any(is_total) || is_alone && cells.iter().any(is_total);
                Rows { is_totals, ..Rows::default() }
            });
            let run = game.runs.pop_if(|_| goes_on);
            game.runs.push(run.map_or(row, |run| run.with(row)));
            game.add(&layout, cell, || source.line_at(row.range().start));
            // A sum of positions may have a 0, which says nothing of the pegs.
            if grader.peg_per_disc.is_some() && !game.is_totals && !is_alone {
                let [_, _, start, goal] = layout.settings;
                let positions = [start, goal, layout.positions].into_iter().flatten();
                let texts = positions.map(|(number, _)| cell(number));
                texts.filter(|text| !text.contains('/')).for_each(|text| symbols.add(text));
            }
        })?;

        games.retain(|(_, alone), game| {
            // A last row of totals may sum the numbers of the pegs too.
            let rest = || {
                source.text[game.runs[0].range().start..]
                    .trim_end_matches(|c: char| !c.is_alphanumeric())
            };
            let is_idle = !game.has_move && (game.is_totals || alone.is_some());
            let is_skipped = is_idle || game.is_totals && !rest().contains('\n');
            skipped.extend(game.runs.iter().filter(|_| is_skipped));
            !is_skipped
        });
        if games.is_empty() {
            fail!(BadInput, "the table has no games");
        }
        let is_per_disc = grader.peg_per_disc.is_some();
        let mut starts = games.values().flat_map(|game| &game.settings[START]);
        if starts.all(|cell| cell.is_time(is_per_disc)) {
            games.values_mut().for_each(|game| game.settings[START].clear());
        }
        skipped.sort();
        for row in skipped.into_iter().map(Span::range) {
            let note =
                format!("skipped line {}, {}", source.line_at(row.start), quoted(source.get(row)));
            grader.tables.tell(Event::Note(&note));
        }
        Ok(Log { source, grader, table, spares: Mutex::default(), layout, games, symbols })
    }

    pub fn games(&'a self) -> Result<Vec<Found<'a>>, Error> {
        let begun_at_first = self.games.values().filter(|rows| self.first_position(rows).is_some());
        if let Some(sign) = begun_at_first.filter_map(|rows| rows.sign_of_move.as_ref()).next() {
            return Err(in_doubt(sign));
        }
        Ok(self.games.iter().map(|((values, _), rows)| self.game(values, rows)).collect())
    }

    fn game(&'a self, values: &[String], rows: &'a Rows) -> Found<'a> {
        let Layout { by, keep, .. } = &self.layout;
        let kept = rows.kept.iter().map(|rows| {
            let is_constant = rows.iter().all(|value| *value == rows[0]);
            if is_constant { to_raw_value(&rows[0]) } else { to_raw_value(rows) }
        });
        let fields = by.iter().chain(keep).zip(values.iter().map(to_raw_value).chain(kept));
        let pairs = by.iter().zip(values).map(|((_, name), value)| format!("{name} {value}"));
        let pairs = Vec::from_iter(pairs);
        Found {
            label: if pairs.is_empty() { "the game".to_owned() } else { pairs.join(", ") },
            fields: fields.map(|(&(_, name), json)| Field { name, json: json.ok() }).collect(),
            play: self.play(values, rows),
        }
    }

    fn play(&'a self, values: &[String], rows: &'a Rows) -> Result<(Setting, List<'a>), Reason> {
        let line = || self.source.line_at(rows.runs[0].range().start);
        if values.iter().any(String::is_empty) {
            return Err(format!("line {} does not say which game it belongs to", line()).into());
        }
        if values.iter().any(|value| value.contains(BAD_BYTES)) {
            let doubt = "so its game cannot be told from others; save the file as UTF-8";
            return Err(format!("line {} is not UTF-8 text, {doubt}", line()).into());
        }
        if let Some([one, other]) = rows.settings.iter().find_map(|cells| cells.first_chunk()) {
            let [first, second] =
                [one, other].map(|cell| format!("{} on line {}", quoted(&cell.text), cell.line));
            let why =
                format!("this game's rows differ in their {}: {first} and {second}", one.name);
            return Err(why.into());
        }
        let [puzzle, sizes, start, goal] =
            rows.settings.each_ref().map(|cells| cells.first().cloned());
        let first_position = self.first_position(rows).cloned();
        let game = LoggedGame {
            log: self,
            runs: &rows.runs,
            starts_at_first_position: first_position.is_some(),
        };
        let cells = [puzzle, sizes, start.or(first_position), goal];
        Ok((Setting { cells, pegs: None, symbols: self.symbols }, List::Rows(game)))
    }

    /// A game's first position, if nothing else says where it starts.
    fn first_position(&self, rows: &'a Rows) -> Option<&'a Cell> {
        let [_, has_sizes, has_start, has_goal] =
            rows.settings.each_ref().map(|cells| !cells.is_empty());
        let is_usual = self.grader.sizes.is_some() || has_sizes && !has_goal;
        let is_said = has_start || self.grader.from.is_some() || is_usual;
        if is_said { None } else { rows.first_position.as_ref() }
    }
}

impl Rows {
    fn add<'c>(
        &mut self,
        layout: &Layout,
        cell: impl Fn(usize) -> &'c str,
        line: impl Fn() -> usize,
    ) {
        let owned = |(number, name): Column| Cell {
            name: name.to_owned(),
            line: line(),
            text: cell(number).to_owned(),
        };
        let is_filled = |&(number, _): &Column| !cell(number).is_empty();
        let mut moves = layout.moves.iter().map(|&number| cell(number));
        self.has_move = self.has_move || moves.any(|text| !text.is_empty() && !is_total(text));
        for (values, &column) in self.settings.iter_mut().zip(&layout.settings) {
            let is_new = |&(number, _): &Column| match &values[..] {
                [] => true,
                [first] => first.text != cell(number),
                _ => false,
            };
            values.extend(column.filter(is_filled).filter(is_new).map(owned));
        }
        if self.first_position.is_none() {
            self.first_position = layout.positions.filter(is_filled).map(owned);
            let mut signs = layout.signs.iter().map(|(number, name)| (*number, name.as_str()));
            self.sign_of_move = signs.find(|&(number, _)| shows_move(cell(number))).map(owned);
        }
        self.kept.resize(layout.keep.len(), Vec::new());
        for (values, &(number, _)) in self.kept.iter_mut().zip(&layout.keep) {
            values.push(cell(number).to_owned());
        }
    }
}

impl<'a> LoggedGame<'a> {
    pub fn judge(&self, referee: &Referee) -> Result<Outcome<'a>, Error> {
        let spares = || self.log.spares.lock().expect("no holder panics");
        let read = |options: &Options| {
            let spare = spares().pop();
            let mut table = spare.unwrap_or_else(|| self.log.table.clone());
            let list = table.read(self.runs, options);
            spares().push(table);
            list
        };
        let mut outcome = referee.judge(self.log.source, read)?;
        if self.starts_at_first_position {
            outcome.note("Took the first position as the start.");
        }
        Ok(outcome)
    }
}

/// Whether a cell is a step number above 0, or pegs. `0`, `-` and `start` are not.
fn shows_move(cell: &str) -> bool {
    let letters = cell.replace(|c: char| !c.is_alphabetic(), "");
    let are_pegs = matches!(letters.as_bytes(), [b'A'..=b'F'] | [b'A'..=b'F', b'A'..=b'F']);
    are_pegs || cell.contains(|c| matches!(c, '1'..='9'))
}

fn in_doubt(sign: &Cell) -> Error {
    Error::BadInput(reason!(
        sign.place(),
        "this row may be its game's start, or the position after the first move. If each game has \
         a row for its start, give ",
        sign.skip(),
        ". If not, say where the games begin, with a start column, ",
        Remedy::setting("sizes"),
        " or ",
        Remedy::setting("from"),
    ))
}

/// What the columns of a table that is one game say of it. Any other text says nothing.
pub fn lone_setting(source: &Source, grader: &Grader) -> Result<Setting, Error> {
    let head = &source.text[..source.text.floor_char_boundary(MAX_HEADER)];
    let header = head.lines().next().unwrap_or_default().to_ascii_lowercase();
    let mut names = header.split([',', ';', '\t', '|']).map(|name| name.trim_matches([' ', '"']));
    let has_setting = names.any(|name| HEADERS.iter().any(|usual| usual.contains(&name)));
    if has_setting && let Ok(log) = Log::new(source, grader, &[]) {
        let (setting, _) = log.games()?.remove(0).play.map_err(Error::BadInput)?;
        return Ok(setting);
    }
    Ok(Setting::default())
}

fn is_total(cell: impl AsRef<str>) -> bool {
    let label = cell.as_ref().trim_matches([' ', '*', ':']);
    ["total", "totals", "grand total", "sum"].iter().any(|word| word.eq_ignore_ascii_case(label))
}
