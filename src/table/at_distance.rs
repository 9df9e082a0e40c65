//! The positions at one distance, counted and numbered on the diagram.
//!
//! The paths down from a node that weigh exactly `rest` number
//!
//! ```text
//! paths(node, rest) = Σ over its edges of paths(child, rest − weight)
//! ```
//!
//! Few pairs of a node and a `rest` arise for one distance, so each is worked out once. The
//! position with a given index follows the same counts down, in edge order.

use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

use super::{Diagram, Edge, Leaf, Table};
use crate::error::{Error, fail};
use crate::puzzle::{Position, Puzzle};
use crate::text::{counted, with_commas};

/// With fewer positions than this, every count and index is exact in a JavaScript number.
const POSITION_BOUND: u64 = 1 << 53;

/// The most pairs for one distance. A forged table could have exponentially many.
const MAX_PAIRS: usize = 1 << 22;

/// The counts behind one distance.
struct PathCounts {
    distance: u64,
    /// By size, node and `rest`.
    paths: HashMap<(u32, u32, u64), u64>,
}

/// The counts that were last asked for, since calls for one distance come in runs.
#[derive(Clone, Default)]
pub(super) struct LastCounts(Arc<Mutex<Option<Arc<PathCounts>>>>);

impl Table {
    /// The greatest distance of any position.
    pub fn eccentricity(&self) -> u64 {
        self.diagram.eccentricity()
    }

    /// How many positions are exactly this far from the goal.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] if 2⁵³ positions or more have a distance.
    pub fn count(&self, distance: u64) -> Result<u64, Error> {
        Ok(self.path_counts(distance)?.paths(self.sizes(), 0, distance))
    }

    /// One of the positions at a distance. They are numbered from 0, in edge order.
    ///
    /// ```
    /// # let bytes = include_bytes!("../../tests/fixtures/v1/bicolour-03.htb");
    /// let table = hanoi_tables::Table::from_bytes(bytes)?;
    /// let day = 359;
    /// let puzzle_of_the_day = table.position_at(25, day % table.count(25)?)?;
    /// assert_eq!(table.distance(&puzzle_of_the_day)?, 25);
    /// # Ok::<(), hanoi_tables::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless the index is below the [`count`](Table::count), and as that.
    pub fn position_at(&self, distance: u64, index: u64) -> Result<Position, Error> {
        let counts = self.path_counts(distance)?;
        let count = counts.paths(self.sizes(), 0, distance);
        if index >= count {
            let count = counted(count, "position");
            fail!(OutOfRange, "there is no index {index}: distance {distance} has {count}");
        }
        let (mut node, mut rest, mut index) = (0, distance, index);
        let mut path = Vec::with_capacity(self.sizes());
        for size in (1..=self.sizes()).rev() {
            let edges = self.puzzle.rules().placements().all().zip(self.diagram.row(size, node));
            let within_rest = edges.filter(|(_, edge)| edge.weight <= rest);
            for (placement, &Edge { weight, child }) in within_rest {
                let paths = counts.paths(size - 1, child, rest - weight);
                if index < paths {
                    path.push(placement);
                    (node, rest) = (child, rest - weight);
                    break;
                }
                index -= paths;
            }
        }
        self.check_listed(Position::of_path(&self.puzzle, path))
    }

    fn path_counts(&self, distance: u64) -> Result<Arc<PathCounts>, Error> {
        let last = || self.last_counts.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(counts) = last().clone().filter(|counts| counts.distance == distance) {
            return Ok(counts);
        }
        self.puzzle.check_countable(self.sizes())?;
        if self.diagram.solvable() >= POSITION_BOUND {
            fail!(OutOfReach, "{} {} has 2^53 positions or more", self.puzzle(), self.sizes());
        }
        let mut counts = PathCounts { distance, paths: HashMap::default() };
        counts.work_out(&self.diagram, self.sizes(), 0, distance)?;
        Ok(last().insert(Arc::new(counts)).clone())
    }
}

impl Puzzle {
    /// Refuses so many sizes, if it is known without the table that [`Table::count`] would.
    pub fn check_countable(&self, sizes: usize) -> Result<(), Error> {
        let limit = (POSITION_BOUND - 1).ilog(self.rules().shifts().width() as u64);
        if self.is_plain() && sizes > limit as usize {
            let fault = format!("{} {sizes} has 2^53 positions or more", self.name());
            fail!(OutOfReach, "{fault}; the limit is {limit} sizes");
        }
        Ok(())
    }
}

impl PathCounts {
    /// A count that has been worked out. A pair that was passed over has no paths.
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
        let mut paths = 0;
        for edge in diagram.row(size, node).iter().filter(|edge| edge.weight <= rest) {
            paths += self.work_out(diagram, size - 1, edge.child, rest - edge.weight)?;
        }
        if self.paths.len() == MAX_PAIRS {
            let (distance, limit) = (self.distance, with_commas(MAX_PAIRS));
            fail!(OutOfReach, "counting distance {distance} passes the limit of {limit} entries");
        }
        self.paths.insert((size as u32, node, rest), paths);
        Ok(paths)
    }
}
