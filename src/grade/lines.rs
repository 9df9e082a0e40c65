//! JSON Lines, with one game on each line.

use std::borrow::Cow;
use std::fmt;

use rayon::prelude::*;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::{RawValue, to_raw_value};

use super::Grader;
use super::many::{Field, Found, List, field_names, text};
use super::setting::{Cell, ROLES, Setting};
use crate::error::{Error, fail, reason};
use crate::list::{Columns, Role, with_nulls};
use crate::text::{Reason, Remedy, quoted};

/// The usual keys of each of the [`ROLES`], the surest first.
const USUAL_KEYS: [&[&str]; 4] = [&["puzzle"], &["sizes"], &["from", "start"], &["to", "goal"]];

const EXPECTED: &str = "expected one JSON object on each line";

/// A line's keys and values, in order.
#[derive(Default)]
pub struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    pub fn parse(json: &'a str) -> Result<Self, Reason> {
        if !json.trim_start().starts_with('{') {
            return Err(EXPECTED.into());
        }
        let mut reader = serde_json::Deserializer::from_str(json);
        let object = reader
            .deserialize_map(Object::default())
            .and_then(|object| reader.end().map(|()| object));
        object.map_err(|error| {
            format!("{EXPECTED}; this one is not JSON at column {}", error.column()).into()
        })
    }

    pub fn values(&self, key: &str) -> impl Iterator<Item = &'a RawValue> {
        self.0.iter().filter(move |(other, _)| other == key).map(|&(_, value)| value)
    }

    fn has(&self, key: &str) -> bool {
        self.values(key).next().is_some()
    }

    /// A key that is null counts as absent.
    pub fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.values(key).find(|value| value.get() != "null")
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

pub struct Lines<'a> {
    /// What the grader's columns say of the lists themselves, and of the keys around them.
    pub columns: Columns,
    keys: Columns,
    fields: Vec<&'a str>,
    /// The keys that the grader names, and no game has had yet.
    unseen: Vec<&'a str>,
    is_per_disc: bool,
    lines_read: usize,
    has_lines: bool,
    has_objects: bool,
}

impl<'a> Lines<'a> {
    pub fn new(grader: &'a Grader) -> Result<Self, Error> {
        let is_of_game = |(role, key): &&(Role, String)| match role {
            Role::Skip => ["start", "goal", "puzzle", "sizes"].contains(&key.as_str()),
            _ => *role == Role::Moves || ROLES.contains(role),
        };
        let (of_game, of_list): (Vec<_>, Vec<_>) =
            grader.columns.named.iter().partition(is_of_game);
        let is_per_disc = grader.peg_per_disc.is_some();
        if grader.keep.iter().any(|key| key == "line") {
            let fault = " would give each verdict the key \"line\" twice";
            return Err(Error::BadInput(reason!(Remedy::setting("keep"), fault)));
        }
        let fields = field_names(&["id", "line"], &grader.keep)?;
        let told_keys = of_game.iter().filter(|(role, _)| *role != Role::Skip);
        let told_keys = told_keys.map(|(_, key)| key.as_str());
        let of_list = of_list.into_iter().cloned().collect();
        Ok(Lines {
            unseen: told_keys.chain(fields[2..].iter().copied()).collect(),
            columns: Columns { named: of_list, ..grader.columns.clone() },
            keys: Columns { named: of_game.into_iter().cloned().collect(), order: Vec::new() },
            fields,
            is_per_disc,
            lines_read: 0,
            has_lines: false,
            has_objects: false,
        })
    }

