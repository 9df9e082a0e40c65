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
use crate::puzzle::Puzzle;
use crate::stop;
use crate::text::with_commas;
use crate::verify::certificate::{Certificate, Definition, FORMAT, MAX_PERIOD, Theorem};
use facts::{Facts, Nodes, Source, Spreads};

/// How many heights to work out, in turn.
const HEIGHTS: [usize; 4] = [20, 40, 64, 100];

/// No more heights are worked out once a distance is so great, since sums must fit in 128 bits.
const MAX_DISTANCE: u128 = 1 << 120;

/// The work and the memory that the spreads may take.
const MAX_COMPARISONS: u64 = 50_000_000;
const MAX_SPREAD_BYTES: u64 = 400_000_000;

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
    let mut spreads = Spreads::new(puzzle.rules().shifts(), Nodes::new(), MAX_SPREAD_BYTES);
    spreads.gates.most_comparisons = MAX_COMPARISONS;
    let mut chains = Vec::from_iter((0..count).map(|chain| Facts::new(puzzle, chain, count)));
    let mut top = 0;
    for wanted in HEIGHTS {
        let reached = top;
        while top < wanted
            && chains.iter_mut().all(|facts| is_in_reach(facts, &mut spreads, top + 1))
        {
            top += 1;
        }
        if top == reached || spreads.check_budget().is_err() {
            break;
        }
        let build = |facts| layers::build(facts, &mut spreads, top);
        let Ok(samples) = chains.iter_mut().map(build).collect::<Result<Vec<_>, _>>() else {
            break;
        };
        for period in (count..=MAX_PERIOD).step_by(count) {
            let Some((growth, chains)) = cycle::find(puzzle, &samples, period) else { continue };
            let puzzle = Definition::of(puzzle);
            let certificate = Certificate { certificate: FORMAT, puzzle, growth, chains };
            if let Ok(theorem) = certificate.check() {
                return Ok((certificate, theorem));
            }
        }
    }
    if stop::is_asked() {
        return Err(Error::Stopped);
    }
    if spreads.check_budget().is_ok() {
        fail!(OutOfReach, "{no_period} that gives a proof, within the limit of {top} sizes");
    }
    let (work, bytes) = (with_commas(MAX_COMPARISONS), ByteSize(MAX_SPREAD_BYTES).display().si());
    fail!(
        OutOfReach,
        "{name} shows no period within the limits of {work} comparisons and {bytes}, which it reaches after {top} sizes"
    );
}

fn is_in_reach(facts: &mut Facts, spreads: &mut Spreads, height: usize) -> bool {
    let start = facts.get(spreads, height, Source::Start);
    start.is_ok_and(|start| start.spread.border.iter().all(|term| term.weight < MAX_DISTANCE))
}
