//! The table's values on gates.
//!
//! A disc can move only when all smaller discs are clear of its two pegs: at a *gate* of that
//! pair. So to compare the two sides of a move, it is enough to know each node's values on the
//! gates of each pair: its *profile* there. A gate of `s` sizes is a clear placement `c` for size
//! `s`, on a gate `g` of `s − 1` sizes. With `edge(v, c)` for the edge that node `v` has for `c`,
//!
//! ```text
//! profile(leaf)    = 0, a dead end, or impossible, as the leaf says
//! profile(v)(c, g) = edge(v, c).weight + profile(edge(v, c).child)(g)
//! ```
//!
//! A profile is a narrow diagram, with one edge for each clear placement. Many nodes of the table
//! share each one. So every core looks for those that are known, and then one adds the rest.

use rayon::prelude::*;

use super::{Batch, EDGES_PER_TASK, Flaw};
use crate::memory::Budget;
use crate::puzzle::Shifts;
use crate::rows::Rows;
use crate::table::{Edge, Leaf};

/// A value for each gate: `base`, plus the weights on the gate's path from `node`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub(super) struct Profile {
    pub(super) base: i64,
    pub(super) node: u32,
}

/// No profile has this node.
const NEW: Profile = Profile { base: 0, node: u32::MAX };

pub(super) struct Profiles<'a> {
    shifts: &'a Shifts,
    /// The narrow nodes, of which the first are the leaves.
    rows: Rows<Profile>,
    /// By narrow node, whether some gate under it has a value.
    has_value: Vec<bool>,
    /// By node of the table and then by pair, for the layer below and for this one so far.
    below: Vec<Profile>,
    layer: Vec<Profile>,
    budget: &'a Budget,
}

impl<'a> Profiles<'a> {
    pub(super) fn new(shifts: &'a Shifts, budget: &'a Budget) -> Self {
        let of = |leaf| Profile { base: 0, node: leaf as u32 };
        let mut rows = Rows::new(shifts.clear_width());
        for leaf in Leaf::ALL {
            // A leaf has no edges, so it takes a row that no other node can have.
            rows.number(&vec![Profile { base: i64::MAX, ..of(leaf) }; shifts.clear_width()]);
        }
        Profiles {
            shifts,
            rows,
            has_value: Leaf::ALL.map(|leaf| leaf == Leaf::Distance).to_vec(),
            below: Leaf::ALL.iter().flat_map(|&leaf| vec![of(leaf); shifts.pairs()]).collect(),
            layer: Vec::new(),
            budget,
        }
    }

    /// The profile under an edge of this layer, with the edge's weight.
    #[inline]
    pub(super) fn under(&self, edge: Edge, pair: usize) -> Profile {
        let below = self.below[edge.child as usize * self.shifts.pairs() + pair];
        Profile { base: below.base + edge.weight as i64, ..below }
    }

    /// Writes the same for each of some edges, and then for each pair. Their loads overlap.
    #[inline]
    pub(super) fn under_each(&self, edges: &[Edge], under: &mut Vec<Profile>) {
        let pairs = self.shifts.pairs();
        under.resize(edges.len() * pairs, NEW);
        for (own, &Edge { weight, child }) in under.chunks_exact_mut(pairs).zip(edges) {
            for (own, below) in own.iter_mut().zip(&self.below[child as usize * pairs..]) {
                *own = Profile { base: below.base + weight as i64, ..*below };
            }
        }
    }

    /// The edges of a narrow node.
    pub(super) fn row(&self, node: u32) -> &[Profile] {
        self.rows.row(node)
    }

    pub(super) fn add_nodes(&mut self, Batch { edges, ends_layer, .. }: Batch) -> Result<(), Flaw> {
        let (width, pairs) = (self.shifts.width(), self.shifts.pairs());
        let mut profiles = vec![NEW; edges.len() / width * pairs];
        let nodes = edges.par_chunks(width).zip(profiles.par_chunks_mut(pairs));
        nodes.with_min_len(EDGES_PER_TASK / width).for_each_init(Vec::new, |narrow, (row, own)| {
            for (pair, profile) in own.iter_mut().enumerate() {
                let base = self.narrow(row, pair, narrow).unwrap_or(0);
                *profile = self.rows.find(narrow).map_or(NEW, |node| Profile { base, node });
            }
        });
        let mut narrow = Vec::new();
        for (index, profile) in profiles.iter_mut().enumerate().filter(|(_, own)| **own == NEW) {
            let row = &edges[index / pairs * width..][..width];
            let base = self.narrow(row, index % pairs, &mut narrow);
            *profile = Profile { base: base.unwrap_or(0), node: self.rows.number(&narrow) };
            if self.rows.len() > self.has_value.len() {
                self.budget.take(self.rows.row_bytes())?;
                self.has_value.push(base.is_some());
            }
        }
        self.layer.extend(profiles);
        if ends_layer {
            std::mem::swap(&mut self.below, &mut self.layer);
            self.layer.clear();
        }
        Ok(())
    }

    /// Writes the edges of a node's profile, and gives its base if any gate has a value.
    /// Profiles that differ by a constant have the same edges.
    #[inline]
    fn narrow(&self, row: &[Edge], pair: usize, edges: &mut Vec<Profile>) -> Option<i64> {
        let mut base = None;
        edges.clear();
        edges.extend(self.shifts.clear(pair).iter().map(|c| {
            let edge = self.under(row[c.index()], pair);
            let has_value = self.has_value[edge.node as usize];
            let above = if has_value { edge.base - *base.get_or_insert(edge.base) } else { 0 };
            Profile { base: above, ..edge }
        }));
        base
    }
}
