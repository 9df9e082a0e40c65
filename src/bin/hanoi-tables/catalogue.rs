//! `puzzles`: the puzzles that come with the program.

use anyhow::Context;
use hanoi_tables::words::quoted;
use hanoi_tables::{Entry, catalogue};

use crate::output::{self, Status};

/// List the puzzles that come with the program, or print the file of one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables puzzles
  hanoi-tables puzzles magnetic > mine.toml")]
pub struct Arguments {
    /// The puzzle whose file to print
    name: Option<String>,
}

pub fn run(Arguments { name }: Arguments) -> anyhow::Result<Status> {
    if let Some(name) = name {
        let unknown =
            || format!("there is no puzzle {}; hanoi-tables puzzles lists them", quoted(&name));
        return output::print(Entry::named(&name).with_context(unknown)?.file());
    }
    let width = catalogue().iter().map(|entry| entry.name().len()).fold(0, usize::max);
    let line = |entry: &Entry| format!("{:width$}  {}\n", entry.name(), entry.summary());
    output::print(&String::from_iter(catalogue().iter().map(line)))
}
