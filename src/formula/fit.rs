//! The shortest linear recurrence that some terms obey. A fit proves nothing of later terms.
//!
//! Any `2d` terms obey some recurrence of order `d`, so only the terms beyond those are evidence.
//! Early terms are often exceptions, so up to half of all may be left out. Leaving out more would
//! let a short run at the end pass for a law: the minima on four pegs have long even stretches.

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::Zero;

use crate::verify::certificate::shortest_recurrence;

/// How many terms a recurrence must foretell, beyond those that determine it.
pub const SPARE_TERMS: usize = 4;

/// For `from ≤ n ≤ checked_to`, `a(n) = c₁·a(n−1) + c₂·a(n−2) + …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recurrence {
    /// `c₁`, `c₂` and so on.
    pub coefficients: Vec<BigInt>,
    /// The first `n` at which it holds.
    pub from: usize,
    /// The first `n` that has a term.
    pub checked_from: usize,
    /// The last.
    pub checked_to: usize,
    /// The terms that it was fitted to.
    pub terms: Vec<BigUint>,
}

impl Recurrence {
    /// The one of least order, from as early as it holds, for the terms from `a(first)` on.
    pub(crate) fn fit(first: usize, terms: &[BigUint]) -> Option<Recurrence> {
        let after = |left_out: usize| {
            let coefficients = shortest_recurrence(&terms[left_out..]);
            let from = first + left_out + coefficients.len();
            // By Fatou's lemma, no fraction is in the shortest recurrence of endless whole numbers.
            // A last coefficient of 0 would leave out one term more.
            let is_credible = terms.len() - left_out >= 2 * coefficients.len() + SPARE_TERMS
                && coefficients.iter().all(BigRational::is_integer)
                && !coefficients.last().is_some_and(Zero::is_zero);
            is_credible.then(|| Recurrence {
                coefficients: coefficients.iter().map(BigRational::to_integer).collect(),
                from,
                checked_to: first + terms.len() - 1,
                checked_from: first,
                terms: terms.to_vec(),
            })
        };
        let credible = (0..=terms.len() / 2).filter_map(after);
        credible.min_by_key(|found| (found.coefficients.len(), found.from))
    }

    /// How many terms it foretells, beyond those that determine it.
    pub fn spare_terms(&self) -> usize {
        self.checked_to + 1 - self.from - self.coefficients.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(terms: &[u64]) -> Option<(Vec<i64>, usize)> {
        let found = Recurrence::fit(1, &Vec::from_iter(terms.iter().map(|&term| term.into())))?;
        Some((found.coefficients.iter().map(|c| c.try_into().unwrap()).collect(), found.from))
    }

    #[test]
    fn a_fit_needs_its_spare_terms() {
        assert_eq!(fit(&[1, 3, 7, 15, 31, 63, 127]), None);
        assert_eq!(fit(&[1, 3, 7, 15, 31, 63, 127, 255]), Some((vec![3, -2], 3)));
        assert_eq!(fit(&[1, 3, 7, 15, 31, 63, 127, 255, 512]), None);
        assert_eq!(fit(&[0, 0, 0, 0]), Some((vec![], 1)));
        assert_eq!(fit(&[]), None);
    }

    #[test]
    fn fractions_and_late_runs_are_no_fit() {
        assert_eq!(fit(&[128, 192, 288, 432, 648, 972, 1458, 2187]), None);
        // Frame and Stewart's numbers rise by 2^k, k + 1 times over.
        let rises = (0..7).flat_map(|k| vec![1 << k; k + 1]);
        let sums = rises.scan(0, |sum, rise| Some(std::mem::replace(sum, *sum + rise) + rise));
        let minima: Vec<u64> = sums.take(26).collect();
        assert!((0..=26).all(|known| fit(&minima[..known]).is_none()));
    }

    #[test]
    fn a_random_recurrence_is_found_again_after_its_exceptions() {
        let mut random = fastrand::Rng::with_seed(25);
        for _ in 0..200 {
            let (order, exceptions) = (random.usize(1..=5), random.usize(..6));
            let mut coefficients: Vec<u64> = (0..order).map(|_| random.u64(..3)).collect();
            coefficients[order - 1] += 1;
            let mut terms: Vec<u64> =
                (0..exceptions + order).map(|_| random.u64(1..1 << 20)).collect();
            while terms.len() < exceptions + 2 * order + SPARE_TERMS {
                terms.push(coefficients.iter().zip(terms.iter().rev()).map(|(c, a)| c * a).sum());
            }
            let expected = coefficients.iter().map(|&c| c as i64).collect();
            assert_eq!(fit(&terms), Some((expected, exceptions + order + 1)), "{terms:?}");
        }
    }
}
