//! Writing a table in another form.

use std::path::Path;

use super::{Tables, check_goal_has};
use crate::error::{Error, fail};
use crate::export::{Array, StateGraph, write_json};
use crate::puzzle::Puzzle;
use crate::store::{OutputFile, has_extension};
use crate::text::{counted, with_commas};

impl Tables {
    /// Proves a table, and writes it in the form that a file's name asks for: a table file as
    /// `.htb`, its diagram as `.json`, a plain array as `.bin` or `.npy`, or its state graph as
    /// `.dot`. The puzzle may have [a goal of its own](Puzzle::with_goal).
    /// It says what the file holds, such as `a graph of 144 positions`.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] for a table that is too large for its form, and as
    /// [`open`](Tables::open).
    pub fn export(&self, puzzle: &Puzzle, sizes: usize, path: &Path) -> Result<String, Error> {
        let extensions = ["htb", "json", "bin", "npy", "dot"];
        let Some(form) = extensions.into_iter().find(|form| has_extension(path, form)) else {
            let path = path.display();
            fail!(BadInput, "{path}: the file's name must end in .htb, .json, .bin, .npy or .dot");
        };
        let target = OutputFile::new(path)?;
        puzzle.check_size_range(sizes)?;
        check_goal_has(puzzle, sizes)?;
        match form {
            "htb" => {
                let table = self.open_proved(puzzle, sizes)?;
                let bytes = table.to_bytes()?;
                target.write(|file| file.write_all(&bytes))?;
                let positions = counted(table.diagram().positions(), "position");
                Ok(format!("{positions} of {} {sizes}", puzzle.saved_name()))
            }
            "json" => {
                let table = self.open_proved(puzzle, sizes)?;
                target.write(|file| write_json(&table, file))?;
                let nodes = table.diagram().edges() / table.diagram().width();
                Ok(format!("{} in {}", counted(nodes, "node"), counted(sizes, "layer")))
            }
            "dot" => {
                let graph = StateGraph::plan(puzzle, sizes)?;
                let table = self.open_proved(puzzle, sizes)?;
                target.write(|file| graph.write(&table, file))?;
                Ok(format!("a graph of {}", counted(graph.positions(), "position")))
            }
            _ => {
                Array::plan(puzzle, sizes, 0)?;
                let table = self.open_proved(puzzle, sizes)?;
                let array = Array::plan(puzzle, sizes, table.eccentricity())?;
                let header =
                    if form == "npy" { array.npy_header(table.diagram()) } else { Vec::new() };
                target.write(|file| {
                    file.write_all(&header)?;
                    array.write(table.diagram(), file)
                })?;
                Ok(format!("{} entries of {} bytes", with_commas(array.entries), array.entry_bytes))
            }
        }
    }
}
