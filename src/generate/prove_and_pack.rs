//! From a diagram to a file's bytes. No table leaves a generator unproved.

use crate::error::{Error, fail, reason};
use crate::puzzle::Puzzle;
use crate::table::{Diagram, Kind, Pairs, Source, Stored, Table, container, payload};
use crate::text::Remedy;
use crate::verify::{Provable, Unproved};

/// A game might download a table with few enough sizes to play and bytes to wait for, so those are
/// packed tightly. For the others, that level's few megabytes a second would be most of the job.
fn zstd_level(sizes: usize, payload_bytes: usize) -> i32 {
    if sizes <= 12 && payload_bytes <= 1 << 24 { 19 } else { 3 }
}

fn compress(payload: &[u8], level: i32) -> Result<Vec<u8>, Error> {
    let frame = || {
        let mut compressor = zstd::bulk::Compressor::new(level)?;
        compressor.window_log(container::MAX_WINDOW_LOG)?;
        compressor.compress(payload)
    };
    match frame() {
        Ok(frame) => Ok(container::wrap(payload, &frame)),
        Err(cause) => fail!(OutOfReach, "zstd failed: {cause}"),
    }
}

/// The memory for a table of so many edges while it is proved: the diagram, its payload twice
/// over, and its figures.
pub(super) fn table_bytes(edges: usize) -> u64 {
    edges as u64 * 28
}

/// Gives a table's file, and what `measure` makes of the proved table. The proof reads the
/// payload as a client does, while other cores compress and measure it. If `old` is a sound
/// file of the same payload it is given back, and nothing is compressed.
pub fn prove_and_pack<T: Provable, Measured: Send>(
    puzzle: &Puzzle,
    diagram: Diagram,
    old: Option<Vec<u8>>,
    memory: u64,
    measure: impl FnOnce(&T) -> Measured + Send,
) -> Result<(Vec<u8>, Measured), Error> {
    let sizes = diagram.sizes();
    let memory = memory.saturating_sub(table_bytes(diagram.edges()));
    let payload = payload::encode(T::KIND, puzzle, &diagram);
    drop(diagram);
    let make_file = || match old.filter(|file| holds::<T>(file, &payload)) {
        Some(old) => Ok(old),
        None => file_of::<T>(puzzle, sizes, &payload),
    };
    let prove = || {
        let table = T::from_payload(&payload, None)?;
        let (verdict, measured) = rayon::join(|| check(&table, memory), || measure(&table));
        verdict.map(|()| measured)
    };
    let (file, measured) = rayon::join(make_file, prove);
    Ok((file?, measured?))
}

/// Gives a proved table, with no file.
pub fn prove<T: Provable>(puzzle: &Puzzle, diagram: Diagram, memory: u64) -> Result<T, Error> {
    let memory = memory.saturating_sub(table_bytes(diagram.edges()));
    let table = T::new(puzzle.clone(), diagram, Source::default())?;
    check(&table, memory).map(|()| table)
}

impl Table {
    /// The bytes of its `.htb` file. Packing a large table takes seconds.
    ///
    /// # Errors
    /// [`Error::OutOfReach`] past the limit on a file's length.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        pack(self)
    }
}

impl Pairs {
    /// The bytes of its `.pairs.htb` file.
    ///
    /// # Errors
    /// As [`Table::to_bytes`].
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        pack(self)
    }
}

fn pack<T: Stored>(table: &T) -> Result<Vec<u8>, Error> {
    let (puzzle, diagram, _) = table.parts();
    file_of::<T>(puzzle, diagram.sizes(), &table.payload())
}

fn file_of<T: Stored>(puzzle: &Puzzle, sizes: usize, payload: &[u8]) -> Result<Vec<u8>, Error> {
    let name = title::<T>(puzzle, sizes);
    if payload.len() as u64 > container::MAX_BYTES {
        fail!(OutOfReach, "{name} passes the limit of 1 GiB for a table's payload");
    }
    let file = compress(payload, zstd_level(sizes, payload.len()))?;
    if !holds::<T>(&file, payload) {
        fail!(Damaged, "{name} changed in compression");
    }
    Ok(file)
}

fn holds<T: Stored>(file: &[u8], payload: &[u8]) -> bool {
    container::unpack(file, T::KIND).is_ok_and(|own| own == payload)
}

fn check<T: Provable>(table: &T, memory: u64) -> Result<(), Error> {
    let (puzzle, diagram, _) = table.parts();
    let name = title::<T>(puzzle, diagram.sizes());
    match table.prove(memory) {
        Ok(()) => Ok(()),
        Err(cause @ Unproved::Undecided) => {
            let fault = format!("{name} is {cause}; raise ");
            Err(Error::OutOfReach(reason!(fault, Remedy::setting("memory"))))
        }
        Err(cause) => fail!(Damaged, "{name} failed its proof: {cause}"),
    }
}

fn title<T: Stored>(puzzle: &Puzzle, sizes: usize) -> String {
    match T::KIND {
        Kind::Goal => format!("{} {sizes}", puzzle.name()),
        Kind::Pairs => format!("the table of all pairs of {} {sizes}", puzzle.name()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Edge;

    #[test]
    fn a_wrong_diagram_is_never_packed_or_used() {
        let classic = Puzzle::built_in("classic").unwrap();
        let row = [0, 2, 1].map(|weight| Edge { weight, child: 0 });
        let wrong = || Diagram::new(3, vec![row.to_vec()]).unwrap();
        for refusal in [
            prove_and_pack(&classic, wrong(), None, 1 << 20, |_: &Table| ()).err(),
            prove::<Table>(&classic, wrong(), 1 << 20).err(),
        ] {
            assert!(refusal.unwrap().to_string().contains("failed its proof"));
        }
    }

    #[test]
    fn nor_is_a_wrong_diagram_of_pairs() {
        let classic = Puzzle::built_in("classic").unwrap();
        let row = [0, 1, 1, 1, 0, 2, 1, 1, 0].map(|weight| Edge { weight, child: 0 });
        let refusal = prove::<Pairs>(&classic, Diagram::new(9, vec![row.into()]).unwrap(), 1 << 20);
        assert!(refusal.unwrap_err().to_string().contains("failed its proof: towards 1d//"));
    }

    #[test]
    fn only_a_sound_file_of_the_same_payload_is_kept() {
        let classic = Puzzle::built_in("classic").unwrap();
        let prove_and_pack = |old| {
            let row = [0, 1, 1].map(|weight| Edge { weight, child: 0 });
            let diagram = Diagram::new(3, vec![row.to_vec()]).unwrap();
            let (file, ()) =
                prove_and_pack(&classic, diagram, old, 1 << 20, |_: &Table| ()).unwrap();
            file
        };
        let packed = prove_and_pack(None);
        let payload = container::unpack(&packed, Kind::Goal).unwrap();
        let loose = compress(&payload, -100).unwrap();
        assert_ne!(loose, packed);
        assert_eq!(prove_and_pack(Some(loose.clone())), loose);
        assert_eq!(prove_and_pack(Some(loose[..loose.len() - 1].to_vec())), packed);
        assert_eq!(prove_and_pack(Some(compress(&payload[1..], 1).unwrap())), packed);
    }
}
