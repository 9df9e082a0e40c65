//! What language models really write: the legal part of a broken list, and which text is the answer.

use crate::forms::{OPTIMAL, assert_all};
use crate::run::shipped_with;

const TWO: &str = "--puzzle classic --sizes 2";
const LAST: &str = "--puzzle classic --sizes 2 --last";
const THREE: &str = "--puzzle classic --sizes 3 --last --pegs 012";

/// Checks that each list is unreadable, with so many legal moves before its fault.
#[track_caller]
pub fn assert_legal_for(flags: &str, moves: u64, lists: &[&str]) {
    for list in lists {
        let verdict = shipped_with(&format!("check --json {flags} -"), list).json();
        let found = (verdict["verdict"].as_str(), verdict["so_far"]["moves"].as_u64());
        assert_eq!(found, (Some("unreadable"), Some(moves)), "{list}\n{verdict}");
    }
}

#[test]
fn every_unreadable_list_has_its_legal_part() {
    assert_legal_for(
        TWO,
        2,
        &[
            "AB\nAC\n...\nBC",
            "AB\nAC\nB\nBC",
            "1. AB\n2. AC\n4. BC",
            "AB\nAC\n23",
            "AB\nAC 2d/1d/\nBC",
            "from,to\nA,B\nA,C\nB,?\nB,C",
            "[[1,0,1],[2,0,2],...,[1,1,2]]",
            r#"{"moves": ["AB", "AC", oops, "BC"], "n": 3}"#,
            "2d1d//\n2d/1d/\n/1d/2d\n2d1d//",
        ],
    );
    assert_legal_for(
        LAST,
        2,
        &["AB\nAC\n...\nBC", "AB\nAC\n…\nAB", "1. AB\n2. AC\nSome are left out.\n9. BC"],
    );
    assert_legal_for(TWO, 0, &["Dear diary"]);
    assert_legal_for("--sizes 3", 0, &["1 2 3 1 2 1"]);
}

#[test]
fn a_list_that_is_illegal_before_its_fault_is_illegal() {
    let lists = ["from,to\nA,C\nA,C\nC,?\nA,B", "[[1,0,2],[2,0,2],[1,", "AC\nAC\n...\nBC"];
    assert_all(TWO, "illegal 1", &lists);
    assert_all(&format!("{TWO} --pegs 123"), "illegal 1", &["1 -> 2\n1 -> 2\n2 ->"]);
}

#[test]
fn a_fault_that_could_change_the_moves_before_it_leaves_them_unjudged() {
    // The pegs may be numbered from 0, the moves may run backwards, or a later list may be meant.
    assert_legal_for(TWO, 1, &["1 -> 2\n1 -> 2\n2 ->", "AC\nAC\nNo, again.\n\nAB\nAC\nBC"]);
    assert_legal_for(TWO, 0, &["BC <- AC <- AB", "step,move\n3,BC\n2,AC\n1,AB"]);
}

#[test]
fn the_last_answer_tags_hold_the_answer() {
    assert_all(
        LAST,
        OPTIMAL,
        &[
            "A to B\nA to C\nB to C\n<answer>A to B\nA to C\nB to C</answer>",
            "<answer>AC</answer> No.\n<ANSWER>\nAB AC BC\n</ANSWER>\nOr moves = [[1,0,2]].",
            "<answer>\nI go from A to C in the end.\n\nAB\nAC\nBC\n</answer>",
        ],
    );
    assert_legal_for(LAST, 1, &["AB AC BC\n<answer>\nAB\nthe big one A C\nBC\n</answer>"]);
}

