//! Distances to and from piles, with no table. Single distances and formulas are built on this.
//!
//! A *spread* holds a cell's distances from one source. Under each placement of the
//! largest size, its distances on a peg's piles are the least of a few terms, one for each
//! way in that is the nearest on some pile. The layered method merges such terms into one
//! diagram, as a table needs. Kept apart, they take only a few nodes per height, and the
//! same few at every height.

mod between;
mod nodes;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use foldhash::HashMap;

use crate::puzzle::{Peg, Placement, Rules};
pub use nodes::{Nodes, Term};

#[derive(Default)]
pub struct Spread {
    /// The distances on the cell's own piles, on A, B and C.
    pub border: [Term; 3],
    /// By placement and peg, the terms whose least is the distance on the smaller discs' piles.
    pub parts: Vec<[Vec<Term>; 3]>,
}

pub struct Spreads<'a> {
    rules: &'a Rules,
    /// Whether distances spread against the moves, and so give distances to their source.
    is_backwards: bool,
    pub nodes: Nodes,
    entered: HashMap<(u32, Peg), Rc<Spread>>,
}

impl<'a> Spreads<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        // With no size left, the one position is a pile on every peg.
        let entered = Peg::THREE.map(|peg| ((0, peg), Rc::default())).into_iter().collect();
        Spreads { rules, is_backwards: false, nodes: Nodes::new(), entered }
    }

    /// Keeps the nodes, and spreads against the moves from now on.
    fn backwards(self) -> Self {
        Spreads { is_backwards: true, nodes: self.nodes, ..Spreads::new(self.rules) }
    }

    /// The spread from the piles of one peg, each of which begins at a node's value for it.
    pub fn entered(&mut self, node: u32, peg: Peg) -> Rc<Spread> {
        if let Some(known) = self.entered.get(&(node, peg)) {
            return Rc::clone(known);
        }
        let mut seeds = Vec::new();
        for (&pile, terms) in self.rules.piles(peg).iter().zip(self.nodes.edges(node).to_vec()) {
            seeds.extend(terms.into_iter().map(|term| (pile, self.through(term, peg))));
        }
        let spread = Rc::new(self.follow_moves(seeds));
        self.entered.insert((node, peg), Rc::clone(&spread));
        spread
    }

    /// The spread from the positions that have one of these placements for their largest
    /// size, given the border of the spread from their smaller discs.
    pub fn around(&mut self, placements: &[Placement], below: [Term; 3]) -> Spread {
        self.follow_moves(placements.iter().map(|&placement| (placement, below)).collect())
    }

    /// The border of a cell that is entered on one peg, at these distances.
    fn through(&mut self, term: Term, peg: Peg) -> [Term; 3] {
        self.entered(term.node, peg).border.map(|on_peg| on_peg.raised(term.weight))
    }

    /// Follows the moves of one size, nearest first, until none gives a term that is needed.
    fn follow_moves(&mut self, mut arrivals: Vec<(Placement, [Term; 3])>) -> Spread {
        let mut parts = vec![<[Vec<Term>; 3]>::default(); self.rules.shifts().width()];
        let mut pending = BinaryHeap::new();
        loop {
            for (placement, border) in arrivals.drain(..) {
                for (peg, new) in Peg::THREE.into_iter().zip(border) {
                    let terms = &mut parts[placement.index()][peg as usize];
                    if !terms.iter().any(|&old| self.nodes.is_below(old, new)) {
                        terms.retain(|&old| !self.nodes.is_below(new, old));
                        terms.push(new);
                        pending.push(Reverse((new, placement, peg)));
                    }
                }
            }
            let Some(Reverse((term, from, third))) = pending.pop() else { break };
            if parts[from.index()][third as usize].contains(&term) {
                let shifts = match self.is_backwards {
                    true => self.rules.shifts().predecessors(from),
                    false => self.rules.shifts().successors(from),
                };
                for shift in shifts.iter().filter(|it| it.step.third() == third) {
                    let other_end = if self.is_backwards { shift.from } else { shift.to };
                    arrivals.push((other_end, self.through(term.raised(1), third)));
                }
            }
        }
        let border = Peg::THREE.map(|peg| {
            let piled =
                self.rules.piles(peg).iter().map(|pile| parts[pile.index()][peg as usize].clone());
            self.nodes.intern(piled.collect())
        });
        Spread { border, parts }
    }
}
