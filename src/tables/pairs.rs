//! Pairs tables: opening one, and finding one that saves a search.

use std::sync::{Arc, MutexGuard, PoisonError};

use super::{Tables, is_lasting};
use crate::error::Error;
use crate::puzzle::{Pairing, Puzzle};
use crate::table::Pairs;

/// So many are kept open.
const KEPT_PAIRS: usize = 4;

/// The pairs of one size cost about as much as one goal's table, if they have so few edges.
const CHEAP_EDGES: usize = 1 << 16;

/// What was at hand for a puzzle, whatever its goal.
pub(super) struct KeptPairs {
    puzzle: Puzzle,
    sizes: usize,
    pairs: Result<Option<Arc<Pairs>>, Error>,
}

impl Tables {
    /// A puzzle's pairs table. It is read from the folder, or else built and proved.
    ///
    /// # Errors
    /// As [`open`](Tables::open).
    pub fn open_pairs(&self, puzzle: &Puzzle, sizes: usize) -> Result<Pairs, Error> {
        self.read_or_build(puzzle, sizes)
    }

    /// The pairs table that is in the folder, or that is cheap to build.
    pub(super) fn pairs_at_hand(
        &self,
        puzzle: &Puzzle,
        sizes: usize,
    ) -> Result<Option<Arc<Pairs>>, Error> {
        let is_wanted =
            |kept: &&KeptPairs| kept.sizes == sizes && kept.puzzle.is_same_but_for_goal(puzzle);
        if let Some(kept) = self.kept_pairs().iter().find(is_wanted) {
            return kept.pairs.clone();
        }
        let pairs = self.find_pairs(puzzle, sizes).map(|found| found.map(Arc::new));
        if is_lasting(&pairs) {
            let mut kept = self.kept_pairs();
            kept.truncate(KEPT_PAIRS - 1);
            kept.insert(0, KeptPairs { puzzle: puzzle.clone(), sizes, pairs: pairs.clone() });
        }
        pairs
    }

    fn find_pairs(&self, puzzle: &Puzzle, sizes: usize) -> Result<Option<Pairs>, Error> {
        if let Some(folder) = &self.folder {
            match folder.table_named::<Pairs>(puzzle.name(), sizes) {
                Ok(pairs) if pairs.definition().is_same_but_for_goal(puzzle) => {
                    return Ok(Some(pairs));
                }
                Err(error) if !error.is_missing() => return Err(error.into()),
                _ => {}
            }
        }
        if sizes > 1 || Pairing::new(puzzle, sizes).edges() > CHEAP_EDGES {
            return Ok(None);
        }
        match self.build(puzzle, sizes) {
            Err(Error::OutOfReach(_)) => Ok(None),
            built => built.map(Some),
        }
    }

    /// The latest first.
    pub(super) fn kept_pairs(&self) -> MutexGuard<'_, Vec<KeptPairs>> {
        self.kept_pairs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
