//! `check --each`, `--by`, `--keep-going` and `--trace`.

use serde_json::{Value, json};

use crate::run::{Scratch, encodings, feed, shipped, shipped_with};
use crate::support::plain::{Space, Spec, bicolour};

/// The values of some keys in each verdict.
fn picked(verdicts: Vec<Value>, keys: &[&str]) -> Value {
    verdicts.iter().map(|it| keys.iter().map(|&key| it[key].clone()).collect::<Value>()).collect()
}

#[test]
fn an_illegal_attempt_is_recorded_and_play_goes_on_from_the_same_position() {
    let list = "1. AB\n2. AB\n2. CB\n3. BA\n4. BC";
    let grade = shipped_with("check --sizes 1 --keep-going --trace --json -", list).json();
    let attempt =
        json!({"at": 2, "line": 2, "text": "2. AB", "move": "AB", "reason": "peg A is empty"});
    assert_eq!(
        picked(vec![grade], &["verdict", "moves", "illegal", "attempts", "distances"]),
        json!([["solved", 4, null, [attempt], [3, 2, 2, 1, 0]]])
    );
    shipped_with("check --sizes 1 --keep-going --trace -", list)
        .says(0, &["4 moves and 1 illegal attempt", "Distances: 3 2 2 1 0", "attempt at move 2"]);
    let stopped = shipped_with("check --sizes 1 --trace --json -", "AB AB CA").json();
    assert_eq!((&stopped["distances"], stopped.get("attempts")), (&json!([3, 2]), None));
}

#[test]
fn each_line_is_a_game_whose_keys_default_to_the_flags() {
    let games = r#"{"id":"flags","moves":"AB CA BC"}
{"id":7,"puzzle":"classic","sizes":2.0,"pegs":"021","moves":[[0,2],[0,1],[2,1]],"note":["AC"]}

{"id":[1,2],"from":[[2,1],[],[]],"to":"/2d1d/","pegs":["x","y","z"],"moves":["xz","xy","zy"]}
{"sizes":2,"from":null,"moves":"Well, I think:\r\nAC\r\nAC\r\nThat should do."}
"#;
    for bytes in encodings(games) {
        let ran = shipped_with("check --each --last --sizes 1 --json -", bytes);
        let expected = json!([
            ["flags", 1, "optimal"],
            [7, 2, "optimal"],
            [[1, 2], 4, "optimal"],
            [null, 5, "illegal"]
        ]);
        assert_eq!(picked(ran.json_lines(), &["id", "line", "verdict"]), expected);
        assert_eq!(ran.status, Some(1));
    }
    shipped_with("check --each --sizes 1 -", games.lines().next().unwrap())
        .says(0, &["flags: Optimal: 3 moves.\n1 game: 1 optimal, 0 solved"]);
}

