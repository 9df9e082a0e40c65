//! Finding a certificate, and fitting a recurrence.
//!
//! The facts are worked out in plain numbers, for more and more heights. Where the layers' shapes
//! repeat, one rule for the growth of all their weights makes them a cycle. Nothing here is
//! trusted: a certificate is given out only when the checker has accepted it.

mod cycle;
mod facts;
mod fit;
mod growth;
mod layers;
mod migrate;

pub use fit::{Recurrence, SPARE_TERMS};

use bytesize::ByteSize;

use crate::error::{Error, fail};
use crate::halt::Halt;
use crate::memory::Budget;
use crate::puzzle::Puzzle;
use crate::spread::Gates;
use crate::stop;
use crate::text::counted;
use crate::verify::certificate::{Certificate, Definition, FORMAT, MAX_PERIOD, Theorem};
use facts::{Facts, Nodes, Source, Spreads};

/// How many heights to work out, in turn.
const HEIGHTS: [usize; 4] = [20, 40, 64, 100];

/// No more heights are worked out once a distance is so great, since sums must fit in 128 bits.
const MAX_DISTANCE: u128 = 1 << 120;

const MAX_COMPARISONS: u64 = 300_000_000;

/// The memory for the facts, and as much again for the layers that are made of them.
const MAX_BYTES: u64 = 600_000_000;

/// Finds a plain puzzle's minimum at every size. It gives a certificate that the checker has
/// accepted, and what that proves.
///
/// # Errors
/// [`Error::NotApplicable`] or [`Error::OutOfReach`], with the reason that there is none.
pub fn prove_formula(puzzle: &Puzzle) -> Result<(Certificate, Theorem), Error> {
    let name = puzzle.name();
    if let Some(kind) = puzzle.why_not_plain() {
        let need = "a formula's proof needs each size to be free of the larger ones";
        fail!(NotApplicable, "{name} has {kind}, and {need}");
    }
    let patterns = [puzzle.start_pattern().len(), puzzle.goals()[0].len()];
    let is_common = |count: &usize| patterns.iter().all(|&length| count.is_multiple_of(length));
    let no_period = format!("{name} shows no period of up to {MAX_PERIOD} sizes");
    let Some(count) = (1..=MAX_PERIOD).find(is_common) else {
        fail!(OutOfReach, "{no_period}, since its start and goal do not repeat so soon");
    };
    let mut spreads = Spreads::new(puzzle.rules().shifts(), Nodes::new(), MAX_BYTES);
    let mut finder = Finder { puzzle, chains: Vec::new(), top: 0 };
    finder.chains.extend((0..count).map(|chain| Facts::new(puzzle, chain, count)));
    let found = finder.find(&mut spreads);
    let sizes = counted(finder.top, "size");
    match found {
        Ok(Some(found)) => Ok(found),
        Ok(None) => {
            fail!(OutOfReach, "{no_period} that gives a proof, within the limit of {sizes}")
        }
        Err(_) if stop::is_asked() => Err(Error::Stopped),
        Err(_) => {
            let limit = if spreads.gates.is_overworked() {
                counted(spreads.gates.most_comparisons, "comparison")
            } else {
                ByteSize(MAX_BYTES).display().si().to_string()
            };
            fail!(
                OutOfReach,
                "{name} shows no period within the limit of {limit}, which allows {sizes}"
            )
        }
    }
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    chains: Vec<Facts<'a>>,
    /// The greatest height at which every chain's start is known.
    top: usize,
}

impl Finder<'_> {
    fn find(&mut self, spreads: &mut Spreads) -> Result<Option<(Certificate, Theorem)>, Halt> {
        for wanted in HEIGHTS {
            let (reached, mut next) = (self.top, Ok(true));
            while self.top < wanted && next == Ok(true) {
                next = self.is_next_in_reach(spreads);
                self.top += usize::from(next == Ok(true));
            }
            // Past a limit, the heights that are known may yet be enough.
            let found = if self.top > reached { self.find_period(spreads)? } else { None };
            if found.is_some() || !next? {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn find_period(
        &mut self,
        spreads: &mut Spreads,
    ) -> Result<Option<(Certificate, Theorem)>, Halt> {
        let budget = Budget::new(MAX_BYTES);
        let build = |facts| layers::build(facts, spreads, self.top, &budget);
        let samples: Vec<_> = self.chains.iter_mut().map(build).collect::<Result<_, _>>()?;
        for period in (samples.len()..=MAX_PERIOD).step_by(samples.len()) {
            let Some((growth, chains)) = cycle::find(self.puzzle, &samples, period) else {
                continue;
            };
            let puzzle = Definition::of(self.puzzle);
            let certificate = Certificate { certificate: FORMAT, puzzle, growth, chains };
            if let Ok(theorem) = certificate.check() {
                return Ok(Some((certificate, theorem)));
            }
        }
        Ok(None)
    }

    /// Works out one more height, and says whether its distances are small enough to use.
    fn is_next_in_reach(&mut self, spreads: &mut Spreads) -> Result<bool, Halt> {
        if self.puzzle.pegs() > 3 {
            spreads.gates.allow_half_as_much_again();
        }
        spreads.gates.most_comparisons = spreads.gates.most_comparisons.min(MAX_COMPARISONS);
        for facts in &mut self.chains {
            let start = facts.get(spreads, self.top + 1, Source::Start)?;
            if start.spread.border.iter().any(|term| term.weight >= MAX_DISTANCE) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
