//! What all threads share: the states, the sets of gates, and the rules in the form that a step
//! reads.
//!
//! A cell begins in a *blank* state, which is its part of the diagram of possible positions.
//! An impossible position is a wall: no gate there is ever entered.

use std::array;

use super::gates::{GateSet, GateSets, NO_GATES, Numbering, ONLY_GATE};
use super::pages::Room;
use super::states::{NewState, Past, StateId, States, UNKNOWN};
use crate::halt::Halt;
use crate::memory::Budget;
use crate::puzzle::{EMPTY, Shifts, Space};

pub(super) struct Memo<'a, const PAIRS: usize> {
    pub(super) states: States<'a, PAIRS>,
    pub(super) numbering: Numbering<'a>,
    pub(super) shifts: &'a Shifts,
    /// By placement, each placement that has a move to it, with that move's pair.
    pub(super) sources: Vec<Vec<(u16, u8)>>,
    /// By placement, one bit for each pair that it is clear of.
    pub(super) clear_of: Vec<u16>,
    /// The blank states have the lowest numbers. This is the first of each height.
    first_blanks: Vec<StateId>,
    /// By blank state and pair, the gates that are possible.
    open: Vec<[GateSet; PAIRS]>,
    pub(super) has_walls: bool,
    /// The state of a single position at the level that reaches it.
    pub(super) just_reached: StateId,
}

impl<'a, const PAIRS: usize> Memo<'a, PAIRS> {
    /// A memo for cells of up to this height.
    pub(super) fn new(space: &'a Space, height: usize, budget: &'a Budget) -> Result<Self, Halt> {
        let shifts = &space.shifts;
        let sources = |to| {
            let arrivals = shifts.predecessors(to).iter();
            arrivals.map(|shift| (shift.from.index() as u16, shift.pair)).collect()
        };
        let mut memo = Memo {
            states: States::new(shifts.width(), budget),
            numbering: Numbering::new(shifts.clear_width(), budget)?,
            shifts,
            sources: shifts.placements().map(sources).collect(),
            clear_of: shifts.placements().map(|x| shifts.pairs_clear_of(x)).collect(),
            first_blanks: Vec::new(),
            open: Vec::new(),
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
        let first = |found, seen, fresh, blank| NewState {
            found,
            seen,
            fresh,
            past: Past { age: 0, is_landmark: false, landmark: UNKNOWN, blank },
        };
        for size in 0..=height {
            self.first_blanks.push(self.open.len() as StateId);
            for node in 0..space.possible.nodes(size) {
                let (mut parts, mut open) = (Vec::new(), [NO_GATES; PAIRS]);
                if size > 0 {
                    let row = space.possible.row(size, node);
                    parts.extend(row.iter().map(|&child| self.blank(size - 1, child)));
                    for (pair, open) in open.iter_mut().enumerate().take(pairs) {
                        let clear = self.shifts.clear(pair).iter().map(|x| parts[x.index()]);
                        *open =
                            sets.join(size, clear.map(|part| self.open[part as usize][pair]))?;
                    }
                } else if node != EMPTY {
                    open = every_gate;
                }
                let blank = first(0, [NO_GATES; PAIRS], 0, self.open.len() as StateId);
                self.states.add(&mut room, &blank, &parts)?;
                self.open.push(open);
            }
        }
        let mut add = |found, fresh| {
            self.states.add(&mut room, &first(found, every_gate, fresh, UNKNOWN), &[])
        };
        let just_reached = add(1, (1 << pairs) - 1)?;
        let at_rest = add(0, 0)?;
        self.states.get(just_reached).quiet().set(at_rest);
        self.just_reached = just_reached;
        Ok(())
    }

    /// The state of a cell that the search has not reached, given its node of possible positions.
    pub(super) fn blank(&self, height: usize, possible: u32) -> StateId {
        self.first_blanks[height] + possible
    }

    #[inline(always)]
    pub(super) fn is_blank(&self, state: StateId) -> bool {
        (state as usize) < self.open.len()
    }

    /// The gates of a pair that are possible, in a cell with this blank state.
    #[inline]
    pub(super) fn open(&self, blank: StateId, pair: usize) -> GateSet {
        self.open[blank as usize][pair]
    }

    /// How many levels of a state's cell passed before one of its parts was reached, as it must be.
    pub(super) fn delay(&self, state: StateId, placement: usize) -> u32 {
        let has_it = |&landmark: &StateId| !self.is_blank(self.states.part(landmark, placement));
        let first = self.states.landmarks(state).take_while(has_it).last();
        self.states.past(first.expect("the part has been reached")).age - 1
    }
}
