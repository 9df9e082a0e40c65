//! The generators: two methods that share only the rules and the canonical
//! builder, and must give the same bytes.

mod available;
mod bfs;
mod build;
mod canonical;
mod distance;
mod each_start;
mod ends;
mod forecast;
mod job;
mod layered;
mod limits;
mod plan;
mod prove_and_pack;
mod schedule;
mod subject;

pub use available::default_memory;
#[cfg(test)]
pub use bfs::{Search, Symmetries};
pub use build::Method;
pub use distance::Distances;
pub use ends::{BothEnds, Meeting, Routes, TooFar};
pub use job::Job;
pub use plan::{plan, quickest_method};
use prove_and_pack::table_bytes;
pub use prove_and_pack::{prove, prove_and_pack};
pub use schedule::{Stage, run_all};

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::table::{Kind, Table};

/// Told, now and then, how much of a job is done and how much there is.
pub type OnProgress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Builds and proves one table, on all cores, and gives the bytes of its file.
///
/// ```
/// use hanoi_tables::{Method, PuzzleBuilder, Table, generate};
///
/// let puzzle = PuzzleBuilder::new("four-pegs", &["disc"], &["d///"]).goal(&["///d"]).build()?;
/// let table = Table::from_bytes(&generate(&puzzle, 8, Method::Auto)?)?;
/// assert_eq!(table.distance(&table.start())?, 33);
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
///
/// # Errors
/// [`Error::OutOfReach`] for a table that the method cannot make in the [`default_memory`],
/// [`Error::NotApplicable`] for a method that is not for this puzzle, and [`Error::BadPuzzle`]
/// if the start or every goal is impossible at so many sizes.
pub fn generate(puzzle: &Puzzle, sizes: usize, method: Method) -> Result<Vec<u8>, Error> {
    generate_within(puzzle, sizes, method, default_memory())
}

/// [`generate`], in about so many bytes of memory at most.
///
/// # Errors
/// As [`generate`].
pub fn generate_within(
    puzzle: &Puzzle,
    sizes: usize,
    method: Method,
    memory: u64,
) -> Result<Vec<u8>, Error> {
    let jobs = plan(Kind::Goal, puzzle, sizes..=sizes, method, memory)?;
    let diagram = jobs[0].run(&|_, _| {})?.into_diagrams().next().expect("a job has a table")?;
    Ok(prove_and_pack(puzzle, diagram, None, memory, |_: &Table| ())?.0)
}
