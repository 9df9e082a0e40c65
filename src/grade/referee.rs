//! Reading one game's list, and judging it.

use super::per_disc::{other_reading, with_any_names};
use super::renaming::pegs_that_solve;
use super::replay::{Replay, Stop};
use super::setting::Opening;
use super::{Grader, Outcome, Report};
use crate::error::{Error, reason};
use crate::list::{self, Columns, Listed, MoveList, Options, Progress};
use crate::table::Table;
use crate::text::{Remedy, Source};

/// Its only error is a damaged table.
pub struct Referee<'a> {
    pub grader: &'a Grader,
    pub columns: &'a Columns,
    pub table: &'a Table,
    pub opening: &'a Opening,
}

impl Referee<'_> {
    /// Judges a list, or the last list of a written answer.
    pub fn text<'t>(&self, source: &Source<'t>, is_answer: bool) -> Result<Outcome<'t>, Error> {
        let read_last =
            |options: &Options| list::read_last(source, options, &|list| self.progress(list));
        if is_answer {
            return self.judge(source, read_last);
        }
        self.judge(source, |options| {
            let mut list = list::read(source, options);
            // The last list is only advised where it would leave out the fault, and not pass over
            // it.
            if let Some(fault) = &mut list.fault
                && let MoveList { lines: Some([first, last]), fault: None, moves, .. } =
                    read_last(options)
                && (first == last || !(first..=last).contains(&fault.line))
            {
                let advice = reason!(Remedy::setting("last"), " grades the last list in it");
                fault.message = fault.message.clone() + "; if this is a written answer, " + advice;
                let start = |moves: &[Listed]| moves.first().map(|listed| listed.span);
                list.is_settled &= start(&moves) == start(&list.moves);
            }
            list
        })
    }

    /// Judges the list that `read` finds in a text.
    pub fn judge<'t, 's>(
        &self,
        source: &Source<'t>,
        read: impl Fn(&Options) -> MoveList<'s>,
    ) -> Result<Outcome<'t>, Error> {
        let options = Options {
            puzzle: self.table.definition(),
            start: self.opening.from,
            pegs: self.opening.pegs.as_ref(),
            colours: self.grader.colours.as_ref(),
            columns: self.columns,
            peg_per_disc: self.grader.peg_per_disc.filter(|_| !self.columns.gives_moves()),
            keep_going: self.grader.keep_going,
        };
        let mut list = with_any_names(&options, &read);
        let mut report = self.report(source, &mut list)?;
        let has_illegal = report.illegal.is_some() || report.attempts.iter().flatten().count() > 0;
        if has_illegal
            && let Some(doubt) = other_reading(&list, &options, read, |list| self.progress(list))
        {
            list.fault = Some(source.error(list.moves[0].span.range(), doubt));
            list.moves.clear();
            report = self.report(source, &mut list)?;
        }
        match list.fault.take() {
            Some(fault) if report.illegal.is_some() && list.is_settled => {
                let note = reason!("Further on, the list cannot be read: ", fault, ".");
                report.notes.push(self.grader.spell(note));
            }
            Some(fault) => {
                let error = self.grader.spell(fault);
                return Ok(Outcome::Unreadable { error, so_far: Some(report) });
            }
            None if !report.verdict.is_solved() => {
                report.solved_with_pegs = pegs_that_solve(options.puzzle, options.start, &list);
            }
            None => {}
        }
        Ok(Outcome::Graded(report))
    }

    /// Grades a list. If only its replay finds a fault, the list is cut there.
    fn report<'t>(&self, source: &Source<'t>, list: &mut MoveList) -> Result<Report<'t>, Error> {
        match Report::of(self, source, list) {
            Ok(report) => Ok(report),
            Err(Stop::Table(error)) => Err(error),
            Err(Stop::List { error, entries }) => {
                list.moves.truncate(entries);
                list.shown.clear();
                list.fault = Some(error);
                self.report(source, list)
            }
        }
    }

    fn progress(&self, list: &MoveList) -> Progress {
        Replay::new(self.table.definition(), self.opening.from, list).progress()
    }
}
