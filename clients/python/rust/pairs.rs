//! `Pairs`.

use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use crate::arguments;
use crate::errors::Outcome;
use crate::position::{self, Position};
use crate::puzzle::Puzzle;
use crate::table::Table;
use crate::work::Work;

/// The distance from every position of one puzzle at one size to every other.
///
/// Get one from `load_pairs`, `generate_pairs`, `Pairs.open` or `Pairs.from_bytes`.
#[pyclass(frozen, weakref, module = "hanoi_tables")]
pub struct Pairs {
    pub pairs: Arc<hanoi_tables::Pairs>,
    puzzle: Py<Puzzle>,
    /// Its file, once that is known.
    bytes: OnceLock<Py<PyBytes>>,
}

impl Pairs {
    pub fn new(py: Python, pairs: hanoi_tables::Pairs) -> PyResult<Pairs> {
        let puzzle = Py::new(py, Puzzle(pairs.definition().clone()))?;
        Ok(Pairs { pairs: pairs.into(), puzzle, bytes: OnceLock::new() })
    }
}

#[pymethods]
impl Pairs {
    /// Opens the bytes of a `.pairs.htb` file. Raises as `Table.from_bytes`.
    #[staticmethod]
    fn from_bytes(data: &Bound<PyAny>) -> Outcome<Pairs> {
        let (py, bytes) = (data.py(), arguments::bytes(data)?);
        let opened = Pairs::new(py, py.detach(|| hanoi_tables::Pairs::from_bytes(&bytes))?)?;
        opened.bytes.get_or_init(|| PyBytes::new(py, &bytes).unbind());
        Ok(opened)
    }

    /// Opens a `.pairs.htb` file. Raises as `Table.open`.
    #[staticmethod]
    fn open(path: &Bound<PyAny>) -> PyResult<Pairs> {
        arguments::open_file(path, Pairs::from_bytes)
    }

    /// The bytes of its file.
    fn to_bytes(&self, py: Python) -> Outcome<&Py<PyBytes>> {
        if let Some(bytes) = self.bytes.get() {
            return Ok(bytes);
        }
        let pairs = Arc::clone(&self.pairs);
        let bytes = PyBytes::new(py, &Work::default().run(py, move || pairs.to_bytes())??);
        Ok(self.bytes.get_or_init(|| bytes.unbind()))
    }

    /// The puzzle's name.
    #[getter]
    fn puzzle(&self) -> &str {
        self.pairs.puzzle()
    }

    /// How many sizes of disc the table is for.
    #[getter]
    fn sizes(&self) -> usize {
        self.pairs.sizes()
    }

    /// The SHA-256 of its payload, which names it for good.
    #[getter]
    fn digest(&self, py: Python) -> &str {
        py.detach(|| self.pairs.digest())
    }

    /// The colours' names, which a disc's `colour` indexes.
    #[getter]
    fn colours<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.pairs.definition().colours())
    }

    /// The position in which the puzzle begins.
    #[getter]
    fn start(&self, py: Python) -> Outcome<Position> {
        Ok(Position::new(self.puzzle.bind(py), self.pairs.definition().start(self.sizes())?))
    }

    /// The greatest distance from one position to another.
    #[getter]
    fn diameter(&self) -> u64 {
        self.pairs.diameter()
    }

    /// Reads a position's canonical text. Raises `BadPositionError` or `NotCoveredError`.
    fn parse(&self, text: &Bound<PyAny>) -> Outcome<Position> {
        let canonical = position::read(self.pairs.definition(), text)?.to_string();
        Ok(Position::new(self.puzzle.bind(text.py()), self.pairs.parse(&canonical)?))
    }

    /// The fewest moves from one position to another. Raises `DeadEndError` if there is no route.
    fn distance(&self, start: &Bound<PyAny>, goal: &Bound<PyAny>) -> Outcome<u64> {
        let read = |value| position::read(self.pairs.definition(), value);
        Ok(self.pairs.distance(&*read(start)?, &*read(goal)?)?)
    }

    /// The ordinary table whose goal is one position.
    fn towards(&self, goal: &Bound<PyAny>) -> Outcome<Table> {
        let (py, goal) = (goal.py(), position::read(self.pairs.definition(), goal)?);
        let table = py.detach(|| self.pairs.towards(&goal))?;
        Ok(Table::new(self.puzzle.clone_ref(py), table.into()))
    }

    fn __repr__(&self) -> String {
        format!("<Pairs {} {}>", self.puzzle(), self.sizes())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Outcome<(Bound<'py, PyAny>, (Py<PyBytes>,))> {
        let bytes = slf.get().to_bytes(slf.py())?.clone_ref(slf.py());
        Ok((slf.get_type().getattr("from_bytes")?, (bytes,)))
    }
}
