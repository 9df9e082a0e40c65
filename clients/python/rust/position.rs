//! `Position`, and the other things that may stand for one.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::OnceLock;

use hanoi_tables::{Disc, Error};
use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::arguments::{helper, shown, text};
use crate::errors::Outcome;
use crate::puzzle::Puzzle;
use crate::records;

/// More than any position has, so that an endless iterator is refused.
const MAX_ITEMS: usize = 512;

/// A sound position. It is hashable, `str` gives its canonical text, and a notebook draws it.
///
/// A table's positions sort in edge order.
// It is empty only while an older pickle is read.
#[pyclass(frozen, module = "hanoi_tables")]
pub struct Position(OnceLock<Placed>);

pub struct Placed {
    pub position: hanoi_tables::Position,
    /// For its colours' names and its rules.
    pub puzzle: Py<Puzzle>,
}

impl Deref for Position {
    type Target = Placed;

    fn deref(&self) -> &Placed {
        self.0.get().expect("a pickle fills it at once")
    }
}

impl Position {
    pub fn new(puzzle: &Bound<Puzzle>, position: hanoi_tables::Position) -> Position {
        Position(Placed { position, puzzle: puzzle.clone().unbind() }.into())
    }
}

#[pymethods]
impl Position {
    /// How many sizes of disc it has.
    #[getter]
    fn sizes(&self) -> usize {
        self.position.sizes()
    }

    /// The discs on each peg, from A, each bottom first.
    #[getter]
    fn pegs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let stack = |discs: Vec<Disc>| {
            let discs = discs.into_iter().map(|disc| records::disc(py, disc));
            PyTuple::new(py, discs.collect::<PyResult<Vec<_>>>()?)
        };
        PyTuple::new(py, self.position.pegs().into_iter().map(stack).collect::<PyResult<Vec<_>>>()?)
    }

    /// Its picture, in lines of text.
    fn draw(&self) -> String {
        self.puzzle.get().0.draw(&self.position, |_, disc| disc)
    }

    fn _repr_svg_(&self) -> String {
        self.puzzle.get().0.svg(&self.position)
    }

    fn __str__(&self) -> String {
        self.position.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Position {}>", self.position)
    }

    fn __richcmp__(&self, other: &Position, comparison: CompareOp) -> bool {
        comparison.matches(self.position.cmp(&other.position))
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.position.hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((self.puzzle.bind(py).getattr("parse")?, (self.__str__(),)))
    }

    fn __deepcopy__<'py>(slf: Bound<'py, Self>, _memo: &Bound<PyAny>) -> Bound<'py, Self> {
        slf
    }

    #[staticmethod]
    fn _empty() -> Position {
        Position(OnceLock::new())
    }

    fn __setstate__(&self, state: &Bound<PyAny>) -> PyResult<()> {
        let py = state.py();
        let read = py.import("hanoi_tables._payload")?.call_method1("position_of", (state,))?;
        let Placed { position, puzzle } = &**read.cast::<Position>()?.get();
        self.0.get_or_init(|| Placed { position: *position, puzzle: puzzle.clone_ref(py) });
        Ok(())
    }
}

/// What a table's methods take: a position, its canonical text, or its stacks.
#[inline]
pub fn read<'a>(
    puzzle: &hanoi_tables::Puzzle,
    value: &'a Bound<PyAny>,
) -> Outcome<Cow<'a, hanoi_tables::Position>> {
    if let Ok(position) = value.cast::<Position>() {
        return Ok(Cow::Borrowed(&position.get().position));
    }
    Ok(Cow::Owned(match value.cast::<PyString>() {
        Ok(text) => puzzle.parse(&text.to_string_lossy())?,
        Err(_) => puzzle.position(stacks(puzzle, value)?)?,
    }))
}

/// Each peg's discs. A disc is its size and its colour, or only its size if there is one colour.
pub fn stacks(puzzle: &hanoi_tables::Puzzle, pegs: &Bound<PyAny>) -> Outcome<Vec<Vec<Disc>>> {
    let has_one_colour = puzzle.colours().len() == 1;
    let disc = |value: &Bound<PyAny>| match value.extract() {
        Ok(size) if has_one_colour => Some(Disc { size, colour: 0 }),
        _ => match &items(value)?[..] {
            [size, colour] => {
                Some(Disc { size: size.extract().ok()?, colour: colour.extract().ok()? })
            }
            _ => None,
        },
    };
    let stack = |peg: &Bound<PyAny>| items(peg)?.iter().map(disc).collect();
    items(pegs).and_then(|pegs| pegs.iter().map(stack).collect()).ok_or_else(|| {
        let discs = if has_one_colour { "sizes" } else { "(size, colour) pairs" };
        let expected = format!("expected a position, its text, or a list of {discs} for each peg");
        Error::BadPosition(format!("{expected}; found {}", shown(pegs))).into()
    })
}

fn items<'py>(list: &Bound<'py, PyAny>) -> Option<Vec<Bound<'py, PyAny>>> {
    if list.is_instance_of::<PyString>() || list.is_instance_of::<PyBytes>() {
        return None;
    }
    let items: Vec<_> = list.try_iter().ok()?.take(MAX_ITEMS).collect::<PyResult<_>>().ok()?;
    (items.len() < MAX_ITEMS).then_some(items)
}

/// What the package's functions take, as text for the reader of typed positions.
pub fn as_text(value: &Bound<PyAny>) -> PyResult<String> {
    if let Ok(position) = value.cast::<Position>() {
        return Ok(position.get().__str__());
    }
    if let Ok(text) = text(value) {
        return Ok(text.into_owned());
    }
    helper(value.py(), "as_json")?.call1((value,))?.extract()
}
