//! Any text is refused, or is a position that both parsers read back from its canonical form.

#![no_main]

use std::sync::LazyLock;

use hanoi_tables::Puzzle;
use hanoi_tables::internal::catalogue::Entry;
use hanoi_tables::internal::notation::typed::TypedPosition;

static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| Entry::all().iter().map(Entry::puzzle).collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in PUZZLES.iter() {
        let typed = |text: &str| TypedPosition::parse(text, puzzle.pegs())?.position(puzzle);
        if let Ok(position) = puzzle.parse(text) {
            assert_eq!(position.to_string(), text);
            assert_eq!(typed(text), Ok(position));
        }
        if let Ok(position) = typed(text) {
            assert_eq!(puzzle.parse(&position.to_string()), Ok(position));
        }
    }
});
