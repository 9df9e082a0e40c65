//! The checker of a certificate, which proves a puzzle's minimum for every number of sizes.
//!
//! It is an induction on the height, whose ground and step are in `step.rs`. It takes the low
//! heights one by one, and then a cycle of layers whose weights stand for all later periods
//! at once. The checker uses the rules, and nothing of what found the certificate.

mod closed_form;
mod format;
mod formula;
mod step;
mod weight;

pub use closed_form::{ClosedForm, Form};
pub use format::{Certificate, Chain, Definition, FORMAT, Fact, Layer, Node, Term};
pub use formula::{Formula, shortest_recurrence};
pub use weight::{Growth, MAX_ORDER, Weight};

use num_bigint::BigUint;

use crate::catalogue::PuzzleBuilder;
use crate::error::{Error, fail};
use crate::puzzle::{Move, Puzzle};
use crate::text::counted;
use step::Step;

/// The most heights in a cycle, and the most before it.
pub const MAX_PERIOD: usize = 12;
const MAX_FIRST: usize = 100;

/// The most bytes in a certificate's file.
pub const MAX_BYTES: u64 = 1 << 26;

/// A rule that a layer must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Rule {
    #[error("shape: a list has the wrong length, or a node is out of range")]
    Shape,
    #[error("entry: a route goes on by a fact that the layer below does not have")]
    Entry,
    #[error("cover: an arrival might be shorter than the terms of its part")]
    Cover,
    #[error("arrival: a part has a term that no arrival brings")]
    Arrival,
    #[error("reading off: a fact's term on a pair is not what its parts give")]
    ReadingOff,
    #[error("lower bound: a route to the goal might be shorter than is claimed")]
    NoneShorter,
    #[error("upper bound: no route to the goal is shown to be as short as is claimed")]
    OneAsShort,
    #[error("excess: a node exceeds another by more than is claimed")]
    Excess,
}

/// Why a certificate proves nothing.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Rejection {
    #[error("it is not a sound certificate: {0}")]
    Malformed(String),
    #[error("the certificate has format {0}, and this program knows {FORMAT}; update hanoi-tables")]
    NewerFormat(u64),
    #[error("the certificate has format 1, and {0}")]
    OlderFormat(String),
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
            1 => Err(Rejection::OlderFormat("only `Certificate::migrated` reads that".to_owned())),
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
        let fits = |chain: &Chain| chain.cycle.len() == period && chain.first.len() <= MAX_FIRST;
        let patterns = [puzzle.start_pattern().len(), puzzle.goals()[0].len()];
        if !(1..=MAX_PERIOD).contains(&period)
            || !self.chains.iter().all(fits)
            || !period.is_multiple_of(chains)
            || !patterns.iter().all(|&length| chains.is_multiple_of(length))
        {
            return Err(Rejection::Malformed(format!(
                "the patterns' lengths must divide the number of chains, which must divide the \
                 length of their cycles; a chain has up to {MAX_FIRST} first layers, and 1 to \
                 {MAX_PERIOD} in its cycle"
            )));
        }
        for (number, chain) in self.chains.iter().enumerate() {
            let climb = Climb { puzzle: &puzzle, chain: number, chains };
            climb.check_first(chain)?;
            climb.check_cycle(chain.first.len() + 1, &chain.cycle, &self.growth)?;
        }
        let settled = self.chains.iter().map(|chain| chain.first.len()).fold(0, usize::max);
        let order = (self.growth.0.len() + 1) * period;
        Ok(Theorem { puzzle, formula: Formula::of(self.minima(), settled, order) })
    }

    /// The minima that it claims, from one size up.
    fn minima(&self) -> impl Iterator<Item = BigUint> {
        let by_height = |chain: &Chain| {
            let goals =
                |layers: &[Layer]| Vec::from_iter(layers.iter().map(|it| it.start.goal.clone()));
            let later =
                |goals: &Vec<Weight>| Some(goals.iter().map(|it| it.later(&self.growth)).collect());
            let periods = std::iter::successors(Some(goals(&chain.cycle)), later);
            goals(&chain.first).into_iter().chain(periods.flatten())
        };
        let mut chains = Vec::from_iter(self.chains.iter().map(by_height));
        (1..).map_while(move |sizes| {
            let claims: Vec<Weight> =
                chains.iter_mut().map(Iterator::next).collect::<Option<_>>()?;
            Some(claims[sizes % claims.len()].now())
        })
    }
}

/// The heights of one chain, out of so many.
pub struct Climb<'a> {
    pub puzzle: &'a Puzzle,
    pub chain: usize,
    pub chains: usize,
}

impl Climb<'_> {
    /// From the ground into the cycle's first period.
    fn check_first(&self, Chain { first, cycle }: &Chain) -> Result<(), Rejection> {
        let ground = step::ground(self.puzzle.rules().shifts());
        let entrance = cycle[0].map(&mut |weight| Weight::new([weight.now()]));
        self.check_layers(1, &ground, first.iter().chain([&entrance]))
    }

    /// Along a cycle that begins at a height, and round to its beginning, in every period at once.
    pub fn check_cycle(
        &self,
        begins: usize,
        cycle: &[Layer],
        growth: &Growth,
    ) -> Result<(), Rejection> {
        let again = cycle[0].map(&mut |weight| weight.later(growth));
        self.check_layers(begins + 1, &cycle[0], cycle[1..].iter().chain([&again]))
    }

    /// Checks each layer against the one before, given the first's height.
    fn check_layers<'a>(
        &self,
        first: usize,
        mut below: &'a Layer,
        layers: impl Iterator<Item = &'a Layer>,
    ) -> Result<(), Rejection> {
        let Climb { puzzle, chain, chains } = *self;
        let shifts = puzzle.rules().shifts();
        for (height, layer) in (first..).zip(layers) {
            // Any number of sizes in this chain gives this height the same entries.
            let sizes = chain + chains * height;
            let (start, goal) =
                (puzzle.start_entry(height, sizes), puzzle.goal_choices(height, sizes));
            let verdict = step::check_shape(shifts, layer)
                .and_then(|()| Step { shifts, start, goal, below, layer }.check());
            verdict.map_err(|rule| Rejection::Broken { chain, height, rule })?;
            below = layer;
        }
        Ok(())
    }
}

impl Definition {
    pub fn of(puzzle: &Puzzle) -> Definition {
        Definition {
            name: puzzle.name().to_owned(),
            colours: puzzle.colours().to_vec(),
            start: puzzle.start_entries(),
            goal: puzzle.goal_entries().swap_remove(0),
            moves: puzzle.allowed_moves().iter().map(Move::to_string).collect(),
        }
    }

    /// A built-in's name must stand for that puzzle.
    pub fn read(&self) -> Result<Puzzle, String> {
        let [colours, start, goal] = [&self.colours, &self.start, &self.goal]
            .map(|words| words.iter().map(String::as_str).collect::<Vec<_>>());
        let moves: Result<Vec<Move>, _> = self.moves.iter().map(|step| step.parse()).collect();
        let moves = moves.map_err(|error| error.to_string())?;
        let builder = PuzzleBuilder::new(&self.name, &colours, &start).goal(&goal).moves(&moves);
        let puzzle = builder.build_by_any_name().map_err(|(_, error)| error.to_string())?;
        if puzzle.is_impostor() {
            return Err(format!(
                "it is named {}, but does not hold that puzzle's definition",
                self.name
            ));
        }
        match puzzle.why_not_plain() {
            Some(kind) => Err(format!("its puzzle has {kind}, which no certificate covers")),
            None => Ok(puzzle),
        }
    }
}
