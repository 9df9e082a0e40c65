//! The minima that a certificate claims, as the shortest recurrence that they obey.
//!
//! With `d` differences and a period of `p`, the minima in the cycle obey a recurrence of order
//! `d·p`. So does the error of any other recurrence, and if that is 0 for `d·p` sizes together, it
//! is 0 for ever.

use std::collections::VecDeque;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::ClosedForm;

/// A puzzle's minimum `a(n)` at every number of sizes. After the first few, it is
/// `c₁·a(n−1) + c₂·a(n−2) + …`, with as few terms as can be, and from as early as that holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Formula {
    /// `c₁`, `c₂` and so on.
    pub coefficients: Vec<BigInt>,
    /// The minima before the recurrence applies, from one size.
    pub first: Vec<BigUint>,
    /// The same minima as `a·2ⁿ + b·n + c`, if they have such forms with a period of up to 12.
    pub closed_form: Option<ClosedForm>,
}

impl Formula {
    /// After the first `settled`, the minima must be those of a checked cycle of this order.
    pub(super) fn of(
        minima: impl Iterator<Item = BigUint>,
        settled: usize,
        order: usize,
    ) -> Formula {
        let enough = settled + 2 * order;
        let minima = Vec::from_iter(minima.take(enough));
        let found = shortest_recurrence(&minima[settled..]);
        let mut coefficients = Vec::from_iter(found.iter().map(BigRational::to_integer));
        while coefficients.pop_if(|last| last.is_zero()).is_some() {}

        let holds = |index: usize| {
            let earlier = minima[..index].iter().rev().cloned().map(BigInt::from);
            let sum: BigInt = coefficients.iter().zip(earlier).map(|(c, a)| c * a).sum();
            index >= coefficients.len() && sum == minima[index].clone().into()
        };
        let exceptions = (0..enough).rfind(|&index| !holds(index)).map_or(0, |index| index + 1);
        assert!(
            exceptions <= settled + order && coefficients.len() <= order,
            "so many terms settle it"
        );
        let formula =
            Formula { coefficients, first: minima[..exceptions].to_vec(), closed_form: None };
        let closed_form = ClosedForm::of(formula.minima(), exceptions, formula.coefficients.len());
        Formula { closed_form, ..formula }
    }

    /// The fewest sizes from which the recurrence applies.
    pub fn from(&self) -> usize {
        self.first.len() + 1
    }

    /// The minima from one size up, without end.
    pub fn minima(&self) -> impl Iterator<Item = BigUint> {
        let mut latest = VecDeque::new();
        (0..).map(move |index| {
            let next: BigInt = match self.first.get(index) {
                Some(minimum) => minimum.clone().into(),
                None => self.coefficients.iter().zip(&latest).map(|(c, a)| c * a).sum(),
            };
            latest.push_front(next.clone());
            latest.truncate(self.coefficients.len());
            next.into_parts().1
        })
    }

    /// The numerator and the denominator of the sum of `a(n)·xⁿ` from `n = 1`, in lowest terms.
    /// Each is its coefficients, from that of `x⁰`.
    pub fn generating_function(&self) -> [Vec<BigInt>; 2] {
        let negated = self.coefficients.iter().map(|c| -c);
        let denominator = Vec::from_iter([BigInt::one()].into_iter().chain(negated));
        let numerator = |power: usize| {
            let minima = self.first[..power].iter().rev().cloned().map(BigInt::from);
            denominator.iter().zip(minima).map(|(q, a)| q * a).sum()
        };
        [(0..self.from()).map(numerator).collect(), denominator]
    }
}

/// The coefficients of the shortest recurrence that all of the terms obey, by Berlekamp and
/// Massey's method.
///
/// A recurrence is kept as the polynomial `1 − c₁x − c₂x² − …`. Where it misses a term, a
/// multiple of the last one that had to grow cancels the miss, and spoils no earlier term.
pub fn shortest_recurrence(terms: &[BigUint]) -> Vec<BigRational> {
    let terms =
        Vec::from_iter(terms.iter().map(|term| BigRational::from(BigInt::from(term.clone()))));
    let mut current = vec![BigRational::one()];
    // That earlier one, over its own miss, and shifted once for each term since.
    let mut mender = current.clone();
    for n in 0..terms.len() {
        mender.insert(0, BigRational::zero());
        let miss: BigRational =
            current.iter().zip(terms[..=n].iter().rev()).map(|(c, a)| c * a).sum();
        if miss.is_zero() {
            continue;
        }
        let mut mended = current.clone();
        mended.resize(current.len().max(mender.len()), BigRational::zero());
        mended.iter_mut().zip(&mender).for_each(|(c, m)| *c -= &miss * m);
        if mended.len() > current.len() {
            mender = current.iter().map(|c| c / &miss).collect();
        }
        current = mended;
    }
    current[1..].iter().map(|c| -c).collect()
}
