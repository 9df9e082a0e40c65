//! A puzzle stated in a few lines of TOML.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::builder::{Checked, Key, PuzzleBuilder};
use crate::error::{Error, fail};
use crate::puzzle::{Move, Origin, Peg, Puzzle};
use crate::text::{Source, TextError};

type List<T = String> = Spanned<Vec<Spanned<T>>>;
type ByColour<T> = Spanned<BTreeMap<Spanned<String>, T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleFile {
    name: Spanned<String>,
    #[serde(alias = "colors")]
    colours: List,
    start: List,
    goal: Option<List>,
    goals: Option<Spanned<Vec<List>>>,
    moves: Option<Spanned<Value>>,
    turn: Option<ByColour<String>>,
    apart: Option<List<Vec<String>>>,
    barred: Option<ByColour<Value>>,
    heights: Option<Spanned<Vec<i64>>>,
}

/// What is wrong, and where. An empty range stands for its whole line.
type Fault = (Range<usize>, Error);

impl Puzzle {
    /// Reads the text of a puzzle file.
    ///
    /// ```
    /// let text = "name = 'swap'\ncolours = ['teal', 'amber']\nstart = ['t//a']\ngoal = ['a//t']";
    /// assert_eq!(hanoi_tables::Puzzle::from_toml(text)?.start(2)?.to_string(), "2t1t//2a1a");
    /// # Ok::<(), hanoi_tables::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Puzzle, TextError> {
        let (mut puzzle, origin) = parse(text, PuzzleBuilder::build_or_blame)?;
        puzzle.origin = origin;
        Ok(puzzle)
    }

    /// The text of a puzzle file that states it.
    pub fn to_toml(&self) -> String {
        // No name or entry has a character that Rust and TOML would quote differently.
        let table = |entries: Vec<String>| format!("{{{}}}", entries.join(", "));
        let turn = self.turn().into_iter().map(|(from, to)| format!("{from} = {to:?}"));
        let barred = self.barred().into_iter().map(|(colour, pegs)| format!("{colour} = {pegs:?}"));
        let moves = Vec::from_iter(self.allowed_moves().iter().map(ToString::to_string));
        let mut lines = vec![
            format!("name = {:?}", self.saved_name()),
            format!("colours = {:?}", self.colours()),
            format!("start = {:?}", self.start_entries()),
            format!("goals = {:?}", self.goal_entries()),
            format!("moves = {moves:?}"),
            format!("turn = {}", table(turn.collect())),
            format!("apart = {:?}", self.apart()),
            format!("barred = {}", table(barred.collect())),
        ];
        lines.extend(self.heights().map(|heights| format!("heights = {heights:?}")));
        lines.join("\n") + "\n"
    }
}

/// A file's puzzle, and where the file has its start and its goal.
pub(super) fn parse(
    text: &str,
    build: fn(&PuzzleBuilder) -> Checked<Puzzle>,
) -> Result<(Puzzle, Origin), TextError> {
    // As web pages and word processors leave them. No puzzle has a use for these.
    let text = text.replace('\u{a0}', " ").replace(['“', '”'], "\"");
    let source = Source::new(&text);
    let file: PuzzleFile = toml::from_str(&text)
        .map_err(|error| source.error(error.span().unwrap_or_default(), error.message()))?;
    let blame = |(span, error): Fault| match error {
        Error::BadPuzzle(reason) => source.error(span, reason),
        other => source.error(span, other),
    };
    let builder = file.builder().map_err(blame)?;
    let puzzle = build(&builder).map_err(|(key, error)| blame((file.place(key), error)))?;
    let [start_place, goal_place] =
        [Key::Start(None), Key::Goal(None)].map(|key| source.error(file.place(key), "").place());
    Ok((puzzle, Origin { start_place, goal_place, ..Origin::default() }))
}

impl PuzzleFile {
    fn builder(&self) -> Result<PuzzleBuilder, Fault> {
        let start = words(&self.start);
        let mut builder = PuzzleBuilder::new(self.name.get_ref(), &words(&self.colours), &start);
        match (&self.goal, &self.goals) {
            (Some(_), Some(goals)) => {
                return refuse(line_of(goals), "give goal or goals, not both");
            }
            (None, None) => return refuse(0..0, "missing key `goal`"),
            _ => {}
        }
        for pattern in self.patterns() {
            builder = builder.goal(&words(pattern));
        }
        if let Some(value) = &self.moves {
            let pegs = start.first().map_or(0, |entry| entry.split('/').count());
            let moves = moves(value.get_ref(), pegs).map_err(|error| (value.span(), error))?;
            builder = builder.moves(&moves);
        }
        for (from, to) in self.turn.iter().flat_map(Spanned::get_ref) {
            builder = builder.turn(from.get_ref(), to);
        }
        for pair in self.apart.iter().flat_map(Spanned::get_ref) {
            let [one, other] = &pair.get_ref()[..] else {
                let reason = r#"apart lists pairs of colours, as [["red", "blue"]]"#;
                return refuse(line_of(pair), reason);
            };
            builder = builder.apart(one, other);
        }
        for (colour, value) in self.barred.iter().flat_map(Spanned::get_ref) {
            let pegs = pegs(value).map_err(|error| (line_of(colour), error))?;
            builder = builder.barred(colour.get_ref(), &pegs);
        }
        if let Some(list) = &self.heights {
            let heights = list.get_ref().iter().map(|&height| u16::try_from(height));
            let Ok(heights) = heights.collect::<Result<Vec<_>, _>>() else {
                return refuse(line_of(list), "a height is 0 to 65,535");
            };
            builder = builder.heights(&heights);
        }
        Ok(builder)
    }

