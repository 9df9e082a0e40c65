//! Grading many games.
//!
//! They are graded table by table, so that each table is opened or built once. A verdict that is
//! ready before its turn waits, as the caller has rendered it.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::log::LoggedGame;
use super::referee::Referee;
use super::report::KEYS;
use super::setting::{Opening, Setting, SettingKey};
use super::{Grader, Outcome};
use crate::error::{Error, reason};
use crate::list::Columns;
use crate::saved_text::SavedText;
use crate::stop;
use crate::text::{Reason, Remedy, Source, quoted};
use crate::typed::PositionReader;

/// How many games are graded at once, on all cores.
const BATCH: usize = 1024;

/// One of many games. As JSON it is one object, with its own fields and then its outcome's.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Game<'a> {
    /// What tells it apart, for people.
    #[serde(skip)]
    pub label: &'a str,
    /// Its `id` and `line`, or its values of the columns `by`. Then come those that are kept.
    #[serde(flatten, serialize_with = "as_map")]
    pub fields: &'a [Field<'a>],
    /// Its verdict.
    #[serde(flatten)]
    pub outcome: Outcome<'a>,
}

/// A game's value of a key or a column.
pub struct Field<'a> {
    /// The key, or the column's header.
    pub name: &'a str,
    pub(super) json: Option<Box<RawValue>>,
}

impl Field<'_> {
    /// A string's contents, or any other value as JSON. Null is empty.
    pub fn text(&self) -> String {
        self.json.as_deref().filter(|json| json.get() != "null").map(text).unwrap_or_default()
    }
}

fn as_map<S: Serializer>(fields: &[Field], serializer: S) -> Result<S::Ok, S::Error> {
    let entries = fields.iter().filter_map(|field| Some((field.name, field.json.as_ref()?)));
    serializer.collect_map(entries)
}

/// A string's contents, or any other value as it is written.
pub fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

/// A game as it was found in a file.
pub struct Found<'a> {
    pub label: String,
    pub fields: Vec<Field<'a>>,
    pub play: Result<(Setting, List<'a>), Reason>,
}

/// Where a game's moves are.
pub enum List<'a> {
    Json(&'a RawValue),
    Rows(LoggedGame<'a>),
}

/// The names of each game's fields: those that tell it apart, and then any others that are kept.
pub fn field_names<'a>(own: &[&'a str], keep: &'a [String]) -> Result<Vec<&'a str>, Error> {
    let twice = |setting, name: &str| {
        let fault = format!(" would give each verdict the key {} twice", quoted(name));
        Err(Error::BadInput(reason!(Remedy::setting(setting), fault)))
    };
    let mut names = Vec::new();
    for name in own {
        if KEYS.contains(name) || names.contains(name) {
            return twice("by", name);
        }
        names.push(*name);
    }
    for name in keep {
        if KEYS.contains(&name.as_str()) {
            return twice("keep", name);
        }
        if !names.contains(&name.as_str()) {
            names.push(name);
        }
    }
    Ok(names)
}

pub fn grade<T: Send, E: From<Error>>(
    grader: &Grader,
    columns: &Columns,
    games: &[Found],
    render: impl Fn(&Game) -> T + Sync,
    mut emit: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let render = |number: usize, outcome: Outcome| {
        let Found { label, fields, .. } = &games[number];
        (number, render(&Game { label, fields, outcome }))
    };
    let mut waiting = BTreeMap::new();
    let mut next = 0;
    let mut emit_in_order = |(number, rendered): (usize, T)| {
        waiting.insert(number, rendered);
        while let Some(rendered) = waiting.remove(&next) {
            emit(rendered)?;
            next += 1;
        }
        Ok::<(), E>(())
    };

    let mut openings = Openings::default();
    let mut by_table = IndexMap::<_, Vec<_>>::new();
    for (number, game) in games.iter().enumerate() {
        let play = game.play.as_ref().map_err(Reason::clone);
        match play.and_then(|(setting, list)| Ok((setting, list, openings.find(grader, setting)?)))
        {
            Ok((setting, list, opening)) => {
                let Opening { puzzle, from, .. } = &openings.opened[opening];
                let table =
                    (setting.puzzle(), puzzle.name().to_owned(), puzzle.own_goal(), from.sizes());
                by_table.entry(table).or_default().push((number, list, opening));
            }
            Err(error) => emit_in_order(render(number, grader.unreadable(error)))?,
        }
    }
    for group in by_table.into_values() {
        let (_, _, first_opening) = group[0];
        let Opening { puzzle, from, .. } = &openings.opened[first_opening];
        let table = grader.tables.open(puzzle, from.sizes());
        let judge = |&(number, list, opening): &(usize, &List, usize)| {
            let referee = match &table {
                Ok(table) => Referee { grader, columns, table, opening: &openings.opened[opening] },
                Err(error) => return Ok(render(number, grader.unreadable(error.clone()))),
            };
            match list {
                List::Rows(rows) => Ok(render(number, rows.judge(&referee)?)),
                List::Json(moves) => {
                    let is_answer = grader.last && moves.get().starts_with('"');
                    let moves = SavedText::new(text(moves));
                    Ok(render(number, referee.text(&Source::new(&moves.text), is_answer)?))
                }
            }
        };
        for batch in group.chunks(BATCH) {
            if stop::is_asked() {
                return Err(Error::Stopped.into());
            }
            let rendered: Result<Vec<_>, Error> = batch.par_iter().map(judge).collect();
            rendered?.into_iter().try_for_each(&mut emit_in_order)?;
        }
    }
    Ok(())
}

/// Many games have the same puzzle and the same setting, so each is worked out once.
#[derive(Default)]
struct Openings<'a> {
    readers: HashMap<Option<&'a str>, PositionReader>,
    opened: IndexMap<SettingKey<'a>, Opening>,
}

impl<'a> Openings<'a> {
    /// The number of a setting's opening.
    fn find(&mut self, grader: &Grader, setting: &'a Setting) -> Result<usize, Error> {
        let key = setting.key();
        if let Some(known) = self.opened.get_index_of(&key) {
            return Ok(known);
        }
        let reader = match self.readers.entry(setting.puzzle()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => slot.insert(setting.reader(grader)?),
        };
        let mut opening = setting.open(grader, reader)?;
        // The grader's names may serve games with different numbers of pegs.
        if let Some(names) = opening.pegs.as_mut().filter(|_| setting.pegs.is_none()) {
            names.0.truncate(opening.puzzle.pegs());
        }
        opening.check_names(grader)?;
        Ok(self.opened.insert_full(key, opening).0)
    }
}
