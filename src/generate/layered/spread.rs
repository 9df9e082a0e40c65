//! How distances spread through a cell, from the gates by which they enter it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use foldhash::HashMap;

use super::gates::{Gates, map_bytes, raised};
use crate::generate::budget::Halt;
use crate::puzzle::{MAX_PAIRS, Placement, Shifts};
use crate::table::Edge;

/// A cell's distances on the gates of each pair. Past the last pair that has a move, it is blank.
pub(super) type Border<const PAIRS: usize> = [Edge; PAIRS];

pub(super) fn blank<const PAIRS: usize>() -> Border<PAIRS> {
    [Edge::default(); PAIRS]
}

/// How many pairs have a move. Except in the widest border it is a constant, so that loops unroll.
#[inline(always)]
pub(super) fn pairs<const PAIRS: usize>(count: usize) -> usize {
    if PAIRS == MAX_PAIRS { count.min(PAIRS) } else { PAIRS }
}

/// A cell's own border, and that of the smaller cell under each placement of its largest size.
pub(super) struct Spread<const PAIRS: usize> {
    pub(super) border: Border<PAIRS>,
    pub(super) parts: Vec<Border<PAIRS>>,
}

pub(super) struct Spreads<'a, const PAIRS: usize> {
    pub(super) shifts: &'a Shifts,
    pub(super) gates: Gates,
    entered: HashMap<(u32, u8), Arc<Spread<PAIRS>>>,
    /// The most bytes that all of this may take.
    pub(super) memory: u64,
}

impl<'a, const PAIRS: usize> Spreads<'a, PAIRS> {
    pub(super) fn new(shifts: &'a Shifts, memory: u64) -> Self {
        // With no size left, the one position is a gate of every pair.
        let single = Arc::new(Spread { border: blank(), parts: Vec::new() });
        let entered = (0..PAIRS as u8).map(|pair| ((0, pair), Arc::clone(&single))).collect();
        Spreads { shifts, gates: Gates::new(shifts.clear_width()), entered, memory }
    }

    /// How many pairs have a move.
    #[inline(always)]
    pub(super) fn pairs(&self) -> usize {
        pairs::<PAIRS>(self.shifts.pairs())
    }

    /// The memory that it takes.
    pub(super) fn bytes(&self) -> u64 {
        let spread = size_of::<Spread<PAIRS>>() + self.shifts.width() * size_of::<Border<PAIRS>>();
        (self.gates.bytes() + map_bytes(&self.entered) + self.entered.len() * spread) as u64
    }

    pub(super) fn check_memory(&self) -> Result<(), Halt> {
        if self.bytes() > self.memory { Err(Halt::Budget) } else { Ok(()) }
    }

    /// The cell that is entered by one pair alone, at the distances of a narrow node.
    pub(super) fn entered(&mut self, node: u32, pair: usize) -> Result<Arc<Spread<PAIRS>>, Halt> {
        if let Some(known) = self.entered.get(&(node, pair as u8)) {
            return Ok(Arc::clone(known));
        }
        let edges = self.gates.row(node).to_vec().into_iter();
        let seeds = edges.map(|edge| self.transfer(edge, pair)).collect::<Result<Vec<_>, _>>()?;
        let spread = Arc::new(self.relax(self.shifts.clear(pair).iter().copied().zip(seeds))?);
        self.entered.insert((node, pair as u8), Arc::clone(&spread));
        Ok(spread)
    }

    /// The cell around the positions that have one of these placements for their largest
    /// size, given the border of the cell around their smaller discs.
    pub(super) fn around(
        &mut self,
        placements: &[Placement],
        below: Border<PAIRS>,
    ) -> Result<Spread<PAIRS>, Halt> {
        self.relax(placements.iter().map(|&placement| (placement, below)))
    }

    /// Lowers the parts of one size until no move of that size shortens a route.
    /// Each seed is a placement, with a border that no smaller move could lower.
    fn relax(
        &mut self,
        seeds: impl Iterator<Item = (Placement, Border<PAIRS>)>,
    ) -> Result<Spread<PAIRS>, Halt> {
        let (shifts, pairs) = (self.shifts, self.pairs());
        let mut parts: Vec<Option<Border<PAIRS>>> = vec![None; shifts.width()];
        let mut pending = Pending::<PAIRS>::new(shifts.width());
        for (placement, border) in seeds {
            parts[placement.index()] = Some(border);
            (0..pairs).for_each(|pair| pending.push(placement, pair, border[pair]));
        }
        while let Some((from, way)) = pending.pop() {
            let moved = raised(parts[from.index()].as_ref().expect("it has been reached")[way], 1);
            // Distances spread from the goal, against the direction of the moves.
            let moves = shifts.predecessors(from).iter().filter(|it| usize::from(it.pair) == way);
            for to in moves.map(|shift| shift.from) {
                let old = parts[to.index()];
                if old.is_some_and(|old| self.gates.least(old[way], moved) == old[way]) {
                    continue;
                }
                let mut new = self.transfer(moved, way)?;
                for (pair, new) in new.iter_mut().enumerate().take(pairs) {
                    if let Some(old) = old.map(|old| old[pair]) {
                        *new = self.gates.least(old, *new);
                        if *new == old {
                            continue;
                        }
                    }
                    pending.push(to, pair, *new);
                }
                parts[to.index()] = Some(new);
                self.check_memory()?;
            }
        }

        let parts: Vec<Border<PAIRS>> =
            parts.into_iter().map(|part| part.expect("every placement can be reached")).collect();
        let mut border = blank();
        for (pair, on_pair) in border.iter_mut().enumerate().take(pairs) {
            let clear = shifts.clear(pair).iter().map(|x| parts[x.index()][pair]);
            *on_pair = self.gates.intern(&mut clear.collect::<Vec<_>>());
        }
        Ok(Spread { border, parts })
    }

    /// The border of the cell that is entered by one pair alone, at these distances.
    fn transfer(&mut self, gates: Edge, pair: usize) -> Result<Border<PAIRS>, Halt> {
        let mut border = match self.entered.get(&(gates.child, pair as u8)) {
            Some(known) => known.border,
            None => self.entered(gates.child, pair)?.border,
        };
        border.iter_mut().take(self.pairs()).for_each(|edge| *edge = raised(*edge, gates.weight));
        Ok(border)
    }
}

/// The parts whose distances on some pair have fallen since they were last followed, nearest first.
struct Pending<const PAIRS: usize> {
    queue: BinaryHeap<Reverse<(u64, Placement, u8)>>,
    is_due: Vec<[bool; PAIRS]>,
}

impl<const PAIRS: usize> Pending<PAIRS> {
    fn new(width: usize) -> Self {
        Pending {
            queue: BinaryHeap::with_capacity(PAIRS * width),
            is_due: vec![[false; PAIRS]; width],
        }
    }

    fn push(&mut self, placement: Placement, pair: usize, distances: Edge) {
        self.is_due[placement.index()][pair] = true;
        self.queue.push(Reverse((distances.weight, placement, pair as u8)));
    }

    fn pop(&mut self) -> Option<(Placement, usize)> {
        loop {
            let Reverse((_, placement, pair)) = self.queue.pop()?;
            if std::mem::take(&mut self.is_due[placement.index()][usize::from(pair)]) {
                return Some((placement, pair.into()));
            }
        }
    }
}