#[test]
fn an_excerpt_never_displaces_a_list() {
    let (head, tail) = ("[[1, 0, 2], [2, 0, 1]]", "[[1, 1, 0], [2, 1, 2], [1, 0, 2]]");
    let ends = format!(
        "Too long.\n\n### First 2 moves\n```\n{head}\n```\n\n### Last 3 moves\n```\n{tail}\n```"
    );
    let tables = "step,from,to\n1,0,2\n2,0,1\n\nMuch later:\n\nstep,from,to\n6,1,2\n7,0,2";
    let trailing = format!("moves = {head}\n\nIts last 2 moves would be:\n…, [2, 1, 2], [1, 0, 2]");
    assert_legal_for(THREE, 2, &[&ends, tables]);
    assert_all(THREE, "unfinished 2", &[&trailing]);
    for end in [
        "...,\n[2, 1, 2], [1, 0, 2]",
        "..., [2, 1, 2], [1, 0, 2]",
        "… 1 -> 2, 0 -> 2",
        "```\n..., (2, 1, 2), (1, 0, 2)\n```",
        "moves = [..., [2, 1, 2], [1, 0, 2]]",
        "moves = [\n  ...\n  [2, 1, 2],\n  [1, 0, 2]\n]",
    ] {
        assert_all(
            THREE,
            "unfinished 2",
            &[&format!("moves = {head}\n\nAnd so on, until:\n{end}")],
        );
    }
    assert_all(THREE, "unfinished 2", &[&format!("Let me think...\n{head}")]);
    assert_legal_for(THREE, 0, &[&format!("The last 3 moves:\n{tail}"), "..., [1, 1, 2]"]);
    let whole = "[[1,0,1],[2,0,2],[1,1,2]]";
    assert_all(
        LAST,
        OPTIMAL,
        &[
            &format!("moves = {whole}\n\nThe last 2 moves are:\nmoves = [[2,0,2],[1,1,2]]"),
            &format!("{whole}\n\nSo its final two steps will look like:\n[[1,0,2],[1,2,1]]"),
            &format!("{whole}\n\nFirst two moves:\n[[1,0,1],[2,0,2]]"),
        ],
    );
}

#[test]
fn code_a_closing_position_or_a_remark_never_displaces_a_list() {
    let gapped = "moves = [\n [1, 0, 2], [2, 0, 1],\n ...\n [1, 0, 2]\n]\n\n";
    assert_legal_for(
        THREE,
        2,
        &[
            &format!(
                "{gapped}To get the rest:\n```python\nmoves = []\nsolve(3, 0, 2, 1, moves)\n```"
            ),
            &format!("{gapped}The small one goes round:\n* Disk 1 visits: 0→2→1→0..."),
        ],
    );
    let closing =
        "\n\nWe want:\n* Peg 0: (empty)\n* Peg 1: []\n* Peg 2: 3 2 1 (3 lowest, 1 on top)";
    assert_all(THREE, "unfinished 2", &[&format!("```\nfrom_peg,to_peg\n0,2\n0,1\n```{closing}")]);
    let whole = "moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]";
    let last = "\n\nAt the end:\n* Peg 0: []\n* Peg 1: []\n* Peg 2: [2, 1] (2 lowest, 1 on top)";
    assert_all(LAST, OPTIMAL, &[&format!("{whole}{last}")]);
    assert_all(
        &format!("{LAST} --pegs 012 --columns disc,from,to"),
        OPTIMAL,
        &[
            &format!(
                "{whole}\n\nHere [2, 0, 2] says \"take disk 2 (the big one) from peg 0 to peg 2.\""
            ),
            "0 -> 1\n0 -> 2\n1 -> 2",
        ],
    );
}

#[test]
fn a_second_table_replaces_the_first_unless_its_steps_run_on() {
    let header = "| # | from | to |\n|--|--|--|\n";
    let again = format!(
        "{header}| 1 | A | C |\nNo, once more:\n{header}| 1 | A | B |\n| 2 | A | C |\n| 3 | B | C |"
    );
    assert_all(LAST, OPTIMAL, &[&again]);
    let split =
        "```\nstep,from,to\n1,0,2\n2,0,1\n```\n\nNext:\n\n```\nstep,from,to\n3,2,1\n4,0,2\n```";
    assert_all(THREE, "unfinished 4", &[split]);
}

#[test]
fn a_benchmark_may_have_four_pegs_and_python_s_numbers() {
    let games = r#"{"from": "/2d1d//", "to": "///2d1d", "moves": "So.\n<answer>\nMove disk 1 from Peg 2 to Peg 1\nMove disk 2 from Peg 2 to Peg 4\nMove disk 1 from Peg 1 to Peg 4\n</answer>"}
{"id": "NaN", "score": NaN, "low": -Infinity, "from": "1d//", "moves": "1 to 3"}"#;
    shipped_with("check --each --last --pegs 1234 -", games)
        .says(0, &["NaN: Optimal", "2 optimal"]);
}

#[test]
fn a_file_with_no_lines_of_games_is_refused() {
    shipped_with("check --each -", " \n").says(2, &["there are no games"]);
    let array = "[\n{\"sizes\": 1, \"moves\": \"AB\"}\n]";
    shipped_with("check --each -", array).says(2, &["one JSON array"]);
}
