//! Recurrences that are fitted to a figure's first terms, and prove nothing of later ones.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Tables;
use crate::error::{Error, reason};
use crate::figures::Figures;
use crate::formula::{Recurrence, SPARE_TERMS};
use crate::generate::Distances;
use crate::puzzle::{MAX_SIZES, Puzzle};
use crate::text::{Remedy, counted};

/// Work that fits in so many bytes takes seconds.
const QUICK_MEMORY: u64 = 100_000_000;

/// So do the tables of so many sizes, all together.
const QUICK_TABLES: usize = 20;

impl Tables {
    /// The shortest linear recurrence that a puzzle's minima obey. It proves nothing of later ones.
    /// With no `sizes`, it takes those from 1 that are quick to find.
    ///
    /// # Errors
    /// [`Error::BadInput`] if these sizes have none, and as [`minima`](Tables::minima).
    pub fn fit(
        &self,
        puzzle: &Puzzle,
        sizes: Option<RangeInclusive<usize>>,
    ) -> Result<Recurrence, Error> {
        let first = sizes.as_ref().map_or(1, |sizes| *sizes.start());
        let tables = if sizes.is_some() { self } else { &self.quick() };
        let mut distances = Distances::new(puzzle, tables.budget()).with_61_bits();
        let minima = match sizes {
            Some(sizes) => tables.minima_by(puzzle, distances, sizes).collect::<Result<_, _>>()?,
            None => while_in_reach(MAX_SIZES, |sizes| {
                let computed = tables.computed_minimum(puzzle, &mut distances, sizes).transpose();
                computed.unwrap_or_else(|| tables.proved_minimum(puzzle, sizes))
            })?,
        };
        let terms = minima.iter().map(|minimum| minimum.moves.map(BigUint::from));
        let name = puzzle.name();
        let gap = format!("the start of {name} is a dead end");
        fitted(first, terms.collect(), &format!("the minima of {name} obey"), &gap)
    }

    /// The same for any figure of its tables, which is called `name` in a message. `figure` gives
    /// `None` where a table has no such figure.
    ///
    /// # Errors
    /// As [`fit`](Tables::fit) and [`figures`](Tables::figures).
    pub fn fit_figure(
        &self,
        puzzle: &Puzzle,
        sizes: Option<RangeInclusive<usize>>,
        name: &str,
        figure: impl Fn(&Figures) -> Option<BigUint>,
    ) -> Result<Recurrence, Error> {
        let first = sizes.as_ref().map_or(1, |sizes| *sizes.start());
        let tables = self.building_the_rest();
        let terms = match sizes {
            Some(sizes) => {
                tables.figures(puzzle, &Vec::from_iter(sizes))?.iter().map(figure).collect()
            }
            None => {
                let quick = tables.quick();
                let term = |sizes| Ok(quick.figures(puzzle, &[sizes])?.first().and_then(&figure));
                let terms = while_in_reach(QUICK_TABLES, term)?;
                terms.into_iter().take_while(Option::is_some).collect()
            }
        };
        let puzzle = puzzle.name();
        let gap = format!("{puzzle} is past the limit for counting {name}");
        fitted(first, terms, &format!("fits the {name} of {puzzle}"), &gap)
    }

    fn quick(&self) -> Tables {
        self.clone().memory(self.budget().min(QUICK_MEMORY))
    }
}

/// Something for each size from 1 to `most`. They end before any size that is out of reach, or impossible.
fn while_in_reach<T>(
    most: usize,
    mut at: impl FnMut(usize) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut all = Vec::new();
    for sizes in 1..=most {
        match at(sizes) {
            Err(Error::OutOfReach(_) | Error::BadPuzzle(_)) if sizes > 1 => break,
            found => all.push(found?),
        }
    }
    Ok(all)
}

/// `wanted` says what a recurrence should do, and `gap` says why a term may be missing.
fn fitted(
    first: usize,
    terms: Vec<Option<BigUint>>,
    wanted: &str,
    gap: &str,
) -> Result<Recurrence, Error> {
    let count = terms.len();
    let terms = Vec::from_iter(terms.into_iter().map_while(|term| term));
    let next = first + terms.len();
    let fault = if terms.len() < count {
        format!("at {}, {gap}", counted(next, "size"))
    } else if let Some(recurrence) = Recurrence::fit(first, &terms) {
        return Ok(recurrence);
    } else {
        let range = format!("for n = {first} to {}", next - 1);
        format!(
            "found no linear recurrence that {wanted} with {SPARE_TERMS} terms to spare, {range}"
        )
    };
    let advice = reason!(Remedy::set("sizes", "LO-HI"), " tries other sizes");
    Err(Error::BadInput(reason!(fault, "; ", advice)))
}
