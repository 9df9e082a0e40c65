//! `--each` and `--by`: one line for each of many games.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use hanoi_tables::words::{counted, printable, with_commas};
use hanoi_tables::{Game, Grader, Outcome, SavedText, Verdict};
use indexmap::IndexSet;

use super::{Arguments, batches, csv_row, sentences, status};
use crate::input;
use crate::output::{self, Status};

const VERDICTS: [Verdict; 5] =
    [Verdict::Optimal, Verdict::Solved, Verdict::Unfinished, Verdict::Illegal, Verdict::Unreadable];

pub fn run(arguments: &Arguments, grader: &Grader) -> anyhow::Result<Status> {
    let name = input::name(&arguments.file);
    let render = |game: &Game| (game.outcome.verdict(), line(game, arguments).into_boxed_str());
    output::with_stdout(|out| {
        let out = RefCell::new(out);
        let mut counts = BTreeMap::new();
        let emit = |(verdict, text)| {
            if arguments.csv && counts.is_empty() {
                writeln!(out.borrow_mut(), "{}", csv_row::header(field_names(arguments)))?;
            }
            *counts.entry(verdict).or_insert(0) += 1;
            anyhow::Ok(writeln!(out.borrow_mut(), "{text}")?)
        };
        let graded = if arguments.each && !arguments.file.is_file() {
            let texts = texts_of(&arguments.file, || out.borrow_mut().flush())?;
            grader.grade_lines(texts, render, emit)
        } else {
            let bytes = input::read(&arguments.file, Grader::MAX_BYTES)?;
            let text = input::decode(&name, &bytes);
            if arguments.each {
                grader.grade_lines([Ok(text)], render, emit)
            } else {
                grader.grade_log(&text, &arguments.by, render, emit)
            }
        };
        graded.context(name)?;
        if !arguments.json && !arguments.csv {
            writeln!(out.borrow_mut(), "{}", summary(&counts))?;
        }
        Ok(counts.into_keys().max().map_or(Status::Success, status))
    })
}

/// A stream's batches, decoded. It calls `before_wait` before it asks for each.
fn texts_of(
    path: &Path,
    mut before_wait: impl FnMut() -> io::Result<()>,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<SavedText<'static>>>> {
    let mut batches = batches::of(input::open(path)?);
    // How many lines have gone by, until one is noted for its encoding.
    let mut lines_before = Some(0);
    let mut next = move || {
        before_wait()?;
        let Some(bytes) = batches.next().transpose().context("cannot read it")? else {
            return Ok(None);
        };
        let text = SavedText::decode(&bytes).into_owned();
        if let Some((before, line)) = lines_before.zip(text.misencoded_line()) {
            input::note_encoding(&input::name(path), before + line);
            lines_before = None;
        }
        let lines = bytes.iter().filter(|&&byte| byte == b'\n').count();
        lines_before = lines_before.map(|before| before + lines);
        Ok(Some(text))
    };
    Ok(std::iter::from_fn(move || next().transpose()))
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
