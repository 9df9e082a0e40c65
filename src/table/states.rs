//! Many positions at once, as rows of numbers.
//!
//! A position's *state* is the number of each size's placement, largest size first. A batch is
//! some states end to end.

use std::fmt::Display;

use super::{Leaf, Table};
use crate::error::{Error, fail};
use crate::puzzle::{MAX_SIZES, Move, Placement, Position};
use crate::text::counted;

/// So many states are looked up side by side. Their numbers stay in the nearest cache.
const BLOCK: usize = 256;

/// Any type of integer that a batch may have.
pub trait Number: Copy + TryInto<u16> + Display {}

impl<T: Copy + TryInto<u16> + Display> Number for T {}

impl Table {
    /// What a batch gives for a dead end.
    pub const DEAD_END: i64 = -1;
    /// What it gives for an impossible position, or an illegal move.
    pub const IMPOSSIBLE: i64 = -2;

    /// A position's *state*: the number of each size's placement, largest size first.
    ///
    /// # Errors
    /// As [`is_dead_end`](Table::is_dead_end).
    pub fn encode(&self, position: &Position) -> Result<impl Iterator<Item = u16> + use<>, Error> {
        self.check_has(position)?;
        Ok(state_of(*position))
    }

    /// The position of each of some states, which lie end to end.
    ///
    /// # Errors
    /// As [`distances`](Table::distances), and [`Error::BadPosition`] for an impossible one.
    pub fn decode(&self, states: &[impl Number]) -> Result<Vec<Position>, Error> {
        let mut positions = Vec::new();
        self.each_block(states, |paths| {
            for path in paths.chunks(self.sizes()) {
                let position = self.position_along(path);
                self.check_has(&position).map_err(|error| in_row(positions.len(), error))?;
                positions.push(position);
            }
            Ok(())
        })?;
        Ok(positions)
    }

    /// The distance of each of some [states](Table::encode), which lie end to end. It is
    /// [`DEAD_END`](Table::DEAD_END) or [`IMPOSSIBLE`](Table::IMPOSSIBLE) where there is none.
    ///
    /// ```
    /// # let bytes = include_bytes!("../../tests/fixtures/v1/bicolour-03.htb");
    /// let table = hanoi_tables::Table::from_bytes(bytes)?;
    /// let states = Vec::from_iter(table.encode(&table.start())?.chain(table.encode(&table.goal())?));
    /// assert_eq!(states, [6, 9, 6, 9, 9, 9]);
    /// assert_eq!(table.distances(&states)?, [29, 0]);
    /// # Ok::<(), hanoi_tables::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfRange`] for a number that is no placement's, and [`Error::NotCovered`] if the
    /// last state is cut short. Each names its row, from 0.
    pub fn distances(&self, states: &[impl Number]) -> Result<Vec<i64>, Error> {
        let mut distances = Vec::with_capacity(states.len() / self.sizes());
        let mut ends = Vec::new();
        self.each_block(states, |paths| {
            self.diagram.walk_all(paths, &mut ends);
            distances.extend(ends.iter().map(value));
            Ok(())
        })?;
        Ok(distances)
    }

    /// For each state, the distance after each of the [allowed moves](Table::allowed_moves).
    /// An impossible state has no legal move.
    ///
    /// # Errors
    /// As [`distances`](Table::distances).
    pub fn move_distances(&self, states: &[impl Number]) -> Result<Vec<i64>, Error> {
        let moves = self.allowed_moves();
        let mut distances = Vec::with_capacity(states.len() / self.sizes() * moves.len());
        let mut ends = Vec::new();
        self.each_block(states, |paths| {
            self.add_move_distances(paths, &moves, &mut ends, &mut distances);
            Ok(())
        })?;
        Ok(distances)
    }

