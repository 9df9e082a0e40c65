//! The generators: two methods that share only the rules and the canonical
//! builder, and must give the same bytes.

mod bfs;
mod canonical;
mod layered;
mod plan;
mod prove_and_pack;
mod schedule;

pub use bfs::{SEARCH_MEMORY, Search};
pub use plan::{Job, Method, plan};
pub use prove_and_pack::{prove, prove_and_pack};
pub use schedule::{Event, run_all};

use crate::error::Error;
use crate::puzzle::Puzzle;

/// Told, now and then, how much of a job is done and how much there is.
pub type OnProgress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Builds and proves one table, on all cores, and gives the bytes of its file.
/// It needs the `generate` feature.
///
/// ```
/// use hanoi_tables::{Method, Puzzle, Table};
///
/// let swap = Puzzle::new("swap", &["teal", "amber"], &["t//a"], &["a//t"])?;
/// let table = Table::from_bytes(&hanoi_tables::generate(&swap, 3, Method::Auto)?)?;
/// assert_eq!(table.distance(&table.start())?, 25);
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
///
/// # Errors
/// [`Error::OutOfReach`] for a number of sizes that the method cannot reach.
pub fn generate(puzzle: &Puzzle, sizes: usize, method: Method) -> Result<Vec<u8>, Error> {
    let jobs = plan(puzzle, sizes..=sizes, method)?;
    let diagram = jobs[0].run(&|_, _| {})?.next().expect("a job makes a table a size")?;
    Ok(prove_and_pack(puzzle, diagram, None, |_| ())?.0)
}
