//! A JSON value as its own text, which `serde_json` takes apart one level at a time.

use std::borrow::Cow;

use serde_json::{Deserializer, value::RawValue};

use super::tidy::NAN;
use crate::list::Piece;

/// The values and keys within a pair of brackets. The JSON is sound, so one byte ends each.
fn children(value: Piece, bracket: char) -> Vec<Piece> {
    let mut rest = value.text.strip_prefix(bracket).unwrap_or_default();
    let next = || {
        let child: &RawValue = Deserializer::from_str(rest).into_iter().next()?.ok()?;
        let child = value.part(child.get());
        rest = value.after(child.span()).text.trim_start().get(1..)?;
        Some(child)
    };
    std::iter::from_fn(next).collect()
}

/// An array's items. Any other value has none.
pub(super) fn items(value: Piece) -> Vec<Piece> {
    children(value, '[')
}

/// An object's keys and values, in order, and with any key that comes twice.
pub(super) fn members<'a>(value: Piece<'a>) -> Vec<(Piece<'a>, Piece<'a>)> {
    let children = children(value, '{');
    let member = |pair: &[Piece<'a>]| (value.part(pair[0].text.trim_matches('"')), pair[1]);
    children.chunks_exact(2).map(member).collect()
}

/// A value as free text should see it, and its offset: with no escapes, and a string without its
/// quotes. Null, and Python's `NaN`, are empty.
pub(super) fn plain(value: Piece<'_>) -> (Cow<'_, str>, usize) {
    let inside =
        value.text.strip_prefix('"').map_or(value, |rest| value.part(&rest[..rest.len() - 1]));
    match value.text {
        "null" | NAN => ("".into(), value.start),
        text if text.contains('\\') => (unescaped(inside.text).into(), inside.start),
        _ => (inside.text.into(), inside.start),
    }
}

/// Spaces after each word make up the length that its escapes lose.
fn unescaped(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(first) = rest.chars().next() {
        let escape = |length| {
            let string = format!("\"{}\"", rest.get(..length)?);
            Some((serde_json::from_str::<char>(&string).ok()?, length))
        };
        let escaped = if first == '\\' { [2, 6, 12].into_iter().find_map(escape) } else { None };
        let (character, length) = escaped.unwrap_or((first, first.len_utf8()));
        if !character.is_alphanumeric() {
            text.extend(std::iter::repeat_n(' ', json.len() - rest.len() - text.len()));
        }
        text.push(character);
        rest = &rest[length..];
    }
    text
}
