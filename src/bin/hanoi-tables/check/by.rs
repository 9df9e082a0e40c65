//! `--by`: a table with one move in each row, whose games some columns tell apart.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use anyhow::{Context, ensure};
use hanoi_tables::Error;
use hanoi_tables::internal::notation::text::{BAD_BYTES, Source, quoted};
use hanoi_tables::internal::notation::typed::TypedPosition;
use hanoi_tables::internal::play::list::{self, Columns, Game, Role};
use indexmap::IndexMap;
use serde_json::value::{RawValue, to_raw_value};

use super::many::{Games, Setting, read_sizes};
use super::outcome::{Outcome, Referee};
use super::per_disc::Symbols;
use super::{Arguments, SETTINGS};
use crate::input::Input;
use crate::output;

/// The usual headers of each of the [`SETTINGS`].
const HEADERS: [&[&str]; 4] =
    [&["puzzle"], &["sizes"], &["start_position", "start"], &["goal_position", "goal"]];

pub struct Rows<'a> {
    arguments: &'a Arguments,
    columns: Columns,
    table: Mutex<list::Games<'a>>,
    games: IndexMap<Vec<String>, Game>,
    fields: HashMap<Vec<String>, Fields>,
    /// What the table's positions use, if they give a peg for each disc.
    symbols: Symbols,
}

/// What a game's rows hold beside its moves.
#[derive(Default)]
struct Fields {
    /// For each of the [`SETTINGS`], its first value, and the first that differs from that.
    settings: [Vec<String>; 4],
    first_position: Option<String>,
    /// For each column of `--keep`, its value in each row.
    kept: Vec<Vec<String>>,
}

/// Where a table has what [`Fields`] holds.
struct Layout {
    /// The column of each of the [`SETTINGS`], and whether it surely is that.
    settings: [Option<(usize, bool)>; 4],
    positions: Option<usize>,
    keep: Vec<usize>,
    is_per_disc: bool,
}

impl Layout {
    fn new(table: &list::Games, told: &Columns, arguments: &Arguments) -> anyhow::Result<Self> {
        let is_per_disc = arguments.peg_per_disc.is_some();
        let usual = ["position", "state"].into_iter().filter(|_| is_per_disc);
        let positions = told.name_of(Role::Position).into_iter().chain(usual);
        let mut positions = positions.filter_map(|name| table.column(name));
        Ok(Layout {
            settings: std::array::from_fn(|setting| setting_column(table, told, setting)),
            positions: positions.find(|&column| table.roles()[column] == Role::Move),
            keep: indices(table, &arguments.keep)?,
            is_per_disc,
        })
    }

    fn is_empty(&self) -> bool {
        self.settings == [None; 4] && self.positions.is_none() && self.keep.is_empty()
    }

    /// Adds one row to its game's fields, and to the table's symbols.
    fn add(&self, cell: impl Fn(usize) -> String, fields: &mut Fields, symbols: &mut Symbols) {
        for (setting, values) in fields.settings.iter_mut().enumerate() {
            let Some((column, is_sure)) = self.settings[setting] else { continue };
            let value = cell(column);
            if values.len() == 2 || value.is_empty() || values.contains(&value) {
                continue;
            }
            let is_end = matches!(SETTINGS[setting], Role::Start | Role::Goal);
            if self.is_per_disc && is_end && !value.contains('/') {
                symbols.add(&value);
            }
            let is_position = |pegs| TypedPosition::parse(&value, pegs).is_ok();
            if is_sure || self.is_per_disc || (3..=6).any(is_position) {
                values.push(value);
            }
        }
        if let Some(position) = self.positions.map(&cell).filter(|it| !it.is_empty()) {
            symbols.add(if self.is_per_disc { &position } else { "" });
            fields.first_position.get_or_insert(position);
        }
        fields.kept.resize(self.keep.len(), Vec::new());
        fields.kept.iter_mut().zip(&self.keep).for_each(|(rows, &column)| rows.push(cell(column)));
    }
}

