//! A breadth-first search from one end, over words.

use std::collections::VecDeque;

use foldhash::HashMap;
use rayon::prelude::*;

use super::WORDS_PER_TASK;
use super::words::{Layout, Moves, Word};
use crate::halt::Halt;
use crate::memory::{Budget, entry_bytes};
use crate::spread::Way;

/// So many words' moves are listed before any is looked up, so that the look-ups overlap.
const BLOCK: usize = 64;

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Seen {
    /// The bits that have been reached, or are impossible.
    bits: u64,
    /// The word's place in the last level that had it.
    place: u32,
}

pub(super) struct Side<'a, const KEY: usize> {
    pub(super) moves: Moves<'a>,
    seen: HashMap<[u64; KEY], Seen>,
    /// All of them, or else the last two.
    levels: VecDeque<Vec<Word<KEY>>>,
    keeps_levels: bool,
    depth: u64,
    /// The most words that its levels have had at once, and how many they have.
    most_words: usize,
    words: usize,
    pub(super) budget: &'a Budget,
}

impl<'a, const KEY: usize> Side<'a, KEY> {
    pub(super) fn new(
        layout: &'a Layout,
        way: Way,
        first: Word<KEY>,
        keeps_levels: bool,
        budget: &'a Budget,
    ) -> Self {
        let seen = Seen { bits: first.bits | !layout.possible(&first.key), place: 0 };
        Side {
            moves: Moves::new(layout, way),
            seen: HashMap::from_iter([(first.key, seen)]),
            levels: [vec![first]].into(),
            keeps_levels,
            depth: 0,
            most_words: 1,
            words: 1,
            budget,
        }
    }

    pub(super) fn depth(&self) -> u64 {
        self.depth
    }

    /// The positions that are so many moves from its end. It must have kept them.
    pub(super) fn level(&self, depth: u64) -> &[Word<KEY>] {
        &self.levels[self.levels.len() - 1 - (self.depth - depth) as usize]
    }

    pub(super) fn last_level(&self) -> &[Word<KEY>] {
        self.level(self.depth)
    }

    /// It can go no further after this.
    pub(super) fn forget_last_level(&mut self) {
        self.levels.pop_back();
        self.depth -= 1;
    }

    /// Those of some possible positions that it has reached.
    pub(super) fn seen_among(&self, words: &[Word<KEY>]) -> Vec<Word<KEY>> {
        let seen = |word: &Word<KEY>| {
            let bits = word.bits & self.seen.get(&word.key)?.bits;
            (bits != 0).then_some(Word { bits, ..*word })
        };
        words.par_iter().with_min_len(WORDS_PER_TASK).filter_map(seen).collect()
    }

    pub(super) fn advance(&mut self) -> Result<(), Halt> {
        if !self.keeps_levels && self.levels.len() > 1 {
            self.words -= self.levels.pop_front().map_or(0, |level| level.len());
        }
        let last = self.levels.pop_back().expect("it has a level");
        let (mut next, mut arrivals) = (Vec::new(), Vec::new());
        for block in last.chunks(BLOCK) {
            arrivals.clear();
            block.iter().for_each(|&word| self.moves.each_from(word, |to| arrivals.push(to)));
            self.receive(&arrivals, &mut next)?;
        }
        next.shrink_to_fit();
        self.levels.extend([last, next]);
        self.depth += 1;
        // A level's own upkeep counts, since there may be millions of small ones.
        Ok(self.budget.take(2 * size_of::<Vec<Word<KEY>>>())?)
    }

    /// Adds the positions that are new to the next level.
    fn receive(&mut self, arrivals: &[Word<KEY>], next: &mut Vec<Word<KEY>>) -> Result<(), Halt> {
        let (keys, words) = (self.seen.len(), next.len());
        self.seen.try_reserve(arrivals.len()).map_err(|_| Halt::System)?;
        next.try_reserve(arrivals.len()).map_err(|_| Halt::System)?;
        for &Word { key, bits } in arrivals {
            let walls = || Seen { bits: !self.moves.layout.possible(&key), place: 0 };
            let seen = self.seen.entry(key).or_insert_with(walls);
            let bits = bits & !seen.bits;
            if bits == 0 {
                continue;
            }
            seen.bits |= bits;
            match next.get_mut(seen.place as usize) {
                Some(word) if word.key == key => word.bits |= bits,
                _ => {
                    seen.place = next.len() as u32;
                    next.push(Word { key, bits });
                }
            }
        }
        self.words += next.len() - words;
        let more_words = self.words.saturating_sub(self.most_words);
        self.most_words += more_words;
        let key_bytes = (self.seen.len() - keys) * entry_bytes::<([u64; KEY], Seen)>();
        Ok(self.budget.take(key_bytes + more_words * size_of::<Word<KEY>>())?)
    }
}
