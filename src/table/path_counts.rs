//! A diagram's paths of one weight, counted and numbered.
//!
//! The paths down from a node that weigh exactly `rest` number
//!
//! ```text
//! paths(node, rest) = Σ over its edges of paths(child, rest − weight)
//! ```
//!
//! Few pairs of a node and a `rest` arise for one distance, so each is worked out once. The
//! path with a given index follows the same counts down, in edge order.

use foldhash::HashMap;

use super::{Diagram, Edge, Leaf};
use crate::error::{Error, fail};
use crate::puzzle::{Position, Puzzle};
use crate::text::with_commas;

/// Every count and index is below this, and so is exact in a JavaScript number.
pub const COUNT_BOUND: u64 = 1 << 53;

/// The most counts for one distance. A forged table could have exponentially many.
const MAX_ENTRIES: usize = 1 << 22;

/// The counts behind one distance.
pub struct PathCounts {
    pub distance: u64,
    /// How many paths weigh that, or `u64::MAX` if that is fewer.
    pub total: u64,
    /// By size, node and `rest`.
    paths: HashMap<(u32, u32, u64), u64>,
}

/// A path from the root down. A later one is found from here, so listing them all is one pass.
#[derive(Default)]
pub struct Trail(Vec<Step>);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Step {
    edge: usize,
    /// The index of the first path that comes this way.
    first: u64,
}

impl Trail {
    pub fn edges(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|step| step.edge)
    }

    /// Where it ends, in a diagram that has an edge for each placement.
    pub fn position(&self, puzzle: &Puzzle) -> Position {
        let all = puzzle.rules().placements();
        Position::of_path(puzzle, self.edges().filter_map(|edge| all.numbered(edge)).collect())
    }
}

impl PathCounts {
    pub fn new(diagram: &Diagram, distance: u64) -> Result<PathCounts, Error> {
        let mut counts = PathCounts { distance, total: 0, paths: HashMap::default() };
        counts.total = counts.work_out(diagram, diagram.sizes(), 0, distance)?;
        Ok(counts)
    }

    /// Moves a trail of these counts to the path with an index, which is below the total.
    pub fn seek(&self, diagram: &Diagram, index: u64, Trail(steps): &mut Trail) {
        let (mut node, mut rest, mut first) = (0, self.distance, 0);
        steps.reserve(diagram.sizes() - steps.len());
        for (depth, size) in (1..=diagram.sizes()).rev().enumerate() {
            let row = diagram.row(size, node);
            let earlier = steps.get(depth).copied();
            let mut step =
                earlier.filter(|step| step.first <= index).unwrap_or(Step { edge: 0, first });
            for &Edge { weight, child } in &row[step.edge..] {
                let under = |rest| self.paths(size - 1, child, rest);
                let next = step.first + rest.checked_sub(weight).map_or(0, under);
                if index < next {
                    (node, rest, first) = (child, rest - weight, step.first);
                    break;
                }
                step = Step { edge: step.edge + 1, first: next };
            }
            if earlier != Some(step) {
                steps.truncate(depth);
                steps.push(step);
            }
        }
    }

    /// A count that has been worked out. One that was passed over has no paths.
    fn paths(&self, size: usize, node: u32, rest: u64) -> u64 {
        match size {
            0 => u64::from(rest == 0 && node == Leaf::Distance as u32),
            _ => self.paths.get(&(size as u32, node, rest)).copied().unwrap_or(0),
        }
    }

    fn work_out(
        &mut self,
        diagram: &Diagram,
        size: usize,
        node: u32,
        rest: u64,
    ) -> Result<u64, Error> {
        let is_in_reach = diagram.heaviest(size, node).is_some_and(|heaviest| rest <= heaviest);
        if !is_in_reach || size == 0 {
            return Ok(u64::from(is_in_reach));
        }
        if let Some(&paths) = self.paths.get(&(size as u32, node, rest)) {
            return Ok(paths);
        }
        let mut paths = 0_u64;
        for edge in diagram.row(size, node).iter().filter(|edge| edge.weight <= rest) {
            let more = self.work_out(diagram, size - 1, edge.child, rest - edge.weight)?;
            paths = paths.saturating_add(more);
        }
        if self.paths.len() == MAX_ENTRIES {
            let (distance, limit) = (self.distance, with_commas(MAX_ENTRIES));
            fail!(OutOfReach, "counting distance {distance} passes the limit of {limit} entries");
        }
        self.paths.insert((size as u32, node, rest), paths);
        Ok(paths)
    }
}
