//! Tables that are built and proved for one command, and never written.

use std::ops::RangeInclusive;
use std::sync::mpsc;

use hanoi_tables::Method;
use hanoi_tables::internal::generate::{plan, prove, quickest_method, run_all};
use hanoi_tables::{Puzzle, Table};

use crate::progress::Progress;
use crate::{memory, threads};

pub fn table(puzzle: &Puzzle, sizes: usize, memory: u64) -> anyhow::Result<Table> {
    Ok(tables(puzzle, sizes..=sizes, memory, |table| table)?.remove(0))
}

/// Refuses a table that is out of reach, without making it.
pub fn check(puzzle: &Puzzle, sizes: usize) -> anyhow::Result<()> {
    threads::start(None)?;
    let progress = Progress::new();
    progress.forecast(puzzle);
    plan(puzzle, sizes..=sizes, Method::Auto, memory::budget())?;
    Ok(())
}

/// What `keep` makes of each table of a range, in no set order.
pub fn tables<T: Send>(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    memory: u64,
    keep: impl Fn(Table) -> T + Sync,
) -> anyhow::Result<Vec<T>> {
    threads::start(None)?;
    let (progress, (sender, kept)) = (Progress::new(), mpsc::channel());
    progress.forecast(puzzle);
    let jobs = plan(puzzle, sizes, quickest_method(puzzle), memory)?;
    let finish = |puzzle: &Puzzle, diagram| {
        sender.send(keep(prove(puzzle, diagram, memory)?)).expect("the receiver outlives the run");
        anyhow::Ok(())
    };
    run_all(&jobs, |event| progress.follow(event), finish)?;
    Ok(kept.try_iter().collect())
}
