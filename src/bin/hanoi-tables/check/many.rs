//! Grading many games, for `--each` and `--by`.
//!
//! The games are graded table by table, so that each table is opened or built once, and only one
//! is in memory. A verdict that is ready before its turn waits, as text.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use anyhow::{Context, anyhow};
use hanoi_tables::Error;
use hanoi_tables::Position;
use hanoi_tables::internal::notation::text::printable;
use hanoi_tables::internal::notation::{counted, with_commas};
use hanoi_tables::internal::play::list::{Columns, PegNames};
use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::value::RawValue;

use super::outcome::{Outcome, Referee, VERDICTS, check_names};
use super::per_disc::Symbols;
use super::{Arguments, csv_row};
use crate::options::{self, Start};
use crate::output::{self, Status};
use crate::tables::Tables;
use crate::threads;

/// How many games are graded at once, on all cores.
const BATCH: usize = 1024;

/// A file of games, numbered from 0.
pub trait Games: Sync {
    fn count(&self) -> usize;

    /// What `--columns` says of the lists themselves.
    fn columns(&self) -> &Columns;

    /// The keys that come before each verdict's own, and a game's value for each that it has.
    fn keys(&self) -> Vec<String>;
    fn values(&self, game: usize) -> Vec<Option<Box<RawValue>>>;

    /// What tells a game apart, for people.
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
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Setting {
    pub puzzle: Option<String>,
    pub sizes: Option<usize>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// Its own names for the pegs, as a value of `--pegs`.
    pub pegs: Option<String>,
    /// What its positions use, if they give a peg for each disc.
    pub symbols: Symbols,
}

impl Setting {
    /// Where the game begins and ends, and its names for the pegs, with the flags as defaults.
    pub fn resolve(
        self,
        arguments: &Arguments,
        tables: &Tables,
    ) -> anyhow::Result<(Start, Option<PegNames>)> {
        let Setting { sizes, from, to, pegs, mut symbols, .. } = self;
        let flags = &arguments.start;
        // A game's own position says how many sizes it has.
        let sizes = sizes.or(flags.sizes.filter(|_| from.is_none() && to.is_none()));
        let mut ends = [from.or_else(|| flags.from.clone()), to.or_else(|| flags.to.clone())];
        let own =
            pegs.map(|names| names.parse()).transpose().map_err(|why| anyhow!("pegs: {why}"))?;
        let mut names = own.or_else(|| arguments.pegs.clone());
        if let Some(order) = arguments.peg_per_disc {
            let puzzle = tables.puzzle();
            let mut lists =
                Vec::from_iter(ends.iter_mut().flatten().filter(|it| !it.contains('/')));
            lists.iter().for_each(|text| symbols.add(text));
            if names.is_none() && symbols != Symbols::default() {
                names = symbols.names(puzzle.pegs());
            }
            for text in &mut lists {
                let names = names
                    .as_ref()
                    .context("the pegs may be numbered from 0 or from 1; give --pegs")?;
                **text = order
                    .read(text, &names.0[..puzzle.pegs().min(names.0.len())], puzzle)?
                    .to_string();
            }
        }
        let [from, to] = ends;
        Ok((Start { sizes, from, to }, names))
    }
}

/// A game's number of sizes. A spreadsheet or pandas may have written `3` as `3.0`.
pub fn read_sizes(text: String) -> anyhow::Result<usize> {
    options::sizes(text.trim_end_matches(".0")).map_err(|why| anyhow::anyhow!("sizes: {why}"))
}

/// A string's contents, or any other value as it is written.
pub fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

/// Where the games of one setting begin.
struct Opening {
    from: Position,
    pegs: Option<PegNames>,
    /// An index among the tables that the games need.
    table: usize,
}

/// The puzzles that games have named, each looked up once.
struct Puzzles<'a> {
    arguments: &'a Arguments,
    known: HashMap<Option<String>, Result<Tables, String>>,
}

impl Puzzles<'_> {
    /// A game's tables, its start, and its names for the pegs.
    fn find(&mut self, setting: &Setting) -> anyhow::Result<(Tables, Start, Option<PegNames>)> {
        let which = &self.arguments.which;
        let tables = self.known.entry(setting.puzzle.clone()).or_insert_with_key(|name| {
            let name = name.as_deref().or(which.puzzle.as_deref());
            Tables::of(name, &which.data).map_err(|error| format!("{error:#}"))
        });
        let tables = tables.as_ref().map_err(|error| anyhow!("{error}"))?;
        let (start, pegs) = setting.clone().resolve(self.arguments, tables)?;
        Ok((tables.clone().towards(start.to.as_deref())?, start, pegs))
    }
}

