//! The layered method: the diagram built size by size, visiting no position.
//!
//! Every route into a cell is through a gate, so a cell with no goal in it is
//! determined by its distances on its gates: its *border*. That is three narrow
//! diagrams, one per peg, and there are few of them. From the root down, every
//! distinct border becomes one node.
//!
//! Why it is right:
//!
//! - Leave the largest disc's moves out of a route, and it is still a route. So
//!   no shortest route gains by leaving a cell and coming back, and a cell that
//!   holds a goal has the distances of the puzzle with that many sizes.
//! - Each distance that `relax` holds is the length of a real route, and it
//!   stops only when no move shortens any of them.
//! - A cell entered on three pegs has, at each position, the least of the three
//!   distances that entering on each peg alone would give.

mod expand;
mod piles;
mod spread;

use std::ops::RangeInclusive;

use super::OnProgress;
use super::canonical::SortedLayers;
use crate::error::{Error, fail};
use crate::notation::with_commas;
use crate::puzzle::Puzzle;
use crate::table::{Edge, MAX_EDGES};
use expand::{Cell, Layer};
use spread::{Spread, Spreads};

/// The most pile nodes and memo entries, which then take about 2 GB.
const MAX_PILE_ENTRIES: usize = 1 << 25;

/// Builds the tables of a range of sizes, on the current rayon pool. They share
/// their memos, and every node that they have in common.
pub fn build(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    report: OnProgress,
) -> Result<SortedLayers, Error> {
    let (largest, width) = (*sizes.end(), puzzle.rules().width());
    let period = puzzle.goal_pattern().len();
    let mut spreads = Spreads::new(puzzle.rules());
    let check_reach = |spreads: &Spreads, edges: usize| {
        if edges > MAX_EDGES || spreads.piles.entries() > MAX_PILE_ENTRIES {
            let (name, edges) = (puzzle.name(), with_commas(MAX_EDGES));
            fail!(
                OutOfReach,
                "{name} at {largest} sizes passes the layered method's limit of {edges} edges \
                 or {} memo entries; ask for fewer sizes",
                with_commas(MAX_PILE_ENTRIES)
            );
        }
        Ok(())
    };

    // Size `s` of `n` takes goal entry `(n − s) mod period`, so the tables whose
    // sizes agree modulo the period have the same chain of goal cells.
    let mut chains: Vec<Vec<Spread>> = (0..period).map(|_| Vec::new()).collect();
    for tallest in sizes.clone().rev().take(period) {
        let chain = &mut chains[tallest % period];
        for size in 1..=tallest {
            let below = chain.last().map(|cell| cell.border).unwrap_or_default();
            chain.push(spreads.around(puzzle.goal_choices(size, tallest), below));
            check_reach(&spreads, 0)?;
        }
    }

    let (mut layers, mut roots) = (Vec::<Vec<Edge>>::new(), Vec::new());
    let mut layer = Layer::default();
    let mut edges = 0;
    for size in (1..=largest).rev() {
        if sizes.contains(&size) {
            roots.push((size, layer.number(Cell::Goal { chain: size % period })));
        }
        edges += layer.len() * width;
        check_reach(&spreads, edges)?;
        let (rows, below) = layer.expand(&mut spreads, size, |chain| {
            let entry = (chain + period - size % period) % period;
            (&chains[chain][size - 1], &puzzle.goal_pattern()[entry][..])
        });
        layers.push(rows);
        layer = below;
        report((largest - size + 1) as u64, largest as u64);
    }
    layers.reverse();
    roots.reverse();
    Ok(SortedLayers::new(width, layers, roots))
}
