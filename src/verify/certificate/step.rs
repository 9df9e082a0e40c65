//! One step of the induction: if the claims of one layer are true, so are those of the next.
//!
//! **No solution is shorter.** Follow any route that a fact is about. If the largest size
//! has placement `x` after `m` moves, then `parts[x]` holds for the smaller discs and `v + m`.
//! The *seeds* make that true at first. A small move keeps it true, and the rule for *moves*
//! carries it across a large one. *Reading off* then gives the fact's own bound.
//!
//! **One solution is that short.** A routine's moves are legal, and between them the
//! smaller discs go from pile to pile by the routines of the layer below.

use super::format::{Bound, End, Fact, Layer, Routine, Term};
use super::{Rule, Weight};
use crate::puzzle::{Move, Peg, Placement, Rules};

/// The most terms in one list. It keeps the checker's time in proportion to the file.
const MAX_TERMS: usize = 16;

pub(super) struct Step<'a> {
    pub(super) rules: &'a Rules,
    /// How the start and the goal place the largest size.
    pub(super) start: Placement,
    pub(super) goal: &'a [Placement],
    pub(super) below: &'a Layer,
    pub(super) layer: &'a Layer,
}

fn require(rule: Rule, holds: bool) -> Result<(), Rule> {
    if holds { Ok(()) } else { Err(rule) }
}

/// At height 0 there is one position, and no move. So every claim is true if each
/// weight is 0, and each bound has a term on every peg.
pub(super) fn check_ground(layer: &Layer) -> Result<(), Rule> {
    let is_zero = layer.clone().weights().all(|weight| *weight == Weight::ZERO);
    require(
        Rule::Ground,
        is_zero && layer.facts().all(|it| !it.bound.0.iter().any(Vec::is_empty)),
    )?;
    require(Rule::Shape, layer.lists().all(|terms| terms.len() <= MAX_TERMS))
}

