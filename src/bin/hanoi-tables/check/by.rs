//! `--by`: a table with one move in each row, whose games some columns tell apart.

use std::collections::BTreeSet;
use std::sync::Mutex;

use anyhow::ensure;
use hanoi_tables::Error;
use hanoi_tables::internal::notation::text::{Source, quoted};
use hanoi_tables::internal::play::list::{self, Game};
use serde::Serialize;
use serde_json::Map;

use super::many::{Games, Setting, read_sizes};
use super::outcome::{Outcome, Referee, check_names};
use super::{Arguments, report};

pub struct Rows<'a> {
    by: Vec<String>,
    table: Mutex<list::Games<'a>>,
    games: Vec<Game>,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a Source, arguments: &Arguments) -> anyhow::Result<Self> {
        let by: Vec<String> = arguments.by.iter().map(|name| name.trim().to_owned()).collect();
        let mut keys = BTreeSet::from(report::KEYS);
        for name in &by {
            ensure!(
                keys.insert(name),
                "--by would give each verdict the key {} twice",
                quoted(name)
            );
        }
        let (table, games) = list::Games::split(source, &by, arguments.columns.as_ref())?;
        Ok(Rows { by, table: Mutex::new(table), games })
    }

    fn values(&self, game: usize) -> impl Iterator<Item = (&String, &String)> {
        self.by.iter().zip(&self.games[game].values)
    }
}

impl Games for Rows<'_> {
    fn count(&self) -> usize {
        self.games.len()
    }

    fn keys(&self, game: usize) -> impl Serialize {
        self.values(game)
            .map(|(name, value)| (name.clone(), value.as_str().into()))
            .collect::<Map<_, _>>()
    }

    fn label(&self, game: usize) -> String {
        self.values(game)
            .map(|(name, value)| format!("{name} {value}"))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn setting(&self, game: usize) -> anyhow::Result<Setting> {
        let value = |name: &str| {
            self.values(game).find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1.clone())
        };
        Ok(Setting {
            puzzle: None,
            sizes: value("sizes").map(read_sizes).transpose()?,
            from: value("start_position"),
            to: value("goal_position"),
        })
    }

    fn judge<T>(
        &self,
        game: usize,
        referee: Referee,
        finish: impl FnOnce(Outcome) -> T,
    ) -> Result<T, Error> {
        if let Err(error) = check_names(referee.pegs, referee.table) {
            return Ok(finish(Outcome::unreadable(format!("--pegs: {error}"))));
        }
        let mut table = self.table.lock().expect("no reader panics");
        let reading = table.read(&self.games[game], &referee.options());
        drop(table);
        referee.judge(reading).map(finish)
    }
}
