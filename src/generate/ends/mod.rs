//! The search from both ends, for two positions that are near each other.
//!
//! One side follows the moves from the start, and the other follows them backwards from the goal,
//! a level at a time. Until they meet, the distance is more than their depths together. It needs
//! only a puzzle's moves and its possible positions, and its cost does not depend on the sizes.

mod routes;
mod side;
mod words;

pub use routes::Routes;

use std::fmt;

use crate::halt::Halt;
use crate::memory::Budget;
use crate::puzzle::{Position, PositionSet, Puzzle};
use crate::spread::Way;
use crate::text::counted;
use side::Side;
use words::{Layout, Word};

/// A level of fewer words is not worth giving to another core.
const WORDS_PER_TASK: usize = 256;

/// One search, ready to run on the current rayon pool.
pub struct BothEnds<'a> {
    pub puzzle: &'a Puzzle,
    pub from: &'a Position,
    pub to: &'a Position,
    /// The possible positions, unless the puzzle is plain.
    pub possible: Option<&'a PositionSet>,
    pub memory: u64,
    /// Whether to keep every level, from which the shortest routes can be traced.
    pub wants_routes: bool,
}

/// The sides have met.
pub struct Meeting {
    pub distance: u64,
    /// If they are wanted.
    pub routes: Option<Routes>,
}

/// The search has given up. Any route has at least so many moves.
pub struct TooFar(pub u64);

impl fmt::Display for TooFar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "any route takes at least {}", counted(self.0, "move"))
    }
}

impl BothEnds<'_> {
    /// Searches until it has visited so many words. It gives `None` if there is no route.
    pub fn run(&self, most_words: u64) -> Result<Option<Meeting>, TooFar> {
        let layout = Layout::new(self.puzzle.rules().shifts(), self.moving_sizes(), self.possible);
        rayon::scope(|_| match layout.key_length() {
            ..=1 => self.run_with::<1>(layout, most_words),
            2..=3 => self.run_with::<3>(layout, most_words),
            _ => self.run_with::<{ words::MAX_KEY_LENGTH }>(layout, most_words),
        })
    }

    /// In a plain puzzle, a shortest route leaves alone the largest sizes on which its ends agree.
    fn moving_sizes(&self) -> usize {
        let (from, to) = (self.from.placements(), self.to.placements());
        let agreed = from.iter().zip(to).rev().take_while(|(one, other)| one == other).count();
        if self.possible.is_none() { from.len() - agreed } else { from.len() }
    }

    fn run_with<const KEY: usize>(
        &self,
        layout: Layout,
        most_words: u64,
    ) -> Result<Option<Meeting>, TooFar> {
        let budget = Budget::new(self.memory);
        let side = |end: &Position, way| {
            let first = layout.packing.word_of(end.placements());
            Side::<KEY>::new(&layout, way, first, self.wants_routes, &budget)
        };
        let (mut near, mut far) = (side(self.from, Way::Along), side(self.to, Way::Against));
        let mut met = far.seen_among(near.last_level());
        let mut words = 0;
        while met.is_empty() {
            if near.last_level().is_empty() || far.last_level().is_empty() {
                return Ok(None);
            }
            let least = near.depth() + far.depth() + 1;
            words += (near.last_level().len() + far.last_level().len()) as u64;
            if words > most_words {
                return Err(TooFar(least));
            }
            met = advance(&mut near, &mut far).map_err(|_| TooFar(least))?;
        }
        let distance = near.depth() + far.depth();
        let routes = self.wants_routes.then(|| Routes::through(met, near, far, *self.from));
        Ok(Some(Meeting { distance, routes: routes.transpose().map_err(|_| TooFar(distance))? }))
    }
}

/// Takes the side with the smaller level one further, or both if they are alike.
/// Gives the positions that the last levels of both then have.
fn advance<'a, const KEY: usize>(
    near: &mut Side<'a, KEY>,
    far: &mut Side<'a, KEY>,
) -> Result<Vec<Word<KEY>>, Halt> {
    let lengths = [near.last_level().len(), far.last_level().len()];
    let (smaller, larger) = if lengths[0] <= lengths[1] { (near, far) } else { (far, near) };
    let length = smaller.last_level().len();
    if length < WORDS_PER_TASK || larger.last_level().len() > 2 * length {
        smaller.advance()?;
        return Ok(larger.seen_among(smaller.last_level()));
    }
    let (one, other) = rayon::join(|| smaller.advance(), || larger.advance());
    one.and(other)?;
    let met = larger.seen_among(smaller.last_level());
    // One step of the two may have been enough.
    let sooner = words::common(&met, larger.level(larger.depth() - 1));
    if sooner.is_empty() {
        return Ok(met);
    }
    larger.forget_last_level();
    Ok(sooner)
}
