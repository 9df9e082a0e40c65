//! Condition 3: every position that has a value, but for a goal, has a move that lowers the table.
//!
//! The induction hypothesis, for a node `v` of size `s`: `stuck(v)` holds exactly those positions
//! of the sizes up to `s` that have a value under `v`, which no move of those sizes lowers. So a
//! leaf's one position is stuck if it has a value. Under placement `x`, a smaller move lowers `v`
//! just when it lowers the child, and a move of size `s` needs a gate. So
//!
//! ```text
//! stuck(v)[x]        = stuck(child of v at x), struck by each move from x
//! strike(S, p, f)    = S, less its gates g of the move's pair p with f(g) > 0
//! strike(S, p, f)[x] = strike(S[x], p, f(x, ·))  if x is clear of p
//!                    = S[x]                      otherwise
//! ```
//!
//! where `f` is the move's fall. The root's stuck set must be the goal.

use foldhash::HashMap;

use super::Flaw;
use super::profiles::{Descent, Fall, Profiles};
use super::sets::{EMPTY, Set, Sets, TERMINAL};
use crate::memory::{Budget, entry_bytes};
use crate::puzzle::{Shifts, Space};
use crate::table::{Edge, Leaf};

pub(super) struct Stuck<'a> {
    shifts: &'a Shifts,
    sets: Sets<'a>,
    /// By node, for the layer below and for this one so far.
    below: Vec<Set>,
    layer: Vec<Set>,
    struck: HashMap<(Set, u8, Fall), Set>,
    /// The rows that are being put together, one after another.
    parts: Vec<Set>,
    budget: &'a Budget,
}

impl<'a> Stuck<'a> {
    pub(super) fn new(shifts: &'a Shifts, budget: &'a Budget) -> Self {
        let below =
            Leaf::ALL.map(|leaf| if leaf == Leaf::Distance { TERMINAL } else { EMPTY }).into();
        let (layer, struck, parts) = Default::default();
        Stuck { shifts, sets: Sets::new(shifts, budget), below, layer, struck, parts, budget }
    }

    /// Takes in the next node of the layer.
    pub(super) fn add_node(
        &mut self,
        row: &[Edge],
        descents: &[Descent],
        profiles: &mut Profiles,
    ) -> Result<(), Flaw> {
        self.parts.clear();
        self.parts.extend(row.iter().map(|edge| self.below[edge.child as usize]));
        for &Descent { shift, fall, .. } in descents {
            let x = shift.from.index();
            self.parts[x] = self.strike(self.parts[x], shift.pair, fall, profiles)?;
        }
        self.layer.push(self.sets.with_parts(&self.parts)?);
        Ok(())
    }

    pub(super) fn end_layer(&mut self) {
        self.below = std::mem::take(&mut self.layer);
    }

    /// By condition 1 every goal is stuck, so the root's set is the goal or has more.
    pub(super) fn check(mut self, space: &Space) -> Result<(), Flaw> {
        self.sets
            .difference(space, self.below[0], &space.goal)?
            .map_or(Ok(()), |path| Err(Flaw::Stuck(path)))
    }

    /// The fall must be over 0 on some gate.
    #[inline(always)]
    fn strike(
        &mut self,
        set: Set,
        pair: u8,
        fall: Fall,
        profiles: &mut Profiles,
    ) -> Result<Set, Flaw> {
        if set == EMPTY || set == TERMINAL {
            return Ok(EMPTY);
        }
        match self.struck.get(&(set, pair, fall)) {
            Some(&known) => Ok(known),
            None => self.work_out_strike(set, pair, fall, profiles),
        }
    }

    #[inline(never)]
    fn work_out_strike(
        &mut self,
        set: Set,
        pair: u8,
        fall: Fall,
        profiles: &mut Profiles,
    ) -> Result<Set, Flaw> {
        let first = self.parts.len();
        self.parts.extend_from_slice(self.sets.parts(set));
        for (c, x) in self.shifts.clear(pair.into()).iter().enumerate() {
            let (part, fall) = (self.parts[first + x.index()], profiles.narrowed(fall, c));
            if part != EMPTY && profiles.greatest(fall)? > 0 {
                self.parts[first + x.index()] = self.strike(part, pair, fall, profiles)?;
            }
        }
        let left = self.sets.with_parts(&self.parts[first..])?;
        self.parts.truncate(first);
        self.budget.take(entry_bytes::<((Set, u8, Fall), Set)>())?;
        self.struck.insert((set, pair, fall), left);
        Ok(left)
    }
}
