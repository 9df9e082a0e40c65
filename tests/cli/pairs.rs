//! Pairs tables in a data folder, goals of one's own, and problem sets.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};

use hanoi_tables::{Table, verify};
use serde_json::{Value, json};

use crate::run::{Scratch, command, encodings, project, shipped, shipped_with};
use crate::support::forge::with_header;

/// Shallice's twelve goals, each with its minimum from `gr/b/` and its number of shortest solutions.
const SHALLICE: [(&str, u64, u64); 12] = [
    ("/bg/r", 2, 1),
    ("g/r/b", 2, 1),
    ("gb/r/", 3, 2),
    ("g/rb/", 3, 1),
    ("rg/b/", 4, 2),
    ("b/rg/", 4, 1),
    ("rb//g", 4, 1),
    ("/rb/g", 4, 1),
    ("rgb//", 5, 2),
    ("rbg//", 5, 1),
    ("bg/r/", 5, 1),
    ("b/r/g", 5, 2),
];

#[test]
fn london_has_its_published_figures() {
    let counts = [36, 108, 168, 216, 174, 168, 186, 174, 66];
    let lines = String::from_iter((0..).zip(counts).map(|(at, count)| format!("{at} {count}\n")));
    assert_eq!(shipped("pairs --puzzle london --distance 0-8 --count").ok(), lines);
    assert_eq!(Scratch::new().run("pairs --puzzle london --distance 0-8 --count").ok(), lines);

    let four = shipped("diameter --puzzle london-four --json").json();
    assert_eq!(json!([four["pairs"], four["diameter"]]), json!([(264 * 264).to_string(), 10]));
    assert_eq!(shipped("pairs --puzzle london-five --distance 0 --count").ok(), "2520\n");
    assert_eq!(shipped("distance --puzzle london-five --solutions /rb/ypg byg/rp/").ok(), "6 1\n");
}

#[test]
fn shallices_twelve_come_out_however_the_set_is_saved() {
    let set =
        String::from_iter(SHALLICE.map(|(goal, moves, _)| format!("gr/b/\t{goal}\t{moves}\n")));
    let answers = String::from_iter(SHALLICE.map(|(_, moves, ways)| format!("{moves} {ways}\n")));
    for bytes in encodings(&set) {
        assert_eq!(shipped_with("distance --puzzle london --solutions -", bytes).ok(), answers);
    }
    let listed = shipped("pairs --puzzle london --from gr/b/ --distance 2-5 --csv").ok();
    let listed = listed.replace("1g", "g").replace("1r", "r").replace("1b", "b");
    assert!(listed.starts_with("from,to,distance,optimal_solutions\n"));
    for (goal, moves, ways) in SHALLICE {
        assert!(listed.contains(&format!("gr/b/,{goal},{moves},{ways}\n")), "{goal}");
    }
}

#[test]
fn distance_confirms_a_sample_in_either_form() {
    for which in ["london-five", "lundon --sizes 3", "classic --sizes 14", "cyclic --from 3d/2d1d/"]
    {
        let sample = format!("pairs --puzzle {which} --distance 6 --sample 2 --seed 1");
        let listed = shipped(&format!("{sample} --json"));
        let confirmed = shipped_with("distance --solutions --json -", &listed.out).json_lines();
        assert_eq!(confirmed.len(), 2);
        for (listed, confirmed) in listed.json_lines().iter().zip(confirmed) {
            assert!(
                listed.as_object().unwrap().iter().all(|(key, value)| confirmed[key] == *value)
            );
        }
        let puzzle = which.split(' ').next().unwrap();
        let distances =
            shipped_with(&format!("distance --puzzle {puzzle} -"), shipped(&sample).ok());
        assert_eq!(distances.ok(), "6\n6\n");
    }
}

#[test]
fn a_sample_has_no_repeats_and_follows_its_seed() {
    let sample =
        |seed| shipped(&format!("pairs --puzzle london --distance 8 --sample 60 --seed {seed}"));
    let first = sample(1).ok();
    assert_eq!(BTreeSet::from_iter(first.lines()).len(), 60);
    assert_eq!(sample(1).ok(), first);
    assert_ne!(sample(2).ok(), first);
    shipped("pairs --puzzle london --distance 8 --sample 67").says(2, &["has 66 pairs"]);
    shipped("pairs --distance 3").says(2, &["give --sizes for bicolour"]);
    shipped("pairs --sizes 12 --distance 3").says(2, &["out of reach", "most that would fit"]);
}

#[test]
fn one_start_needs_no_pairs_table_where_moves_can_be_taken_back() {
    let start = "9t8a7t6a5t4a3t2a1t//9a8t7a6t5a4t3a2t1a";
    let from = shipped(&format!("pairs --from {start} --distance 100 --count")).ok();
    assert_eq!(from, shipped(&format!("positions --to {start} --distance 100 --count")).ok());
}

#[test]
fn a_bad_line_of_a_set_spoils_only_itself() {
    let set = "gr/b/\n{\"from\": \"gr/b/\"}\ngr/b/\t//grb\n{\"from\": 1\n\ngr/b/\tb/rg/\n";
    let ran = shipped_with("distance --puzzle london --json -", set);
    let lines = ran.json_lines();
    let faults = ["a tab between", "the keys", "TO: bad position", "not JSON"];
    for ((number, fault), line) in (1..).zip(faults).zip(&lines) {
        assert!(
            line["line"] == number && line["error"].as_str().unwrap().contains(fault),
            "{line}"
        );
    }
    assert_eq!((ran.status, &lines[4]["distance"]), (Some(2), &json!(4)));
}

