//! One thread's share of the outer cells, and the messages that pass between them.
//! Shard `i` of `n` owns the leaders whose numbers are `i` modulo `n`.

use super::cells::{Cells, Route};
use super::gates::GateSet;
use super::memo::{Gates, Memo};
use super::states::{StateId, UNKNOWN};
use super::step::{Stepper, bits};
use crate::halt::Halt;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// Its states at the last level and, as far as is known, at this one. They are equal
    /// unless it is live.
    from: StateId,
    pub(super) to: StateId,
    /// The level that first reached it.
    pub(super) first: u32,
    /// Its place among this level's entries.
    entry: Option<u32>,
}

/// Gates of a cell that are one move from gates which the last level reached.
#[derive(Clone, Copy)]
pub(super) struct Message {
    /// The cell's place within its shard.
    place: u32,
    gates: Gates,
}

pub(super) struct Shard<'a, const PAIRS: usize> {
    number: usize,
    shards: usize,
    layout: &'a Cells,
    memo: &'a Memo<'a, PAIRS>,
    stepper: Stepper<'a, PAIRS>,
    pub(super) cells: Vec<Cell>,
    /// The places of the cells in which the last level found something.
    live: Vec<usize>,
    /// The cells that this level enters by gates which their quiet steps lack, and all that each
    /// sees.
    entries: Vec<(usize, [GateSet; PAIRS])>,
}

impl<'a, const PAIRS: usize> Shard<'a, PAIRS> {
    /// Shard `number` of so many at level 0, given every leader's state then.
    pub(super) fn new(
        number: usize,
        shards: usize,
        layout: &'a Cells,
        memo: &'a Memo<PAIRS>,
        states: &[StateId],
    ) -> Self {
        let own = states.iter().skip(number).step_by(shards);
        let before =
            |state| if memo.is_blank(state) { state } else { memo.states.past(state).blank };
        let cell = |&to: &StateId| Cell { from: before(to), to, first: 0, entry: None };
        let cells: Vec<Cell> = own.map(cell).collect();
        let live = (0..cells.len()).filter(|&place| !memo.is_blank(cells[place].to)).collect();
        let stepper = Stepper::new(memo, layout.height);
        Shard { number, shards, layout, memo, stepper, cells, live, entries: Vec::new() }
    }

    /// Begins a level: every live cell takes its quiet step.
    pub(super) fn advance(&mut self) -> Result<(), Halt> {
        // First the steps that are known, in a loop with no branch.
        for &place in &self.live {
            let cell = &mut self.cells[place];
            (cell.from, cell.to) = (cell.to, self.memo.known_quiet(cell.to));
        }
        // Cells in one state lie at like places in their shards. From opposite
        // ends, two threads seldom work out the same step at once.
        let last = self.live.len().saturating_sub(1);
        for index in 0..self.live.len() {
            let place = self.live[if self.number.is_multiple_of(2) { index } else { last - index }];
            let cell = &mut self.cells[place];
            if cell.to == UNKNOWN {
                cell.to = self.stepper.quiet(cell.from)?;
            }
        }
        Ok(())
    }

    /// Notes the gates that the moves of the larger sizes reach at this level.
    pub(super) fn receive(&mut self, messages: &[Message]) -> Result<(), Halt> {
        let (height, sets) = (self.layout.height, self.stepper.sets());
        for &Message { place, gates } in messages {
            let place = place as usize;
            let cell = &mut self.cells[place];
            let quiet = self.memo.states.get(cell.to);
            let (pair, gates) = self.memo.admitted(sets, height, cell.to, gates)?;
            let seen_by_entry = |entry: u32| self.entries[entry as usize].1[pair];
            let had = cell.entry.map_or(quiet.seen_on(pair), seen_by_entry);
            let union = sets.union(height, had, gates)?;
            if union != had {
                let entry = *cell.entry.get_or_insert_with(|| {
                    self.entries.push((place, quiet.seen()));
                    self.entries.len() as u32 - 1
                });
                self.entries[entry as usize].1[pair] = union;
            }
        }
        Ok(())
    }

    /// Enters each cell by all of the gates that it has received.
    pub(super) fn enter(&mut self, level: u32) -> Result<(), Halt> {
        for (place, seen) in self.entries.drain(..) {
            let cell = &mut self.cells[place];
            if self.memo.is_blank(cell.from) {
                cell.first = level;
            }
            if cell.from == cell.to {
                self.live.push(place);
            }
            (cell.to, cell.entry) =
                (self.stepper.enter(cell.from, seen, level - cell.first + 1)?, None);
        }
        Ok(())
    }

    /// Ends a level: writes each shard's messages, and gives how many positions were reached.
    pub(super) fn send(&mut self, mail: &mut [Vec<Message>]) -> u64 {
        let (leaders, group) = (&self.layout.leaders, self.memo.group);
        let shards = self.shards as u32;
        mail.iter_mut().for_each(Vec::clear);
        let (mut found, mut still_live) = (0, 0);
        for index in 0..self.live.len() {
            let place = self.live[index];
            let cell = &mut self.cells[place];
            let leader = &leaders[place * self.shards + self.number];
            let state = self.memo.states.get(cell.to);
            for pair in bits(self.memo.fresh(cell.to)) {
                let own = self.memo.seen(cell.to, pair);
                for &Route { to, symmetry } in &leader.routes[pair] {
                    let gates = Gates { symmetry: group.product(symmetry, own.symmetry), ..own };
                    mail[(to % shards) as usize].push(Message { place: to / shards, gates });
                }
            }
            found += state.found() * leader.copies;
            cell.from = cell.to;
            self.live[still_live] = place;
            still_live += usize::from(state.found() != 0);
        }
        self.live.truncate(still_live);
        found
    }
}