pub fn run(arguments: &Arguments, games: impl Games) -> anyhow::Result<Status> {
    threads::start(None)?;
    let mut puzzles = Puzzles { arguments, known: HashMap::new() };
    let keys = games.keys();
    let line = |game, outcome: Outcome| Line::new(&games, &keys, game, &outcome, arguments);
    let refusal =
        |game, error: &anyhow::Error| line(game, Outcome::unreadable(format!("{error:#}")));
    output::with_stdout(|out| {
        if arguments.csv {
            writeln!(out, "{}", csv_row::header(keys.clone()))?;
        }
        let mut verdicts = Verdicts::default();
        // Many games have the same setting, so each is worked out once.
        let mut openings: IndexMap<Setting, anyhow::Result<Opening>> = IndexMap::new();
        let mut by_table: IndexMap<_, Vec<(usize, usize)>> = IndexMap::new();
        for game in 0..games.count() {
            let entry = match games.setting(game) {
                Ok(setting) => openings.entry(setting),
                Err(error) => {
                    verdicts.add(out, refusal(game, &error))?;
                    continue;
                }
            };
            let index = entry.index();
            let opening = entry.or_insert_with_key(|setting| {
                let (tables, start, mut pegs) = puzzles.find(setting)?;
                let (puzzle, from) = tables.start(&start)?;
                // One flag may serve games with different numbers of pegs.
                if let Some(names) = pegs.as_mut().filter(|_| setting.pegs.is_none()) {
                    names.0.truncate(puzzle.pegs());
                }
                check_names(pegs.as_ref(), puzzle).context("pegs")?;
                let entry = by_table.entry(tables.identity(puzzle, from.sizes()));
                let table = entry.index();
                entry.or_default();
                Ok(Opening { from, pegs, table })
            });
            match opening {
                Ok(opening) => by_table[opening.table].push((game, index)),
                Err(error) => verdicts.add(out, refusal(game, error))?,
            }
        }
        for group in by_table.into_values() {
            let (tables, start, _) = puzzles.find(&games.setting(group[0].0)?)?;
            let (puzzle, from) = tables.start(&start)?;
            let table = tables.open(puzzle, from.sizes());
            let judge = |&(game, opening): &(usize, usize)| match (&table, &openings[opening]) {
                (Ok(table), Ok(Opening { from, pegs, .. })) => {
                    let (columns, from, pegs) = (games.columns(), *from, pegs.as_ref());
                    let referee = Referee { arguments, columns, table, from, pegs };
                    let judged = games.judge(game, referee, |outcome| line(game, outcome));
                    judged.map_err(|error| tables.blame(table, error))
                }
                (Err(error), _) | (_, Err(error)) => Ok(refusal(game, error)),
            };
            for batch in group.chunks(BATCH) {
                let lines: anyhow::Result<Vec<Line>> = batch.par_iter().map(judge).collect();
                lines?.into_iter().try_for_each(|line| verdicts.add(out, line))?;
            }
        }
        if !arguments.json && !arguments.csv {
            writeln!(out, "{}", verdicts.summary())?;
        }
        Ok(verdicts.status())
    })
}

/// One game's verdict, as it will be printed.
struct Line {
    game: usize,
    /// An index into `VERDICTS`.
    verdict: usize,
    text: Box<str>,
}

impl Line {
    fn new(
        games: &impl Games,
        keys: &[String],
        game: usize,
        outcome: &Outcome,
        arguments: &Arguments,
    ) -> Line {
        let values = || keys.iter().zip(games.values(game));
        let cell = |value: Option<Box<RawValue>>| {
            value.filter(|it| it.get() != "null").as_deref().map(text).unwrap_or_default()
        };
        let text = if arguments.csv {
            csv_row::of(values().map(|(_, value)| cell(value)), outcome)
        } else if arguments.json {
            let fields =
                values().filter_map(|(key, value)| Some(format!("{}:{},", json(key), value?)));
            format!("{{{}{}", String::from_iter(fields), &json(outcome)[1..])
        } else {
            let kept = values().skip(keys.len() - arguments.keep.len());
            let kept = kept.map(|(key, value)| format!("{key} {}", cell(value)));
            let label = Vec::from_iter([games.label(game)].into_iter().chain(kept)).join(", ");
            let verdict = match outcome {
                Outcome::Graded(report) => {
                    report.headline()
                        + &report.trace().map(|it| format!(" {it}")).unwrap_or_default()
                }
                Outcome::Unreadable { .. } => format!("Unreadable: {}.", outcome.headline()),
            };
            printable(format!("{label}: {verdict}"))
        };
        Line { game, verdict: outcome.index(), text: text.into() }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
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
