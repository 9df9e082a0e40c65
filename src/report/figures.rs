//! Everything that a data folder says of one table.

use serde::{Deserialize, Serialize};

use super::Histogram;
use crate::stats;
use crate::table::{Leaf, Table};

/// A table whose eccentricity is greater has no histogram.
const MAX_HISTOGRAM_DISTANCE: u64 = 25_000;

/// Optimal solutions are not counted where they pass through more positions.
const MAX_SOLUTION_POSITIONS: u64 = 2_000_000;

/// One entry of `index.json`. Counts that can pass 2⁵³ are decimal strings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub puzzle: String,
    pub sizes: usize,
    pub discs: usize,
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
    pub optimal_solutions: Option<String>,
    pub histogram: Option<String>,
}

fn none() -> String {
    "0".to_owned()
}

impl Figures {
    /// Computes every figure of a proved table. The names of its files and its
    /// length are left empty, for the folder that holds it to fill in.
    pub fn of(table: &Table) -> (Figures, Option<Histogram>) {
        let (puzzle, sizes) = (table.puzzle(), table.sizes());
        let farthest = stats::farthest(table);
        let counts = (farthest.distance <= MAX_HISTOGRAM_DISTANCE)
            .then(|| stats::histogram(table.diagram(), farthest.distance));
        let histogram = counts.flatten().map(Histogram);
        let solutions = stats::optimal_solutions(table, MAX_SOLUTION_POSITIONS);
        let figures = Figures {
            puzzle: puzzle.to_owned(),
            sizes,
            discs: table.start().pegs().concat().len(),
            file: String::new(),
            bytes: 0,
            digest: table.digest().to_owned(),
            positions: table.diagram().positions().to_string(),
            dead_ends: table.diagram().paths_to(Leaf::DeadEnd).to_string(),
            minimum: table.diagram().distance(table.start().placements()).ok(),
            eccentricity: farthest.distance,
            farthest: farthest.count.to_string(),
            farthest_example: farthest.example.to_string(),
            distance_sum: stats::distance_sum(table.diagram()).to_string(),
            optimal_solutions: solutions.map(|count| count.to_string()),
            histogram: None,
        };
        (figures, histogram)
    }
}
