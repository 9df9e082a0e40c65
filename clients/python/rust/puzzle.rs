//! `Puzzle`.

use std::path::PathBuf;

use hanoi_tables::{Error, PositionReader, Tables};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::arguments::{self, shown, text};
use crate::errors::Outcome;
use crate::position::{self, Position};

/// A puzzle: its pegs, colours and rules, with a start and a goal for any number of sizes.
#[pyclass(frozen, eq, module = "hanoi_tables")]
#[derive(PartialEq)]
pub struct Puzzle(pub hanoi_tables::Puzzle);

#[pymethods]
impl Puzzle {
    /// Reads the text of a puzzle file. Raises `BadPuzzleError`, with the line.
    #[staticmethod]
    fn from_toml(text: &Bound<PyAny>) -> Outcome<Puzzle> {
        let saved = hanoi_tables::SavedText::new(arguments::text(text)?);
        let puzzle = hanoi_tables::Puzzle::from_toml(saved.as_str());
        Ok(Puzzle(puzzle.map_err(|fault| Error::BadPuzzle(fault.to_string()))?))
    }

    /// The text of a puzzle file that states it.
    fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    /// Its name.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// The colours' names, which a disc's `colour` indexes.
    #[getter]
    fn colours<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.colours())
    }

    /// Every way in which one size can lie, such as `t//a`. A state's numbers index these.
    #[getter]
    fn placements<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.placement_entries())
    }

    /// The position in which it begins, with so many sizes.
    #[pyo3(signature = (sizes = None))]
    fn start(slf: &Bound<Self>, sizes: Option<&Bound<PyAny>>) -> Outcome<Position> {
        let puzzle = &slf.get().0;
        Ok(Position::new(slf, puzzle.start(sizes_of(puzzle, sizes)?)?))
    }

    /// Reads one of its positions, with any number of sizes, in any form that the command reads.
    fn parse(slf: &Bound<Self>, position: &Bound<PyAny>) -> Outcome<Position> {
        let reader = PositionReader::new(&Tables::default(), Some(slf.get().0.clone()));
        let (_, position) = reader.read(&position::as_text(position)?)?;
        Ok(Position::new(slf, position))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((slf.get_type().getattr("from_toml")?, (slf.get().to_toml(),)))
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        PyString::new(py, self.name()).hash()
    }

    fn __repr__(&self) -> String {
        format!("<Puzzle {}>", self.name())
    }
}

/// The puzzle that an argument stands for: a `Puzzle`, a name from the catalogue, or a file's path.
pub fn named(value: &Bound<PyAny>) -> Outcome<hanoi_tables::Puzzle> {
    if let Ok(puzzle) = value.cast::<Puzzle>() {
        return Ok(puzzle.get().0.clone());
    }
    if let Ok(name) = text(value) {
        return Ok(Tables::default().puzzle(&name)?);
    }
    let Ok(path) = value.extract::<PathBuf>() else {
        let fault = format!("expected a puzzle, its name or its file, found {}", shown(value));
        return Err(PyTypeError::new_err(fault).into());
    };
    Ok(Tables::default().puzzle(&path.to_string_lossy())?)
}

/// The puzzle that is named, or else that of the first of some positions that is a `Position`.
pub fn named_or_shown(
    name: Option<&Bound<PyAny>>,
    positions: [Option<&Bound<PyAny>>; 2],
) -> Outcome<Option<hanoi_tables::Puzzle>> {
    let shown = || {
        let position = positions.into_iter().find_map(|value| value?.cast::<Position>().ok())?;
        Some(position.get().puzzle.get().0.clone())
    };
    Ok(name.map(named).transpose()?.or_else(shown))
}

/// The number of sizes that is given, or else the one that the puzzle settles.
pub fn sizes_of(puzzle: &hanoi_tables::Puzzle, given: Option<&Bound<PyAny>>) -> Outcome<usize> {
    let sizes = arguments::optional_count("sizes", given)?.or(puzzle.settled_sizes());
    Ok(sizes
        .ok_or_else(|| Error::BadInput(format!("give `sizes` for {}", puzzle.name()).into()))?)
}
