//! `--each`: JSON Lines, with one game on each line.

use std::borrow::Cow;
use std::collections::HashMap;

use anyhow::{Context, anyhow, bail, ensure};
use hanoi_tables::Error;
use hanoi_tables::internal::notation::text::{Source, quoted, with_line_feeds};
use hanoi_tables::internal::play::list::{Columns, Role};
use regex::bytes::{Captures, Regex};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::{RawValue, to_raw_value};

use super::many::{Games, Setting, read_sizes, text};
use super::outcome::{Outcome, Referee};
use super::{Arguments, SETTINGS};

pub struct Lines<'a> {
    games: Vec<(usize, anyhow::Result<Game<'a>>)>,
    keep: &'a [String],
    columns: Columns,
}

/// A key that is null counts as absent, and other keys are ignored.
#[derive(Deserialize)]
struct Game<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    moves: Option<&'a RawValue>,
    puzzle: Option<&'a RawValue>,
    sizes: Option<&'a RawValue>,
    from: Option<&'a RawValue>,
    to: Option<&'a RawValue>,
    pegs: Option<&'a RawValue>,
    /// `solve --json` gives its start as `position`, beside that position's `distance`.
    position: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "is_present")]
    distance: bool,
    /// These may have been meant for `from` and `to`.
    start: Option<&'a RawValue>,
    goal: Option<&'a RawValue>,
    /// The keys that `--keep` or `--columns` names.
    #[serde(skip)]
    named: HashMap<String, &'a RawValue>,
}

fn is_present<'a, D: serde::Deserializer<'a>>(value: D) -> Result<bool, D::Error> {
    IgnoredAny::deserialize(value).map(|_| true)
}

/// The text with null for each `NaN` and `Infinity`, which Python writes and JSON does not have.
pub fn with_nulls(text: &str) -> Cow<'_, str> {
    if !text.contains("NaN") && !text.contains("Infinity") {
        return text.into();
    }
    let values = Regex::new(r#"(?-u)("(?:[^"\\\n]|\\.)*")|NaN|-?Infinity"#).expect("it is sound");
    let keep_strings = |it: &Captures| it.get(1).map_or(&b"null"[..], |it| it.as_bytes()).to_vec();
    String::from_utf8_lossy(&values.replace_all(text.as_bytes(), keep_strings)).into_owned().into()
}

impl<'a> Lines<'a> {
    pub fn new(
        text: &'a str,
        arguments: &'a Arguments,
        mut columns: Columns,
    ) -> anyhow::Result<Self> {
        ensure!(
            !text.trim().is_empty(),
            "there are no games; expected one JSON object on each line"
        );
        ensure!(
            serde_json::from_str::<Vec<IgnoredAny>>(text).is_err(),
            "this is one JSON array, and --each needs one object on each line, as jq -c '.[]' writes"
        );
        let is_of_game =
            |(role, _): &mut (Role, _)| *role == Role::Moves || SETTINGS.contains(role);
        let told = Vec::from_iter(columns.named.extract_if(.., is_of_game));
        let wanted = Vec::from_iter(told.iter().map(|it| &it.1).chain(&arguments.keep));
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let games = Vec::from_iter(lines.map(|(at, line)| (at, Game::parse(line, &told, &wanted))));
        let read = || games.iter().filter_map(|game| game.1.as_ref().ok());
        for key in wanted.into_iter().filter(|_| read().next().is_some()) {
            ensure!(
                read().any(|it| it.named.contains_key(key)),
                "no game has the key {}",
                quoted(key)
            );
        }
        Ok(Lines { games, keep: &arguments.keep, columns })
    }

    fn game(&self, game: usize) -> anyhow::Result<&Game<'a>> {
        self.games[game].1.as_ref().map_err(|error| anyhow!("{error}"))
    }
}

impl<'a> Game<'a> {
    fn parse(line: &'a str, told: &[(Role, String)], wanted: &[&String]) -> anyhow::Result<Self> {
        let expected = "expected one JSON object on each line";
        ensure!(line.trim_start().starts_with('{'), expected);
        let fault = |it: serde_json::Error| {
            anyhow!("{expected}: {}", it.to_string().replace("line 1 ", ""))
        };
        let mut game: Game = serde_json::from_str(line).map_err(fault)?;
        if !wanted.is_empty() {
            game.named = serde_json::from_str(line).map_err(fault)?;
            game.named.retain(|key, _| wanted.contains(&key));
        }
        for (role, key) in told {
            *match role {
                Role::Puzzle => &mut game.puzzle,
                Role::Sizes => &mut game.sizes,
                Role::Start => &mut game.from,
                Role::Goal => &mut game.to,
                _ => &mut game.moves,
            } = game.named.get(key).copied().filter(|value| value.get() != "null");
        }
        Ok(game)
    }

    /// Its moves as text, and whether they were a string.
    fn list(&self) -> anyhow::Result<(String, bool)> {
        let moves = self.moves.context("this game has no moves")?;
        let is_string = moves.get().starts_with('"');
        if !is_string && !moves.get().starts_with('[') {
            bail!("expected text or an array for moves");
        }
        Ok((with_line_feeds(text(moves).into()).into_owned(), is_string))
    }
}

impl Games for Lines<'_> {
    fn count(&self) -> usize {
        self.games.len()
    }

    fn columns(&self) -> &Columns {
        &self.columns
    }

    fn keys(&self) -> Vec<String> {
        [&["id".into(), "line".into()], self.keep].concat()
    }

    fn values(&self, game: usize) -> Vec<Option<Box<RawValue>>> {
        let (line, game) = (self.games[game].0, self.games[game].1.as_ref().ok());
        let kept = |key| game.and_then(|it| it.named.get(key).copied()).unwrap_or(RawValue::NULL);
        let own = [game.and_then(|it| it.id).map(RawValue::to_owned), to_raw_value(&line).ok()];
        own.into_iter().chain(self.keep.iter().map(|key| Some(kept(key).to_owned()))).collect()
    }

    fn label(&self, game: usize) -> String {
        let (line, game) = &self.games[game];
        game.as_ref().ok().and_then(|it| it.id).map_or_else(|| format!("line {line}"), text)
    }

    fn setting(&self, game: usize) -> anyhow::Result<Setting> {
        let Game { puzzle, sizes, from, to, pegs, position, distance, .. } = *self.game(game)?;
        let is_from_solve = distance && puzzle.and(sizes).is_some();
        Ok(Setting {
            puzzle: puzzle.map(text),
            sizes: sizes.map(text).map(read_sizes).transpose()?,
            from: from.or(position.filter(|_| is_from_solve)).map(text),
            to: to.map(text),
            pegs: pegs.map(|names| text(names).replace(['[', ']', '"'], "")),
            ..Setting::default()
        })
    }

    fn judge<T>(
        &self,
        game: usize,
        referee: Referee,
        finish: impl FnOnce(Outcome) -> T,
    ) -> Result<T, Error> {
        let (game, (moves, is_string)) = match self.game(game).and_then(|it| Ok((it, it.list()?))) {
            Ok(read) => read,
            Err(error) => return Ok(finish(Outcome::unreadable(error))),
        };
        let source = Source::new(&moves);
        let mut outcome = referee.text(&source, is_string && referee.arguments.last)?;
        let strays = [("start", game.start, "from", game.from), ("goal", game.goal, "to", game.to)];
        for (key, _, right, _) in strays.iter().filter(|it| it.1.is_some() && it.3.is_none()) {
            outcome.note(format!("Ignored the key \"{key}\"; a game's {key} is \"{right}\"."));
        }
        Ok(finish(outcome))
    }
}
