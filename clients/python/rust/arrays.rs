//! NumPy's arrays. `_arrays.py` has made each argument one block of some type of integer.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

/// Works out an expression with the numbers of an array as a slice, whatever their type.
macro_rules! with_numbers {
    ($array:expr, |$numbers:ident| $work:expr) => {
        with_numbers!($array, |$numbers| $work, [u8, u16, u32, u64, i8, i16, i32], i64)
    };
    ($array:expr, |$numbers:ident| $work:expr, [$($type:ty),*], $last:ty) => {
        $(if let Ok(typed) = $array.cast::<numpy::PyArrayDyn<$type>>() {
            with_numbers!(@slice typed, $numbers, $work)
        } else)* {
            let typed = $array.cast::<numpy::PyArrayDyn<$last>>().map_err(PyErr::from)?;
            with_numbers!(@slice typed, $numbers, $work)
        }
    };
    (@slice $typed:ident, $numbers:ident, $work:expr) => {{
        let borrowed = numpy::PyArrayMethods::try_readonly($typed).map_err(PyErr::from)?;
        let $numbers = borrowed.as_slice().map_err(PyErr::from)?;
        $work
    }};
}

pub(crate) use with_numbers;

fn module(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import("hanoi_tables._arrays")
}

/// An argument as an array with one state of so many sizes in each row.
pub fn states<'py>(value: &Bound<'py, PyAny>, sizes: usize) -> PyResult<Bound<'py, PyAny>> {
    module(value.py())?.call_method1("states", (value, sizes))
}

/// An argument as a list of moves' numbers.
pub fn moves(value: &Bound<PyAny>) -> PyResult<Vec<i128>> {
    let array = module(value.py())?.call_method1("moves", (value,))?;
    Ok(with_numbers!(array, |numbers| numbers.iter().map(|&number| number.into()).collect()))
}

/// Some numbers as one row.
pub fn list(py: Python<'_>, numbers: Vec<i64>) -> PyResult<Bound<'_, PyArray1<i64>>> {
    // If NumPy is missing, this says so.
    module(py)?;
    Ok(numbers.into_pyarray(py))
}

/// Some numbers in rows of a given length.
pub fn rows(
    py: Python<'_>,
    numbers: Vec<impl Into<i64>>,
    length: usize,
) -> PyResult<Bound<'_, PyArray2<i64>>> {
    let shape = [numbers.len() / length, length];
    list(py, numbers.into_iter().map(Into::into).collect())?.reshape(shape)
}
