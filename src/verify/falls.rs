//! How far a move makes the table fall, and at which gates it falls farthest.
//!
//! If the move's two sides have the profiles `f` and `h`, then
//!
//! ```text
//! greatest(f − h)    = max over c of greatest(f(c, ·) − h(c, ·))
//! steepest(f − h)[c] = steepest(f(c, ·) − h(c, ·))  if that part has the greatest
//!                    = no gate                      otherwise
//! ```
//!
//! From a dead end to a value the fall is endless, and anywhere else that a side has no value
//! it is less than any number.

use foldhash::HashMap;

use super::Flaw;
use super::profiles::{Profile, Profiles};
use super::sets::{EMPTY, Set, Sets, TERMINAL};
use crate::memory::{Budget, entry_bytes};
use crate::puzzle::Shifts;
use crate::table::Leaf;

/// The reader holds every path below 2⁵³, so adding weights to this leaves it far from
/// every true fall, and from overflow.
const ENDLESS: i64 = 1 << 61;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(super) struct Fall {
    pub(super) greatest: i64,
    /// One of [`Falls::gates`].
    pub(super) steepest: Set,
}

impl Fall {
    pub(super) fn is_from_a_dead_end(self) -> bool {
        self.greatest > ENDLESS / 2
    }
}

pub(super) struct Falls<'a> {
    /// Sets of gates, which have a part for each clear placement.
    pub(super) gates: Sets<'a>,
    /// For pairs of narrow nodes, with no base.
    known: HashMap<u64, Fall>,
    /// The parts of the falls that are being worked out, one after another, and their gates.
    parts: Vec<Fall>,
    row: Vec<Set>,
    budget: &'a Budget,
}

impl<'a> Falls<'a> {
    pub(super) fn new(shifts: &'a Shifts, budget: &'a Budget) -> Self {
        let mut known = HashMap::default();
        for before in Leaf::ALL {
            for after in Leaf::ALL {
                let greatest = match (before, after) {
                    (Leaf::Distance, Leaf::Distance) => 0,
                    (Leaf::DeadEnd, Leaf::Distance) => ENDLESS,
                    _ => -ENDLESS,
                };
                known.insert(
                    key(before as u32, after as u32),
                    Fall { greatest, steepest: TERMINAL },
                );
            }
        }
        let gates = Sets::new(shifts.clear_width(), budget);
        Falls { gates, known, parts: Vec::new(), row: Vec::new(), budget }
    }

    /// The fall from one profile to another, if it is known.
    #[inline]
    pub(super) fn find(&self, [before, after]: [Profile; 2]) -> Option<Fall> {
        let &fall = self.known.get(&key(before.node, after.node))?;
        Some(Fall { greatest: before.base - after.base + fall.greatest, ..fall })
    }

    pub(super) fn work_out(
        &mut self,
        sides: [Profile; 2],
        profiles: &Profiles,
    ) -> Result<Fall, Flaw> {
        if let Some(known) = self.find(sides) {
            return Ok(known);
        }
        let ([before, after], first) = (sides, self.parts.len());
        for (&before, &after) in profiles.row(before.node).iter().zip(profiles.row(after.node)) {
            let part = self.work_out([before, after], profiles)?;
            self.parts.push(part);
        }
        let greatest =
            self.parts[first..].iter().map(|part| part.greatest).fold(i64::MIN, i64::max);
        let steepest = |part: Fall| if part.greatest == greatest { part.steepest } else { EMPTY };
        self.row.clear();
        self.row.extend(self.parts.drain(first..).map(steepest));
        let steepest = self.gates.with_parts(&self.row)?;
        self.budget.take(entry_bytes::<(u64, Fall)>())?;
        self.known.insert(key(before.node, after.node), Fall { greatest, steepest });
        Ok(Fall { greatest: before.base - after.base + greatest, steepest })
    }
}

/// Both nodes in one word, which halves the time of a look-up.
#[inline]
fn key(before: u32, after: u32) -> u64 {
    u64::from(before) << 32 | u64::from(after)
}
