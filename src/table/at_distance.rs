//! A table's positions at one distance, counted and numbered.

use std::sync::{Arc, Mutex, PoisonError};

use super::{COUNT_BOUND, PathCounts, Stored, Table, Trail};
use crate::error::{Error, fail};
use crate::puzzle::{Position, Puzzle};
use crate::text::counted;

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
        self.check_countable()?;
        Ok(self.path_counts(distance)?.total)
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
        self.check_countable()?;
        let counts = self.path_counts(distance)?;
        let count = counts.total;
        if index >= count {
            let count = counted(count, "position");
            fail!(OutOfRange, "there is no index {index}: distance {distance} has {count}");
        }
        let mut trail = Trail::default();
        counts.seek(&self.diagram, index, &mut trail);
        self.check_listed(trail.position(&self.puzzle))
    }

    fn check_countable(&self) -> Result<(), Error> {
        if self.diagram.solvable() < COUNT_BOUND {
            return Ok(());
        }
        self.puzzle.check_countable(self.sizes())?;
        fail!(OutOfReach, "{} {} has 2^53 positions or more", self.puzzle(), self.sizes())
    }

    pub(super) fn path_counts(&self, distance: u64) -> Result<Arc<PathCounts>, Error> {
        let last = || self.last_counts.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(counts) = last().clone().filter(|counts| counts.distance == distance) {
            return Ok(counts);
        }
        let counts = PathCounts::new(&self.diagram, distance)?;
        Ok(last().insert(Arc::new(counts)).clone())
    }
}

impl Puzzle {
    /// Refuses so many sizes, if it is known without the table that [`Table::count`] would.
    pub fn check_countable(&self, sizes: usize) -> Result<(), Error> {
        let limit = (COUNT_BOUND - 1).ilog(self.rules().shifts().width() as u64);
        if self.is_plain() && sizes > limit as usize {
            let fault = format!("{} {sizes} has 2^53 positions or more", self.name());
            fail!(OutOfReach, "{fault}; the limit is {limit} sizes");
        }
        Ok(())
    }
}
