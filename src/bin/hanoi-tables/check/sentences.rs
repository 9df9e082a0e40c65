//! A game's outcome, in sentences.

use std::io::{self, Write};

use hanoi_tables::words::{counted, quoted, with_commas};
use hanoi_tables::{Illegal, Outcome, Report, Verdict, Wasted};

/// The verdict, or why there is none and how far the list was legal.
pub fn headline(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Graded(report) => verdict(report),
        Outcome::Unreadable { error, so_far: Some(Report { illegal: Some(illegal), .. }) } => {
            format!("{error}. Up to there, it was illegal already, {}", at_move(illegal))
        }
        Outcome::Unreadable { error, so_far: Some(report) } if report.moves > 0 => {
            let moves = counted(report.moves, "move");
            let end = format!("{}, {}", report.position, how_far_off(report));
            format!("{error}. Up to there, it was legal for {moves}, to {end}")
        }
        Outcome::Unreadable { error, .. } => error.clone(),
    }
}

fn verdict(report: &Report) -> String {
    let mut played = counted(report.moves, "move");
    if let Some(attempts) = report.attempts.as_ref().filter(|attempts| !attempts.is_empty()) {
        played += &format!(" and {}", counted(attempts.len(), "illegal attempt"));
    }
    match (&report.illegal, report.verdict, report.minimum) {
        (Some(illegal), ..) => format!("Illegal {}.", at_move(illegal)),
        (None, Verdict::Optimal, _) => format!("Optimal: {played}."),
        (None, Verdict::Solved, Some(minimum)) => {
            let over = with_commas(u64::from(report.moves) - minimum);
            format!("Solved in {played}, {over} more than the minimum of {}.", with_commas(minimum))
        }
        _ => format!("Unfinished: {played}, to {}, {}.", report.position, how_far_off(report)),
    }
}

/// The verdict, and all that there is to say beside it.
pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{}", verdict(report))?;
    if report.illegal.is_some() {
        writeln!(out, "The position there is {}, {}.", report.position, how_far_off(report))?;
    }
    if let Some(pegs) = &report.solved_with_pegs {
        writeln!(out, "With its pegs named another way, --pegs {pegs}, the list solves it.")?;
    }
    for line in report.notes.iter().chain(&trace(report)) {
        writeln!(out, "{line}")?;
    }
    for attempt in report.attempts.iter().flatten() {
        writeln!(out, "  An illegal attempt {}.", at_move(attempt))?;
    }
    // Once a game is lost, it is enough to say where.
    let until_lost = report.wasted.iter().take_while(|wasted| wasted.cost.is_some()).count() + 1;
    let shown = if report.minimum.is_some() { until_lost } else { 0 };
    for Wasted { at, line, text, step, cost, best, .. } in report.wasted.iter().take(shown) {
        let cost = cost.map_or("leads to a dead end".to_owned(), |cost| format!("costs {cost}"));
        write!(out, "  Move {at}, {step} (line {line}, {}), {cost}; ", quoted(text))?;
        match best {
            Some(best) => writeln!(out, "{best} was best.")?,
            None => writeln!(out, "the puzzle was solved already.")?,
        }
    }
    Ok(())
}

pub fn trace(report: &Report) -> Option<String> {
    let distances = report.distances.as_ref()?.iter();
    let words =
        distances.map(|distance| distance.map_or("-".to_owned(), |moves| moves.to_string()));
    Some(words.fold("Distances:".to_owned(), |text, word| text + " " + &word))
}

fn at_move(Illegal { at, line, text, reason, .. }: &Illegal) -> String {
    format!("at move {at} (line {line}, {}): {reason}", quoted(text))
}

fn how_far_off(report: &Report) -> String {
    let Some(moves) = report.distance else { return "a dead end".to_owned() };
    format!("at distance {}", with_commas(moves))
}
