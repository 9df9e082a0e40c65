//! Telling a table's header from a title, or from a sentence with a comma in it.

use crate::list::fields::{Role, exactly, spaced, words};
use crate::list::text::{Word, is_comment};
use crate::list::{Options, Piece};

pub(super) const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ' '];

/// The most bytes in a header, and the most comments between it and its first row.
const MAX_HEADER: usize = 1 << 16;
const MAX_COMMENTS: usize = 100;

/// The delimiter of a line that is a header, given the text after it.
pub(super) fn delimiter(line: &str, after: Piece, options: &Options) -> Option<char> {
    if line.len() > MAX_HEADER || !options.columns.may_head(line) {
        return None;
    }
    let is_row = |line: &&str| line.contains(char::is_alphanumeric) && !is_comment("", line);
    let lines = after.text.lines().take(MAX_COMMENTS);
    let row = lines.clone().find(is_row);
    // What looks like a comment may be a row too, if its first cell is a colour such as `#fff`.
    let goes_on = |delimiter| {
        row.is_none_or(|row| row.contains([delimiter, '"']))
            || lines.clone().take_while(|line| !is_row(line)).any(|line| line.contains(delimiter))
    };
    DELIMITERS.into_iter().filter(|&mark| line.contains(mark)).find(|&delimiter| match delimiter {
        ' ' => row.is_some_and(|row| is_lined_up(line, row, options)),
        _ => goes_on(delimiter) && is_delimited(line, delimiter, options),
    })
}

fn is_delimited(line: &str, delimiter: char, options: &Options) -> bool {
    let names: Vec<&str> = line.split(delimiter).collect();
    // `from A, to B` is a move. A column of its own may well be called `A` or `peg 1`.
    let is_value = |word: &String| Word::of(word, options).is_value();
    let is_name =
        |name: &str| options.columns.role_of(name).is_some() || !words(name).iter().any(is_value);
    let names_only = names.iter().map(|&name| if is_name(name) { name } else { "" });
    let roles = match options.columns.choose(&Vec::from_iter(names_only)) {
        Some(Ok(roles)) => roles,
        tie => return tie.is_some(),
    };
    if is_comment("", line) && roles[0] != Role::Step {
        return exactly(&names).is_some();
    }
    // `Moves, in order` is a title.
    let is_sentence = line.contains(", ") && names.iter().any(|name| words(name).len() > 1);
    !is_sentence || roles.iter().filter(|&&role| role != Role::Skip).count() > 1
}

/// Whether a row has pegs under the words that name them.
fn is_lined_up(line: &str, row: &str, options: &Options) -> bool {
    let (names, cells) = (lined_up(line, row), row.split_whitespace());
    let Some(Ok(roles)) = options.columns.choose(&names) else { return false };
    let is_peg = |word: &str| matches!(Word::of(word, options), Word::Peg(_));
    let pegs = cells.clone().zip(&roles).filter(|(_, role)| matches!(role, Role::From | Role::To));
    cells.count() == names.len()
        && pegs.filter(|(cell, _)| is_peg(cell)).count() == 2
        && !names.iter().any(|name| is_peg(name))
}

/// The names over a row of words. A first `#` may name the steps, or only mark the line.
pub(super) fn lined_up<'a>(line: &'a str, row: &str) -> Vec<&'a str> {
    let is_mark = spaced(line).len() > row.split_whitespace().count();
    spaced(line.strip_prefix('#').filter(|_| is_mark).unwrap_or(line))
}
