//! One level of the search within a cell, worked out once for all cells with the same history.
//!
//! Write `s[x]` for the part of state `s` under placement `x`, and `seen(s, p)` for the gates of
//! pair `p` that `s` has reached. One level after `s`, if nothing enters it or if gates `G` do,
//!
//! ```text
//! quiet(s)[y]    = enter(s[y], the possible gates among seen(s[x], p), for each move
//!                  from y to x and its pair p)
//! enter(s, G)[x] = quiet(s)[x], also entered by the gates of G whose largest size lies as x
//! ```
//!
//! Steps are worked out for stored states, and the step of an image is the image of the step.

use super::gates::{GateSet, GateSets, NO_GATES};
use super::group::ONLY_SAME;
use super::memo::Memo;
use super::pages::Room;
use super::states::{NewState, Past, StateId, UNKNOWN};
use crate::halt::Halt;
use crate::puzzle::{EMPTY, Space};

pub(super) type Next = Result<StateId, Halt>;

/// The work on one state. Each height has its own, since a step calls only on lower ones.
pub(super) struct Draft<const PAIRS: usize> {
    /// The parts at the last level and, as far as is known, at this one.
    pub(super) before: Vec<StateId>,
    pub(super) parts: Vec<StateId>,
    /// The parts that are entered by gates which their quiet steps lack, and all that the stored
    /// state of each then sees.
    entered: Vec<u16>,
    is_entered: Vec<bool>,
    seen: Vec<[GateSet; PAIRS]>,
    /// Room to list the parts that have no quiet step yet, and those that have fresh gates.
    unknown: Vec<u16>,
    senders: Vec<u16>,
    /// A page for each height, so that the few states of the low ones stay in the cache.
    pub(super) room: Room,
}

/// One thread's way into the memo.
pub(super) struct Stepper<'a, const PAIRS: usize> {
    worker: Worker<'a, PAIRS>,
    /// By height, from 1.
    drafts: Vec<Draft<PAIRS>>,
}

/// Its methods take the drafts up to the height of the cell that they work on.
pub(super) struct Worker<'a, const PAIRS: usize> {
    pub(super) memo: &'a Memo<'a, PAIRS>,
    pub(super) sets: GateSets<'a>,
}

impl<'a, const PAIRS: usize> Stepper<'a, PAIRS> {
    /// A stepper for cells of this height.
    pub(super) fn new(memo: &'a Memo<PAIRS>, height: usize) -> Self {
        let width = memo.shifts.width();
        let draft = |_| Draft {
            before: vec![UNKNOWN; width],
            parts: vec![UNKNOWN; width],
            entered: Vec::new(),
            is_entered: vec![false; width],
            seen: vec![[NO_GATES; PAIRS]; width],
            unknown: vec![0; width],
            senders: vec![0; width],
            room: Room::default(),
        };
        let worker = Worker { memo, sets: GateSets::new(&memo.numbering) };
        Stepper { worker, drafts: (0..height).map(draft).collect() }
    }

    pub(super) fn sets(&mut self) -> &mut GateSets<'a> {
        &mut self.worker.sets
    }

    /// A cell at level 0, given its nodes of the goal and of the possible positions.
    pub(super) fn first(
        &mut self,
        space: &Space,
        known: &mut Firsts,
        goal: u32,
        possible: u32,
    ) -> Next {
        self.worker.first(&mut self.drafts, space, known, [goal, possible])
    }

    /// A state one level later, if nothing enters its cell.
    pub(super) fn quiet(&mut self, state: StateId) -> Next {
        self.worker.quiet(&mut self.drafts, state)
    }

    /// The state of this age after `from`, whose stored state sees these gates. They are more
    /// than its quiet step has.
    pub(super) fn enter(&mut self, from: StateId, seen: [GateSet; PAIRS], age: u32) -> Next {
        self.worker.enter(&mut self.drafts, from, seen, || age)
    }
}

/// The states at level 0, by height and by their nodes of the goal and of the possible positions.
pub(super) type Firsts = foldhash::HashMap<(usize, [u32; 2]), StateId>;

