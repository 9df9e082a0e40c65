//! Everything that a data folder says of one table.

use serde::{Deserialize, Serialize};

use super::extremes::{distance_sum, farthest};
use super::{histogram, optimal_solutions};
use crate::table::{Leaf, Table};

/// A table whose eccentricity is greater has no histogram.
const MAX_HISTOGRAM_DISTANCE: u64 = 25_000;

/// The first line of [`Figures::csv`].
pub const CSV_HEADER: &str = "puzzle,sizes,discs,positions,minimum,eccentricity,farthest,\
                              farthest_example,distance_sum,optimal_solutions,digest";

/// The figures of one table, as an entry of `index.json` has them. Counts that can pass 2⁵³ are
/// decimal strings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "docs/commands.md defines the index's keys")]
pub struct Figures {
    pub puzzle: String,
    pub sizes: usize,
    pub discs: usize,
    /// Empty, like `bytes` and `histogram`, unless an index lists the table.
    pub file: String,
    pub bytes: u64,
    pub digest: String,
    pub positions: String,
    /// An older index has no such key, and no puzzle that has any.
    #[serde(default = "none")]
    pub dead_ends: String,
    /// `None` if the start is a dead end.
    pub minimum: Option<u64>,
    pub eccentricity: u64,
    pub farthest: String,
    pub farthest_example: String,
    pub distance_sum: String,
    /// `None` past the limit for counting them.
    pub optimal_solutions: Option<String>,
    pub histogram: Option<String>,
    /// How many positions are at each distance, if that has just been counted.
    #[serde(skip)]
    pub(crate) counts: Option<Vec<u64>>,
}

fn none() -> String {
    "0".to_owned()
}

impl Figures {
    /// Computes every figure of a proved table.
    pub fn of(table: &Table) -> Figures {
        Figures::with_histogram(table, None)
    }

    /// The same, where the histogram may be known already.
    pub(crate) fn with_histogram(table: &Table, known: Option<Vec<u64>>) -> Figures {
        let diagram = table.diagram();
        let known = known.filter(|_| diagram.eccentricity() <= MAX_HISTOGRAM_DISTANCE);
        let farthest = farthest(table);
        let solutions = optimal_solutions(table, table.start());
        Figures {
            puzzle: table.puzzle().to_owned(),
            sizes: table.sizes(),
            discs: table.start().pegs().concat().len(),
            file: String::new(),
            bytes: 0,
            digest: table.digest().to_owned(),
            positions: diagram.positions().to_string(),
            dead_ends: diagram.paths_to(Leaf::DeadEnd).to_string(),
            minimum: diagram.distance(table.start().placements()).ok(),
            eccentricity: table.eccentricity(),
            farthest: farthest.count.to_string(),
            farthest_example: farthest.example.to_string(),
            distance_sum: distance_sum(diagram).to_string(),
            optimal_solutions: solutions.map(|count| count.to_string()),
            histogram: None,
            counts: known.or_else(|| histogram(diagram, MAX_HISTOGRAM_DISTANCE)),
        }
    }

    /// The table to cite, as in `minimum-moves.csv`. No figure needs quoting.
    pub fn csv(entries: &[Figures]) -> String {
        let mut text = format!("{CSV_HEADER}\n");
        for entry in entries {
            let Figures { puzzle, sizes, discs, positions, eccentricity, .. } = entry;
            let Figures { farthest, farthest_example, distance_sum, digest, .. } = entry;
            let minimum = entry.minimum.map(|moves| moves.to_string()).unwrap_or_default();
            let solutions = entry.optimal_solutions.as_deref().unwrap_or_default();
            text += &format!(
                "{puzzle},{sizes},{discs},{positions},{minimum},{eccentricity},{farthest},\
                 {farthest_example},{distance_sum},{solutions},{digest}\n"
            );
        }
        text
    }
}
