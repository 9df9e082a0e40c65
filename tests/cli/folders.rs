//! `generate` and `verify` on a data folder.

use std::fs;

use serde_json::{Value, json};

use crate::run::{Scratch, feed, shipped};
use crate::support::forge::{Forged, with_header};
use crate::support::plain::{Space, bicolour};

#[test]
fn the_shipped_folder_is_proved_and_small() {
    let proved = "proved bicolour 12: 8,916,100,448,256 positions, minimum 21,209";
    shipped("verify").says(0, &[proved, "159 tables proved"]);
    let entries = shipped("stats --format json").json();
    let bytes = |file| {
        entries.as_array().unwrap().iter().find(|entry| entry["file"] == file).unwrap()["bytes"]
            .as_u64()
            .unwrap()
    };
    assert!(
        bytes("bicolour/05.htb") <= 5_000
            && bytes("bicolour/08.htb") <= 45_000
            && bytes("tricolour/05.htb") <= 330_000
    );
    assert!(
        entries
            .as_array()
            .unwrap()
            .iter()
            .all(|entry| entry["histogram"].is_string() && entry["optimal_solutions"].is_string())
    );
}

#[test]
fn generate_is_quiet_in_a_pipe_and_ends_with_the_minimum_moves() {
    let scratch = Scratch::new();
    let table =
        scratch.run("generate --puzzle classic --puzzle Bicolor --sizes 2-3 --threads 3").ok();
    let rows: Vec<Vec<&str>> =
        table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(
        (rows.len(), rows[0][4], &rows[2][..5]),
        (5, "minimum", &["bicolour", "3", "6", "1,728", "29"][..])
    );

    let index: Value = serde_json::from_str(&scratch.text("data/index.json")).unwrap();
    let mut entry = index["tables"][2].clone();
    assert_eq!(entry["bytes"].take(), scratch.read("data/classic/02.htb").len());
    assert_eq!(
        entry["digest"].take(),
        Forged::solved(&crate::support::plain::classic(), 2).open().unwrap().digest()
    );
    let expected = json!({
        "puzzle": "classic", "sizes": 2, "discs": 2, "file": "classic/02.htb", "bytes": null, "digest": null,
        "positions": "9", "dead_ends": "0", "minimum": 3, "eccentricity": 3, "farthest": "4", "farthest_example": "/2d/1d",
        "distance_sum": "18", "optimal_solutions": "1", "histogram": "classic/02.histogram.csv",
    });
    assert_eq!((&index["format"], entry), (&json!(1), expected));
    assert_eq!(
        scratch.text("data/classic/02.histogram.csv"),
        "distance,positions\n0,1\n1,2\n2,2\n3,4\n"
    );
}

#[test]
fn figures_past_their_limits_are_null() {
    let entries = Scratch::with("--puzzle classic --sizes 14-21").run("stats --format json").json();
    assert_eq!(
        [&entries[0]["histogram"], &entries[1]["histogram"]],
        [&json!("classic/14.histogram.csv"), &json!(null)]
    );
    assert_eq!(
        [&entries[6]["optimal_solutions"], &entries[7]["optimal_solutions"]],
        [&json!("1"), &json!(null)]
    );
}

#[test]
fn a_size_out_of_reach_is_refused_before_anything_is_made() {
    let scratch = Scratch::new();
    for (arguments, expected) in [
        ("--sizes 0", "from 1 to 48"),
        ("--sizes 1-49", "from 1 to 48"),
        ("--sizes 99999999999999999999", "from 1 to 48"),
        ("--sizes 5-2", "backwards"),
        ("--sizes 1-16 --method bfs", "limit is 15 sizes"),
        ("--puzzle classic --puzzle tricolour --sizes 13", "1 to 12 sizes"),
        ("--puzzle classic --puzzle tricolour --sizes 12 --memory 50M", "--memory is 50.0 MB"),
        ("--memory 500", "at least 1M, such as 500M or 8G"),
        ("--memory lots", "at least 1M, such as 500M or 8G"),
        ("--threads 0", "1..=256"),
    ] {
        scratch.run(&format!("generate {arguments}")).says(2, &[expected]);
    }
    assert!(!scratch.path("data").exists());
}

