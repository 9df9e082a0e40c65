//! `check`: a verdict on a list of moves, or on each of many games.

mod by;
mod csv_row;
mod each;
mod many;
mod outcome;
mod per_disc;
mod report;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use hanoi_tables::internal::notation::per_disc::DiscOrder;
use hanoi_tables::internal::notation::text::{Source, quoted};
use hanoi_tables::internal::play::list::{Columns, PegNames, Role};

use crate::input::Input;
use crate::options::{Start, Which};
use crate::output::{self, Status};
use crate::tables::Tables;
use many::Setting;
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
  hanoi-tables check --sizes 3 --by subject,trial --keep-going --trace --json log.csv
  hanoi-tables check --by subject --columns position=now,goal=end --peg-per-disc largest-first log.csv")]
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

    /// What each value of a move is, such as disc,from,to; also step, move and skip. Or the header
    /// or key that holds each thing, such as from=donor,to=recipient; also moves, position,
    /// start, goal, sizes and puzzle
    #[arg(long, value_name = "ROLES|ROLE=NAME,...")]
    columns: Option<Columns>,

    /// A position is a list of pegs, one per disc, such as 311 or (0, 2)
    #[arg(long, value_name = "ORDER")]
    peg_per_disc: Option<DiscOrder>,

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

/// The most bytes in a list, or in a file of games.
const MAX_BYTES: u64 = 1 << 29;

/// What a game may say of its puzzle, in a key or a column.
const SETTINGS: [Role; 4] = [Role::Puzzle, Role::Sizes, Role::Start, Role::Goal];

pub fn run(mut arguments: Arguments) -> anyhow::Result<Status> {
    if arguments.peg_per_disc.is_some() {
        arguments.which.puzzle.get_or_insert("classic".into());
    }
    arguments.tidy_keys()?;
    let tables = Tables::new(&arguments.which)?;
    let columns = arguments.columns.clone().unwrap_or_default();
    let has_settings = SETTINGS.iter().any(|&role| columns.name_of(role).is_some());
    if !arguments.each && arguments.by.is_empty() && arguments.keep.is_empty() && !has_settings {
        return one(&arguments, &columns, tables);
    }
    if arguments.peg_per_disc.is_none() {
        tables.towards(arguments.start.to.as_deref())?;
    }
    let input = Input::read(&arguments.file, MAX_BYTES)?;
    let (name, text) = (&input.name, input.text());
    if arguments.each {
        let text = each::with_nulls(&text);
        many::run(&arguments, each::Lines::new(&text, &arguments, columns).context(name.clone())?)
    } else {
        let source = Source::new(&text);
        let rows = by::Rows::new(&source, &input, &arguments, columns);
        many::run(&arguments, rows.context(name.clone())?)
    }
}

impl Arguments {
    /// Refuses a key that a verdict has already, and drops from `--keep` those that it gets anyway.
    fn tidy_keys(&mut self) -> anyhow::Result<()> {
        let mut keys = Vec::from_iter(
            self.each.then(|| ["id", "line"].map(String::from)).into_iter().flatten(),
        );
        for (flag, names) in [("--by", &mut self.by), ("--keep", &mut self.keep)] {
            for name in std::mem::take(names).iter().map(|name| name.trim().to_owned()) {
                let is_new = !keys.contains(&name);
                let is_taken = report::KEYS.contains(&&name[..])
                    || self.csv && csv_row::COLUMNS.contains(&&name[..])
                    || !is_new && (flag == "--by" || name == "line");
                ensure!(
                    !is_taken,
                    "{flag} would give each verdict the key {} twice",
                    quoted(&name)
                );
                names.extend(is_new.then(|| name.clone()));
                keys.push(name);
            }
        }
        Ok(())
    }
}

fn one(arguments: &Arguments, columns: &Columns, tables: Tables) -> anyhow::Result<Status> {
    let (start, pegs) = Setting::default().resolve(arguments, &tables)?;
    let tables = tables.towards(start.to.as_deref())?;
    let (puzzle, from) = tables.start(&start)?;
    let table = tables.open(puzzle, from.sizes())?;
    check_names(arguments.pegs.as_ref(), puzzle).context("--pegs")?;
    let input = Input::read(&arguments.file, MAX_BYTES)?;
    let (name, text) = (&input.name, input.text());
    let source = Source::new(&text);

    let referee = Referee { arguments, columns, table: &table, from, pegs: pegs.as_ref() };
    let outcome = referee.text(&source, arguments.last).map_err(|it| tables.blame(&table, it))?;
    let status = output::with_verdict(outcome.status(), |out| {
        Ok(match &outcome {
            _ if arguments.json => output::json_line(out, &outcome),
            _ if arguments.csv => {
                writeln!(out, "{}\n{}", csv_row::header([]), csv_row::of([], &outcome))
            }
            Outcome::Graded(report) => report.write(out),
            Outcome::Unreadable { .. } => Ok(()),
        }?)
    })?;
    match outcome {
        Outcome::Graded(_) => Ok(status),
        Outcome::Unreadable { .. } => anyhow::bail!("{name}: {}", outcome.headline()),
    }
}
