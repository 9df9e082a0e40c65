//! `formula --fit`: a recurrence that the minima obey, as far as they are known.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::{Context, bail};
use hanoi_tables::internal::distance::Distances;
use hanoi_tables::internal::formula::{Recurrence, SPARE_TERMS};
use hanoi_tables::internal::notation::counted;
use num_traits::{One, Signed, Zero};
use serde_json::json;

use crate::output::{self, Status};
use crate::tables::Tables;
use crate::{memory, minima};

const CAVEAT: &str = "fitted, not proved";

pub fn run(
    tables: &Tables,
    sizes: Option<RangeInclusive<usize>>,
    json: bool,
) -> anyhow::Result<Status> {
    let (name, first) = (tables.puzzle().name(), sizes.as_ref().map_or(1, |it| *it.start()));
    let distances = |memory| Distances::new(tables.puzzle(), memory).to_61_bits();
    let mut found = Vec::new();
    match sizes {
        Some(sizes) => minima::each(tables, distances(memory::budget()), sizes, |_, minimum| {
            found.push(minimum);
            Ok(())
        })?,
        None => found = minima::quick(tables, distances(minima::quick_memory()))?,
    }
    let term = |(minimum, sizes): (Option<u64>, usize)| {
        minimum.with_context(|| {
            let sizes = counted(sizes, "size");
            format!("at {sizes}, the start of {name} is a dead end; give --sizes that have minima")
        })
    };
    let terms: Vec<u64> = found.into_iter().zip(first..).map(term).collect::<Result<_, _>>()?;
    let Some(recurrence) = Recurrence::fit(first, &terms) else {
        bail!(
            "found no linear recurrence that the minima of {name} obey with {SPARE_TERMS} terms to \
             spare, for n = {first} to {}; --sizes LO-HI tries other sizes",
            first + terms.len() - 1
        );
    };

    let Recurrence { coefficients, from, checked_to } = &recurrence;
    let lines = if json {
        let object = json!({
            "puzzle": name,
            "proved": false,
            "note": CAVEAT,
            "coefficients": Vec::from_iter(coefficients.iter().map(ToString::to_string)),
            "from": from,
            "checked_to": checked_to,
            "checked_from": first,
            "minima": Vec::from_iter(terms.iter().map(ToString::to_string)),
        });
        object.to_string()
    } else {
        let earlier = Vec::from_iter(terms[..from - first].iter().map(u64::to_string));
        let earlier = match &earlier[..] {
            [] => String::new(),
            [only] => format!("\n  a(n) = {only}, for n = {first}"),
            _ => format!("\n  a(n) = {}, for n = {first} to {}", earlier.join(", "), from - 1),
        };
        format!(
            "{CAVEAT}: the minimum of {name}, checked to n = {checked_to}, with {} to spare\n  \
             a(n) = {}, for n = {from} to {checked_to}{earlier}",
            counted(recurrence.spare_terms(), "term"),
            right_side(&recurrence),
        )
    };
    output::with_stdout(|out| Ok(writeln!(out, "{lines}")?))?;
    Ok(Status::Success)
}

/// As the OEIS writes one: `3*a(n-1) - 2*a(n-3)`.
fn right_side(recurrence: &Recurrence) -> String {
    let mut text = String::new();
    for (back, coefficient) in (1..).zip(&recurrence.coefficients).filter(|it| !it.1.is_zero()) {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if !coefficient.abs().is_one() {
            text += &format!("{}*", coefficient.abs());
        }
        text += &format!("a(n-{back})");
    }
    if text.is_empty() { "0".to_owned() } else { text }
}
