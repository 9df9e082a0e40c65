//! The grammar of move lists. Most cases spell one line of play: AB, CA, BC, BA.

use crate::list::{self, Columns, Options};
use crate::puzzle::{Peg, Puzzle};
use crate::text::{Source, TextError};

fn options<'a>(puzzle: &'a Puzzle, columns: &'a Columns) -> Options<'a> {
    let start = puzzle.start(3).unwrap();
    Options {
        puzzle,
        start,
        pegs: None,
        colours: None,
        columns,
        peg_per_disc: None,
        keep_going: false,
    }
}

/// The moves, each with any size and colour that the list gives it.
fn read_with(text: &str, pegs: Option<&str>, columns: Option<&str>) -> Result<String, TextError> {
    let (pegs, columns) = (pegs.map(|p| p.parse().unwrap()), columns.map(|c| c.parse().unwrap()));
    let puzzle = Puzzle::built_in("bicolour").unwrap();
    let columns = columns.unwrap_or_default();
    let options = Options { pegs: pegs.as_ref(), ..options(&puzzle, &columns) };
    let colours = puzzle.colours();
    let peg = |peg: Option<Peg>| peg.map_or('?', Peg::letter);
    let source = Source::new(text);
    let list = list::read(&source, &options);
    let spell = |listed: &list::Listed| {
        let size = listed.size.map(|size| size.to_string()).unwrap_or_default();
        let colour = listed.colour.map_or("", |colour| &colours[usize::from(colour)][..1]);
        let [from, to] = list.pegs(listed).map(peg);
        format!("{size}{colour}{from}{to}")
    };
    list.fault.clone().map_or(Ok(()), Err)?;
    Ok(list.moves.iter().map(spell).collect::<Vec<_>>().join(" "))
}

fn read(text: &str) -> Result<String, TextError> {
    read_with(text, None, None)
}

#[track_caller]
fn assert_all_read_as(expected: &str, lists: &[&str]) {
    let misread = lists
        .iter()
        .map(|text| (text, read(text)))
        .filter(|read| read.1.as_deref() != Ok(expected));
    assert_eq!(misread.collect::<Vec<_>>(), []);
}

const PLAY: &str = "AB CA BC BA";

#[test]
fn any_separators_arrows_and_case() {
    assert_all_read_as(
        PLAY,
        &[
            "ab ca bc ba",
            "AB,CA;BC\tBA,",
            "12-31-23-21.",
            "01.20.12.10",
            "12\n31\n23\n21\n",
            "1-2, 3-1, 2-3, 2-1",
            "1 2\n3 1\n2 3\n2 1\n",
            "1 2 3 1 2 3\n2 1 ",
            "A->B C->A B->C B->A",
            "A → B\nC => A\nB --> C\nB ⟶ A",
            "B <- A\nA ← C\nC <- B\nA <- B",
            "LM RL MR ML",
            "left -> middle\nright -> left\ncentre -> right\nMiddle -> Left",
            "(A, B) (C, A) (B, C) (B, A)",
            "\x1b[1;32mAB\x1b[0m CA \x1b[mBC BA",
            "* AB\n* CA\n\n---\n* BC\n* BA",
        ],
    );
}

#[test]
fn numbering_and_counts() {
    assert_all_read_as(
        PLAY,
        &[
            "1. AB\n2. CA\n3. BC\n4. BA",
            "1) A-B 2) C-A 3) B-C 4) B-A",
            "0: 12\n1: 31\n2: 23\n3: 21",
            "11 A B\n12 C A\n13 B C\n14 B A",
            "#1 AB\n#2 CA\n#3 BC\n#4 BA",
            "1. AB\n1. CA\n1. BC\n1. BA",
            "Step 1: A B\nStep 2: C A\nStep3: B C\nSTEP 4: B A",
            "Move 1: A to B\nMove 2: C to A\nMove 3: B to C\nMove 4: B to A",
            "1,1,2\n2,3,1\n3,2,3\n4,2,1",
            "4\n1 2\n3 1\n2 3\n2 1",
            "4\nAB CA BC BA",
        ],
    );
    let twelve = "21\n".repeat(12);
    assert_eq!(read(&format!("12\n{twelve}")).unwrap().split(' ').count(), 13);
    assert_eq!(read(&format!("12\n{}", twelve.replace('1', " 1"))).unwrap().split(' ').count(), 12);
}

#[test]
fn titles_headings_totals_and_comments() {
    assert_all_read_as(
        PLAY,
        &[
            "Hanoi with 3 pegs, 2 sizes\n\nAB CA BC BA\n\nSolved in 4 moves!",
            "A solution for a friend\n12-31-23-21\nTotal: 4",
            "Exported 2026-01-12 at 12:31\n12 31 23 21",
            "Solution: AB CA\nPhase 2\nBC\nThe way back:\nBA",
            "# AC was no good\nAB CA # so far so good\n// and so\nBC BA",
            "From 3t2a1t//3a2t1a\n```text\nAB CA BC BA\n```",
            "Moves: 4\nAB CA BC BA",
        ],
    );
}

