//! Any payload behind a good checksum is refused or safe to use, and is proved only if it is true.

#![no_main]

use hanoi_tables::{Method, Pairs, Table, Tables, generate, verify_pairs, verify_within};

/// The file around a payload, as `docs/format.md` gives it.
fn file_of(payload: &[u8]) -> Vec<u8> {
    let version: u32 = match payload.first() {
        Some(254) => 4,
        Some(255) => 3,
        Some(0) => 2,
        _ => 1,
    };
    let sum = if version > 1 { &crc32fast::hash(payload).to_le_bytes()[..] } else { &[] };
    let frame = zstd::bulk::compress(payload, 1).expect("zstd packs anything");
    let length = payload.len() as u64;
    let checked = [&version.to_le_bytes()[..], &length.to_le_bytes(), sum, &frame].concat();
    [&b"\x89HTB\r\n\x1a\n"[..], &crc32fast::hash(&checked).to_le_bytes(), &checked].concat()
}

fn use_table(table: &Table) {
    for position in [table.start(), table.goal()] {
        table.solution(&position).take(100).for_each(drop);
        let Ok(distance) = table.distance(&position) else { continue };
        assert!(table.eccentricity() >= distance);
        let last = table.count(distance).and_then(|count| table.position_at(distance, count - 1));
        last.iter().for_each(|last| assert_eq!(table.distance(last), Ok(distance)));
    }

    if verify_within(table, 1 << 28).is_ok() {
        let true_file = generate(table.definition(), table.sizes(), Method::Auto);
        let true_table = Table::from_bytes(&true_file.expect("it is small")).expect("it is ours");
        assert_eq!(table.digest(), true_table.digest());
    }
}

fn use_pairs(pairs: &Pairs) {
    let start = pairs.definition().start(pairs.sizes()).expect("opening checks the start");
    if let Ok(table) = pairs.towards(&start) {
        use_table(&table);
        for next in table.moves(&start).into_iter().flatten() {
            assert_eq!(pairs.distance(&next.position, &start).ok(), next.distance);
        }
    }
    if verify_pairs(pairs).is_ok() {
        let true_pairs = Tables::default().open_pairs(pairs.definition(), pairs.sizes());
        assert_eq!(pairs.digest(), true_pairs.expect("it is small").digest());
    }
}

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let file = file_of(payload);
    Table::from_bytes(&file).iter().for_each(use_table);
    Pairs::from_bytes(&file).iter().for_each(use_pairs);
});
