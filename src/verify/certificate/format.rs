//! A certificate as data, and as JSON. `docs/certificate.md` says what each part claims.

use serde::{Deserialize, Serialize};

use super::Weight;

/// The version of the format that this program writes and reads.
pub const FORMAT: u64 = 1;

/// The evidence for a puzzle's minimum at every size.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Certificate {
    pub(crate) certificate: u64,
    pub(crate) puzzle: Definition,
    /// Chain `r` is for the numbers of sizes that are `r` modulo the number of chains.
    pub(crate) chains: Vec<Chain>,
}

/// The entries of a puzzle file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    pub name: String,
    pub colours: Vec<String>,
    pub start: Vec<String>,
    pub goal: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    /// The low heights, from 0.
    pub first: Vec<Layer>,
    /// The next heights, which then repeat for ever with growing weights.
    pub cycle: Vec<Layer>,
}

/// What is claimed at one height, with its evidence in terms of the height below.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub minimum: Weight,
    pub start: Fact,
    pub nodes: Vec<Node>,
    /// Single piles: the order of the largest size, and a pile of the layer below.
    pub piles: Vec<(u8, u32)>,
    /// Sorted by their ends.
    pub routines: Vec<Routine>,
}

/// A value for each pile: the weight, plus that of the node with this number.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Term(pub Weight, pub u32);

/// A value for each pile, given for each order of the largest size as the least of some terms.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub edges: Vec<Vec<Term>>,
    /// For each node of the layer, a weight by which this one never exceeds it.
    pub excess: Vec<Weight>,
    /// For each peg: a bound that holds for every pile there, and this node's value for it.
    pub entered: [Option<Box<Fact>>; 3],
}

/// It *holds for* a position and a number `v` if every route of `m` moves from there has
/// `v + m` at least its value at the route's end: a pile on A, B or C, or else a goal.
/// Its value on a peg is the least of that peg's terms.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bound(pub [Vec<Term>; 3], pub Weight);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    pub bound: Bound,
    /// For each placement, a bound on the smaller discs while the largest size lies so.
    pub parts: Vec<Bound>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum End {
    #[serde(rename = "start")]
    Start,
    #[serde(rename = "goal")]
    Goal,
    A(u32),
    B(u32),
    C(u32),
}

/// A way from one end to the other in `length` moves at most.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Routine {
    pub from: End,
    pub to: End,
    pub length: Weight,
    /// The moves of the largest size, each with the pile that the smaller discs then form.
    pub moves: Vec<(String, u32)>,
}

impl End {
    pub fn pile(peg: crate::puzzle::Peg, number: u32) -> End {
        [End::A, End::B, End::C][peg as usize](number)
    }
}

impl Layer {
    pub(super) fn facts(&self) -> impl Iterator<Item = &Fact> {
        let entered = self.nodes.iter().flat_map(|node| node.entered.iter().flatten());
        entered.map(Box::as_ref).chain([&self.start])
    }

    /// Every list of terms in the layer.
    pub(super) fn lists(&self) -> impl Iterator<Item = &Vec<Term>> {
        let bounds = self.facts().flat_map(|fact| fact.parts.iter().chain([&fact.bound]));
        bounds.flat_map(|bound| &bound.0).chain(self.nodes.iter().flat_map(|node| &node.edges))
    }

    /// Every weight in the layer, in a fixed order.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut Weight> {
        let in_nodes = self.nodes.iter_mut().flat_map(|node| {
            let edges = node.edges.iter_mut().flatten().map(|edge| &mut edge.0);
            let excess = node.excess.iter_mut();
            edges.chain(excess).chain(node.entered.iter_mut().flatten().flat_map(|it| it.weights()))
        });
        let lengths = self.routines.iter_mut().map(|routine| &mut routine.length);
        [&mut self.minimum].into_iter().chain(self.start.weights()).chain(in_nodes).chain(lengths)
    }
}

impl Fact {
    fn weights(&mut self) -> impl Iterator<Item = &mut Weight> {
        let bounds = [&mut self.bound].into_iter().chain(&mut self.parts);
        bounds.flat_map(|Bound(pegs, goal)| {
            pegs.iter_mut().flatten().map(|term| &mut term.0).chain([goal])
        })
    }
}
