//! Conditions 2 and 4: no move lowers the table by more than 1, or leaves a dead end for a value.
//!
//! A move of size `s` leaves the larger sizes alone, so its two positions share
//! a path down to one node of layer `s`, and leave it by different edges. Trying
//! every move at every node therefore tries every move of every position. A
//! move that cannot be undone may raise the table by any amount.

use rayon::prelude::*;

use super::falls::{Fall, Falls};
use super::profiles::Profiles;
use super::sets::{EMPTY, Set};
use super::{Batch, EDGES_PER_TASK, Flaw, witness};
use crate::memory::Budget;
use crate::puzzle::{Placement, Shift, Shifts};
use crate::table::{Diagram, Edge};

/// In place of the gates of a fall that is new, or too great.
const UNSETTLED: Set = Set::MAX;

const NODES_PER_SAMPLE: usize = 16;

pub(super) struct Steps<'a> {
    pub(super) diagram: &'a Diagram,
    pub(super) shifts: &'a Shifts,
    pub(super) all_shifts: Vec<Shift>,
    pub(super) falls: Falls<'a>,
    /// By node of the latest batch and then by shift, the gates at which it lowers the table.
    pub(super) descents: Vec<Set>,
}

/// What condition 3 needs of a checked batch. It is a copy, so the next can be checked meanwhile.
#[derive(Default)]
pub(super) struct Descents {
    /// As in [`Steps`].
    pub(super) by_shift: Vec<Set>,
    /// The parts of every set of gates, end to end.
    pub(super) gates: Vec<Set>,
}

impl Steps<'_> {
    pub(super) fn hand_over(&mut self, copy: &mut Descents, budget: &Budget) -> Result<(), Flaw> {
        std::mem::swap(&mut self.descents, &mut copy.by_shift);
        let new = &self.falls.gates.all_parts()[copy.gates.len()..];
        budget.take(size_of_val(new))?;
        copy.gates.extend(new);
        Ok(())
    }

    /// Every core looks for the falls that are known, and then one settles the rest in order.
    pub(super) fn check(&mut self, batch: Batch, profiles: &Profiles) -> Result<(), Flaw> {
        let Steps { shifts, all_shifts, falls, descents, .. } = self;
        let (width, count) = (shifts.width(), all_shifts.len());
        let sides = |row: &[Edge], shift: &Shift| {
            let side = |x: usize| profiles.under(row[x], shift.pair.into());
            [side(shift.from.index()), side(shift.to.index())]
        };
        if batch.first_node == 0 {
            // No fall of a new size is known, but a few nodes have all of the common ones.
            for row in batch.edges.chunks(width).step_by(NODES_PER_SAMPLE) {
                for shift in &*all_shifts {
                    falls.work_out(sides(row, shift), profiles)?;
                }
            }
        }
        descents.resize(batch.edges.len() / width * count, UNSETTLED);
        let (nodes, pairs) = (EDGES_PER_TASK.div_ceil(width), shifts.pairs());
        let tasks =
            batch.edges.par_chunks(nodes * width).zip(descents.par_chunks_mut(nodes * count));
        tasks.for_each_init(Vec::new, |under, (edges, own)| {
            profiles.under_each(edges, under);
            for (under, own) in under.chunks(width * pairs).zip(own.chunks_mut(count)) {
                for (gates, shift) in own.iter_mut().zip(&*all_shifts) {
                    let side = |x: Placement| under[x.index() * pairs + usize::from(shift.pair)];
                    let fall = falls.find([side(shift.from), side(shift.to)]);
                    *gates = fall.map_or(UNSETTLED, lowering_gates);
                }
            }
        });
        for (index, gates) in descents.iter_mut().enumerate().filter(|(_, it)| **it == UNSETTLED) {
            let (node, shift) = (index / count, all_shifts[index % count]);
            let fall = falls.work_out(sides(&batch.edges[node * width..], &shift), profiles)?;
            *gates = lowering_gates(fall);
            if fall.greatest > 1 {
                return Err(self.flaw(batch.size, batch.first_node + node, shift, fall));
            }
        }
        Ok(())
    }

    fn flaw(&self, size: usize, node: usize, shift: Shift, fall: Fall) -> Flaw {
        let larger = witness::path_to(self.shifts, self.diagram, size, node);
        let clear = self.shifts.clear(shift.pair.into());
        let gate = witness::first_gate(&self.falls.gates, fall.steepest, clear, size - 1);
        let path = [larger, vec![shift.from], gate].concat();
        if fall.is_from_a_dead_end() {
            Flaw::WayOut(path, shift.step)
        } else {
            Flaw::Jump(path, shift.step)
        }
    }
}

/// A move that lowers the table by at most 1 does so at just its steepest gates, or at none.
#[inline]
fn lowering_gates(fall: Fall) -> Set {
    let gates = if fall.greatest == 1 { fall.steepest } else { EMPTY };
    if fall.greatest > 1 { UNSETTLED } else { gates }
}
