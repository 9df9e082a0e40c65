//! The one rule that every weight obeys from period to period.
//!
//! A sum of multiples of the weights obeys it too, so a few random *mixes* stand for a whole layer.
//! The rule is found from those by elimination, modulo a prime.

use crate::verify::certificate::{Growth, MAX_ORDER};

const PRIME: u64 = (1 << 61) - 1;

/// Each height of a period gives so many equations.
const MIXES: usize = 8;

pub(super) struct Mixes([u64; MIXES]);

impl Mixes {
    pub(super) fn of(weights: &[u128]) -> Mixes {
        let mut random = fastrand::Rng::with_seed(0);
        let mut sums = [0; MIXES];
        for &weight in weights {
            let (weight, multiples) = (u128::from(reduced(weight)), random.u128(..).to_le_bytes());
            for (sum, multiple) in sums.iter_mut().zip(multiples.as_chunks().0) {
                *sum += weight * u128::from(u16::from_le_bytes(*multiple));
            }
        }
        Mixes(sums.map(reduced))
    }
}

/// The shortest growth, given the mixes of some runs of layers whose shapes have a period.
/// It is `None` if they show none, or if it has a negative coefficient.
pub(super) fn find(runs: &[Vec<&Mixes>], period: usize) -> Option<Growth> {
    for order in 1..=MAX_ORDER {
        let mut equations = Vec::new();
        for run in runs {
            // The weights may take longer to settle than the shapes, so the first are left out.
            let spare = run.len().checked_sub((order + 1) * period)?;
            for window in run[spare / 2..].windows(order * period + 1) {
                for mix in 0..MIXES {
                    let values = window.iter().step_by(period).map(|it| it.0[mix]).collect();
                    let minus = |later, earlier| Some((later + PRIME - earlier) % PRIME);
                    equations.push(differences(values, minus)?.split_off(1));
                }
            }
        }
        if let Some(coefficients) = solve(equations, order - 1) {
            let is_negative = coefficients.iter().any(|&coefficient| coefficient > PRIME / 2);
            return (!is_negative)
                .then(|| Growth(coefficients.into_iter().map(Into::into).collect()));
        }
    }
    None
}

/// The first of some values, and its forward differences, unless `minus` fails.
pub(super) fn differences<N: Copy>(
    mut values: Vec<N>,
    minus: impl Fn(N, N) -> Option<N>,
) -> Option<Vec<N>> {
    for known in 1..values.len() {
        for index in (known..values.len()).rev() {
            values[index] = minus(values[index], values[index - 1])?;
        }
    }
    Some(values)
}

/// The only multiples of each equation's first numbers that add up to its last.
fn solve(mut equations: Vec<Vec<u64>>, unknowns: usize) -> Option<Vec<u64>> {
    for column in 0..unknowns {
        let pivot = (column..equations.len()).find(|&row| equations[row][column] != 0)?;
        equations.swap(column, pivot);
        let scale = inverse(equations[column][column]);
        let unit = Vec::from_iter(equations[column].iter().map(|&number| product(number, scale)));
        for equation in &mut equations {
            let multiple = PRIME - equation[column];
            for (number, &more) in equation.iter_mut().zip(&unit) {
                *number = (*number + product(multiple, more)) % PRIME;
            }
        }
        equations[column] = unit;
    }
    let (solved, others) = equations.split_at(unknowns);
    let are_met = others.iter().all(|equation| equation[unknowns] == 0);
    are_met.then(|| solved.iter().map(|equation| equation[unknowns]).collect())
}

fn reduced(number: u128) -> u64 {
    (number % u128::from(PRIME)) as u64
}

fn product(one: u64, other: u64) -> u64 {
    reduced(u128::from(one) * u128::from(other))
}

/// By Fermat's little theorem.
fn inverse(number: u64) -> u64 {
    (0..u64::BITS).rev().fold(1, |power, bit| {
        product(product(power, power), if (PRIME - 2) >> bit & 1 == 1 { number } else { 1 })
    })
}
