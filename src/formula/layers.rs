//! One chain's layers in plain numbers, from height 0 up. What each must claim is gathered
//! from the top down. Its nodes and piles are then numbered in sorted order, from the bottom
//! up, so that layers which do the same work have the same shape.

use std::collections::{BTreeMap, BTreeSet};

use super::bounds::{Bounds, Exact, Needs};
use super::piles::{PileSpreads, on_pegs};
use super::routes::{Place, Route, Routes};
use crate::puzzle::{Peg, Puzzle};
use crate::spread::{Apart, Gates};
use crate::table::Edge;
use crate::verify::certificate::{Bound, End, Fact, Layer, Node, Routine, Term, Weight};

/// The most nodes at one height. Each has a claim about every other.
pub(super) const MAX_NODES: usize = 500;

/// A node's number within its layer, by its number in the spreads.
type Numbers = BTreeMap<u32, u32>;

/// The layers up to a height for the chain that `sizes` is in, unless one has too many nodes.
pub(super) fn build(
    puzzle: &Puzzle,
    spreads: &mut PileSpreads,
    sizes: usize,
    heights: usize,
) -> Option<Vec<Layer>> {
    let mut bounds = Bounds::new(puzzle, spreads, sizes);
    let mut starts = vec![Exact::default()];
    for height in 1..=heights {
        starts.push(bounds.start(height, &starts[height - 1]));
    }
    let mut needs: Vec<Needs> = (0..=heights).map(|_| Needs::default()).collect();
    for height in (1..=heights).rev() {
        needs[height - 1] = bounds.close(height, &mut needs[height], &starts[height]);
        if needs[height].nodes.len() > MAX_NODES {
            return None;
        }
    }
    let routes = gather_routes(Routes::new(puzzle, spreads, sizes), heights);

    let mut layers = Vec::new();
    let (mut numbers, mut piles) = (Numbers::new(), Vec::new());
    for ((needs, start), routes) in needs.into_iter().zip(starts).zip(routes) {
        let (numbers_below, piles_below) = (numbers, piles);
        let nodes;
        (nodes, numbers) = nodes_of(&needs, spreads.nodes(), &numbers_below);
        piles = piles_of(&routes);
        let end = |place: &Place| match place {
            Place::Start => End::Start,
            Place::Goal => End::Goal,
            Place::Pile(peg, orders) => End::pile(*peg, pile_number(&piles, orders)),
        };
        let number_below = |pile: &[u8]| pile_number(&piles_below, pile);
        let routine = |((from, to), route): (&(Place, Place), &Route)| {
            let moves =
                route.moves.iter().map(|(step, pile)| (step.to_string(), number_below(pile)));
            let length = constant(route.length);
            Routine { from: end(from), to: end(to), length, moves: moves.collect() }
        };
        let split = |pile: &Vec<u8>| Some((*pile.first()?, number_below(&pile[1..])));
        layers.push(Layer {
            minimum: constant(start.goal),
            start: fact(&start, &numbers, &numbers_below),
            nodes,
            piles: piles.iter().filter_map(split).collect(),
            routines: routes.iter().map(routine).collect(),
        });
    }
    Some(layers)
}

type Gathered = BTreeMap<(Place, Place), Route>;

/// By height from 0: the solution, and every leg of the routes one height up.
fn gather_routes(mut routes: Routes, heights: usize) -> Vec<Gathered> {
    let mut layers = Vec::new();
    let mut legs = BTreeSet::new();
    for height in (0..=heights).rev() {
        legs.insert((Place::Start, Place::Goal));
        let route = |(from, to): (Place, Place)| {
            let route = match height {
                0 => Route { length: 0, moves: Vec::new(), stops: Vec::new() },
                _ => routes.between(height, &from, &to),
            };
            ((from, to), route)
        };
        let layer: Gathered = legs.into_iter().map(route).collect();
        let pairs = layer.values().flat_map(|route| route.stops.windows(2));
        legs = pairs.map(|pair| (pair[0].clone(), pair[1].clone())).collect();
        layers.insert(0, layer);
    }
    layers
}

/// The piles at which some routes begin or end, sorted.
fn piles_of(routes: &Gathered) -> Vec<Vec<u8>> {
    let piles = routes.keys().flat_map(|(from, to)| [from, to]).filter_map(|place| match place {
        Place::Pile(_, orders) => Some(orders.clone()),
        _ => None,
    });
    piles.collect::<BTreeSet<_>>().into_iter().collect()
}

fn pile_number(sorted: &[Vec<u8>], pile: &[u8]) -> u32 {
    sorted.partition_point(|other| other[..] < *pile) as u32
}

fn nodes_of(needs: &Needs, nodes: &mut Apart, below: &Numbers) -> (Vec<Node>, Numbers) {
    let edges = |node: u32| nodes.row(node).iter().map(|list| terms(list, below)).collect();
    let mut rows: Vec<(Vec<Vec<Term>>, u32)> =
        needs.nodes.iter().map(|&node| (edges(node), node)).collect();
    rows.sort();
    let sorted: Vec<u32> = rows.iter().map(|&(_, node)| node).collect();
    let numbers: Numbers = sorted.iter().copied().zip(0..).collect();
    let node = |(edges, node)| {
        let excess = sorted.iter().map(|&other| constant(nodes.excess(node, other))).collect();
        let entered = |peg| Some(fact(needs.entered.get(&(node, peg))?, &numbers, below).into());
        Node { edges, excess, entered: Peg::THREE.map(entered) }
    };
    (rows.into_iter().map(node).collect(), numbers)
}

fn fact(exact: &Exact, numbers: &Numbers, below: &Numbers) -> Fact {
    let part = |(pairs, &goal): (&[Vec<Edge>], &u64)| {
        Bound(on_pegs(pairs).map(|list| terms(list, below)), constant(goal))
    };
    let border = on_pegs(&exact.spread.border).map(|&term| terms(&[term], numbers));
    let bound = Bound(border, constant(exact.goal));
    Fact { bound, parts: exact.spread.each_part().zip(&exact.parts).map(part).collect() }
}

fn terms(list: &[Edge], numbers: &Numbers) -> Vec<Term> {
    let term = |edge: &Edge| Term(constant(edge.weight), numbers[&edge.child]);
    let mut terms: Vec<_> = list.iter().map(term).collect();
    terms.sort_by_key(|&Term(_, node)| node);
    terms
}

fn constant(moves: u64) -> Weight {
    Weight::new([0, 0, moves]).expect("a distance of so few heights is within the bound")
}
