//! Nathan Bowler's method for bicolour (Cut the Knot, 2004), reconstructed to
//! fit his published list. `docs/commands.md` states the recursion.
//!
//! It is written in his numbers: the towers are on pegs 0 and 1, and 2 is spare.

use super::{Group, unsuited};
use crate::error::Error;
use crate::puzzle::{Move, Peg, Position, Puzzle};

const MIN_SIZES: usize = 3;

const PEGS: [Peg; 3] = [Peg::A, Peg::C, Peg::B];

/// The two largest sizes' moves, between which the rest go as a pile, marked `P`.
const MIDDLE: &str = "12 P02 01 P20 21 P01 02 P10 12 12 P02 10 P21 20 20 P10 21 P02 01";

#[derive(Clone, Copy)]
enum Task {
    Single(usize, usize),
    /// Carry a pile of so many sizes from one peg to another.
    Pile(usize, usize, usize),
    /// Pile so many sizes of the two towers on a peg.
    Gather(usize, usize),
    /// The same, played backwards.
    Scatter(usize, usize),
}

use Task::{Gather, Pile, Scatter, Single};

impl Task {
    fn backwards(self) -> Task {
        match self {
            Single(from, to) => Single(to, from),
            Pile(sizes, from, to) => Pile(sizes, to, from),
            Gather(sizes, peg) => Scatter(sizes, peg),
            Scatter(sizes, peg) => Gather(sizes, peg),
        }
    }
}

/// The moves of Nathan Bowler's method, reconstructed, from bicolour's start, as an iterator.
pub struct Bowler {
    /// How many sizes move as a pile: all but the two largest.
    piled: usize,
    /// The next task is last.
    pending: Vec<Task>,
    /// What is left of the pile that is being carried.
    pile: Group,
}

impl Bowler {
    /// The method's moves, if it applies to this position.
    pub fn new(puzzle: &Puzzle, from: &Position) -> Result<Bowler, Error> {
        let is_bicolour = Puzzle::built_in("bicolour").is_some_and(|built_in| built_in == *puzzle);
        if !is_bicolour || *from != puzzle.start_at(from.sizes()) || from.sizes() < MIN_SIZES {
            let scope = format!("bicolour's start and goal, at {MIN_SIZES} sizes or more");
            let fault = format!("Bowler's method, reconstructed, is for {scope}");
            return Err(unsuited(fault, "strategy", "optimal"));
        }
        let piled = from.sizes() - 2;
        let peg = |digit: u8| usize::from(digit - b'0');
        let middle = MIDDLE.split(' ').map(|word| match *word.as_bytes() {
            [b'P', from, to] => Pile(piled, peg(from), peg(to)),
            [from, to] => Single(peg(from), peg(to)),
            _ => unreachable!("the middle is moves and piles"),
        });
        let tasks = [Gather(piled, 0)].into_iter().chain(middle).chain([Scatter(piled, 2)]);
        Ok(Bowler { piled, pending: tasks.rev().collect(), pile: Group::default() })
    }

    fn gather(&self, size: usize, peg: usize) -> Vec<Task> {
        let rest = size - 1;
        if peg != 2 {
            return vec![Gather(rest, 2), Single(1 - peg, peg), Pile(rest, 2, peg)];
        }
        let first = (self.piled - size) / 2 % 2;
        let other = 1 - first;
        vec![
            Gather(rest, first),
            Single(other, 2),
            Pile(rest, first, other),
            Single(first, 2),
            Pile(rest, other, 2),
        ]
    }
}

impl Iterator for Bowler {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(step) = self.pile.next() {
                return Some(step);
            }
            match self.pending.pop()? {
                Single(from, to) => return Move::new(PEGS[from], PEGS[to]),
                Pile(sizes, from, to) => {
                    self.pile = Group::of_runs(vec![2; sizes], Move::new(PEGS[from], PEGS[to])?);
                }
                Gather(0, _) | Scatter(0, _) => {}
                Gather(size, peg) => self.pending.extend(self.gather(size, peg).into_iter().rev()),
                Scatter(size, peg) => {
                    self.pending.extend(self.gather(size, peg).into_iter().map(Task::backwards));
                }
            }
        }
    }
}
