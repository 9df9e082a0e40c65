//! Condition 3: every position that has a value, but for a goal, has a move that lowers the table.
//!
//! The induction hypothesis, for a node `v` of size `s`: `stuck(v)` holds exactly those positions
//! of the sizes up to `s` that have a value under `v`, which no move of those sizes lowers. So a
//! leaf's one position is stuck if it has a value. Under placement `x`, a smaller move lowers `v`
//! just when it lowers the child, and a move of size `s` needs a gate. By condition 2, one that
//! lowers `v` at all does so at just its steepest gates `G`. So, with `p` for its pair,
//!
//! ```text
//! stuck(v)[x]      = stuck(child of v at x), less the steepest gates of each such move from x
//! less(S, p, G)[x] = less(S[x], p, G[x])  if x is clear of p
//!                  = S[x]                 otherwise
//! ```
//!
//! The root's stuck set must be the goal. No position's fate here depends on another's, so they
//! are dealt into *shares* by the placement of their smallest size, and each core takes a share.

use foldhash::HashMap;

use super::sets::{EMPTY, Set, Sets, TERMINAL};
use super::steps::Descents;
use super::{Batch, Flaw};
use crate::memory::{Budget, entry_bytes};
use crate::puzzle::{Placement, Shifts, Space};
use crate::table::Leaf;

#[derive(Clone, Copy)]
pub(super) struct Share {
    pub(super) number: usize,
    pub(super) out_of: usize,
}

impl Share {
    fn has(self, placement: usize) -> bool {
        placement % self.out_of == self.number
    }
}

/// The stuck positions of one share.
#[repr(align(128))] // so that no two cores write to one cache line
pub(super) struct Stuck<'a> {
    shifts: &'a Shifts,
    share: Share,
    sets: Sets<'a>,
    /// By node, for the layer below and for this one so far.
    below: Vec<Set>,
    layer: Vec<Set>,
    /// The answers of `less`.
    known: HashMap<[u32; 3], Set>,
    /// By set, one bit for each pair of which it has a gate. Most sets have gates of few pairs.
    gated: Vec<u16>,
    /// The rows that are being put together, one after another.
    parts: Vec<Set>,
    budget: &'a Budget,
}

impl<'a> Stuck<'a> {
    pub(super) fn new(shifts: &'a Shifts, share: Share, budget: &'a Budget) -> Self {
        let below =
            Leaf::ALL.map(|leaf| if leaf == Leaf::Distance { TERMINAL } else { EMPTY }).into();
        let (layer, known, parts) = Default::default();
        let sets = Sets::new(shifts.width(), budget);
        Stuck { shifts, share, sets, below, layer, known, parts, budget, gated: vec![0, u16::MAX] }
    }

    /// Takes in a batch that meets condition 2.
    pub(super) fn add_nodes(&mut self, batch: Batch, descents: &Descents) -> Result<(), Flaw> {
        let (mut descents, gates) = (&descents.by_shift[..], &descents.gates);
        // In a loop of their own, so that the loads overlap.
        let children =
            Vec::from_iter(batch.edges.iter().map(|edge| self.below[edge.child as usize]));
        for row in children.chunks(self.shifts.width()) {
            self.parts.clear();
            for (x, &child) in self.shifts.placements().zip(row) {
                let is_ours = batch.size > 1 || self.share.has(x.index());
                let mut part = if is_ours { child } else { EMPTY };
                let shifts = self.shifts.successors(x);
                let own = descents.split_off(..shifts.len()).expect("each shift has its gates");
                if part != EMPTY {
                    for (shift, &taken) in shifts.iter().zip(own) {
                        part = self.less(part, shift.pair, taken, gates)?;
                    }
                }
                self.parts.push(part);
            }
            let stuck = self.join_parts_from(0)?;
            self.layer.push(stuck);
        }
        if batch.ends_layer {
            self.below = std::mem::take(&mut self.layer);
        }
        Ok(())
    }

    /// The first stuck position that is no goal. By condition 1, every goal is stuck.
    pub(super) fn first_fault(mut self, space: &Space) -> Result<Option<Vec<Placement>>, Flaw> {
        self.sets.difference(space, self.below[0], &space.goal, |x| self.share.has(x))
    }

    #[inline(always)]
    fn less(&mut self, set: Set, pair: u8, taken: Set, gates: &[Set]) -> Result<Set, Flaw> {
        // Each test alone is hard to predict, so they are made one branch.
        if (taken == EMPTY) | (self.gated[set as usize] >> pair & 1 == 0) {
            return Ok(set);
        }
        if taken == TERMINAL {
            return Ok(EMPTY);
        }
        match self.known.get(&[set, pair.into(), taken]) {
            Some(&known) => Ok(known),
            None => self.work_out_less(set, pair, taken, gates),
        }
    }

    #[inline(never)]
    fn work_out_less(
        &mut self,
        set: Set,
        pair: u8,
        taken: Set,
        gates: &[Set],
    ) -> Result<Set, Flaw> {
        let first = self.parts.len();
        self.parts.extend_from_slice(self.sets.parts(set));
        let mut is_changed = false;
        let clear = self.shifts.clear(pair.into());
        for (x, &taken) in clear.iter().zip(&gates[taken as usize * clear.len()..]) {
            let part = self.parts[first + x.index()];
            let left = self.less(part, pair, taken, gates)?;
            self.parts[first + x.index()] = left;
            is_changed |= left != part;
        }
        let left = if is_changed { self.join_parts_from(first)? } else { set };
        self.parts.truncate(first);
        self.budget.take(entry_bytes::<([u32; 3], Set)>())?;
        self.known.insert([set, pair.into(), taken], left);
        Ok(left)
    }

    #[inline]
    fn join_parts_from(&mut self, first: usize) -> Result<Set, Flaw> {
        let parts = &self.parts[first..];
        let set = self.sets.with_parts(parts)?;
        if set as usize == self.gated.len() {
            let gated =
                |(x, &part): (_, &Set)| self.shifts.pairs_clear_of(x) & self.gated[part as usize];
            let each = self.shifts.placements().zip(parts).map(gated);
            self.gated.push(each.fold(0, |all, some| all | some));
        }
        Ok(set)
    }
}
