//! A certificate as data, and as JSON. `docs/certificate.md` says what each part claims.

use serde::{Deserialize, Serialize};

use super::{Growth, Weight};

/// The version of the format that this program writes.
pub const FORMAT: u64 = 2;

/// The evidence for a puzzle's minimum at every size.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Certificate {
    pub(crate) certificate: u64,
    pub(crate) puzzle: Definition,
    pub(crate) growth: Growth,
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
    pub moves: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    /// The low heights, from 1.
    pub first: Vec<Layer>,
    /// The next heights, which then repeat for ever with growing weights.
    pub cycle: Vec<Layer>,
}

/// What is claimed at one height, with its evidence in terms of the height below.
#[derive(Clone, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer<W = Weight> {
    pub start: Fact<W>,
    pub nodes: Vec<Node<W>>,
}

/// A value for each gate: the weight, plus that of the node with this number.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Term<W = Weight>(pub W, pub u32);

/// A value for each gate of a pair.
#[derive(Clone, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node<W = Weight> {
    /// For each clear placement of the largest size, terms of the layer below. It is their least.
    pub edges: Vec<Vec<Term<W>>>,
    /// Terms of this layer that it never exceeds, in the order of their nodes.
    pub excess: Vec<Term<W>>,
    /// By pair, the fact about routes that begin at its gates, each with this node's value there.
    pub entered: Vec<Option<Fact<W>>>,
}

/// The distances from some source.
#[derive(Clone, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact<W = Weight> {
    /// To the gates of each pair.
    pub gates: Vec<Term<W>>,
    /// To the nearest goal.
    pub goal: W,
    /// By placement of the largest size and then by pair, to the gates of the smaller sizes.
    /// Each is the least of some terms of the layer below.
    pub parts: Vec<Vec<Vec<Term<W>>>>,
}

impl<W> Layer<W> {
    /// The same layer with other weights. They are met in a fixed order.
    pub fn map<New>(&self, change: &mut impl FnMut(&W) -> New) -> Layer<New> {
        let start = self.start.map(change);
        let node = |node: &Node<W>| Node {
            edges: map_lists(&node.edges, change),
            excess: map_terms(&node.excess, change),
            entered: node.entered.iter().map(|fact| Some(fact.as_ref()?.map(change))).collect(),
        };
        Layer { start, nodes: self.nodes.iter().map(node).collect() }
    }
}

impl<W> Fact<W> {
    fn map<New>(&self, change: &mut impl FnMut(&W) -> New) -> Fact<New> {
        Fact {
            gates: map_terms(&self.gates, change),
            goal: change(&self.goal),
            parts: self.parts.iter().map(|part| map_lists(part, change)).collect(),
        }
    }
}

fn map_lists<W, New>(
    lists: &[Vec<Term<W>>],
    change: &mut impl FnMut(&W) -> New,
) -> Vec<Vec<Term<New>>> {
    lists.iter().map(|terms| map_terms(terms, change)).collect()
}

fn map_terms<W, New>(terms: &[Term<W>], change: &mut impl FnMut(&W) -> New) -> Vec<Term<New>> {
    terms.iter().map(|Term(weight, node)| Term(change(weight), *node)).collect()
}
