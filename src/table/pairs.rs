//! The reader of pairs tables.
//!
//! A path stands for a near position and a far one, and weighs the distance between them. Keep only
//! the edges on which the far one is a given goal, and what is left is an ordinary table.

use std::fmt;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::reduce::{lower_to_zero, sort_and_merge};
use super::{Diagram, Edge, Kind, Leaf, Source, Stored, Table};
use crate::error::{Error, fail};
use crate::puzzle::{Pairing, Placement, Position, Puzzle};

/// The distance from every position to every other, for one puzzle at one size.
///
/// ```
/// use hanoi_tables::Pairs;
///
/// # let bytes = include_bytes!("../../tests/fixtures/v4/london-01.pairs.htb");
/// // `bytes` holds data/london/01.pairs.htb.
/// let pairs = Pairs::from_bytes(bytes)?;
/// let (start, goal) = (pairs.parse("gr/b/")?, pairs.parse("rgb//")?);
/// assert_eq!(pairs.distance(&start, &goal)?, 5);
///
/// let table = pairs.towards(&goal)?;
/// assert_eq!(table.solution(&start).count(), 5);
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
#[derive(Clone)]
pub struct Pairs {
    puzzle: Puzzle,
    diagram: Diagram,
    pairing: Pairing,
    start: Position,
    source: Source,
}

impl Pairs {
    /// Opens the bytes of a `.pairs.htb` file, checking their checksum and structure.
    /// To prove the distances too, see [`verify_pairs`](crate::verify_pairs).
    ///
    /// # Errors
    /// As [`Table::from_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Pairs, Error> {
        Pairs::open(bytes, None)
    }

    /// The puzzle's name.
    pub fn puzzle(&self) -> &str {
        self.puzzle.name()
    }

    /// The puzzle, as the table states it. Its goal plays no part here.
    pub fn definition(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How many sizes of disc the table is for.
    pub fn sizes(&self) -> usize {
        self.diagram.sizes()
    }

    /// As [`Table::digest`].
    pub fn digest(&self) -> &str {
        self.payload_digest()
    }

    /// The greatest distance of any pair that has a route.
    pub fn diameter(&self) -> u64 {
        self.diagram.eccentricity()
    }

    /// Reads a position's canonical text.
    ///
    /// # Errors
    /// As [`Table::parse`].
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        let position = self.puzzle.parse(text)?;
        self.check_covers(&position).map(|()| position)
    }

    /// The fewest moves from one position to another.
    ///
    /// # Errors
    /// [`Error::DeadEnd`] if there is no route, and as [`Table::is_dead_end`].
    pub fn distance(&self, from: &Position, to: &Position) -> Result<u64, Error> {
        self.check_covers(from)?;
        self.check_covers(to)?;
        match self.walk(from, to) {
            Ok(distance) => Ok(distance),
            Err(Leaf::DeadEnd) => fail!(DeadEnd, "there is no route from {from} to {to}"),
            Err(_) => {
                self.puzzle.check_possible(from)?;
                self.puzzle.check_possible(to)?;
                let fault = format!("{from} and {to} are possible, but are marked impossible");
                Err(self.caught_out(fault))
            }
        }
    }

    /// The ordinary table whose goal is one position. It needs no search.
    ///
    /// # Errors
    /// As [`Table::is_dead_end`], and [`Error::Damaged`] if the goal is not 0 moves from itself.
    pub fn towards(&self, goal: &Position) -> Result<Table, Error> {
        self.check_covers(goal)?;
        let puzzle = self.puzzle.with_goal(goal)?;
        let diagram = self.with_one_end(goal, |far, near| self.pairing.edge(near, far))?;
        Table::new(puzzle, diagram, self.source.of_part())
    }
}

impl Pairs {
    pub(crate) fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    pub(crate) fn pairing(&self) -> &Pairing {
        &self.pairing
    }

    /// The distances from one position to every other.
    pub(crate) fn away_from(&self, start: &Position) -> Result<Diagram, Error> {
        self.check_covers(start)?;
        self.with_one_end(start, |near, far| self.pairing.edge(near, far))
    }

    /// The near and the far position of one copy of a path, whose edges go from the root down.
    pub(crate) fn ends(&self, path: &[usize], copy: usize) -> [Position; 2] {
        let both = Vec::from_iter(path.iter().map(|&edge| self.pairing.ends(edge, copy)));
        let path_of = |end: usize| both.iter().map(|ends| ends[end]).collect();
        [0, 1].map(|end| Position::of_path(&self.puzzle, path_of(end)))
    }

    fn walk(&self, from: &Position, to: &Position) -> Result<u64, Leaf> {
        let (mut distance, mut node) = (0, 0);
        for size in (1..=self.sizes()).rev() {
            let edge = self.pairing.edge(from.placements()[size - 1], to.placements()[size - 1]);
            let Edge { weight, child } = self.diagram.row(size, node)[edge];
            distance += weight;
            node = child;
        }
        match Leaf::ALL[node as usize] {
            Leaf::Distance => Ok(distance),
            other => Err(other),
        }
    }

    /// The canonical diagram that is left when one end is fixed. `edge` takes that end's placement,
    /// and then the other's.
    fn with_one_end(
        &self,
        fixed: &Position,
        edge: impl Fn(Placement, Placement) -> usize,
    ) -> Result<Diagram, Error> {
        if self.walk(fixed, fixed) != Ok(0) {
            return Err(self.caught_out(format!("{fixed} is not 0 moves from itself")));
        }
        let all = self.puzzle.rules().placements();
        let mut layers = Vec::new();
        let mut reached = IndexSet::<u32, RandomState>::from_iter([0]);
        for size in (1..=self.sizes()).rev() {
            let mut layer = Vec::with_capacity(reached.len() * all.width());
            for node in std::mem::take(&mut reached) {
                let row = self.diagram.row(size, node);
                layer.extend(all.all().map(|free| row[edge(fixed.placements()[size - 1], free)]));
            }
            // The leaves keep their numbers.
            if size > 1 {
                for kept in &mut layer {
                    kept.child = reached.insert_full(kept.child).0 as u32;
                }
            }
            layers.push(layer);
        }
        layers.reverse();
        lower_to_zero(all.width(), &mut layers);
        sort_and_merge(all.width(), &mut layers);
        Diagram::new(all.width(), layers)
    }

    fn check_covers(&self, position: &Position) -> Result<(), Error> {
        if position.is_like(&self.start) { Ok(()) } else { Err(self.not_covered(position)) }
    }
}

impl Stored for Pairs {
    const KIND: Kind = Kind::Pairs;

    fn new(puzzle: Puzzle, diagram: Diagram, source: Source) -> Result<Pairs, Error> {
        let pairing = Pairing::new(&puzzle, diagram.sizes());
        let start = puzzle.start_at(diagram.sizes());
        Ok(Pairs { puzzle, diagram, pairing, start, source })
    }

    fn parts(&self) -> (&Puzzle, &Diagram, &Source) {
        (&self.puzzle, &self.diagram, &self.source)
    }
}

impl fmt::Debug for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pairs({} {})", self.puzzle(), self.sizes())
    }
}
