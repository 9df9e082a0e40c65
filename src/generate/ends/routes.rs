//! The positions on shortest routes, traced from where the sides met back to each end.

use foldhash::HashMap;

use super::side::Side;
use super::words::{Moves, Word, common};
use crate::halt::Halt;
use crate::memory::entry_bytes;
use crate::puzzle::Position;
use crate::spread::Way;

/// Whether a position is on a shortest route, with so many moves left.
type Test = dyn Fn(&Position, u64) -> bool + Send + Sync;

/// Every shortest route between two positions.
pub struct Routes(Box<Test>);

impl Routes {
    /// Whether one of them passes a position with so many moves left.
    pub fn pass(&self, position: &Position, left: u64) -> bool {
        self.0(position, left)
    }

    pub(super) fn through<const KEY: usize>(
        met: Vec<Word<KEY>>,
        near: Side<KEY>,
        far: Side<KEY>,
        start: Position,
    ) -> Result<Routes, Halt> {
        let (layout, distance) = (near.moves.layout, near.depth() + far.depth());
        let mut passed = HashMap::default();
        let mut pass = |words: &[Word<KEY>], left: u64| {
            passed.extend(words.iter().map(|word| ((word.key, left), word.bits)));
            near.budget.take(words.len() * entry_bytes::<(Word<KEY>, u64)>())
        };
        pass(&met, far.depth())?;
        for (side, way) in [(&near, Way::Against), (&far, Way::Along)] {
            let (homeward, mut words) = (Moves::new(layout, way), met.clone());
            for depth in (0..side.depth()).rev() {
                let mut neighbours = Vec::new();
                words.iter().for_each(|&word| homeward.each_from(word, |to| neighbours.push(to)));
                words = common(&neighbours, side.level(depth));
                pass(&words, if way == Way::Along { depth } else { distance - depth })?;
            }
        }
        let packing = layout.packing;
        Ok(Routes(Box::new(move |position, left| {
            let Word { key, bits } = packing.word_of::<KEY>(position.placements());
            let has_larger_sizes_still =
                position.placements()[packing.sizes..] == start.placements()[packing.sizes..];
            has_larger_sizes_still && passed.get(&(key, left)).is_some_and(|own| own & bits != 0)
        })))
    }
}