    fn patterns(&self) -> &[List] {
        self.goals.as_ref().map_or(self.goal.as_slice(), |goals| goals.get_ref())
    }

    /// Where a part of the puzzle is written.
    fn place(&self, key: Key) -> Range<usize> {
        fn colour<T>(table: &Option<ByColour<T>>, number: usize) -> Option<Range<usize>> {
            table.as_ref()?.get_ref().keys().nth(number).map(line_of)
        }
        let place = match key {
            Key::Name => Some(self.name.span()),
            Key::Colours => Some(self.colours.span()),
            Key::Start(None) => Some(line_of(&self.start)),
            Key::Start(Some(entry)) => Some(self.start.get_ref()[entry].span()),
            Key::Goal(None) => self.goal.as_ref().map(line_of).or(self.goals.as_ref().map(line_of)),
            Key::Goal(Some((pattern, entry))) => {
                Some(self.patterns()[pattern].get_ref()[entry].span())
            }
            Key::Moves => self.moves.as_ref().map(Spanned::span),
            Key::Turn(None) => self.turn.as_ref().map(line_of),
            Key::Turn(Some(number)) => colour(&self.turn, number),
            Key::Apart(number) => {
                self.apart.as_ref().map(|pairs| line_of(&pairs.get_ref()[number]))
            }
            Key::Barred(number) => colour(&self.barred, number),
            Key::Heights => self.heights.as_ref().map(line_of),
        };
        place.unwrap_or_default()
    }
}

fn line_of<T>(value: &Spanned<T>) -> Range<usize> {
    value.span().start..value.span().start
}

fn refuse<T>(span: Range<usize>, reason: &str) -> Result<T, Fault> {
    Err((span, Error::BadPuzzle(reason.to_owned())))
}

/// Reads the name of a set of moves among so many pegs, or a list of moves.
fn moves(value: &Value, pegs: usize) -> Result<Vec<Move>, Error> {
    const WANTED: &str =
        r#"moves is "cyclic", "adjacent", "star", or a list such as ["AB", "BC", "CA"]"#;
    let Value::String(word) = value else {
        let Value::Array(list) = value else { fail!(BadPuzzle, "{WANTED}") };
        let texts: Option<Vec<&str>> = list.iter().map(Value::as_str).collect();
        let Some(texts) = texts else { fail!(BadPuzzle, "{WANTED}") };
        return texts.into_iter().map(one_move).collect();
    };
    let allows: fn(usize, usize, usize) -> bool = match &word.trim().to_ascii_lowercase()[..] {
        "cyclic" => |from, to, pegs| to == (from + 1) % pegs,
        "adjacent" => |from, to, _| from.abs_diff(to) == 1,
        "star" => |from, to, _| [from, to].contains(&(Peg::B as usize)),
        _ => fail!(BadPuzzle, "{WANTED}; found {word:?}"),
    };
    let is_allowed = |step: &Move| allows(step.from() as usize, step.to() as usize, pegs);
    Ok(Move::among(pegs).filter(is_allowed).collect())
}

/// Two pegs in either case, with or without an arrow to the right.
fn one_move(text: &str) -> Result<Move, Error> {
    let pegs = text.replace("->", "").replace(['→', ' '], "").to_ascii_uppercase();
    let remedy = r#"write the letters of two different pegs, as "AB""#;
    pegs.parse().or_else(|_| fail!(BadPuzzle, "{text:?} is not a move: {remedy}"))
}

/// Pegs' letters in either case, as one string or a list.
fn pegs(value: &Value) -> Result<Vec<Peg>, Error> {
    let texts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let Some(letters) = texts.iter().map(Value::as_str).collect::<Option<String>>() else {
        fail!(BadPuzzle, r#"barred gives each colour its pegs, as {{ red = "BC" }}"#);
    };
    let peg = |letter: char| match Peg::lettered(letter.to_ascii_uppercase()) {
        Some(peg) => Ok(peg),
        None => fail!(BadPuzzle, "there is no peg {letter:?}; write pegs as letters, from A"),
    };
    letters.chars().filter(|letter| !", ".contains(*letter)).map(peg).collect()
}

fn words(list: &List) -> Vec<&str> {
    list.get_ref().iter().map(|word| word.get_ref().as_str()).collect()
}
