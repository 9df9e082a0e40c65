//! Lists in JSON. The moves come from one `place` in the document, and the rest is ignored.

mod place;
mod tidy;
mod value;

use std::sync::LazyLock;

use regex::bytes::Regex;
use serde_json::value::RawValue;

pub(super) use tidy::Tidied;

use super::fields::{Columns, Role};
use super::positions::is_position;
use super::text::Prose;
use super::{Entries, Fault, Options, Piece, Span, pattern};
use value::{items, members, plain};

/// A line that begins an object, or an array of more than numbers, perhaps after a name.
static START: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"^ [\x20\t]* (?: [a-z_*`][a-z_*`\x20]* [:=] [\x20*`]* )?
        (?: \{ \s* ["'}] | [\[(] (?: \s | (?:\#|//) .* \n )* [\[({"'] )"#,
    )
});

static LIST_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r#": \s* \[ | "moves""#));

/// How many arrays or objects may wrap a list.
const MAX_WRAPPERS: usize = 8;

pub(super) struct Document {
    pub(super) span: Span,
    json: Tidied,
    /// Where its values lie in `json`: one, or one for each of JSON Lines.
    values: Result<Vec<Span>, Fault>,
}

impl Document {
    /// The JSON in a text, if it has any that is not better read as free text.
    pub(super) fn find(piece: Piece, options: &Options) -> Option<Document> {
        let (rest, json) = START.find_iter(piece.text.as_bytes()).find_map(|found| {
            let bracket = piece.text[found.range()].find(['[', '(', '{'])?;
            let rest = piece.part(&piece.text[found.start() + bracket..]);
            // A position is short, so this need not tidy every line of a list of them again.
            let line = rest.text.lines().next().unwrap_or_default();
            let json = (!is_position(line, options)).then(|| Tidied::new(rest.text))?;
            (!json.is_closed() || !is_position(&rest.text[..json.length], options))
                .then_some((rest, json))
        })?;
        let (span, copy) = (rest.span_of(0..json.length), Piece { text: &json.json, ..rest });
        let values = serde_json::Deserializer::from_str(copy.text).into_iter::<&RawValue>();
        let values = values.map(|value| value.map(|it| copy.part(it.get()).span()));
        let values = values.collect::<Result<_, _>>().or_else(|error| syntax_fault(copy, error));
        let is_json = match values {
            // `["A", "B"]` may be only the first move.
            Ok(_) if copy.text.starts_with('[') && !copy.text[1..].contains(['[', '{']) => {
                !rest.after(span).text.contains(['[', '('])
            }
            Ok(_) => true,
            // Free text reads `[(A, B)]`, but cannot choose among keys.
            Err(_) => copy.text.matches(':').count() > 1 && LIST_KEY.is_match(copy.text.as_bytes()),
        };
        is_json.then_some(Document { span, json, values })
    }

    pub(super) fn read(&self, entries: &mut Entries) -> Result<(), Fault> {
        let copy = Piece { text: &self.json.json, start: self.span.range().start };
        let values: Vec<Piece> = self.values.clone()?.into_iter().map(|it| copy.at(it)).collect();
        let mut reader = Reader { entries, keys: Vec::new(), columns: None };
        match values[..] {
            [value] => reader.list(value, 0)?,
            _ => values.iter().try_for_each(|&value| reader.item(value))?,
        }
        if let Some(cut) = self.json.cut {
            let span = self.span.part(cut..self.json.length);
            let message = "the JSON ends within this item".into();
            return Err(Fault { span, message, is_cut: true });
        }
        if !self.json.is_closed() {
            entries.notes.push("The list is never closed, so it may be cut off.".into());
        }
        Ok(())
    }
}

fn syntax_fault<T>(json: Piece, error: serde_json::Error) -> Result<T, Fault> {
    let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or(json);
    let (column, why) = (error.column().min(line.text.len()), error.to_string());
    let why = why.split(" at line ").next().unwrap_or_default();
    line.span_of(column.saturating_sub(1)..column).fault(format!("this is not JSON: {why}"))
}

struct Reader<'a, 'e, 'o> {
    entries: &'e mut Entries<'o>,
    /// The last object's keys, and what they hold, since the next is likely to have the same.
    keys: Vec<&'a str>,
    columns: Option<Result<Columns, String>>,
}

impl<'a> Reader<'a, '_, '_> {
    fn list(&mut self, value: Piece<'a>, wrappers: usize) -> Result<(), Fault> {
        let (items, may_unwrap) = (items(value), wrappers < MAX_WRAPPERS);
        let is_peg =
            |item: &Piece| self.entries.options.peg(item.trimmed().text.as_bytes()).is_some();
        let is_flat = items.first().is_some_and(|it| {
            it.text.starts_with(char::is_numeric) || it.text.starts_with('"') && is_peg(it)
        });
        self.entries.unsettled.is_declared |= value.text.starts_with('[');
        match (value.text.as_bytes()[0], &items[..]) {
            (b'{', _) if may_unwrap => self.object(value, wrappers),
            (b'[', &[only]) if may_unwrap && self.is_wrapper(only) => self.list(only, wrappers + 1),
            (b'[', _) if !is_flat => items.iter().try_for_each(|&item| self.item(item)),
            (b'[' | b'"', _) if !(is_flat && value.text.contains('{')) => {
                let (text, start) = plain(value);
                self.entries.text(Piece { text: &text, start })
            }
            _ => value.span().fault("expected a list of moves here"),
        }
    }

