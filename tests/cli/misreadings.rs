//! Small inputs that were once misjudged or refused, each with its right result.

use serde_json::json;

use crate::forms::{OPTIMAL, REFUSED, assert_all};
use crate::run::{command, feed, project, shipped_with};

const BICOLOUR: &str = "--puzzle bicolour --sizes 1";
const CLASSIC: &str = "--puzzle classic --sizes 3";

/// A solution of classic 3 that wastes one move: each disc, its two pegs, and the pegs afterwards.
const GAME: [(u8, usize, usize, [&str; 3]); 8] = [
    (1, 0, 1, ["3, 2", "1", ""]),
    (1, 1, 2, ["3, 2", "", "1"]),
    (2, 0, 1, ["3", "2", "1"]),
    (1, 2, 1, ["3", "2, 1", ""]),
    (3, 0, 2, ["", "2, 1", "3"]),
    (1, 1, 0, ["1", "2", "3"]),
    (2, 1, 2, ["1", "", "3, 2"]),
    (1, 0, 2, ["", "", "3, 2, 1"]),
];

/// That game, with each move written by a template.
fn game(template: &str, separator: &str) -> String {
    let write = |(step, (disc, from, to, pegs)): (usize, &(u8, usize, usize, [&str; 3]))| {
        let values = [
            ("STEP", (step + 1).to_string()),
            ("DISC", disc.to_string()),
            ("FROM0", from.to_string()),
            ("TO0", to.to_string()),
            ("FROM1", (from + 1).to_string()),
            ("TO1", (to + 1).to_string()),
            ("FROM", ["A", "B", "C"][*from].to_owned()),
            ("TO", ["A", "B", "C"][*to].to_owned()),
            ("NESTED", format!("[[{}]]", pegs.join("], ["))),
            ("PEGS", format!("[{}]", pegs.join("] ["))),
            ("CELLS", pegs.map(|peg| peg.replace(',', "")).join(",")),
        ];
        values.iter().fold(template.to_owned(), |text, (name, value)| text.replace(name, value))
    };
    GAME.iter().enumerate().map(write).collect::<Vec<_>>().join(separator)
}

const SOLVED: &str = "solved 8";
const WITH_POSITION: &str = "STEP. Move disk DISC from peg FROM0 to peg TO0: NESTED";

