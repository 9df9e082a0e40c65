//! The package's functions that make tables, prove them and find distances.

use std::sync::Arc;

use hanoi_tables::{Error, Method, PositionReader, Proved, default_memory};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::Outcome;
use crate::grading::dialect;
use crate::pairs::Pairs;
use crate::position::as_text;
use crate::puzzle::{self, Puzzle, sizes_of};
use crate::records::{from_json, to_json};
use crate::table::Table;
use crate::work::Work;

type Any<'py> = Bound<'py, PyAny>;

/// The puzzles that come with the package, by name.
#[pyfunction]
pub fn catalogue(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    let puzzles = PyDict::new(py);
    for entry in hanoi_tables::catalogue() {
        puzzles.set_item(entry.name(), Puzzle(entry.puzzle().clone()))?;
    }
    Ok(puzzles)
}

/// Builds and proves a table, towards the puzzle's goal or one of your own.
///
/// `method` is `"auto"`, `"bfs"` or `"layered"`. Raises `OutOfReachError` if it would not fit.
#[pyfunction]
#[pyo3(signature = (puzzle, sizes = None, goal = None, *, method = None, memory = None, progress = None))]
pub fn generate(
    puzzle: &Any,
    sizes: Option<&Any>,
    goal: Option<&Any>,
    method: Option<&Any>,
    memory: Option<&Any>,
    progress: Option<&Any>,
) -> Outcome<Table> {
    let (py, usual) = (puzzle.py(), puzzle::named(puzzle)?);
    let work = Work::new(memory, progress)?;
    let tables = work.fresh_tables().method(method_of(method)?);
    let puzzle = match goal {
        Some(goal) => {
            let reader = PositionReader::new(&tables, Some(usual.clone()));
            usual.with_goal(&reader.read(&as_text(goal)?)?.1)?
        }
        None => usual.clone(),
    };
    let sizes = sizes_of(&puzzle, sizes)?;
    let table = work.run(py, move || tables.open(&puzzle, sizes))??;
    Ok(Table::new(Py::new(py, Puzzle(usual))?, table))
}

/// Builds and proves a pairs table. Raises as `generate`.
#[pyfunction]
#[pyo3(signature = (puzzle, sizes = None, *, memory = None, progress = None))]
pub fn generate_pairs(
    puzzle: &Any,
    sizes: Option<&Any>,
    memory: Option<&Any>,
    progress: Option<&Any>,
) -> Outcome<Pairs> {
    let (py, puzzle) = (puzzle.py(), puzzle::named(puzzle)?);
    let work = Work::new(memory, progress)?;
    let (tables, sizes) = (work.fresh_tables(), sizes_of(&puzzle, sizes)?);
    Ok(Pairs::new(py, work.run(py, move || tables.open_pairs(&puzzle, sizes))??)?)
}

fn method_of(name: Option<&Any>) -> Outcome<Method> {
    match name.map(crate::arguments::text).transpose()?.as_deref() {
        None | Some("auto") => Ok(Method::Auto),
        Some("bfs") => Ok(Method::Bfs),
        Some("layered") => Ok(Method::Layered),
        Some(_) => Err(Error::BadInput(r#"method is "auto", "bfs" or "layered""#.into()).into()),
    }
}

/// Proves every distance of a table or a pairs table, and gives the verdict as a dict.
///
/// Raises `DamagedError`, with a position that shows it, if the table is wrong.
#[pyfunction]
#[pyo3(signature = (table, *, memory = None))]
pub fn verify<'py>(table: &Any<'py>, memory: Option<&Any>) -> Outcome<Any<'py>> {
    let (py, work) = (table.py(), Work::new(memory, None)?);
    let memory = work.memory.unwrap_or_else(default_memory);
    let proof = if let Ok(table) = table.cast::<Table>() {
        let table = Arc::clone(&table.get().table);
        work.run(py, move || Proved::table(&table, memory))?
    } else if let Ok(pairs) = table.cast::<Pairs>() {
        let pairs = Arc::clone(&pairs.get().pairs);
        work.run(py, move || Proved::pairs(&pairs, memory))?
    } else {
        return Err(PyTypeError::new_err("verify takes a Table or a Pairs").into());
    };
    Ok(from_json(py, &to_json(&proof?))?)
}

/// The fewest moves from one position to another, or None if there is no route.
///
/// With no `puzzle`, it is that of a `Position`, or the one that the letters and pegs choose.
#[pyfunction]
#[pyo3(signature = (
    start, goal, puzzle = None, *,
    pegs = None, colours = None, peg_per_disc = None, memory = None, progress = None,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn distance(
    start: &Any,
    goal: &Any,
    puzzle: Option<&Any>,
    pegs: Option<&Any>,
    colours: Option<&Any>,
    peg_per_disc: Option<&Any>,
    memory: Option<&Any>,
    progress: Option<&Any>,
) -> Outcome<Option<u64>> {
    let (py, work) = (start.py(), Work::new(memory, progress)?);
    let tables = work.shared_tables(py)?;
    let puzzle = puzzle::named_or_shown(puzzle, [Some(start), Some(goal)])?;
    let reader = PositionReader::new(&tables, puzzle);
    let reader = reader.in_dialect(dialect(pegs, colours, peg_per_disc)?);
    reader.check_dialect()?;
    let texts = [as_text(start)?, as_text(goal)?];
    let reader = reader.beside(texts.iter().map(String::as_str));
    let ((puzzle, from), (_, to)) = (reader.read(&texts[0])?, reader.read(&texts[1])?);
    let puzzle = puzzle.clone();
    Ok(work.run(py, move || tables.distance(&puzzle, &from, &to))??.moves)
}

/// The fewest moves from a puzzle's start to its goal, or None if there is no route.
#[pyfunction]
#[pyo3(signature = (puzzle, sizes = None, *, memory = None, progress = None))]
pub fn minimum(
    puzzle: &Any,
    sizes: Option<&Any>,
    memory: Option<&Any>,
    progress: Option<&Any>,
) -> Outcome<Option<u64>> {
    let (py, puzzle) = (puzzle.py(), puzzle::named(puzzle)?);
    let work = Work::new(memory, progress)?;
    let (tables, sizes) = (work.shared_tables(py)?, sizes_of(&puzzle, sizes)?);
    let minimum = work.run(py, move || tables.minima(&puzzle, sizes..=sizes).next())?;
    Ok(minimum.transpose()?.and_then(|distance| distance.moves))
}
