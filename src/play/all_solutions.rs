//! Every shortest solution, in alphabetical order.
//!
//! Each one goes downhill at every move, and every way downhill ends at a goal. So the next
//! solution goes back to the last position that has a later such move, takes that, and then
//! takes the first each time.

use crate::error::{Error, fail};
use crate::puzzle::{Move, Placement, Position};
use crate::table::Table;
use crate::text::with_commas;

/// One solution is held in memory, at a few bytes a move.
const MAX_MOVES: u64 = 20_000_000;

/// A move of the current solution, with what is needed to take it back.
struct Played {
    step: Move,
    size: u8,
    before: Placement,
    /// Whether a later move from there is as good.
    has_rival: bool,
}

/// Every shortest solution from one position, in alphabetical order.
pub struct AllSolutions<'a> {
    table: &'a Table,
    played: Vec<Played>,
    position: Position,
    has_begun: bool,
}

impl<'a> AllSolutions<'a> {
    /// The solutions from a position.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] if one is too long to hold, and as [`Table::distance`].
    pub fn new(table: &'a Table, from: Position) -> Result<Self, Error> {
        let distance = table.distance(&from)?;
        if distance > MAX_MOVES {
            let [moves, limit] = [distance, MAX_MOVES].map(with_commas);
            let excess = format!("{moves} moves, past the limit of {limit}");
            fail!(OutOfReach, "these solutions have {excess} for listing them all");
        }
        Ok(AllSolutions { table, played: Vec::new(), position: from, has_begun: false })
    }

    /// The moves of the next solution, if there is one.
    pub fn advance(&mut self) -> Result<Option<impl Iterator<Item = Move>>, Error> {
        let mut taken_back = None;
        if std::mem::replace(&mut self.has_begun, true) {
            let Some(fork) = self.played.iter().rposition(|played| played.has_rival) else {
                return Ok(None);
            };
            for Played { step, size, before, .. } in self.played.drain(fork..).rev() {
                self.position = self.position.with(size.into(), before);
                taken_back = Some(step);
            }
        }
        while self.descend(taken_back.take())? {}
        Ok(Some(self.played.iter().map(|played| played.step)))
    }

    /// Plays the first move downhill that comes after the one given, unless this is a goal.
    fn descend(&mut self, after: Option<Move>) -> Result<bool, Error> {
        let probe = self.table.probe(&self.position)?;
        let Some(best) = probe.best() else { return Ok(false) };
        let mut downhill = (probe.moves.iter())
            .filter(|legal| legal.distance == best.distance && Some(legal.step) > after);
        let next = downhill.next().expect("a fork has a rival");
        let has_rival = downhill.next().is_some();
        let size = next.disc.size;
        let before = self.position.placements()[size - 1];
        self.played.push(Played { step: next.step, size: size as u8, before, has_rival });
        self.position = next.position;
        Ok(true)
    }
}
