//! The names at the crate's root. Each is a thin wrapper over its namesake in [`general`], for the
//! basic puzzles: there are always three pegs, and every position has a distance.

use std::fmt;
use std::iter::FusedIterator;
use std::str::FromStr;

use crate::error::{Error, fail};
use crate::general;
use crate::puzzle::{Disc, NarrowPosition};

/// One of the three pegs. `peg as usize` indexes [`Position::pegs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Peg {
    /// The left peg.
    A,
    /// The middle peg.
    B,
    /// The right peg.
    C,
}

impl Peg {
    /// The pegs, left to right.
    pub const ALL: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

    /// The peg's capital letter.
    pub fn letter(self) -> char {
        general::Peg::THREE[self as usize].letter()
    }
}

/// A move of the top disc of one peg to another, written as two letters.
///
/// ```
/// use hanoi_tables::{Move, Peg};
///
/// let step: Move = "AC".parse()?;
/// assert_eq!(Some(step), Move::new(Peg::A, Peg::C));
/// assert_eq!(step.reversed().to_string(), "CA");
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    from: Peg,
    to: Peg,
}

impl Move {
    /// The six moves, in alphabetical order.
    pub const ALL: [Move; 6] = {
        use Peg::{A, B, C};
        [
            Move { from: A, to: B },
            Move { from: A, to: C },
            Move { from: B, to: A },
            Move { from: B, to: C },
            Move { from: C, to: A },
            Move { from: C, to: B },
        ]
    };

    /// The move between two pegs, or `None` if they are the same peg.
    pub fn new(from: Peg, to: Peg) -> Option<Move> {
        (from != to).then_some(Move { from, to })
    }

    /// The peg that the disc leaves.
    pub fn from(self) -> Peg {
        self.from
    }

    /// The peg that the disc lands on.
    pub fn to(self) -> Peg {
        self.to
    }

    /// The move that undoes this one.
    pub fn reversed(self) -> Move {
        Move { from: self.to, to: self.from }
    }

    /// A move of a basic puzzle.
    fn of(step: general::Move) -> Move {
        Move { from: Peg::ALL[step.from() as usize], to: Peg::ALL[step.to() as usize] }
    }

    fn general(self) -> general::Move {
        let [from, to] = [self.from, self.to].map(|peg| general::Peg::THREE[peg as usize]);
        general::Move::new(from, to).expect("its pegs differ")
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move, Error> {
        match text.parse::<general::Move>()? {
            step if step.from().max(step.to()) <= general::Peg::C => Ok(Move::of(step)),
            _ => fail!(IllegalMove, "expected two different pegs of A, B and C, found {text:?}"),
        }
    }
}

/// Where every disc is. It displays as canonical text, such as `2t1a//2a1t`.
///
/// Get one from [`Table::start`], [`Table::parse`] or [`Table::position`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(NarrowPosition);

impl Position {
    /// How many sizes of disc there are.
    #[inline]
    pub fn sizes(&self) -> usize {
        self.0.sizes()
    }

    /// The discs on pegs A, B and C, each bottom first.
    pub fn pegs(&self) -> [Vec<Disc>; 3] {
        general::Peg::THREE.map(|peg| self.general().discs_on(peg).collect())
    }

    #[inline]
    fn of(position: general::Position) -> Position {
        Position(NarrowPosition::of(position))
    }

    #[inline]
    fn general(&self) -> general::Position {
        self.0.widened()
    }
}

/// A puzzle on three pegs: its colours, and a start and a goal pattern that repeat from the
/// largest size down. Each size has one disc of each colour.
///
/// ```
/// use hanoi_tables::Puzzle;
///
/// let merge = Puzzle::new("merge", &["teal", "amber"], &["t//a"], &["/ta/ | /at/"])?;
/// assert_eq!(merge.name(), "merge");
/// assert_eq!(merge.minimum(3)?, 19);
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(general::Puzzle);

impl Puzzle {
    /// States a new puzzle, with free moves and the other entries of a puzzle file. A goal
    /// entry may offer choices, between bars.
    ///
    /// # Errors
    /// [`Error::BadPuzzle`], with the reason. A built-in's name is refused.
    pub fn new(
        name: &str,
        colours: &[&str],
        start: &[&str],
        goal: &[&str],
    ) -> Result<Puzzle, Error> {
        refuse_built_in(name)?;
        let puzzle = general::PuzzleBuilder::new(name, colours, start).goal(goal).build()?;
        if !puzzle.is_basic() {
            fail!(
                BadPuzzle,
                "{name} {NOT_BASIC}; state it with hanoi_tables::general::PuzzleBuilder"
            );
        }
        Ok(Puzzle(puzzle))
    }

