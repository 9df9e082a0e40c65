//! A symbolic search on `oxidd`'s BDDs, with the largest size at the root.
//!
//! Each placement is a binary number, held twice with the copies' bits
//! interleaved. Moves can be undone, so one relation serves in both directions:
//! the reached set passes from one copy to the other, and is never renamed.

use hanoi_tables::Puzzle;
use oxidd::bdd::{BDDFunction as Set, BDDManagerRef, new_manager};
use oxidd::util::{AllocResult, SatCountCache};
use oxidd::{BooleanFunction, BooleanFunctionQuant, BooleanOperator, Manager, ManagerRef};
use oxidd::{HasWorkers, WorkerPool};
use rustc_hash::FxBuildHasher;

use crate::rules::Rules;

/// Room for every search here, with few collections of garbage.
const NODES: usize = 1 << 25;

struct Encoding {
    manager: BDDManagerRef,
    sizes: usize,
    bits: usize,
}

impl Encoding {
    fn variable(&self, size: usize, bit: usize, copy: usize) -> AllocResult<Set> {
        let number = ((self.sizes - size) * self.bits + bit) * 2 + copy;
        self.manager.with_manager_shared(|manager| Set::var(manager, number as u32))
    }

    fn everything(&self) -> Set {
        self.manager.with_manager_shared(|manager| Set::t(manager))
    }

    /// The positions in which, in one copy, a size lies so.
    fn lies(&self, size: usize, copy: usize, placement: usize) -> AllocResult<Set> {
        (0..self.bits).try_fold(self.everything(), |set, bit| {
            let variable = self.variable(size, bit, copy)?;
            let is_set = placement >> (self.bits - 1 - bit) & 1 == 1;
            set.and(&if is_set { variable } else { variable.not()? })
        })
    }

    /// The pairs of positions in which a size goes from one placement to another, as listed.
    fn goes(&self, size: usize, pairs: impl Iterator<Item = (usize, usize)>) -> AllocResult<Set> {
        pairs.into_iter().try_fold(self.everything().not()?, |set, (from, to)| {
            set.or(&self.lies(size, 0, from)?.and(&self.lies(size, 1, to)?)?)
        })
    }

    /// The pairs of positions that are at most one move apart.
    fn relation(&self, rules: &Rules) -> AllocResult<Set> {
        let mut relation = self.everything();
        let mut clear = vec![self.everything(); rules.pairs.len()];
        for size in 1..=self.sizes {
            relation = relation.and(&self.goes(size, (0..rules.width).map(|p| (p, p)))?)?;
            for (pair, clear) in rules.pairs.iter().zip(&mut clear) {
                let moves = self.goes(size, pair.shifts.iter().copied())?;
                relation = relation.or(&moves.and(clear)?)?;
                *clear = clear.and(&self.goes(size, pair.clear.iter().map(|&p| (p, p)))?)?;
            }
        }
        Ok(relation)
    }

    fn level_counts(&self, puzzle: &Puzzle) -> AllocResult<Vec<u64>> {
        let rules = Rules::new(puzzle, self.sizes);
        let relation = self.relation(&rules)?;
        let (mut reached, mut copies) = (self.everything(), [self.everything(), self.everything()]);
        for (size, placement) in (1..=self.sizes).rev().zip(rules.goal) {
            reached = reached.and(&self.lies(size, 0, placement)?)?;
            for (copy, variables) in copies.iter_mut().enumerate() {
                for bit in 0..self.bits {
                    *variables = variables.and(&self.variable(size, bit, copy)?)?;
                }
            }
        }

        let mut cache = SatCountCache::<u64, FxBuildHasher>::default();
        let (mut counts, mut before) = (Vec::new(), 0);
        loop {
            let within = reached.sat_count((self.sizes * self.bits) as u32, &mut cache);
            if within == before {
                return Ok(counts);
            }
            reached =
                reached.apply_exists(BooleanOperator::And, &relation, &copies[counts.len() % 2])?;
            counts.push(within - before);
            before = within;
        }
    }
}

pub fn level_counts(puzzle: &Puzzle, sizes: usize, threads: usize) -> Vec<u64> {
    // The fastest of the sizes from 2²⁰ to 2²⁴: a larger cache misses less, but is slower to touch.
    let width = puzzle.placement_entries().len();
    let is_large = (width as u64).pow(sizes as u32)
        > if puzzle.pegs() == 3 { 500_000_000 } else { 10_000_000 };
    let manager = new_manager(NODES, if is_large { 1 << 24 } else { 1 << 22 }, threads as u32);
    let bits = width.next_power_of_two().ilog2() as usize;
    manager.with_manager_exclusive(|manager| manager.add_vars((2 * sizes * bits) as u32));
    let encoding = Encoding { manager: manager.clone(), sizes, bits };
    manager.workers().install(|| encoding.level_counts(puzzle)).expect("the nodes fit")
}
