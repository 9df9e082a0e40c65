//! The `hanoi-tables` command. Each subcommand has a file of its own.

mod answers;
mod board;
mod catalogue;
mod check;
mod completions;
mod diameter;
mod distance;
mod export;
mod formula;
mod generate;
mod input;
mod lines;
mod options;
mod output;
mod pairs;
mod positions;
mod probe;
mod progress;
mod remedy;
mod report;
mod resources;
mod selection;
mod solve;
mod stats;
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

    /// The most memory for making or proving a table, such as 500M or 8G [default: 6G, or what
    /// the system allows]
    #[arg(long, value_name = "SIZE", global = true, value_parser = resources::memory, display_order = 100)]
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
    Pairs(pairs::Arguments),
    Formula(formula::Arguments),
    Stats(stats::Arguments),
    Export(export::Arguments),
    Puzzles(catalogue::Arguments),
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    let status = run(Arguments::parse()).unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Status::Success;
        }
        output::note(format_args!("error: {}", remedy::spelt(&error)));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

fn run(Arguments { command, memory }: Arguments) -> anyhow::Result<Status> {
    let threads =
        if let Command::Generate(arguments) = &command { arguments.threads } else { None };
    resources::start_threads(threads)?;
    match command {
        Command::Generate(arguments) => generate::run(arguments, memory),
        Command::Verify(arguments) => verify::run(arguments, memory),
        Command::Probe(arguments) => probe::run(arguments, memory),
        Command::Solve(arguments) => solve::run(arguments, memory),
        Command::Check(arguments) => check::run(arguments, memory),
        Command::Distance(arguments) => distance::run(arguments, memory),
        Command::Diameter(arguments) => diameter::run(arguments, memory),
        Command::Positions(arguments) => positions::run(arguments, memory),
        Command::Pairs(arguments) => pairs::run(arguments, memory),
        Command::Formula(arguments) => formula::run(arguments, memory),
        Command::Stats(arguments) => stats::run(arguments, memory),
        Command::Export(arguments) => export::run(arguments, memory),
        Command::Puzzles(arguments) => catalogue::run(arguments),
        Command::Completions(arguments) => completions::run(arguments, Arguments::command()),
    }
}
