//! The figures of all pairs of positions.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::extremes::{distance_sum, first_heaviest_path};
use crate::puzzle::Position;
use crate::table::{Leaf, Pairs};

/// The figures of all pairs of a puzzle's positions. The pairs are ordered, and each position is
/// also paired with itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diameter {
    /// The greatest distance of any pair that has a route.
    pub moves: u64,
    /// Where the first such pair in edge order begins.
    pub from: Position,
    /// Where it ends.
    pub to: Position,
    /// How many pairs have a route.
    pub pairs: BigUint,
    /// The sum of their distances.
    pub distance_sum: BigUint,
    /// How many pairs of possible positions have none.
    pub pairs_with_no_route: BigUint,
}

impl Diameter {
    /// Measures a proved table.
    pub fn of(pairs: &Pairs) -> Diameter {
        let diagram = pairs.diagram();
        let copies = pairs.pairing().copies();
        let [from, to] = pairs.ends(&first_heaviest_path(diagram), 0);
        Diameter {
            moves: pairs.diameter(),
            from,
            to,
            pairs: diagram.paths_to(Leaf::Distance) * copies,
            distance_sum: distance_sum(diagram) * copies,
            pairs_with_no_route: diagram.paths_to(Leaf::DeadEnd) * copies,
        }
    }
}

/// The figures of one pairs table, as `index.json` has them. Counts are decimal strings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "docs/commands.md defines the index's keys")]
pub struct PairFigures {
    pub puzzle: String,
    pub sizes: usize,
    /// Empty, like `bytes`, unless an index lists the table.
    pub file: String,
    pub bytes: u64,
    pub digest: String,
    pub diameter: u64,
    pub from: String,
    pub to: String,
    pub distance_sum: String,
    pub pairs: String,
    pub pairs_with_no_route: String,
}

impl PairFigures {
    pub(crate) fn of(pairs: &Pairs) -> PairFigures {
        let diameter = Diameter::of(pairs);
        PairFigures {
            puzzle: pairs.puzzle().to_owned(),
            sizes: pairs.sizes(),
            file: String::new(),
            bytes: 0,
            digest: pairs.digest().to_owned(),
            diameter: diameter.moves,
            from: diameter.from.to_string(),
            to: diameter.to.to_string(),
            distance_sum: diameter.distance_sum.to_string(),
            pairs: diameter.pairs.to_string(),
            pairs_with_no_route: diameter.pairs_with_no_route.to_string(),
        }
    }
}
