//! From the cells of one size to their rows of edges, and the cells of the next size down.

use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;

use super::{Spread, Spreads};
use crate::halt::Halt;
use crate::memory::map_bytes;
use crate::puzzle::Placement;
use crate::spread::{Border, Way, blank, pairs};
use crate::table::{Edge, Leaf};

/// How many edges each thread tries before the memos take in what those lacked.
const ROUND_EDGES: usize = 1 << 12;

/// What a node stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Cell<const PAIRS: usize> {
    /// The cell that holds a goal, in the tables whose sizes are `chain` modulo the period.
    Goal { chain: usize },
    /// A cell with this border, whose nearest gate is at 0.
    Entered(Border<PAIRS>),
}

/// The distinct cells of one size, numbered as they are met.
#[derive(Default)]
pub(super) struct Layer<const PAIRS: usize> {
    cells: Vec<Cell<PAIRS>>,
    /// An `IndexSet` would do for both, at two cache misses for each look-up.
    numbers: HashMap<Cell<PAIRS>, u32>,
}

/// For each pair, the distance of a cell's nearest gate of that pair, and what spreads from those.
type Ways<const PAIRS: usize> = Vec<(u64, Arc<Spread<PAIRS>>)>;

impl<const PAIRS: usize> Layer<PAIRS> {
    pub(super) fn number(&mut self, cell: Cell<PAIRS>) -> u32 {
        *self.numbers.entry(cell).or_insert_with(|| {
            self.cells.push(cell);
            self.cells.len() as u32 - 1
        })
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// The memory that it takes.
    pub(super) fn bytes(&self) -> u64 {
        (size_of_val(&self.cells[..]) + map_bytes(&self.numbers)) as u64
    }

    /// The rows of this layer, and the layer that they lead to. `goal` gives a
    /// chain's goal cell at this size, and the placements that its goal allows.
    pub(super) fn expand<'a>(
        &self,
        spreads: &mut Spreads<PAIRS>,
        size: usize,
        goal: impl Fn(usize) -> (&'a Spread<PAIRS>, &'a [Placement]),
    ) -> Result<(Vec<Edge>, Self), Halt> {
        let (width, pairs) = (spreads.shifts.width(), spreads.pairs());
        let mut edges = Vec::new();
        edges.try_reserve_exact(self.len() * width).map_err(|_| Halt::System)?;
        edges.par_extend(rayon::iter::repeat_n(Edge::default(), self.len() * width));
        let mut below = Layer::default();
        below.numbers.reserve(self.len());
        let mut rows = self.cells.iter().zip(edges.chunks_mut(width)).peekable();
        let round_rows = rayon::current_num_threads() * ROUND_EDGES / width;
        while rows.peek().is_some() {
            let mut round: Vec<(Ways<PAIRS>, &mut [Edge])> = Vec::new();
            for (cell, row) in rows.by_ref().take(round_rows) {
                match *cell {
                    Cell::Goal { chain } => below.fill_goal_row(row, chain, goal(chain), pairs),
                    Cell::Entered(border) => round.push((ways(spreads, border)?, row)),
                }
            }
            below.fill_rows(&mut round, spreads);
            if spreads.bytes() + below.bytes() > spreads.memory {
                return Err(Halt::Budget);
            }
        }
        if size == 1 {
            // Every cell of no sizes is one position, which has a distance.
            edges.iter_mut().for_each(|edge| edge.child = Leaf::Distance as u32);
        }
        Ok((edges, below))
    }

    fn fill_goal_row(
        &mut self,
        row: &mut [Edge],
        chain: usize,
        (spread, choices): (&Spread<PAIRS>, &[Placement]),
        pairs: usize,
    ) {
        for (index, (edge, part)) in row.iter_mut().zip(spread.parts.chunks(pairs)).enumerate() {
            let mut border = blank();
            border[..pairs].copy_from_slice(part);
            *edge = if choices.iter().any(|choice| choice.index() == index) {
                Edge { weight: 0, child: self.number(Cell::Goal { chain }) }
            } else {
                self.edge_to(border, pairs)
            };
        }
    }

