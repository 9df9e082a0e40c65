//! Any payload behind a good checksum is refused or safe to use, and is proved only if it is true.

#![no_main]

use hanoi_tables::Method;
use hanoi_tables::internal::stats;
use hanoi_tables::internal::table::container;
use hanoi_tables::{Table, generate, verify_within};

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let file = container::pack(payload, 1).expect("zstd packs anything");
    // The root's types must refuse whatever they cannot describe.
    if let Ok(basic) = hanoi_tables::Table::from_bytes(&file) {
        assert!(!basic.moves(&basic.start()).expect("a table covers its start").is_empty());
    }
    let Ok(table) = Table::from_bytes(&file) else { return };
    for position in [table.start(), table.goal()] {
        table.solution(&position).take(100).for_each(drop);
        let Ok(Some(distance)) = table.distance(&position) else { continue };
        assert!(stats::farthest(&table).distance >= distance);
        let last = table.count(distance).and_then(|count| table.position_at(distance, count - 1));
        last.iter().for_each(|last| assert_eq!(table.distance(last), Ok(Some(distance))));
    }

    if verify_within(&table, 1 << 28).is_ok() {
        let true_file = generate(table.definition(), table.sizes(), Method::Auto);
        let true_table = Table::from_bytes(&true_file.expect("it is small")).expect("it is ours");
        assert_eq!(table.digest(), true_table.digest());
    }
});
