//! Users' own puzzles.

use crate::run::{Scratch, encodings, feed, project};

fn merge_file() -> String {
    std::fs::read_to_string(project("tests/fixtures/v1/merge.toml")).unwrap()
}

#[test]
fn the_example_files_give_their_published_minima_by_both_methods() {
    for (name, minima) in [
        ("swap", [3, 9, 25, 59, 131]),
        ("doubled", [3, 11, 27, 59, 123]),
        ("merge", [2, 7, 19, 44, 96]),
    ] {
        let [searched, layered] = ["bfs", "layered"].map(|method| {
            let scratch = Scratch::new();
            scratch.write(
                "p.toml",
                std::fs::read(project(&format!("examples/puzzles/{name}.toml"))).unwrap(),
            );
            scratch.run(&format!("generate --puzzle p.toml --sizes 1-5 --method {method}")).ok();
            scratch
        });
        assert!(searched.files() == layered.files());
        let expected: String =
            (1..).zip(minima).map(|(n, minimum)| format!("{n} {minimum}\n")).collect();
        assert_eq!(layered.run(&format!("stats --puzzle {name} --format b-file")).ok(), expected);
    }
}

#[test]
fn every_command_takes_a_version_1_file_or_its_name() {
    let scratch = Scratch::new();
    scratch.write("merge.toml", merge_file());
    scratch
        .run("solve --puzzle merge.toml --sizes 2 --data data")
        .says(2, &["generate --puzzle merge.toml --sizes 2"]);
    scratch.write(
        "data/merge/02.htb",
        std::fs::read(project("tests/fixtures/v1/merge-02.htb")).unwrap(),
    );
    scratch.run("generate --puzzle merge --sizes 1").ok();
    scratch.run("verify").says(0, &["merge 2: 144 positions, minimum 7"]);
    for puzzle in ["--puzzle merge", "--puzzle merge.toml"] {
        scratch.run(&format!("probe {puzzle} /2a2t1t1a/")).says(0, &["Solved."]);
        for strategy in ["optimal", "largest-first"] {
            let list = scratch.run(&format!("solve {puzzle} --sizes 2 --strategy {strategy}")).ok();
            assert_eq!(
                feed(&mut scratch.command(&format!("check {puzzle} --sizes 2 -")), list).status,
                Some(0)
            );
        }
        scratch.run(&format!("stats {puzzle} --sizes 2")).says(0, &["Farthest"]);
        scratch.run(&format!("export {puzzle} --sizes 2 --out m.bin")).says(0, &["144 entries"]);
    }
}

#[test]
fn a_file_reads_the_same_however_it_is_saved() {
    let scratch = Scratch::new();
    let respelt =
        merge_file().replace("colours", "colors").replace('"', "'").replace("teal", "Teal");
    let pasted = merge_file().replace(" = ", "\u{a0}=\u{a0}").replace("\"merge\"", "“merge”");
    for bytes in [merge_file(), respelt, pasted].iter().flat_map(|text| encodings(text)) {
        scratch.write("Merge.TOML", bytes);
        assert_eq!(
            scratch.run("solve --puzzle Merge.TOML --sizes 1 --strategy largest-first").ok(),
            "AB\nCB\n"
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_the_line_the_column_and_the_reason() {
    let scratch = Scratch::new();
    for (old, new, expected) in [
        ("goal =", "gaol =", ["line 5, column 1, at \"gaol\"", "unknown field `gaol`"]),
        ("goal =", "playfield =", ["line 5, column 1", "unknown field `playfield`"]),
        ("goal =", "# goal =", ["line 1, column 1", "missing key `goal`"]),
        ("\"merge\"", "\"Bicolor\"", ["line 2, column 8", "built-in"]),
        ("\"merge\"", "\"../up\"", ["line 2, column 8", "safe folder name"]),
        ("\"amber\"", "\"teal\"", ["line 3, column 11", "different first letters"]),
        ("/at/", "/t/", ["line 5, column 9, at \"/ta/ | /t/\"", "amber is missing"]),
        ("t//a", "t//a | a//t", ["line 4, column 10", "only a goal may"]),
        ("/at/", "/tt/", ["line 5, column 9", "teal appears twice"]),
        ("[\"t//a\"]", "[]", ["line 4, column 9", "1 to 48 entries"]),
        ("[\"t//a\"]", "\"t//a\"", ["line 4, column 9", "expected a sequence"]),
        ("goal =", "goal", ["line 5, column 6, at \"goal [", "expected `=`"]),
        ("\"merge\"", "\"merge", ["line 2", "string"]),
    ] {
        scratch.write("p.toml", merge_file().replacen(old, new, 1));
        scratch.run("generate --puzzle p.toml").says(2, &["p.toml", expected[0], expected[1]]);
    }
    scratch.write("p.toml", merge_file() + &"#".repeat(65_537 - merge_file().len()));
    scratch.run("generate --puzzle p.toml").says(2, &["limit of 65,536 bytes"]);
    assert!(!scratch.path("data").exists());
    scratch.edit("p.toml", "##", "#");
    scratch.run("generate --puzzle p.toml --sizes 1").ok();
}

#[test]
fn a_changed_definition_is_never_mixed_with_the_old_tables() {
    let scratch = Scratch::new();
    scratch.write("old.toml", merge_file());
    scratch.write("new.toml", merge_file().replace(" | /at/", ""));
    scratch
        .run("generate --puzzle old.toml --puzzle new.toml")
        .says(2, &["two puzzles are named merge"]);
    scratch.run("generate --puzzle old.toml --sizes 1-2").ok();
    let before = scratch.files();
    for arguments in
        ["generate --sizes 3", "generate --sizes 1-2", "solve --sizes 2", "probe 1t//1a", "stats"]
    {
        scratch
            .run(&format!("{arguments} --puzzle new.toml"))
            .says(2, &["another definition of merge"]);
    }
    assert!(scratch.files() == before);

    scratch.run("generate --puzzle new.toml --sizes 3 --out other").ok();
    scratch.write("data/merge/03.htb", scratch.read("other/merge/03.htb"));
    scratch.run("verify").says(1, &["03.htb: it holds another definition"]);
    scratch.run("generate --sizes 1").says(2, &["03.htb", "not listed"]);
    assert!(!scratch.text("data/index.json").contains("merge/03"));
}
