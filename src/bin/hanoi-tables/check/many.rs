//! `--each` and `--by`: one line for each of many games.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Context;
use hanoi_tables::words::{counted, printable, with_commas};
use hanoi_tables::{Game, Grader, Outcome, Verdict};
use indexmap::IndexSet;

use super::{Arguments, csv_row, sentences, status};
use crate::input;
use crate::output::{self, Status};

const VERDICTS: [Verdict; 5] =
    [Verdict::Optimal, Verdict::Solved, Verdict::Unfinished, Verdict::Illegal, Verdict::Unreadable];

pub fn run(arguments: &Arguments, grader: &Grader) -> anyhow::Result<Status> {
    let name = input::name(&arguments.file);
    let bytes = input::read(&arguments.file, Grader::MAX_BYTES)?;
    let text = input::decode(&name, &bytes);
    let render = |game: &Game| (game.outcome.verdict(), line(game, arguments).into_boxed_str());
    output::with_stdout(|out| {
        let mut counts = BTreeMap::new();
        let emit = |(verdict, text)| {
            if arguments.csv && counts.is_empty() {
                writeln!(out, "{}", csv_row::header(field_names(arguments)))?;
            }
            *counts.entry(verdict).or_insert(0) += 1;
            anyhow::Ok(writeln!(out, "{text}")?)
        };
        let graded = if arguments.each {
            grader.grade_lines([Ok(text)], render, emit)
        } else {
            grader.grade_log(&text, &arguments.by, render, emit)
        };
        graded.context(name)?;
        if !arguments.json && !arguments.csv {
            writeln!(out, "{}", summary(&counts))?;
        }
        Ok(counts.into_keys().max().map_or(Status::Success, status))
    })
}

/// Those that tell a game apart, and then any others that are kept.
fn field_names(arguments: &Arguments) -> IndexSet<&str> {
    let of_lines = ["id", "line"].into_iter().filter(|_| arguments.each);
    of_lines.chain(arguments.by.iter().chain(&arguments.keep).map(String::as_str)).collect()
}

fn line(game: &Game, arguments: &Arguments) -> String {
    if arguments.csv {
        csv_row::of(game.fields, &game.outcome)
    } else if arguments.json {
        serde_json::to_string(game).expect("every key is a string")
    } else {
        sentence(game, if arguments.each { 2 } else { arguments.by.len() })
    }
}

/// The game's label stands for so many of its fields.
fn sentence(game: &Game, labelled: usize) -> String {
    let mut text = game.label.to_owned();
    for field in &game.fields[labelled..] {
        text += &format!(", {} {}", field.name, field.text());
    }
    let headline = sentences::headline(&game.outcome);
    text += &match &game.outcome {
        Outcome::Unreadable { .. } => format!(": Unreadable: {headline}."),
        Outcome::Graded(report) => match sentences::trace(report) {
            Some(trace) => format!(": {headline} {trace}"),
            None => format!(": {headline}"),
        },
    };
    printable(text)
}

fn summary(counts: &BTreeMap<Verdict, usize>) -> String {
    let each = VERDICTS
        .map(|verdict| format!("{} {verdict}", with_commas(counts.get(&verdict).unwrap_or(&0))));
    format!("{}: {}.", counted(counts.values().sum::<usize>(), "game"), each.join(", "))
}
