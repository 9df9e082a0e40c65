//! The breadth-first search: level by level from the goal, over every position.
//!
//! Fix the larger sizes, and the positions left form a *cell*. A larger disc moves only when the
//! cell's discs are clear of its two pegs, so only those positions, the *gates*, lead from cell to
//! cell. What the search does in a cell therefore depends only on its *history*: which gates were
//! entered, and how long after the first. Many cells have the same history, and each step of each
//! history is worked out once, as Hashlife does for cellular automata.
//!
//! Why it is right: after level `d`, the cells' states hold exactly the positions
//! within `d` moves of the goal. A move stays within one part of a cell, or joins
//! the same gate of two parts. The parts' own steps follow the first kind, by
//! induction on the height, and each gate that is reached is passed along every move
//! of the second kind at the next level. Each outer cell likewise sends the gates that it has
//! reached to the thread that owns each cell one move away.

mod cells;
mod entry;
mod fold;
mod gates;
mod group;
mod levels;
mod memo;
mod pages;
mod shard;
mod states;
mod step;
mod successors;
mod symmetry;
mod walls;

pub use levels::MAX_LEVELS;
pub use symmetry::Symmetries;

use super::OnProgress;
use super::build::Built;
use super::canonical::SortedLayers;
use crate::halt::Halt;
use crate::memory::Budget;
use crate::puzzle::{EMPTY, MAX_PAIRS, Space};
use crate::table::Edge;
use cells::Cells;
use group::Group;
use memo::Memo;
use shard::Shard;
use states::State;
use step::{Firsts, Stepper};

/// Every shard reads every other's mail at each level, and a level has work for only a few.
const MAX_SHARDS: usize = 16;

/// No search of so few positions could use more memory. It saves a small search the cost of
/// setting aside room for a large one.
const MAX_BYTES_PER_POSITION: u64 = 1 << 12;
const MAX_BYTES_PER_PLACEMENT: u64 = 1 << 22;
const MAX_FIXED_BYTES: u64 = 1 << 28;

/// A search, ready to run on the current rayon pool.
pub struct Search<'a> {
    /// The moves, the positions and the goal.
    pub space: &'a Space,
    /// Those by which it may save work.
    pub symmetries: Symmetries,
    /// The most bytes that its states may take.
    pub memory: u64,
}

impl Search<'_> {
    /// Searches, and folds the cells into a diagram.
    pub fn run(&self, report: OnProgress) -> Result<Built, Halt> {
        // The pairs are a constant from here on, so that a state's sets of gates are an array.
        match self.space.shifts.pairs() {
            ..=3 => self.run_with::<3>(report),
            4..=6 => self.run_with::<6>(report),
            _ => self.run_with::<MAX_PAIRS>(report),
        }
    }

    fn run_with<const PAIRS: usize>(&self, report: OnProgress) -> Result<Built, Halt> {
        let (space, positions) = (self.space, self.space.possible.count());
        if positions > State::<PAIRS>::MAX_FOUND {
            return Err(Halt::Positions);
        }
        let fixed = MAX_FIXED_BYTES + space.shifts.width() as u64 * MAX_BYTES_PER_PLACEMENT;
        let enough = positions.saturating_mul(MAX_BYTES_PER_POSITION).saturating_add(fixed);
        let budget = Budget::new(self.memory.min(enough));
        let group = Group::new(&space.shifts, &self.symmetries);
        let cells = Cells::new(space, &group);
        let memo = Memo::<PAIRS>::new(space, &group, cells.height, &budget)?;

        let (mut counts, mut reached) = (Vec::new(), 0);
        let leaders = search(space, &cells, &memo, |found| {
            counts.push(found);
            reached += found;
            report(reached, positions);
        })?;

        let blank = Edge { weight: 0, child: memo.blank(cells.height, EMPTY) };
        let image = |(leader, g): (usize, _)| {
            let leader: Edge = leaders[leader];
            Edge { child: group.image(g, leader.child), ..leader }
        };
        let mut last = Vec::from_iter(cells.images.iter().map(|cell| cell.map_or(blank, image)));
        let first = |cell: &Edge| (!memo.is_blank(cell.child)).then_some(cell.weight);
        let firsts = Vec::from_iter(last.iter().map(first));
        let stored = fold::stored_layers(&memo, cells.height, &mut last);
        drop(memo);
        let mut layers = fold::inner_layers(&group, stored, &mut last)?;
        let width = space.shifts.width();
        let nodes = last.iter().map(|cell| cell.child);
        fold::add_outer_layers(&mut layers, width, firsts.into_iter().zip(nodes).collect());
        let layers = SortedLayers::new(width, layers, vec![(space.sizes, 0)]);
        Ok(Built { layers, counts: Some(counts), bytes: budget.taken() })
    }
}

/// Gives each leader's first level and its last state, as an edge.
fn search<const PAIRS: usize>(
    space: &Space,
    cells: &Cells,
    memo: &Memo<PAIRS>,
    count: impl FnMut(u64) + Send,
) -> Result<Vec<Edge>, Halt> {
    let mut stepper = Stepper::new(memo, cells.height);
    let mut known = Firsts::default();
    let firsts =
        cells.leaders.iter().map(|cell| stepper.first(space, &mut known, cell.goal, cell.possible));
    let firsts = firsts.collect::<Result<Vec<_>, _>>()?;

    let total = rayon::current_num_threads().min(MAX_SHARDS).min(firsts.len());
    let mut shards: Vec<_> =
        (0..total).map(|number| Shard::new(number, total, cells, memo, &firsts)).collect();
    levels::run(&mut shards, count)?;
    let last = (0..firsts.len()).map(|leader| shards[leader % total].cells[leader / total]);
    Ok(last.map(|cell| Edge { weight: cell.first.into(), child: cell.to }).collect())
}