#[test]
fn sentences() {
    assert_all_read_as(
        PLAY,
        &[
            "A to B, then C to A, then B to C and finally B to A.",
            "Move from peg 1 to peg 2. Move from peg 3 to peg 1.\nMove from rod2 to rod3\nMove 2 to 1",
            "Take a disc off A and put it on B\nMove the top disk to A from C\nfrom B onto C\nB to A",
        ],
    );
}

#[test]
fn tables() {
    assert_all_read_as(
        PLAY,
        &[
            "from,to\nA,B\nC,A\nB,C\nB,A",
            "To;From\nB;A\nA;C\nC;B\nA;B",
            "to from\n2 1\n1 3\n3 2\n1 2",
            "\"Move\",\"From peg\",\"To peg\",\"Note\"\n1,A,B,\"good, AC too\"\n2,C,A,\n3,B,C,12\n4,B,A,x\n,,,",
            ",source,target\n0,1,2\n1,3,1\n2,2,3\n3,2,1",
            "sep=;\nMy game\nfrom\tto\nA\tB\nC\tA\nfrom\tto\nB\tC\nB\tA\nTotal moves: 4",
            "| # | from | to |\n|---|---|---|\n| 1 | A | B |\n| 2 | C | A |\n| 3 | B | C |\n| 4 | B | A |",
            "step,from,to\n1.0,1.0,2.0\n2.0,3.0,1.0\n3.0,2.00,3.00\n4,2,1",
            "step,move\n1,12\n2,31\n3,23\n4,21",
            "move\nAB\nCA\nBC\nBA",
        ],
    );
}