impl<const PAIRS: usize> Worker<'_, PAIRS> {
    fn first(
        &mut self,
        drafts: &mut [Draft<PAIRS>],
        space: &Space,
        known: &mut Firsts,
        nodes: [u32; 2],
    ) -> Next {
        let height = drafts.len();
        let [goal, possible] = nodes;
        let blank = self.memo.shared_blank(height, possible);
        let Some((draft, lower)) = drafts.split_last_mut().filter(|_| goal != EMPTY) else {
            return Ok(if goal == EMPTY { blank } else { self.memo.just_reached });
        };
        if let Some(&state) = known.get(&(height, nodes)) {
            return Ok(state);
        }
        let below = space.goal.row(height, goal).iter().zip(space.possible.row(height, possible));
        for (x, (&goal, &possible)) in below.enumerate() {
            draft.before[x] = self.memo.shared_blank(height - 1, possible);
            draft.parts[x] = self.first(lower, space, known, [goal, possible])?;
        }
        let mut new = self.describe(height, draft, self.memo.blank(height, possible), 1)?;
        new.past.symmetries = ONLY_SAME;
        let state = self.memo.states.add(&mut draft.room, &new, &draft.parts)?;
        known.insert((height, nodes), state);
        Ok(state)
    }

    #[inline]
    fn quiet(&mut self, drafts: &mut [Draft<PAIRS>], state: StateId) -> Next {
        let (stored, _) = self.memo.group.split(state);
        let link = self.memo.states.get(state).quiet();
        if link.get() == UNKNOWN {
            link.set(self.work_out_quiet(drafts, stored)?);
        }
        Ok(self.memo.known_quiet(state))
    }

    fn work_out_quiet(&mut self, drafts: &mut [Draft<PAIRS>], state: StateId) -> Next {
        let Memo { states, sources, .. } = self.memo;
        let height = drafts.len();
        let (draft, lower) = drafts.split_last_mut().expect("a single position's steps are known");
        // With no branch in this loop, the processor fetches all of the parts at once.
        let (mut unknown, mut senders) = (0, 0);
        let slots = draft.before.iter_mut().zip(&mut draft.parts);
        for (x, (id, (before, next))) in (0..).zip(states.parts(state).zip(slots)) {
            let part = states.get(id);
            (*before, *next) = (id, self.memo.known_quiet(id));
            (draft.unknown[unknown], draft.senders[senders]) = (x, x);
            unknown += usize::from(*next == UNKNOWN);
            senders += usize::from(part.fresh() != 0);
        }
        for x in draft.unknown[..unknown].iter().map(|&x| usize::from(x)) {
            draft.parts[x] = self.quiet(lower, draft.before[x])?;
        }
        draft.parts.iter().for_each(|&part| states.prefetch(part));

        // Gates that are not fresh were passed on at an earlier level.
        for index in 0..senders {
            let x = usize::from(draft.senders[index]);
            let sender = draft.before[x];
            let fresh = self.memo.fresh(sender);
            for &(y, pair) in sources[x].iter().filter(|(_, pair)| fresh >> pair & 1 == 1) {
                let (y, gates) = (usize::from(y), self.memo.seen(sender, pair.into()));
                let (pair, gates) =
                    self.memo.admitted(&mut self.sets, height - 1, draft.parts[y], gates)?;
                let had = self.seen_by(draft, y, pair);
                let union = self.sets.union(height - 1, had, gates)?;
                // Gates that the part reaches anyway change nothing. This is how equal histories
                // meet.
                if union != had {
                    self.show(draft, y, pair, union);
                }
            }
        }
        let past = states.past(state);
        self.enter_parts(draft, lower, state, past.age + 1)?;
        let new = self.describe(height, draft, state, past.age + 1)?;
        states.add(&mut draft.room, &new, &draft.parts)
    }

    /// The gates of a pair that a part will have seen, as far as is known.
    #[inline(always)]
    pub(super) fn seen_by(&self, draft: &Draft<PAIRS>, x: usize, pair: usize) -> GateSet {
        if draft.is_entered[x] {
            draft.seen[x][pair]
        } else {
            self.memo.states.get(draft.parts[x]).seen_on(pair)
        }
    }

    /// Notes that a part is to see these gates of a pair, which are more than it had.
    #[inline(always)]
    pub(super) fn show(&self, draft: &mut Draft<PAIRS>, x: usize, pair: usize, gates: GateSet) {
        if !std::mem::replace(&mut draft.is_entered[x], true) {
            draft.entered.push(x as u16);
            draft.seen[x] = self.memo.states.get(draft.parts[x]).seen();
        }
        draft.seen[x][pair] = gates;
    }

    /// Moves on each part that has been shown gates, in the cell of this age after `from`.
    #[inline(always)]
    pub(super) fn enter_parts(
        &mut self,
        draft: &mut Draft<PAIRS>,
        lower: &mut [Draft<PAIRS>],
        from: StateId,
        age: u32,
    ) -> Result<(), Halt> {
        while let Some(x) = draft.entered.pop().map(usize::from) {
            let memo = self.memo;
            draft.is_entered[x] = false;
            // The two parts' symmetries differ only by one that keeps the earlier as it is.
            let [(stored, _), (_, symmetry)] =
                [draft.before[x], draft.parts[x]].map(|part| memo.group.split(part));
            let before = stored | StateId::from(symmetry);
            draft.parts[x] =
                self.enter(lower, before, draft.seen[x], || age - memo.delay(from, x))?;
        }
        Ok(())
    }

    /// The state of this age after `previous` that has a draft's parts.
    #[inline(always)]
    pub(super) fn describe(
        &mut self,
        height: usize,
        draft: &Draft<PAIRS>,
        previous: StateId,
        age: u32,
    ) -> Result<NewState<PAIRS>, Halt> {
        let Memo { states, shifts, clear_of, group, .. } = self.memo;
        let (mut found, mut fresh, mut is_landmark) = (0, 0, false);
        for ((&id, &before), clear_of) in draft.parts.iter().zip(&draft.before).zip(clear_of) {
            let part = states.get(id);
            found += part.found();
            fresh |= self.memo.fresh(id) & clear_of;
            is_landmark |= self.memo.is_blank(before) & (id != before);
            // A new state is nearly always stepped at the next level.
            states.prefetch(part.quiet().get());
        }
        let mut seen = states.get(previous).seen();
        for pair in bits(fresh) {
            let clear = shifts.clear(pair);
            seen[pair] = self.sets.join(height, |sets, c| {
                let gates = self.memo.seen(draft.parts[clear[c].index()], pair);
                let (_, reordering) = group.action(gates.symmetry).pairs[usize::from(gates.pair)];
                sets.reordered(height - 1, gates.set, reordering)
            })?;
        }
        let last = states.past(previous);
        let landmark = if last.is_landmark { previous } else { last.landmark };
        Ok(NewState { found, seen, fresh, past: Past { age, is_landmark, landmark, ..last } })
    }
}

/// The numbers of the bits that are set.
#[inline]
pub(super) fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
