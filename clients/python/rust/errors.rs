//! The library's errors, as the classes of `_errors.py`.

use hanoi_tables::{Error, Reason, Remedy, Unproved};
use pyo3::prelude::*;
use pyo3::types::PyType;

/// A failure on either side. It becomes an exception as it leaves.
pub enum Failure {
    Library(Error),
    Python(PyErr),
}

pub type Outcome<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Library(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Failure {
        Failure::Python(error)
    }
}

impl From<Unproved> for Failure {
    fn from(unproved: Unproved) -> Failure {
        Failure::Library(match unproved {
            Unproved::Undecided => Error::OutOfReach(format!("{unproved}; raise memory").into()),
            _ => Error::Damaged(unproved.to_string()),
        })
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> PyErr {
        failure.after("")
    }
}

impl Failure {
    /// The exception, with some words before the library's.
    pub fn after(self, words: &str) -> PyErr {
        match self {
            Failure::Python(error) => error,
            Failure::Library(error) => exception(
                class_of(&error),
                format!("{words}{}", Reason::from(error).spelt(keyword)),
            ),
        }
    }
}

pub fn exception(class: &str, text: String) -> PyErr {
    Python::attach(|py| {
        let class = py.import("hanoi_tables._errors")?.getattr(class)?.cast_into::<PyType>()?;
        Ok(PyErr::from_type(class, text))
    })
    .unwrap_or_else(|missing: PyErr| missing)
}

fn class_of(error: &Error) -> &'static str {
    match error {
        Error::BadPosition(_) => "BadPositionError",
        Error::IllegalMove(_) => "IllegalMoveError",
        Error::NotCovered(_) => "NotCoveredError",
        Error::Damaged(_) => "DamagedError",
        Error::NewerFormat(_) => "NewerFormatError",
        Error::WrongKind(_) => "WrongKindError",
        Error::BadPuzzle(_) => "BadPuzzleError",
        Error::OutOfRange(_) => "OutOfRangeError",
        Error::DeadEnd(_) => "DeadEndError",
        Error::OutOfReach(_) => "OutOfReachError",
        Error::BadInput(_) | Error::NotApplicable(_) => "BadInputError",
        Error::File(_) => "FileError",
        _ => "HanoiError",
    }
}

/// A remedy, as a keyword of the package's functions.
fn keyword(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Setting { name, value } => {
            let name = match *name {
                "from" => "start",
                "to" => "goal",
                other => other,
            };
            match value {
                Some(value) => format!("{name}={value:?}"),
                None => format!("`{name}`"),
            }
        }
        Remedy::Generate { .. } => "generate()".to_owned(),
        Remedy::Catalogue => "catalogue()".to_owned(),
    }
}
