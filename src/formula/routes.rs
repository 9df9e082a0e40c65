//! The upper bound's routines: shortest routes, cut at the moves of their largest size.
//! Ties go to the first move and then the first pile, so that the choices repeat.

use std::rc::Rc;

use foldhash::HashMap;

use super::piles::{PileSpreads, Spread, pair_without};
use crate::puzzle::{Move, Peg, Placement, Puzzle};

/// An end of a routine. A pile is its orders, largest size first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Place {
    Start,
    Goal,
    Pile(Peg, Vec<u8>),
}

pub(super) struct Route {
    pub(super) length: u64,
    /// The moves of the largest size, each with the pile of the smaller discs.
    pub(super) moves: Vec<(Move, Vec<u8>)>,
    /// The ends of the smaller discs' routes: before, between and after those moves.
    pub(super) stops: Vec<Place>,
}

pub(super) struct Routes<'a, 'b> {
    puzzle: &'a Puzzle,
    /// A number of sizes in this chain, and no fewer than its heights.
    sizes: usize,
    spreads: &'a mut PileSpreads<'b>,
    around: HashMap<(usize, Place), Rc<Spread>>,
}

impl<'a, 'b> Routes<'a, 'b> {
    pub(super) fn new(puzzle: &'a Puzzle, spreads: &'a mut PileSpreads<'b>, sizes: usize) -> Self {
        Routes { puzzle, sizes, spreads, around: HashMap::default() }
    }

    /// Works back from the far end, one move of the largest size at a time.
    pub(super) fn between(&mut self, height: usize, from: &Place, to: &Place) -> Route {
        let (origin, near) = self.split(height, from);
        let (mut targets, far) = self.split(height, to);
        let spread = self.around(height, from);
        let (mut moves, mut stops) = (Vec::new(), vec![far]);
        let mut length = None;
        let shifts = self.puzzle.rules().shifts();
        while !targets.contains(&origin[0]) {
            let onward = self.around(height - 1, &stops[0]).border;
            let arrivals = targets.iter().flat_map(|&target| shifts.predecessors(target));
            let ways = arrivals.flat_map(|&shift| {
                let pair = pair_without(shift.step.third());
                let terms = spread.on_pile(shift.from, shift.step.third()).iter();
                terms.map(move |term| (shift, term.raised(1), onward[pair]))
            });
            let nodes = self.spreads.nodes();
            let shortest = ways.min_by_key(|&(_, there, back)| nodes.least_sum(there, back));
            let (shift, there, back) = shortest.expect("a way in");
            let pile = nodes.nearest_gate(there, back);
            length.get_or_insert(nodes.least_sum(there, back));
            stops.insert(0, Place::Pile(shift.step.third(), pile.clone()));
            moves.insert(0, (shift.step, pile));
            targets = vec![shift.from];
        }
        let length = length.unwrap_or_else(|| self.length(height - 1, &near, &stops[0]));
        stops.insert(0, near);
        Route { length, moves, stops }
    }

    fn length(&mut self, height: usize, from: &Place, to: &Place) -> u64 {
        if height == 0 { 0 } else { self.between(height, from, to).length }
    }

    /// The placements that a place allows its largest size, and the place of its smaller discs.
    fn split(&self, height: usize, place: &Place) -> (Vec<Placement>, Place) {
        match place {
            Place::Start => (vec![self.puzzle.start_entry(height, self.sizes)], Place::Start),
            Place::Goal => (self.puzzle.goal_choices(height, self.sizes).to_vec(), Place::Goal),
            Place::Pile(peg, orders) => {
                let placement = self.puzzle.rules().piles(*peg)[usize::from(orders[0])];
                (vec![placement], Place::Pile(*peg, orders[1..].to_vec()))
            }
        }
    }

    /// The distances between a place and the piles.
    fn around(&mut self, height: usize, place: &Place) -> Rc<Spread> {
        if height == 0 {
            return Rc::default();
        }
        if let Some(known) = self.around.get(&(height, place.clone())) {
            return Rc::clone(known);
        }
        let (placements, rest) = self.split(height, place);
        let below = self.around(height - 1, &rest).border;
        let spread = Rc::new(self.spreads.around(&placements, below));
        self.around.insert((height, place.clone()), Rc::clone(&spread));
        spread
    }
}
