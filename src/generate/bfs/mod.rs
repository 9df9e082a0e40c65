//! The breadth-first search: level by level from the goal, over every position.
//!
//! Fix the larger sizes, and the positions left form a *cell*. A larger disc moves
//! only when the cell's discs are piled on one peg, so only those piles, the
//! *gates*, lead from cell to cell. What the search does in a cell therefore depends
//! only on its *history*: which gates were entered, and how long after the first.
//! Millions of cells have a few thousand histories between them, and each step of
//! each history is worked out once, as Hashlife does for cellular automata.
//!
//! Why it is right: after level `d`, the cells' states hold exactly the positions
//! within `d` moves of the goal. A move stays within one part of a cell, or joins
//! the same gate of two parts. The parts' own steps follow the first kind, by
//! induction on the height, and each gate that is reached is passed along every move
//! of the second kind at the next level. Each outer cell likewise sends the gates that it has
//! reached to the thread that owns each cell one move away.

mod fold;
mod gates;
mod levels;
mod shard;
mod states;
mod step;

use super::OnProgress;
use super::canonical::SortedLayers;
use crate::error::{Error, fail};
use crate::notation::with_commas;
use crate::puzzle::{Puzzle, WIDTHS};
use crate::stats;
use crate::table::{Diagram, Edge};
use gates::OutOfRoom;
use shard::{Layout, Shard};
use states::State;
use step::{Memo, Stepper, unreached};

/// The most bytes of states that a search may take.
pub const SEARCH_MEMORY: u32 = 3 << 30;

/// Fewer outer cells share more of their steps, and more keep the threads evenly busy.
const MAX_CELLS: usize = 4096;

/// Every shard reads every other's mail at each level, and a level has work for only a few.
const MAX_SHARDS: usize = 16;

/// Turns a search's states into layers, and frees them.
type Fold = Box<dyn FnOnce() -> Vec<Vec<Edge>> + Send>;

/// A finished search.
pub struct Search {
    width: usize,
    counts: Vec<u64>,
    fold: Fold,
}

impl Search {
    /// Searches on the current rayon pool, with at most so many bytes of states.
    pub fn run(
        puzzle: &Puzzle,
        sizes: usize,
        bytes: u32,
        report: OnProgress,
    ) -> Result<Search, Error> {
        let (name, width) = (puzzle.name(), puzzle.rules().width());
        let positions = (width as u64).checked_pow(sizes as u32);
        let Some(positions) = positions.filter(|&count| count <= State::MAX_FOUND) else {
            fail!(OutOfReach, "{name} {sizes} has more positions than the search can count");
        };
        let (mut counts, mut reached) = (Vec::new(), 0);
        let count = |found| {
            counts.push(found);
            reached += found;
            report(reached, positions);
        };
        let searched = match puzzle.colours().names().len() {
            1 => search::<{ WIDTHS[0] }>(puzzle, sizes, bytes, count),
            2 => search::<{ WIDTHS[1] }>(puzzle, sizes, bytes, count),
            _ => search::<{ WIDTHS[2] }>(puzzle, sizes, bytes, count),
        };
        let Ok(fold) = searched else {
            fail!(
                OutOfReach,
                "{name} {sizes} outgrew the search's memory, which is at most {} bytes; \
                 --method layered needs less",
                with_commas(bytes)
            );
        };
        Ok(Search { width, counts, fold })
    }

    /// How many positions each level reached.
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// Folds the cells into a diagram, whose histogram must equal the levels' counts.
    pub fn into_diagram(self) -> Result<Diagram, Error> {
        let layers = (self.fold)();
        let root = (layers.len(), 0);
        let sorted = SortedLayers::new(self.width, layers, vec![root]);
        let diagram = sorted.into_diagrams().next().expect("there is one root")?;
        if stats::histogram(&diagram, self.counts.len() as u64).as_ref() != Some(&self.counts) {
            fail!(Damaged, "the table's histogram differs from the search's count of each level");
        }
        Ok(diagram)
    }
}

/// The width is a constant here, so that a state's parts are an array.
fn search<const WIDTH: usize>(
    puzzle: &Puzzle,
    sizes: usize,
    bytes: u32,
    count: impl FnMut(u64) + Send,
) -> Result<Fold, OutOfRoom> {
    let outer_sizes = (MAX_CELLS.ilog(WIDTH) as usize).min(sizes / 2);
    let (height, cells) = (sizes - outer_sizes, WIDTH.pow(outer_sizes as u32));
    let layout = Layout { height, cells, shards: rayon::current_num_threads().min(MAX_SHARDS) };
    let memo = Memo::<WIDTH>::new(puzzle.rules(), bytes)?;

    let choices: Vec<_> = (1..=sizes).map(|size| puzzle.goal_choices(size, sizes)).collect();
    let mut at_level_0 = vec![Stepper::new(&memo).goal(&choices[..height])?];
    for choices in &choices[height..] {
        let mut wider = vec![vec![unreached(height); at_level_0.len()]; WIDTH];
        choices.iter().for_each(|choice| wider[choice.index()].clone_from(&at_level_0));
        at_level_0 = wider.concat();
    }

    let shard = |number| Shard::new(number, layout, &memo, &at_level_0);
    let mut shards: Vec<_> = (0..layout.shards).map(shard).collect();
    levels::run(&mut shards, count)?;

    let full = (0..cells).map(|cell| shards[cell % layout.shards].cells[cell / layout.shards]);
    let full = full.map(|cell| Edge { weight: cell.first, child: cell.step.to }).collect();
    Ok(Box::new(move || fold::layers(&memo.states, height, full)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn search(sizes: usize, bytes: u32) -> Result<Search, Error> {
        Search::run(&Puzzle::built_in("bicolour").unwrap(), sizes, bytes, &|_, _| {})
    }

    #[test]
    fn a_table_that_disagrees_with_the_level_counts_is_refused() {
        let mut search = search(4, SEARCH_MEMORY).unwrap();
        search.counts.swap(3, 4);
        assert!(matches!(search.into_diagram(), Err(Error::Damaged(_))));
    }

    #[test]
    fn a_search_that_runs_out_of_room_at_any_point_ends_with_an_error() {
        for bytes in [0, 100_000, 1_000_000, 3_000_000] {
            let error = search(8, bytes).err().unwrap().to_string();
            assert!(error.contains("outgrew the search's memory"), "{error}");
        }
    }

    #[test]
    fn a_count_that_could_wrap_is_refused() {
        for sizes in [18, 48] {
            let error = search(sizes, 0).err().unwrap().to_string();
            assert!(error.contains("more positions than the search can count"), "{error}");
        }
    }
}
