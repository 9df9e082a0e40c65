//! From a diagram to a file's bytes. No table leaves a generator unproved.

use crate::error::{Error, fail, reason};
use crate::puzzle::Puzzle;
use crate::table::{Diagram, Table, container, payload};
use crate::text::Remedy;
use crate::verify::{Unproved, verify_by_any_name, verify_within};

/// A game might download a table with few enough sizes to play and bytes to wait for, so those are
/// packed tightly. For the others, that level's few megabytes a second would be most of the job.
fn zstd_level(sizes: usize, payload_bytes: usize) -> i32 {
    if sizes <= 12 && payload_bytes <= 1 << 24 { 19 } else { 5 }
}

fn pack(payload: &[u8], level: i32) -> Result<Vec<u8>, Error> {
    let compress = || {
        let mut compressor = zstd::bulk::Compressor::new(level)?;
        compressor.window_log(container::MAX_WINDOW_LOG)?;
        compressor.compress(payload)
    };
    match compress() {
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
pub fn prove_and_pack<T: Send>(
    puzzle: &Puzzle,
    diagram: Diagram,
    old: Option<Vec<u8>>,
    memory: u64,
    measure: impl FnOnce(&Table) -> T + Send,
) -> Result<(Vec<u8>, T), Error> {
    let (name, sizes) = (puzzle.name(), diagram.sizes());
    let memory = memory.saturating_sub(table_bytes(diagram.edges()));
    let payload = payload::encode(puzzle, &diagram);
    drop(diagram);
    if payload.len() as u64 > container::MAX_BYTES {
        fail!(OutOfReach, "{name} {sizes} passes the limit of 1 GiB for a table's payload");
    }

    let make_file = || {
        let has_payload = |file: &Vec<u8>| container::unpack(file).is_ok_and(|own| own == payload);
        if let Some(old) = old.filter(has_payload) {
            return Ok(old);
        }
        let file = pack(&payload, zstd_level(sizes, payload.len()))?;
        if container::unpack(&file)? != payload {
            fail!(Damaged, "{name} {sizes} changed in compression");
        }
        Ok(file)
    };
    let prove = || {
        let table = Table::from_payload(&payload)?;
        let (verdict, measured) = rayon::join(|| verify_within(&table, memory), || measure(&table));
        verdict.map(|_| measured).map_err(|cause| unproved(&table, cause))
    };
    let (file, measured) = rayon::join(make_file, prove);
    Ok((file?, measured?))
}

/// Gives a proved table that is never saved, and so may be a built-in with another goal.
pub fn prove(puzzle: &Puzzle, diagram: Diagram, memory: u64) -> Result<Table, Error> {
    let memory = memory.saturating_sub(table_bytes(diagram.edges()));
    let payload = payload::encode(puzzle, &diagram);
    drop(diagram);
    let table = Table::from_payload(&payload)?;
    drop(payload);
    verify_by_any_name(&table, memory).map_err(|cause| unproved(&table, cause))?;
    Ok(table)
}

pub(super) fn undecided(subject: String) -> Error {
    let cause = format!(" is {}; raise ", Unproved::Undecided);
    Error::OutOfReach(reason!(subject, cause, Remedy::setting("memory")))
}

fn unproved(table: &Table, cause: Unproved) -> Error {
    let (name, sizes) = (table.puzzle(), table.sizes());
    match cause {
        Unproved::Undecided => undecided(format!("{name} {sizes}")),
        _ => Error::Damaged(format!("{name} {sizes} failed its proof: {cause}")),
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
            prove_and_pack(&classic, wrong(), None, 1 << 20, |_| ()).err(),
            prove(&classic, wrong(), 1 << 20).err(),
        ] {
            assert!(refusal.unwrap().to_string().contains("failed its proof"));
        }
    }

    #[test]
    fn only_a_sound_file_of_the_same_payload_is_kept() {
        let classic = Puzzle::built_in("classic").unwrap();
        let prove_and_pack = |old| {
            let row = [0, 1, 1].map(|weight| Edge { weight, child: 0 });
            let diagram = Diagram::new(3, vec![row.to_vec()]).unwrap();
            let (file, ()) = prove_and_pack(&classic, diagram, old, 1 << 20, |_| ()).unwrap();
            file
        };
        let packed = prove_and_pack(None);
        let payload = container::unpack(&packed).unwrap();
        let loose = pack(&payload, -100).unwrap();
        assert_ne!(loose, packed);
        assert_eq!(prove_and_pack(Some(loose.clone())), loose);
        assert_eq!(prove_and_pack(Some(loose[..loose.len() - 1].to_vec())), packed);
        assert_eq!(prove_and_pack(Some(pack(&payload[1..], 1).unwrap())), packed);
    }
}
