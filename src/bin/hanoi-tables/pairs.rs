//! `pairs`: the problems that have a given minimum, counted, listed or sampled.

use std::io::{self, Write};

use hanoi_tables::{Problem, Problems};
use serde_json::json;

use crate::options::{self, Memory, Reading};
use crate::output::{self, Output, Status};
use crate::selection::{Selection, Stock};

/// List, count or sample problems, each a start and a goal, by their fewest moves
///
/// A line has the start and the goal, with a tab between them. JSON and CSV also have the distance,
/// and the number of shortest solutions.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables pairs --puzzle london --distance 0-8 --count
  hanoi-tables pairs --puzzle london --from gr/b/ --distance 2-5 --sample 3 --csv
  hanoi-tables pairs --puzzle classic --sizes 8 --distance 40 --sample 100 --seed 7 --json")]
pub struct Arguments {
    #[command(flatten)]
    reading: Reading,
    /// How many sizes of disc
    #[arg(long, value_name = "N", value_parser = options::sizes)]
    sizes: Option<usize>,
    /// Take only the problems that begin at this position
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,
    #[command(flatten)]
    selection: Selection,
    /// Print one JSON object per problem, or per count
    #[arg(long)]
    json: bool,
    /// Print a header, and one row of CSV per problem, or per count
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { reading, sizes, from, selection, json, csv } = arguments;
    let (tables, reader) = reading.reader(memory, from.as_deref(), None)?;
    selection.check("pair")?;
    let (puzzle, sizes, start) = match &from {
        Some(text) => {
            let (puzzle, start) = reader.start(sizes, Some(text))?;
            (puzzle, start.sizes(), Some(start))
        }
        None => (reader.puzzle(), options::sizes_of(reader.puzzle(), sizes)?, None),
    };
    let mut name = format!("{} {sizes}", puzzle.name());
    let problems = match start {
        Some(start) => {
            name += &format!(" from {start}");
            tables.problems_from(puzzle, &start)?
        }
        None => tables.problems(puzzle, sizes)?,
    };
    let stock = Stock { name, noun: "pair", greatest_distance: problems.greatest_distance() };
    let printer = Printer { puzzle: puzzle.name(), sizes, problems: &problems, json, csv };
    output::with_stdout(|out| {
        if csv {
            let of_problems = "from,to,distance,optimal_solutions";
            writeln!(out, "{}", if selection.count { "distance,count" } else { of_problems })?;
        }
        for distance in selection.distances(&stock) {
            let mut found = problems.at(distance)?;
            if selection.count {
                printer.count(out, &selection, distance, found.count())?;
                continue;
            }
            for index in selection.indices(&stock, distance, found.count())? {
                printer.problem(out, &found.get(index)?)?;
            }
        }
        Ok(Status::Success)
    })
}

struct Printer<'a> {
    puzzle: &'a str,
    sizes: usize,
    problems: &'a Problems,
    json: bool,
    csv: bool,
}

impl Printer<'_> {
    fn count(
        &self,
        out: &mut Output,
        selection: &Selection,
        distance: u64,
        count: u64,
    ) -> io::Result<()> {
        if self.json {
            let Printer { puzzle, sizes, .. } = self;
            let line =
                json!({"puzzle": puzzle, "sizes": sizes, "distance": distance, "count": count});
            output::json_line(out, &line)
        } else if self.csv {
            writeln!(out, "{distance},{count}")
        } else {
            writeln!(out, "{}", selection.count_line(distance, count))
        }
    }

    /// No position or number needs quoting.
    fn problem(&self, out: &mut Output, problem: &Problem) -> io::Result<()> {
        let Problem { from, to, distance, .. } = problem;
        let solutions = || self.problems.optimal_solutions(problem).map(|count| count.to_string());
        if self.json {
            let line = json!({
                "puzzle": self.puzzle,
                "sizes": self.sizes,
                "from": from,
                "to": to,
                "distance": distance,
                "optimal_solutions": solutions(),
            });
            output::json_line(out, &line)
        } else if self.csv {
            writeln!(out, "{from},{to},{distance},{}", solutions().unwrap_or_default())
        } else {
            writeln!(out, "{from}\t{to}")
        }
    }
}
