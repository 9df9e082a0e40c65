//! A puzzle's keys, as a puzzle file writes them.

use std::collections::BTreeMap;

use super::{Placement, Puzzle};

impl Puzzle {
    /// Every way in which one size can lie, such as `t//a`, in the order of a table's edges.
    pub fn placement_entries(&self) -> Vec<String> {
        self.rules().placements().all().map(|placement| self.entry_text(&[placement])).collect()
    }

    /// The start's entries, from the largest size down.
    pub fn start_entries(&self) -> Vec<String> {
        self.start_pattern().chunks(1).map(|entry| self.entry_text(entry)).collect()
    }

    /// Each pattern that wins, as its entries. An entry has its choices between bars.
    pub fn goal_entries(&self) -> Vec<Vec<String>> {
        let entries =
            |goal: &Vec<Vec<_>>| goal.iter().map(|entry| self.entry_text(entry)).collect();
        self.goals().iter().map(entries).collect()
    }

    /// Each colour that changes when a disc moves, with what it becomes.
    pub fn turn(&self) -> BTreeMap<&str, &str> {
        let changes = (0..).zip(self.palette().turn()).filter(|(from, to)| from != *to);
        changes.map(|(from, &to)| (self.colour(from), self.colour(to))).collect()
    }

    /// The pairs of colours that may not touch.
    pub fn apart(&self) -> Vec<[&str; 2]> {
        let pairs = self.rules().constraints().apart.iter();
        pairs.map(|&(one, other)| [self.colour(one), self.colour(other)]).collect()
    }

    /// Each colour that is barred from some pegs, with their letters.
    pub fn barred(&self) -> BTreeMap<&str, String> {
        let mut barred = BTreeMap::<_, String>::new();
        for &(colour, peg) in &self.rules().constraints().barred {
            barred.entry(self.colour(colour)).or_default().push(peg.letter());
        }
        barred
    }

    /// The most discs that each peg holds, if any is short.
    pub fn heights(&self) -> Option<&[u16]> {
        Some(&self.rules().constraints().heights[..]).filter(|heights| !heights.is_empty())
    }

    fn colour(&self, number: u8) -> &str {
        &self.colours()[usize::from(number)]
    }

    fn entry_text(&self, choices: &[Placement]) -> String {
        let stacks = choices.iter().map(|&choice| self.rules().placements().stacks(choice));
        stacks.map(|stacks| self.palette().text(stacks)).collect::<Vec<_>>().join(" | ")
    }
}