impl<'a> Rows<'a> {
    pub fn new(
        source: &'a Source,
        input: &Input,
        arguments: &'a Arguments,
        columns: Columns,
    ) -> anyhow::Result<Self> {
        let mut table = list::Games::find(source, &arguments.by, &columns)?;
        let (by, layout) =
            (indices(&table, &arguments.by)?, Layout::new(&table, &columns, arguments)?);
        let moves = table.roles().iter().position(|&role| role <= Role::Moves).unwrap_or(0);
        let bad_bytes = bad_bytes(input.bytes(), source.text);
        let (mut fields, mut symbols) = (HashMap::new(), Symbols::default());
        let mut do_totals_move = false;
        let (mut games, mut skipped) = table.group(|cells| {
            let cell = |column: usize| {
                cells.get(column).map_or(String::new(), |&it| spell(it, &bad_bytes))
            };
            let mut key = Vec::from_iter(by.iter().copied().map(cell));
            if key.iter().any(String::is_empty) {
                key.fill(cells.iter().find(|it| is_total(it.0))?.0.to_owned());
            }
            let is_totals = key.iter().any(|it| is_total(it));
            do_totals_move |= is_totals && !cell(moves).is_empty();
            if !layout.is_empty() {
                // A sum of positions may have a 0, which says nothing of the pegs.
                let symbols = if is_totals { &mut Symbols::default() } else { &mut symbols };
                layout.add(cell, fields.entry(key.clone()).or_default(), symbols);
            }
            Some(key)
        })?;

        // Totals have no moves, or are one last row, which may sum the numbers of the pegs too.
        games.retain(|key, runs| {
            let rest = || {
                source.text[runs[0].range().start..]
                    .trim_end_matches(|c: char| !c.is_alphanumeric())
            };
            let are_totals =
                key.iter().any(|it| is_total(it)) && (!do_totals_move || !rest().contains('\n'));
            skipped.extend(runs.iter().filter(|_| are_totals));
            !are_totals
        });
        ensure!(!games.is_empty(), "the table has no games");
        for row in skipped.into_iter().map(|span| span.range()) {
            let (line, text) = (source.line_at(row.start), quoted(source.get(row)));
            output::note(format_args!("note: {}: skipped line {line}, {text}", input.name));
        }
        Ok(Rows { arguments, columns, table: Mutex::new(table), games, fields, symbols })
    }

    fn key(&self, game: usize) -> &Vec<String> {
        self.games.get_index(game).expect("a game's number").0
    }

    /// A game's first position, if nothing else says where it starts.
    fn first_position(&self, game: usize) -> Option<&String> {
        let Fields { settings: [_, sizes, start, goal], first_position, .. } =
            self.fields.get(self.key(game))?;
        let flags = &self.arguments.start;
        let is_usual = flags.sizes.is_some() || !sizes.is_empty() && goal.is_empty();
        first_position.as_ref().filter(|_| start.is_empty() && flags.from.is_none() && !is_usual)
    }
}

/// The column of one of the [`SETTINGS`], and whether it surely is that. A plain `start` or `goal`
/// may as well hold a time or a peg.
fn setting_column(table: &list::Games, told: &Columns, setting: usize) -> Option<(usize, bool)> {
    if let Some(name) = told.name_of(SETTINGS[setting]) {
        return Some((table.column(name)?, true));
    }
    let is_told = |name: &str| told.named.iter().any(|it| it.1.eq_ignore_ascii_case(name));
    let names = HEADERS[setting].iter().enumerate().filter(|(_, name)| !is_told(name));
    let mut found = names.filter_map(|(rank, name)| Some((table.column(name)?, rank == 0)));
    found.find(|&(column, _)| table.roles()[column] == Role::Skip)
}

fn indices(table: &list::Games, names: &[String]) -> anyhow::Result<Vec<usize>> {
    let missing = |name| format!("the table has no column {}", quoted(name));
    names.iter().map(|name| table.column(name).with_context(|| missing(name))).collect()
}

