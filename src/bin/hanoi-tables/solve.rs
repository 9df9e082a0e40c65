//! `solve`: a line of play to the goal, or every shortest one, streamed.

use std::io::Write;

use anyhow::ensure;
use hanoi_tables::Error;
use hanoi_tables::internal::play::{
    AllSolutions, Bowler, LargestFirst, Notation, Transcript, Written,
};
use hanoi_tables::{Move, Position, Puzzle};

use crate::options::{Start, Which};
use crate::output::{self, Output, Status};
use crate::tables::Tables;

/// Print a solution, from the start or from any position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables solve --sizes 3
  hanoi-tables solve --puzzle tricolour --sizes 3 --notation groups
  hanoi-tables solve --from 3t2a/1t/3a2t1a --notation words
  hanoi-tables solve --from 2t1a//2a1t --to /2t2a1t1a/
  hanoi-tables solve --sizes 2 --all
  hanoi-tables solve --sizes 3 --strategy bowler")]
pub struct Arguments {
    #[command(flatten)]
    start: Start,

    #[command(flatten)]
    which: Which,

    /// How to write the moves
    #[arg(long, value_enum, default_value_t)]
    notation: NotationName,

    /// How to choose them
    #[arg(long, value_name = "S", value_enum, default_value_t)]
    strategy: Strategy,

    /// Print every shortest solution, one per line, in alphabetical order
    #[arg(long)]
    all: bool,

    /// Print one JSON object per solution
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum NotationName {
    /// One move per line: AB
    #[default]
    Letters,
    /// Pegs from 1, joined by hyphens: 13-12-32
    Digits,
    /// One move per line: Move teal 1 from A to B
    Words,
    /// Digits, with group moves where they are shorter: 12-32-31-g2021
    Groups,
}

impl From<NotationName> for Notation {
    fn from(name: NotationName) -> Notation {
        match name {
            NotationName::Letters => Notation::Letters,
            NotationName::Digits => Notation::Digits,
            NotationName::Words => Notation::Words,
            NotationName::Groups => Notation::Groups,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Strategy {
    /// The table's best move, every time
    #[default]
    Optimal,
    /// Our statement of Zinser's rule; needs no table
    LargestFirst,
    /// Bowler's method, reconstructed, for bicolour's start from three sizes; needs no table
    Bowler,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let tables = Tables::new(&arguments.which)?.towards(arguments.start.to.as_deref())?;
    let (puzzle, from) = tables.start(&arguments.start)?;
    let to = tables.goal();
    let notation = Notation::from(arguments.notation);
    notation.check_suits(puzzle)?;
    let Arguments { all, json, strategy, .. } = arguments;
    ensure!(
        !all || strategy == Strategy::Optimal,
        "--all lists the shortest solutions, so leave out --strategy"
    );
    let separator = if all { notation.separator_in_a_line() } else { notation.separator() };
    let write = |out: &mut Output,
                 distance,
                 moves: &mut dyn Iterator<Item = Result<Move, Error>>,
                 blame: &dyn Fn(Error) -> anyhow::Error| {
        let entries =
            Transcript::new(moves, from, puzzle, notation).map(|entry| entry.map_err(blame));
        match json {
            true => write_json(out, puzzle, (from, to), distance, entries),
            // A solution of no moves still has its line among all.
            false if all && distance == Some(0) => Ok(writeln!(out)?),
            false => write_text(out, separator, entries),
        }
    };
    let print = |moves: &mut dyn Iterator<Item = Move>| {
        output::with_stdout(|out| write(out, None, &mut moves.map(Ok), &Into::into))
    };
    match strategy {
        Strategy::Optimal => {
            let table = tables.open(puzzle, from.sizes())?;
            let Some(distance) = table.probe(&from)?.distance else {
                output::note(format_args!("{from} is a dead end: no goal can be reached from it"));
                return output::with_verdict(Status::Negative, |out| match json && !all {
                    true => write_json(out, puzzle, (from, to), None, std::iter::empty()),
                    false => Ok(()),
                });
            };
            let blame = |error| tables.blame(&table, error);
            output::with_stdout(|out| {
                if !all {
                    let mut moves = table.solution(&from).map(|best| Ok(best?.step));
                    return write(out, Some(distance), &mut moves, &blame);
                }
                let mut solutions = AllSolutions::new(&table, from)?;
                while let Some(moves) = solutions.advance().map_err(blame)? {
                    write(out, Some(distance), &mut moves.map(Ok), &blame)?;
                }
                Ok(())
            })?;
        }
        Strategy::LargestFirst => print(&mut LargestFirst::new(puzzle, from)?)?,
        Strategy::Bowler => print(&mut Bowler::new(puzzle, &from)?)?,
    }
    Ok(Status::Success)
}

fn write_text<'a>(
    out: &mut impl Write,
    between: &str,
    entries: impl Iterator<Item = anyhow::Result<Written<'a>>>,
) -> anyhow::Result<()> {
    let mut separator = "";
    for entry in entries {
        write_entry(out, [separator, ""], entry?)?;
        separator = between;
    }
    Ok(out.write_all(if separator.is_empty() { b"" } else { b"\n" })?)
}

/// Written by hand, since serde could not flush after a group. Names and moves need no escaping.
fn write_json<'a>(
    out: &mut impl Write,
    puzzle: &Puzzle,
    (from, to): (Position, Option<Position>),
    distance: Option<u64>,
    entries: impl Iterator<Item = anyhow::Result<Written<'a>>>,
) -> anyhow::Result<()> {
    let (name, sizes, distance) = (puzzle.name(), from.sizes(), serde_json::json!(distance));
    write!(out, r#"{{"puzzle":"{name}","sizes":{sizes},"position":"{from}","#)?;
    to.iter().try_for_each(|to| write!(out, r#""to":"{to}","#))?;
    write!(out, r#""distance":{distance},"moves":["#)?;
    let mut opening = "\"";
    for entry in entries {
        write_entry(out, [opening, "\""], entry?)?;
        opening = ",\"";
    }
    Ok(writeln!(out, "]}}")?)
}

fn write_entry(
    out: &mut impl Write,
    [before, after]: [&str; 2],
    entry: Written,
) -> std::io::Result<()> {
    write!(out, "{before}{entry}{after}")?;
    // A group is a few bytes for thousands of moves, so a buffer of them could take hours to fill.
    if matches!(entry, Written::Group { .. }) { out.flush() } else { Ok(()) }
}