    fn is_wrapper(&self, only: Piece) -> bool {
        let is_nested = items(only).first().is_some_and(|it| it.text.starts_with(['[', '{']));
        only.text.starts_with('{') || is_nested && !is_position(only.text, self.entries.options)
    }

    /// Reads an object that holds a list, or is one, or is one move.
    fn object(&mut self, object: Piece<'a>, wrappers: usize) -> Result<(), Fault> {
        let (places, members) = (place::places(object, self.entries.options), members(object));
        if place::is_numbered(object) {
            return members.into_iter().try_for_each(|(key, value)| {
                let index = self.entries.moves.len();
                self.entries.unsettled.steps.extend(place::step_number(key).map(|it| (index, it)));
                self.item(value)
            });
        }
        let keys: Vec<&str> = members
            .iter()
            .map(|it| it.0.text)
            .filter(|key| !["position", "state"].contains(key))
            .collect();
        if places.first().is_none_or(|best| best.name.is_none()) && Columns::choose(&keys).is_some()
        {
            return self.item(object);
        }
        match place::choose(&places, self.entries)? {
            Some(list) => self.list(list, wrappers + 1),
            None => object.span().fault("no key of this object holds moves"),
        }
    }

    /// Reads one move, or one position.
    fn item(&mut self, item: Piece<'a>) -> Result<(), Fault> {
        let (first, options) = (item.text.as_bytes()[0], self.entries.options);
        let is_nested = matches!(first, b'[' | b'{') && item.text[1..].contains('[');
        if is_nested && is_position(item.text, options) {
            self.entries.show(item);
            return Ok(());
        }
        let (text, start) = plain(item);
        let piece = Piece { text: &text, start };
        match (first, options.columns) {
            (b'{', _) => self.record(item, true),
            (b'[', Some(Columns(roles))) if !is_nested && items(item).len() == roles.len() => {
                let moves = self.entries.moves.len();
                self.fields(moves, roles.iter().copied().zip(items(item)))?;
                if self.entries.moves.len() > moves {
                    Ok(())
                } else {
                    item.span().fault("expected a move here")
                }
            }
            (b'[', _) => self.entries.tuple(piece),
            (b'"' | b'0'..=b'9', _) => self.entries.cell(piece),
            _ => item.span().fault("expected a move here"),
        }
    }

    fn record(&mut self, object: Piece<'a>, may_nest: bool) -> Result<(), Fault> {
        let (members, first) = (members(object), self.entries.moves.len());
        let before = (first, self.entries.shown.len());
        if !members.iter().map(|member| member.0.text).eq(self.keys.iter().copied()) {
            self.keys = members.iter().map(|member| member.0.text).collect();
            self.columns = Columns::choose(&self.keys);
        }
        let roles = self.columns.clone().transpose().or_else(|why| object.span().fault(why))?;
        let roles = roles.map(|columns| columns.0).unwrap_or_default();
        let is_game = || {
            place::places(object, self.entries.options)
                .first()
                .is_some_and(|best| best.name.is_some())
        };
        if roles.contains(&Role::Moves) || roles.is_empty() && is_game() {
            return object
                .span()
                .fault("this is one of several games; --each grades a file with one on each line");
        }
        let mut fields = Vec::new();
        for (role, (key, value)) in roles.into_iter().zip(members).filter(|it| it.0 != Role::Skip) {
            match (role, value.text.as_bytes()[0]) {
                (Role::Move, b'{')
                    if may_nest && !is_position(value.text, self.entries.options) =>
                {
                    self.record(value, false)?
                }
                (Role::Move, b'[' | b'{') if may_nest => self.item(value)?,
                (Role::From | Role::To | Role::Move, b'[' | b'{') => {
                    return value.span().fault("expected one value here");
                }
                _ => fields.push((role, key, value)),
            }
        }
        self.fields(first, fields.iter().map(|field| (field.0, field.2)))?;
        if let (Some(listed), Some(field)) = (self.entries.moves.get_mut(first), fields.first()) {
            listed.span = listed.span.with(field.1.span());
        }
        match before == (self.entries.moves.len(), self.entries.shown.len()) {
            true => self.entries.skip(Prose::aside(object.span())),
            false => Ok(()),
        }
    }

    fn fields(
        &mut self,
        first: usize,
        fields: impl Iterator<Item = (Role, Piece<'a>)>,
    ) -> Result<(), Fault> {
        let plain: Vec<_> =
            fields.filter(|it| it.0 != Role::Skip).map(|(role, it)| (role, plain(it))).collect();
        let fields: Vec<_> = plain
            .iter()
            .map(|(role, (text, start))| (*role, Piece { text, start: *start }))
            .collect();
        self.entries.record(first, &fields)
    }
}
