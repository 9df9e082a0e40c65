//! `distance`: the fewest moves between two positions.

use std::fmt;
use std::io::{self, Write};

use anyhow::bail;
use hanoi_tables::{Distance, Error, Position, PositionReader, Puzzle, Tables};
use serde::Serialize;
use serde_json::json;

use crate::answers;
use crate::options::{self, Memory, Numbers, Reading};
use crate::output::{self, Output, Status};

/// Print the fewest moves between any two positions, or null if there is no route
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables distance 2t1a//2a1t /2t2a1t1a/
  hanoi-tables distance --puzzle london --solutions - < problems.tsv
  hanoi-tables distance --puzzle tricolour --sizes 48
  hanoi-tables distance --puzzle cyclic-four-pegs --sizes 1-48")]
pub struct Arguments {
    /// Where the route begins; or - to answer each line of standard input, which is two positions
    /// with a tab between them, or JSON with from and to
    #[arg(value_name = "FROM|-", allow_hyphen_values = true)]
    from: Option<String>,
    /// Where it ends
    #[arg(allow_hyphen_values = true)]
    to: Option<String>,
    /// Go from the puzzle's start to its goal, with this many sizes; a range prints a b-file
    #[arg(long, value_name = "N|LO-HI", value_parser = sizes, conflicts_with = "from")]
    sizes: Option<Numbers<usize>>,
    #[command(flatten)]
    reading: Reading,
    /// Also count the shortest solutions
    #[arg(long)]
    solutions: bool,
    /// Print one JSON object per distance
    #[arg(long)]
    json: bool,
}

fn sizes(text: &str) -> Result<Numbers<usize>, String> {
    Numbers::read(text, options::sizes)
}

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { from, to, sizes, reading, solutions, json } = arguments;
    let (tables, reader) = reading.reader(memory, None, None)?;
    let asker = Asker { tables, solutions };
    let write = |out: &mut Output, answer: Answer| answer.write(out, json);
    let puzzle = reader.puzzle();
    let only_size =
        puzzle.settled_sizes().map(|only| Numbers { all: only..=only, is_range: false });
    match (from.as_deref(), to, sizes.or(only_size)) {
        (Some("-"), None, _) => {
            let answer = |line: &str| asker.between(reader.read_problem(line)?);
            answers::each_line(PositionReader::MAX_LINE_BYTES, json, answer, write)
        }
        (Some(from), Some(to), _) => {
            let answer = asker.between(reader.read_ends(from, &to)?)?;
            output::with_stdout(|out| Ok(write(out, answer)?))?;
            Ok(Status::Success)
        }
        (None, _, Some(sizes)) => print_minima(&asker, puzzle, sizes, json),
        _ => bail!("give two positions, - for standard input, or --sizes"),
    }
}

fn print_minima(
    asker: &Asker,
    puzzle: &Puzzle,
    Numbers { all, is_range }: Numbers<usize>,
    json: bool,
) -> anyhow::Result<Status> {
    let mut last_computed = None;
    for (minimum, sizes) in asker.tables.minima(puzzle, all.clone()).zip(all.clone()) {
        let minimum = minimum?;
        if !minimum.is_proved {
            last_computed = Some(sizes);
        }
        let answer = asker.answer(puzzle, puzzle.start(sizes)?, None, minimum)?;
        output::with_stdout(|out| {
            if is_range && !json {
                write!(out, "{sizes} ")?;
            }
            Ok(answer.write(out, json)?)
        })?;
    }
    if let Some(last) = last_computed.filter(|_| is_range && !json) {
        let first = all.start();
        output::note(format_args!("note: n = {first} to {last} are computed, with no proof"));
    }
    Ok(Status::Success)
}

struct Asker {
    tables: Tables,
    solutions: bool,
}

impl Asker {
    fn between(&self, (puzzle, [from, to]): (Puzzle, [Position; 2])) -> Result<Answer, Error> {
        let distance = self.tables.distance(&puzzle, &from, &to)?;
        self.answer(&puzzle, from, Some(to), distance)
    }

    /// With no `to`, the route is to the puzzle's goal.
    fn answer(
        &self,
        puzzle: &Puzzle,
        from: Position,
        to: Option<Position>,
        distance: Distance,
    ) -> Result<Answer, Error> {
        let count = || {
            let towards = to.map(|to| puzzle.with_goal(&to)).transpose()?;
            let count = self.tables.optimal_solutions(towards.as_ref().unwrap_or(puzzle), &from)?;
            Ok::<_, Error>(count.map(|count| count.to_string()))
        };
        Ok(Answer {
            puzzle: puzzle.name().to_owned(),
            sizes: from.sizes(),
            from,
            to,
            distance: distance.moves,
            proved: distance.is_proved,
            optimal_solutions: self.solutions.then(count).transpose()?,
        })
    }
}

#[derive(Serialize)]
struct Answer {
    puzzle: String,
    sizes: usize,
    from: Position,
    to: Option<Position>,
    distance: Option<u64>,
    proved: bool,
    /// If it is asked for. It is null past the limit for counting.
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal_solutions: Option<Option<String>>,
}

impl Answer {
    fn write(&self, out: &mut Output, json: bool) -> io::Result<()> {
        if json { output::json_line(out, self) } else { writeln!(out, "{self}") }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", json!(self.distance))?;
        match &self.optimal_solutions {
            Some(count) => write!(f, " {}", count.as_deref().unwrap_or("null")),
            None => Ok(()),
        }
    }
}
