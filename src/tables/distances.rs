//! Single distances. They come with no table where they can, and else from proved tables.
//! A table that is missing is built, whatever the folder.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Tables;
use crate::error::Error;
use crate::figures::optimal_solutions;
use crate::generate::Distances;
use crate::puzzle::{Position, Puzzle};

/// The fewest moves between two ends, and what that figure rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Distance {
    /// `None` if there is no route.
    pub moves: Option<u64>,
    /// Whether it comes from a proved table. Otherwise it is computed, with no proof.
    pub is_proved: bool,
}

impl Distance {
    fn computed(moves: u64) -> Distance {
        Distance { moves: Some(moves), is_proved: false }
    }

    fn or_dead_end(self, from: &Position) -> Result<u64, Error> {
        self.moves.ok_or_else(|| Error::DeadEnd(format!("there is no route from {from}")))
    }
}

impl Tables {
    /// How many shortest solutions lead from a position to a puzzle's goal, which may be
    /// [one of its own](Puzzle::with_goal). It is `None` past the limit for counting them.
    ///
    /// # Errors
    /// As [`open`](Tables::open) and [`Table::is_dead_end`](crate::Table::is_dead_end).
    pub fn optimal_solutions(
        &self,
        puzzle: &Puzzle,
        from: &Position,
    ) -> Result<Option<BigUint>, Error> {
        let table = self.building_the_rest().open_proved(puzzle, from.sizes())?;
        table.look_up(from)?;
        Ok(optimal_solutions(&table, *from))
    }

    /// The fewest moves from a puzzle's start to its goal, at each size in turn.
    ///
    /// # Errors
    /// As [`distance`](Tables::distance) and [`open`](Tables::open). A last size that is out of
    /// reach is refused before the first table is made.
    pub fn minima<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        sizes: RangeInclusive<usize>,
    ) -> impl Iterator<Item = Result<Distance, Error>> {
        self.minima_by(puzzle, Distances::new(puzzle, self.budget()), sizes)
    }

    pub(super) fn minima_by<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        mut distances: Distances<'a>,
        sizes: RangeInclusive<usize>,
    ) -> impl Iterator<Item = Result<Distance, Error>> {
        let last = *sizes.end();
        let mut is_planned = false;
        sizes.map(move |sizes| {
            distances.check_reach(last)?;
            if let Some(minimum) = self.computed_minimum(puzzle, &mut distances, sizes)? {
                return Ok(minimum);
            }
            if !is_planned && sizes < last && !self.has_file(puzzle, last) {
                self.plan(puzzle, last..=last)?;
            }
            is_planned = true;
            self.proved_minimum(puzzle, sizes)
        })
    }

    pub(super) fn building_the_rest(&self) -> Tables {
        Tables { only_saved: false, ..self.clone() }
    }

    pub(super) fn computed_minimum(
        &self,
        puzzle: &Puzzle,
        distances: &mut Distances,
        sizes: usize,
    ) -> Result<Option<Distance>, Error> {
        let _working = self.begin(&format!("{} {sizes}", puzzle.name()));
        Ok(distances.minimum(sizes)?.map(Distance::computed))
    }

    pub(super) fn proved_minimum(&self, puzzle: &Puzzle, sizes: usize) -> Result<Distance, Error> {
        let table = self.building_the_rest().open_proved(puzzle, sizes)?;
        Ok(Distance { moves: table.look_up(&table.start())?, is_proved: true })
    }
}

impl Puzzle {
    /// The fewest moves from one position to another. It builds a table only if it must.
    ///
    /// ```
    /// let puzzle = hanoi_tables::Puzzle::built_in("bicolour").unwrap();
    /// let (from, to) = (puzzle.parse("2t1a//2a1t")?, puzzle.parse("/2t2a1t1a/")?);
    /// assert_eq!(puzzle.distance(&from, &to)?, 7);
    /// assert_eq!(puzzle.minimum(48)?, 1_460_151_441_686_381);
    /// # Ok::<(), hanoi_tables::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::DeadEnd`] if there is no route, and as [`Tables::distance`].
    pub fn distance(&self, from: &Position, to: &Position) -> Result<u64, Error> {
        Tables::default().distance(self, from, to)?.or_dead_end(from)
    }

    /// The fewest moves from the puzzle's start to its goal.
    ///
    /// # Errors
    /// As [`distance`](Puzzle::distance) and [`start`](Puzzle::start).
    pub fn minimum(&self, sizes: usize) -> Result<u64, Error> {
        let minimum = Tables::default().minima(self, sizes..=sizes).next();
        minimum.expect("the range has one size")?.or_dead_end(&self.start(sizes)?)
    }
}
