//! The plain table: one little-endian entry per position, for a client with no zstd.
//!
//! A position's number has one digit per size, its placement's number, with the
//! largest size first. That is the order in which a walk meets the diagram's paths.
//! The greatest entry stands for an impossible position, and the one before it for a dead end,
//! if the puzzle can have those.

use std::io::{self, Write};

use num_bigint::BigUint;

use crate::error::{Error, fail};
use crate::puzzle::Puzzle;
use crate::table::{Diagram, Edge, Leaf, why_not_basic};
use crate::text::with_commas;

/// The most bytes of entries in an export.
const MAX_BYTES: u64 = 1 << 32;

/// An export that is within the limit.
#[derive(Clone, Copy, Debug)]
pub struct Array {
    /// How many bytes an entry takes.
    pub entry_bytes: usize,
    /// How many entries there are.
    pub entries: u64,
}

impl Array {
    /// Sizes up the export of a table with this greatest distance. Given 0, it refuses
    /// what is too large whatever the distances, and so before there is a table.
    pub fn plan(puzzle: &Puzzle, sizes: usize, eccentricity: u64) -> Result<Array, Error> {
        // One colour has 4 bytes from 17 sizes whatever its goal, and readers rely on that.
        let is_wide = why_not_basic(puzzle).is_none() && puzzle.colours().len() == 1 && sizes > 16;
        let marks = if puzzle.is_plain() { 0 } else { 2 };
        // A distance is less than the number of entries, so 4 bytes always hold it.
        let entry_bytes = if is_wide || eccentricity + marks > u16::MAX.into() { 4 } else { 2 };
        let entries = BigUint::from(puzzle.rules().shifts().width()).pow(sizes as u32);
        let bytes = &entries * entry_bytes;
        if let Ok(entries) = u64::try_from(entries)
            && bytes <= MAX_BYTES.into()
        {
            return Ok(Array { entry_bytes, entries });
        }
        let (bytes, limit) = (with_commas(bytes), with_commas(MAX_BYTES));
        let excess = format!("{bytes} bytes as a plain table, past the limit of {limit} (4 GiB)");
        fail!(OutOfReach, "{} {sizes} would take at least {excess}", puzzle.name())
    }

    /// Streams the table that was planned for. It must be proved.
    pub fn write(self, diagram: &Diagram, out: &mut dyn Write) -> io::Result<()> {
        let sizes = diagram.sizes();
        let root = Edge::default();
        match self.entry_bytes {
            2 => write_under(diagram, sizes, root, &mut vec![[0; 2]; diagram.width()], out),
            _ => write_under(diagram, sizes, root, &mut vec![[0; 4]; diagram.width()], out),
        }
    }

    /// NumPy's header, in version 1.0 of its format. It is padded so that the entries begin at a
    /// multiple of 64.
    pub fn npy_header(self, diagram: &Diagram) -> Vec<u8> {
        const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
        let bytes = self.entry_bytes;
        let shape = format!("{}, ", diagram.width()).repeat(diagram.sizes());
        let fields =
            format!("{{'descr': '<u{bytes}', 'fortran_order': False, 'shape': ({shape})}}");
        let before = MAGIC.len() + size_of::<u16>();
        let length = (before + fields.len() + 1).next_multiple_of(64) - before;
        let padded = format!("{fields:<0$}\n", length - 1);
        [MAGIC, &(length as u16).to_le_bytes(), padded.as_bytes()].concat()
    }
}

/// Writes the positions under an edge whose weight is that of the whole path to it.
fn write_under<const BYTES: usize>(
    diagram: &Diagram,
    size: usize,
    path: Edge,
    entries: &mut [[u8; BYTES]],
    out: &mut dyn Write,
) -> io::Result<()> {
    let row = diagram.row(size, path.child);
    let mut paths = row.iter().map(|edge| Edge { weight: path.weight + edge.weight, ..*edge });
    if size > 1 {
        return paths.try_for_each(|path| write_under(diagram, size - 1, path, entries, out));
    }
    for (entry, Edge { weight, child }) in entries.iter_mut().zip(paths) {
        let value = match Leaf::ALL[child as usize] {
            Leaf::Distance => weight,
            Leaf::DeadEnd => u64::MAX - 1,
            Leaf::Impossible => u64::MAX,
        };
        entry.copy_from_slice(&value.to_le_bytes()[..BYTES]);
    }
    out.write_all(entries.as_flattened())
}
