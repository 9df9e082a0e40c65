//! The checker of a certificate, which proves a puzzle's minimum for every number of sizes.
//!
//! It is an induction on the height, whose ground and step are in `step.rs`. It takes the low
//! heights one by one, and then a cycle of layers whose weights stand for all later periods
//! at once. The checker uses the rules, and nothing of what found the certificate.

mod format;
mod formula;
mod step;
mod weight;

pub use format::{
    Bound, Certificate, Chain, Definition, End, FORMAT, Fact, Layer, Node, Routine, Term,
};
pub use formula::{Form, Formula};
pub use weight::Weight;

use crate::catalogue::PuzzleBuilder;
use crate::error::{Error, fail};
use crate::puzzle::Puzzle;
use crate::table::why_not_basic;
use crate::text::counted;
use step::Step;

/// The most heights in a cycle, and the most before it.
pub const MAX_PERIOD: usize = 12;
const MAX_FIRST: usize = 56;

/// The most bytes in a certificate's file.
pub const MAX_BYTES: u64 = 1 << 26;

/// A rule that a layer must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Rule {
    #[error("shape: a list has the wrong length, or a number or a name is out of range")]
    Shape,
    #[error("ground: at height 0 every weight must be 0, and every bound must have terms")]
    Ground,
    #[error("excess: a node exceeds another by more than is claimed")]
    Excess,
    #[error("seeds: a part claims too much where its routes begin")]
    Seed,
    #[error("moves: a part claims too much after a move")]
    Move,
    #[error("reading off: a fact claims more than its parts do")]
    ReadingOff,
    #[error("route: a routine has an illegal move, or its legs do not join")]
    Route,
    #[error("length: a routine is longer than is claimed")]
    Length,
    #[error("lower bound: a solution might be shorter than the minimum that is claimed")]
    NoneShorter,
    #[error("upper bound: no solution is shown to be as short as the minimum that is claimed")]
    OneAsShort,
}

/// Why a certificate proves nothing.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Rejection {
    #[error("it is not a sound certificate: {0}")]
    Malformed(String),
    #[error("the certificate has format {0}, and this program knows {FORMAT}; update hanoi-tables")]
    NewerFormat(u64),
    /// A height in or past the cycle also stands for its place in every later period.
    #[error("chain {chain}, height {height}, breaks the rule for {rule}")]
    Broken { chain: usize, height: usize, rule: Rule },
}

/// What an accepted certificate proves: this is the puzzle's minimum, at every size.
#[derive(Debug)]
pub struct Theorem {
    /// The puzzle, as the certificate states it.
    pub puzzle: Puzzle,
    /// Its minima.
    pub formula: Formula,
}

impl Certificate {
    /// Reads the text of a certificate's file.
    pub fn from_json(text: &str) -> Result<Certificate, Rejection> {
        #[derive(serde::Deserialize)]
        struct Version {
            certificate: u64,
        }
        let malformed = |cause: serde_json::Error| Rejection::Malformed(cause.to_string());
        match serde_json::from_str::<Version>(text).map_err(malformed)?.certificate {
            FORMAT => serde_json::from_str(text).map_err(malformed),
            0 => Err(Rejection::Malformed("there is no format 0".to_owned())),
            newer => Err(Rejection::NewerFormat(newer)),
        }
    }

    /// The text of its file, unless that is past the limit for one.
    pub fn to_json(&self) -> Result<String, Error> {
        let text = serde_json::to_string(self).expect("plain data is JSON") + "\n";
        if text.len() as u64 > MAX_BYTES {
            let [length, limit] =
                [text.len() as u64, MAX_BYTES].map(|bytes| counted(bytes, "byte"));
            fail!(OutOfReach, "the certificate takes {length}, past the limit of {limit}");
        }
        Ok(text)
    }

