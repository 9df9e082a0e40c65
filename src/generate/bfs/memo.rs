//! What all threads share: the states, the sets of gates, and the rules in the form that a step
//! reads.
//!
//! A cell begins in a *blank* state, which is its part of the diagram of possible positions.
//! An impossible position is a wall: no gate there is ever entered.

use std::array;

use super::gates::{GateSet, GateSets, NO_GATES, Numbering, ONLY_GATE};
use super::group::{Element, Group, ONLY_SAME};
use super::pages::Room;
use super::states::{NewState, Past, StateId, States, UNKNOWN};
use super::walls::{Kind, kinds_of_walls};
use crate::halt::Halt;
use crate::memory::Budget;
use crate::puzzle::{EMPTY, Shifts, Space};

pub(super) struct Memo<'a, const PAIRS: usize> {
    pub(super) states: States<'a, PAIRS>,
    pub(super) numbering: Numbering<'a>,
    pub(super) shifts: &'a Shifts,
    pub(super) group: &'a Group,
    /// By placement, each placement that has a move to it, with that move's pair.
    pub(super) sources: Vec<Vec<(u16, u8)>>,
    /// By placement, one bit for each pair that it is clear of.
    pub(super) clear_of: Vec<u16>,
    /// The blank states have the lowest numbers. This is the place of the first of each height.
    first_blanks: Vec<usize>,
    blanks: Vec<Blank<PAIRS>>,
    has_walls: bool,
    /// The state of a single position at the level that reaches it.
    pub(super) just_reached: StateId,
}

struct Blank<const PAIRS: usize> {
    /// By pair, the gates that are possible.
    open: [GateSet; PAIRS],
    /// The same state, as an image of the first that it is one of.
    shared: StateId,
}

/// The image, under some symmetry, of a set of one pair's gates.
#[derive(Clone, Copy)]
pub(super) struct Gates {
    pub(super) set: GateSet,
    pub(super) pair: u8,
    pub(super) symmetry: Element,
}

impl<'a, const PAIRS: usize> Memo<'a, PAIRS> {
    /// A memo for cells of up to this height.
    pub(super) fn new(
        space: &'a Space,
        group: &'a Group,
        height: usize,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let shifts = &space.shifts;
        let sources = |to| {
            let arrivals = shifts.predecessors(to).iter();
            arrivals.map(|shift| (shift.from.index() as u16, shift.pair)).collect()
        };
        let mut memo = Memo {
            states: States::new(shifts.width(), group.bits, budget),
            numbering: Numbering::new(&group.reorderings, budget)?,
            shifts,
            group,
            sources: shifts.placements().map(sources).collect(),
            clear_of: shifts.placements().map(|x| shifts.pairs_clear_of(x)).collect(),
            first_blanks: Vec::new(),
            blanks: Vec::new(),
            has_walls: !space.possible.is_everything(),
            just_reached: UNKNOWN,
        };
        memo.add_first_states(space, height)?;
        Ok(memo)
    }

    fn add_first_states(&mut self, space: &Space, height: usize) -> Result<(), Halt> {
        let (mut room, mut sets) = (Room::default(), GateSets::new(&self.numbering));
        let pairs = self.shifts.pairs();
        let every_gate = array::from_fn(|pair| if pair < pairs { ONLY_GATE } else { NO_GATES });
        let first = |found, seen, fresh, blank, symmetries| NewState {
            found,
            seen,
            fresh,
            past: Past { age: 0, is_landmark: false, landmark: UNKNOWN, blank, symmetries },
        };
        for (size, kinds) in (0..).zip(kinds_of_walls(space, self.group, height)) {
            self.first_blanks.push(self.blanks.len());
            for (node, Kind { first: like, image, symmetries }) in (0..).zip(kinds) {
                let (mut parts, mut open) = (Vec::new(), [NO_GATES; PAIRS]);
                if size > 0 {
                    let row = space.possible.row(size, node);
                    parts.extend(row.iter().map(|&child| self.shared_blank(size - 1, child)));
                    for (pair, open) in open.iter_mut().enumerate().take(pairs) {
                        let child = |c: usize| row[self.shifts.clear(pair)[c].index()];
                        let part = |c| self.blank(size - 1, child(c));
                        *open = sets.join(size, |_, c| Ok(self.open(part(c), pair)))?;
                    }
                } else if node != EMPTY {
                    open = every_gate;
                }
                let blank = first(0, [NO_GATES; PAIRS], 0, self.blank(size, node), symmetries);
                self.states.add(&mut room, &blank, &parts)?;
                let shared = self.group.image(image, self.blank(size, like));
                self.blanks.push(Blank { open, shared });
            }
        }
        let possible = self.blank(0, EMPTY + 1);
        let mut add = |found, fresh| {
            self.states.add(&mut room, &first(found, every_gate, fresh, possible, ONLY_SAME), &[])
        };
        let just_reached = add(1, (1 << pairs) - 1)?;
        let at_rest = add(0, 0)?;
        self.states.get(just_reached).quiet().set(at_rest);
        self.just_reached = just_reached;
        Ok(())
    }

