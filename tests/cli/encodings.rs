//! Input that is not UTF-8.

use crate::run::{Ran, Scratch, shipped_with};

#[track_caller]
fn assert_noted(ran: &Ran, line: usize) {
    let note = format!("line {line} is not UTF-8 text; save it as UTF-8");
    assert!(ran.err.contains(&note) && ran.err.matches("note:").count() == 1, "{ran:?}");
}

#[test]
fn a_cut_off_character_spoils_no_other_line() {
    let whole = "player,move\nZoë,A → B\nZoë,C → A\nZoë,B → C\nBob,A ".as_bytes();
    let ran = shipped_with("check --sizes 1 --by player --json -", [whole, b"\xe2\x86"].concat());
    let games = ran.json_lines();
    assert_eq!([&games[0]["player"], &games[0]["verdict"]], ["Zoë", "optimal"]);
    assert_eq!([&games[1]["player"], &games[1]["verdict"]], ["Bob", "unreadable"]);
    assert_noted(&ran, 5);
}

#[test]
fn a_windows_1252_list_gets_the_verdict_of_its_utf_8_twin_and_a_note() {
    let lists = [
        ("", "Solution détaillée\nA – B\nC – A\nB – C\n", "optimal"),
        ("", "Léa, là\nA–B\nc–a\nB—C\n", "optimal"),
        ("", "• “AB”\n• “CA”\n• “BC”\n", "optimal"),
        (
            "",
            "Move\u{a0}disc\u{a0}1 from\u{a0}A to\u{a0}B\nMove disc 1 from C to A\n",
            "unfinished",
        ),
        ("", "élève,from,to\nZoë,A,B\nZoë,A,B\n", "illegal"),
        ("", r#"{"né": "Zoë", "moves": ["A–B", "C–A", "B–C"]}"#, "optimal"),
        ("", "[“AB”, “CA”, “BC”]", "optimal"),
        ("", "AB\u{a0}# déjà vu\nCA\n", "unfinished"),
        ("", "AB # déjà\n…\nBC\n", "unreadable"),
        ("--columns disc,from,to", "Déplacer 1 de A à B\nDéplacer 1 de C à A\n", "unfinished"),
        ("--last", "Voilà. I’ll go:\n\n1. A – B\n2. C – A\n3. B – C\n\nThat’s all.\n", "optimal"),
    ];
    for (flags, list, verdict) in lists {
        let arguments = format!("check --sizes 1 --json {flags} -");
        let twin = shipped_with(&arguments, list);
        let ran = shipped_with(&arguments, encoding_rs::WINDOWS_1252.encode(list).0);
        assert_eq!(
            [&twin.json()["verdict"], &ran.json()["verdict"]],
            [verdict; 2],
            "{list}\n{ran:?}"
        );
        assert!(!twin.err.contains("UTF-8"));
        assert_noted(&ran, 1);
    }
}

#[test]
fn utf_16_with_no_mark_is_refused_with_the_note() {
    for (arguments, text) in [("check --sizes 1 -", "AB\nCA\n"), ("probe -", "1t//1a\n1a//1t\n")] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let ran = shipped_with(arguments, bytes);
        assert_eq!((ran.status, &ran.out[..]), (Some(2), ""));
        assert_noted(&ran, 1);
    }
}

#[test]
fn a_bad_byte_in_a_stream_spoils_only_its_line() {
    let ran = shipped_with("probe -", b"1t//1a\nd\xe9but\n\xe9\n1a//1t\n");
    assert_eq!(ran.out, "1t//1a 3 AB\n1a//1t 0 -\n");
    assert_noted(&ran, 2);
}

#[test]
fn a_puzzle_file_may_have_bad_bytes_in_a_comment() {
    let scratch = Scratch::new();
    scratch.write(
        "p.toml",
        b"name = 'p'\n# \xe9t\xe9\ncolours = ['x']\nstart = ['x//']\ngoal = ['//x']",
    );
    let ran = scratch.run("distance --puzzle p.toml --sizes 3");
    assert_eq!(ran.out, "7\n");
    assert_noted(&ran, 2);
}
