//! From layers in plain numbers to chains that end in a cycle.

use std::ops::Range;

use super::growth;
use super::layers::Sample;
use crate::puzzle::Puzzle;
use crate::verify::certificate::{Chain, Climb, Growth, Layer, Weight};

/// Chains of some period whose cycles the checker accepts, given each one's layers from height 1.
pub(super) fn find(
    puzzle: &Puzzle,
    samples: &[Vec<Sample>],
    period: usize,
) -> Option<(Growth, Vec<Chain>)> {
    let runs = Vec::from_iter(samples.iter().map(|layers| longest_run(layers, period)));
    let mut all = Vec::new();
    for (layers, run) in samples.iter().zip(&runs) {
        all.push(layers[run.clone()].iter().map(|layer| &layer.mixes).collect());
    }
    let growth = growth::find(&all, period)?;
    let span = (growth.0.len() + 1) * period;

    let chain = |(chain, run): (usize, Range<usize>)| {
        let (layers, climb) = (&samples[chain], Climb { puzzle, chain, chains: samples.len() });
        (run.start..=run.end - span).find_map(|before| {
            let window = &layers[before..before + span];
            let growing =
                |place| with_differences(window[place..].iter().step_by(period).collect());
            let cycle: Vec<Layer> = (0..period).map(growing).collect::<Option<_>>()?;
            climb.check_cycle(before + 1, &cycle, &growth).ok()?;
            let first = layers[..before].iter().map(|layer| with_differences(vec![layer]));
            Some(Chain { first: first.collect::<Option<_>>()?, cycle })
        })
    };
    let chains = runs.into_iter().enumerate().map(chain).collect::<Option<_>>()?;
    Some((growth, chains))
}

/// The most layers together whose shapes have a period. Near the top they have less to claim.
fn longest_run(layers: &[Sample], period: usize) -> Range<usize> {
    let (mut longest, mut begins) = (0..0, 0);
    for index in period..layers.len() {
        if layers[index].likeness != layers[index - period].likeness {
            begins = index + 1 - period;
        } else if index + 1 - begins > longest.len() {
            longest = begins..index + 1;
        }
    }
    longest
}

/// The layer whose weights take the values of some layers of one shape, in one period after
/// another. It is `None` if a difference is negative.
fn with_differences(periods: Vec<&Sample>) -> Option<Layer> {
    let weight = |index: usize| {
        let values = periods.iter().map(|it| it.weights.get(index).copied());
        growth::differences(values.collect::<Option<_>>()?, u128::checked_sub).map(Weight::new)
    };
    let weights: Vec<Weight> = (0..periods[0].weights.len()).map(weight).collect::<Option<_>>()?;
    let mut weights = weights.into_iter();
    Some(periods[0].shape.map(&mut |()| weights.next().unwrap_or_default()))
}
