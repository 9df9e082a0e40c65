//! The three puzzles whose names are reserved.

/// A name, the colours, the start pattern and the goal pattern.
type Definition = (&'static str, Words, Words, Words);
type Words = &'static [&'static str];

const DEFINITIONS: [Definition; 3] = [
    ("bicolour", &["teal", "amber"], &["t//a", "a//t"], &["a//t"]),
    ("classic", &["disc"], &["d//"], &["//d"]),
    ("tricolour", &["red", "blue", "white"], &["r/b/w"], &["w/r/b"]),
];

pub(super) fn find(name: &str) -> Option<Definition> {
    let name = name.to_ascii_lowercase().replace("color", "colour");
    DEFINITIONS.into_iter().find(|definition| definition.0 == name)
}