#[test]
fn each_line_of_a_set_is_answered_before_the_next_arrives() {
    let mut child = command(&project(""), "distance --puzzle london -").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (goal, moves, _) in SHALLICE {
        writeln!(child.stdin.as_ref().unwrap(), "gr/b/\t{goal}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), moves.to_string());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_folder_lists_and_proves_its_pairs_beside_its_tables() {
    let scratch = Scratch::with("--puzzle magnetic --sizes 1-2 --pairs");
    scratch.run("generate --puzzle magnetic --sizes 2").ok();
    let index: Value = serde_json::from_slice(&scratch.read("data/index.json")).unwrap();
    let diameter = scratch.run("diameter --puzzle magnetic --sizes 2 --json").json();
    let listed = &index["pairs"][1];
    assert_eq!(listed["file"], "magnetic/02.pairs.htb");
    for key in ["diameter", "from", "to", "distance_sum", "pairs", "pairs_with_no_route"] {
        assert_eq!(listed[key], diameter[key], "{key}");
    }
    assert_eq!(index["tables"].as_array().unwrap().len(), 1);
    scratch.run("verify").says(0, &["proved all pairs of magnetic 2", "3 tables proved"]);
    let alone = scratch.run("verify --json data/magnetic/02.pairs.htb").json();
    assert_eq!((&alone["digest"], &alone["diameter"]), (&listed["digest"], &listed["diameter"]));

    scratch.edit("data/index.json", r#""pairs": "36""#, r#""pairs": "37""#);
    scratch.forge_sums();
    scratch.run("verify").says(1, &[r#"for magnetic/01.pairs.htb, pairs is "37", not "36""#]);
}

#[test]
fn a_missing_or_misplaced_pairs_table_is_named() {
    let scratch = Scratch::with("--sizes 2 --pairs");
    let remedy = "hanoi-tables generate --puzzle bicolour --sizes 3 --pairs";
    scratch.run("pairs --data data --sizes 3 --distance 1").says(2, &[remedy]);
    scratch.run("export --sizes 2 --out data/bicolour/02.pairs.htb").says(2, &["only generate"]);
    scratch.write("data/bicolour/02.htb", scratch.read("data/bicolour/02.pairs.htb"));
    scratch.run("solve --sizes 2").says(2, &["02.htb: wrong kind of file: this is a pairs table"]);
}

#[test]
fn a_goal_of_ones_own_comes_from_the_pairs_table_and_a_wrong_one_is_not_called_proved() {
    let scratch = Scratch::with("--puzzle london --pairs");
    let file = "data/london/01.pairs.htb";
    let mut payload = zstd::decode_all(&scratch.read(file)[28..]).unwrap();
    for edge in payload.rchunks_mut(2).take(600).filter(|edge| edge[1] == 8) {
        edge[1] = 9;
    }
    let frame = zstd::bulk::compress(&payload, 1).unwrap();
    let rest = [&crc32fast::hash(&payload).to_le_bytes()[..], &frame].concat();
    let ends = scratch.run("pairs --puzzle london --distance 8 --sample 1").ok();
    let (from, to) = ends.trim().split_once('\t').unwrap();
    scratch.write(file, with_header(4, payload.len() as u64, &rest));

    scratch.run(&format!("probe --puzzle london {from} --to {to}")).says(2, &["01.pairs.htb"]);
    scratch.run(&format!("distance --puzzle london {from} {to}")).says(2, &["wrong distance"]);
    scratch.run(&format!("verify {file}")).says(1, &["towards", "wrong distance"]);
}

#[test]
fn another_puzzle_of_the_same_name_does_not_use_the_folders_pairs() {
    let scratch = Scratch::with("--puzzle london --pairs");
    let file = scratch.run("puzzles london").ok();
    scratch.write("mine.toml", file.replace("[3, 2, 1]", "[3, 2, 2]"));
    assert_eq!(scratch.run("distance --puzzle mine.toml gr/b/ /b/rg").ok(), "2\n");
}

#[test]
fn a_table_for_one_goal_is_exported_in_every_form() {
    let goal = "/3t2a1t/3a2t1a";
    let (with_pairs, without) = (Scratch::with("--sizes 3 --pairs"), Scratch::new());
    for form in ["htb", "json", "bin", "npy", "dot"] {
        let [one, other] = [&with_pairs, &without].map(|scratch| {
            scratch.run(&format!("export --to {goal} --out own.{form}")).ok();
            scratch.read(&format!("own.{form}"))
        });
        without.run(&format!("export --sizes 3 --out usual.{form}")).ok();
        assert!(one == other && one != without.read(&format!("usual.{form}")), "{form}");
    }
    let table = Table::from_bytes(&without.read("own.htb")).unwrap();
    assert_eq!((table.puzzle(), &table.goal().to_string()[..]), ("bicolour-own-goal", goal));
    let minimum = without.run(&format!("distance {} {goal}", table.start())).ok();
    assert_eq!(verify(&table).unwrap().minimum(), minimum.trim().parse().ok());
    let json: Value = serde_json::from_slice(&without.read("own.json")).unwrap();
    assert_eq!((&json["goal"], &json["digest"]), (&json!(goal), &json!(table.digest())));
    assert_eq!(without.read("usual.htb"), std::fs::read(project("data/bicolour/03.htb")).unwrap());
    without
        .run(&format!("export --sizes 2 --to {goal} --out x.htb"))
        .says(2, &["--to has 3 sizes"]);
}
