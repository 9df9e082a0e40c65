use hanoi_tables::{Error, Puzzle};

use crate::support::forge::Forged;
use crate::support::plain::{bicolour, classic, tricolour};

const COLOURS: &[&str] = &["teal", "amber"];

fn refusal(name: &str, colours: &[&str], start: &[&str], goal: &[&str]) -> String {
    match Puzzle::new(name, colours, start, goal) {
        Err(Error::BadPuzzle(reason)) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_built_ins_are_the_published_puzzles_in_any_case_and_spelling() {
    for (name, spec) in
        [("BiColor", bicolour()), ("TRICOLOUR", tricolour()), ("classic", classic())]
    {
        let table = Forged::solved(&spec, 1).open().unwrap();
        assert_eq!(Puzzle::built_in(name).as_ref(), Some(table.definition()));
    }
    assert_eq!(Puzzle::built_in("merge"), None);
}

#[test]
fn equal_puzzles_have_equal_definitions() {
    let puzzle = |colours, start, goal| Puzzle::new("p", colours, start, goal).unwrap();
    let plain = puzzle(COLOURS, &["t//a", "a//t"], &["/ta/|/at/"]);
    let start = ["t//a", "a//t", " T / / A ", "a//t"];
    assert_eq!(puzzle(&["Teal", "AMBER"], &start, &["/at/ | /ta/ | /at/", "/ta/|/at/"]), plain);
    assert_ne!(puzzle(COLOURS, &start[..3], &["/ta/|/at/"]), plain);
}

#[test]
fn a_name_must_be_a_safe_folder_name_and_not_a_built_ins() {
    let longest = "n".repeat(64);
    for name in ["a", "3-towers", "x-", "com", "comb", "com10", "console", &longest] {
        assert_eq!(Puzzle::new(name, COLOURS, &["t//a"], &["a//t"]).unwrap().name(), name);
    }
    let too_long = longest + "n";
    for name in
        ["", "..", "a/b", "a b", "Swap", "-rf", "é", "con", "com1", "lpt9", "sha256sums", &too_long]
    {
        assert!(
            refusal(name, COLOURS, &["t//a"], &["a//t"]).contains("safe folder name"),
            "{name}"
        );
    }
    for name in ["bicolour", "tricolor", "classic"] {
        assert!(refusal(name, COLOURS, &["t//a"], &["a//t"]).contains("built-in"));
    }
}

#[test]
fn colours_are_one_to_six_words_with_different_letters() {
    let (longest, too_long) = ("t".repeat(32), "t".repeat(33));
    assert!(Puzzle::new("p", &[&longest], &["t//"], &["//t"]).is_ok());
    for (colours, expected) in [
        (&[][..], "expected 1 to 6 colours, found 0"),
        (&["a", "b", "c", "d", "e", "f", "g"], "found 7"),
        (&["teal", "tan"], "teal and tan need different first letters"),
        (&["teal", ""], "colour \"\" is not"),
        (&["teal", "<b>"], "colour \"<b>\" is not"),
        (&[&too_long], "is not 1 to 32 letters"),
    ] {
        let reason = refusal("p", colours, &["t//a"], &["a//t"]);
        assert!(reason.contains(expected), "{reason}");
    }
}

#[test]
fn a_bad_pattern_is_refused_with_the_reason() {
    assert!(Puzzle::new("p", COLOURS, &["t//a"; 48], &["a//t"; 48]).is_ok());
    for (start, goal, expected) in [
        (&["t//a"][..], &["t//"][..], "amber is missing from \"t//\""),
        (&["t//a"], &["at//t"], "teal appears twice in \"at//t\""),
        (&["t//x"], &["a//t"], "has 'x', but the colours are t (teal), a (amber)"),
        (&["t/a"], &["a//t"], "needs 3 to 6 pegs between slashes, not 2"),
        (&["t//a | a//t"], &["a//t"], "choices, which only a goal may have"),
        (&[], &["a//t"], "the start needs 1 to 48 entries, not 0"),
        (&["t//a"], &["a//t"; 49], "the goal needs 1 to 48 entries, not 49"),
    ] {
        let reason = refusal("p", COLOURS, start, goal);
        assert!(reason.contains(expected), "{reason}");
    }
}
