//! A certificate of format 1, as one of format 2.
//!
//! Its facts were only lower bounds, so they may not be exact, as the checker now requires. The
//! evidence is therefore found again, and must prove just the minima that the old file claims.

use num_bigint::BigUint;
use serde::Deserialize;

use super::prove_formula;
use crate::puzzle::Move;
use crate::table::why_not_basic;
use crate::verify::certificate::{Certificate, Definition, Formula, MAX_PERIOD, Rejection, Rule};

const MAX_FIRST: usize = 56;

#[derive(Deserialize)]
struct Old {
    puzzle: Statement,
    chains: Vec<Chain>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Statement {
    name: String,
    colours: Vec<String>,
    start: Vec<String>,
    goal: Vec<String>,
}

/// Its first layers begin at height 0.
#[derive(Deserialize)]
struct Chain {
    first: Vec<Layer>,
    cycle: Vec<Layer>,
}

#[derive(Deserialize)]
struct Layer {
    minimum: Weight,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or a list of three")]
enum Weight {
    Constant(u64),
    /// Its differences, from the second down. That one is multiplied by `2ᵖ` in each period.
    Growing([u64; 3]),
}

impl Certificate {
    /// As [`from_json`](Certificate::from_json), for any format that has been released.
    ///
    /// # Errors
    /// The same, and [`Rejection::Broken`] if a file of format 1 claims a wrong minimum.
    pub fn migrated(text: &str) -> Result<Certificate, Rejection> {
        match Certificate::from_json(text) {
            Err(Rejection::OlderFormat(_)) => {}
            newer => return newer,
        }
        let old = serde_json::from_str(text).map_err(|cause| cause.to_string());
        let Old { puzzle, chains } = old.map_err(Rejection::Malformed)?;
        let Statement { name, colours, start, goal } = puzzle;
        let moves = Move::among(3).map(|step| step.to_string()).collect();
        let puzzle = Definition { name, colours, start, goal, moves }.read();
        let puzzle = puzzle.map_err(Rejection::Malformed)?;
        let period = chains.first().map_or(0, |chain| chain.cycle.len());
        let fits = |chain: &Chain| chain.cycle.len() == period && chain.first.len() <= MAX_FIRST;
        if why_not_basic(&puzzle).is_some()
            || !(1..=MAX_PERIOD).contains(&period)
            || !period.is_multiple_of(chains.len())
            || !chains.iter().all(fits)
        {
            let fault = "format 1 has no such puzzle, or no chains of these lengths";
            return Err(Rejection::Malformed(fault.to_owned()));
        }
        let found =
            prove_formula(&puzzle).map_err(|error| Rejection::OlderFormat(error.to_string()));
        let (certificate, theorem) = found?;
        compare(&chains, period, &theorem.formula).map(|()| certificate)
    }
}

fn compare(chains: &[Chain], period: usize, formula: &Formula) -> Result<(), Rejection> {
    // Their difference obeys a recurrence of this order, so it is 0 for ever if it is for so long.
    let order = 3 * period + formula.coefficients.len();
    let enough = MAX_FIRST + formula.from() + order;
    for (height, minimum) in (1..=enough).zip(formula.minima()) {
        let chain = height % chains.len();
        let claimed = chains[chain].minimum(height);
        if claimed != minimum {
            let rule = if claimed > minimum { Rule::NoneShorter } else { Rule::OneAsShort };
            return Err(Rejection::Broken { chain, height, rule });
        }
    }
    Ok(())
}

impl Chain {
    fn minimum(&self, height: usize) -> BigUint {
        let (into, period) = (height.saturating_sub(self.first.len()), self.cycle.len());
        let layer = self.first.get(height).unwrap_or(&self.cycle[into % period]);
        let differences = match layer.minimum {
            Weight::Constant(moves) => [0, 0, moves],
            Weight::Growing(differences) => differences,
        };
        let [mut second, mut first, mut moves] = differences.map(BigUint::from);
        for _ in 0..into / period {
            moves += &first;
            first += &second;
            second <<= period;
        }
        moves
    }
}
