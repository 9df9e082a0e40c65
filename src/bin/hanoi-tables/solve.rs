//! `solve`: a line of play to the goal, or every shortest one, streamed.

use std::io::Write;

use anyhow::ensure;
use hanoi_tables::{
    AllSolutions, Bowler, Error, LargestFirst, Move, Notation, Position, Puzzle, Table, Transcript,
    Written,
};

use crate::options::{Memory, Reading, Start};
use crate::output::{self, Output, Status};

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
    reading: Reading,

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

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { start, reading, notation, strategy, all, json } = arguments;
    let (tables, reader) = reading.reader(memory, start.from.as_deref(), start.to.as_deref())?;
    let (puzzle, from) = reader.start(start.sizes, start.from.as_deref())?;
    let notation = Notation::from(notation);
    notation.check_suits(puzzle)?;
    ensure!(
        !all || strategy == Strategy::Optimal,
        "--all lists the shortest solutions, so leave out --strategy"
    );
    let printer = Printer { puzzle, from, notation, all, json, distance: None };
    match strategy {
        Strategy::Optimal if all => print_all(&*tables.open(puzzle, from.sizes())?, printer),
        Strategy::Optimal => match tables.route(puzzle, &from)? {
            Some(route) => Printer { distance: Some(route.distance()), ..printer }.print(route),
            None => printer.print_dead_end(),
        },
        Strategy::LargestFirst => printer.print(LargestFirst::new(puzzle, from)?.map(Ok)),
        Strategy::Bowler => printer.print(Bowler::new(puzzle, &from)?.map(Ok)),
    }
}

fn print_all(table: &Table, printer: Printer) -> anyhow::Result<Status> {
    if table.is_dead_end(&printer.from)? {
        return printer.print_dead_end();
    }
    let printer = Printer { distance: Some(table.distance(&printer.from)?), ..printer };
    let mut solutions = AllSolutions::new(table, printer.from)?;
    output::with_stdout(|out| {
        while let Some(moves) = solutions.advance()? {
            printer.write(out, moves.map(Ok))?;
        }
        Ok(Status::Success)
    })
}

/// Writes solutions from one position.
struct Printer<'a> {
    puzzle: &'a Puzzle,
    from: Position,
    distance: Option<u64>,
    notation: Notation,
    all: bool,
    json: bool,
}

impl Printer<'_> {
    fn print(&self, moves: impl Iterator<Item = Result<Move, Error>>) -> anyhow::Result<Status> {
        output::with_stdout(|out| self.write(out, moves))?;
        Ok(Status::Success)
    }

    fn print_dead_end(&self) -> anyhow::Result<Status> {
        output::note(format_args!("{} is a dead end: no goal can be reached from it", self.from));
        output::with_verdict(Status::Negative, |out| {
            if self.json && !self.all { self.write(out, std::iter::empty()) } else { Ok(()) }
        })
    }

    fn write(
        &self,
        out: &mut Output,
        moves: impl Iterator<Item = Result<Move, Error>>,
    ) -> anyhow::Result<()> {
        let entries = Transcript::new(moves, self.from, self.puzzle, self.notation);
        if self.json {
            return self.write_json(out, entries);
        }
        let between =
            if self.all { self.notation.separator_in_a_line() } else { self.notation.separator() };
        let mut separator = "";
        for entry in entries {
            write_entry(out, [separator, ""], entry?)?;
            separator = between;
        }
        // A solution of no moves still has its line among all.
        if self.all || !separator.is_empty() {
            writeln!(out)?;
        }
        Ok(())
    }

    /// Written by hand, since serde could not flush after a group. Names and moves need no
    /// escaping.
    fn write_json<'a>(
        &self,
        out: &mut Output,
        entries: impl Iterator<Item = Result<Written<'a>, Error>>,
    ) -> anyhow::Result<()> {
        let Printer { puzzle, from, distance, .. } = self;
        let (name, sizes) = (puzzle.name(), from.sizes());
        write!(out, r#"{{"puzzle":"{name}","sizes":{sizes},"position":"{from}","#)?;
        if let Some(to) = puzzle.own_goal() {
            write!(out, r#""to":"{to}","#)?;
        }
        write!(out, r#""distance":{},"moves":["#, serde_json::json!(distance))?;
        let mut opening = "\"";
        for entry in entries {
            write_entry(out, [opening, "\""], entry?)?;
            opening = ",\"";
        }
        Ok(writeln!(out, "]}}")?)
    }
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