#[test]
fn a_game_that_cannot_be_read_is_answered_in_place_and_the_rest_go_on() {
    let faults = [
        ("AB CA", "one JSON object"),
        (r#"{"sizes":1,"moves":"AB"#, "not JSON at column 22"),
        (r#"{"sizes":1,"moves":"AB","moves":""}"#, "the key \"moves\" twice"),
        (r#"{"sizes":1,"moves":null}"#, "has no moves"),
        (r#"{"sizes":1,"moves":12}"#, "text or an array"),
        (r#"{"sizes":1,"moves":"AB C"}"#, "two pegs"),
        (r#"{"moves":"AB"}"#, "give --sizes"),
        (r#"{"sizes":0,"moves":"AB"}"#, "sizes \"0\": expected"),
        (r#"{"sizes":1,"pegs":3,"moves":"AB"}"#, "pegs: expected"),
        (r#"{"sizes":1,"puzzle":"none","moves":"AB"}"#, "no puzzle"),
        (r#"{"from":"1d//","to":"2d1d//","moves":"AB"}"#, "cannot be reached"),
        (r#"{"sizes":1,"pegs":"0123","moves":"01"}"#, "bicolour has 3"),
    ];
    let good = r#"{"sizes":1,"moves":"AB CA BC"}"#;
    let ran = shipped_with(
        "check --each --json -",
        faults.map(|it| format!("{}\n{good}\n", it.0)).concat(),
    );
    assert_eq!((ran.status, ran.json_lines().len()), (Some(2), 2 * faults.len()));
    for (pair, (game, expected)) in ran.json_lines().chunks(2).zip(faults) {
        assert_eq!([&pair[0]["verdict"], &pair[1]["verdict"]], ["unreadable", "optimal"], "{game}");
        assert!(pair[0]["error"].as_str().unwrap().contains(expected), "{pair:?}");
    }
}

#[test]
fn what_solve_and_the_board_write_are_games() {
    let solved = shipped("solve --from 2t/1a/2a1t --json").ok();
    let board = json!({"puzzle": "bicolour", "sizes": 1, "from": null, "position": "1a//1t", "moves": ["AB", "CA", "BC"], "distances": [3, 2, 1, 0], "helped": 0});
    shipped_with("check --each -", format!("{solved}{board}")).says(0, &["2 games: 2 optimal"]);
}

#[test]
fn games_with_goals_of_their_own_are_graded_in_order_as_the_plain_search_grades_them() {
    let (space, mut random) = (Space::new(&bicolour(), 2), fastrand::Rng::with_seed(14));
    let (mut games, mut expected) = (String::new(), Vec::new());
    for id in 0..200 {
        let (mut at, goal) = (random.usize(..144), 7 * random.usize(..20));
        let is_goal = (0..144).map(|position| position == goal).collect();
        let distances = Space { is_goal, ..Space::new(&bicolour(), 2) }.distances();
        let (from, mut moves, mut trace) = (space.text(at), Vec::new(), vec![distances[at]]);
        for _ in 0..10 {
            let (step, next) = *random.choice(&space.moves[at]).unwrap();
            moves.push(step);
            trace.push(distances[next]);
            at = next;
        }
        games += &format!(
            "{}\n",
            json!({"id": id, "from": from, "to": space.text(goal), "moves": moves})
        );
        expected.push(json!([id, trace]));
    }
    let verdicts = shipped_with("check --each --trace --json -", games).json_lines();
    assert_eq!(picked(verdicts, &["id", "distances"]), json!(expected));
}

#[test]
fn where_a_move_cannot_be_undone_it_may_cost_more_than_two() {
    let spec = Spec { moves: vec!["AB", "BC", "CA"], ..crate::support::plain::classic() };
    let (space, scratch) = (Space::new(&spec, 3), Scratch::new());
    let file = "name = 'p'\ncolours = ['disc']\nstart = ['d//']\ngoal = ['//d']\nmoves = 'cyclic'";
    scratch.write("p.toml", file);
    let (distances, mut games, mut costs) = (space.distances(), String::new(), Vec::new());
    for (at, moves) in space.moves.iter().enumerate() {
        for &(step, next) in moves {
            games += &format!("{}\n", json!({"from": space.text(at), "moves": step}));
            costs.push(distances[next] + 1 - distances[at]);
        }
    }
    let ran = feed(&mut scratch.command("check --each --puzzle p.toml --json -"), games);
    let found =
        ran.json_lines().into_iter().map(|it| it["wasted"][0]["cost"].as_u64().unwrap_or(0));
    assert!(costs.iter().any(|&cost| cost > 2));
    assert_eq!(found.collect::<Vec<_>>(), costs);
}

#[test]
fn rows_that_agree_are_one_game_wherever_they_stand() {
    let log = "Trials, by subject\nsubject,trial,step,from,to,note\n\
               007,1,1,A,B,\"slow, AC\nfirst\"\ns2,1,1,A,C,\n007,1,2,C,A,#1\n# a break\n\
               s2,1,2,A,C,\n007,1,3,B,C,\n007,2,1,A,B,\n007,2,3,C,A,\ns2,2,1,A,B,\ns2,2,2,C";
    for bytes in encodings(log) {
        let ran = shipped_with("check --sizes 1 --by subject,trial --json -", bytes);
        let expected = json!([
            ["007", "1", "optimal"],
            ["s2", "1", "illegal"],
            ["007", "2", "unreadable"],
            ["s2", "2", "unreadable"]
        ]);
        let verdicts = ran.json_lines();
        assert_eq!([&verdicts[1]["illegal"]["line"], &verdicts[3]["so_far"]["moves"]], [8, 1]);
        assert_eq!(picked(verdicts, &["subject", "trial", "verdict"]), expected);
        assert_eq!(ran.status, Some(2));
    }
}

#[test]
fn a_game_may_be_one_row_and_may_have_its_own_start_and_goal() {
    let table = "id;start_position;goal_position;moves\n1;1d//;/1d/;AB\n2;/1t/1a;1a//1t;CA BC";
    shipped_with("check --by id,start_position,goal_position -", table).says(0, &["2 optimal"]);
    shipped_with("check --puzzle classic --by sizes -", "sizes,move\n1,AC\n2,AB\n2,AC\n2,BC")
        .says(0, &["sizes 2: Optimal: 3 moves"]);
}

#[test]
fn a_table_whose_games_cannot_be_told_apart_is_refused_whole() {
    for (by, table, expected) in [
        ("who", "subject,from,to\n1,A,B", "no header has the columns of --by: \"who\""),
        ("who", "who,x,y\n1,A,B", "expected columns named from and to"),
        (
            "who",
            "who,from,to\n1,A,B\nwho,to,from\n2,A,B",
            "line 3, column 1, at \"who,to,from\": this is a second header",
        ),
        ("verdict", "verdict,from,to\n1,A,B", "the key \"verdict\" twice"),
    ] {
        let ran = shipped_with(&format!("check --sizes 1 --by {by} -"), table);
        ran.says(2, &[expected]);
        assert_eq!(ran.out, "");
    }
    shipped_with("check --sizes 1 --by who --columns skip,to,from -", "who,x,y\n1,B,A")
        .says(1, &["who 1: Unfinished: 1 move"]);
}
