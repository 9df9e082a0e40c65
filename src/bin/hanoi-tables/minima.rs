//! A puzzle's minima, size by size. They come with no table where they can, and else from
//! proved tables. A table that is missing is built, whatever the folder.

use std::ops::RangeInclusive;

use hanoi_tables::Error;
use hanoi_tables::internal::distance::Distances;
use hanoi_tables::internal::puzzle::MAX_SIZES;

use crate::progress::Progress;
use crate::tables::Tables;
use crate::{in_memory, memory};

/// Work that fits in so much takes seconds.
pub fn quick_memory() -> u64 {
    memory::budget().min(500_000_000)
}

/// Tells each minimum as soon as it is known. That of a dead end is `None`.
pub fn each(
    tables: &Tables,
    mut distances: Distances,
    sizes: RangeInclusive<usize>,
    mut tell: impl FnMut(usize, Option<u64>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (puzzle, last, memory) = (tables.puzzle(), *sizes.end(), memory::budget());
    distances.check_reach(last)?;
    let mut sizes = sizes.peekable();
    while let Some(&next) = sizes.peek() {
        let Some(minimum) = without_table(tables, &mut distances, next)? else { break };
        tell(next, Some(minimum))?;
        sizes.next();
    }
    if sizes.peek().is_some_and(|&next| next < last) && !tables.has_file(puzzle, last) {
        in_memory::check(puzzle, last).map_err(|error| tables.blame_puzzle(last, error))?;
    }
    sizes.try_for_each(|sizes| {
        let minimum = from_table(tables, sizes, memory);
        tell(sizes, minimum.map_err(|error| tables.blame_puzzle(sizes, error))?)
    })
}

/// The minima from one size up, as far as they are quick to find. They end before any size at
/// which the puzzle is impossible.
pub fn quick(tables: &Tables, mut distances: Distances) -> anyhow::Result<Vec<Option<u64>>> {
    let (memory, mut minima) = (quick_memory(), Vec::new());
    for sizes in 1..=MAX_SIZES {
        let minimum = without_table(tables, &mut distances, sizes).and_then(|found| match found {
            None => from_table(tables, sizes, memory),
            found => Ok(found),
        });
        match minimum {
            Err(error) if is_the_end(&error) && sizes > 1 => break,
            minimum => minima.push(minimum?),
        }
    }
    Ok(minima)
}

fn is_the_end(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(Error::OutOfReach(_) | Error::BadPuzzle(_)))
}

fn without_table(
    tables: &Tables,
    distances: &mut Distances,
    sizes: usize,
) -> anyhow::Result<Option<u64>> {
    let progress = Progress::new();
    progress.wait(format!("{} {sizes}", tables.puzzle().name()));
    Ok(distances.minimum(sizes)?)
}

fn from_table(tables: &Tables, sizes: usize, memory: u64) -> anyhow::Result<Option<u64>> {
    let puzzle = tables.puzzle();
    let table = match tables.has_file(puzzle, sizes) {
        true => tables.open_proved(puzzle, sizes)?,
        false => in_memory::table(puzzle, sizes, memory)?,
    };
    Ok(table.probe(&table.start())?.distance)
}
