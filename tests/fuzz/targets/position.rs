//! Any text is refused, or is a position that both parsers read back from its canonical form.

#![no_main]

use std::sync::LazyLock;

use hanoi_tables::Puzzle;
use hanoi_tables::internal::PuzzleInsides;
use hanoi_tables::internal::notation::parse;
use hanoi_tables::internal::notation::typed::TypedPosition;
use hanoi_tables::internal::puzzle::BUILT_IN_NAMES;

static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| BUILT_IN_NAMES.into_iter().filter_map(Puzzle::built_in).collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    for colours in PUZZLES.iter().map(Puzzle::colours) {
        let typed = |text: &str| TypedPosition::parse(text)?.position(colours);
        if let Ok(position) = parse(colours, text) {
            assert_eq!(position.to_string(), text);
            assert_eq!(typed(text), Ok(position));
        }
        if let Ok(position) = typed(text) {
            assert_eq!(parse(colours, &position.to_string()), Ok(position));
        }
    }
});
