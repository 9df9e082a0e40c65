//! Results that are plain Python values: the classes of `_records.py`, and what JSON would hold.

use hanoi_tables::{Disc, LegalMove, MAX_SIZES, Peg};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyType};
use serde::Serialize;

use crate::position::Position;
use crate::puzzle::Puzzle;

const MODULE: &str = "hanoi_tables._records";
const MAX_COLOURS: usize = 6;

/// Each is made once.
pub fn disc(py: Python<'_>, Disc { size, colour }: Disc) -> PyResult<&Bound<'_, PyAny>> {
    static DISCS: [[PyOnceLock<Py<PyAny>>; MAX_COLOURS]; MAX_SIZES] =
        [const { [const { PyOnceLock::new() }; _] }; _];
    let make = || py.import(MODULE)?.call_method1("Disc", (size, colour)).map(Bound::unbind);
    Ok(DISCS[size - 1][colour].get_or_try_init(py, make)?.bind(py))
}

pub fn legal_move<'py>(
    puzzle: &Bound<'py, Puzzle>,
    legal: LegalMove,
) -> PyResult<Bound<'py, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    static NAMES: [[PyOnceLock<Py<PyString>>; Peg::ALL.len()]; Peg::ALL.len()] =
        [const { [const { PyOnceLock::new() }; _] }; _];
    let LegalMove { step, position, distance, .. } = legal;
    let py = puzzle.py();
    let name = &NAMES[step.from() as usize][step.to() as usize];
    let name = name.get_or_init(py, || PyString::new(py, &step.to_string()).unbind());
    let fields = (name, disc(py, legal.disc)?, Position::new(puzzle, position), distance);
    CLASS.import(py, MODULE, "LegalMove")?.call1(fields)
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

pub fn from_json<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    LOADS.import(py, "json", "loads")?.call1((json,))
}
