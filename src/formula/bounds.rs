//! The lower bound's facts, exact, with nodes numbered as the spreads number them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use super::piles::{PileSpreads, Spread, on_pegs};
use crate::puzzle::{Peg, Placement, Puzzle};
use crate::spread::Gates;
use crate::table::Edge;

/// A spread, with its distance to the goal.
#[derive(Default)]
pub(super) struct Exact {
    pub(super) spread: Arc<Spread>,
    pub(super) goal: u64,
    /// By placement, the distance to the goal of the smaller discs.
    pub(super) parts: Vec<u64>,
}

/// What one height must claim.
#[derive(Default)]
pub(super) struct Needs {
    pub(super) nodes: BTreeSet<u32>,
    pub(super) entered: BTreeMap<(u32, Peg), Rc<Exact>>,
}

pub(super) struct Bounds<'a, 'b> {
    puzzle: &'a Puzzle,
    /// A number of sizes in this chain, and no fewer than its heights.
    sizes: usize,
    spreads: &'a mut PileSpreads<'b>,
    entered: HashMap<(u32, Peg), Rc<Exact>>,
}

impl<'a, 'b> Bounds<'a, 'b> {
    pub(super) fn new(puzzle: &'a Puzzle, spreads: &'a mut PileSpreads<'b>, sizes: usize) -> Self {
        let entered = Peg::THREE.map(|peg| ((0, peg), Rc::default())).into_iter().collect();
        Bounds { puzzle, sizes, spreads, entered }
    }

    /// The fact about the start at a height, from the one below.
    pub(super) fn start(&mut self, height: usize, below: &Exact) -> Exact {
        let placement = self.puzzle.start_entry(height, self.sizes);
        let spread = self.spreads.around(&[placement], below.spread.border);
        self.with_goal(height, spread.into(), vec![(placement, below.goal)])
    }

    /// What the layer below must claim, for the checker to accept this layer.
    /// The nodes of this layer's own bounds are added to its needs.
    pub(super) fn close(&mut self, height: usize, needs: &mut Needs, start: &Exact) -> Needs {
        let mut below = Needs::default();
        let mut entries = BTreeSet::new();
        for Exact { spread, .. } in needs.entered.values().map(Rc::as_ref).chain([start]) {
            needs.nodes.extend(on_pegs(&spread.border).map(|term| term.child));
            below.nodes.extend(spread.parts.iter().flatten().map(|term| term.child));
            for shift in self.puzzle.rules().shifts().all() {
                let third = shift.step.third();
                let terms = spread.on_pile(shift.from, third);
                entries.extend(terms.iter().map(|term| (term.child, third)));
            }
        }
        let nodes = &*self.spreads.nodes();
        let children = |node| nodes.row(node).iter().flatten().map(|term| term.child);
        below.nodes.extend(needs.nodes.iter().flat_map(|&node| children(node)));
        for &(node, peg) in needs.entered.keys() {
            entries.extend(children(node).map(|child| (child, peg)));
        }
        below.entered.extend(entries.into_iter().map(|key| (key, self.entered(height - 1, key))));
        below
    }

    fn entered(&mut self, height: usize, (node, peg): (u32, Peg)) -> Rc<Exact> {
        if let Some(known) = self.entered.get(&(node, peg)) {
            return Rc::clone(known);
        }
        let spread = self.spreads.entered(node, peg);
        let edges = self.spreads.nodes().row(node).to_vec();
        let piles = self.puzzle.rules().piles(peg).iter().zip(edges);
        let seeds = piles.map(|(&pile, terms)| (pile, self.goal_from(height - 1, &terms, peg)));
        let seeds = seeds.collect();
        let fact = Rc::new(self.with_goal(height, spread, seeds));
        self.entered.insert((node, peg), Rc::clone(&fact));
        fact
    }

    fn goal_from(&mut self, height: usize, terms: &[Edge], peg: Peg) -> u64 {
        let through = |term: &Edge| term.weight + self.entered(height, (term.child, peg)).goal;
        terms.iter().map(through).fold(u64::MAX, u64::min)
    }

    /// A part's distance to the smaller discs' goal is the least over its seed and its ways in.
    fn with_goal(
        &mut self,
        height: usize,
        spread: Arc<Spread>,
        seeds: Vec<(Placement, u64)>,
    ) -> Exact {
        let mut parts = vec![u64::MAX; spread.each_part().len()];
        seeds.into_iter().for_each(|(placement, goal)| parts[placement.index()] = goal);
        for shift in self.puzzle.rules().shifts().all() {
            let third = shift.step.third();
            let before = self.goal_from(height - 1, spread.on_pile(shift.from, third), third);
            parts[shift.to.index()] = parts[shift.to.index()].min(before + 1);
        }
        let goals = self.puzzle.goal_choices(height, self.sizes).iter();
        let goal = goals.map(|choice| parts[choice.index()]).fold(u64::MAX, u64::min);
        Exact { spread, goal, parts }
    }
}
