//! One step of the induction: if the claims of one layer are true, so are those of the next.
//!
//! Take the routes that a fact is about. They *arrive* at a placement of the largest size where
//! they begin, and by each move of that size. From there until its next move, a fact of the layer
//! below gives their distances. The routes of a move set out from the terms of a part.
//!
//! **No route is shorter** than the parts say, since every arrival is covered by a term.
//! **Some route is that short**, since every term is an arrival, and an arrival is heavier than the
//! term that it comes from. The fact's own claims are then read off the parts.

use super::format::{Fact, Layer, Node, Term};
use super::{Rule, Weight};
use crate::puzzle::{Placement, Shifts};

/// The most terms in a part or an edge, and in a node's excess. They keep the checker's time in
/// proportion to the file.
const MAX_TERMS: usize = 64;
const MAX_EXCESSES: usize = 500;

pub(super) struct Step<'a> {
    pub(super) shifts: &'a Shifts,
    /// How the start and the goal place the largest size.
    pub(super) start: Placement,
    pub(super) goal: &'a [Placement],
    pub(super) below: &'a Layer,
    pub(super) layer: &'a Layer,
}

/// By placement, each fact of the layer below that holds there, with the moves made before it.
type Arrivals<'a> = Vec<Vec<(Weight, &'a Fact)>>;

fn require(rule: Rule, holds: bool) -> Result<(), Rule> {
    if holds { Ok(()) } else { Err(rule) }
}

/// Height 0 has one position. It is the start, the goal and a gate of every pair.
pub(super) fn ground(shifts: &Shifts) -> Layer {
    let gates = vec![Term::default(); shifts.pairs()];
    let start = Fact { gates, goal: Weight::default(), parts: Vec::new() };
    let entered = vec![Some(start.clone()); shifts.pairs()];
    Layer { start, nodes: vec![Node { edges: Vec::new(), excess: Vec::new(), entered }] }
}

pub(super) fn check_shape(shifts: &Shifts, layer: &Layer) -> Result<(), Rule> {
    let are_lists = |lists: &[Vec<Term>], count: usize| {
        lists.len() == count && lists.iter().all(|terms| terms.len() <= MAX_TERMS)
    };
    let are_here = |terms: &[Term]| terms.iter().all(|term| (term.1 as usize) < layer.nodes.len());
    let is_fact = |Fact { gates, parts, .. }: &Fact| {
        (gates.len(), parts.len()) == (shifts.pairs(), shifts.width())
            && are_here(gates)
            && parts.iter().all(|part| are_lists(part, shifts.pairs()))
    };
    let is_node = |Node { edges, excess, entered }: &Node| {
        are_lists(edges, shifts.clear_width())
            && excess.len() <= MAX_EXCESSES
            && are_here(excess)
            && entered.len() == shifts.pairs()
            && entered.iter().flatten().all(is_fact)
    };
    require(Rule::Shape, is_fact(&layer.start) && layer.nodes.iter().all(is_node))
}

impl Step<'_> {
    /// Both layers must have passed [`check_shape`].
    pub(super) fn check(&self) -> Result<(), Rule> {
        let Step { shifts, below, layer, .. } = *self;
        let mut seeds: Arrivals = vec![Vec::new(); shifts.width()];
        seeds[self.start.index()].push((Weight::default(), &below.start));
        self.check_fact(&layer.start, seeds)?;
        for node in &layer.nodes {
            for (pair, fact) in node.entered.iter().enumerate() {
                let Some(fact) = fact else { continue };
                let mut seeds: Arrivals = vec![Vec::new(); shifts.width()];
                for (x, terms) in shifts.clear(pair).iter().zip(&node.edges) {
                    for Term(weight, child) in terms {
                        seeds[x.index()].push((weight.clone(), self.entered(*child, pair)?));
                    }
                }
                self.check_fact(fact, seeds)?;
            }
            for Term(most, other) in &node.excess {
                for (lows, highs) in node.edges.iter().zip(&layer.nodes[*other as usize].edges) {
                    let is_covered = |high: &Term| self.covers(lows, &high.raised(most));
                    require(Rule::Excess, highs.iter().all(is_covered))?;
                }
            }
        }
        Ok(())
    }

    fn check_fact<'a>(&'a self, fact: &Fact, mut arrivals: Arrivals<'a>) -> Result<(), Rule> {
        let one = Weight::new([1_u8]);
        for shift in self.shifts.all() {
            let pair = usize::from(shift.pair);
            for Term(weight, node) in &fact.parts[shift.from.index()][pair] {
                arrivals[shift.to.index()].push((weight + &one, self.entered(*node, pair)?));
            }
        }
        for (part, arrivals) in fact.parts.iter().zip(&arrivals) {
            for (pair, terms) in part.iter().enumerate() {
                let brought = arrivals.iter().map(|(weight, it)| it.gates[pair].raised(weight));
                let brought = Vec::from_iter(brought);
                require(Rule::Cover, brought.iter().all(|term| self.covers(terms, term)))?;
                require(Rule::Arrival, terms.iter().all(|term| brought.contains(term)))?;
            }
        }
        for (pair, Term(weight, node)) in fact.gates.iter().enumerate() {
            let edges = &self.layer.nodes[*node as usize].edges;
            for (x, terms) in self.shifts.clear(pair).iter().zip(edges) {
                let raised = Vec::from_iter(terms.iter().map(|term| term.raised(weight)));
                require(Rule::ReadingOff, raised == fact.parts[x.index()][pair])?;
            }
        }
        let at_goal = self.goal.iter().flat_map(|x| &arrivals[x.index()]);
        let lengths = Vec::from_iter(at_goal.map(|(weight, smaller)| weight + &smaller.goal));
        require(Rule::NoneShorter, lengths.iter().all(|length| fact.goal.is_at_most(length)))?;
        require(Rule::OneAsShort, lengths.contains(&fact.goal))
    }

    fn entered(&self, node: u32, pair: usize) -> Result<&Fact, Rule> {
        let node = self.below.nodes.get(node as usize);
        node.and_then(|node| node.entered[pair].as_ref()).ok_or(Rule::Entry)
    }

    /// Whether one of some terms is at most another term, on every gate of the layer below.
    fn covers(&self, lows: &[Term], Term(most, high): &Term) -> bool {
        let excess = |low: u32| {
            let claims = &self.below.nodes.get(low as usize)?.excess;
            Some(&claims[claims.binary_search_by_key(high, |claim| claim.1).ok()?].0)
        };
        lows.iter().filter(|low| low.0.is_at_most(most)).any(|Term(weight, low)| {
            low == high || excess(*low).is_some_and(|excess| (weight + excess).is_at_most(most))
        })
    }
}

impl Term {
    fn raised(&self, more: &Weight) -> Term {
        Term(&self.0 + more, self.1)
    }
}