fn is_total(cell: &str) -> bool {
    let label = cell.trim_matches([' ', '*', ':']);
    ["total", "totals", "grand total", "sum"].iter().any(|it| it.eq_ignore_ascii_case(label))
}

/// The bytes that each [`BAD_BYTES`] of a text stands for, by its offset.
fn bad_bytes<'b>(bytes: &'b [u8], text: &str) -> BTreeMap<usize, &'b [u8]> {
    let is_utf_8 =
        encoding_rs::Encoding::for_bom(bytes).is_none_or(|it| it.0 == encoding_rs::UTF_8);
    let chunks = bytes.utf8_chunks().filter(|_| is_utf_8);
    let all =
        chunks.flat_map(|it| it.valid().matches(BAD_BYTES).map(|_| &[][..]).chain([it.invalid()]));
    text.match_indices(BAD_BYTES).map(|it| it.0).zip(all).filter(|it| !it.1.is_empty()).collect()
}

/// A cell, with its bad bytes as escapes, so that `M\xfcller` stays apart from `M\xf6ller`.
fn spell((cell, offset): (&str, usize), bad_bytes: &BTreeMap<usize, &[u8]>) -> String {
    let replace = |cell: String, (_, bytes): (_, &&[u8])| {
        cell.replacen(BAD_BYTES, &bytes.escape_ascii().to_string(), 1)
    };
    let marks = bad_bytes.range(offset..).take(cell.matches(BAD_BYTES).count());
    marks.fold(cell.trim().to_owned(), replace)
}

impl Games for Rows<'_> {
    fn count(&self) -> usize {
        self.games.len()
    }

    fn columns(&self) -> &Columns {
        &self.columns
    }

    fn keys(&self) -> Vec<String> {
        [&self.arguments.by[..], &self.arguments.keep].concat()
    }

    fn values(&self, game: usize) -> Vec<Option<Box<RawValue>>> {
        let kept = self.fields.get(self.key(game)).into_iter().flat_map(|fields| &fields.kept);
        let kept = kept.map(|rows| match rows.iter().all(|value| *value == rows[0]) {
            true => to_raw_value(&rows[0]),
            false => to_raw_value(rows),
        });
        self.key(game).iter().map(to_raw_value).chain(kept).map(Result::ok).collect()
    }

    fn label(&self, game: usize) -> String {
        let pairs = self.arguments.by.iter().zip(self.key(game));
        let pairs = Vec::from_iter(pairs.map(|(name, value)| format!("{name} {value}")));
        if pairs.is_empty() { "the game".to_owned() } else { pairs.join(", ") }
    }

    fn setting(&self, game: usize) -> anyhow::Result<Setting> {
        let Some(fields) = self.fields.get(self.key(game)) else { return Ok(Setting::default()) };
        for (values, what) in fields.settings.iter().zip(["puzzle", "sizes", "start", "goal"]) {
            if let [one, other] = &values[..] {
                anyhow::bail!(
                    "this game's rows differ in their {what}: {} and {}",
                    quoted(one),
                    quoted(other)
                );
            }
        }
        let [puzzle, sizes, from, to] = fields.settings.each_ref().map(|it| it.first().cloned());
        let (from, sizes) = (from.or(self.first_position(game).cloned()), sizes.map(read_sizes));
        Ok(Setting {
            puzzle,
            sizes: sizes.transpose()?,
            from,
            to,
            pegs: None,
            symbols: self.symbols,
        })
    }

    fn judge<T>(
        &self,
        game: usize,
        referee: Referee,
        finish: impl FnOnce(Outcome) -> T,
    ) -> Result<T, Error> {
        let table = || self.table.lock().expect("no reader panics");
        let mut outcome = referee.judge(|options| table().read(&self.games[game], options))?;
        if self.first_position(game).is_some() {
            outcome.note("Took the first position as the start.".into());
        }
        Ok(finish(outcome))
    }
}
