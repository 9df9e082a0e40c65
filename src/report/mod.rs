//! Figures to cite: those of one table, many as tables of text and plots, and the exports.

mod b_file;
mod column;
mod diagram_json;
mod export;
mod figures;
mod histogram;
mod latex;
pub mod plots;
mod state_graph;
mod statement;
pub mod tables;

pub use b_file::BFile;
pub use column::Column;
pub use diagram_json::write_json;
pub use export::{Export, ExportFormat};
pub use figures::Figures;
pub use histogram::Histogram;
pub use latex::latex;
pub use state_graph::StateGraph;
pub use statement::Statement;
