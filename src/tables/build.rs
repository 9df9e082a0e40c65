//! Making tables, in memory or for the folder, and telling how that is getting on.

use std::ops::RangeInclusive;
use std::sync::mpsc;

use super::Tables;
use crate::error::{Error, fail};
use crate::figures::Diameter;
use crate::generate::{Job, Method, Stage, plan, prove, quickest_method, run_all};
use crate::puzzle::Puzzle;
use crate::store::{Listing, Publisher};
use crate::table::{Diagram, Kind};
use crate::verify::Provable;

/// What a [watcher](Tables::watched) is told.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// This work is next, such as `bicolour 12 by search`.
    Began(&'a str),
    /// So much of it is done, out of so much. A search counts positions, after each level.
    Advanced(u64, u64),
    /// No work is in hand.
    Ended,
    /// Something that the user should know, though it is no error.
    Note(&'a str),
}

/// Some tables of one puzzle, for [`Tables::generate`] to make.
#[derive(Clone, Debug)]
pub struct Wanted {
    /// It may not have a goal of its own.
    pub puzzle: Puzzle,
    /// There is one table for each.
    pub sizes: RangeInclusive<usize>,
    /// Whether they are to the goal, or of all pairs.
    pub kind: Kind,
}

/// Work that has begun. It ends when this is dropped, however that comes about.
pub(super) struct Working<'a>(&'a Tables);

impl Drop for Working<'_> {
    fn drop(&mut self) {
        self.0.tell(Event::Ended);
    }
}

impl Tables {
    /// Makes and proves some tables of each puzzle, and saves them in the folder. Its index, sums
    /// and other lists are then brought into line with all of its tables.
    ///
    /// # Errors
    /// As [`open`](Tables::open). A table that is out of reach is refused before any is written.
    pub fn generate(&self, wanted: &[Wanted]) -> Result<Listing, Error> {
        let Some(folder) = self.folder.clone() else {
            fail!(BadInput, "there is no folder to save the tables in");
        };
        let mut jobs = Vec::new();
        for Wanted { puzzle, sizes, kind } in wanted {
            if puzzle.own_goal().is_some() {
                fail!(BadInput, "a folder has no table for a goal of its own; export it instead");
            }
            jobs.extend(self.jobs(*kind, puzzle, sizes.clone(), self.method)?);
        }
        let puzzles = Vec::from_iter(wanted.iter().map(|wanted| &wanted.puzzle));
        let publisher = Publisher::open(folder, &puzzles, self.budget())?;
        self.kept().clear();
        self.kept_pairs().clear();
        self.kept_names().clear();
        let made = self.run(&jobs, |job, diagram, counts| {
            Ok(publisher.add(job.kind(), job.puzzle(), diagram, counts)?)
        });
        let _working = self.begin("proving and listing the folder's tables");
        // After a failure too, so that the tables written so far are listed.
        let listing = publisher.finish();
        made?;
        Ok(listing?)
    }

    /// Says how [`generate`](Tables::generate) would make some tables, as
    /// `classic 13-20 by layers`.
    ///
    /// # Errors
    /// As [`generate`](crate::generate()), in seconds: smaller sizes forecast the cost.
    pub fn plan(
        &self,
        puzzle: &Puzzle,
        sizes: RangeInclusive<usize>,
    ) -> Result<Vec<String>, Error> {
        Ok(self.jobs(Kind::Goal, puzzle, sizes, self.method)?.iter().map(Job::to_string).collect())
    }

    /// Builds and proves the table of all pairs of positions at each size, and tells its figures.
    ///
    /// # Errors
    /// As [`plan`](Tables::plan), and any that `tell` gives.
    pub fn diameters<E: From<Error>>(
        &self,
        puzzle: &Puzzle,
        sizes: RangeInclusive<usize>,
        mut tell: impl FnMut(Diameter) -> Result<(), E>,
    ) -> Result<(), E> {
        let jobs = self.jobs(Kind::Pairs, puzzle, sizes, self.method)?;
        let _working = Working(self);
        for job in jobs {
            self.follow(Stage::Began(&job));
            let built = job.run(&|done, total| self.follow(Stage::Advanced(done, total)))?;
            for diagram in built.into_diagrams() {
                let diagram = diagram?;
                self.follow(Stage::Built(puzzle, diagram.sizes()));
                let diameter = Diameter::of(&prove(puzzle, diagram, self.budget())?);
                self.tell(Event::Ended);
                tell(diameter)?;
            }
        }
        Ok(())
    }

    /// A proved table that is never written.
    pub(super) fn build<T: Provable>(&self, puzzle: &Puzzle, sizes: usize) -> Result<T, Error> {
        Ok(self.build_each(puzzle, sizes..=sizes, |table| table)?.remove(0))
    }

    /// What `keep` makes of each table of a range, in no set order.
    pub(super) fn build_each<T: Provable, Kept: Send>(
        &self,
        puzzle: &Puzzle,
        sizes: RangeInclusive<usize>,
        keep: impl Fn(T) -> Kept + Sync,
    ) -> Result<Vec<Kept>, Error> {
        let is_open = self.method == Method::Auto && T::KIND == Kind::Goal;
        let method = if is_open { quickest_method(puzzle) } else { self.method };
        let (sender, kept) = mpsc::channel();
        self.run(&self.jobs(T::KIND, puzzle, sizes, method)?, |_, diagram, _| {
            let table = prove(puzzle, diagram, self.budget())?;
            sender.send(keep(table)).expect("the receiver outlives the run");
            Ok(())
        })?;
        Ok(kept.try_iter().collect())
    }

    pub(super) fn jobs<'a>(
        &self,
        kind: Kind,
        puzzle: &'a Puzzle,
        sizes: RangeInclusive<usize>,
        method: Method,
    ) -> Result<Vec<Job<'a>>, Error> {
        if self.never_builds {
            return Err(Error::Stopped);
        }
        let _working = self.begin(&format!("{}: forecasting the cost", puzzle.name()));
        plan(kind, puzzle, sizes, method, self.budget())
    }

    fn run(
        &self,
        jobs: &[Job],
        finish: impl Fn(&Job, Diagram, Option<Vec<u64>>) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let _working = Working(self);
        run_all(jobs, |stage| self.follow(stage), finish)
    }

    fn follow(&self, stage: Stage) {
        match stage {
            Stage::Began(job) => self.tell(Event::Began(&job.to_string())),
            Stage::Advanced(done, total) => self.tell(Event::Advanced(done, total)),
            Stage::Built(puzzle, sizes) => {
                self.tell(Event::Began(&format!("{} {sizes}: proving", puzzle.name())));
            }
        }
    }

    pub(super) fn begin(&self, work: &str) -> Working<'_> {
        self.tell(Event::Began(work));
        Working(self)
    }

    pub(crate) fn tell(&self, event: Event) {
        if let Some(watcher) = &self.watcher {
            watcher(event);
        }
    }
}
