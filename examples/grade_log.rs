//! Grades the log of an experiment, in which each trial has a goal of its own.
//!
//!     cargo run --example grade_log -- examples/grading/log.csv

use std::error::Error;

use hanoi_tables::{DiscOrder, Game, Grader, SavedText};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "examples/grading/log.csv".to_owned());
    let bytes = std::fs::read(path)?;
    let grader = Grader {
        columns: "position=current,goal=end".parse()?,
        peg_per_disc: Some(DiscOrder::LargestFirst),
        keep_going: true,
        ..Grader::default()
    };
    let by = ["subject".to_owned(), "trial".to_owned()];
    let render = |game: &Game| format!("{}: {}", game.label, game.outcome.verdict());
    grader.grade_log(&SavedText::decode(&bytes), &by, render, |line| {
        println!("{line}");
        Ok(())
    })
}
