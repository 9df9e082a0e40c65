//! A number of moves that grows from one period of heights to the next.
//!
//! Follow one weight `x` from period to period. It is written as its first `d` forward
//! differences, `[x, Δx, Δ²x, …]`, and the certificate's *growth* `[r₁, r₂, …]` gives the next:
//!
//! ```text
//! Δᵈx = r₁·Δx + r₂·Δ²x + …
//! ```
//!
//! A period later, each difference has gained the next. No number here is negative, so one weight
//! is at most another for ever if each of its differences is. The growth has no term in `x`
//! itself, so a constant stays as it is.

use std::fmt;
use std::ops::Add;

use num_bigint::BigUint;
use num_traits::Zero;
use serde::de::{self, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most differences in a weight, and the most digits in each. They keep the checker's time in
/// proportion to the file.
pub const MAX_ORDER: usize = 24;
const MAX_DIGITS: usize = 1000;

/// Its differences, less any zeros at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Weight(Vec<BigUint>);

/// The coefficients, from that of `Δx`.
#[derive(Clone)]
pub struct Growth(pub Vec<BigUint>);

impl Weight {
    pub fn new<N: Into<BigUint>>(differences: impl IntoIterator<Item = N>) -> Weight {
        let mut differences = Vec::from_iter(differences.into_iter().map(Into::into));
        while differences.pop_if(|last| last.is_zero()).is_some() {}
        Weight(differences)
    }

    /// Its value in the first period.
    pub(super) fn now(&self) -> BigUint {
        self.0.first().cloned().unwrap_or_default()
    }

    pub(super) fn is_at_most(&self, other: &Weight) -> bool {
        self.0.len() <= other.0.len()
            && self.0.iter().zip(&other.0).all(|(one, other)| one <= other)
    }

    /// The same weight, one period on.
    pub(super) fn later(&self, Growth(growth): &Growth) -> Weight {
        let mut differences = self.0.clone();
        differences.resize(growth.len() + 1, BigUint::ZERO);
        let next = differences[1..].iter().zip(growth).map(|(difference, r)| difference * r).sum();
        differences.push(next);
        Weight::new(differences.windows(2).map(|pair| &pair[0] + &pair[1]))
    }
}

impl Add for &Weight {
    type Output = Weight;

    fn add(self, other: &Weight) -> Weight {
        let (long, short) =
            if self.0.len() < other.0.len() { (other, self) } else { (self, other) };
        let mut sum = long.clone();
        sum.0.iter_mut().zip(&short.0).for_each(|(difference, more)| *difference += more);
        sum
    }
}

/// A number as JSON. One that a reader might round is a string.
struct Whole<N = BigUint>(N);

impl Serialize for Whole<&BigUint> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match u64::try_from(self.0) {
            Ok(small) if small >> f64::MANTISSA_DIGITS == 0 => serializer.serialize_u64(small),
            _ => serializer.collect_str(self.0),
        }
    }
}

/// A constant is written as a plain number.
impl Serialize for Weight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [] | [_] => Whole(&self.now()).serialize(serializer),
            differences => serializer.collect_seq(differences.iter().map(Whole)),
        }
    }
}

impl Serialize for Growth {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Whole))
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Whole, D::Error> {
        deserializer.deserialize_any(Digits)
    }
}

impl<'de> Deserialize<'de> for Weight {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Weight, D::Error> {
        deserializer.deserialize_any(Numbers { most: MAX_ORDER }).map(Weight::new)
    }
}

impl<'de> Deserialize<'de> for Growth {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Growth, D::Error> {
        deserializer.deserialize_seq(Numbers { most: MAX_ORDER - 1 }).map(Growth)
    }
}

struct Digits;

impl Visitor<'_> for Digits {
    type Value = Whole;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number that is not negative, and is a string if it is large")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Whole, E> {
        Ok(Whole(number.into()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Whole, E> {
        let is_sound = text.len() <= MAX_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
        let number = is_sound.then(|| text.parse().ok()).flatten();
        number.map(Whole).ok_or_else(|| E::custom(format!("expected 1 to {MAX_DIGITS} digits")))
    }
}

/// One number, or a list of them.
struct Numbers {
    most: usize,
}

impl<'de> Visitor<'de> for Numbers {
    type Value = Vec<BigUint>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "up to {} whole numbers, of which none is negative", self.most)
    }

    fn visit_u64<E>(self, number: u64) -> Result<Vec<BigUint>, E> {
        Ok(vec![number.into()])
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<BigUint>, E> {
        Whole::deserialize(text.into_deserializer()).map(|Whole(number)| vec![number])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<BigUint>, A::Error> {
        let mut numbers = Vec::new();
        while let Some(Whole(number)) = list.next_element()? {
            numbers.push(number);
            if numbers.len() > self.most {
                return Err(de::Error::invalid_length(numbers.len(), &self));
            }
        }
        Ok(numbers)
    }
}
