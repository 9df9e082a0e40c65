//! `Table`.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use hanoi_tables::{Error, Move, Peg};
use numpy::{PyArray1, PyArray2};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use crate::arguments::{self, natural, optional_count, optional_natural, shown, text};
use crate::arrays::{self, with_numbers};
use crate::errors::Outcome;
use crate::position::{self, Position};
use crate::puzzle::Puzzle;
use crate::records::legal_move;
use crate::work::Work;

type Any<'py> = Bound<'py, PyAny>;
type Rows<'py> = Bound<'py, PyArray2<i64>>;

/// The distance to the goal of every position of one puzzle at one size.
///
/// Get one from `load`, `generate`, `Table.open` or `Table.from_bytes`. Wherever a method takes a
/// position, it also takes its canonical text, or its stacks.
// It is empty only while an older pickle is read.
#[pyclass(frozen, weakref, module = "hanoi_tables")]
pub struct Table(OnceLock<Opened>);

pub struct Opened {
    pub table: Arc<hanoi_tables::Table>,
    /// With its usual goal, whatever the table's.
    puzzle: Py<Puzzle>,
    /// Its file, once that is known.
    bytes: OnceLock<Py<PyBytes>>,
}

impl Deref for Table {
    type Target = Opened;

    fn deref(&self) -> &Opened {
        self.0.get().expect("a pickle fills it at once")
    }
}

impl Table {
    pub fn new(puzzle: Py<Puzzle>, table: Arc<hanoi_tables::Table>) -> Table {
        Table(Opened { table, puzzle, bytes: OnceLock::new() }.into())
    }

    fn wrap(&self, py: Python, position: hanoi_tables::Position) -> Position {
        Position::new(self.puzzle.bind(py), position)
    }

    fn colour(&self, name: &str) -> Option<usize> {
        self.table.colours().iter().position(|own| own == name)
    }