    /// The next batch's lines that are not empty, each with its number.
    pub fn split<'t>(&mut self, batch: &'t str) -> Result<Vec<(usize, Cow<'t, str>)>, Error> {
        let mut lines = Vec::new();
        for line in batch.lines() {
            self.lines_read += 1;
            if line.trim().is_empty() {
                continue;
            }
            let after_bracket = line.trim().strip_prefix('[').map(str::trim_start);
            if !self.has_lines
                && after_bracket.is_some_and(|rest| rest.is_empty() || rest.starts_with(['{', ']']))
            {
                let need = " needs one object on each line, as jq -c '.[]' writes";
                let why = reason!("this is one JSON array, and ", Remedy::setting("each"), need);
                return Err(Error::BadInput(why));
            }
            self.has_lines = true;
            lines.push((self.lines_read, with_nulls(line)));
        }
        Ok(lines)
    }

    pub fn games<'t>(&mut self, lines: &'t [(usize, Cow<str>)]) -> Vec<Found<'t>>
    where
        'a: 't,
    {
        let objects: Vec<_> = lines.par_iter().map(|(_, json)| Object::parse(json)).collect();
        for object in objects.iter().flatten() {
            self.has_objects = true;
            self.unseen.retain(|&key| !object.has(key));
        }
        let numbered = lines.par_iter().zip(objects);
        numbered.map(|((number, _), parsed)| self.game(*number, parsed)).collect()
    }

    /// Refuses what only the whole text can show to be wrong.
    pub fn check_all(&self) -> Result<(), Error> {
        if !self.has_lines {
            fail!(BadInput, "there are no games; {EXPECTED}");
        }
        if let Some(key) = self.unseen.first().filter(|_| self.has_objects) {
            fail!(BadInput, "no game has the key {}", quoted(key));
        }
        Ok(())
    }

    fn game<'t>(&self, line: usize, parsed: Result<Object<'t>, Reason>) -> Found<'t>
    where
        'a: 't,
    {
        let empty = Object::default();
        let object = parsed.as_ref().unwrap_or(&empty);
        let id = object.get("id");
        let field = |&name: &&'a str| {
            let json = match name {
                "id" => id.map(RawValue::to_owned),
                "line" => to_raw_value(&line).ok(),
                kept => Some(object.get(kept).unwrap_or(RawValue::NULL).to_owned()),
            };
            Field { name, json }
        };
        let play = |object| Ok((self.setting(object, line), self.list(object)?));
        Found {
            label: id.map_or_else(|| format!("line {line}"), text),
            fields: self.fields.iter().map(field).collect(),
            play: parsed.as_ref().map_err(Reason::clone).and_then(play),
        }
    }

    fn list<'t>(&self, object: &Object<'t>) -> Result<List<'t>, Reason> {
        let key = self.keys.name_of(Role::Moves).unwrap_or("moves");
        let told = self.keys.named.iter().map(|(_, key)| key.as_str());
        let mut known = told.chain(USUAL_KEYS.concat()).chain([key, "pegs"]);
        if let Some(key) = known.find(|key| object.values(key).count() > 1) {
            return Err(format!("this game has the key {} twice", quoted(key)).into());
        }
        let moves = object.get(key).ok_or("this game has no moves")?;
        if !moves.get().starts_with(['"', '[']) {
            return Err("expected text or an array for moves".into());
        }
        Ok(List::Json(moves))
    }

    fn setting(&self, object: &Object, line: usize) -> Setting {
        let told = &self.keys;
        let cell =
            |key: &str| Some(Cell { text: text(object.get(key)?), name: key.to_owned(), line });
        let find = |index: usize| match told.name_of(ROLES[index]) {
            Some(key) => cell(key),
            None => USUAL_KEYS[index]
                .iter()
                .filter(|key| told.role_of(key).is_none())
                .find_map(|key| cell(key).filter(|cell| !cell.is_time(self.is_per_disc))),
        };
        let [puzzle, sizes, mut start, goal] = std::array::from_fn(find);
        // A solution in JSON gives its start as `position`, beside that position's `distance`.
        if start.is_none() && object.has("distance") && puzzle.is_some() && sizes.is_some() {
            start = cell("position");
        }
        let pegs = object.get("pegs").map(|names| text(names).replace(['[', ']', '"'], ""));
        Setting { cells: [puzzle, sizes, start, goal], pegs, ..Setting::default() }
    }
}