    /// The same puzzle, in which only these moves are allowed.
    ///
    /// ```
    /// let moves = ["AB".parse()?, "BC".parse()?, "CA".parse()?];
    /// let cyclic = hanoi_tables::Puzzle::new("cyclic", &["disc"], &["d//"], &["//d"])?;
    /// assert_eq!(cyclic.with_moves(&moves)?.minimum(3)?, 21);
    /// # Ok::<(), hanoi_tables::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadPuzzle`] if no disc could get from some peg to another. A built-in is
    /// refused too, since its name stands for free moves.
    pub fn with_moves(self, moves: &[Move]) -> Result<Puzzle, Error> {
        refuse_built_in(self.name())?;
        self.0.allowing(&moves.iter().map(|step| step.general()).collect::<Vec<_>>()).map(Puzzle)
    }

    /// `bicolour`, `tricolour` or `classic`, in any case and either spelling.
    pub fn built_in(name: &str) -> Option<Puzzle> {
        general::Puzzle::built_in(name).map(Puzzle)
    }

    /// The name, which is also that of its tables' folder.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// Reads a position's canonical text, such as `3t2a1t//3a2t1a`, at any number of sizes.
    ///
    /// # Errors
    /// [`Error::BadPosition`], with the reason.
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        self.0.parse(text).map(Position::of)
    }

    /// The fewest moves from one position to another. It needs no table.
    ///
    /// # Errors
    /// [`Error::NotCovered`] if the positions have other colours, or different numbers of sizes.
    /// [`Error::OutOfReach`] if the moves are restricted, and a distance could pass 2⁵³.
    pub fn distance(&self, from: &Position, to: &Position) -> Result<u64, Error> {
        self.0.distance(&from.general(), &to.general())
    }

    /// The fewest moves from the puzzle's start to its goal. It needs no table.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] unless there are 1 to 48 sizes, and as [`distance`](Puzzle::distance).
    pub fn minimum(&self, sizes: usize) -> Result<u64, Error> {
        self.0.minimum(sizes)
    }
}

const NOT_BASIC: &str =
    "has more pegs, colours or rules than the types at the crate's root can describe";

fn refuse_built_in(name: &str) -> Result<(), Error> {
    if general::Puzzle::built_in(name).is_some() {
        fail!(BadPuzzle, "the name {name:?} is a built-in puzzle's; choose another");
    }
    Ok(())
}

/// The distance to the goal of every position of one puzzle at one size.
///
/// The [crate's first page](crate) shows it in use. [`general::Table`] also opens the tables
/// of more pegs and of rules of colour.
#[derive(Clone)]
pub struct Table(general::Table);

impl Table {
    /// Opens the bytes of a `.htb` file, checking their checksum and structure.
    /// To prove the distances too, see [`verify`].
    ///
    /// # Errors
    /// [`Error::Damaged`]; [`Error::NewerFormat`], also for a table that only [`general::Table`]
    /// can describe; or [`Error::OutOfReach`] if the memory for the table is refused.
    pub fn from_bytes(bytes: &[u8]) -> Result<Table, Error> {
        let table = general::Table::from_bytes(bytes)?;
        if !table.definition().is_basic() {
            fail!(
                NewerFormat,
                "{} {NOT_BASIC}; open it with hanoi_tables::general::Table",
                table.puzzle()
            );
        }
        if !table.diagram().is_complete() {
            fail!(Damaged, "some position has no distance, which its puzzle does not allow");
        }
        Ok(Table(table))
    }

    /// The puzzle's name.
    pub fn puzzle(&self) -> &str {
        self.0.puzzle()
    }

    /// How many sizes of disc the table is for.
    #[inline]
    pub fn sizes(&self) -> usize {
        self.0.sizes()
    }

    /// The colours' names. [`Disc::colour`] indexes them.
    pub fn colours(&self) -> &[String] {
        self.0.colours()
    }

    /// The moves that the puzzle allows, in alphabetical order. Most puzzles allow all six.
    pub fn allowed_moves(&self) -> Vec<Move> {
        self.0.definition().allowed_moves().into_iter().map(Move::of).collect()
    }

    /// The SHA-256 of the uncompressed payload, in hex, which names the table for good.
    pub fn digest(&self) -> &str {
        self.0.digest()
    }

