//! What experiments really log: their own names for things, a peg for each disc, and stray rows.

use serde_json::json;

use crate::forms::{OPTIMAL, REFUSED, assert_all};
use crate::run::shipped_with;

const TWO: &str = "--puzzle classic --sizes 2";

#[test]
fn skipping_every_item_is_an_error_until_the_keys_are_named() {
    let json = r#"{"log": [{"t": 0, "giver": 0, "taker": 1}, {"t": 1, "giver": 0, "taker": 2},
        {"t": 2, "giver": 1, "taker": 2}]}"#;
    shipped_with(&format!("check {TWO} -"), json).says(2, &[r#""t", "giver" and "taker""#]);
    let table = "from,giver,taker\nmouse,A,B\nkey,A,C\nkey,B,C";
    assert_all(&format!("{TWO} --columns from=giver,to=taker"), OPTIMAL, &[json, table]);
    assert_all(TWO, REFUSED, &["from,to\nhere,there"]);
    for (columns, expected) in [
        ("from=giver,to=taker,disc=ring", "no column \"ring\""),
        ("from=giver,sink=taker", "unknown role"),
        ("from=giver,from=taker", "second time"),
        ("from=giver,to", "ROLE=NAME"),
    ] {
        shipped_with(&format!("check {TWO} --columns {columns} -"), table).says(2, &[expected]);
    }
}

#[test]
fn no_row_is_dropped_in_silence() {
    assert_all(TWO, REFUSED, &["from,to,mood\nA,B,\"\nA,C,\"\nB,C,glad", "who,move\n\",AB\n\",AC"]);
    shipped_with(&format!("check {TWO} -"), "from,to\nA,B\n# A,B\nA,C\nB,C")
        .says(0, &["Skipped line 3"]);
    let log = "remark,who,from,to\n# slip,eve,A,B\nfine,eve,A,C";
    let ran = shipped_with("check --puzzle classic --sizes 1 --by who -", log);
    assert!(ran.status == Some(2) && ran.out.contains("a row or a comment"), "{ran:?}");
}

#[test]
fn spare_cells_matter_only_if_they_may_shift_a_move() {
    assert_all(
        TWO,
        OPTIMAL,
        &[
            "step,from,to,left,mid,right\n1,0,1,2,1,\n2,0,2,,,,1,2\n3,1,2,,,2 1",
            "time,from,to,note\n1.5,A,B,slow, unsure\n2.5,A,C,\n3.5,B,C,",
            "| note | move |\n|--|--|\n| x \\| y | AB |\n| | AC |\n| | BC |",
        ],
    );
    assert_all(TWO, REFUSED, &["time,from,to,note\n1,2,1,2,ok"]);
}

#[test]
fn a_peg_for_each_disc_is_refused_until_it_is_told() {
    let lists = ["(1, 1)\n(1, 2)\n(3, 2)\n(3, 3)", "[[0,0],[0,1],[2,1],[2,2]]", "AA AB CB CC"];
    for list in lists {
        shipped_with(&format!("check {TWO} -"), list)
            .says(2, &["give --peg-per-disc largest-first,"]);
    }
    let told = format!("{TWO} --peg-per-disc largest-first");
    assert_all(&told, OPTIMAL, &lists);
    assert_all(&told, OPTIMAL, &["12\n32\n33", "t,state\n0,00\n1,01\n2,21\n3,22"]);
    assert_all(&told, REFUSED, &["11 12 12 32 33", "111 112", "11\n12\n3 2 1"]);
    assert_all("--peg-per-disc smallest-first --from 31 --to 33", OPTIMAL, &["31 21 23 33"]);
    shipped_with("check --peg-per-disc largest-first --from 11 --to 22 -", "").says(2, &["--pegs"]);
}

#[test]
fn a_log_of_positions_has_a_goal_for_each_trial_and_repeats_for_attempts() {
    let log = "who,round,now,end,ms\n4,1,122,111,0\n4,1,123,111,8\n4,1,123,111,9\n4,1,113,111,12\n\
               4,1,111,111,20\n4,2,11,22,0\n4,2,12,22,7\n4,3,11,22,0\n4,3,12,33,7";
    let flags = "--by who,round --columns position=now,goal=end --peg-per-disc largest-first";
    let games = shipped_with(&format!("check {flags} --keep-going --json -"), log).json_lines();
    let first = &games[0];
    assert_eq!(
        json!([first["verdict"], first["moves"], first["attempts"][0]["line"]]),
        json!(["optimal", 3, 4])
    );
    assert_eq!([&games[1]["verdict"], &games[1]["position"]], ["unfinished", "2d/1d/"]);
    assert!(games[2]["error"].as_str().unwrap().contains("differ in their end"));
}

#[test]
fn a_game_s_own_columns_outrank_the_flags() {
    for (flags, log) in [
        ("--puzzle classic --by who", "who,sizes,move\nx,2,AB\nx,2,AC\nx,2,BC"),
        ("--sizes 1 --by who,puzzle", "who,puzzle,move\nx,classic,AC"),
        ("--sizes 1 --by who", "who,start,goal,move\nx,/1d/,1d//,BA"),
        ("--sizes 1 --by who", "who,start,move\nx,12:30,AB CA BC"),
        ("--sizes 1 --by who --columns skip=puzzle", "who,puzzle,move\nx,7,AB CA BC"),
        ("--puzzle classic --columns sizes=n", "n,move\n1,AC"),
        (
            "--each --columns moves=reply,start=a,goal=b",
            r#"{"a": "1d//", "b": "/1d/", "reply": "AB"}"#,
        ),
    ] {
        shipped_with(&format!("check {flags} -"), log).says(0, &["1 game: 1 optimal"]);
    }
}

#[test]
fn a_last_row_of_totals_is_no_game() {
    for total in ["Total,,,9", ",Total,,9"] {
        let log = format!("who,from,to,ms\nx,A,C,9\n{total}\n");
        let ran = shipped_with("check --puzzle classic --sizes 1 --by who -", log);
        ran.says(0, &["1 game: 1 optimal"]);
        assert!(ran.err.contains("skipped line 3"), "{ran:?}");
    }
}

#[test]
fn a_spreadsheet_s_decimals_and_sums_do_not_number_the_pegs_from_0() {
    let log = "who,state,goal\nx,11.0,13.0\nx,13.0,13.0\nTotal,20.0,30.0";
    shipped_with("check --by who --peg-per-disc largest-first -", log)
        .says(0, &["1 game: 1 optimal"]);
}

#[test]
fn names_that_differ_only_in_bad_bytes_are_never_graded_as_one_game() {
    let log = b"who,move\nM\xfcller,AB\nM\xf6ller,BC\nann,AC\n";
    let ran = shipped_with("check --puzzle classic --sizes 1 --by who -", log);
    ran.says(2, &["save it as UTF-8"]);
    assert!(ran.out.contains("1 optimal, 0 solved, 0 unfinished, 0 illegal, 1 unreadable"));
}

#[test]
fn kept_fields_stand_beside_the_verdict_and_are_never_formulas() {
    let games = r#"{"id": "=1+1", "model": "@a, \"b\"", "rt": -1.5, "moves": "AC"}
{"moves": "AB C"}"#;
    let check =
        |flags| shipped_with(&format!("check --puzzle classic --sizes 1 --each {flags} -"), games);
    let kept = check("--keep model,rt --json").json_lines();
    assert_eq!(json!([kept[0]["rt"], kept[1].get("rt").is_some()]), json!([-1.5, true]));
    let out = check("--keep model,rt --csv").out;
    let rows = Vec::from_iter(out.lines());
    assert!(rows[0].starts_with("id,line,model,rt,verdict,moves,minimum,"), "{out}");
    assert!(rows[1].starts_with(r#"'=1+1,1,"'@a, ""b""",-1.5,optimal,1,1,//1d,0,0,"#), "{out}");
    assert!(rows[2].starts_with(",2,,,unreadable,1,1,/1d/,1,1,") && rows.len() == 3, "{out}");
    check("--keep modle").says(2, &["no game has the key \"modle\""]);
    check("--keep moves").says(2, &["the key \"moves\" twice"]);

    let log = "who,age,ms,move\nx,30,5,AB\nx,30,7,BC";
    let game =
        shipped_with("check --puzzle classic --sizes 1 --by who --keep age,ms --json -", log)
            .json();
    assert_eq!(json!([game["age"], game["ms"]]), json!(["30", ["5", "7"]]));
}
