//! One chain's layers in plain numbers. What each must claim is gathered from the top down. Its
//! nodes are then numbered in sorted order, from the bottom up, so that layers which do the same
//! work have the same shape.

use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};

use super::facts::{Exact, Facts, Needs, Source, Spreads};
use super::growth::Mixes;
use crate::halt::Halt;
use crate::memory::Budget;
use crate::spread::Gates;
use crate::table::Edge;
use crate::verify::certificate::{Fact, Layer, Node, Term};

/// Most lists have one or two terms, so a shape's memory is mostly that of its lists.
const SHAPE_BYTES_PER_WEIGHT: usize = 40;

/// A layer, with its weights kept apart.
pub(super) struct Sample {
    pub(super) shape: Rc<Layer<()>>,
    /// The hash of its shape. Only the checker need be right.
    pub(super) likeness: u64,
    pub(super) weights: Vec<u128>,
    pub(super) mixes: Mixes,
}

/// The facts and the excesses of one height. The first fact is about the start.
struct Claims {
    facts: Vec<(Source, Rc<Exact>)>,
    excesses: Vec<(u32, u32)>,
}

/// A node's number within its layer, by its number in the spreads.
type Numbers = HashMap<u32, u32>;

/// The layers from height 1 up to `top`, within a budget.
pub(super) fn build(
    facts: &mut Facts,
    spreads: &mut Spreads,
    top: usize,
    budget: &Budget,
) -> Result<Vec<Sample>, Halt> {
    let claims = gather(facts, spreads, top)?;
    let mut numbers = Numbers::from_iter([(0, 0)]);
    let mut shapes = HashMap::default();
    let sample = |claims: Claims| {
        let layer = number_nodes(&claims, spreads, &mut numbers);
        let mut weights = Vec::new();
        let shape = layer.map(&mut |&weight| weights.push(weight));
        let likeness = FixedState::default().hash_one(&shape);
        weights.shrink_to_fit();
        let more = if shapes.contains_key(&likeness) { 0 } else { SHAPE_BYTES_PER_WEIGHT };
        budget.take(weights.len() * (size_of::<u128>() + more))?;
        let shape = Rc::clone(shapes.entry(likeness).or_insert(shape.into()));
        Ok(Sample { shape, likeness, mixes: Mixes::of(&weights), weights })
    };
    claims.into_iter().rev().map(sample).collect()
}

/// From the top down.
fn gather(facts: &mut Facts, spreads: &mut Spreads, top: usize) -> Result<Vec<Claims>, Halt> {
    let mut all = Vec::new();
    let mut needs = Needs { facts: vec![Source::Start], excesses: Vec::new() };
    for height in (1..=top).rev() {
        let Needs { facts: sources, excesses } = std::mem::take(&mut needs);
        let mut claims = Claims { facts: Vec::new(), excesses };
        for source in sources {
            let fact = facts.get(spreads, height, source)?;
            needs.facts.extend(&fact.below.facts);
            needs.excesses.extend(&fact.below.excesses);
            claims.facts.push((source, fact));
        }
        for &(low, high) in &claims.excesses {
            let most = spreads.gates.excess(low, high);
            let [lows, highs] = [low, high].map(|node| spreads.gates.row(node).to_vec());
            for (lows, highs) in lows.iter().zip(highs) {
                highs
                    .iter()
                    .for_each(|high| needs.cover(&mut spreads.gates, lows, high.raised(most)));
            }
        }
        needs.tidy();
        all.push(claims);
    }
    Ok(all)
}

/// The layer that makes some claims. `numbers` are those of the layer below, and are left as its.
fn number_nodes(claims: &Claims, spreads: &mut Spreads, numbers: &mut Numbers) -> Layer<u128> {
    let (pairs, below) = (spreads.pairs(), std::mem::take(numbers));
    let lists = |lists: &[Vec<Edge<u128>>]| {
        let sorted = |edges: &Vec<Edge<u128>>| {
            let mut terms = Vec::from_iter(edges.iter().map(|&edge| term(edge, &below)));
            terms.sort_by_key(|&Term(_, node)| node);
            terms
        };
        Vec::from_iter(lists.iter().map(sorted))
    };
    // Whatever node a claim names, it came from some fact's term on a pair.
    let borders = claims.facts.iter().flat_map(|(_, fact)| &fact.spread.border[..pairs]);
    let used = HashSet::from_iter(borders.map(|term| term.child));
    let mut rows = Vec::from_iter(used.into_iter().map(|old| (lists(spreads.gates.row(old)), old)));
    rows.sort();
    numbers.extend(rows.iter().map(|&(_, old)| old).zip(0..));
    let node = |(edges, _)| Node { edges, excess: Vec::new(), entered: vec![None; pairs] };
    let mut nodes = Vec::from_iter(rows.into_iter().map(node));

    for &(low, high) in &claims.excesses {
        let claim = Term(spreads.gates.excess(low, high), numbers[&high]);
        nodes[numbers[&low] as usize].excess.push(claim);
    }
    nodes.iter_mut().for_each(|node| node.excess.sort_by_key(|&Term(_, other)| other));
    let fact = |Exact { spread, goal, .. }: &Exact| Fact {
        gates: spread.border[..pairs].iter().map(|&edge| term(edge, numbers)).collect(),
        goal: *goal,
        parts: spread.parts.chunks(pairs).map(lists).collect(),
    };
    for (source, exact) in &claims.facts {
        if let Source::Entered { node, pair } = *source {
            nodes[numbers[&node] as usize].entered[pair] = Some(fact(exact));
        }
    }
    Layer { start: fact(&claims.facts[0].1), nodes }
}

fn term(Edge { weight, child }: Edge<u128>, numbers: &Numbers) -> Term<u128> {
    Term(weight, numbers[&child])
}