#[test]
fn the_limit_on_threads_holds_for_the_environment_too() {
    let scratch = Scratch::new();
    let run =
        |arguments, threads| feed(scratch.command(arguments).env("RAYON_NUM_THREADS", threads), "");
    for arguments in ["generate --sizes 2", "verify"] {
        run(arguments, "257").says(2, &["RAYON_NUM_THREADS is 257", "limit of 256"]);
    }
    assert!(!scratch.path("data").exists());
    run("generate --sizes 2 --threads 1", "3000").ok();
    for threads in ["256", "0", ""] {
        run("generate --sizes 5", threads).ok();
    }
}

#[test]
fn a_folder_is_the_same_however_it_was_filled_and_right_files_are_untouched() {
    let scratch = Scratch::with("--sizes 3 --method layered");
    let modified = |file| fs::metadata(scratch.path(file)).unwrap().modified().unwrap();
    let table = modified("data/bicolour/03.htb");
    scratch.run("generate --sizes 1-2").ok();
    assert!(scratch.files() == Scratch::with("--sizes 1-3").files());
    let index = modified("data/index.json");
    scratch.run("generate --sizes 3").ok();
    assert_eq!((modified("data/bicolour/03.htb"), modified("data/index.json")), (table, index));
}

type Spoil = fn(&Scratch);

/// Ways to spoil a folder of bicolour 1 to 3, and what `verify` says of each.
const SPOILS: [(Spoil, &str); 10] = [
    (
        |s| s.edit("data/index.json", "\"minimum\": 29", "\"minimum\": 28"),
        "index.json: it does not match its sum",
    ),
    (|s| s.write("data/index.json", "{\"format\": 1, \"tab"), "the index is damaged"),
    (|s| s.edit("data/minimum-moves.csv", ",29,", ",28,"), "minimum-moves.csv: line 4 is"),
    (
        |s| s.edit("data/bicolour/03.histogram.csv", "\n1,4", "\n1,5"),
        "03.histogram.csv: line 3 is \"1,5\\n\"",
    ),
    (|s| s.write("data/SHA256SUMS", ""), "02.htb: it is not listed in SHA256SUMS"),
    (|s| fs::remove_file(s.path("data/SHA256SUMS")).unwrap(), "SHA256SUMS: it is missing"),
    (|s| fs::remove_file(s.path("data/index.json")).unwrap(), "index.json: it is missing"),
    (
        |s| fs::remove_file(s.path("data/bicolour/02.histogram.csv")).unwrap(),
        "02.histogram.csv: it is missing",
    ),
    (
        |s| fs::remove_file(s.path("data/bicolour/01.htb")).unwrap(),
        "it lists bicolour/01.htb, which is not there",
    ),
    (
        |s| s.write("data/bicolour/01.htb", &s.read("data/bicolour/01.htb")[..40]),
        "01.htb: damaged table",
    ),
];

#[test]
fn verify_finds_each_spoilt_file_and_generate_puts_it_right() {
    let scratch = Scratch::with("--sizes 1-3");
    let sound = scratch.files();
    for (spoil, expected) in SPOILS {
        spoil(&scratch);
        scratch.run("verify").says(1, &[expected, "proved bicolour 3"]);
        scratch.run("generate --sizes 1").ok();
        assert!(scratch.files() == sound, "{expected}");
    }
}

#[test]
fn verify_recomputes_every_figure_whatever_the_sums_say() {
    let scratch = Scratch::with("--sizes 2");
    let sound: Value = serde_json::from_str(&scratch.text("data/index.json")).unwrap();
    for key in [
        "discs",
        "bytes",
        "digest",
        "positions",
        "minimum",
        "eccentricity",
        "farthest",
        "farthest_example",
        "distance_sum",
        "optimal_solutions",
        "histogram",
    ] {
        let mut index = sound.clone();
        let value = &mut index["tables"][0][key];
        *value = if key == "histogram" {
            json!(null)
        } else if value.is_string() {
            json!("77")
        } else {
            json!(77)
        };
        scratch.write("data/index.json", index.to_string());
        scratch.forge_sums();
        scratch.run("verify").says(1, &[&format!("for bicolour/02.htb, {key} is")]);
    }
}

