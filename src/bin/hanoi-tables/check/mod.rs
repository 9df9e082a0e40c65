//! `check`: a verdict on a list of moves, or on each of many games.

mod batches;
mod csv_row;
mod many;
mod sentences;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use hanoi_tables::{Columns, Dialect, Grader, Outcome, PositionReader, Verdict};

use crate::options::{Memory, Reading, Start};
use crate::output::{self, Status};
use crate::{input, remedy};

/// Judge a list of moves: optimal, solved, unfinished or illegal
///
/// It names each wasted move and the better one. The list may be letters,
/// digits, arrows, sentences, positions, CSV or JSON, with or without numbers and titles.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables check --sizes 3 moves.txt
  echo AB CA BC | hanoi-tables check --sizes 1 -
  hanoi-tables check --sizes 3 --pegs 021 bowler.txt
  hanoi-tables check --puzzle classic --each --last --pegs 012 --json answers.jsonl
  hanoi-tables check --sizes 3 --by subject,trial --keep-going --trace --json log.csv
  hanoi-tables check --by subject --columns position=now,goal=end --peg-per-disc largest-first log.csv")]
pub struct Arguments {
    /// The list, or - for standard input
    #[arg(value_name = "FILE|-")]
    file: PathBuf,

    #[command(flatten)]
    start: Start,

    #[command(flatten)]
    reading: Reading,

    /// What each value of a move is, such as disc,from,to; also step, move and skip. Or the header
    /// or key that holds each thing, such as from=donor,to=recipient; also moves, position,
    /// start, goal, sizes and puzzle
    #[arg(long, value_name = "ROLES|ROLE=NAME,...")]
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
    /// and pegs. From a pipe, each is answered as it arrives
    #[arg(long, conflicts_with = "by")]
    each: bool,

    /// The file is a table, and rows that agree in these columns are one game
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',')]
    by: Vec<String>,

    /// Copy these keys or columns into each verdict
    #[arg(long, value_name = "KEYS", value_delimiter = ',')]
    keep: Vec<String>,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,

    /// Print a header, and one row of CSV for each game
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(mut arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    for name in arguments.by.iter_mut().chain(&mut arguments.keep) {
        *name = name.trim().to_owned();
        let is_taken = arguments.csv && csv_row::COLUMNS.contains(&name.as_str());
        ensure!(!is_taken, "--csv would give each verdict the key {name:?} twice");
    }
    let grader = arguments.grader(memory)?;
    // No input need be read to refuse these.
    if grader.peg_per_disc.is_none() {
        let reader = PositionReader::new(&grader.tables, grader.puzzle.clone());
        reader.in_dialect(arguments.reading.dialect()).towards(grader.to.as_deref())?;
    }
    let has_fields = !arguments.by.is_empty() || !arguments.keep.is_empty();
    if arguments.each || has_fields || grader.columns.has_settings() {
        many::run(&arguments, &grader)
    } else {
        one(&arguments, &grader)
    }
}

impl Arguments {
    fn grader(&self, memory: Memory) -> anyhow::Result<Grader> {
        let (tables, puzzle) = self.reading.which.named(memory)?;
        let Dialect { pegs, colours, peg_per_disc } = self.reading.dialect();
        Ok(Grader {
            tables,
            puzzle,
            sizes: self.start.sizes,
            from: self.start.from.clone(),
            to: self.start.to.clone(),
            pegs,
            colours,
            columns: self.columns.clone().unwrap_or_default(),
            peg_per_disc,
            last: self.last,
            keep_going: self.keep_going,
            trace: self.trace,
            keep: self.keep.clone(),
            spelling: Some(remedy::spell),
        })
    }
}

fn one(arguments: &Arguments, grader: &Grader) -> anyhow::Result<Status> {
    let name = input::name(&arguments.file);
    let bytes = input::read(&arguments.file, Grader::MAX_BYTES)?;
    let text = input::decode(&name, &bytes);
    let outcome = grader.grade(&text)?;
    let status = output::with_verdict(status(outcome.verdict()), |out| {
        if arguments.json {
            output::json_line(out, &outcome)?;
        } else if arguments.csv {
            writeln!(out, "{}\n{}", csv_row::header([]), csv_row::of(&[], &outcome))?;
        } else if let Outcome::Graded(report) = &outcome {
            sentences::write(out, report)?;
        }
        Ok(())
    })?;
    if outcome.verdict() == Verdict::Unreadable {
        bail!("{name}: {}", sentences::headline(&outcome));
    }
    Ok(status)
}

fn status(verdict: Verdict) -> Status {
    match verdict {
        Verdict::Optimal | Verdict::Solved => Status::Success,
        Verdict::Unfinished | Verdict::Illegal => Status::Negative,
        Verdict::Unreadable => Status::Trouble,
    }
}