#[test]
fn json() {
    assert_all(BICOLOUR, "unfinished 0", &[r#"{"moves":[],"optimal":["AB","CA","BC"]}"#]);
    assert_all(BICOLOUR, REFUSED, &[r#"{"from":["A","C"],"to":["B","A"]}"#]);
    assert_all(BICOLOUR, "illegal 0", &[r#"[{"disk_id":2,"from":"A","to":"B"}]"#]);
    assert_all(
        BICOLOUR,
        OPTIMAL,
        &[
            r#"{"moves":[[1,2],[3,1],[2,3]],"times":[12,21]}"#,
            r#"[{"from":"A","to":"B","c":"a #fff"},{"from":"C","to":"A"},{"from":"B","to":"C"}]"#,
            "[[0.0,1.0],[2.0,0.0],[1.0,2.0]]",
            r#"["B\u2190A", "A\u2190C", "C\u2190B"]"#,
            concat!(
                r#"{"puzzle":"bicolour","sizes":1,"from":null,"position":"1a//1t","#,
                r#""moves":["AB","CA","BC"],"distances":[3,2,1,0],"helped":0}"#
            ),
        ],
    );
    let movement = " {\n  \"type\": \"movement\",\n  \"disk\": DISC,\n  \"peg_start\": FROM1,\n  \
                    \"peg_end\": TO1\n }";
    assert_all(CLASSIC, SOLVED, &[&format!("[\n{}\n]", game(movement, ",\n"))]);
    let flags = format!("{CLASSIC} --pegs 012 --columns disc,from,to");
    assert_all(&flags, "illegal 1", &["[[1,0,1],[2,0,3]]"]);
}

#[test]
fn tables() {
    assert_all(
        BICOLOUR,
        OPTIMAL,
        &[
            "move,best move\nAB,AB\nCA,CA\nBC,BC",
            "fill,from,to\n#008080,A,B\n#ffbf00,C,A\n#008080,B,C",
            "Move from,Move to,moves left\nA,B,2\nC,A,1\nB,C,0",
        ],
    );
    assert_all(BICOLOUR, REFUSED, &["step,from,to\n3,B,C\n2,C,A\n1,A,B"]);
    let rows = game("STEP,FROM0,TO0,CELLS", "\n");
    assert_all(CLASSIC, SOLVED, &[&format!("move_id,from_peg,to_peg,peg0,peg1,peg2\n{rows}")]);
}

#[test]
fn free_text() {
    assert_all(BICOLOUR, REFUSED, &["Step 1: AB\nStep 3: BC\nStep 2: CA"]);
    assert_all(BICOLOUR, OPTIMAL, &["B ⬅ A\nA ⬅ C\nC ⬅ B", "$A \\to B$\n$C \\to A$\n$B \\to C$"]);
    assert_all(
        CLASSIC,
        SOLVED,
        &[
            &game("Move disk # DISC from FROM to TO", "\n"),
            &game("Move the disk on FROM to TO", "\n"),
            &game("FROM0TO0", ""),
        ],
    );
    let german = game("Lege Scheibe DISC von FROM1 nach TO1", "\n");
    assert_all(&format!("{CLASSIC} --columns disc,from,to"), SOLVED, &[&german]);
    let planner = "step 0: MOVE D1 D2 PEG2\n     1: MOVE D1 PEG2 PEG3";
    shipped_with(&format!("check {CLASSIC} -"), planner)
        .says(2, &["each move must name both pegs"]);
}

#[test]
fn positions_in_a_list() {
    let positions = format!("[3, 2, 1] [] []\n{}", game("PEGS", "\n"));
    assert_all(CLASSIC, SOLVED, &[&positions, &game(WITH_POSITION, "\n")]);
    let step = "1. Move disk 2 from peg 0 to peg 2: [[3], [1], [2]]";
    assert_all("--from 3d2d/1d/", "unfinished 1", &[step]);
}

#[test]
fn a_written_answer() {
    let (steps, moves) = (game(WITH_POSITION, "\n"), game("[DISC, FROM0, TO0]", ", "));
    let essay = format!(
        "I'll shift the small disks aside first.\n\nStart: [[3, 2, 1], [], []]\n\n{steps}\n\n\
         In the form you asked for:\n\nmoves = [{moves}]\n\nAll disks are now on peg 2.\n"
    );
    assert_all(&format!("{CLASSIC} --last"), SOLVED, &[&essay]);
    shipped_with(&format!("check {CLASSIC} -"), essay).says(2, &["--last"]);
}

#[test]
fn typed_positions() {
    let probe =
        |typed: &str| feed(command(&project(""), "probe --puzzle classic --json").arg(typed), "");
    let pretty = serde_json::to_string_pretty(&json!([[3, 1], [2], []])).unwrap();
    for (typed, canonical) in [
        ("[\n  [3], [2], [1]\n]", "3d/2d/1d"),
        (&pretty, "3d1d/2d/"),
        ("Peg 0: [3, 1]\nPeg 1: [2]\nPeg 2: []", "3d1d/2d/"),
        (r#"{"peg_1": [3, 1], "peg_2": [2], "peg_3": []}"#, "3d1d/2d/"),
        ("\n[3] [2]\n[1]\n", "3d/2d/1d"),
        ("[3 2]\n\n[1]", "3d2d//1d"),
        ("[\n[3];\n[2];\n[1]\n]", "3d/2d/1d"),
        ("{2: [1], 0: [3, 2], 1: []}", "3d2d//1d"),
        ("Rod 3 [2 1]\nRod 1 [3]", "3d//2d1d"),
        ("3:2:1//", "3d2d1d//"),
    ] {
        assert_eq!(probe(typed).json()["position"], canonical, "{typed}");
    }
    for (typed, expected) in [
        ("[\n3, 2, 1\n]", "not three"),
        ("Peg 1: [2]\nPeg 2: [1]", "list all three"),
        ("0: [2]; 3: [1]", "0 to 2 or 1 to 3"),
        ("3: [3] [2] [1]", "several follow it"),
    ] {
        probe(typed).says(2, &[expected]);
    }
}

#[test]
fn an_only_row_that_begins_like_a_comment_is_not_an_empty_game() {
    let ran = shipped_with("check --sizes 1 -", "note;move;step\n// 13;B ← A;1");
    ran.says(2, &["this may be a row or a comment"]);
}
