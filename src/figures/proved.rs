//! The verdict on a table that has been proved, with which puzzle it is of.

use std::fmt;

use serde::Serialize;

use super::Statement;
use crate::table::{Leaf, Pairs, Table};
use crate::text::{counted, with_commas};
use crate::verify::{Provable, Unproved, verify_within};

/// What has been proved of a table. It displays as one line, and as JSON it has the keys of the
/// command's verdict.
#[derive(Debug, Serialize)]
#[serde(tag = "verdict", rename = "proved")]
pub struct Proved {
    puzzle: String,
    sizes: usize,
    #[serde(flatten)]
    extent: Extent,
    digest: String,
    #[serde(flatten)]
    statement: Statement,
    #[serde(skip)]
    headline: String,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Extent {
    Goal { positions: String, minimum: Option<u64> },
    Pairs { pairs: String, diameter: u64 },
}

impl Proved {
    /// Proves a table, in at most so many bytes of memory beside its own.
    ///
    /// # Errors
    /// As [`verify_within`].
    pub fn table(table: &Table, memory: u64) -> Result<Proved, Unproved> {
        let proof = verify_within(table, memory)?;
        Ok(Proved {
            puzzle: table.puzzle().to_owned(),
            sizes: table.sizes(),
            extent: Extent::Goal { positions: proof.positions().into(), minimum: proof.minimum() },
            digest: table.digest().to_owned(),
            statement: Statement::of(table),
            headline: proof.to_string(),
        })
    }

    /// The same, for a pairs table.
    ///
    /// # Errors
    /// As [`verify_within`].
    pub fn pairs(pairs: &Pairs, memory: u64) -> Result<Proved, Unproved> {
        pairs.prove(memory)?;
        let (puzzle, sizes, diameter) = (pairs.puzzle(), pairs.sizes(), pairs.diameter());
        let count = pairs.diagram().paths_to(Leaf::Distance) * pairs.pairing().copies();
        let found = format!("{}, diameter {}", counted(&count, "pair"), with_commas(diameter));
        Ok(Proved {
            puzzle: puzzle.to_owned(),
            sizes,
            extent: Extent::Pairs { pairs: count.to_string(), diameter },
            digest: pairs.digest().to_owned(),
            statement: Statement::of_pairs(pairs),
            headline: format!("all pairs of {puzzle} {sizes}: {found}"),
        })
    }
}

impl fmt::Display for Proved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "proved {}, {}", self.headline, self.statement)
    }
}
