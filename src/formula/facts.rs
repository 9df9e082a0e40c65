//! The facts of one chain in plain numbers, each with what it needs of the layer below.
//! Nodes are numbered as the spreads number them.

use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use crate::halt::Halt;
use crate::memory::entry_bytes;
use crate::puzzle::{MAX_PAIRS, Placement, Puzzle};
use crate::spread::{self, Apart, Gates, Way};
use crate::table::Edge;

pub(super) type Nodes = Apart<u128>;
pub(super) type Spreads<'a> = spread::Spreads<'a, Nodes, MAX_PAIRS>;
type Spread = spread::Spread<Nodes, MAX_PAIRS>;

/// Where a fact's routes begin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Source {
    Start,
    /// At the gates of a pair, with a node's values.
    Entered {
        node: u32,
        pair: usize,
    },
}

/// What one height must claim.
#[derive(Default)]
pub(super) struct Needs {
    pub(super) facts: Vec<Source>,
    /// Each is the excess of the first node over the second.
    pub(super) excesses: Vec<(u32, u32)>,
}

#[derive(Default)]
pub(super) struct Exact {
    pub(super) spread: Arc<Spread>,
    pub(super) goal: u128,
    pub(super) below: Needs,
}

pub(super) struct Facts<'a> {
    puzzle: &'a Puzzle,
    /// The chain's number, out of so many.
    chain: usize,
    chains: usize,
    known: HashMap<(usize, Source), Rc<Exact>>,
}

impl<'a> Facts<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, chain: usize, chains: usize) -> Self {
        Facts { puzzle, chain, chains, known: HashMap::default() }
    }

    /// A new fact's memory is taken from that of the spreads.
    pub(super) fn get(
        &mut self,
        spreads: &mut Spreads,
        height: usize,
        source: Source,
    ) -> Result<Rc<Exact>, Halt> {
        if let Some(known) = self.known.get(&(height, source)) {
            return Ok(Rc::clone(known));
        }
        let fact =
            if height == 0 { Exact::default() } else { self.work_out(spreads, height, source)? };
        let Needs { facts, excesses } = &fact.below;
        let lists = size_of_val(&facts[..]) + size_of_val(&excesses[..]);
        let bytes = lists + size_of::<Exact>() + entry_bytes::<((usize, Source), Rc<Exact>)>();
        spreads.memory = spreads.memory.saturating_sub(bytes as u64);
        Ok(Rc::clone(self.known.entry((height, source)).or_insert(fact.into())))
    }

    fn work_out(
        &mut self,
        spreads: &mut Spreads,
        height: usize,
        source: Source,
    ) -> Result<Exact, Halt> {
        let (shifts, sizes) = (spreads.shifts, self.chain + self.chains * height);
        let mut arrivals: Vec<(Placement, u128, Source)> = Vec::new();
        let entered = |term: &Edge<u128>, pair| Source::Entered { node: term.child, pair };
        let spread = match source {
            Source::Start => {
                let placement = self.puzzle.start_entry(height, sizes);
                let border = self.get(spreads, height - 1, source)?.spread.border;
                arrivals.push((placement, 0, source));
                spreads.around(&[placement], border, Way::Along)?.into()
            }
            Source::Entered { node, pair } => {
                for (&x, terms) in shifts.clear(pair).iter().zip(spreads.gates.row(node)) {
                    arrivals.extend(terms.iter().map(|term| (x, term.weight, entered(term, pair))));
                }
                spreads.entered(node, pair, Way::Along)?
            }
        };
        let part = |x: Placement| spread.under(x.index(), shifts.pairs());
        for shift in shifts.all() {
            let pair = usize::from(shift.pair);
            let arrival =
                |term: &Edge<u128>| (shift.to, term.raised(1).weight, entered(term, pair));
            arrivals.extend(part(shift.from)[pair].iter().map(arrival));
        }

        let (mut goal, mut below) = (u128::MAX, Needs::default());
        for (x, weight, source) in arrivals {
            let smaller = self.get(spreads, height - 1, source)?;
            below.facts.push(source);
            for (terms, brought) in part(x).iter().zip(smaller.spread.border) {
                below.cover(&mut spreads.gates, terms, brought.raised(weight));
            }
            if self.puzzle.goal_choices(height, sizes).contains(&x) {
                goal = goal.min(weight.saturating_add(smaller.goal));
            }
        }
        below.tidy();
        Ok(Exact { spread, goal, below })
    }
}

impl Needs {
    /// Adds the excess by which one of some terms is at most another term, if that takes one.
    pub(super) fn cover(&mut self, nodes: &mut Nodes, lows: &[Edge<u128>], high: Edge<u128>) {
        if lows.iter().any(|low| low.child == high.child && *low <= high) {
            return;
        }
        let reach = |low: &&Edge<u128>| {
            (low.raised(nodes.excess(low.child, high.child)).weight, low.weight)
        };
        self.excesses.extend(lows.iter().min_by_key(reach).map(|low| (low.child, high.child)));
    }

    /// Sorts them, and drops the repeats.
    pub(super) fn tidy(&mut self) {
        self.facts.sort_unstable();
        self.facts.dedup();
        self.facts.shrink_to_fit();
        self.excesses.sort_unstable();
        self.excesses.dedup();
        self.excesses.shrink_to_fit();
    }
}