    /// Nearly every edge needs only look-ups, which all threads can make at
    /// once. One thread then makes the rest, and adds to the memos.
    fn fill_rows(
        &mut self,
        round: &mut [(Ways<PAIRS>, &mut [Edge])],
        spreads: &mut Spreads<PAIRS>,
    ) {
        let pairs = spreads.pairs();
        let blanks = || vec![(false, blank()); spreads.shifts.width()];
        let tried = round.par_iter_mut().map_init(blanks, |parts, (ways, row)| {
            // Two passes, so that the second one's cache misses overlap.
            let least = |one, other| spreads.gates.known_least(one, other);
            for (placement, (is_known, border)) in parts.iter_mut().enumerate() {
                *is_known = part(ways, placement, least, border).is_some();
            }
            let mut lacking = Vec::new();
            for (placement, (edge, (is_known, border))) in row.iter_mut().zip(parts).enumerate() {
                if *is_known && let Some(known) = self.known_edge_to(*border, pairs) {
                    *edge = known;
                } else {
                    lacking.push((placement, *is_known, *border));
                }
            }
            lacking
        });
        for (lacking, (ways, row)) in tried.collect::<Vec<_>>().into_iter().zip(round) {
            for (placement, is_known, mut border) in lacking {
                if !is_known {
                    let least = |one, other| Some(spreads.gates.least(one, other));
                    part(ways, placement, least, &mut border);
                }
                row[placement] = self.edge_to(border, pairs);
            }
        }
    }

    fn edge_to(&mut self, border: Border<PAIRS>, pairs: usize) -> Edge {
        let (weight, cell) = normalise(border, pairs);
        Edge { weight, child: self.number(cell) }
    }

    fn known_edge_to(&self, border: Border<PAIRS>, pairs: usize) -> Option<Edge> {
        let (weight, cell) = normalise(border, pairs);
        Some(Edge { weight, child: *self.numbers.get(&cell)? })
    }
}

fn ways<const PAIRS: usize>(
    spreads: &mut Spreads<PAIRS>,
    border: Border<PAIRS>,
) -> Result<Ways<PAIRS>, Halt> {
    let pairs = 0..spreads.pairs();
    let way = |pair: usize| {
        Ok((border[pair].weight, spreads.entered(border[pair].child, pair, Way::Against)?))
    };
    pairs.map(way).collect()
}

/// Fills in the border under one placement: on each pair, the least over the ways in.
#[inline(always)]
fn part<const PAIRS: usize>(
    ways: &Ways<PAIRS>,
    placement: usize,
    mut least: impl FnMut(Edge, Edge) -> Option<Edge>,
    border: &mut Border<PAIRS>,
) -> Option<()> {
    let ways = &ways[..pairs::<PAIRS>(ways.len())];
    for (pair, on_pair) in border.iter_mut().enumerate().take(ways.len()) {
        let way = |(base, spread): &(u64, Arc<Spread<PAIRS>>)| {
            let Edge { weight, child } = spread.under(placement, ways.len())[pair];
            Edge { weight: weight + base, child }
        };
        *on_pair = ways[1..].iter().map(way).try_fold(way(&ways[0]), &mut least)?;
    }
    Some(())
}

/// A cell's least distance, which is at a gate, and the cell less that.
#[inline]
fn normalise<const PAIRS: usize>(mut border: Border<PAIRS>, count: usize) -> (u64, Cell<PAIRS>) {
    let pairs = pairs::<PAIRS>(count);
    let least = border.iter().take(pairs).map(|on_pair| on_pair.weight).fold(u64::MAX, u64::min);
    border.iter_mut().take(pairs).for_each(|on_pair| on_pair.weight -= least);
    (least, Cell::Entered(border))
}
