//! From a puzzle's words to its checked definition.

use crate::error::{Error, fail};
use crate::puzzle::{Colours, Constraints, Goal, MAX_SIZES, Move, MoveSet, Peg, Placement};
use crate::puzzle::{Puzzle, Rules, Stacks, check_name, disc_set};
use crate::text::counted;

/// States a puzzle, with the keys of a puzzle file.
///
/// ```
/// use hanoi_tables::PuzzleBuilder;
///
/// let magnetic = PuzzleBuilder::new("magnetic", &["red", "blue"], &["r//"])
///     .goal(&["//r | //b"])
///     .turn("red", "blue")
///     .turn("blue", "red")
///     .apart("red", "blue")
///     .build()?;
/// assert_eq!(magnetic.start(2)?.to_string(), "2r1r//");
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleBuilder {
    name: String,
    colours: Vec<String>,
    start: Vec<String>,
    goals: Vec<Vec<String>>,
    moves: Option<Vec<Move>>,
    turn: Vec<[String; 2]>,
    apart: Vec<[String; 2]>,
    barred: Vec<(String, Vec<Peg>)>,
    heights: Option<Vec<u16>>,
}

/// The part of a statement that is at fault. The numbers count from 0, in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Name,
    Colours,
    Start(Option<usize>),
    /// A pattern, and one of its entries.
    Goal(Option<(usize, usize)>),
    Moves,
    Turn(Option<usize>),
    Apart(usize),
    Barred(usize),
    Heights,
}

pub type Checked<T> = Result<T, (Key, Error)>;

fn at<T>(key: Key, outcome: Result<T, Error>) -> Checked<T> {
    outcome.map_err(|error| (key, error))
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.trim().to_owned()).collect()
}

impl PuzzleBuilder {
    /// Begins a puzzle with free moves. The start has one entry per size, such as `t///a`, and
    /// repeats from the largest size down. Its entries give the pegs, and each size's discs.
    pub fn new(name: &str, colours: &[&str], start: &[&str]) -> Self {
        let colours = colours.iter().map(|name| name.to_ascii_lowercase()).collect();
        PuzzleBuilder { name: name.to_owned(), colours, start: owned(start), ..Self::default() }
    }

    /// Adds a pattern that wins. An entry may offer choices, between bars.
    pub fn goal(mut self, pattern: &[&str]) -> Self {
        self.goals.push(owned(pattern));
        self
    }

    /// Allows only these moves.
    pub fn moves(self, moves: &[Move]) -> Self {
        PuzzleBuilder { moves: Some(moves.to_vec()), ..self }
    }

    /// Makes a disc of one colour change to another each time that it moves.
    pub fn turn(mut self, from: &str, to: &str) -> Self {
        self.turn.push([from, to].map(str::to_owned));
        self
    }

    /// Forbids discs of two colours to touch, either way up.
    pub fn apart(mut self, one: &str, other: &str) -> Self {
        self.apart.push([one, other].map(str::to_owned));
        self
    }

    /// Keeps a colour off some pegs.
    pub fn barred(mut self, colour: &str, pegs: &[Peg]) -> Self {
        self.barred.push((colour.to_owned(), pegs.to_vec()));
        self
    }

    /// Sets the most discs that each peg holds.
    pub fn heights(self, heights: &[u16]) -> Self {
        PuzzleBuilder { heights: Some(heights.to_vec()), ..self }
    }

    /// Checks the puzzle.
    ///
    /// # Errors
    /// [`Error::BadPuzzle`], with the reason. A built-in's name stands only for that puzzle.
    pub fn build(&self) -> Result<Puzzle, Error> {
        self.build_or_blame().map_err(|(_, error)| error)
    }
}

impl PuzzleBuilder {
    /// As [`build`](PuzzleBuilder::build), but an error also says where the fault is.
    pub(crate) fn build_or_blame(&self) -> Checked<Puzzle> {
        let puzzle = self.build_by_any_name();
        if Puzzle::built_in(&self.name).is_some_and(|built_in| puzzle.as_ref() != Ok(&built_in)) {
            return Err((Key::Name, reserved(&self.name)));
        }
        puzzle
    }

    pub(crate) fn build_by_any_name(&self) -> Checked<Puzzle> {
        at(Key::Name, check_name(&self.name))?;
        let colours = self.turning(at(Key::Colours, Colours::new(self.colours.clone()))?)?;
        let start = self.start(&colours)?;
        let pegs = start[0].len();
        let allowed = match &self.moves {
            Some(moves) => at(Key::Moves, MoveSet::new(pegs, moves))?,
            None => MoveSet::free(pegs),
        };
        let constraints = self.constraints(&colours, pegs)?;
        let rules = at(Key::Start(None), Puzzle::rules_of(colours, &start, allowed, constraints))?;

        let placement = |entry| rules.placements().find(entry).expect("they are the start's own");
        let start: Vec<Placement> = start.iter().map(placement).collect();
        let goals = (0..self.goals.len()).map(|number| self.pattern(number, &rules, &start));
        let goals = goals.collect::<Checked<_>>()?;
        let puzzle = Puzzle::from_parts(self.name.clone(), rules, start, goals);
        let puzzle = at(Key::Goal(None), puzzle)?;
        // What is impossible at one size is so at all.
        at(Key::Start(None), puzzle.start(1))?;
        at(Key::Goal(None), puzzle.goal_set(1))?;
        Ok(puzzle.normalised())
    }