    /// The state of a cell that the search has not reached, given its node of possible positions.
    pub(super) fn blank(&self, height: usize, possible: u32) -> StateId {
        (self.first_blanks[height] as StateId + possible) << self.group.bits
    }

    /// The same, in the form whose steps are shared with its images.
    pub(super) fn shared_blank(&self, height: usize, possible: u32) -> StateId {
        self.blanks[self.first_blanks[height] + possible as usize].shared
    }

    #[inline(always)]
    pub(super) fn is_blank(&self, state: StateId) -> bool {
        ((state >> self.group.bits) as usize) < self.blanks.len()
    }

    fn open(&self, blank: StateId, pair: usize) -> GateSet {
        self.blanks[(blank >> self.group.bits) as usize].open[pair]
    }

    /// A state's quiet step, or [`UNKNOWN`]. That of a stored state is a stored state.
    #[inline(always)]
    pub(super) fn known_quiet(&self, state: StateId) -> StateId {
        self.states.get(state).quiet().get() | StateId::from(self.group.split(state).1)
    }

    /// One bit for each pair of which a state's level reached a gate.
    #[inline(always)]
    pub(super) fn fresh(&self, state: StateId) -> u16 {
        let (_, symmetry) = self.group.split(state);
        self.group.action(symmetry).mask::<PAIRS>(self.states.get(state).fresh())
    }

    /// The gates of a pair that a state has seen.
    #[inline(always)]
    pub(super) fn seen(&self, state: StateId, pair: usize) -> Gates {
        let (_, symmetry) = self.group.split(state);
        let (pair, _) = self.group.action(self.group.inverse(symmetry)).pairs[pair];
        Gates { set: self.states.get(state).seen_on(pair.into()), pair, symmetry }
    }

    /// Some gates of a state, as a pair and a set of the stored state that it is an image of.
    #[inline(always)]
    pub(super) fn as_stored(
        &self,
        sets: &mut GateSets,
        height: usize,
        state: StateId,
        gates: Gates,
    ) -> Result<(usize, GateSet), Halt> {
        let back = self.group.inverse(self.group.split(state).1);
        let action = self.group.action(self.group.product(back, gates.symmetry));
        let (pair, reordering) = action.pairs[usize::from(gates.pair)];
        Ok((pair.into(), sets.reordered(height, gates.set, reordering)?))
    }

    /// The same, less any that are in a wall.
    #[inline(always)]
    pub(super) fn admitted(
        &self,
        sets: &mut GateSets,
        height: usize,
        state: StateId,
        gates: Gates,
    ) -> Result<(usize, GateSet), Halt> {
        let (pair, set) = self.as_stored(sets, height, state, gates)?;
        if !self.has_walls {
            return Ok((pair, set));
        }
        let open = self.open(self.states.past(state).blank, pair);
        Ok((pair, sets.intersection(height, set, open)?))
    }

    /// How many levels of a stored state's cell passed before one of its parts was reached, as it
    /// must be.
    pub(super) fn delay(&self, state: StateId, placement: usize) -> u32 {
        let has_it = |&landmark: &StateId| !self.is_blank(self.states.part(landmark, placement));
        let first = self.states.landmarks(state).take_while(has_it).last();
        self.states.past(first.expect("the part has been reached")).age - 1
    }
}
