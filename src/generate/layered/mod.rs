//! The layered method: the diagram built size by size, visiting no position.
//!
//! Every route into a cell is through a gate, so a cell with no goal in it is
//! determined by its distances on its gates: its *border*. That is one narrow
//! diagram per pair of pegs, and there are few of them. From the root down, every
//! distinct border becomes one node.
//!
//! Why it is right:
//!
//! - Leave the largest disc's moves out of a route, and it is still a route. So
//!   no shortest route gains by leaving a cell and coming back, and a cell that
//!   holds a goal has the distances of the puzzle with that many sizes.
//! - Each distance that a spread holds is the length of a real route, and it
//!   stops only when no move shortens any of them.
//! - A cell entered by several pairs has, at each position, the least of the
//!   distances that entering by each pair alone would give.
//!
//! The first of these needs a plain puzzle. With rules of colour or several goals, a larger disc's
//! place can help the smaller ones.

mod expand;

use std::ops::RangeInclusive;

use super::OnProgress;
use super::canonical::SortedLayers;
use crate::halt::Halt;
use crate::puzzle::{DISTANCE_BOUND, Goal, MAX_PAIRS, Shifts};
use crate::spread::{self, Merged, Way, blank};
use crate::table::{Edge, MAX_EDGES};
use expand::{Cell, Layer};

type Spread<const PAIRS: usize> = spread::Spread<Merged, PAIRS>;
type Spreads<'a, const PAIRS: usize> = spread::Spreads<'a, Merged, PAIRS>;

/// Builds a plain puzzle's tables of a range of sizes, on the current rayon pool. They share their
/// memos, and every node that they have in common. It also gives the most memory that it took.
pub fn build(
    shifts: &Shifts,
    goal: &Goal,
    sizes: RangeInclusive<usize>,
    memory: u64,
    report: OnProgress,
) -> Result<(SortedLayers, u64), Halt> {
    // The pairs are a constant from here on, so that a border is an array.
    match shifts.pairs() {
        2 => build_with::<2>(shifts, goal, sizes, memory, report),
        3 => build_with::<3>(shifts, goal, sizes, memory, report),
        4 => build_with::<4>(shifts, goal, sizes, memory, report),
        _ => build_with::<MAX_PAIRS>(shifts, goal, sizes, memory, report),
    }
}

fn build_with<const PAIRS: usize>(
    shifts: &Shifts,
    goal: &Goal,
    sizes: RangeInclusive<usize>,
    memory: u64,
    report: OnProgress,
) -> Result<(SortedLayers, u64), Halt> {
    let largest = *sizes.end();
    let width = shifts.width();
    let period = goal.len();
    let mut spreads = Spreads::<PAIRS>::new(shifts, Merged::new(shifts.clear_width()), memory);

    // Size `s` of `n` takes goal entry `(n − s) mod period`, so the tables whose
    // sizes agree modulo the period have the same chain of goal cells.
    let mut chains: Vec<Vec<Spread<PAIRS>>> = (0..period).map(|_| Vec::new()).collect();
    for tallest in sizes.clone().rev().take(period) {
        let chain = &mut chains[tallest % period];
        for size in 1..=tallest {
            let below = chain.last().map_or(blank(), |cell| cell.border);
            if below.iter().any(|on_pair| on_pair.weight >= DISTANCE_BOUND) {
                return Err(Halt::Distance);
            }
            chain.push(spreads.around(&goal[(tallest - size) % period], below, Way::Against)?);
        }
    }

    let (mut layers, mut roots) = (Vec::<Vec<Edge>>::new(), Vec::new());
    let mut layer = Layer::default();
    let mut edges = 0;
    let mut peak = 0;
    for size in (1..=largest).rev() {
        if sizes.contains(&size) {
            roots.push((size, layer.number(Cell::Goal { chain: size % period })));
        }
        edges += layer.len() * width;
        if edges > MAX_EDGES {
            return Err(Halt::Edges);
        }
        let held = (edges * size_of::<Edge>()) as u64 + layer.bytes();
        spreads.memory = memory.saturating_sub(held);
        spreads.check_budget()?;
        let (rows, below) = layer.expand(&mut spreads, size, |chain| {
            let entry = (chain + period - size % period) % period;
            (&chains[chain][size - 1], &goal[entry][..])
        })?;
        peak = peak.max(held + spreads.bytes() + below.bytes());
        layers.push(rows);
        layer = below;
        report((largest - size + 1) as u64, largest as u64);
    }
    drop(spreads);
    layers.reverse();
    roots.reverse();
    Ok((SortedLayers::new(width, layers, roots), peak))
}
