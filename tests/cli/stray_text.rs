//! Other people's names, talk and escapes around a list, and verdicts that other programs read.

use std::io::{BufRead, BufReader, Write};

use crate::run::{Scratch, command, feed, project, shipped_with};

const CHECK: &str = "check --puzzle classic --sizes 1";

#[test]
fn any_distinct_names_serve_for_the_pegs() {
    for names in [
        ["my_rod_1", "my_rod_2", "my_rod_3"],
        ["left peg", "left peg 2", "right-hand peg"],
        ["départ", "étape", "arrivée"],
        ["左", "中", "右"],
        ["p", "P", "q"],
    ] {
        let [a, b, c] = names;
        for list in [
            format!("{a} -> {b}\n{b} -> {c}"),
            format!("Move disk 1 from {a} to {b}.\nMove disk 1 from {b} to {c}."),
            format!("from,to\n{a},{b}\n{b},{c}"),
            format!(r#"[["{a}", "{b}"], ["{b}", "{c}"]]"#),
        ] {
            let mut check = command(&project(""), CHECK);
            feed(check.args(["--pegs", &names.join(","), "-"]), list).says(0, &["Solved in 2"]);
        }
    }
    shipped_with(&format!("{CHECK} --pegs a,b,a -"), "").says(2, &["a different name"]);
    shipped_with(&format!("{CHECK} --pegs +,*,= -"), "").says(2, &["a letter or a digit"]);
}

#[test]
fn talk_of_discs_just_above_the_last_list_is_no_part_of_it() {
    let talk = "We put disk 1 on peg 3 before.\nWe put disk 1 on peg 2 before.\n";
    let last = |list| shipped_with(&format!("{CHECK} --last -"), format!("{talk}{list}"));
    last("AB\nBC").says(0, &["Solved in 2", "lines 3 to 4"]);
    // These would not solve it, so the talk may have been their first moves.
    last("BC").says(2, &["may or may not be a move"]);
}

#[test]
fn python_s_own_escapes_are_read() {
    for literal in [
        r"{'who': 'a\x7f', 'moves': ['AC']}",
        r#"{'who': "it's\x00 \\x", 'note': '\U000e0001 \'"', 'moves': ['AC']}"#,
        r"{'n': 1, 'moves': ['A\xa0to\xa0C']}",
        r"{'n': 1, 'moves': ['C \U0001f868 A']}",
    ] {
        shipped_with(&format!("{CHECK} -"), literal).says(0, &["Optimal"]);
    }
}

#[test]
fn each_verdict_comes_before_the_next_game_is_written() {
    let mut child = command(&project(""), &format!("{CHECK} --each --json -")).spawn().unwrap();
    let mut games = child.stdin.take().unwrap();
    let mut verdicts = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, (moves, verdict)) in (1..).zip([("AC", "optimal"), ("AB", "unfinished")]) {
        writeln!(games, r#"{{"moves": "{moves}"}}"#).unwrap();
        let answer = verdicts.next().unwrap().unwrap();
        assert!(answer.starts_with(&format!(r#"{{"line":{line},"verdict":"{verdict}""#)));
    }
    drop(games);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn no_delimiter_of_a_spreadsheet_lays_a_formula_bare() {
    for (id, cell) in [
        ("x;=1+1;y", "x;'=1+1;y"),
        (r"x\t@y", "x\t'@y"),
        (r"x\n -y", "\"x\n' -y\""),
        ("＝1", "'＝1"),
        ("a-b;c", "a-b;c"),
    ] {
        let game = format!(r#"{{"id": "{id}", "moves": "AC"}}"#);
        let table = shipped_with(&format!("{CHECK} --each --csv -"), game).ok();
        assert!(table.contains(&format!("\n{cell},1,optimal")), "{table}");
    }
}

#[test]
fn a_remedy_for_a_folder_that_begins_with_a_hyphen_can_be_pasted() {
    let scratch = Scratch::new();
    let ran = scratch.run("probe 1d// --data=-mine");
    let remedy = ran.err.split_once("hanoi-tables ").unwrap().1;
    scratch.run(remedy).ok();
    scratch.run("probe 1d// --data=-mine").ok();
}
