//! Finding a certificate for a puzzle's minimum at every size.
//!
//! The work of finding a distance repeats itself from one height to the next. So work out some
//! dozens of heights in plain numbers (`bounds`, `routes`), write each as a layer with its
//! nodes in a fixed order (`layers`), and look for three periods of the same shape, whose
//! weights then fit a form. Nothing here is trusted: only the checker's verdict counts.

mod bounds;
mod fit;
mod layers;
mod piles;
mod routes;

pub use fit::{Recurrence, SPARE_TERMS};
use piles::PileSpreads;

use crate::error::{Error, fail};
use crate::puzzle::Puzzle;
use crate::verify::certificate::{
    Certificate, Chain, Definition, FORMAT, Layer, MAX_PERIOD, Theorem, Weight,
};

/// How many heights to work out, in turn. At the last, every distance is still below 2⁶¹.
const HEIGHTS: [usize; 3] = [24, 36, 54];

/// Finds a puzzle's minimum at every size. It gives a certificate that the checker has accepted,
/// and what that proves.
///
/// # Errors
/// [`Error::NotApplicable`] or [`Error::OutOfReach`], with the reason that there is none.
pub fn prove_formula(puzzle: &Puzzle) -> Result<(Certificate, Theorem), Error> {
    let name = puzzle.name();
    if let Some(kind) = Definition::obstacle(puzzle) {
        fail!(
            NotApplicable,
            "{name} has {kind}, and formula proves forms only for three pegs and up to three \
             colours with no other rules"
        );
    }
    // The routes rely on this too: with free moves, the distance to a pile is the distance from it.
    let allowed = puzzle.rules().allowed();
    if !allowed.is_free() {
        fail!(
            OutOfReach,
            "formula does not apply to {name}: with only {allowed}, distances grow faster than \
             the forms a*2^n + b*n + c that it proves"
        );
    }
    let patterns = [puzzle.start_pattern().len(), puzzle.goals()[0].len()];
    let is_common = |count: &usize| patterns.iter().all(|&length| count.is_multiple_of(length));
    let mut spreads = PileSpreads::new(puzzle.rules().shifts());
    if let Some(count) = (1..=MAX_PERIOD).find(is_common) {
        for heights in HEIGHTS {
            let build =
                |number| layers::build(puzzle, &mut spreads, number + count * heights, heights);
            let Some(layers_by_chain) = (0..count).map(build).collect::<Option<Vec<_>>>() else {
                let limit = format!("the limit of {} nodes per height", layers::MAX_NODES);
                fail!(OutOfReach, "{name} shows no period within {limit}");
            };
            for period in (count..=MAX_PERIOD).step_by(count) {
                let chain = |number: usize| {
                    let layers = &layers_by_chain[number];
                    let mut chains = (1..heights).filter_map(|begins| fit(layers, begins, period));
                    chains.find(|chain| chain.check(puzzle, number, count).is_ok())
                };
                let Some(chains) = (0..count).map(chain).collect() else { continue };
                let certificate =
                    Certificate { certificate: FORMAT, puzzle: Definition::of(puzzle), chains };
                if let Ok(theorem) = certificate.check() {
                    return Ok((certificate, theorem));
                }
            }
        }
    }
    let limit = format!("the limit of {} sizes", HEIGHTS[HEIGHTS.len() - 1]);
    fail!(OutOfReach, "{name} shows no period of up to {MAX_PERIOD} sizes within {limit}");
}

/// The chain whose cycle begins at this height, if three periods from there have one shape.
fn fit(layers: &[Layer], begins: usize, period: usize) -> Option<Chain> {
    let samples = layers.get(begins..begins + 3 * period)?;
    let fit_layer = |place: usize| {
        let [zero, one, two] = [0, 1, 2].map(|k| &samples[place + k * period]);
        if [one, two].iter().any(|later| later.nodes.len() != zero.nodes.len()) {
            return None;
        }
        let (mut layer, mut one, mut two) = (zero.clone(), one.clone(), two.clone());
        for ((weight, one), two) in layer.weights().zip(one.weights()).zip(two.weights()) {
            // The values at k = 0, 1 and 2 are c, b + c and a + 2b + c.
            let [c, second, third] = [*weight, *one, *two].map(|sample| sample.numbers()[2]);
            let b = second.checked_sub(c)?;
            *weight = Weight::new([third.checked_sub(second + b)?, b, c])?;
            (*one, *two) = (*weight, *weight);
        }
        (layer == one && layer == two).then_some(layer)
    };
    let cycle = (0..period).map(fit_layer).collect::<Option<_>>()?;
    Some(Chain { first: layers[..begins].to_vec(), cycle })
}
