//! The methods, and what one run of one of them gives.

use super::canonical::SortedLayers;
use crate::error::{Error, fail};
use crate::figures;
use crate::table::Diagram;

/// How to make a table. Every method gives the same bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Whichever of the others suits the puzzle and its size.
    #[default]
    Auto,
    /// A breadth-first search over every position.
    Bfs,
    /// The diagram built size by size, visiting no position.
    Layered,
}

/// The tables of a run, before they are proved.
pub struct Built {
    pub(super) layers: SortedLayers,
    /// For a search, how many positions each level reached.
    pub(super) counts: Option<Vec<u64>>,
    /// The memory that it took.
    pub(super) bytes: u64,
}

impl Built {
    /// How many positions each level reached, if a search made the table.
    pub fn counts(&self) -> Option<Vec<u64>> {
        self.counts.clone()
    }

    /// Each diagram, smallest first. A search's must have its levels' counts for a histogram.
    pub fn into_diagrams(self) -> impl Iterator<Item = Result<Diagram, Error>> {
        let Built { layers, counts, .. } = self;
        layers.into_diagrams().map(move |diagram| {
            let diagram = diagram?;
            if let Some(counts) = &counts
                && figures::histogram(&diagram, counts.len() as u64).as_ref() != Some(counts)
            {
                let counted = "the search's count of each level";
                fail!(Damaged, "the table's histogram differs from {counted}");
            }
            Ok(diagram)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::subject::Subject;
    use crate::halt::Halt;
    use crate::puzzle::Puzzle;

    fn search(sizes: usize, memory: u64) -> Result<Built, Halt> {
        let puzzle = Puzzle::built_in("bicolour").unwrap();
        Subject::Goal(&puzzle).search(&puzzle.space(sizes).unwrap(), memory, &|_, _| {})
    }

    #[test]
    fn a_table_that_disagrees_with_the_level_counts_is_refused() {
        let mut built = search(4, 1 << 30).unwrap();
        built.counts.as_mut().unwrap().swap(3, 4);
        assert!(matches!(built.into_diagrams().next(), Some(Err(Error::Damaged(_)))));
    }

    #[test]
    fn a_method_that_runs_out_of_memory_at_any_point_halts() {
        let puzzle = Puzzle::built_in("bicolour").unwrap();
        for memory in [0, 100_000, 1_000_000, 2_000_000] {
            assert_eq!(search(9, memory).err(), Some(Halt::Budget));
            let layered = Subject::Goal(&puzzle).layers(14..=14, memory, &|_, _| {});
            assert_eq!(layered.err(), Some(Halt::Budget));
        }
    }

    #[test]
    fn a_count_that_could_wrap_is_refused() {
        for sizes in [18, 48] {
            assert_eq!(search(sizes, 0).err(), Some(Halt::Positions));
        }
    }
}
