//! A group move carries the top of one peg to another by the classic
//! recursion, in which a run of equal discs goes one disc at a time.

use crate::puzzle::{Move, Position};

/// The most single moves that one group move may stand for.
pub const MAX_GROUP_MOVES: u64 = 1 << 20;

/// The single moves of a group move, as an iterator.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// The length of each run of equal discs, from the bottom up.
    runs: Vec<u8>,
    pending: Vec<Task>,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    /// Carry this run and all above it.
    Carry(usize, Move),
    Single(Move),
}

impl Group {
    /// The group that carries the discs of a peg from `height` up, where 1 is
    /// the bottom. It is `None` if there is no disc at that height.
    pub fn new(position: &Position, step: Move, height: usize) -> Option<Group> {
        let discs: Vec<_> = position.discs_on(step.from()).skip(height.checked_sub(1)?).collect();
        let runs = discs.chunk_by(|lower, upper| lower.size == upper.size);
        let lengths = runs.map(|run| run.len() as u8).collect();
        (!discs.is_empty()).then(|| Group::of_runs(lengths, step))
    }

    pub(super) fn of_runs(runs: Vec<u8>, step: Move) -> Group {
        Group { runs, pending: vec![Task::Carry(0, step)] }
    }

    /// How many single moves it stands for: each run moves twice as often as the one below.
    pub fn moves(&self) -> u64 {
        self.runs.iter().zip(0..).map(|(&run, depth)| u64::from(run) << depth).sum()
    }
}

impl Iterator for Group {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            match self.pending.pop()? {
                Task::Single(step) => return Some(step),
                Task::Carry(run, step) => {
                    let Some(&discs) = self.runs.get(run) else { continue };
                    let (aside, back) = step.by_way_of_third();
                    self.pending.push(Task::Carry(run + 1, back));
                    self.pending.extend((0..discs).map(|_| Task::Single(step)));
                    self.pending.push(Task::Carry(run + 1, aside));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;
    use crate::puzzle::{Peg, Puzzle};

    #[test]
    fn groups_stand_for_the_moves_that_the_web_board_plays() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/vectors/groups.json");
        let vectors: serde_json::Value =
            serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        for case in vectors["groups"].as_array().unwrap() {
            let text = |key: &str| case[key].as_str().unwrap();
            let position =
                Puzzle::built_in(text("puzzle")).unwrap().parse(text("position")).unwrap();
            let number = |digits: Range<usize>| text("group")[digits].parse::<usize>().unwrap();
            let step =
                Move::new(Peg::THREE[number(1..2) - 1], Peg::THREE[number(4..5) - 1]).unwrap();
            let moves = Group::new(&position, step, number(2..4))
                .map(|group| group.map(|step| step.to_string()).collect::<Vec<_>>().join(" "));
            assert_eq!(moves.as_deref(), case["moves"].as_str(), "{case}");
        }
    }
}