impl Step<'_> {
    pub(super) fn check(&self) -> Result<(), Rule> {
        let Step { rules, below, layer, .. } = *self;
        let shape = (rules.piles(Peg::A).len(), layer.nodes.len());
        require(
            Rule::Shape,
            layer.nodes.iter().all(|it| (it.edges.len(), it.excess.len()) == shape),
        )?;
        require(Rule::Shape, layer.facts().all(|fact| fact.parts.len() == rules.shifts().width()))?;
        require(Rule::Shape, layer.lists().all(|terms| terms.len() <= MAX_TERMS))?;

        layer.facts().try_for_each(|fact| self.check_fact(fact))?;
        for node in &layer.nodes {
            for (other, &most) in layer.nodes.iter().zip(&node.excess) {
                let mut orders = node.edges.iter().zip(&other.edges);
                require(Rule::Excess, orders.all(|(low, high)| self.is_below(low, most, high)))?;
            }
            for (peg, fact) in Peg::THREE.into_iter().zip(&node.entered) {
                let Some(fact) = fact else { continue };
                for (pile, terms) in rules.piles(peg).iter().zip(&node.edges) {
                    let part = &fact.parts[pile.index()];
                    require(Rule::Seed, self.follows(part, Weight::ZERO, terms, peg))?;
                }
            }
        }
        let seed = &layer.start.parts[self.start.index()];
        require(Rule::Seed, self.is_within(seed, Weight::ZERO, &below.start.bound))?;

        layer.routines.iter().try_for_each(|routine| self.check_routine(routine))?;
        require(Rule::NoneShorter, layer.minimum.is_at_most(layer.start.bound.1))?;
        let solution = length(layer, End::Start, End::Goal);
        require(Rule::OneAsShort, solution.is_some_and(|it| it.is_at_most(layer.minimum)))
    }

    /// The rules for moves and for reading off.
    fn check_fact(&self, Fact { bound: Bound(pegs, goal), parts }: &Fact) -> Result<(), Rule> {
        for shift in self.rules.shifts().all() {
            let (third, after) = (shift.step.third(), &parts[shift.to.index()]);
            let before = &parts[shift.from.index()].0[third as usize];
            require(Rule::Move, self.follows(after, Weight::ONE, before, third))?;
        }
        for (peg, terms) in Peg::THREE.into_iter().zip(pegs) {
            for (order, pile) in self.rules.piles(peg).iter().enumerate() {
                let mut claimed = Vec::new();
                for &Term(weight, node) in terms {
                    let edges = &self.layer.nodes.get(node as usize).ok_or(Rule::Shape)?.edges;
                    claimed.extend(edges[order].iter().map(|edge| Term(weight + edge.0, edge.1)));
                }
                let part = &parts[pile.index()].0[peg as usize];
                require(Rule::ReadingOff, self.is_below(&claimed, Weight::ZERO, part))?;
            }
        }
        require(Rule::ReadingOff, self.goal.iter().all(|x| goal.is_at_most(parts[x.index()].1)))
    }

    /// Whether `part ≤ more + weight + entered(node, peg)` in the layer below, for every term.
    fn follows(&self, part: &Bound, more: Weight, terms: &[Term], peg: Peg) -> bool {
        terms.iter().all(|&Term(weight, node)| {
            let entered =
                self.below.nodes.get(node as usize).map(|node| &node.entered[peg as usize]);
            matches!(entered, Some(Some(fact)) if self.is_within(part, more + weight, &fact.bound))
        })
    }

    /// Whether `low ≤ more + high`, on every peg and at the goal.
    fn is_within(&self, low: &Bound, more: Weight, high: &Bound) -> bool {
        let mut pegs = low.0.iter().zip(&high.0);
        pegs.all(|(low, high)| self.is_below(low, more, high)) && low.1.is_at_most(more + high.1)
    }

    /// Whether the least of `lows` is at most `more` plus the least of `highs`, on every pile
    /// of the layer below. It is enough that each of `highs` has one of `lows` under it.
    fn is_below(&self, lows: &[Term], more: Weight, highs: &[Term]) -> bool {
        highs.iter().all(|high| {
            lows.iter().any(|low| {
                let node = self.below.nodes.get(low.1 as usize);
                let excess = node.and_then(|node| node.excess.get(high.1 as usize));
                excess.is_some_and(|&excess| (low.0 + excess).is_at_most(more + high.0))
            })
        })
    }

    fn check_routine(&self, routine: &Routine) -> Result<(), Rule> {
        let (&[mut placement], mut end) = self.split(routine.from)? else {
            return Err(Rule::Route);
        };
        let mut total = Weight::ZERO;
        for (step, pile) in &routine.moves {
            let step: Move = step.parse().map_err(|_| Rule::Shape)?;
            let aside = End::pile(step.third(), *pile);
            let shift =
                self.rules.shifts().successors(placement).iter().find(|shift| shift.step == step);
            total = total + length(self.below, end, aside).ok_or(Rule::Route)? + Weight::ONE;
            (placement, end) = (shift.ok_or(Rule::Route)?.to, aside);
        }
        let (targets, last) = self.split(routine.to)?;
        require(Rule::Route, targets.contains(&placement))?;
        total = total + length(self.below, end, last).ok_or(Rule::Route)?;
        require(Rule::Length, total.is_at_most(routine.length))
    }

    /// The placements that an end allows its largest size, and the end of its smaller discs.
    fn split(&self, end: End) -> Result<(&[Placement], End), Rule> {
        let (peg, pile) = match end {
            End::Start => return Ok((std::slice::from_ref(&self.start), End::Start)),
            End::Goal => return Ok((self.goal, End::Goal)),
            End::A(pile) => (Peg::A, pile),
            End::B(pile) => (Peg::B, pile),
            End::C(pile) => (Peg::C, pile),
        };
        let &(order, rest) = self.layer.piles.get(pile as usize).ok_or(Rule::Shape)?;
        let placement = self.rules.piles(peg).get(usize::from(order)).ok_or(Rule::Shape)?;
        Ok((std::slice::from_ref(placement), End::pile(peg, rest)))
    }
}

fn length(layer: &Layer, from: End, to: End) -> Option<Weight> {
    let index = layer.routines.binary_search_by_key(&(from, to), |it| (it.from, it.to)).ok()?;
    Some(layer.routines[index].length)
}
