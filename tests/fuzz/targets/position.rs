//! Any text is refused, or is a position that both parsers read back from its canonical form.

#![no_main]

use hanoi_tables::{Entry, PositionReader, Tables, catalogue};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in catalogue().iter().map(Entry::puzzle) {
        let reader = PositionReader::new(&Tables::default(), Some(puzzle.clone()));
        let typed = |text: &str| reader.read(text).map(|(_, position)| position);
        if let Ok(position) = puzzle.parse(text) {
            let canonical = position.to_string();
            assert!(
                canonical == text || puzzle.has_one_size() && canonical.replace('1', "") == text
            );
            // The space keeps it from the canonical parser.
            assert_eq!(typed(&format!(" {text}")), Ok(position));
        }
        if let Ok(position) = typed(text) {
            assert_eq!(puzzle.parse(&position.to_string()), Ok(position));
        }
    }
});
