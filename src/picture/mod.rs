//! A position drawn for a terminal, or for a notebook.

mod svg;
mod text;
