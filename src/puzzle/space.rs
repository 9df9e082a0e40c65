//! A puzzle at one number of sizes, with its words left out.

use super::constraints::Under;
use super::{EMPTY, Goal, MAX_PEGS, MAX_SIZES, Peg, Placement, PositionSet, Puzzle, Shifts};
use crate::error::{Error, fail};
use crate::text::counted;

/// All that the search and the proof need: the moves, the positions and the goal.
#[derive(Clone)]
pub struct Space {
    pub shifts: Shifts,
    pub sizes: usize,
    pub possible: PositionSet,
    /// It has only possible positions.
    pub goal: PositionSet,
}

/// What the larger sizes have left on each peg.
type Pegs = [Under; MAX_PEGS];

impl Puzzle {
    /// The puzzle at a number of sizes that it has a start and a goal for.
    pub(crate) fn space(&self, sizes: usize) -> Result<Space, Error> {
        let (possible, goal) = (self.possible_set(sizes)?, self.goal_set(sizes)?);
        Ok(Space { shifts: self.rules().shifts().clone(), sizes, possible, goal })
    }

    /// The possible positions, of which the start must be one.
    pub(crate) fn possible_set(&self, sizes: usize) -> Result<PositionSet, Error> {
        self.start(sizes)?;
        let next = |pegs: &Pegs, size, placement| self.put(pegs, size, sizes, placement);
        PositionSet::accepted(self.rules().shifts(), sizes, Pegs::default(), next)
    }

    /// The possible positions that fit one of the goal's patterns. There must be some.
    pub(crate) fn goal_set(&self, sizes: usize) -> Result<PositionSet, Error> {
        // One bit for each pattern that the larger sizes fit.
        let next = |(pegs, fitted): &(Pegs, u64), size: usize, placement| {
            let allows = |goal: &Goal| goal[(sizes - size) % goal.len()].contains(&placement);
            let fits = self.goals().iter().enumerate().filter(|(_, goal)| allows(goal));
            let fitted = fitted & fits.map(|(number, _)| 1 << number).sum::<u64>();
            if fitted == 0 {
                return None;
            }
            Some((self.put(pegs, size, sizes, placement)?, fitted))
        };
        let first = (Pegs::default(), u64::MAX);
        let goal = PositionSet::accepted(self.rules().shifts(), sizes, first, next)?;
        if goal.root() == EMPTY {
            let example = self.first_choices(sizes);
            let Err(Error::BadPosition(why)) = self.check_possible(&example) else {
                unreachable!("the set would hold it")
            };
            let sizes = counted(sizes, "size");
            let fault =
                format!("at {sizes}, no goal of {} is possible: in {example}, {why}", self.name());
            return Err(self.origin.blame(&self.origin.goal_place, fault));
        }
        Ok(goal)
    }

    /// Refuses a number of sizes that no position has.
    pub(crate) fn check_size_range(&self, sizes: usize) -> Result<(), Error> {
        if !(1..=MAX_SIZES).contains(&sizes) {
            fail!(OutOfReach, "{} {sizes}: a position has 1 to {MAX_SIZES} sizes", self.name());
        }
        Ok(())
    }

    /// What lies on each peg once one more size is put there, if it may be.
    fn put(&self, pegs: &Pegs, size: usize, sizes: usize, placement: Placement) -> Option<Pegs> {
        let (all, constraints) = (self.rules().placements(), self.rules().constraints());
        if !all.have_same_discs(placement, self.start_entry(size, sizes)) {
            return None;
        }
        let mut pegs = *pegs;
        let stacks = all.stacks(placement);
        for ((peg, under), stack) in Peg::first(MAX_PEGS).zip(&mut pegs).zip(stacks) {
            for &colour in stack {
                *under = constraints.put(peg, *under, colour).ok()?;
            }
        }
        Some(pegs)
    }
}
