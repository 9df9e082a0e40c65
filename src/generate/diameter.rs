//! The figures of all pairs of positions, from a proved table that is never a file.

use num_bigint::BigUint;

use super::prove_and_pack::{table_bytes, undecided};
use crate::error::{Error, fail};
use crate::figures;
use crate::puzzle::{Position, Puzzle};
use crate::table::{Diagram, Leaf};
use crate::verify::{self, Flaw};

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
    /// Proves a diagram of all pairs, and measures it meanwhile.
    pub(crate) fn prove(
        puzzle: &Puzzle,
        diagram: &Diagram,
        memory: u64,
    ) -> Result<Diameter, Error> {
        let (name, sizes) = (puzzle.name(), diagram.sizes());
        let space = puzzle.all_pairs(sizes)?;
        let memory = memory.saturating_sub(table_bytes(diagram.edges()));
        let prove = || verify::check(&space, diagram, memory);
        match rayon::join(prove, || Diameter::of(puzzle, diagram)) {
            (Ok(_), diameter) => Ok(diameter),
            (Err(Flaw::Undecided), _) => {
                Err(undecided(format!("the table of all pairs of {name} {sizes}")))
            }
            (Err(_), _) => fail!(Damaged, "all pairs of {name} {sizes} failed their proof"),
        }
    }

    fn of(puzzle: &Puzzle, diagram: &Diagram) -> Diameter {
        let path = figures::first_heaviest_path(&puzzle.paired_shifts(), diagram);
        let [from, to] = puzzle.paired_positions(&path);
        Diameter {
            moves: diagram.eccentricity(),
            from,
            to,
            pairs: diagram.paths_to(Leaf::Distance),
            distance_sum: figures::distance_sum(diagram),
            pairs_with_no_route: diagram.paths_to(Leaf::DeadEnd),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Edge;

    #[test]
    fn one_wrong_distance_of_all_pairs_is_refused() {
        let classic = Puzzle::built_in("classic").unwrap();
        let prove = |weights: [u64; 9]| {
            let row = weights.map(|weight| Edge { weight, child: 0 }).to_vec();
            Diameter::prove(&classic, &Diagram::new(9, vec![row]).unwrap(), 1 << 20)
        };
        let right = [0, 1, 1, 1, 0, 1, 1, 1, 0];
        assert_eq!(prove(right).unwrap().moves, 1);
        for pair in 0..9 {
            for weight in (0..3).filter(|&weight| weight != right[pair]) {
                let mut wrong = right;
                wrong[pair] = weight;
                assert!(matches!(prove(wrong), Err(Error::Damaged(_))), "{wrong:?}");
            }
        }
    }
}
