//! The table's values on gates, and how far a move makes them fall.
//!
//! A disc can move only when all smaller discs are clear of its two pegs: at a *gate* of that
//! pair. So to compare the two sides of a move, it is enough to know each node's values on the
//! gates of each pair: its *profile* there. A gate of `s` sizes is a clear placement `c` for size
//! `s`, on a gate `g` of `s − 1` sizes. With `edge(v, c)` for the edge that node `v` has for `c`,
//!
//! ```text
//! profile(leaf)    = 0, a dead end, or impossible, as the leaf says
//! profile(v)(c, g) = edge(v, c).weight + profile(edge(v, c).child)(g)
//! greatest(f − h)  = max over c of greatest(f(c, ·) − h(c, ·))
//! ```
//!
//! From a dead end to a value the fall is endless, and anywhere else that a side has no value
//! it is less than any number. A profile is a narrow diagram, with one edge for each clear
//! placement. Many nodes of the table share each one, so `greatest` is remembered.

use foldhash::HashMap;

use super::Flaw;
use crate::memory::{Budget, entry_bytes};
use crate::puzzle::{Placement, Shift, Shifts};
use crate::rows::Rows;
use crate::table::{Edge, Leaf};

/// The reader holds every path below 2⁵³, so adding weights to this leaves it far from
/// every true fall, and from overflow.
const ENDLESS: i64 = 1 << 61;

/// A value for each gate: `base`, plus the weights on the gate's path from `node`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
struct Profile {
    base: i64,
    node: u32,
}

/// One profile less another of the same height: for each gate, how far a move lowers the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fall {
    base: i64,
    /// Both nodes in one word, which halves the time of a look-up.
    nodes: u64,
}

impl Fall {
    fn between(before: Profile, after: Profile) -> Fall {
        let nodes = u64::from(before.node) << 32 | u64::from(after.node);
        Fall { base: before.base - after.base, nodes }
    }
}

/// A move of a node's own size that lowers the table somewhere.
pub(super) struct Descent {
    pub(super) shift: Shift,
    pub(super) fall: Fall,
    pub(super) greatest: i64,
}

impl Descent {
    pub(super) fn is_from_a_dead_end(&self) -> bool {
        self.greatest > ENDLESS / 2
    }
}

pub(super) struct Profiles<'a> {
    pub(super) shifts: &'a Shifts,
    all_shifts: Vec<Shift>,
    /// The narrow nodes, of which the first are the leaves.
    rows: Rows<Profile>,
    /// By narrow node, whether some gate under it has a value.
    has_value: Vec<bool>,
    /// By node of the table and then by pair, for the layer below and for this one so far.
    below: Vec<Profile>,
    layer: Vec<Profile>,
    /// For pairs of narrow nodes, with no base.
    greatest: HashMap<u64, i64>,
    /// For the node in hand: the profiles under its edges, by placement and then by pair, and
    /// the row of the profile that is being put together.
    under: Vec<Profile>,
    narrow: Vec<Profile>,
    budget: &'a Budget,
}

impl<'a> Profiles<'a> {
    pub(super) fn new(shifts: &'a Shifts, budget: &'a Budget) -> Self {
        let of = |leaf| Profile { base: 0, node: leaf as u32 };
        let (mut rows, mut greatest) = (Rows::new(shifts.clear_width()), HashMap::default());
        for before in Leaf::ALL {
            // A leaf has no edges, so it takes a row that no other node can have.
            rows.number(&vec![Profile { base: ENDLESS, ..of(before) }; shifts.clear_width()]);
            for after in Leaf::ALL {
                let fall = match (before, after) {
                    (Leaf::Distance, Leaf::Distance) => 0,
                    (Leaf::DeadEnd, Leaf::Distance) => ENDLESS,
                    _ => -ENDLESS,
                };
                greatest.insert(Fall::between(of(before), of(after)).nodes, fall);
            }
        }
        Profiles {
            shifts,
            all_shifts: shifts.all().collect(),
            rows,
            has_value: Leaf::ALL.map(|leaf| leaf == Leaf::Distance).to_vec(),
            below: Leaf::ALL.iter().flat_map(|&leaf| vec![of(leaf); shifts.pairs()]).collect(),
            layer: Vec::new(),
            greatest,
            under: Vec::new(),
            narrow: Vec::new(),
            budget,
        }
    }

    /// Takes in the next node of the layer, and lists its descents.
    pub(super) fn add_node(
        &mut self,
        row: &[Edge],
        descents: &mut Vec<Descent>,
    ) -> Result<(), Flaw> {
        let (pairs, mut under) = (self.shifts.pairs(), std::mem::take(&mut self.under));
        under.clear();
        for &Edge { weight, child } in row {
            let raised = |below: &Profile| Profile { base: below.base + weight as i64, ..*below };
            under.extend(self.below[child as usize * pairs..][..pairs].iter().map(raised));
        }
        for pair in 0..pairs {
            self.narrow.clear();
            self.narrow
                .extend(self.shifts.clear(pair).iter().map(|c| under[c.index() * pairs + pair]));
            let profile = self.of_narrow()?;
            self.layer.push(profile);
        }
        descents.clear();
        for index in 0..self.all_shifts.len() {
            let shift = self.all_shifts[index];
            let side = |x: Placement| under[x.index() * pairs + usize::from(shift.pair)];
            let fall = Fall::between(side(shift.from), side(shift.to));
            let greatest = self.greatest(fall)?;
            if greatest > 0 {
                descents.push(Descent { shift, fall, greatest });
            }
        }
        self.under = under;
        Ok(())
    }

    pub(super) fn end_layer(&mut self) {
        self.below = std::mem::take(&mut self.layer);
    }

    /// `fall(c, ·)`: the same fall, once the gate's largest size takes the clear placement `c`.
    #[inline]
    pub(super) fn narrowed(&self, fall: Fall, c: usize) -> Fall {
        let edge = |node: u64| self.rows.row(node as u32)[c];
        let rest = Fall::between(edge(fall.nodes >> 32), edge(fall.nodes));
        Fall { base: fall.base + rest.base, ..rest }
    }

    /// The greatest value of a fall, over all gates.
    #[inline(always)]
    pub(super) fn greatest(&mut self, fall: Fall) -> Result<i64, Flaw> {
        match self.greatest.get(&fall.nodes) {
            Some(known) => Ok(fall.base + known),
            None => self.work_out_greatest(fall),
        }
    }

    #[inline(never)]
    fn work_out_greatest(&mut self, fall: Fall) -> Result<i64, Flaw> {
        let mut greatest = i64::MIN;
        for c in 0..self.shifts.clear_width() {
            greatest = greatest.max(self.greatest(self.narrowed(fall, c))?);
        }
        self.budget.take(entry_bytes::<(u64, i64)>())?;
        self.greatest.insert(fall.nodes, greatest - fall.base);
        Ok(greatest)
    }

    /// The profile whose edges are in `narrow`. Rows whose values differ by a constant share a node.
    #[inline]
    fn of_narrow(&mut self) -> Result<Profile, Flaw> {
        let row = &mut self.narrow[..];
        let has_value = |edge: &Profile| self.has_value[edge.node as usize];
        let base = row.iter().find(|edge| has_value(edge)).map(|edge| edge.base);
        for edge in row.iter_mut() {
            edge.base = if has_value(edge) { edge.base - base.unwrap_or(0) } else { 0 };
        }
        let node = self.rows.number(row);
        if node as usize == self.has_value.len() {
            self.budget.take(self.rows.row_bytes())?;
            self.has_value.push(base.is_some());
        }
        Ok(Profile { base: base.unwrap_or(0), node })
    }
}
