//! A puzzle's moves as numbers, worked out from its entries. It must have free moves and one goal.

use hanoi_tables::{Move, Puzzle};

/// The moves of one size between one pair of pegs. A placement is its number in edge order.
pub struct Pair {
    /// Each placement before a move, and after it.
    pub shifts: Vec<(usize, usize)>,
    /// The placements with no disc on either peg.
    pub clear: Vec<usize>,
}

pub struct Rules {
    /// How many placements there are.
    pub width: usize,
    pub pairs: Vec<Pair>,
    /// The goal's placements, largest size first.
    pub goal: Vec<usize>,
}

impl Rules {
    pub fn new(puzzle: &Puzzle, sizes: usize) -> Rules {
        let entries = puzzle.placement_entries();
        let number =
            |entry: &str| entries.iter().position(|other| other == entry).expect("a placement");
        let shift = |before: usize, step: Move| {
            let mut pegs: Vec<String> = entries[before].split('/').map(String::from).collect();
            let disc = pegs[step.from() as usize].pop()?;
            pegs[step.to() as usize].push(disc);
            Some((before, number(&pegs.join("/"))))
        };
        let pair = |step: Move| {
            let shifts = |before| {
                [step, step.reversed()].into_iter().filter_map(move |way| shift(before, way))
            };
            Pair {
                shifts: (0..entries.len()).flat_map(shifts).collect(),
                clear: (0..entries.len()).filter(|&before| shifts(before).count() == 0).collect(),
            }
        };
        let steps = Move::among(puzzle.pegs()).filter(|step| step.from() < step.to());
        let goal = &puzzle.goal_entries()[0];
        Rules {
            width: entries.len(),
            pairs: steps.map(pair).collect(),
            goal: goal.iter().cycle().take(sizes).map(|entry| number(entry)).collect(),
        }
    }
}