    /// The position in which the puzzle begins.
    pub fn start(&self) -> Position {
        Position::of(self.0.start())
    }

    /// The goal position; where the goal allows several, the first of them.
    pub fn goal(&self) -> Position {
        Position::of(self.0.goal())
    }

    /// Reads a position's canonical text, such as `3t2a1t//3a2t1a`.
    ///
    /// # Errors
    /// [`Error::BadPosition`], or [`Error::NotCovered`] for another number of sizes.
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        self.0.parse(text).map(Position::of)
    }

    /// The position with these discs on pegs A, B and C, each bottom first.
    ///
    /// # Errors
    /// [`Error::BadPosition`], or [`Error::NotCovered`] for another number of sizes.
    pub fn position<S: AsRef<[Disc]>>(&self, pegs: [S; 3]) -> Result<Position, Error> {
        self.0.position(&pegs).map(Position::of)
    }

    /// The moves left with perfect play.
    ///
    /// # Errors
    /// [`Error::NotCovered`] for a position of other colours or sizes.
    #[inline]
    pub fn distance(&self, position: &Position) -> Result<u64, Error> {
        self.check_covers(position)?;
        Ok(known(self.0.diagram().walk(|index| position.0.placement(index)).ok()))
    }

    #[inline]
    fn check_covers(&self, position: &Position) -> Result<(), Error> {
        if position.sizes() != self.sizes() || !position.0.is_written_as(self.0.definition()) {
            return Err(self.0.not_covered(&position.general()));
        }
        Ok(())
    }

    /// The position after a move.
    ///
    /// # Errors
    /// [`Error::IllegalMove`], with the reason, or [`Error::NotCovered`].
    pub fn play(&self, position: &Position, step: Move) -> Result<Position, Error> {
        self.check_covers(position)?;
        let (rules, step) = (self.0.definition().rules(), step.general());
        // Widening the position would take as long as the move, and there are no constraints.
        match rules.open_shift(position.0.placements(), step) {
            Some((size, shift)) => Ok(Position(position.0.with(size, shift.to))),
            None => Err(Error::IllegalMove(rules.refusal(&position.general(), step))),
        }
    }

    /// Every legal move, best first, with ties in alphabetical order.
    ///
    /// # Errors
    /// [`Error::NotCovered`] for a position of other colours or sizes.
    pub fn moves(&self, position: &Position) -> Result<Vec<LegalMove>, Error> {
        self.0.moves_as(&position.general(), LegalMove::of)
    }

    /// The first of [`moves`](Table::moves), or `None` at the goal.
    ///
    /// # Errors
    /// [`Error::NotCovered`]; or [`Error::Damaged`] if the table is caught out:
    /// its best move does not gain exactly 1, or it has 0 away from the goal.
    pub fn best_move(&self, position: &Position) -> Result<Option<LegalMove>, Error> {
        Ok(self.0.best_move(&position.general())?.map(LegalMove::of))
    }

    /// The best moves from a position to the goal, one at a time and in
    /// constant memory. It ends after any error of [`best_move`](Table::best_move).
    pub fn solution(&self, position: &Position) -> Solution<'_> {
        Solution(self.0.solution(&position.general()))
    }

    /// The greatest distance of any position.
    pub fn eccentricity(&self) -> u64 {
        self.0.eccentricity()
    }

    /// How many positions are exactly this far from the goal.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] for a table of 2⁵³ positions or more.
    pub fn count(&self, distance: u64) -> Result<u64, Error> {
        self.0.count(distance)
    }

    /// One of the positions at a distance. They are numbered from 0, in edge order.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless the index is below the [`count`](Table::count), and as that.
    pub fn position_at(&self, distance: u64, index: u64) -> Result<Position, Error> {
        self.0.position_at(distance, index).map(Position::of)
    }
}

#[inline]
fn known(distance: Option<u64>) -> u64 {
    distance.expect("opening checked that every position has a distance")
}

/// A legal move, with what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegalMove {
    /// The two pegs.
    pub step: Move,
    /// The disc that moves.
    pub disc: Disc,
    /// The position after the move.
    pub position: Position,
    /// The distance after the move.
    pub distance: u64,
}

impl LegalMove {
    #[inline]
    fn of(general::LegalMove { step, disc, position, distance }: general::LegalMove) -> LegalMove {
        LegalMove {
            step: Move::of(step),
            disc,
            position: Position::of(position),
            distance: known(distance),
        }
    }
}

