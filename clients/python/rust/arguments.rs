//! Plain values, on their way in.

use std::borrow::Cow;
use std::path::PathBuf;
use std::str::FromStr;

use hanoi_tables::Error;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;

use crate::errors::{Failure, Outcome};

/// The most bytes in a table's file.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// A function of `_arguments.py`.
pub fn helper<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("hanoi_tables._arguments")?.getattr(name)
}

/// A value for a message, in a few characters.
pub fn shown(value: &Bound<PyAny>) -> String {
    let short = helper(value.py(), "shown").and_then(|shown| shown.call1((value,)));
    short.map_or_else(|_| "that".to_owned(), |text| text.to_string())
}

/// A string's text, in which a lone surrogate is a bad byte.
pub fn text<'a>(value: &'a Bound<PyAny>) -> PyResult<Cow<'a, str>> {
    Ok(value.cast::<PyString>()?.to_string_lossy())
}

/// A whole number from 0, of any integer type.
pub fn natural(name: &str, value: &Bound<PyAny>) -> Outcome<u64> {
    value.extract().map_err(|error: PyErr| {
        if !error.is_instance_of::<PyOverflowError>(value.py()) {
            return error.into();
        }
        let fault = format!("{name} is a whole number from 0 to 2^64 - 1, not {}", shown(value));
        Error::OutOfRange(fault).into()
    })
}

pub fn optional_natural(name: &str, value: Option<&Bound<PyAny>>) -> Outcome<Option<u64>> {
    value.map(|value| natural(name, value)).transpose()
}

/// A number of things. One that this machine cannot count is as good as the greatest that it can.
pub fn optional_count(name: &str, value: Option<&Bound<PyAny>>) -> Outcome<Option<usize>> {
    Ok(optional_natural(name, value)?.map(|count| count.try_into().unwrap_or(usize::MAX)))
}

/// A setting that parses from its text, as the command's flag does.
pub fn parsed<T: FromStr<Err: ToString>>(
    name: &str,
    value: Option<&Bound<PyAny>>,
) -> Outcome<Option<T>> {
    let Some(value) = value else { return Ok(None) };
    let list = helper(value.py(), "with_commas")?.call1((value,))?;
    let refuse = |why: T::Err| Error::BadInput(format!("{name}: {}", why.to_string()).into());
    Ok(Some(text(&list)?.parse().map_err(refuse)?))
}

/// The bytes of any buffer.
pub fn bytes(value: &Bound<PyAny>) -> PyResult<PyBackedBytes> {
    Ok(helper(value.py(), "bytes_of")?.call1((value,))?.extract()?)
}

/// Opens a table's file, whose path then begins any error of the library's.
pub fn open_file<T>(
    path: &Bound<PyAny>,
    open: impl FnOnce(&Bound<PyAny>) -> Outcome<T>,
) -> PyResult<T> {
    let content = helper(path.py(), "read_up_to")?.call1((path, MAX_FILE_BYTES + 1))?;
    let opened = if content.len()? as u64 > MAX_FILE_BYTES {
        Err(Error::Damaged("the file is over the 1 GiB limit".to_owned()).into())
    } else {
        open(&content)
    };
    let name = path.extract::<PathBuf>()?;
    opened.map_err(|failure: Failure| failure.after(&format!("{}: ", name.display())))
}
