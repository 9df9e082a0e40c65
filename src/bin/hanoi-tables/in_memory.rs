//! Tables that are built and proved for one command, and never written.

use std::ops::RangeInclusive;
use std::sync::mpsc;

use hanoi_tables::general::{Puzzle, Table};
use hanoi_tables::internal::generate::{plan, prove, quickest_method, run_all};

use crate::progress::Progress;
use crate::{memory, threads};

pub fn table(puzzle: &Puzzle, sizes: usize) -> anyhow::Result<Table> {
    Ok(tables(puzzle, sizes..=sizes, |table| table)?.remove(0))
}

/// What `keep` makes of each table of a range, in no set order.
pub fn tables<T: Send>(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    keep: impl Fn(Table) -> T + Sync,
) -> anyhow::Result<Vec<T>> {
    threads::start(None)?;
    let (progress, (sender, kept)) = (Progress::new(), mpsc::channel());
    progress.forecast(puzzle);
    let jobs = plan(puzzle, sizes, quickest_method(puzzle), memory::budget())?;
    let finish = |puzzle: &Puzzle, diagram| {
        sender
            .send(keep(prove(puzzle, diagram, memory::budget())?))
            .expect("the receiver outlives the run");
        anyhow::Ok(())
    };
    run_all(&jobs, |event| progress.follow(event), finish)?;
    Ok(kept.try_iter().collect())
}
