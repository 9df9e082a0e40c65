//! One figure across many tables.

use hanoi_tables::Figures;

/// A figure that each size of a puzzle has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Column {
    /// The start's distance
    #[default]
    Minimum,
    /// The greatest distance
    Eccentricity,
    /// How many positions are that far
    Farthest,
    /// How many positions there are
    Positions,
    /// How many of them are dead ends
    #[value(alias = "dead_ends")]
    DeadEnds,
    /// The sum of all distances
    #[value(alias = "distance_sum")]
    DistanceSum,
    /// How many shortest solutions there are
    #[value(alias = "optimal_solutions")]
    OptimalSolutions,
}

impl Column {
    /// Its name in the index and the CSV.
    pub fn key(self) -> &'static str {
        match self {
            Column::Minimum => "minimum",
            Column::Eccentricity => "eccentricity",
            Column::Farthest => "farthest",
            Column::Positions => "positions",
            Column::DeadEnds => "dead_ends",
            Column::DistanceSum => "distance_sum",
            Column::OptimalSolutions => "optimal_solutions",
        }
    }

    /// Its name for people.
    pub fn heading(self) -> String {
        self.key().replace('_', " ")
    }

    /// Its digits for one table, unless it has none or is past its limit there.
    pub fn of(self, entry: &Figures) -> Option<String> {
        Some(match self {
            Column::Minimum => entry.minimum?.to_string(),
            Column::Eccentricity => entry.eccentricity.to_string(),
            Column::Farthest => entry.farthest.clone(),
            Column::Positions => entry.positions.clone(),
            Column::DeadEnds => entry.dead_ends.clone(),
            Column::DistanceSum => entry.distance_sum.clone(),
            Column::OptimalSolutions => entry.optimal_solutions.clone()?,
        })
    }
}
