//! Any payload behind a good checksum is refused or safe to use, and is proved only if it is true.

#![no_main]

use hanoi_tables::internal::table::container;
use hanoi_tables::internal::{TableInsides, stats};
use hanoi_tables::{Method, Table, generate, verify};

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let file = container::pack(payload, 1).expect("zstd packs anything");
    let Ok(table) = Table::from_bytes(&file) else { return };
    let start = table.start();
    assert!(!table.moves(&start).expect("a table covers its start").is_empty());
    table.solution(&start).take(100).for_each(drop);
    assert!(stats::farthest(&table).distance >= table.distance(&start).expect("as above"));
    let distance = table.distance(&start).expect("as above");
    if let Ok(count) = table.count(distance) {
        let last = table.position_at(distance, count - 1).expect("the start is that far");
        assert_eq!(table.distance(&last), Ok(distance));
    }

    if verify(&table).is_ok() {
        let true_file = generate(table.definition(), table.sizes(), Method::Layered);
        let true_table = Table::from_bytes(&true_file.expect("it is small")).expect("it is ours");
        assert_eq!(table.digest(), true_table.digest());
    }
});
