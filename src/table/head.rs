//! A puzzle's definition, as a payload holds it. Placements are given by number.

use serde::{Deserialize, Serialize};

use crate::error::{Error, fail};
use crate::puzzle::{Colours, Constraints, Goal, Move, MoveSet, Peg, Placement, Puzzle};
use crate::puzzle::{Rules, Stacks};

/// What keeps a puzzle out of the first formats, which hold only *basic* ones: those that are
/// plain, on three pegs, with one disc of each of up to three colours in every size.
pub fn why_not_basic(puzzle: &Puzzle) -> Option<&'static str> {
    let colours = puzzle.colours().len();
    let obstacles = [
        ("more than three pegs", puzzle.pegs() > 3),
        ("more than three colours", colours > 3),
        ("a size that repeats or lacks a colour", puzzle.unlike_discs() != Some(colours)),
    ];
    let obstacle = obstacles.into_iter().find_map(|(words, holds)| holds.then_some(words));
    puzzle.why_not_plain().or(obstacle)
}

/// The head of versions 1 and 2, which hold basic puzzles.
#[derive(Serialize, Deserialize)]
pub(super) struct BasicHead {
    name: String,
    colours: Vec<String>,
    start: Vec<u8>,
    goal: Vec<Vec<u8>>,
    placements: Vec<[Vec<u8>; 3]>,
}

/// The head of versions 3 and 4, which hold any puzzle.
#[derive(Serialize, Deserialize)]
pub(super) struct GeneralHead {
    name: String,
    colours: Vec<String>,
    pegs: u8,
    moves: Vec<[u8; 2]>,
    turn: Vec<u8>,
    apart: Vec<(u8, u8)>,
    barred: Vec<(u8, u8)>,
    heights: Vec<u16>,
    placements: Vec<Stacks>,
    start: Vec<u16>,
    goals: Vec<Vec<Vec<u16>>>,
}

impl BasicHead {
    pub(super) fn of(puzzle: &Puzzle) -> BasicHead {
        let GeneralHead { name, colours, placements, start, goals, .. } = GeneralHead::of(puzzle);
        let bytes = |numbers: &Vec<u16>| numbers.iter().map(|&number| number as u8).collect();
        let three = |stacks: Stacks| stacks.try_into().expect("a basic puzzle has three pegs");
        BasicHead {
            name,
            colours,
            start: bytes(&start),
            goal: goals[0].iter().map(bytes).collect(),
            placements: placements.into_iter().map(three).collect(),
        }
    }

    /// One bit for each allowed move, in alphabetical order from the lowest.
    pub(super) fn move_bits(puzzle: &Puzzle) -> u8 {
        let allowed = puzzle.rules().allowed();
        (0..).zip(Move::among(3)).map(|(bit, step)| u8::from(allowed.contains(step)) << bit).sum()
    }

    pub(super) fn puzzle(self, move_bits: Option<u8>) -> Result<Puzzle, Error> {
        let bits = move_bits.unwrap_or(63);
        if bits > 63 {
            fail!(Damaged, "the set of moves is {bits}, which has a bit for no move");
        }
        let moves = (0..).zip(Move::among(3)).filter(|(bit, _)| bits >> bit & 1 == 1);
        let allowed = MoveSet::new(3, &moves.map(|(_, step)| step).collect::<Vec<_>>())?;
        let count = self.colours.len();
        if !(1..=3).contains(&count) {
            fail!(Damaged, "expected 1 to 3 colours, found {count}");
        }
        let discs = [vec![(0..count as u8).collect(), vec![], vec![]]];
        let colours = Colours::new(self.colours)?;
        let rules = Puzzle::rules_of(colours, &discs, allowed, Constraints::default())?;
        let placements: Vec<Stacks> = self.placements.into_iter().map(Vec::from).collect();
        let widened = |numbers: &Vec<u8>| Vec::from_iter(numbers.iter().copied().map(u16::from));
        let goal = self.goal.iter().map(widened).collect();
        with_patterns(self.name, rules, &placements, &widened(&self.start), &[goal])
    }
}

