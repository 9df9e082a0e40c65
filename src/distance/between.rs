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

use foldhash::HashMap;

use super::{Border, Outgrown, Spreads, Way};
use crate::error::{Error, fail};
use crate::notation::counted;
use crate::puzzle::{DISTANCE_BOUND, Placement, Position, Puzzle};

/// On more than three pegs, so much work is always allowed, and beyond it the work may grow by half
/// with each size. Where it grows faster, a table is the cheaper.
const FREE_COMPARISONS: u64 = 10_000_000;

const UNLIMITED: &str = "a basic puzzle has no allowance to outgrow";

impl Puzzle {
    /// The fewest moves from one position to another. It needs no table, but the puzzle must
    /// be [basic](Puzzle::is_basic).
    ///
    /// ```
    /// let puzzle = hanoi_tables::Puzzle::built_in("bicolour").unwrap();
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
        Ok(Distances::new(self, u64::MAX).between(from, to)?.expect(UNLIMITED))
    }

    /// The fewest moves from the puzzle's start to its goal. It needs no table.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] unless there are 1 to 48 sizes, and as [`distance`](Puzzle::distance).
    pub fn minimum(&self, sizes: usize) -> Result<u64, Error> {
        self.check_needs_no_table()?;
        Ok(Distances::new(self, u64::MAX).minimum(sizes)?.expect(UNLIMITED))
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
}

/// Single distances of one puzzle, which share their work. An answer is `None` if it needs a
/// table: the puzzle is not plain, or the spreads have outgrown their allowance.
pub struct Distances<'a> {
    puzzle: &'a Puzzle,
    spreads: Spreads<'a>,
    /// If every move has a reverse, the far end can share the near end's spreads.
    far_way: Way,
    /// The border around some placements of one size, given the border below.
    borders: HashMap<(Vec<Placement>, Border, Way), Border>,
    /// Every answer is below this.
    bound: u64,
    needs_table: bool,
}

impl<'a> Distances<'a> {
    /// A basic puzzle needs too little memory for any to be counted.
    pub fn new(puzzle: &'a Puzzle, memory: u64) -> Self {
        let allowed = puzzle.rules().allowed();
        let most_bytes = if puzzle.is_basic() { u64::MAX } else { memory };
        Distances {
            puzzle,
            spreads: Spreads { most_bytes, ..Spreads::new(puzzle.rules().shifts(), false) },
            far_way: if allowed.has_one_way_move() { Way::Against } else { Way::Along },
            borders: HashMap::default(),
            bound: DISTANCE_BOUND,
            needs_table: !puzzle.is_plain(),
        }
    }

    /// The same, for a caller whose answers need not be exact in a JavaScript number.
    #[cfg(feature = "cli")]
    pub fn to_61_bits(self) -> Self {
        Distances { bound: 1 << 61, ..self }
    }

    /// Refuses a number of sizes that is known to be past a limit.
    pub fn check_reach(&self, sizes: usize) -> Result<(), Error> {
        self.puzzle.check_size_range(sizes)?;
        self.puzzle.check_distances_fit(sizes, self.bound)
    }

    /// The fewest moves from one position to another.
    pub fn between(&mut self, from: &Position, to: &Position) -> Result<Option<u64>, Error> {
        if let Some(other) = [from, to].into_iter().find(|it| !it.is_written_as(self.puzzle)) {
            let (name, colours) = (self.puzzle.name(), self.puzzle.palette().legend());
            fail!(NotCovered, "the colours of {name} are {colours}; {other} has other colours");
        }
        if from.sizes() != to.sizes() {
            let [one, other] = [from, to].map(|position| counted(position.sizes(), "size"));
            fail!(
                NotCovered,
                "the positions have different sizes: {from} has {one}, and {to} has {other}"
            );
        }
        self.check_reach(from.sizes())?;
        self.answer(from, &to.placements().chunks(1).collect::<Vec<_>>())
    }

    /// The fewest moves from the puzzle's start to its goal.
    pub fn minimum(&mut self, sizes: usize) -> Result<Option<u64>, Error> {
        self.check_reach(sizes)?;
        let puzzle = self.puzzle;
        let choices: Vec<_> = (1..=sizes).map(|size| puzzle.goal_choices(size, sizes)).collect();
        self.answer(&puzzle.start_at(sizes), &choices)
    }

    fn answer(&mut self, from: &Position, choices: &[&[Placement]]) -> Result<Option<u64>, Error> {
        if self.needs_table {
            return Ok(None);
        }
        match self.nearest(from.placements(), choices) {
            Ok(distance) if distance >= self.bound => {
                let (name, sizes) = (self.puzzle.name(), from.sizes());
                fail!(
                    OutOfReach,
                    "{name} {sizes} has a distance of 2^{} or more",
                    self.bound.ilog2()
                )
            }
            Ok(distance) => Ok(Some(distance)),
            Err(Outgrown) => {
                // The table will want the memory.
                self.spreads = Spreads::new(self.puzzle.rules().shifts(), false);
                self.needs_table = true;
                Ok(None)
            }
        }
    }

    /// The distance to the nearest position that takes one of these choices for each size.
    /// It gives the bound as soon as any distance on the way is so large.
    fn nearest(&mut self, from: &[Placement], choices: &[&[Placement]]) -> Result<u64, Outgrown> {
        let Some(top) = (0..from.len()).rfind(|&index| !choices[index].contains(&from[index]))
        else {
            return Ok(0);
        };
        let [mut near, mut far] = [Border::default(); 2];
        for (&placement, choices) in from.iter().zip(&choices[..top]) {
            self.allow_one_more_size();
            near = self.border(&[placement], near, Way::Along)?;
            far = self.border(choices, far, self.far_way)?;
            if near.iter().chain(&far).any(|term| term.weight >= self.bound) {
                return Ok(self.bound);
            }
        }
        self.allow_one_more_size();
        let parts = self.spreads.around(&[from[top]], near, Way::Along)?.parts;
        let mut least = u64::MAX;
        for (terms, back) in choices[top].iter().flat_map(|&it| parts.under(it).iter().zip(far)) {
            let routes = terms.iter().map(|&there| self.spreads.nodes.least_sum(there, back));
            least = routes.fold(least, u64::min);
        }
        Ok(least)
    }

    fn allow_one_more_size(&mut self) {
        if self.puzzle.pegs() > 3 {
            let done = self.spreads.nodes.comparisons;
            self.spreads.most_comparisons = FREE_COMPARISONS.max(done + done / 2);
        }
    }

    fn border(
        &mut self,
        placements: &[Placement],
        below: Border,
        way: Way,
    ) -> Result<Border, Outgrown> {
        let key = (placements.to_vec(), below, way);
        if let Some(&known) = self.borders.get(&key) {
            return Ok(known);
        }
        let border = self.spreads.around(placements, below, way)?.border;
        self.borders.insert(key, border);
        Ok(border)
    }
}
