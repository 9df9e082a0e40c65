//! Grading many games, for `--each` and `--by`.
//!
//! The games are graded table by table, so that each table is opened or built once, and only one
//! is in memory. A verdict that is ready before its turn waits, as text.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use hanoi_tables::Error;
use hanoi_tables::general::Position;
use hanoi_tables::internal::notation::text::printable;
use hanoi_tables::internal::notation::{counted, with_commas};
use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use super::Arguments;
use super::outcome::{Outcome, Referee};
use crate::options::{self, Start};
use crate::output::{self, Status};
use crate::tables::Tables;
use crate::threads;

/// How many games are graded at once, on all cores.
const BATCH: usize = 1024;

/// A file of games, numbered from 0.
pub trait Games: Sync {
    fn count(&self) -> usize;

    /// What tells a game apart: in JSON, and for people.
    fn keys(&self, game: usize) -> impl Serialize;
    fn label(&self, game: usize) -> String;

    fn setting(&self, game: usize) -> anyhow::Result<Setting>;

    /// Reads and grades a game, and gives what `finish` makes of its outcome.
    fn judge<T>(
        &self,
        game: usize,
        referee: Referee,
        finish: impl FnOnce(Outcome) -> T,
    ) -> Result<T, Error>;
}

/// What a game says of its puzzle, in place of the flags.
#[derive(Default)]
pub struct Setting {
    pub puzzle: Option<String>,
    pub sizes: Option<usize>,
    pub from: Option<String>,
    pub to: Option<String>,
}

/// A game's number of sizes. A spreadsheet or pandas may have written `3` as `3.0`.
pub fn read_sizes(text: String) -> anyhow::Result<usize> {
    options::sizes(text.trim_end_matches(".0")).map_err(|why| anyhow::anyhow!("sizes: {why}"))
}

/// The puzzles that games have named, each looked up once.
struct Puzzles<'a> {
    arguments: &'a Arguments,
    known: HashMap<Option<String>, Result<Tables, String>>,
}

impl Puzzles<'_> {
    /// Gives `then` a game's tables and its start.
    fn with<T>(
        &mut self,
        setting: Setting,
        then: impl FnOnce(&Tables, &Start) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let Arguments { which, start: flags, .. } = self.arguments;
        let tables = self.known.entry(setting.puzzle).or_insert_with_key(|name| {
            let name = name.as_deref().or(which.puzzle.as_deref());
            Tables::of(name, &which.data).map_err(|error| format!("{error:#}"))
        });
        let tables = tables.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?;
        // A game's own position says how many sizes it has.
        let has_position = setting.from.is_some() || setting.to.is_some();
        let start = Start {
            sizes: setting.sizes.or(flags.sizes.filter(|_| !has_position)),
            from: setting.from.or_else(|| flags.from.clone()),
            to: setting.to.or_else(|| flags.to.clone()),
        };
        match &start.to {
            None => then(tables, &start),
            to => then(&tables.clone().towards(to.as_deref())?, &start),
        }
    }
}

pub fn run(arguments: &Arguments, games: impl Games) -> anyhow::Result<Status> {
    threads::start(None)?;
    let mut puzzles = Puzzles { arguments, known: HashMap::new() };
    let line = |game, outcome: Outcome| Line::new(&games, game, &outcome, arguments.json);
    let refusal =
        |game, error: &anyhow::Error| line(game, Outcome::unreadable(format!("{error:#}")));
    output::with_stdout(|out| {
        let mut verdicts = Verdicts::default();
        let mut by_table: IndexMap<_, Vec<(usize, Position)>> = IndexMap::new();
        for game in 0..games.count() {
            let find = |tables: &Tables, start: &Start| {
                let (puzzle, from) = tables.start(start)?;
                Ok((tables.identity(puzzle, from.sizes()), from))
            };
            match games.setting(game).and_then(|setting| puzzles.with(setting, find)) {
                Ok((table, from)) => by_table.entry(table).or_default().push((game, from)),
                Err(error) => verdicts.add(out, refusal(game, &error))?,
            }
        }
        for group in by_table.into_values() {
            puzzles.with(games.setting(group[0].0)?, |tables, start| {
                let (puzzle, from) = tables.start(start)?;
                let table = tables.open(puzzle, from.sizes());
                let judge = |&(game, from): &(usize, Position)| {
                    let table = match &table {
                        Ok(table) => table,
                        Err(error) => return Ok(refusal(game, error)),
                    };
                    let referee = Referee { arguments, table, from, pegs: arguments.pegs.as_ref() };
                    let judged = games.judge(game, referee, |outcome| line(game, outcome));
                    judged.map_err(|error| tables.blame(table, error))
                };
                for batch in group.chunks(BATCH) {
                    let lines: anyhow::Result<Vec<Line>> = batch.par_iter().map(judge).collect();
                    lines?.into_iter().try_for_each(|line| verdicts.add(out, line))?;
                }
                Ok(())
            })?;
        }
        if !arguments.json {
            writeln!(out, "{}", verdicts.summary())?;
        }
        Ok(verdicts.status())
    })
}

const VERDICTS: [&str; 5] = ["optimal", "solved", "unfinished", "illegal", "unreadable"];

/// One game's verdict, as it will be printed.
struct Line {
    game: usize,
    /// An index into `VERDICTS`.
    verdict: usize,
    text: Box<str>,
}

#[derive(Serialize)]
struct Keyed<'a, K> {
    #[serde(flatten)]
    keys: K,
    #[serde(flatten)]
    outcome: &'a Outcome<'a>,
}

impl Line {
    fn new(games: &impl Games, game: usize, outcome: &Outcome, is_json: bool) -> Line {
        let keyed = || Keyed { keys: games.keys(game), outcome };
        let labelled = |text| printable(format!("{}: {text}", games.label(game)));
        let text = match outcome {
            _ if is_json => serde_json::to_string(&keyed()).expect("every key is a string"),
            Outcome::Graded(report) => {
                labelled(report.headline())
                    + &report.trace().map(|it| format!(" {it}")).unwrap_or_default()
            }
            Outcome::Unreadable { .. } => labelled(format!("Unreadable: {}.", outcome.headline())),
        };
        let verdict = match outcome {
            Outcome::Graded(report) => report.grade.verdict() as usize,
            Outcome::Unreadable { .. } => VERDICTS.len() - 1,
        };
        Line { game, verdict, text: text.into() }
    }
}

/// Writes verdicts in the games' order, and counts them.
#[derive(Default)]
struct Verdicts {
    written: usize,
    waiting: BTreeMap<usize, Box<str>>,
    counts: [usize; VERDICTS.len()],
}

impl Verdicts {
    fn add(&mut self, out: &mut impl Write, line: Line) -> io::Result<()> {
        self.counts[line.verdict] += 1;
        self.waiting.insert(line.game, line.text);
        while let Some(text) = self.waiting.remove(&self.written) {
            writeln!(out, "{text}")?;
            self.written += 1;
        }
        Ok(())
    }

    fn summary(&self) -> String {
        let counts = self.counts.iter().zip(VERDICTS);
        let counts: Vec<_> =
            counts.map(|(count, name)| format!("{} {name}", with_commas(count))).collect();
        format!("{}: {}.", counted(self.written, "game"), counts.join(", "))
    }

    fn status(&self) -> Status {
        match self.counts {
            [_, _, 0, 0, 0] => Status::Success,
            [.., 0] => Status::Negative,
            _ => Status::Trouble,
        }
    }
}
