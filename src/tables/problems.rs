//! Problems, which are a start and a goal, counted and numbered by their minimum.

use std::sync::Arc;

use num_bigint::BigUint;

use super::Tables;
use crate::error::{Error, fail};
use crate::figures::{count_solutions, optimal_solutions};
use crate::puzzle::{Position, Puzzle};
use crate::table::{COUNT_BOUND, Diagram, Pairs, PathCounts, Stored, Table, Trail};
use crate::text::counted;

/// Every problem of one puzzle at one size, or those with one start.
///
/// ```
/// use hanoi_tables::Tables;
///
/// let tables = Tables::default();
/// let problems = tables.problems(&tables.puzzle("london")?, 1)?;
/// let mut hardest = problems.at(problems.greatest_distance())?;
/// assert_eq!(hardest.count(), 66);
/// assert_eq!(hardest.get(0)?.distance, 8);
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
pub struct Problems(Source);

enum Source {
    All(Pairs),
    /// A start, and the distances from it.
    From(Pairs, Box<Position>, Diagram),
    /// The table towards a start. Every move can be taken back, so it has the distances from there.
    Reversed(Arc<Table>),
}

/// The problems that have one minimum. They are numbered from 0, in an order that never changes.
pub struct ProblemsAt<'a> {
    problems: &'a Problems,
    counts: PathCounts,
    trail: Trail,
}

/// A start and a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The start.
    pub from: Position,
    /// The goal.
    pub to: Position,
    /// The fewest moves.
    pub distance: u64,
}

impl Tables {
    /// Every problem of a puzzle, from its [pairs table](Tables::open_pairs).
    ///
    /// # Errors
    /// As [`open`](Tables::open).
    pub fn problems(&self, puzzle: &Puzzle, sizes: usize) -> Result<Problems, Error> {
        Ok(Problems(Source::All(self.open_pairs(puzzle, sizes)?)))
    }

    /// The problems that have one start. They need no pairs table if every move can be taken back.
    ///
    /// # Errors
    /// As [`open`](Tables::open).
    pub fn problems_from(&self, puzzle: &Puzzle, start: &Position) -> Result<Problems, Error> {
        if puzzle.is_reversible() {
            let table = self.open(&puzzle.with_goal(start)?, start.sizes())?;
            return Ok(Problems(Source::Reversed(table)));
        }
        let pairs = self.open_pairs(puzzle, start.sizes())?;
        let distances = pairs.away_from(start)?;
        Ok(Problems(Source::From(pairs, Box::new(*start), distances)))
    }
}

impl Problems {
    /// The greatest minimum of any of them.
    pub fn greatest_distance(&self) -> u64 {
        self.diagram().eccentricity()
    }

    /// Those whose minimum is exactly this.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] if there are 2⁵³ or more.
    pub fn at(&self, distance: u64) -> Result<ProblemsAt<'_>, Error> {
        let counts = PathCounts::new(self.diagram(), distance)?;
        if counts.total.saturating_mul(self.copies()) >= COUNT_BOUND {
            fail!(OutOfReach, "2^53 pairs or more are at distance {distance}");
        }
        Ok(ProblemsAt { problems: self, counts, trail: Trail::default() })
    }

    /// How many shortest solutions one of them has, unless that is past the limit for counting.
    pub fn optimal_solutions(&self, &Problem { from, to, .. }: &Problem) -> Option<BigUint> {
        match &self.0 {
            Source::All(pairs) | Source::From(pairs, ..) => {
                count_solutions(pairs.definition(), from, |near| pairs.distance(near, &to).ok())
            }
            Source::Reversed(table) => optimal_solutions(table, to),
        }
    }

    fn diagram(&self) -> &Diagram {
        match &self.0 {
            Source::All(pairs) => pairs.diagram(),
            Source::From(_, _, distances) => distances,
            Source::Reversed(table) => table.diagram(),
        }
    }

    /// How many problems each path stands for.
    fn copies(&self) -> u64 {
        if let Source::All(pairs) = &self.0 { pairs.pairing().copies() as u64 } else { 1 }
    }
}

impl ProblemsAt<'_> {
    /// How many there are.
    pub fn count(&self) -> u64 {
        self.counts.total * self.problems.copies()
    }

    /// One of them. It is quickest to ask for them in order.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless the index is below the count, and [`Error::Damaged`] if the
    /// table lists an impossible position.
    pub fn get(&mut self, index: u64) -> Result<Problem, Error> {
        let distance = self.counts.distance;
        if index >= self.count() {
            let count = counted(self.count(), "pair");
            fail!(OutOfRange, "there is no index {index}: distance {distance} has {count}");
        }
        let copies = self.problems.copies();
        self.counts.seek(self.problems.diagram(), index / copies, &mut self.trail);
        let [from, to] = match &self.problems.0 {
            Source::All(pairs) => {
                let path = Vec::from_iter(self.trail.edges());
                let [from, to] = pairs.ends(&path, (index % copies) as usize);
                [pairs.check_listed(from)?, pairs.check_listed(to)?]
            }
            Source::From(pairs, start, _) => {
                [**start, pairs.check_listed(self.trail.position(pairs.definition()))?]
            }
            Source::Reversed(table) => {
                [table.goal(), table.check_listed(self.trail.position(table.definition()))?]
            }
        };
        Ok(Problem { from, to, distance })
    }
}
