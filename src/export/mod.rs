//! A table for a client with no zstd, as its diagram in JSON or as a plain array, or its state
//! graph for Graphviz.

mod array;
mod graph;
mod json;

pub use array::Array;
pub use graph::StateGraph;
pub use json::write_json;
