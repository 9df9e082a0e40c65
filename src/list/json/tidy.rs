//! JSON's relatives, made into JSON of the same length, so that every offset still holds: Python's
//! literals, comments, trailing commas, and a document that is cut off.

use std::borrow::Cow;

/// Python's `NaN` has no room for `null`, so this stands for it.
pub const NAN: &str = "[ ]";

/// Each of Python's literals, and JSON of the same length.
const LITERALS: [(&str, &str); 6] = [
    ("None", "null"),
    ("True", "true"),
    ("False", "false"),
    ("NaN", NAN),
    ("Infinity", "null    "),
    ("-Infinity", "null     "),
];

/// A line of JSON with null for each `NaN` and `Infinity`, which Python writes and JSON does not
/// have.
pub fn with_nulls(line: &str) -> Cow<'_, str> {
    if !line.contains("NaN") && !line.contains("Infinity") {
        return line.into();
    }
    let Tidied { mut json, length, open, .. } = Tidied::new(line);
    if !open.is_empty() || length < line.trim_end().len() {
        return line.into();
    }
    for (at, _) in line.rmatch_indices("NaN") {
        if json[at..].starts_with(NAN) {
            json.replace_range(at..at + NAN.len(), "null");
        }
    }
    json.into()
}

/// The value that begins a text, with any objects that follow an object.
#[derive(Default)]
pub struct Tidied {
    pub json: String,
    /// How many bytes of the text it covers.
    pub length: usize,
    /// Each bracket that is still open: its partner, and the offset after its last whole item.
    open: Vec<(char, usize)>,
    /// Where a last item begins that is not whole, and so is left out.
    pub cut: Option<usize>,
}

impl Tidied {
    pub fn new(text: &str) -> Tidied {
        let mut tidied = Tidied::default();
        let mut comma = None;
        let Tidied { json, length, open, .. } = &mut tidied;
        while let Some(first) = text[json.len()..].chars().next() {
            let (at, rest) = (json.len(), &text[json.len()..]);
            if let Some(blank) = blank_length(rest, open.is_empty()) {
                json.extend(rest[..blank].bytes().map(|c| if c == b'\n' { '\n' } else { ' ' }));
                continue;
            }
            // Words at the margin are the prose after a list that was never closed.
            let is_word = rest.bytes().take(3).all(|c| c.is_ascii_alphabetic() || c == b'`');
            let is_over = at > 0 && open.is_empty() && !(first == '{' && text.starts_with('{'));
            if is_over || is_word && json.ends_with('\n') {
                break;
            }
            match first {
                '[' | '(' | '{' => {
                    json.push(if first == '{' { '{' } else { '[' });
                    open.push((if first == '{' { '}' } else { ']' }, at + 1));
                }
                ']' | ')' | '}' => {
                    if let Some(comma) = comma {
                        json.replace_range(comma..=comma, " ");
                    }
                    json.push(if first == '}' { '}' } else { ']' });
                    open.pop();
                    if open.is_empty() {
                        *length = at + 1;
                    }
                }
                ',' => {
                    json.push(',');
                    if let Some((_, whole_until)) = open.last_mut() {
                        *whole_until = at;
                    }
                }
                '"' | '\'' => push_string(json, rest, first),
                _ => {
                    let literal = LITERALS.iter().find(|(python, _)| rest.starts_with(python));
                    *json += literal.map_or(&rest[..first.len_utf8()], |(_, json)| json);
                }
            }
            comma = (first == ',').then_some(at);
        }
        tidied.close();
        tidied
    }

    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Keeps the whole items of the outermost open array, or else the whole objects before.
    fn close(&mut self) {
        if self.is_closed() {
            return self.json.truncate(self.length);
        }
        let json = self.json.trim_end();
        let array = self.open.iter().position(|&(partner, _)| partner == ']');
        let keep = match array {
            Some(array) if array + 1 == self.open.len() && json.ends_with([']', '}', '"']) => {
                json.len()
            }
            Some(array) => self.open[array].1,
            None if self.length > 0 => self.length,
            None => json.len(),
        };
        let rest = json[keep..].trim_start_matches([',', ' ', '\n']);
        self.length = json.len();
        self.cut = (!rest.is_empty()).then(|| json.len() - rest.len());
        self.json.truncate(keep);
        let unclosed = &self.open[..array.map_or(0, |array| array + 1)];
        self.json.extend(unclosed.iter().rev().map(|&(partner, _)| partner));
    }
}

/// The length of the space or the comment that begins a text. A comma between documents is space.
fn blank_length(text: &str, is_outside: bool) -> Option<usize> {
    match text.chars().next()? {
        first if first.is_whitespace() || first == ',' && is_outside => Some(first.len_utf8()),
        first if first == '#' || text.starts_with("//") => text.lines().next().map(str::len),
        _ => None,
    }
}

/// Adds the string that begins a text. One that is never closed ends with its line.
fn push_string(json: &mut String, text: &str, quote: char) {
    let mut is_escaped = false;
    let end = text[1..].find(|c| {
        let is_end = c == '\n' || c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        is_end
    });
    let (inside, after) = text[1..].split_at(end.unwrap_or(text.len() - 1));
    if !after.starts_with(quote) {
        *json += &"?".repeat(1 + inside.len());
        return;
    }
    json.push('"');
    if quote == '"' {
        push_unescaped(json, inside);
    } else {
        push_unescaped(json, &inside.replace('"', "'"));
    }
    json.push('"');
}

/// Adds a string's inside. An escape that only Python has becomes its character, after spaces.
fn push_unescaped(json: &mut String, mut rest: &str) {
    while let Some((before, after)) = rest.split_once('\\') {
        *json += before;
        let coded = |digits: usize| {
            let code = u32::from_str_radix(after.get(1..=digits)?, 16).ok()?;
            Some((char::from_u32(code)?, 1 + digits))
        };
        let escaped = match after.bytes().next() {
            Some(b'x') => coded(2),
            Some(b'U') => coded(8),
            Some(b'\'') => Some(('\'', 1)),
            _ => None,
        };
        let Some((character, length)) = escaped else {
            let length = after.ceil_char_boundary(1);
            json.extend(["\\", &after[..length]]);
            rest = &after[length..];
            continue;
        };
        let is_special = character.is_control() || "\"\\".contains(character);
        let character = if is_special { ' ' } else { character };
        *json += &" ".repeat(1 + length - character.len_utf8());
        json.push(character);
        rest = &after[length..];
    }
    *json += rest;
}
