//! What a job finds the distances of. The methods and the proof treat both kinds alike.

use std::fmt;
use std::ops::RangeInclusive;

use super::OnProgress;
use super::bfs::{Search, Symmetries};
use super::build::Built;
use super::layered;
use super::limits::{Reach, known_reach};
use crate::error::Error;
use crate::halt::Halt;
use crate::puzzle::{Puzzle, Space};

#[derive(Clone, Copy, Debug)]
pub(super) enum Subject<'a> {
    /// From every position to the puzzle's goal.
    Goal(&'a Puzzle),
    /// From every position to every other.
    AllPairs(&'a Puzzle),
}

impl<'a> Subject<'a> {
    pub(super) fn puzzle(self) -> &'a Puzzle {
        let (Subject::Goal(puzzle) | Subject::AllPairs(puzzle)) = self;
        puzzle
    }

    pub(super) fn known_reach(self) -> Option<&'static Reach> {
        match self {
            Subject::Goal(puzzle) => known_reach(puzzle),
            Subject::AllPairs(_) => None,
        }
    }

    pub(super) fn space(self, sizes: usize) -> Result<Space, Error> {
        match self {
            Subject::Goal(puzzle) => puzzle.space(sizes),
            Subject::AllPairs(puzzle) => puzzle.all_pairs(sizes),
        }
    }

    /// The search of one of its spaces, with that one's symmetries.
    pub(super) fn search(
        self,
        space: &Space,
        memory: u64,
        report: OnProgress,
    ) -> Result<Built, Halt> {
        let symmetries = match self {
            Subject::Goal(puzzle) => Symmetries::of(puzzle, space),
            Subject::AllPairs(puzzle) => Symmetries::of_all_pairs(puzzle, space),
        };
        Search { space, symmetries, memory }.run(report)
    }

    /// The layered build of a range of sizes, for a plain puzzle.
    pub(super) fn layers(
        self,
        sizes: RangeInclusive<usize>,
        memory: u64,
        report: OnProgress,
    ) -> Result<Built, Halt> {
        let (shifts, goal) = match self {
            Subject::Goal(puzzle) => (puzzle.rules().shifts().clone(), puzzle.goals()[0].clone()),
            Subject::AllPairs(puzzle) => (puzzle.paired_shifts(), puzzle.paired_goal()),
        };
        let (layers, bytes) = layered::build(&shifts, &goal, sizes, memory, report)?;
        Ok(Built { layers, counts: None, bytes })
    }
}

impl fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Subject::Goal(puzzle) => f.write_str(puzzle.name()),
            Subject::AllPairs(puzzle) => write!(f, "all pairs of {}", puzzle.name()),
        }
    }
}
