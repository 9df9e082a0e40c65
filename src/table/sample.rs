//! Drawing positions uniformly. A draw goes down from the root, and takes each edge in proportion to
//! the positions under it.

use fastrand::Rng;

use super::{COUNT_BOUND, Edge, Leaf, Table, Trail};
use crate::error::{Error, fail};
use crate::memory::USUAL_MEMORY;
use crate::text::{counted, with_commas};

/// A caller may want eight bytes for each.
const MAX_NUMBERS: u64 = USUAL_MEMORY / 8;

impl Table {
    /// So many [states](Table::encode), end to end. Each is drawn uniformly from the positions at
    /// a distance, or else from all that have one. They may repeat.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] if no position is at that distance. [`Error::OutOfReach`] if 2⁵³ or
    /// more are, or the sample would have over 750 million numbers.
    pub fn sample(
        &self,
        count: usize,
        distance: Option<u64>,
        seed: u64,
    ) -> Result<Vec<u16>, Error> {
        if (count as u64).saturating_mul(self.sizes() as u64) > MAX_NUMBERS {
            fail!(OutOfReach, "a sample has at most {}", counted(MAX_NUMBERS, "number"));
        }
        let mut random = Rng::with_seed(seed);
        let mut states = Vec::with_capacity(count * self.sizes());
        let Some(distance) = distance else {
            (0..count).for_each(|_| self.draw_any(&mut random, &mut states));
            return Ok(states);
        };
        let counts = self.path_counts(distance)?;
        if counts.total == 0 {
            let greatest = with_commas(self.eccentricity());
            fail!(OutOfRange, "no position is at distance {distance}; the greatest is {greatest}");
        }
        if counts.total >= COUNT_BOUND {
            fail!(OutOfReach, "2^53 positions or more are at distance {distance}");
        }
        let mut trail = Trail::default();
        for _ in 0..count {
            counts.seek(&self.diagram, random.u64(..counts.total), &mut trail);
            states.extend(trail.edges().map(|edge| edge as u16));
        }
        Ok(states)
    }

    fn draw_any(&self, random: &mut Rng, states: &mut Vec<u16>) {
        if self.diagram.is_complete() {
            states.extend((0..self.sizes()).map(|_| random.u16(..self.diagram.width() as u16)));
            return;
        }
        let under = self.solvable_under.get_or_init(|| self.count_solvable());
        let mut node = 0;
        for size in (1..=self.sizes()).rev() {
            let row = self.diagram.row(size, node);
            let mut left = random.f64() * under[size][node as usize];
            let mut chosen = 0;
            // If rounding leaves a little over, the last edge with any positions takes it.
            for (placement, edge) in row.iter().enumerate() {
                let positions = under[size - 1][edge.child as usize];
                if positions > 0.0 && left >= 0.0 {
                    chosen = placement;
                    left -= positions;
                }
            }
            states.push(chosen as u16);
            node = row[chosen].child;
        }
    }

    fn count_solvable(&self) -> Vec<Vec<f64>> {
        let mut under = vec![Leaf::ALL.map(|leaf| f64::from(leaf == Leaf::Distance)).to_vec()];
        for size in 1..=self.sizes() {
            let below = &under[size - 1];
            let sum = |row: &[Edge]| row.iter().map(|edge| below[edge.child as usize]).sum();
            under.push(self.diagram.rows(size).map(sum).collect());
        }
        under
    }
}