    /// A distance or an index. Anything else is out of range, whatever its type.
    fn whole(name: &str, value: &Any) -> Result<u64, Error> {
        let fault = || format!("{name} is a whole number from 0, not {}", shown(value));
        value.extract().map_err(|_| Error::OutOfRange(fault()))
    }
}

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (*_arguments))]
    fn refuse(_arguments: &Bound<PyTuple>) -> PyResult<Table> {
        Err(PyTypeError::new_err("open a table with Table.from_bytes"))
    }

    /// Opens the bytes of a `.htb` file. Raises `DamagedError`, `NewerFormatError` or
    /// `WrongKindError`.
    #[staticmethod]
    fn from_bytes(data: &Any) -> Outcome<Table> {
        let (py, bytes) = (data.py(), arguments::bytes(data)?);
        let table = py.detach(|| hanoi_tables::Table::from_bytes(&bytes))?;
        let opened = Table::new(Py::new(py, Puzzle(table.definition().clone()))?, table.into());
        opened.bytes.get_or_init(|| PyBytes::new(py, &bytes).unbind());
        Ok(opened)
    }

    /// Opens a `.htb` file. Raises `OSError`, or as `from_bytes` with the path in the text.
    #[staticmethod]
    fn open(path: &Any) -> PyResult<Table> {
        arguments::open_file(path, Table::from_bytes)
    }

    /// The bytes of its `.htb` file.
    fn to_bytes(&self, py: Python) -> Outcome<&Py<PyBytes>> {
        if let Some(bytes) = self.bytes.get() {
            return Ok(bytes);
        }
        let table = Arc::clone(&self.table);
        let bytes = PyBytes::new(py, &Work::default().run(py, move || table.to_bytes())??);
        Ok(self.bytes.get_or_init(|| bytes.unbind()))
    }

    /// The puzzle's name.
    #[getter]
    fn puzzle(&self) -> &str {
        self.puzzle.get().0.name()
    }

    /// The puzzle itself.
    #[getter]
    fn definition(&self) -> &Py<Puzzle> {
        &self.puzzle
    }

    /// How many sizes of disc the table is for.
    #[getter]
    fn sizes(&self) -> usize {
        self.table.sizes()
    }

    /// The SHA-256 of its payload, which names it for good.
    #[getter]
    fn digest(&self, py: Python) -> &str {
        py.detach(|| self.table.digest())
    }

    /// The colours' names, which a disc's `colour` indexes.
    #[getter]
    fn colours<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.table.colours())
    }

    /// The moves that the puzzle allows, in alphabetical order. Most puzzles allow them all.
    #[getter]
    fn allowed_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.table.allowed_moves().iter().map(Move::to_string))
    }

    /// How many pegs there are, from 3 to 6.
    #[getter]
    fn peg_count(&self) -> usize {
        self.table.definition().pegs()
    }

    /// By colour: what a disc becomes each time that it moves. In most puzzles, the same.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let turn = self.table.definition().turn();
        let turned = |name: &String| self.colour(turn.get(&name[..]).unwrap_or(&&name[..]));
        PyTuple::new(py, self.table.colours().iter().map(turned))
    }

    /// Pairs of colours that may not touch, the lower first.
    #[getter]
    fn apart<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let pairs = self.table.definition().apart().into_iter();
        PyTuple::new(py, pairs.map(|[one, other]| (self.colour(one), self.colour(other))))
    }

    /// Each colour and peg that may not meet. Peg A is 0.
    #[getter]
    fn barred<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let mut pairs = Vec::new();
        for (colour, letters) in self.table.definition().barred() {
            let pegs = letters.chars().filter_map(Peg::lettered);
            pairs.extend(pegs.map(|peg| (self.colour(colour), peg as usize)));
        }
        pairs.sort();
        PyTuple::new(py, pairs)
    }

    /// The most discs that each peg holds. It is empty if no peg is short.
    #[getter]
    fn heights<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.table.definition().heights().unwrap_or_default())
    }

    /// The position in which the puzzle begins.
    #[getter]
    fn start(&self, py: Python) -> Position {
        self.wrap(py, self.table.start())
    }

    /// The goal position; where the goal allows several, the first of them.
    #[getter]
    fn goal(&self, py: Python) -> Position {
        self.wrap(py, self.table.goal())
    }

    /// The greatest distance of any position.
    #[getter]
    fn eccentricity(&self) -> u64 {
        self.table.eccentricity()
    }

    /// Reads text such as `3t2a1t//3a2t1a`. Raises `BadPositionError` or `NotCoveredError`.
    fn parse(&self, text: &Any) -> Outcome<Position> {
        let position = position::read(self.table.definition(), text)?;
        Ok(self.wrap(text.py(), self.table.position(position.pegs())?))
    }

    /// The position with these discs on each peg, each bottom first. Raises as `parse`.
    fn position(&self, pegs: &Any) -> Outcome<Position> {
        let stacks = position::stacks(self.table.definition(), pegs)?;
        Ok(self.wrap(pegs.py(), self.table.position(stacks)?))
    }

    /// The moves left with perfect play. Raises `DeadEndError` if no goal can be reached.
    fn distance(&self, position: &Any) -> Outcome<u64> {
        Ok(self.table.distance(&*position::read(self.table.definition(), position)?)?)
    }

    /// Whether no goal can be reached from a position. Most puzzles have no such position.
    fn is_dead_end(&self, position: &Any) -> Outcome<bool> {
        Ok(self.table.is_dead_end(&*position::read(self.table.definition(), position)?)?)
    }

    /// Every legal move, best first and dead ends last, with ties in alphabetical order.
    fn moves<'py>(&self, position: &Any<'py>) -> Outcome<Vec<Any<'py>>> {
        let puzzle = self.puzzle.bind(position.py());
        let moves = self.table.moves(&*position::read(self.table.definition(), position)?)?;
        Ok(moves.into_iter().map(|legal| legal_move(puzzle, legal)).collect::<PyResult<_>>()?)
    }

    /// The first of `moves`, or None at the goal.
    ///
    /// Raises `DeadEndError`, or `DamagedError` if the move shows the table wrong.
    fn best_move<'py>(&self, position: &Any<'py>) -> Outcome<Option<Any<'py>>> {
        let best = self.table.best_move(&*position::read(self.table.definition(), position)?)?;
        Ok(best.map(|best| legal_move(self.puzzle.bind(position.py()), best)).transpose()?)
    }

    /// The best moves to the goal, one at a time. A bad position or a dead end raises at once.
    fn solution<'py>(slf: &Bound<'py, Self>, position: &Any<'py>) -> Outcome<Any<'py>> {
        slf.get().distance(position)?;
        let arguments = (slf, slf.get().parse(position)?);
        Ok(slf.py().import("hanoi_tables._records")?.call_method1("best_moves", arguments)?)
    }

    /// The position after a move such as `"AB"`. Raises `IllegalMoveError`, with the reason.
    fn play(&self, position: &Any, r#move: &Any) -> Outcome<Position> {
        let from = position::read(self.table.definition(), position)?;
        self.table.is_dead_end(&from)?;
        let step = text(r#move).unwrap_or_else(|_| shown(r#move).into()).parse()?;
        Ok(self.wrap(position.py(), self.table.play(&from, step)?))
    }

    /// How many positions are that far from the goal. Raises `OutOfReachError` from 2⁵³.
    fn count(&self, distance: &Any) -> Outcome<u64> {
        let moves = Table::whole("a distance", distance)?;
        Ok(distance.py().detach(|| self.table.count(moves))?)
    }

    /// One of those positions, numbered from 0 in edge order. Raises `OutOfRangeError`.
    fn position_at(&self, distance: &Any, index: &Any) -> Outcome<Position> {
        let (py, moves) = (distance.py(), Table::whole("a distance", distance)?);
        let index = Table::whole("an index", index)?;
        Ok(self.wrap(py, py.detach(|| self.table.position_at(moves, index))?))
    }

    /// The state of each position, as a row of placements' numbers, largest size first.
    fn encode<'py>(&self, positions: &Any<'py>) -> PyResult<Rows<'py>> {
        if positions.is_instance_of::<Position>() || text(positions).is_ok() {
            return Err(PyTypeError::new_err("encode takes a list of positions"));
        }
        let mut states = Vec::new();
        for (row, position) in positions.try_iter()?.enumerate() {
            let state = |value| -> Outcome<_> {
                Ok(self.table.encode(&*position::read(self.table.definition(), &value)?)?)
            };
            states.extend(state(position?).map_err(|fault| fault.after(&format!("row {row}: ")))?);
            positions.py().check_signals()?;
        }
        arrays::rows(positions.py(), states, self.sizes())
    }

    /// The position of each state.
    fn decode(&self, states: &Any) -> Outcome<Vec<Position>> {
        let (py, states) = (states.py(), arrays::states(states, self.sizes())?);
        let positions = with_numbers!(states, |numbers| py.detach(|| self.table.decode(numbers)))?;
        Ok(positions.into_iter().map(|position| self.wrap(py, position)).collect())
    }

    /// The distance of each state. A dead end has −1, and an impossible state −2.
    fn distances<'py>(&self, states: &Any<'py>) -> Outcome<Bound<'py, PyArray1<i64>>> {
        let (py, states) = (states.py(), arrays::states(states, self.sizes())?);
        let found = with_numbers!(states, |numbers| py.detach(|| self.table.distances(numbers)))?;
        Ok(arrays::list(py, found)?)
    }

    /// For each state, the distance after each of `allowed_moves`. A move to a dead end has −1,
    /// and an illegal move −2.
    fn move_distances<'py>(&self, states: &Any<'py>) -> Outcome<Rows<'py>> {
        let (py, states) = (states.py(), arrays::states(states, self.sizes())?);
        let table = &self.table;
        let found = with_numbers!(states, |numbers| py.detach(|| table.move_distances(numbers)))?;
        Ok(arrays::rows(py, found, table.allowed_moves().len())?)
    }

    /// The state after one move from each. A move is an index into `allowed_moves`.
    /// Raises `IllegalMoveError`, with the row.
    fn step<'py>(&self, states: &Any<'py>, moves: &Any) -> Outcome<Rows<'py>> {
        let (py, states) = (states.py(), arrays::states(states, self.sizes())?);
        let moves = arrays::moves(moves)?;
        let next = with_numbers!(states, |numbers| py.detach(|| self.table.step(numbers, &moves)))?;
        Ok(arrays::rows(py, next, self.sizes())?)
    }

    /// `n` states, each drawn uniformly from those at a distance, or from all that have one.
    #[pyo3(signature = (n, distance = None, seed = None))]
    #[pyo3(text_signature = "($self, n, distance=None, seed=0)")]
    fn sample<'py>(
        &self,
        n: &Any<'py>,
        distance: Option<&Any>,
        seed: Option<&Any>,
    ) -> Outcome<Rows<'py>> {
        let (py, count) = (n.py(), optional_count("n", Some(n))?.unwrap_or_default());
        let distance = optional_natural("a distance", distance)?;
        let seed = seed.map_or(Ok(0), |seed| natural("a seed", seed))?;
        let states = py.detach(|| self.table.sample(count, distance, seed))?;
        Ok(arrays::rows(py, states, self.sizes())?)
    }

    fn __repr__(&self) -> String {
        format!("<Table {} {}>", self.puzzle(), self.sizes())
    }

    /// A file knows nothing of the usual goal, so a table that has another also keeps its puzzle.
    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Outcome<(Any<'py>, Bound<'py, PyTuple>)> {
        let (py, table) = (slf.py(), slf.get());
        let bytes = table.to_bytes(py)?;
        if table.puzzle.get().0 == *table.table.definition() {
            return Ok((slf.get_type().getattr("from_bytes")?, (bytes,).into_pyobject(py)?));
        }
        Ok((slf.get_type().getattr("_of_puzzle")?, (bytes, &table.puzzle).into_pyobject(py)?))
    }

    #[staticmethod]
    fn _of_puzzle(data: &Any, puzzle: Py<Puzzle>) -> Outcome<Table> {
        let mut table = Table::from_bytes(data)?;
        table.0.get_mut().expect("it was just opened").puzzle = puzzle;
        Ok(table)
    }

    #[staticmethod]
    fn _empty() -> Table {
        Table(OnceLock::new())
    }

    fn __setstate__(&self, state: &Any) -> PyResult<()> {
        let py = state.py();
        let made = py.import("hanoi_tables._payload")?.call_method1("table_of", (state,))?;
        let Opened { table, puzzle, .. } = &**made.cast::<Table>()?.get();
        let (table, puzzle) = (Arc::clone(table), puzzle.clone_ref(py));
        self.0.get_or_init(|| Opened { table, puzzle, bytes: OnceLock::new() });
        Ok(())
    }
}
