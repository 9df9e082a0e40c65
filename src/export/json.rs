//! The diagram itself as JSON, for a client that wants no library.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::figures::Statement;
use crate::table::{Diagram, Edge, Table, why_not_basic};

#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    puzzle: &'a str,
    sizes: usize,
    colours: &'a [String],
    digest: &'a str,
    #[serde(flatten)]
    statement: Statement,
    placements: Vec<String>,
    #[serde(serialize_with = "layers")]
    layers: &'a Diagram,
}

/// Streams a table as one line of JSON.
pub fn write_json(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let puzzle = table.definition();
    let document = Document {
        // A client of format 1 expects three pegs, and a distance at the end of every path.
        format: if why_not_basic(puzzle).is_none() { 1 } else { 2 },
        puzzle: table.puzzle(),
        sizes: table.sizes(),
        colours: table.colours(),
        digest: table.digest(),
        statement: Statement::of(table),
        placements: puzzle.placement_entries(),
        layers: table.diagram(),
    };
    serde_json::to_writer(&mut *out, &document)?;
    out.write_all(b"\n")
}

/// By size from the smallest, then node, then placement: `[child, weight]`.
fn layers<S: Serializer>(diagram: &&Diagram, serializer: S) -> Result<S::Ok, S::Error> {
    let nodes = |size| diagram.rows(size).collect::<Vec<&[Edge]>>();
    serializer.collect_seq((1..=diagram.sizes()).map(nodes))
}

impl Serialize for Edge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.child, self.weight).serialize(serializer)
    }
}