/// The iterator that [`Table::solution`] gives.
#[derive(Clone, Debug)]
pub struct Solution<'a>(general::Solution<'a>);

impl Iterator for Solution<'_> {
    type Item = Result<LegalMove, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.map(LegalMove::of))
    }
}

impl FusedIterator for Solution<'_> {}

/// Proves that a table is canonical, that a built-in's name stands for that
/// puzzle, and that the distance of every position is the true one.
///
/// # Errors
/// The first thing found wrong. For a wrong distance, it gives a position that shows it.
pub fn verify(table: &Table) -> Result<Proof, Unproved> {
    use general::Unproved as Why;
    general::verify(&table.0).map(Proof).map_err(|why| match why {
        Why::NotCanonical(flaw) => Unproved::NotCanonical(flaw),
        Why::NotTheBuiltIn(name) => Unproved::NotTheBuiltIn(name),
        Why::GoalNotZero(at) => Unproved::GoalNotZero(Position::of(at)),
        Why::Jump(at, step) => Unproved::Jump(Position::of(at), Move::of(step)),
        Why::Stuck(at) => Unproved::Stuck(Position::of(at)),
        Why::Undecided => Unproved::Undecided,
        Why::NotADeadEnd(..) | Why::NotImpossible(_) | Why::NotPossible(_) => {
            unreachable!("the rules and the table both give every position a distance")
        }
    })
}

/// What [`verify`] proved. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof(general::Proof);

impl Proof {
    /// The name of the table's puzzle.
    pub fn puzzle(&self) -> &str {
        self.0.puzzle()
    }

    /// The table's number of sizes.
    pub fn sizes(&self) -> usize {
        self.0.sizes()
    }

    /// How many positions were proved, in decimal: the count can pass any integer type.
    pub fn positions(&self) -> &str {
        self.0.positions()
    }

    /// The fewest moves that solve the puzzle from its start.
    pub fn minimum(&self) -> u64 {
        known(self.0.minimum())
    }
}

/// Why [`verify`] did not prove a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unproved {
    /// The table is not in the one form that gives it its digest.
    #[error("{}", general::Unproved::NotCanonical(.0.clone()))]
    NotCanonical(String),
    /// The table has a built-in's name, and another puzzle's definition.
    #[error("{}", general::Unproved::NotTheBuiltIn(.0.clone()))]
    NotTheBuiltIn(String),
    /// A goal does not have distance 0.
    #[error("{}", general::Unproved::GoalNotZero(_0.general()))]
    GoalNotZero(Position),
    /// A move lowers the distance by more than 1.
    #[error("{}", general::Unproved::Jump(_0.general(), _1.general()))]
    Jump(Position, Move),
    /// No move lowers the distance of a position that is not a goal.
    #[error("{}", general::Unproved::Stuck(_0.general()))]
    Stuck(Position),
    /// The proof reached its limit on memory, with no verdict either way.
    #[error("{}", general::Unproved::Undecided)]
    Undecided,
}

/// Builds and proves one table, on all cores, and gives the bytes of its file.
/// It needs the `generate` feature.
///
/// ```
/// use hanoi_tables::{Method, Puzzle, Table};
///
/// let swap = Puzzle::new("swap", &["teal", "amber"], &["t//a"], &["a//t"])?;
/// let table = Table::from_bytes(&hanoi_tables::generate(&swap, 3, Method::Auto)?)?;
/// assert_eq!(table.distance(&table.start())?, 25);
/// # Ok::<(), hanoi_tables::Error>(())
/// ```
///
/// # Errors
/// [`Error::OutOfReach`] for a number of sizes that the method cannot reach.
#[cfg(feature = "generate")]
pub fn generate(puzzle: &Puzzle, sizes: usize, method: crate::Method) -> Result<Vec<u8>, Error> {
    general::generate(&puzzle.0, sizes, method)
}

/// Shows a wrapper as it shows what it stands for.
macro_rules! show {
    ($($kind:ident for $wrapper:ident: $inner:expr;)+) => {$(
        impl fmt::$kind for $wrapper {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let inner: fn(&$wrapper) -> _ = $inner;
                fmt::$kind::fmt(&inner(self), f)
            }
        }
    )+};
}

show! {
    Display for Peg: |peg| peg.letter();
    Display for Move: |step| step.general();
    Display for Position: |position| position.general();
    Debug for Position: |position| position.general();
    Display for Proof: |proof| proof.0.clone();
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