    fn turning(&self, colours: Colours) -> Checked<Colours> {
        let mut turn = colours.turn().to_vec();
        let mut stated = Vec::new();
        for (number, [from, to]) in self.turn.iter().enumerate() {
            let key = Key::Turn(Some(number));
            let (old, new) = (at(key, colour(&colours, from))?, at(key, colour(&colours, to))?);
            if stated.contains(&old) {
                return Err((key, Error::BadPuzzle(format!("turn has {from:?} twice"))));
            }
            stated.push(old);
            turn[usize::from(old)] = new;
        }
        at(Key::Turn(None), colours.turning(turn))
    }

    fn start(&self, colours: &Colours) -> Checked<Vec<Stacks>> {
        at(Key::Start(None), Puzzle::check_pattern_length("start", self.start.len()))?;
        let entry = |(number, text): (usize, &String)| {
            at(Key::Start(Some(number)), self.stacks(colours, text))
        };
        self.start.iter().enumerate().map(entry).collect()
    }

    /// Reads one size's discs, on as many pegs as the start's first entry has.
    fn stacks(&self, colours: &Colours, text: &str) -> Result<Stacks, Error> {
        let stacks = colours.stacks(text)?;
        let first = &self.start[0];
        let pegs = first.split('/').count();
        if stacks.len() != pegs {
            fail!(BadPuzzle, "{text:?} has {} pegs, but {first:?} has {pegs}", stacks.len());
        }
        Ok(stacks)
    }

    fn constraints(&self, colours: &Colours, pegs: usize) -> Checked<Constraints> {
        let mut constraints = Constraints::default();
        for (number, [one, other]) in self.apart.iter().enumerate() {
            let key = Key::Apart(number);
            let (one, other) = (at(key, colour(colours, one))?, at(key, colour(colours, other))?);
            constraints.apart.insert((one.min(other), one.max(other)));
        }
        for (number, (name, barred)) in self.barred.iter().enumerate() {
            let colour = at(Key::Barred(number), colour(colours, name))?;
            constraints.barred.extend(barred.iter().map(|&peg| (colour, peg)));
            at(Key::Barred(number), constraints.check(colours.names().len(), pegs))?;
        }
        if let Some(heights) = &self.heights {
            at(Key::Heights, Constraints::check_heights(heights, pegs))?;
            constraints.heights.clone_from(heights);
        }
        Ok(constraints)
    }

    /// One goal pattern. Each choice must have the discs of some size that takes its entry.
    fn pattern(&self, number: usize, rules: &Rules, start: &[Placement]) -> Checked<Goal> {
        let entries = &self.goals[number];
        at(Key::Goal(None), Puzzle::check_pattern_length("goal", entries.len()))?;
        let choices = |(index, entry): (usize, &String)| {
            let depths = (index..MAX_SIZES).step_by(entries.len());
            let likes: Vec<_> = depths.map(|depth| start[depth % start.len()]).collect();
            let choices = entry.split('|').map(|text| self.choice(rules, text.trim(), &likes));
            at(Key::Goal(Some((number, index))), choices.collect())
        };
        entries.iter().enumerate().map(choices).collect()
    }

    fn choice(&self, rules: &Rules, text: &str, likes: &[Placement]) -> Result<Placement, Error> {
        let colours = rules.colours();
        let all = rules.placements();
        let stacks = self.stacks(colours, text)?;
        let is_like = |choice: &_| likes.iter().any(|like| all.have_same_discs(*choice, *like));
        if let Some(choice) = all.find(&stacks).filter(is_like) {
            return Ok(choice);
        }
        let like = all.stacks(likes[0]);
        let [found, wanted] = [&stacks, like].map(|stacks| disc_set(colours, stacks.concat()));
        let count = |set: &[u8], kind| set.iter().filter(|&&other| other == kind).count();
        let differs = |&&kind: &&u8| count(&found, kind) != count(&wanted, kind);
        let &kind = found.iter().chain(&wanted).find(differs).expect("the sets differ");
        let name = &colours.names()[usize::from(kind)];
        let fault = match count(&found, kind) {
            0 => format!("{name} is missing from {text:?}"),
            2 => format!("{name} appears twice in {text:?}"),
            times => format!("{name} appears {} in {text:?}", counted(times, "time")),
        };
        fail!(BadPuzzle, "{fault}, which needs the discs of the start's {:?}", colours.text(like))
    }
}

impl Puzzle {
    /// States a puzzle that has free moves and one goal pattern. [`PuzzleBuilder`] states any
    /// other.
    ///
    /// ```
    /// use hanoi_tables::Puzzle;
    ///
    /// let merge = Puzzle::new("merge", &["teal", "amber"], &["t//a"], &["/ta/ | /at/"])?;
    /// assert_eq!(merge.start(2)?.to_string(), "2t1t//2a1a");
    /// # Ok::<(), hanoi_tables::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`PuzzleBuilder::build`].
    pub fn new(
        name: &str,
        colours: &[&str],
        start: &[&str],
        goal: &[&str],
    ) -> Result<Puzzle, Error> {
        PuzzleBuilder::new(name, colours, start).goal(goal).build()
    }

    /// The same puzzle, in which only these moves are allowed.
    ///
    /// # Errors
    /// [`Error::BadPuzzle`] if no disc could get from some peg to another. A built-in is
    /// refused too, since its name stands for free moves.
    pub fn with_moves(self, moves: &[Move]) -> Result<Puzzle, Error> {
        let puzzle = self.allowing(moves)?;
        if puzzle.is_impostor() {
            return Err(reserved(puzzle.name()));
        }
        Ok(puzzle)
    }
}

fn reserved(name: &str) -> Error {
    Error::BadPuzzle(format!("the name {name:?} is a built-in puzzle's; choose another"))
}

fn colour(colours: &Colours, word: &str) -> Result<u8, Error> {
    let Some(colour) = colours.named(word.trim()) else {
        fail!(BadPuzzle, "there is no colour {word:?}; the colours are {}", colours.legend());
    };
    Ok(colour as u8)
}
