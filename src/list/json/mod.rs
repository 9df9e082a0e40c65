//! Lists in JSON. The moves come from one `place` in the document, and the rest is ignored.

mod place;
mod tidy;
mod value;

use serde_json::value::RawValue;

pub(super) use tidy::Tidied;
pub use tidy::with_nulls;

use super::text::Prose;
use super::{Entries, Fault, Options, Piece, Read, Role, Shown, Span, is_position, position};
use crate::error::reason;
use crate::text::{Remedy, listed, quoted};
use value::{items, members, plain};

patterns! {
    /// A line that begins an object, or an array of more than numbers, perhaps after a name.
    START = r#"^ [\x20\t]* (?: [a-z_*`][a-z_*`\x20]* [:=] [\x20*`]* )?
        (?: \{ \s* ["'}] | [\[(] (?: \s | (?:\#|//) .* \n )* [\[({"'] )"#;
    LIST_KEY = r#": \s* \[ | "moves""#;
}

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
            if is_position(line, options) {
                return None;
            }
            let json = Tidied::new(rest.text);
            let is_one_position =
                json.is_closed() && is_position(&rest.text[..json.length], options);
            (!is_one_position).then_some((rest, json))
        })?;
        let (span, copy) = (rest.span_of(0..json.length), Piece { text: &json.json, ..rest });
        let values = serde_json::Deserializer::from_str(copy.text).into_iter::<&RawValue>();
        let values = values.map(|value| value.map(|raw| copy.part(raw.get()).span()));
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

    pub(super) fn read(&self, entries: &mut Entries) -> Read {
        let copy = Piece { text: &self.json.json, start: self.span.range().start };
        if let Err(fault) = &self.values {
            // To learn how far it is legal, read it as if it were cut off there.
            let end = copy.text.floor_char_boundary(fault.span.range().start - copy.start);
            let head = Document::find(copy.part(&copy.text[..end]), entries.options);
            if let Some(head) = head.filter(|head| head.values.is_ok()) {
                head.read(entries).ok();
            }
        }
        let values = Vec::from_iter(self.values.clone()?.into_iter().map(|span| copy.at(span)));
        let mut reader = Reader { entries, keys: Vec::new(), columns: None };
        match values[..] {
            [value] => reader.list(value, 0)?,
            _ => values.iter().try_for_each(|&value| reader.item(value))?,
        }
        if let Some(cut) = self.json.cut {
            return copy.span_of(cut..self.json.length).fault("the JSON ends within this item");
        }
        if !self.json.is_closed() {
            entries.notes.push("The list is never closed, so it may be cut off.".into());
        }
        Ok(())
    }
}

fn syntax_fault<T>(json: Piece, error: serde_json::Error) -> Result<T, Fault> {
    let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or(json);
    let column = error.column().min(line.text.len());
    let why = error.to_string();
    let why = why.split(" at line ").next().unwrap_or_default();
    line.span_of(column.saturating_sub(1)..column).fault(format!("this is not JSON: {why}"))
}

fn no_moves(object: Piece, keys: &[&str]) -> Fault {
    let keys = listed(keys.iter().take(12).map(|key| quoted(key)));
    let fault = format!("no move is in the keys of this object: {keys}; ");
    object.span().error(reason!(fault, Remedy::set("columns", "from=KEY,to=KEY"), " names others"))
}

struct Reader<'a, 'e, 'o> {
    entries: &'e mut Entries<'o>,
    /// The last object's keys, and what they hold, since the next is likely to have the same.
    keys: Vec<&'a str>,
    columns: Option<Result<Vec<Role>, String>>,
}