#[test]
fn a_wrong_table_is_named_with_a_position_left_in_place_and_not_listed() {
    let space = Space::new(&bicolour(), 2);
    let mut values = space.distances();
    values[space.start] += 3;
    let wrong = Forged::of(&bicolour(), &values).file();
    let scratch = Scratch::with("--sizes 1-2");
    scratch.write("data/bicolour/02.htb", &wrong);
    scratch.forge_sums();

    scratch.run("verify").says(1, &["02.htb: wrong distance: from 2t1a//2a1t, move"]);
    let verdict = scratch.run("verify --json data/bicolour/02.htb").json();
    assert_eq!(
        (&verdict["verdict"], &verdict["position"]),
        (&json!("wrong"), &json!("2t1a//2a1t"))
    );
    scratch.run("generate --sizes 3").says(2, &["02.htb: wrong distance", "not listed"]);
    assert_eq!(scratch.read("data/bicolour/02.htb"), wrong);
    assert_eq!(scratch.run("stats --format json").json().as_array().unwrap().len(), 2);
}

#[test]
fn verify_takes_lone_tables_and_tells_wrong_from_unread() {
    let scratch = Scratch::with("--sizes 1-2");
    let lines = scratch.run("verify --json data/bicolour data").json_lines();
    let verdicts: Vec<_> = lines.iter().map(|line| line["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["proved", "proved", "proved", "proved", "consistent"]);
    assert_eq!((&lines[1]["positions"], &lines[1]["minimum"]), (&json!("144"), &json!(10)));

    scratch.write("newer.htb", with_header(5, 0, b""));
    scratch.write("empty.htb", "");
    fs::create_dir(scratch.path("nothing")).unwrap();
    scratch.run("verify newer.htb").says(2, &["newer.htb: newer format"]);
    scratch.run("verify absent.htb").says(2, &["absent.htb: cannot read"]);
    scratch.run("verify nothing").says(2, &["no tables here"]);
    scratch
        .run("verify empty.htb absent.htb data")
        .says(1, &["empty.htb: damaged table", "2 tables proved"]);
}

#[test]
fn what_another_program_or_a_later_release_wrote_is_not_replaced() {
    for (file, content) in [
        ("index.json", b"{\"pages\": []}".to_vec()),
        ("index.json", b"{\"format\": 2, \"tables\": []}".to_vec()),
        ("SHA256SUMS", format!("{}  ../backup.tar\n", "0".repeat(64)).into()),
        ("bicolour/01.htb", with_header(5, 0, b"")),
        ("index.json", br#"{"tables":["users"]}"#.into()),
        ("index.json", br#"{"format":1,"tables":["users"]}"#.into()),
        ("index.json", b"{\"id\": 1}\n{\"id\": 2}\n".into()),
        ("index.json", "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("SHA256SUMS", format!("SHA256 (index.json) = {}\n", "0".repeat(64)).into()),
        ("minimum-moves.csv", b"name,moves\nmine,7\n".into()),
        ("minimum-moves.csv", (shipped("stats --sizes 1 --format csv").ok() + "my note\n").into()),
        ("bicolour/01.histogram.csv", b"distance,players\n0,7\n".into()),
        ("bicolour/01.htb", b"rubbish".into()),
    ] {
        for scratch in [Scratch::new(), Scratch::with("--sizes 1")] {
            scratch.write(&format!("data/{file}"), &content);
            scratch.run("generate --sizes 1").says(2, &[file.rsplit('/').next().unwrap()]);
            assert_eq!(scratch.read(&format!("data/{file}")), content);
        }
    }
}

#[test]
fn sums_that_are_unreadable_are_wrong_and_can_be_removed() {
    let scratch = Scratch::with("--sizes 1");
    let sound = scratch.files();
    scratch.write("data/SHA256SUMS", "nonsense");
    scratch.run("verify").says(1, &["line 1 is not a sum and a file"]);
    scratch.run("generate --sizes 1").says(2, &["SHA256SUMS", "move it away"]);
    fs::remove_file(scratch.path("data/SHA256SUMS")).unwrap();
    scratch.run("generate --sizes 1").ok();
    assert!(scratch.files() == sound);
}

#[test]
fn figures_come_from_tables_whatever_the_index_and_its_sum_say() {
    let scratch = Scratch::with("--sizes 3");
    scratch.edit("data/bicolour/03.histogram.csv", "\n1,4", "\n1,5");
    scratch.forge_sums();
    scratch.run("stats --sizes 3").says(2, &["03.histogram.csv: line 3"]);
    scratch.edit("data/index.json", "\"minimum\": 29", "\"minimum\": 28");
    scratch.forge_sums();
    scratch.run("stats --format csv").says(2, &["minimum is 28, not 29"]);
    scratch.run("generate --sizes 2").ok();
    assert!(scratch.files() == Scratch::with("--sizes 2-3").files());

    fs::remove_file(scratch.path("data/bicolour/02.htb")).unwrap();
    let unchecked = scratch.run("stats");
    unchecked.says(0, &["1,728"]);
    assert!(unchecked.err.contains("bicolour/02.htb is missing, so its figures are unchecked"));
}

#[test]
fn a_verdict_says_which_start_and_goal_were_proved() {
    for (goal, words, first, pattern) in [
        ("a//t", "to 2a1a//2t1t\n", "2a1a//2t1t", "a//t"),
        ("/at/|/ta/", "to any position that fits [\"/ta/ | /at/\"]", "/2t2a1t1a/", "/ta/ | /at/"),
    ] {
        let scratch = Scratch::new();
        let file =
            format!("name='swap'\ncolours=['teal','amber']\nstart=['t//a']\ngoal=['{goal}']");
        scratch.write("p.toml", file);
        scratch.run("generate --puzzle p.toml --sizes 2").ok();
        for path in ["data", "data/swap/02.htb"] {
            scratch.run(&format!("verify {path}")).says(0, &[&format!("from 2t1t//2a1a {words}")]);
            let verdict = &scratch.run(&format!("verify --json {path}")).json_lines()[0];
            assert_eq!(
                [&verdict["start"], &verdict["goal"], &verdict["goal_pattern"]],
                [&json!("2t1t//2a1a"), &json!(first), &json!([pattern])]
            );
        }
    }
}

#[test]
fn the_files_that_macos_leaves_are_ignored() {
    let scratch = Scratch::with("--sizes 3");
    for file in ["bicolour/._03.htb", "._bicolour.htb", ".DS_Store", "__MACOSX/bicolour/._03.htb"] {
        scratch.write(&format!("data/{file}"), "\0\x05\x16\x07");
    }
    scratch.run("verify").says(0, &["1 table proved"]);
    scratch.run("verify data/bicolour").says(0, &["proved bicolour 3"]);
}

#[test]
fn an_empty_variable_names_no_folder() {
    let scratch = Scratch::new();
    let run = |arguments| feed(scratch.command(arguments).env("HANOI_TABLES_DATA", ""), "");
    run("solve --sizes 1 --data data").says(2, &["--puzzle bicolour --sizes 1\n"]);
    run("generate --sizes 1").ok();
    assert_eq!(run("solve --sizes 1").ok(), "AB\nCA\nBC\n");
    assert!(scratch.path("data/bicolour/01.htb").exists());
}

#[test]
#[cfg(unix)]
fn no_name_or_content_of_a_file_sends_the_terminal_a_command() {
    let scratch = Scratch::with("--sizes 1");
    scratch.write("key.toml", "\"\\u001b[2J\\n\" = 1");
    scratch.write("data/\u{1b}[2J.htb", "rubbish");
    for arguments in [
        "generate --puzzle key.toml",
        "generate --puzzle \u{1b}[2J.toml",
        "verify",
        "export --sizes 1 --out \u{1b}[2J.bin",
    ] {
        let ran = scratch.run(arguments);
        let said = ran.out + &ran.err;
        assert!(said.contains("\\u{1b}[2J") && !said.contains('\u{1b}'), "{said:?}");
    }
}
