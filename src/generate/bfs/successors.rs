//! The states that can follow one state. They hang in a tree from its quiet step, and the
//! digits of a key's hash are the turns that lead to it. A link is set once, so there is no lock.

use super::gates::GateSet;
use super::memo::Memo;
use super::states::{Link, StateId, UNKNOWN};

/// 2⁶⁴ over the golden ratio. Multiplying by it carries every bit of a word to the top ones.
const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

/// A key, and how far down the tree it has been followed.
#[derive(Clone, Copy)]
pub(super) struct Cursor<const PAIRS: usize> {
    node: StateId,
    turns: u64,
    pub(super) seen: [GateSet; PAIRS],
    /// The age, where the tree may have several.
    pub(super) age: Option<u32>,
}

impl<const PAIRS: usize> Cursor<PAIRS> {
    #[inline(always)]
    pub(super) fn new(root: StateId, seen: [GateSet; PAIRS], age: Option<u32>) -> Self {
        let mix =
            |hash: u64, &word: &u32| (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(ODD);
        let turns = seen.iter().fold(age.unwrap_or(0).into(), mix);
        Cursor { node: root, turns, seen, age }
    }

    /// The link that the hash's leading digit chooses.
    #[inline(always)]
    fn branch<'a>(&self, memo: &'a Memo<PAIRS>) -> &'a Link {
        let branches = memo.states.get(self.node).branches();
        &branches[((u128::from(self.turns) * branches.len() as u128) >> 64) as usize]
    }

    /// Goes down to the state with this key, or stops where it would hang.
    #[inline(always)]
    pub(super) fn find(&mut self, memo: &Memo<PAIRS>) -> Option<StateId> {
        loop {
            let next = self.branch(memo).get();
            if next == UNKNOWN {
                return None;
            }
            (self.node, self.turns) = (next, self.turns.wrapping_mul(PAIRS as u64 - 1));
            let state = memo.states.get(next);
            if state.seen() == self.seen
                && self.age.is_none_or(|age| memo.states.past(next).age == age)
            {
                return Some(state.alias_of().unwrap_or(next));
            }
        }
    }

    /// Hangs a state with this key in the tree, unless another thread has. Gives the one that is
    /// there.
    #[inline]
    pub(super) fn insert(&mut self, memo: &Memo<PAIRS>, state: StateId) -> StateId {
        loop {
            self.branch(memo).set(state);
            if let Some(there) = self.find(memo) {
                return there;
            }
        }
    }
}
