//! Single distances. They come with no table where they can, and else from proved tables.
//! A table that is missing is built, whatever the folder.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Tables;
use crate::error::{Error, reason};
use crate::figures::optimal_solutions;
use crate::formula::{Recurrence, SPARE_TERMS};
use crate::generate::Distances;
use crate::puzzle::{MAX_SIZES, Position, Puzzle};
use crate::text::{Remedy, counted};

/// Work that fits in so many bytes takes seconds.
const QUICK_MEMORY: u64 = 100_000_000;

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

    /// The shortest linear recurrence that a puzzle's minima obey. It proves nothing of later ones.
    /// With no `sizes`, it takes those from 1 that are quick to find.
    ///
    /// # Errors
    /// [`Error::BadInput`] if these sizes have none, and as [`minima`](Tables::minima).
    pub fn fit(
        &self,
        puzzle: &Puzzle,
        sizes: Option<RangeInclusive<usize>>,
    ) -> Result<Recurrence, Error> {
        let first = sizes.as_ref().map_or(1, |sizes| *sizes.start());
        let minima = match sizes {
            Some(sizes) => {
                let distances = Distances::new(puzzle, self.budget()).with_61_bits();
                self.minima_by(puzzle, distances, sizes).collect::<Result<_, _>>()?
            }
            None => self.clone().memory(self.budget().min(QUICK_MEMORY)).quick_minima(puzzle)?,
        };
        let name = puzzle.name();
        let terms = Vec::from_iter(minima.iter().map_while(|minimum| minimum.moves));
        let next = first + terms.len();
        let fault = if terms.len() < minima.len() {
            format!("at {}, the start of {name} is a dead end", counted(next, "size"))
        } else if let Some(recurrence) = Recurrence::fit(first, &terms) {
            return Ok(recurrence);
        } else {
            format!(
                "found no linear recurrence that the minima of {name} obey with {SPARE_TERMS} terms \
                 to spare, for n = {first} to {}",
                next - 1
            )
        };
        let advice = reason!(Remedy::set("sizes", "LO-HI"), " tries other sizes");
        Err(Error::BadInput(reason!(fault, "; ", advice)))
    }

    fn minima_by<'a>(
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

    /// The minima from one size up. They end before any size that is out of reach, or impossible.
    fn quick_minima(&self, puzzle: &Puzzle) -> Result<Vec<Distance>, Error> {
        let mut distances = Distances::new(puzzle, self.budget()).with_61_bits();
        let mut minima = Vec::new();
        for sizes in 1..=MAX_SIZES {
            let computed = self.computed_minimum(puzzle, &mut distances, sizes).transpose();
            match computed.unwrap_or_else(|| self.proved_minimum(puzzle, sizes)) {
                Err(Error::OutOfReach(_) | Error::BadPuzzle(_)) if sizes > 1 => break,
                minimum => minima.push(minimum?),
            }
        }
        Ok(minima)
    }

    fn building_the_rest(&self) -> Tables {
        Tables { only_saved: false, ..self.clone() }
    }

    fn computed_minimum(
        &self,
        puzzle: &Puzzle,
        distances: &mut Distances,
        sizes: usize,
    ) -> Result<Option<Distance>, Error> {
        let _working = self.begin(&format!("{} {sizes}", puzzle.name()));
        Ok(distances.minimum(sizes)?.map(Distance::computed))
    }

    fn proved_minimum(&self, puzzle: &Puzzle, sizes: usize) -> Result<Distance, Error> {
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