#[test]
fn json_and_its_relatives() {
    assert_all_read_as(
        PLAY,
        &[
            "[[0,1],[2,0],[1,2],[1,0]]",
            "[\n [\n  1,\n  2\n ],\n [\n  3,\n  1\n ],\n [2, 3], [2, 1]\n]",
            r#"["AB", "CA", "B\u2192C", "BA"]"#,
            r#"[{"to":"B","from":"A"},{"from":"C","to":"A"},{"from":"B","to":"C"},{"from":"B","to":"A"}]"#,
            "{\"move\":\"AB\",\"seconds\":1.2}\n{\"move\":\"CA\",\"note\":\"a or b\"}\n{\"move\":\"BC\"}\n{\"move\":\"BA\"}",
            "{\n \"puzzle\": \"bicolour\",\n \"sizes\": 3,\n \"moves\": [[1, 2], [3, 1], [2, 3], [2, 1]]\n}",
            r#"{"sizes": "3", "moves": "AB CA BC BA"}"#,
            "path = [('A', 'B'), ('C', 'A'), ('B', 'C'), ('B', 'A')]",
        ],
    );
    assert_all_read_as(
        "",
        &["", " \n", "[]", "from,to\n", "0", "# nothing yet", r#"{"moves": []}"#],
    );
}

#[test]
fn a_named_disc_is_kept_for_checking() {
    assert_all_read_as(
        "1AB 2AC 1BC",
        &[
            "1 : 1 -> 2\n2 : 1 -> 3\n1 : 2 -> 3",
            "1:1->2, 2:1->3, 1:2->3",
            "[[1,0,1],[2,0,2],[1,1,2]]",
            "1,1,A,B\n2,2,A,C\n3,1,B,C",
            "1. 1: 1->2\n2. 2: 1->3\n3. 1: 2->3",
            "Move 1 from A to B\nMove 2 from A to C\nMove 1 from B to C",
            "1. Move disk 1 from 1 to 2\n2. Move disk2 from 1 to 3\n3. Move ring 1 from 2 to 3",
            "A -> B (disc 1)\nA -> C (disc 2)\nB -> C (disc 1)",
            "from,to,disc\n1,2,1\n1,3,2\n2,3,1",
        ],
    );
    assert_all_read_as(
        "1tAB 2aAC 1tBC",
        &[
            "Move teal 1 from A to B\nMove AMBER 2 from A to C\nMove teal disc 1 from B to C",
            "Move teal\u{a0}1 from A to B\nMove amber\u{a0}2 from A to C\nteal 1 from B to C",
            "1t AB, 2a AC, 1t BC",
            "colour,size,from,to\nteal,1,A,B\namber,2,A,C\nteal,1,B,C",
            r#"[{"move":"AB","size":1,"colour":"teal"},{"move":"AC","size":2,"colour":"amber"},{"move":"BC","size":1,"colour":"teal"}]"#,
        ],
    );
}

#[test]
fn nothing_that_might_be_a_move_is_dropped() {
    for (text, line, column, expected) in [
        ("AB\nCA\nB\nBA", 3, 1, "a move needs two pegs"),
        ("AB CA B", 1, 7, "a move needs two pegs"),
        ("AB\nCX", 2, 1, "\"CX\""),
        ("CAB\nAB", 1, 1, "\"CAB\""),
        ("AB\nA -> D", 2, 6, "\"D\""),
        ("1 2\n1 4", 2, 3, "names no peg"),
        ("Mvoe disk 1 from A to B\nCA", 1, 1, "\"Mvoe\""),
        ("AB\nMove the disc to C", 2, 1, "a move needs two pegs"),
        ("AB\nnever AC", 2, 1, "\"never\""),
        ("AB\nundo that\nCA", 2, 1, "might be a move"),
        ("12\n31\nundo 31", 3, 1, "might be a move"),
        ("NaN,2\n3,1", 1, 1, "\"NaN\""),
        ("1,2\n3;oops", 2, 3, "\"oops\""),
        ("start -> B\nC -> A", 1, 1, "\"start\""),
        ("from,to\n#REF!,B\nC,A", 2, 2, "\"REF\""),
        ("step,from,to\n1,A,B\n#N/A,C,A", 3, 2, "\"N\""),
        ("AB x2", 1, 4, "\"x2\""),
        ("A <-> B", 1, 1, "both ways"),
        ("5\nAB CA", 1, 1, "nor is it their count"),
        ("01 13", 1, 4, "both peg 0 and peg 3"),
        ("AB\n31", 2, 1, "not of one set"),
        ("1 AB\n2 CA\n7 BC", 3, 1, "neither counts the moves nor is a size"),
        ("1. AB\n2. CA\nBC", 3, 1, "expected a number"),
        ("from,to\nA,B\nC,", 3, 1, "a move needs two pegs"),
        ("Move disc 0 from A to B", 1, 11, "sizes are 1"),
        ("Dear diary", 1, 1, "the list has none"),
        ("AB\né\u{0}", 2, 2, "not text"),
    ] {
        let error = read(text).expect_err(text);
        assert!(error.to_string().contains(expected), "{text:?}: {error}");
        assert_eq!((error.line, error.column), (line, column), "{text:?}: {error}");
    }
}

#[test]
fn two_readings_are_an_error_that_the_columns_settle() {
    let text = "1 2 3 1 2 1";
    let error = read(text).unwrap_err().to_string();
    assert!(error.contains("`columns: from,to` or `columns: disc,from,to`"), "{error}");
    assert_eq!(read_with(text, None, Some("from,to")).unwrap(), "AB CA BA");
    assert_eq!(read_with(text, None, Some("disc,from,to")).unwrap(), "1BC 1BA");
    assert_eq!(read_with("9 AB\n7 CA", None, Some("skip,move")).unwrap(), "AB CA");
    assert_eq!(read("1 2 3 3 1 2").unwrap(), "1BC 3AB");
    for columns in ["from", "from,to,to", "from,to,mystery", ""] {
        assert!(columns.parse::<list::Columns>().is_err());
    }
}

#[test]
fn pegs_may_have_any_names() {
    for (pegs, text) in [
        ("021", "02 10 21 20"),
        ("xyz", "XY ZX YZ YX"),
        ("src,aux,dst", "src aux\ndst src\naux dst\nAUX -> SRC"),
    ] {
        assert_eq!(read_with(text, Some(pegs), None).unwrap(), PLAY);
    }
    assert!(read_with("AB", Some("012"), None).is_err());
    assert!(
        ["01", "0123456", "aab", "a-b", ""]
            .iter()
            .all(|pegs| pegs.parse::<crate::PegNames>().is_err())
    );
}

#[test]
fn a_jumble_never_panics_and_whatever_it_yields_is_in_the_text() {
    let pieces = [
        "A", "c", "AB", "1", "2", "3", "0", "13", "g2021", "from", "to", "disc", "teal", "1t",
        "step", "moves", "title", "é", "→", "<-", ",", ":", "\"", "[", "]", "(", "#", "\n", "\n",
        " ", " ", " ", "\\u", "=", "2026",
    ];
    let (mut random, mut with_moves) = (fastrand::Rng::with_seed(6), 0);
    let puzzle = Puzzle::built_in("bicolour").unwrap();
    for _ in 0..30_000 {
        let text: String =
            (0..random.usize(..12)).map(|_| *random.choice(&pieces).unwrap()).collect();
        let source = Source::new(&text);
        let list = list::read(&source, &options(&puzzle, &Columns::default()));
        assert!(list.moves.is_sorted_by_key(|listed| listed.span.range().start), "{text:?}");
        assert!(list.moves.iter().all(|listed| text[listed.span.range()].len() >= 2), "{text:?}");
        with_moves += usize::from(!list.moves.is_empty() && list.fault.is_none());
        assert!(list.fault.is_none_or(|it| it.line <= text.lines().count()), "{text:?}");
    }
    assert!(with_moves > 300, "{with_moves}");
}
