//! `check`: a verdict on a list of moves, or on each of many games.

mod by;
mod each;
mod many;
mod outcome;
mod report;

use std::path::PathBuf;

use anyhow::Context;
use hanoi_tables::internal::notation::text::Source;
use hanoi_tables::internal::play::list::{self, Columns, PegNames};

use crate::input::Input;
use crate::options::{Start, Which};
use crate::output::{self, Status};
use crate::tables::Tables;
use outcome::{Outcome, Referee, check_names};

/// Judge a list of moves: optimal, solved, unfinished or illegal
///
/// It names each wasted move and the better one. The list may be letters,
/// digits, arrows, sentences, positions, CSV or JSON, with or without numbers and titles.
#[derive(clap::Args)]
#[command(mut_group("Start", |group| group.required(false)), after_help = "\
Examples:
  hanoi-tables check --sizes 3 moves.txt
  echo AB CA BC | hanoi-tables check --sizes 1 -
  hanoi-tables check --sizes 3 --pegs 021 bowler.txt
  hanoi-tables check --puzzle classic --each --last --pegs 012 --json answers.jsonl
  hanoi-tables check --sizes 3 --by subject,trial --keep-going --trace --json log.csv")]
pub struct Arguments {
    /// The list, or - for standard input
    #[arg(value_name = "FILE|-")]
    file: PathBuf,

    #[command(flatten)]
    start: Start,

    #[command(flatten)]
    which: Which,

    /// The list's own names for the pegs, such as 021, 1234, LMR or src,aux,dst
    #[arg(long, value_name = "XYZ")]
    pegs: Option<PegNames>,

    /// What each value of a move is, such as disc,from,to; also step, move and skip
    #[arg(long, value_name = "NAMES")]
    columns: Option<Columns>,

    /// The text is a written answer: grade the last list in it
    #[arg(long, conflicts_with = "by")]
    last: bool,

    /// Record an illegal move as an attempt, and go on from the same position
    #[arg(long)]
    keep_going: bool,

    /// Also give the distance at the beginning, and after each move
    #[arg(long)]
    trace: bool,

    /// The file is JSON Lines, one game per line: moves, and any of id, puzzle, sizes, from, to
    /// and pegs
    #[arg(long, conflicts_with = "by")]
    each: bool,

    /// The file is a table, and rows that agree in these columns are one game
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',')]
    by: Vec<String>,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let tables = Tables::new(&arguments.which)?.towards(arguments.start.to.as_deref())?;
    if !arguments.each && arguments.by.is_empty() {
        return one(&arguments, &tables);
    }
    let input = Input::read(&arguments.file, list::MAX_BYTES)?;
    let (name, text) = (&input.name, input.text());
    match arguments.each {
        true => many::run(&arguments, each::Lines::new(&text)),
        false => many::run(
            &arguments,
            by::Rows::new(&Source::new(&text), &arguments).context(name.clone())?,
        ),
    }
}

fn one(arguments: &Arguments, tables: &Tables) -> anyhow::Result<Status> {
    let (puzzle, from) = tables.start(&arguments.start)?;
    let table = tables.open(puzzle, from.sizes())?;
    check_names(arguments.pegs.as_ref(), &table).context("--pegs")?;
    let input = Input::read(&arguments.file, list::MAX_BYTES)?;
    let (name, text) = (&input.name, input.text());
    let source = Source::new(&text);

    let referee = Referee { arguments, table: &table, from, pegs: arguments.pegs.as_ref() };
    let outcome = referee.text(&source, arguments.last).map_err(|it| tables.blame(&table, it))?;
    let status = output::with_verdict(outcome.status(), |out| {
        Ok(match &outcome {
            _ if arguments.json => output::json_line(out, &outcome),
            Outcome::Graded(report) => report.write(out),
            Outcome::Unreadable { .. } => Ok(()),
        }?)
    })?;
    match outcome {
        Outcome::Graded(_) => Ok(status),
        Outcome::Unreadable { .. } => anyhow::bail!("{name}: {}", outcome.headline()),
    }
}
