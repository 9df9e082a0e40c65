//! What one game comes to: a report, or the reason that there is none.

use hanoi_tables::Error;
use hanoi_tables::general::{Position, Table};
use hanoi_tables::internal::notation::text::Source;
use hanoi_tables::internal::play::list::{self, MoveList, PegNames, Reading, Unreadable};
use hanoi_tables::internal::play::{self, GradeError, Grading};
use serde::Serialize;

use super::Arguments;
use super::report::Report;
use crate::output::Status;

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub enum Outcome<'a> {
    Unreadable {
        error: String,
        /// If the list may only be cut off, the report on its moves up to there.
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
            Outcome::Unreadable { error, so_far: None } => error.clone(),
            Outcome::Unreadable { error, so_far: Some(report) } => {
                format!("{error}. If it is cut off there, {}", report.how_far())
            }
        }
    }
}

/// Reads and grades games that begin at one position. Its only error is a damaged table.
pub struct Referee<'a> {
    pub arguments: &'a Arguments,
    pub table: &'a Table,
    pub from: Position,
    pub pegs: Option<&'a PegNames>,
}

impl Referee<'_> {
    pub fn options(&self) -> list::Options<'_> {
        list::Options {
            puzzle: self.table.definition(),
            start: self.from,
            pegs: self.pegs,
            columns: self.arguments.columns.as_ref(),
            keep_going: self.arguments.keep_going,
        }
    }

    /// Judges a list, or the last list of a written answer.
    pub fn text<'s>(&self, source: &'s Source, is_answer: bool) -> Result<Outcome<'s>, Error> {
        let (options, play) =
            (self.options(), |list: &MoveList| play::progress(self.table, self.from, list));
        if is_answer {
            return self.judge(list::read_last(source, &options, &play));
        }
        let mut reading = list::read(source, &options);
        // `--last` is only advised where it would leave out the fault, and not pass over it.
        if let Err(Unreadable { error, so_far }) = &mut reading
            && let Ok(MoveList { lines: Some([first, last]), .. }) =
                list::read_last(source, &options, &play)
            && (first == last || !(first..=last).contains(&error.line))
        {
            *so_far = None;
            error.advise("if this is a written answer, --last grades the last list in it");
        }
        self.judge(reading)
    }

    pub fn judge<'s>(&self, reading: Reading<'s>) -> Result<Outcome<'s>, Error> {
        let list = match reading {
            Ok(list) => list,
            Err(Unreadable { error, so_far }) => {
                let so_far = match so_far.map(|list| self.judge(Ok(*list))).transpose()? {
                    Some(Outcome::Graded(report)) => Some(report),
                    _ => None,
                };
                return Ok(Outcome::Unreadable { error: error.to_string(), so_far });
            }
        };
        let grading =
            Grading { keep_going: self.arguments.keep_going, trace: self.arguments.trace };
        let grade = match play::grade(self.table, self.from, &list, grading) {
            Ok(grade) => grade,
            Err(GradeError::List(error)) => return Ok(Outcome::unreadable(error)),
            Err(GradeError::Table(error)) => return Err(error),
        };
        let other_pegs =
            (!grade.is_solved()).then(|| play::pegs_that_solve(self.table, self.from, &list));
        Ok(Outcome::Graded(Report { list, grade, other_pegs: other_pegs.flatten() }))
    }
}
