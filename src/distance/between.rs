//! One distance, with no table.
//!
//! A shortest route leaves alone the largest sizes on which its two ends agree. At the
//! next size down, it enters the far end's cell for the last time through some gate. So
//!
//! ```text
//! distance = least, over gates p, of (near end → p in that cell) + (p → far end)
//! ```
//!
//! and both terms come from spreads, which are built up from size 1. The far end's
//! spread follows the moves backwards.

use super::Spreads;
use crate::error::{Error, fail};
use crate::notation::counted;
use crate::puzzle::{Placement, Position, Puzzle};

impl Puzzle {
    /// The fewest moves from one position to another. It needs no table, but the puzzle must
    /// be [basic](Puzzle::is_basic).
    ///
    /// ```
    /// let puzzle = hanoi_tables::general::Puzzle::built_in("bicolour").unwrap();
    /// let (from, to) = (puzzle.parse("2t1a//2a1t")?, puzzle.parse("/2t2a1t1a/")?);
    /// assert_eq!(puzzle.distance(&from, &to)?, 7);
    /// assert_eq!(puzzle.minimum(48)?, 1_460_151_441_686_381);
    /// # Ok::<(), hanoi_tables::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotCovered`] if the positions have other colours, or different numbers of sizes.
    /// [`Error::OutOfReach`] if the moves are restricted, and a distance could pass 2⁵³.
    /// [`Error::NotApplicable`] for any other kind of puzzle.
    pub fn distance(&self, from: &Position, to: &Position) -> Result<u64, Error> {
        self.check_needs_no_table()?;
        if let Some(other) = [from, to].into_iter().find(|it| !it.is_written_as(self)) {
            let (name, colours) = (self.name(), self.palette().legend());
            fail!(NotCovered, "the colours of {name} are {colours}; {other} has other colours");
        }
        if from.sizes() != to.sizes() {
            let [one, other] = [from, to].map(|position| counted(position.sizes(), "size"));
            fail!(
                NotCovered,
                "the positions have different sizes: {from} has {one}, and {to} has {other}"
            );
        }
        self.check_distances_fit(from.sizes())?;
        Ok(self.nearest(from, &to.placements().chunks(1).collect::<Vec<_>>()))
    }

    /// The fewest moves from the puzzle's start to its goal. It needs no table.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] unless there are 1 to 48 sizes, and as [`distance`](Puzzle::distance).
    pub fn minimum(&self, sizes: usize) -> Result<u64, Error> {
        self.check_needs_no_table()?;
        self.check_size_range(sizes)?;
        self.check_distances_fit(sizes)?;
        let choices: Vec<_> = (1..=sizes).map(|size| self.goal_choices(size, sizes)).collect();
        Ok(self.nearest(&self.start_at(sizes), &choices))
    }

    fn check_needs_no_table(&self) -> Result<(), Error> {
        if !self.is_basic() {
            fail!(
                NotApplicable,
                "{} is not a basic puzzle, so look its distances up in a table",
                self.name()
            );
        }
        Ok(())
    }

    /// The distance to the nearest position that takes one of these choices for each size.
    fn nearest(&self, from: &Position, choices: &[&[Placement]]) -> u64 {
        let from = from.placements();
        let Some(top) = (0..from.len()).rfind(|&index| !choices[index].contains(&from[index]))
        else {
            return 0;
        };
        let mut spreads = Spreads::new(self.rules());
        let [mut near, mut far] = Default::default();
        for &placement in &from[..top] {
            near = spreads.around(&[placement], near).border;
        }
        let parts = spreads.around(&[from[top]], near).parts;
        let (mut spreads, mut least) = (spreads.backwards(), u64::MAX);
        for choices in &choices[..top] {
            far = spreads.around(choices, far).border;
        }
        for (terms, back) in choices[top].iter().flat_map(|it| parts[it.index()].iter().zip(far)) {
            least = terms
                .iter()
                .map(|&there| spreads.nodes.least_sum(there, back))
                .fold(least, u64::min);
        }
        least
    }
}
