//! The `hanoi-tables` command. Each subcommand has a file of its own.

mod board;
mod catalogue;
mod check;
mod completions;
mod diameter;
mod distance;
mod export;
mod figures;
mod fit;
mod formula;
mod generate;
mod in_memory;
mod input;
mod lines;
mod memory;
mod minima;
mod options;
mod output;
mod positions;
mod probe;
mod progress;
mod puzzles;
mod remedy;
mod solve;
mod stats;
mod tables;
mod theorem;
mod threads;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use output::Status;

/// Exact, proved distance tables for the coloured Towers of Hanoi
#[derive(Parser)]
#[command(name = "hanoi-tables", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// The most memory for making or proving a table, such as 500M or 8G [default: 6G]
    #[arg(long, value_name = "SIZE", global = true, value_parser = memory::size, display_order = 100)]
    memory: Option<u64>,
}

const EXAMPLES: &str = "\
Examples:
  hanoi-tables generate                      Make and prove every shipped table
  hanoi-tables probe 3t2a1t//3a2t1a          Rank the moves of a position
  hanoi-tables solve --sizes 3               Print a shortest solution
  hanoi-tables check --sizes 3 moves.txt     Judge your own
  hanoi-tables formula                       Prove the minimum for every size
  hanoi-tables stats --format markdown       Print the table to cite
  hanoi-tables puzzles                       List the other puzzles

Exit status: 0 for success, 1 for a negative verdict, and 2 for anything that
could not be run, read or decided.";

#[derive(Subcommand)]
enum Command {
    Generate(generate::Arguments),
    Verify(verify::Arguments),
    Probe(probe::Arguments),
    Solve(solve::Arguments),
    Check(check::Arguments),
    Distance(distance::Arguments),
    Diameter(diameter::Arguments),
    Positions(positions::Arguments),
    Formula(formula::Arguments),
    Stats(stats::Arguments),
    Export(export::Arguments),
    Puzzles(catalogue::Arguments),
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    let Arguments { command, memory } = Arguments::parse();
    memory::set(memory);
    let outcome = match command {
        Command::Generate(arguments) => generate::run(arguments),
        Command::Verify(arguments) => verify::run(arguments),
        Command::Probe(arguments) => probe::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Distance(arguments) => distance::run(arguments),
        Command::Diameter(arguments) => diameter::run(arguments),
        Command::Positions(arguments) => positions::run(arguments),
        Command::Formula(arguments) => formula::run(arguments),
        Command::Stats(arguments) => stats::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Puzzles(arguments) => catalogue::run(arguments),
        Command::Completions(arguments) => completions::run(arguments, Arguments::command()),
    };
    let status = outcome.unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Status::Success;
        }
        output::note(format_args!("error: {error:#}"));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}
