//! Minima that double with each size, as a closed form.

use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;

use super::MAX_PERIOD;
use crate::text::signed_sum;

/// How many values settle a form.
const UNKNOWNS: usize = 3;

/// `a·2ⁿ + b·n + c`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the formula says what each is")]
pub struct Form {
    pub a: BigRational,
    pub b: BigRational,
    pub c: BigRational,
}

/// A puzzle's minimum at every size, with the least period and the least first size.
#[derive(Debug, PartialEq, Eq)]
pub struct ClosedForm {
    /// The minima before the forms apply, from one size.
    pub first: Vec<u64>,
    /// By the number of sizes, modulo the period.
    pub forms: Vec<Form>,
}

fn whole(number: impl Into<BigInt>) -> BigRational {
    BigRational::from_integer(number.into())
}

fn two_to(power: usize) -> BigRational {
    whole(BigInt::from(1) << power)
}

impl Form {
    /// The one with these values at `n = sizes`, and one and two periods later.
    fn through(
        [first, second, third]: [BigRational; UNKNOWNS],
        sizes: usize,
        period: usize,
    ) -> Form {
        let gain = two_to(period) - whole(1);
        let power = (third - &second - &second + &first) / (&gain * &gain);
        let b = (second - &first - &power * gain) / whole(period);
        Form { c: first - &power - &b * whole(sizes), a: power / two_to(sizes), b }
    }

    /// Its value at `n = sizes`.
    pub fn at(&self, sizes: usize) -> BigRational {
        &self.a * two_to(sizes) + &self.b * whole(sizes) + &self.c
    }
}

impl ClosedForm {
    /// The forms of some minima, if they have any. After the first `settled`, the minima must obey
    /// a recurrence of some order, and no shorter one.
    pub(super) fn of(
        minima: impl Iterator<Item = BigUint>,
        settled: usize,
        order: usize,
    ) -> Option<ClosedForm> {
        // A form's error obeys a recurrence too, and so is 0 for ever if it is for so long.
        let minima = Vec::from_iter(minima.take(settled + order + UNKNOWNS * MAX_PERIOD));
        let minimum = |sizes: usize| whole(minima[sizes - 1].clone());
        (1..=MAX_PERIOD).find_map(|period| {
            let form = |sizes| {
                Form::through([0, 1, 2].map(|k| minimum(sizes + k * period)), sizes, period)
            };
            let mut forms = Vec::from_iter((settled + 1..=settled + period).map(form));
            forms.rotate_right((settled + 1) % period);
            let is_exception = |&sizes: &usize| minimum(sizes) != forms[sizes % period].at(sizes);
            let exceptions = (1..=minima.len()).rfind(is_exception).unwrap_or(0);
            let first = minima[..exceptions].iter().map(|minimum| minimum.try_into().ok());
            let first = first.collect::<Option<_>>().filter(|_| exceptions <= settled)?;
            Some(ClosedForm { first, forms })
        })
    }

    /// The fewest sizes from which the forms apply.
    pub fn from(&self) -> usize {
        self.first.len() + 1
    }
}

/// As `83*2^(n-4) - 3n - 3`, or over a denominator: `(14*2^n - 9n - 10)/3`.
impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let one = BigInt::from(1);
        let shift = self.a.denom().trailing_zeros().unwrap_or(0) as usize;
        let mut terms = [&self.a * two_to(shift), self.b.clone(), self.c.clone()];
        let mut denominator = one.clone();
        for index in 0..terms.len() {
            let factor = terms[index].denom().clone();
            terms.iter_mut().for_each(|term| *term *= &factor);
            denominator *= factor;
        }

        let power = if shift == 0 { "2^n".to_owned() } else { format!("2^(n-{shift})") };
        let [a, b, c] = terms.each_ref().map(BigRational::numer);
        let sum = signed_sum([(a, "*", power), (b, "", "n".to_owned()), (c, "", String::new())]);
        if denominator == one { f.write_str(&sum) } else { write!(f, "({sum})/{denominator}") }
    }
}
