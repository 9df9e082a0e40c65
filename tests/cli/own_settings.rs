//! A game is graded from its own start to its own goal, or not at all.

use crate::run::shipped_with;

/// Each game's verdict, with its legal moves or else its error.
fn verdicts(flags: &str, log: &str) -> Vec<String> {
    let games = shipped_with(&format!("check {flags} --json -"), log).json_lines();
    let brief = |game: &serde_json::Value| match game["error"].as_str() {
        Some(error) => format!("unreadable: {error}"),
        None => format!("{} {}", game["verdict"].as_str().unwrap(), game["moves"]),
    };
    games.iter().map(brief).collect()
}

#[test]
fn a_cell_that_cannot_be_read_spoils_its_game_and_is_named() {
    for (column, good, bad) in [
        ("goal", "//1d", "1d-"),
        ("goal_position", "//1d", "?"),
        ("start", "1d//", "12"),
        ("start", "1d//", "1x//"),
        ("sizes", "1", "one"),
        ("puzzle", "classic", "clasic"),
    ] {
        let table = format!("who,{column},move\nann,{good},AC\nbob,{bad},AC");
        let found = verdicts("--puzzle classic --sizes 1 --by who", &table);
        assert_eq!(found[0], "optimal 1");
        assert!(
            found[1].starts_with(&format!("unreadable: line 3, {column} {bad:?}")),
            "{found:?}"
        );
        assert!(found[1].ends_with(&format!("--columns skip={column}")), "{found:?}");
    }
}

#[test]
fn a_goal_that_no_row_has_right_is_still_not_dropped() {
    let table = "who,goal,move\nann,peg two,AB";
    assert!(verdicts("--puzzle classic --sizes 1 --by who", table)[0].contains("goal \"peg two\""));
    let skipped = verdicts("--puzzle classic --sizes 1 --by who --columns skip=goal", table);
    assert_eq!(skipped, ["unfinished 1"]);
}

#[test]
fn a_start_that_is_a_time_in_every_row_is_no_position() {
    for [one, other] in [["9:05", "9:06"], ["2024-05-17", "2024-05-18"], ["1715.2", "1719"]] {
        let table = format!("who,start,move\nann,{one},AB\nann,{other},BC");
        assert_eq!(verdicts("--puzzle classic --sizes 1 --by who", &table), ["solved 2"]);
    }
}

#[test]
fn a_peg_alone_is_the_whole_tower_there() {
    let table = "who,start,goal,move\nann,C,B,CA CB AB";
    assert_eq!(verdicts("--puzzle classic --sizes 2 --by who", table), ["optimal 3"]);
    assert!(verdicts("--puzzle magnetic --sizes 2 --by who", table)[0].starts_with("unreadable"));
}

#[test]
fn a_line_of_json_and_a_lone_table_have_their_own_goals_too() {
    let line = r#"{"start": "//1d", "goal": "/1d/", "moves": "CB"}"#;
    assert_eq!(verdicts("--each", line), ["optimal 1"]);
    let prompt = r#"{"start": "9:05", "goal": "Move the tower", "moves": "AC"}"#;
    assert!(verdicts("--each --puzzle classic --sizes 1", prompt)[0].contains("skip=goal"));
    let skipping = "--each --puzzle classic --sizes 1 --columns skip=goal";
    assert_eq!(verdicts(skipping, prompt), ["optimal 1"]);
    assert_eq!(verdicts("--puzzle classic --sizes 1", "goal,from,to\n/1d/,A,B"), ["optimal 1"]);
}

#[test]
fn a_first_row_that_may_come_after_a_move_is_refused_until_it_is_settled() {
    let flags = "--by who --peg-per-disc largest-first --columns position=board,goal=end";
    for (column, first, second) in [("step", "1", "2"), ("move", "AB", "BC"), ("turn", "1.0", "2")]
    {
        let log = format!("who,{column},board,end\nann,{first},12,13\nann,{second},13,13");
        let ran = shipped_with(&format!("check {flags} -"), &log);
        ran.says(2, &[&format!("line 2, {column} {first:?}"), &format!("skip={column}"), "--from"]);
        assert_eq!(ran.out, "");
        assert_eq!(verdicts(&format!("{flags} --from 11"), &log), ["solved 2"]);
        assert_eq!(verdicts(&format!("{flags},skip={column}"), &log), ["optimal 1"]);
    }
    for (column, first, second) in [("step", "0", "1"), ("action", "start", "BC"), ("ms", "5", "9")]
    {
        let log = format!("who,{column},board,end\nann,{first},12,13\nann,{second},13,13");
        assert_eq!(verdicts(flags, &log), ["optimal 1"]);
    }
}

#[test]
fn columns_that_name_moves_leave_a_peg_for_each_disc_to_the_ends() {
    let flags = "--peg-per-disc largest-first --pegs 012";
    let line = r#"{"from": [0, 1], "to": [2, 2], "moves": [[0, 2], [1, 2]]}"#;
    assert_eq!(verdicts(&format!("{flags} --each --columns from,to"), line), ["optimal 2"]);
    let log = "who,start,goal,act\nann,01,22,02\nann,01,22,12";
    assert_eq!(verdicts(&format!("{flags} --by who --columns move=act"), log), ["optimal 2"]);
}

#[test]
fn a_row_of_no_game_is_skipped_if_it_has_no_move_and_else_spoils_only_itself() {
    let flags = "--puzzle classic --sizes 1 --by who,trial";
    let ran = shipped_with(&format!("check {flags} -"), "who,trial,move\nann,,\nann,1,AC");
    ran.says(0, &["1 game: 1 optimal"]);
    assert!(ran.err.contains("skipped line 2"), "{ran:?}");
    let found = verdicts(flags, "who,trial,move\nann,,AB\nann,1,AC");
    assert_eq!(found, ["unreadable: line 2 does not say which game it belongs to", "optimal 1"]);
}

#[test]
fn files_that_are_joined_read_as_one() {
    let flags = "--puzzle classic --sizes 1";
    for header in ["\u{feff}who,from,to", "\"who\",\"from\",\"to\"", "Who, From, To"] {
        let log = format!("\u{feff}who,from,to\r\nann,A,C\r\nbob,A,B\r\n{header}\nbob,B,C\n");
        assert_eq!(verdicts(&format!("{flags} --by who"), &log), ["optimal 1", "solved 2"]);
        let list = format!("who,from,to\nbob,A,B\n{header}\nbob,B,C\n");
        assert_eq!(verdicts(flags, &list), ["solved 2"]);
    }
    let lines = "\u{feff}{\"moves\": \"AC\"}\n".repeat(2);
    assert_eq!(verdicts(&format!("{flags} --each"), &lines), ["optimal 1"; 2]);
}
