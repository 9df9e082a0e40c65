//! Positions and moves as the people who use the Tower of London write them, and other dialects.

use crate::run::{Ran, command, feed, project, shipped, shipped_with};

fn probe(flags: &str, text: &str) -> Ran {
    feed(command(&project(""), &format!("probe --json {flags}")).arg(text), "")
}

#[test]
fn a_ball_needs_no_size() {
    let spellings = [
        ("", "gr/b/"),
        ("", "G R | B | -"),
        ("", "|gr|b||"),
        ("", "[['G','R'],['B'],[]]"),
        ("", r#"[["green", "red", 0], ["blue", 0], [0]]"#),
        ("", "A: green, red; B: blue"),
        ("", "green 1, red 1 / blue 1 /"),
        ("--colours 1,2,3", "[[2, 1], [3], []]"),
        ("--colours 1,2,3", "[[2,1,0],[3,0],[0]]"),
        ("--colours 1,2,3", "[[2.0, 1.0, 0.0], [3.0, null], [None]]"),
        ("--colours 1,2,3", "|21|3||"),
        ("--colours 1,2,3", "210/30/0"),
        ("--colours 1,2,3", "1g1r/1b/"),
        ("--colours 1,2,3", "gr/b/"),
        ("--colours 012", "10/2/"),
        ("--colors GRB", "rg/b/"),
        ("--colours GRB", "1r1g/1b/"),
        ("--colours ball_1,ball_2,ball_3", "[[ball_2, ball_1], [ball_3], []]"),
        ("--colours X,Y,Z --pegs tall,mid,short", "mid: Z, tall: Y X"),
    ];
    for (flags, text) in spellings {
        let ran = probe(&format!("--puzzle london {flags}"), text);
        assert_eq!(ran.json()["position"], "1g1r/1b/", "{text}");
    }
}

#[test]
fn what_is_not_a_position_of_balls_is_refused_with_its_cause() {
    let hand = "a ball in the hand";
    let refusals = [
        ("", "g/b/", hand),
        ("", "g/b//r", hand),
        ("", "A: g; B: b; hand: r", hand),
        ("--colours 1,2,3", "|2|3||", hand),
        ("", "[[2,1],[3],[]]", "--colours 1,2,3"),
        ("--colours 1,2,3", "[[0,1,2],[0,3],[0]]", "above an empty slot"),
        ("--colours 1,2,3", "[[2,4],[3],[]]", "1 (red), 2 (green), 3 (blue)"),
        ("--colours 1,2", "21//", "names 2 colours, and london has 3"),
        ("", "gr//bb", "appears twice"),
        ("", "g//rb", "peg C holds only 1 disc"),
    ];
    for (flags, text, cause) in refusals {
        probe(&format!("--puzzle london {flags}"), text).says(2, &[cause]);
    }
    probe("--puzzle bicolour --colours 1,2", "1t//1a").says(2, &["are the sizes of discs"]);
    probe("--puzzle bicolour", "t//a").says(2, &["has no size"]);
    probe("--puzzle classic", "[[2,1,0],[],[]]").says(2, &["sizes are 1 to 48"]);
}

#[test]
fn bars_at_both_ends_are_read_unless_two_puzzles_would_differ() {
    probe("", "|1|2|3|").says(2, &["three pegs between bars, or five", "--puzzle classic"]);
    assert_eq!(probe("--puzzle classic", "|1|2|3|").json()["position"], "1d/2d/3d");
    assert_eq!(probe("--puzzle five-pegs", "|1|2|3|").json()["position"], "/1d/2d/3d/");
    assert_eq!(probe("", "|2t1a||2a1t|").json()["position"], "2t1a//2a1t");
    assert_eq!(probe("", "|1|").json()["position"], "/1d/");
    assert_eq!(probe("", "||1|").json()["position"], "//1d/");
}

#[test]
fn a_puzzle_of_one_size_needs_no_sizes_in_any_command() {
    assert_eq!(shipped("distance --puzzle london").ok(), "4\n");
    assert_eq!(shipped("positions --puzzle london --distance 0").ok(), "1b/1r1g/\n");
    let solution = shipped("solve --puzzle london").ok();
    assert_eq!(shipped_with("check --puzzle london -", solution).ok(), "Optimal: 4 moves.\n");
    shipped("solve").says(2, &["give --sizes, --from or --to"]);
}

#[test]
fn every_command_that_reads_a_position_takes_the_same_names() {
    let order = "--peg-per-disc largest-first";
    assert_eq!(shipped_with(&format!("distance {order} -"), "111\t333\n").ok(), "7\n");
    assert_eq!(shipped(&format!("solve {order} --from 3 --to 1")).ok(), "CA\n");
    assert_eq!(shipped(&format!("probe {order} --json 11 --to 00")).json()["position"], "/2d1d/");
    assert_eq!(
        shipped(&format!("positions {order} --pegs XYZ --to YZ --distance 0")).ok(),
        "/2d/1d\n"
    );
    assert_eq!(shipped(&format!("pairs {order} --from 3 --distance 0")).ok(), "//1d\t//1d\n");
    shipped(&format!("distance {order} 111 222")).says(2, &["from 0 or from 1; give --pegs"]);
    shipped("solve --puzzle classic --sizes 1 --pegs 1234").says(2, &["names 4 pegs"]);
    assert_eq!(probe("--colours black,white", "1 black//1 white").json()["position"], "1t//1a");
    assert_eq!(probe("--pegs 021", "Peg 1: 2; Peg 2: 1").json()["position"], "/1d/2d");
    assert_eq!(probe("--pegs 012", "Peg 1: 2; Peg 3: 1").json()["position"], "2d//1d");
}

#[test]
fn a_log_of_states_is_graded_in_any_of_those_spellings() {
    let games = [
        ("", ["gr/b/", "g/b/r", "/bg/r"]),
        ("", ["|GR|B||", "|G|B|R|", "||BG|R|"]),
        ("--colours 1,2,3", ["21/3/", "2/3/1", "/32/1"]),
        ("--colours 1,2,3", ["|21|3||", "|2|3|1|", "||32|1|"]),
        ("--colours 1,2,3", ["[[2,1,0],[3,0],[0]]", "[[2,0,0],[3,0],[1]]", "[[0,0,0],[3,2],[1]]"]),
        ("", ["[['G','R'],['B'],[]]", "[['G'],['B'],['R']]", "[[],['B','G'],['R']]"]),
    ];
    for (flags, states) in games {
        let goal = states[2];
        let rows = String::from_iter(states.map(|state| format!("ann,\"{state}\",\"{goal}\"\n")));
        let check = format!("check --puzzle london --json {flags}");
        let log = format!("{check} --by who --columns position=now,goal=end -");
        let as_log = shipped_with(&log, format!("who,now,end\n{rows}"));
        let as_list = shipped_with(&format!("{check} --to {goal} -"), states.join("\n"));
        for verdict in [as_log.json(), as_list.json()] {
            assert!(verdict["verdict"] == "optimal" && verdict["moves"] == 2, "{verdict}");
        }
    }
}

#[test]
fn a_state_with_a_ball_in_the_hand_spoils_its_game_and_says_so() {
    let log = "who,now,end\nann,|21|3||,|2|3|1|\nann,|2|3||,|2|3|1|\nann,|2|3|1|,|2|3|1|\n";
    let check = "check --puzzle london --colours 123 --by who --columns position=now,goal=end -";
    let ran = shipped_with(check, log);
    assert!(ran.status == Some(2) && ran.out.contains("line 3"), "{ran:?}");
    assert!(ran.out.contains("a ball in the hand"), "{ran:?}");
}

#[test]
fn a_move_may_name_its_ball_as_the_positions_do() {
    let check = |flags: &str, list: &str| {
        shipped_with(&format!("check --puzzle london --to /bg/r {flags} -"), list)
    };
    let lists = [
        ("", "Move the red ball from A to C\nMove the green ball from A to B"),
        ("--colours 1,2,3", "Move ball 1 from A to C\nMove ball 2 from A to B"),
        ("--colours 3,2,1", "[[3, 0, 2], [2, 0, 1]]"),
        ("--colours 3,2,1", "ball,from,to\n3,A,C\n2,A,B"),
        ("--colours 1,2,3", "[[1, 3], [1, 2]]"),
        ("--colours 1,2,3 --columns disc,from,to", "1|1|3\n2|1|2"),
        ("--colours pink,lime,navy", "pink A C\nlime A B"),
        ("", "AC g/b/r\nAB /bg/r"),
    ];
    for (flags, list) in lists {
        check(flags, list).says(0, &["Optimal: 2 moves."]);
    }
    check("--colours 1,2,3", "ball,from,to\n2,A,C").says(1, &["names green"]);
}

#[test]
fn a_column_of_states_with_one_disc_on_each_peg_is_not_read_as_moves() {
    let log = "state\n3 2/1/\n3/1/2\n3//2 1\n";
    shipped_with("check --from 3d2d/1d/ --to 3d//2d1d -", log).says(0, &["Optimal: 2 moves."]);
}
