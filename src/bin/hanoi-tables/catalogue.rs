//! `puzzles`: the puzzles that come with the program.

use std::io::Write;

use anyhow::Context;
use hanoi_tables::internal::catalogue::Entry;
use hanoi_tables::internal::notation::text::quoted;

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
    let text = match name {
        Some(name) => {
            let unknown =
                || format!("there is no puzzle {}; hanoi-tables puzzles lists them", quoted(&name));
            Entry::named(&name).with_context(unknown)?.file()
        }
        None => {
            let width = Entry::all().iter().map(|entry| entry.name().len()).fold(0, usize::max);
            Entry::all()
                .iter()
                .map(|entry| format!("{:width$}  {}\n", entry.name(), entry.summary()))
                .collect()
        }
    };
    output::with_stdout(|out| Ok(out.write_all(text.as_bytes())?))?;
    Ok(Status::Success)
}
