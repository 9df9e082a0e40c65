//! The state that follows another when gates enter its cell.
//!
//! A state and the gates seen one level later determine the next state, so they are its key.
//! A cell that walls keep from filling may rest, and be entered again. Its age is then in the key.
//!
//! While a state is its own image under some symmetries, the keys that those join lead to images
//! of one stored state. That is the one with the first key.

use std::cmp::Ordering;

use super::gates::{GateSet, NO_GATES};
use super::group::{Element, ONLY_SAME, SAME, Subgroup};
use super::memo::{Gates, Memo};
use super::states::StateId;
use super::step::{Draft, Next, Worker};
use super::successors::Cursor;
use crate::halt::Halt;

/// What some symmetries make of a key.
enum Images<const PAIRS: usize> {
    /// This one makes the first key, which is another.
    Earlier(Element, [GateSet; PAIRS]),
    /// It is the first, and these keep it as it is.
    Keeping(Subgroup),
}

impl<const PAIRS: usize> Worker<'_, PAIRS> {
    /// As [`Stepper::enter`](super::step::Stepper::enter).
    /// It asks for the age only if the cell has come to rest.
    #[inline]
    pub(super) fn enter(
        &mut self,
        drafts: &mut [Draft<PAIRS>],
        from: StateId,
        seen: [GateSet; PAIRS],
        age: impl FnOnce() -> u32,
    ) -> Next {
        if drafts.is_empty() {
            return Ok(self.memo.just_reached);
        }
        let Memo { states, group, .. } = self.memo;
        let (from, symmetry) = group.split(from);
        let root = states.get(from).quiet().get();
        let age = (states.get(root).found() == 0 && !self.memo.is_blank(root)).then(age);
        let mut cursor = Cursor::new(root, seen, age);
        let state = match cursor.find(self.memo) {
            Some(known) => known,
            None => self.work_out_entry(drafts, from, cursor)?,
        };
        Ok(group.image(symmetry, state))
    }

    #[inline(never)]
    fn work_out_entry(
        &mut self,
        drafts: &mut [Draft<PAIRS>],
        from: StateId,
        mut cursor: Cursor<PAIRS>,
    ) -> Next {
        let Memo { states, shifts, group, .. } = self.memo;
        let (height, past) = (drafts.len(), states.past(from));
        let age = cursor.age.unwrap_or(past.age + 1);
        let symmetries = match self.images(height, past.symmetries, cursor.seen)? {
            Images::Keeping(symmetries) => symmetries,
            Images::Earlier(by, seen) => {
                let state = self.enter_again(drafts, from, seen, age)?;
                return self.add_alias(drafts, cursor, group.image(group.inverse(by), state));
            }
        };

        let (draft, lower) = drafts.split_last_mut().expect("a single position's steps are known");
        let quiet = states.get(from).quiet().get();
        draft.before.iter_mut().zip(states.parts(from)).for_each(|(slot, part)| *slot = part);
        draft.parts.iter_mut().zip(states.parts(quiet)).for_each(|(slot, part)| *slot = part);
        for pair in (0..PAIRS).filter(|&pair| cursor.seen[pair] != states.get(quiet).seen_on(pair))
        {
            for (c, x) in shifts.clear(pair).iter().enumerate() {
                let set = self.sets.subset(height, cursor.seen[pair], c);
                let gates = Gates { set, pair: pair as u8, symmetry: SAME };
                let (pair, set) = self.memo.as_stored(
                    &mut self.sets,
                    height - 1,
                    draft.parts[x.index()],
                    gates,
                )?;
                if set != self.seen_by(draft, x.index(), pair) {
                    self.show(draft, x.index(), pair, set);
                }
            }
        }
        self.enter_parts(draft, lower, from, age)?;
        let mut new = self.describe(height, draft, from, age)?;
        if new.seen != cursor.seen {
            // Some of the gates are another pair's too. The state goes under all that it has
            // seen, where other ways in will meet it.
            let state = self.enter_again(drafts, from, new.seen, age)?;
            return self.add_alias(drafts, cursor, state);
        }
        new.past.symmetries = symmetries;
        Ok(cursor.insert(self.memo, states.add(&mut draft.room, &new, &draft.parts)?))
    }

    #[inline(never)]
    fn enter_again(
        &mut self,
        drafts: &mut [Draft<PAIRS>],
        from: StateId,
        seen: [GateSet; PAIRS],
        age: u32,
    ) -> Next {
        self.enter(drafts, from, seen, || age)
    }

    /// Puts a state under a key that is not its own.
    fn add_alias(
        &self,
        drafts: &mut [Draft<PAIRS>],
        mut cursor: Cursor<PAIRS>,
        state: StateId,
    ) -> Next {
        let room = &mut drafts[drafts.len() - 1].room;
        Ok(cursor.insert(self.memo, self.memo.states.add_alias(room, cursor.seen, state)?))
    }

    fn images(
        &mut self,
        height: usize,
        symmetries: Subgroup,
        seen: [GateSet; PAIRS],
    ) -> Result<Images<PAIRS>, Halt> {
        if symmetries == ONLY_SAME {
            return Ok(Images::Keeping(ONLY_SAME));
        }
        let group = self.memo.group;
        let (mut first, mut by, mut keeping) = (seen, SAME, vec![SAME]);
        for &g in &group.members(symmetries)[1..] {
            let (mut image, mut order) = ([NO_GATES; PAIRS], Ordering::Equal);
            let sources = &group.action(group.inverse(g)).pairs;
            for (pair, &(source, _)) in sources.iter().enumerate().take(PAIRS) {
                let (_, reordering) = group.action(g).pairs[usize::from(source)];
                image[pair] = self.sets.reordered(height, seen[usize::from(source)], reordering)?;
                order = order.then(image[pair].cmp(&first[pair]));
                if order.is_gt() {
                    break;
                }
            }
            match order {
                Ordering::Less => (first, by) = (image, g),
                Ordering::Equal => keeping.push(g),
                Ordering::Greater => {}
            }
        }
        Ok(if by == SAME {
            Images::Keeping(group.subgroup(&keeping))
        } else {
            Images::Earlier(by, first)
        })
    }
}