    /// What it proves, if it keeps every rule.
    pub fn check(&self) -> Result<Theorem, Rejection> {
        let puzzle = self.puzzle.read().map_err(Rejection::Malformed)?;
        let chains = self.chains.len();
        let period = self.chains.first().map_or(0, |chain| chain.cycle.len());
        let fits = |chain: &Chain| {
            chain.cycle.len() == period && (1..=MAX_FIRST).contains(&chain.first.len())
        };
        let patterns = [puzzle.start_pattern().len(), puzzle.goals()[0].len()];
        if !(1..=MAX_PERIOD).contains(&period)
            || !self.chains.iter().all(fits)
            || !period.is_multiple_of(chains)
            || !patterns.iter().all(|&length| chains.is_multiple_of(length))
        {
            return Err(Rejection::Malformed(format!(
                "the patterns' lengths must divide the number of chains, which must divide the \
                 length of their cycles; a chain has 1 to {MAX_FIRST} first layers, and 1 to \
                 {MAX_PERIOD} in its cycle"
            )));
        }
        for (number, chain) in self.chains.iter().enumerate() {
            chain.check(&puzzle, number, chains)?;
        }
        Ok(Theorem { puzzle, formula: Formula::of(&self.chains) })
    }
}

impl Chain {
    /// Checks chain `number` of so many. It must have a first layer and a cycle.
    pub fn check(&self, puzzle: &Puzzle, number: usize, chains: usize) -> Result<(), Rejection> {
        let Chain { first, cycle } = self;
        let broken = |height, rule| Rejection::Broken { chain: number, height, rule };
        let step = |height: usize, below: &Layer, layer: &Layer| {
            // Any number of sizes in this chain gives this height the same entries.
            let sizes = number + chains * height;
            let (start, goal) =
                (puzzle.start_entry(height, sizes), puzzle.goal_choices(height, sizes));
            Step { rules: puzzle.rules(), start, goal, below, layer }
                .check()
                .map_err(|rule| broken(height, rule))
        };
        let changed = |height, layer: &Layer, change: &dyn Fn(Weight) -> Option<Weight>| {
            let mut layer = layer.clone();
            let outcome = layer.weights().try_for_each(|it| change(*it).map(|new| *it = new));
            outcome.map(|()| layer).ok_or(broken(height, Rule::Shape))
        };

        step::check_ground(&first[0]).map_err(|rule| broken(0, rule))?;
        for (height, pair) in (1..).zip(first.windows(2)) {
            step(height, &pair[0], &pair[1])?;
        }
        // Into the cycle at k = 0, along it, and round to its beginning at k + 1.
        let (begins, ends) = (first.len(), first.len() + cycle.len());
        step(begins, &first[begins - 1], &changed(begins, &cycle[0], &|it| Some(it.at_first()))?)?;
        for (height, pair) in (begins + 1..).zip(cycle.windows(2)) {
            step(height, &pair[0], &pair[1])?;
        }
        let again = changed(ends, &cycle[0], &|weight| weight.one_period_on(cycle.len()))?;
        step(ends, &cycle[cycle.len() - 1], &again)
    }
}

impl Definition {
    pub fn of(puzzle: &Puzzle) -> Definition {
        Definition {
            name: puzzle.name().to_owned(),
            colours: puzzle.colours().to_vec(),
            start: puzzle.start_entries(),
            goal: puzzle.goal_entries().swap_remove(0),
        }
    }

    /// What a puzzle has that this format cannot state, beside any restriction on its moves.
    pub fn obstacle(puzzle: &Puzzle) -> Option<&'static str> {
        why_not_basic(puzzle)
    }

    /// A built-in's name must stand for that puzzle.
    fn read(&self) -> Result<Puzzle, String> {
        let [colours, start, goal] = [&self.colours, &self.start, &self.goal]
            .map(|words| words.iter().map(String::as_str).collect::<Vec<_>>());
        let builder = PuzzleBuilder::new(&self.name, &colours, &start).goal(&goal);
        let puzzle = builder.build_by_any_name().map_err(|(_, error)| error.to_string())?;
        if puzzle.is_impostor() {
            return Err(format!(
                "it is named {}, but does not hold that puzzle's definition",
                self.name
            ));
        }
        match Definition::obstacle(&puzzle) {
            Some(kind) => Err(format!("its puzzle has {kind}, which no certificate covers")),
            None => Ok(puzzle),
        }
    }
}