    /// The state after one move from each. A move is an index into the allowed moves.
    ///
    /// # Errors
    /// [`Error::IllegalMove`], with its row, and as [`decode`](Table::decode).
    pub fn step(&self, states: &[impl Number], moves: &[impl Number]) -> Result<Vec<u16>, Error> {
        let (allowed, rows) = (self.allowed_moves(), states.len() / self.sizes());
        if moves.len() != rows {
            let [states, moves] = [counted(rows, "state"), counted(moves.len(), "move")];
            fail!(NotCovered, "each row needs one move; found {states} and {moves}");
        }
        let play = |path: &[Placement], number| match index(number).and_then(|at| allowed.get(at)) {
            Some(&step) => self.play(&self.position_along(path), step),
            None => fail!(OutOfRange, "the moves are 0 to {}, not {number}", allowed.len() - 1),
        };
        let mut next = Vec::with_capacity(states.len());
        let mut moves = moves.iter().enumerate();
        self.each_block(states, |paths| {
            for (path, (row, &number)) in paths.chunks(self.sizes()).zip(&mut moves) {
                next.extend(state_of(play(path, number).map_err(|error| in_row(row, error))?));
            }
            Ok(())
        })?;
        Ok(next)
    }

    fn add_move_distances(
        &self,
        paths: &[Placement],
        moves: &[Move],
        ends: &mut Vec<(u64, u32)>,
        distances: &mut Vec<i64>,
    ) {
        // The paths after the moves that the sizes allow, and where each one's distance goes.
        let mut after = Vec::with_capacity(paths.len() * moves.len());
        let mut places = Vec::with_capacity(BLOCK * moves.len());
        self.diagram.walk_all(paths, ends);
        for (path, end) in paths.chunks(self.sizes()).zip(&*ends) {
            let row = distances.len();
            distances.resize(row + moves.len(), Table::IMPOSSIBLE);
            if value(end) == Table::IMPOSSIBLE {
                continue;
            }
            let position = self.position_along(path);
            self.puzzle.rules().open_shifts(&position).for_each(|(size, shift)| {
                after.extend_from_slice(path);
                let mover = after.len() - size;
                after[mover] = shift.to;
                places.push(row + moves.partition_point(|&step| step < shift.step));
            });
        }
        self.diagram.walk_all(&after, ends);
        for (place, end) in places.into_iter().zip(ends) {
            distances[place] = value(end);
        }
    }

    /// Checks a batch, and gives its states to `visit` a block at a time.
    fn each_block(
        &self,
        states: &[impl Number],
        mut visit: impl FnMut(&[Placement]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (all, sizes) = (self.puzzle.rules().placements(), self.sizes());
        if !states.len().is_multiple_of(sizes) {
            let (row, found) = (states.len() / sizes, counted(states.len() % sizes, "number"));
            fail!(NotCovered, "row {row} has {found}, and a state has {sizes}");
        }
        let placement = |&number| all.numbered(index(number)?);
        let mut paths = Vec::new();
        for (block, first_row) in states.chunks(BLOCK * sizes).zip((0..).step_by(BLOCK)) {
            // With no early exit, the compiler can convert several numbers at once.
            let mut are_placements = true;
            paths.clear();
            paths.extend(block.iter().map(|number| {
                are_placements &= placement(number).is_some();
                placement(number).unwrap_or_default()
            }));
            if !are_placements {
                let at = block.iter().take_while(|number| placement(number).is_some()).count();
                let (row, last) = (first_row + at / sizes, all.width() - 1);
                fail!(OutOfRange, "row {row}: the placements are 0 to {last}, not {}", block[at]);
            }
            visit(&paths)?;
        }
        Ok(())
    }

    fn position_along(&self, path: &[Placement]) -> Position {
        let mut placements = [Placement::default(); MAX_SIZES];
        placements.iter_mut().zip(path.iter().rev()).for_each(|(own, given)| *own = *given);
        Position::new(&self.puzzle, &placements[..path.len()])
    }
}

#[inline]
fn index(number: impl Number) -> Option<usize> {
    number.try_into().ok().map(usize::from)
}

fn state_of(position: Position) -> impl Iterator<Item = u16> {
    (0..position.sizes()).rev().map(move |index| position.placements()[index].index() as u16)
}

/// What a batch gives for a path's weight and its leaf.
#[inline]
fn value(&(weight, leaf): &(u64, u32)) -> i64 {
    match Leaf::ALL[leaf as usize] {
        Leaf::Distance => weight as i64,
        Leaf::DeadEnd => Table::DEAD_END,
        Leaf::Impossible => Table::IMPOSSIBLE,
    }
}

fn in_row(row: usize, mut error: Error) -> Error {
    if let Error::BadPosition(text) | Error::IllegalMove(text) | Error::OutOfRange(text) =
        &mut error
    {
        text.insert_str(0, &format!("row {row}: "));
    }
    error
}