impl<'a> Reader<'a, '_, '_> {
    fn list(&mut self, value: Piece<'a>, wrappers: usize) -> Read {
        let items = items(value);
        let may_unwrap = wrappers < MAX_WRAPPERS;
        let is_peg =
            |item: &Piece| self.entries.options.peg(item.trimmed().text.as_bytes()).is_some();
        let is_flat = items.first().is_some_and(|item| {
            item.text.starts_with(char::is_numeric) || item.text.starts_with('"') && is_peg(item)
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
        let is_nested = items(only).first().is_some_and(|item| item.text.starts_with(['[', '{']));
        only.text.starts_with('{') || is_nested && !is_position(only.text, self.entries.options)
    }

    /// Reads an object that holds a list, or is one, or is one move.
    fn object(&mut self, object: Piece<'a>, wrappers: usize) -> Read {
        let places = place::places(object, self.entries.options);
        let members = members(object);
        if place::is_numbered(object) {
            return members.into_iter().try_for_each(|(key, value)| {
                if let Some(step) = place::step_number(key) {
                    self.entries.unsettled.steps.push((self.entries.moves.len(), step));
                }
                self.item(value)
            });
        }
        let mut keys = Vec::from_iter(members.iter().map(|(key, _)| key.text));
        keys.retain(|key| !["position", "state"].contains(key));
        let is_move = self.entries.options.columns.choose(&keys).is_some();
        if is_move && places.first().is_none_or(|best| best.name.is_none()) {
            return self.item(object);
        }
        match place::choose(&places, self.entries)? {
            Some(list) => self.list(list, wrappers + 1),
            None => Err(no_moves(object, &keys)),
        }
    }

    /// Reads one move, or one position.
    fn item(&mut self, item: Piece<'a>) -> Read {
        let first = item.text.as_bytes()[0];
        let options = self.entries.options;
        let is_nested = matches!(first, b'[' | b'{') && item.text[1..].contains('[');
        let may_be_position = is_nested || options.peg_per_disc.is_some();
        if may_be_position && let Some(position) = position(item.text, options) {
            let after = self.entries.moves.len();
            self.entries.shown.push(Shown { span: item.span(), after, position });
            return Ok(());
        }
        let (text, start) = plain(item);
        let piece = Piece { text: &text, start };
        let roles = &options.columns.order;
        let no_move = || item.span().error("expected a move here");
        match first {
            b'{' => self.record(item, true),
            b'[' if !is_nested && !roles.is_empty() && items(item).len() == roles.len() => {
                let moves = self.entries.moves.len();
                self.fields(moves, roles.iter().copied().zip(items(item)).collect())?;
                self.entries.moves.get(moves).map(drop).ok_or_else(no_move)
            }
            b'[' => self.entries.tuple(piece),
            b'"' | b'0'..=b'9' => self.entries.cell(piece),
            _ => Err(no_move()),
        }
    }

    fn record(&mut self, object: Piece<'a>, may_nest: bool) -> Read {
        let members = members(object);
        let first = self.entries.moves.len();
        let before = self.entries.count();
        let options = self.entries.options;
        let keys = members.iter().map(|(key, _)| key.text);
        if !keys.clone().eq(self.keys.iter().copied()) {
            self.keys = keys.collect();
            self.columns = options.columns.choose(&self.keys);
        }
        let roles = self.columns.clone().transpose().or_else(|why| object.span().fault(why))?;
        let roles = roles.unwrap_or_default();
        let is_game =
            || place::places(object, options).first().is_some_and(|best| best.name.is_some());
        if roles.contains(&Role::Moves) || roles.is_empty() && is_game() {
            let each = Remedy::setting("each");
            let why = reason!("this is one of several games; ", each, " grades one per line");
            return object.span().fault(why);
        }
        let mut fields = Vec::new();
        for (role, (key, value)) in roles.into_iter().zip(members) {
            match (role, value.text.as_bytes()[0]) {
                (Role::Skip, _) => {}
                (Role::Move, b'{') if may_nest && !is_position(value.text, options) => {
                    self.record(value, false)?
                }
                (Role::Move, b'[' | b'{') if may_nest => self.item(value)?,
                (Role::From | Role::To | Role::Move, b'[' | b'{') => {
                    return value.span().fault("expected one value here");
                }
                _ => fields.push((role, key, value)),
            }
        }
        self.fields(first, fields.iter().map(|&(role, _, value)| (role, value)).collect())?;
        if let (Some(listed), Some((_, key, _))) =
            (self.entries.moves.get_mut(first), fields.first())
        {
            listed.span = listed.span.with(key.span());
        }
        if self.entries.count() > before {
            return Ok(());
        }
        self.entries.unsettled.skipped.get_or_insert_with(|| no_moves(object, &self.keys));
        self.entries.skip(Prose::aside(object.span()))
    }

    fn fields(&mut self, first: usize, fields: Vec<(Role, Piece)>) -> Read {
        let texts = Vec::from_iter(fields.iter().map(|&(_, value)| plain(value)));
        let pieces = texts.iter().map(|(text, start)| Piece { text, start: *start });
        let fields = fields.iter().map(|&(role, _)| role).zip(pieces);
        self.entries.record(first, &Vec::from_iter(fields.filter(|&(role, _)| role != Role::Skip)))
    }
}
