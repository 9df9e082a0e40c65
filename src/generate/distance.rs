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

use super::limits::{check_distances_fit, known_reach};
use crate::error::{Error, fail};
use crate::halt::Halt;
use crate::puzzle::{DISTANCE_BOUND, MAX_PAIRS, Placement, Position, Puzzle};
use crate::spread::{self, Apart, Spreads, Way, blank};

type Border = spread::Border<MAX_PAIRS>;

/// Single distances of one puzzle, which share their work. An answer is `None` if it needs a
/// table: the puzzle is not plain, or the spreads have outgrown their budget.
pub struct Distances<'a> {
    puzzle: &'a Puzzle,
    spreads: Spreads<'a, Apart, MAX_PAIRS>,
    /// If every move has a reverse, the far end can share the near end's spreads.
    far_way: Way,
    /// The border around some placements of one size, given the border below.
    borders: HashMap<(Vec<Placement>, Border, Way), Border>,
    /// Every answer is below this.
    bound: u64,
    needs_table: bool,
}

impl<'a> Distances<'a> {
    pub fn new(puzzle: &'a Puzzle, memory: u64) -> Self {
        let rules = puzzle.rules();
        // These need too little memory for any to be counted.
        let memory = if known_reach(puzzle).is_some() { u64::MAX } else { memory };
        let mut spreads = Spreads::new(rules.shifts(), Apart::new(), memory);
        spreads.keeps_parts = false;
        Distances {
            puzzle,
            spreads,
            far_way: if rules.allowed().has_one_way_move() { Way::Against } else { Way::Along },
            borders: HashMap::default(),
            bound: DISTANCE_BOUND,
            needs_table: !puzzle.is_plain(),
        }
    }

    /// The same, for a caller whose answers need not be exact in a JavaScript number.
    pub fn with_61_bits(self) -> Self {
        Distances { bound: 1 << 61, ..self }
    }

    /// Refuses a number of sizes that is known to be past a limit.
    pub fn check_reach(&self, sizes: usize) -> Result<(), Error> {
        self.puzzle.check_size_range(sizes)?;
        check_distances_fit(self.puzzle, sizes, self.bound)
    }

    /// The fewest moves from one position to another, of the same puzzle and sizes.
    pub fn between(&mut self, from: &Position, to: &Position) -> Result<Option<u64>, Error> {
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
                let bits = self.bound.ilog2();
                fail!(OutOfReach, "{name} {sizes} has a distance of 2^{bits} or more")
            }
            Ok(distance) => Ok(Some(distance)),
            Err(_) => {
                // The table will want the memory.
                let emptied = Distances::new(self.puzzle, 0);
                *self = Distances { needs_table: true, bound: self.bound, ..emptied };
                Ok(None)
            }
        }
    }

    /// The distance to the nearest position that takes one of these choices for each size.
    /// It gives the bound as soon as any distance on the way is so large.
    fn nearest(&mut self, from: &[Placement], choices: &[&[Placement]]) -> Result<u64, Halt> {
        let differs = |&index: &usize| !choices[index].contains(&from[index]);
        let Some(top) = (0..from.len()).rfind(differs) else { return Ok(0) };
        let [mut near, mut far] = [blank(); 2];
        for (&placement, choices) in from.iter().zip(&choices[..top]) {
            self.allow_one_more_size();
            near = self.border(&[placement], near, Way::Along)?;
            far = self.border(choices, far, self.far_way)?;
            if near.iter().chain(&far).any(|term| term.weight >= self.bound) {
                return Ok(self.bound);
            }
        }
        self.allow_one_more_size();
        let spread = self.spreads.around(&[from[top]], near, Way::Along)?;
        let mut least = u64::MAX;
        let pairs = self.spreads.pairs();
        let parts = choices[top].iter().map(|choice| spread.under(choice.index(), pairs));
        for (terms, back) in parts.flat_map(|part| part.iter().zip(far)) {
            let routes = terms.iter().map(|&there| self.spreads.gates.least_sum(there, back));
            least = routes.fold(least, u64::min);
        }
        Ok(least)
    }

    fn allow_one_more_size(&mut self) {
        // Where the work grows faster, a table is the cheaper.
        if self.puzzle.pegs() > 3 {
            self.spreads.gates.allow_half_as_much_again();
        }
    }

    fn border(
        &mut self,
        placements: &[Placement],
        below: Border,
        way: Way,
    ) -> Result<Border, Halt> {
        let key = (placements.to_vec(), below, way);
        if let Some(&known) = self.borders.get(&key) {
            return Ok(known);
        }
        let border = self.spreads.around(placements, below, way)?.border;
        self.borders.insert(key, border);
        Ok(border)
    }
}
