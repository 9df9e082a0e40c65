//! The one place in an object that its moves come from.

use super::value::{items, members};
use crate::list::fields::{Role, words};
use crate::list::text::{Glance, glance};
use crate::list::{Entries, Fault, Options, Piece};
use crate::text::quoted;

/// Keys that name a list, the surest first. Failing these, it may be the only array.
const NAMES: [&str; 2] = [
    "moves,move list,move sequence,move history",
    "solution,answer,final answer,steps,path,actions,sequence,plan,move,history,states,positions",
];

/// How far into objects within objects we look.
const MAX_DEPTH: usize = 4;

pub(super) struct Place<'a> {
    key: Piece<'a>,
    value: Piece<'a>,
    /// The keys of the objects that it lies within, outermost first.
    within: Vec<&'a str>,
    /// An index into `NAMES`.
    pub(super) name: Option<usize>,
}

impl Place<'_> {
    /// The least is the likeliest.
    fn order(&self) -> (bool, usize, Option<usize>) {
        (self.name.is_none(), self.within.len(), self.name)
    }

    /// Its keys for a message, as in `"result.moves"`.
    fn path(&self) -> String {
        quoted(&[&self.within[..], &[self.key.text]].concat().join("."))
    }

    fn looks_like_moves(&self, options: &Options) -> bool {
        let first = items(self.value).first().copied().unwrap_or(self.value);
        let keys: Vec<&str> = members(first).iter().map(|(key, _)| key.text).collect();
        match first.text.as_bytes()[0] {
            b'{' => options.columns.choose(&keys).is_some(),
            b'[' | b'"' => glance(first, options) == Glance::Moves,
            _ => false,
        }
    }
}

/// Every value of an object that could be its list, the likeliest first.
pub(super) fn places<'a>(object: Piece<'a>, options: &Options) -> Vec<Place<'a>> {
    let (mut places, mut objects) = (Vec::new(), vec![(object, Vec::new())]);
    while let Some((object, within)) = objects.pop() {
        for (key, value) in members(object) {
            let spelt = words(key.text).join(" ");
            let name = match options.columns.name_of(Role::Moves) {
                Some(told) => told.eq_ignore_ascii_case(key.text).then_some(0),
                None => NAMES.iter().position(|names| names.split(',').any(|name| name == spelt)),
            };
            let is_list = match value.text.as_bytes()[0] {
                b'{' => is_numbered(value),
                b'"' => !["path", "move"].contains(&spelt.as_str()) && !is_count(value, options),
                b'n' => name.is_some(),
                first => first == b'[',
            };
            if is_list {
                places.push(Place { key, value, within: within.clone(), name });
            } else if within.len() < MAX_DEPTH && value.text.starts_with('{') {
                objects.push((value, [&within[..], &[key.text]].concat()));
            }
        }
    }
    places.sort_by_key(Place::order);
    places
}

/// One or two digits in a string, unless they could be a move.
fn is_count(value: Piece, options: &Options) -> bool {
    let is_move =
        matches!(*value.text.as_bytes(), [_, from, to, _] if options.pair(from, to).is_some());
    value.trimmed().text.parse::<u8>().is_ok() && !is_move
}

/// The number in a key such as `3` or `step_3`.
pub(super) fn step_number(key: Piece) -> Option<u32> {
    let number = key.text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let noun = key.text[..key.text.len() - number.len()].trim_end_matches([' ', '_']);
    let is_step = ["", "step", "move"].iter().any(|word| word.eq_ignore_ascii_case(noun));
    number.parse().ok().filter(|_| is_step)
}

/// Whether an object is a list, with step numbers for keys.
pub(super) fn is_numbered(object: Piece) -> bool {
    let members = members(object);
    !members.is_empty() && members.iter().all(|&(key, _)| step_number(key).is_some())
}

/// The likeliest place, which must have no equal. A note names others that look like moves.
pub(super) fn choose<'a>(
    places: &[Place<'a>],
    entries: &mut Entries,
) -> Result<Option<Piece<'a>>, Fault> {
    let is_possible = |place: &&Place| place.name.is_some() || !place.value.text.starts_with('"');
    let Some(best) = places.iter().find(is_possible) else { return Ok(None) };
    let mut ignored = Vec::new();
    for other in places.iter().filter(|other| other.key.start != best.key.start) {
        let looks_like_moves = other.looks_like_moves(entries.options);
        let is_equal =
            is_possible(&other) && (other.order() == best.order() || best.name.is_none());
        let is_shallower = other.within.len() < best.within.len();
        if is_equal || looks_like_moves && (is_shallower || best.name.is_none()) {
            let message = format!("{} and {} are equally likely", best.path(), other.path());
            return other.key.span().fault(message + " to hold the moves");
        }
        ignored.extend(looks_like_moves.then(|| other.path()));
    }
    let from = format!("Read the moves from the key {}", best.path());
    if !ignored.is_empty() {
        entries.notes.push(format!("{from}, and ignored {}.", ignored.join(", ")).into());
    } else if best.name.is_none() {
        entries.notes.push(format!("{from}.").into());
    }
    Ok(Some(best.value))
}
