//! The minima that a certificate claims, as a closed form.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;

use super::{Chain, Weight};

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
pub struct Formula {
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
    /// A weight's value at `n = height + period·k`. With `q = 2^period`,
    /// `E(k) = (qᵏ − 1) / (q − 1)² − k / (q − 1)`.
    fn of(weight: Weight, height: usize, period: usize) -> Form {
        let [a, b, c] = weight.numbers().map(whole);
        let less_one = two_to(period) - whole(1);
        let power = &a / (&less_one * &less_one);
        let slope = (b - a / less_one) / whole(period);
        Form { c: c - &power - &slope * whole(height), a: power / two_to(height), b: slope }
    }

    /// Its value at `n = sizes`.
    pub fn at(&self, sizes: usize) -> BigRational {
        &self.a * two_to(sizes) + &self.b * whole(sizes) + &self.c
    }
}

impl Formula {
    /// The chains must have been checked.
    pub(super) fn of(chains: &[Chain]) -> Formula {
        let period = chains[0].cycle.len();
        let form = |residue: usize| {
            let Chain { first, cycle } = &chains[residue % chains.len()];
            let place = (residue + period - first.len() % period) % period;
            Form::of(cycle[place].minimum, first.len() + place, period)
        };
        let mut forms: Vec<Form> = (0..period).map(form).collect();

        // The sizes before their chain's cycle, and those of them that fit the forms anyway.
        let early = |sizes: usize| {
            chains[sizes % chains.len()].first.get(sizes).map(|layer| layer.minimum.numbers()[2])
        };
        let is_odd = |&sizes: &usize| {
            early(sizes).is_some_and(|it| whole(it) != forms[sizes % period].at(sizes))
        };
        let most = chains.iter().map(|chain| chain.first.len()).fold(0, usize::max);
        let last_odd = (1..most).rfind(is_odd).unwrap_or(0);
        let minimum = |sizes| {
            early(sizes).or_else(|| forms[sizes % period].at(sizes).to_integer().try_into().ok())
        };
        let first = (1..=last_odd).map(minimum).collect::<Option<_>>();

        let repeats =
            |length: &usize| (0..period).all(|at| forms[at] == forms[(at + length) % period]);
        forms.truncate((1..period).find(repeats).unwrap_or(period));
        Formula { first: first.expect("a true minimum of so few sizes is below 2^61"), forms }
    }

    /// The fewest sizes from which the forms apply.
    pub fn from(&self) -> usize {
        self.first.len() + 1
    }
}

/// As `83*2^(n-4) - 3n - 3`, or over a denominator: `(14*2^n - 9n - 10)/3`.
impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (zero, one) = (BigInt::ZERO, BigInt::from(1));
        let shift = self.a.denom().trailing_zeros().unwrap_or(0) as usize;
        let mut terms = [&self.a * two_to(shift), self.b.clone(), self.c.clone()];
        let mut denominator = one.clone();
        for index in 0..terms.len() {
            let factor = terms[index].denom().clone();
            terms.iter_mut().for_each(|term| *term *= &factor);
            denominator *= factor;
        }

        let power = if shift == 0 { "2^n".to_owned() } else { format!("2^(n-{shift})") };
        let mut sum = String::new();
        for (term, (times, unit)) in terms.iter().zip([("*", &power[..]), ("", "n"), ("", "")]) {
            let (is_negative, size) = (*term.numer() < zero, term.numer().magnitude().to_string());
            if size == "0" {
                continue;
            }
            sum += match (sum.is_empty(), is_negative) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            sum += &if size == "1" && !unit.is_empty() {
                unit.to_owned()
            } else {
                format!("{size}{times}{unit}")
            };
        }
        match sum.as_str() {
            "" => f.write_str("0"),
            _ if denominator == one => f.write_str(&sum),
            _ => write!(f, "({sum})/{denominator}"),
        }
    }
}