impl GeneralHead {
    pub(super) fn of(puzzle: &Puzzle) -> GeneralHead {
        let rules = puzzle.rules();
        let all = rules.placements();
        let Constraints { apart, barred, heights } = rules.constraints();
        let number = |placement: &Placement| placement.index() as u16;
        let numbers = |entry: &[Placement]| entry.iter().map(number).collect();
        let pattern = |goal: &Goal| goal.iter().map(|choices| numbers(choices)).collect();
        let pegs = |step: Move| [step.from() as u8, step.to() as u8];
        GeneralHead {
            name: puzzle.saved_name(),
            colours: puzzle.colours().to_vec(),
            pegs: puzzle.pegs() as u8,
            moves: rules.allowed().moves().map(pegs).collect(),
            turn: rules.colours().turn().to_vec(),
            apart: apart.iter().copied().collect(),
            barred: barred.iter().map(|&(colour, peg)| (colour, peg as u8)).collect(),
            heights: heights.clone(),
            placements: all.all().map(|placement| all.stacks(placement).clone()).collect(),
            start: numbers(puzzle.start_pattern()),
            goals: puzzle.goals().iter().map(pattern).collect(),
        }
    }

    pub(super) fn puzzle(self) -> Result<Puzzle, Error> {
        fn increases<T: Ord>(list: &[T]) -> bool {
            list.is_sorted_by(|earlier, later| earlier < later)
        }
        if !(increases(&self.moves) && increases(&self.apart) && increases(&self.barred)) {
            fail!(Damaged, "the moves or the rules are repeated or out of order");
        }
        let step = |&[from, to]: &[u8; 2]| match Move::new(peg(from)?, peg(to)?) {
            Some(step) => Ok(step),
            None => fail!(Damaged, "a move has peg {from} twice"),
        };
        let moves = self.moves.iter().map(step).collect::<Result<Vec<_>, _>>()?;
        let allowed = MoveSet::new(self.pegs.into(), &moves)?;
        let barred = self.barred.iter().map(|&(colour, number)| Ok((colour, peg(number)?)));
        let constraints = Constraints {
            apart: self.apart.into_iter().collect(),
            barred: barred.collect::<Result<_, Error>>()?,
            heights: self.heights,
        };
        Puzzle::check_pattern_length("start", self.start.len())?;
        let entry = |&number: &u16| {
            let stacks = self.placements.get(usize::from(number)).cloned();
            stacks.ok_or_else(|| no_placement(number, self.placements.len()))
        };
        let discs = self.start.iter().map(entry).collect::<Result<Vec<_>, _>>()?;
        let colours = Colours::new(self.colours)?.turning(self.turn)?;
        let rules = Puzzle::rules_of(colours, &discs, allowed, constraints)?;
        with_patterns(self.name, rules, &self.placements, &self.start, &self.goals)
    }
}

fn peg(number: u8) -> Result<Peg, Error> {
    Peg::numbered(number.into()).ok_or_else(|| Error::Damaged(format!("there is no peg {number}")))
}

fn no_placement(number: u16, width: usize) -> Error {
    Error::Damaged(format!("a pattern has placement {number}, of {width}"))
}

fn with_patterns(
    name: String,
    rules: Rules,
    placements: &[Stacks],
    start: &[u16],
    goals: &[Vec<Vec<u16>>],
) -> Result<Puzzle, Error> {
    let all = rules.placements();
    let width = all.width();
    if !placements.iter().eq(all.all().map(|placement| all.stacks(placement))) {
        fail!(Damaged, "the placements are not those of its colours, once each and in order");
    }
    if goals.iter().flatten().any(|choices| choices.len() > width) {
        fail!(Damaged, "an entry of the goal has more choices than there are placements");
    }
    let placement =
        |number: u16| all.numbered(number.into()).ok_or_else(|| no_placement(number, width));
    let entry = |numbers: &[u16]| numbers.iter().copied().map(placement).collect::<Result<_, _>>();
    let goals = goals.iter().map(|goal| goal.iter().map(|choices| entry(choices)).collect());
    Puzzle::from_parts(name, rules, entry(start)?, goals.collect::<Result<_, _>>()?)
}
