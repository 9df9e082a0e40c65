//! The library's types and calls, for Python. This crate only converts: arguments on the way in,
//! and results and errors on the way out. `_native.pyi` has the types.

mod arguments;
mod arrays;
mod engine;
mod errors;
mod grading;
mod pairs;
mod position;
mod puzzle;
mod records;
mod table;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::engine::{catalogue, distance, generate, generate_pairs, minimum, verify};
    #[pymodule_export]
    use crate::grading::Grader;
    #[pymodule_export]
    use crate::pairs::Pairs;
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::puzzle::Puzzle;
    #[pymodule_export]
    use crate::table::Table;
}
