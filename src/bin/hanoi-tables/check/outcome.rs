//! What one game comes to: a report, or the reason that there is none.

use hanoi_tables::Error;
use hanoi_tables::internal::notation::text::Source;
use hanoi_tables::internal::play::list::{self, Columns, Listed, MoveList, Options, PegNames};
use hanoi_tables::internal::play::{self, Grade, GradeError, Grading};
use hanoi_tables::{Position, Puzzle, Table};
use serde::Serialize;

use super::report::Report;
use super::{Arguments, per_disc};
use crate::output::Status;

pub const VERDICTS: [&str; 5] = ["optimal", "solved", "unfinished", "illegal", "unreadable"];

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub enum Outcome<'a> {
    Unreadable {
        error: String,
        /// The report on the moves before the fault, unless there is no list at all.
        #[serde(skip_serializing_if = "Option::is_none")]
        so_far: Option<Report<'a>>,
    },
    #[serde(untagged)]
    Graded(Report<'a>),
}

impl Outcome<'_> {
    pub fn unreadable(error: impl ToString) -> Self {
        Outcome::Unreadable { error: error.to_string(), so_far: None }
    }

    /// Its place among the [`VERDICTS`].
    pub fn index(&self) -> usize {
        match self {
            Outcome::Graded(report) => report.grade.verdict() as usize,
            Outcome::Unreadable { .. } => VERDICTS.len() - 1,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Outcome::Graded(report) if report.grade.is_solved() => Status::Success,
            Outcome::Graded(_) => Status::Negative,
            Outcome::Unreadable { .. } => Status::Trouble,
        }
    }

    pub fn headline(&self) -> String {
        match self {
            Outcome::Graded(report) => report.headline(),
            Outcome::Unreadable { error, so_far: Some(report) }
                if !report.list.moves.is_empty() =>
            {
                format!("{error}. Up to there, {}", report.how_far())
            }
            Outcome::Unreadable { error, .. } => error.clone(),
        }
    }

    pub fn note(&mut self, note: String) {
        if let Outcome::Graded(report) | Outcome::Unreadable { so_far: Some(report), .. } = self {
            report.list.notes.push(note);
        }
    }
}

/// Reads and grades games that begin at one position. Its only error is a damaged table.
pub struct Referee<'a> {
    pub arguments: &'a Arguments,
    pub columns: &'a Columns,
    pub table: &'a Table,
    pub from: Position,
    pub pegs: Option<&'a PegNames>,
}

/// Refuses names that are not one for each of a puzzle's pegs.
pub fn check_names(names: Option<&PegNames>, puzzle: &Puzzle) -> anyhow::Result<()> {
    let (puzzle, pegs) = (puzzle.name(), puzzle.pegs());
    match names.filter(|names| names.0.len() != pegs) {
        Some(names) => {
            anyhow::bail!("{names} names {} pegs, and {puzzle} has {pegs}", names.0.len())
        }
        None => Ok(()),
    }
}

impl Referee<'_> {
    pub fn options(&self) -> Options<'_> {
        Options {
            puzzle: self.table.definition(),
            start: self.from,
            pegs: self.pegs,
            columns: self.columns,
            peg_per_disc: self.arguments.peg_per_disc,
            keep_going: self.arguments.keep_going,
        }
    }

    /// Judges a list, or the last list of a written answer.
    pub fn text<'s>(&self, source: &'s Source, is_answer: bool) -> Result<Outcome<'s>, Error> {
        let play = |list: &MoveList| play::progress(self.table, self.from, list);
        if is_answer {
            return self.judge(|options| list::read_last(source, options, &play));
        }
        self.judge(|options| {
            let mut list = list::read(source, options);
            // `--last` is only advised where it would leave out the fault, and not pass over it.
            if let Some(fault) = &mut list.fault
                && let MoveList { lines: Some([first, last]), fault: None, moves, .. } =
                    list::read_last(source, options, &play)
                && (first == last || !(first..=last).contains(&fault.line))
            {
                fault.advise("if this is a written answer, --last grades the last list in it");
                let start = |moves: &[Listed]| moves.first().map(|listed| listed.span);
                list.is_settled &= start(&moves) == start(&list.moves);
            }
            list
        })
    }

    /// Judges the list that `read` gives.
    pub fn judge<'s>(&self, read: impl Fn(&Options) -> MoveList<'s>) -> Result<Outcome<'s>, Error> {
        let options = self.options();
        let mut list = per_disc::with_any_names(&options, &read);
        let mut grade = self.grade(&mut list)?;
        let play = |list: &MoveList| play::progress(self.table, self.from, list);
        let has_illegal = grade.illegal.is_some() || grade.attempts.iter().flatten().count() > 0;
        if has_illegal && let Some(doubt) = per_disc::other_reading(&list, &options, read, play) {
            list.fault = Some(list.source.error(list.moves[0].span.range(), doubt));
            list.moves.clear();
            grade = self.grade(&mut list)?;
        }
        match &list.fault {
            Some(fault) if grade.illegal.is_some() && list.is_settled => {
                list.notes.push(format!("Further on, the list cannot be read: {fault}."));
            }
            Some(fault) => {
                let error = fault.to_string();
                let so_far = Some(Report { list, grade, other_pegs: None });
                return Ok(Outcome::Unreadable { error, so_far });
            }
            None => {}
        }
        let may_solve = !grade.is_solved() && list.fault.is_none();
        let other_pegs = may_solve.then(|| play::pegs_that_solve(self.table, self.from, &list));
        Ok(Outcome::Graded(Report { list, grade, other_pegs: other_pegs.flatten() }))
    }

    /// Grades a list. If only its replay finds a fault, the list is cut there.
    fn grade(&self, list: &mut MoveList) -> Result<Grade, Error> {
        let Arguments { keep_going, trace, .. } = *self.arguments;
        match play::grade(self.table, self.from, list, Grading { keep_going, trace }) {
            Ok(grade) => Ok(grade),
            Err(GradeError::Table(error)) => Err(error),
            Err(GradeError::List { error, entries }) => {
                list.moves.truncate(entries);
                list.shown.clear();
                list.fault = Some(error);
                self.grade(list)
            }
        }
    }
}
