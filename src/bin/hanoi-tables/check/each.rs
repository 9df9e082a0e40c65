//! `--each`: JSON Lines, with one game on each line.

use anyhow::{Context, anyhow, bail, ensure};
use hanoi_tables::Error;
use hanoi_tables::internal::notation::text::{Source, with_line_feeds};
use hanoi_tables::internal::play::list::PegNames;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::many::{Games, Setting, read_sizes};
use super::outcome::{Outcome, Referee, check_names};

pub struct Lines<'a>(Vec<(usize, anyhow::Result<Game<'a>>)>);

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
}

fn is_present<'a, D: serde::Deserializer<'a>>(value: D) -> Result<bool, D::Error> {
    serde::de::IgnoredAny::deserialize(value).map(|_| true)
}

#[derive(Serialize)]
struct Keys<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    line: usize,
}

/// A string's contents, or any other value as it is written.
fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        Lines(lines.map(|(number, line)| (number, Game::parse(line))).collect())
    }

    fn id(&self, game: usize) -> Option<&'a RawValue> {
        self.0[game].1.as_ref().ok()?.id
    }

    fn game(&self, game: usize) -> anyhow::Result<&Game<'a>> {
        self.0[game].1.as_ref().map_err(|error| anyhow!("{error}"))
    }
}

impl<'a> Game<'a> {
    fn parse(line: &'a str) -> anyhow::Result<Self> {
        let expected = "expected one JSON object on each line";
        ensure!(line.trim_start().starts_with('{'), expected);
        serde_json::from_str(line)
            .map_err(|it| anyhow!("{expected}: {}", it.to_string().replace("line 1 ", "")))
    }

    /// Its moves as text, whether they were a string, and its own names for the pegs.
    fn list(&self) -> anyhow::Result<(String, bool, Option<PegNames>)> {
        let moves = self.moves.context("this game has no moves")?;
        let is_string = moves.get().starts_with('"');
        if !is_string && !moves.get().starts_with('[') {
            bail!("expected text or an array for moves");
        }
        let names = |pegs| text(pegs).replace(['[', ']', '"'], "").parse();
        let pegs = self.pegs.map(names).transpose().map_err(|why| anyhow!("pegs: {why}"))?;
        Ok((with_line_feeds(text(moves).into()).into_owned(), is_string, pegs))
    }
}

impl Games for Lines<'_> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn keys(&self, game: usize) -> impl Serialize {
        Keys { id: self.id(game), line: self.0[game].0 }
    }

    fn label(&self, game: usize) -> String {
        self.id(game).map_or_else(|| format!("line {}", self.0[game].0), text)
    }

    fn setting(&self, game: usize) -> anyhow::Result<Setting> {
        let Game { puzzle, sizes, from, to, position, distance, .. } = *self.game(game)?;
        let is_from_solve = distance && puzzle.and(sizes).is_some();
        Ok(Setting {
            puzzle: puzzle.map(text),
            sizes: sizes.map(text).map(read_sizes).transpose()?,
            from: from.or(position.filter(|_| is_from_solve)).map(text),
            to: to.map(text),
        })
    }

    fn judge<T>(
        &self,
        game: usize,
        referee: Referee,
        finish: impl FnOnce(Outcome) -> T,
    ) -> Result<T, Error> {
        let (game, (moves, is_string, pegs)) =
            match self.game(game).and_then(|it| Ok((it, it.list()?))) {
                Ok(read) => read,
                Err(error) => return Ok(finish(Outcome::unreadable(error))),
            };
        let source = Source::new(&moves);
        let referee = Referee { pegs: pegs.as_ref().or(referee.pegs), ..referee };
        if let Err(error) = check_names(referee.pegs, referee.table) {
            return Ok(finish(Outcome::unreadable(format!("pegs: {error}"))));
        }
        let mut outcome = referee.text(&source, is_string && referee.arguments.last)?;
        if let Outcome::Graded(report) = &mut outcome {
            let strays =
                [("start", game.start, "from", game.from), ("goal", game.goal, "to", game.to)];
            for (key, _, right, _) in strays.iter().filter(|it| it.1.is_some() && it.3.is_none()) {
                report
                    .list
                    .notes
                    .push(format!("Ignored the key \"{key}\"; a game's {key} is \"{right}\"."));
            }
        }
        Ok(finish(outcome))
    }
}
