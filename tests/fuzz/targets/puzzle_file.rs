//! Any bytes are refused with a place, or are a puzzle whose table is proved and holds it.

#![no_main]

use hanoi_tables::{Method, Puzzle, Table, generate};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match Puzzle::from_toml(&text) {
        Ok(puzzle) => {
            let file = generate(&puzzle, 1, Method::Auto).expect("one size is in reach");
            assert_eq!(Table::from_bytes(&file).expect("it is ours").definition(), &puzzle);
        }
        Err(error) => assert!(error.line <= text.split('\n').count()),
    }
});
