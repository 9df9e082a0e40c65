//! Impossible positions and dead ends in every command, and the keys that state them.

use serde_json::{Value, json};

use crate::run::{Scratch, feed, project, shipped, shipped_with};
use crate::support::plain::{DEAD_END, IMPOSSIBLE, Space, magnetic, restricted};

const EVERY_KEY: &str = "--puzzle tests/fixtures/v3/every-key.toml";

#[test]
fn the_figures_and_the_array_tell_dead_ends_from_impossible_positions() {
    let (scratch, space) =
        (Scratch::with("--puzzle magnetic --sizes 4"), Space::new(&magnetic(), 4));
    let values = space.distances();
    let count = |holds: fn(u64) -> bool| values.iter().filter(|&&it| holds(it)).count().to_string();
    let entry = &scratch.run("stats --format json").json()[0];
    assert_eq!(entry["positions"], count(|value| value != IMPOSSIBLE));
    assert_eq!(entry["dead_ends"], count(|value| value == DEAD_END));
    assert_eq!((&entry["discs"], &entry["minimum"]), (&json!(4), &json!(values[space.start])));
    scratch.run("stats").says(0, &["dead ends"]);
    scratch.run("verify").says(0, &["red turns blue and red may not touch blue", "agree"]);

    scratch.run("export --puzzle magnetic --sizes 4 --out t.bin").says(0, &["1,296 entries"]);
    assert!(
        values.iter().flat_map(|&value| (value as u16).to_le_bytes()).eq(scratch.read("t.bin"))
    );
    let sample = scratch.run("positions --puzzle magnetic --sizes 4 --distance 0 --sample 2").ok();
    assert_eq!(sample, "//4r3r2r1r\n//4b3b2b1b\n");
    assert_eq!(scratch.run("positions --puzzle magnetic --sizes 4 --distance 0 --count").json(), 2);
}

#[test]
fn an_impossible_position_and_a_move_to_one_name_the_rule() {
    for command in
        ["probe 2r1b//", "solve --from 2r1b//", "solve --to 2r1b//", "distance 2r1r// 2r1b//"]
    {
        shipped(&format!("{command} --puzzle magnetic")).says(2, &["blue 1 lies on red 2"]);
    }
    let ran = shipped_with("check --puzzle magnetic --sizes 2 -", "AB BC CA");
    ran.says(1, &["red 1 would turn blue, and blue may not touch red"]);
}

#[test]
fn a_start_that_is_a_dead_end_is_an_answer() {
    let which = format!("{EVERY_KEY} --sizes 2");
    assert_eq!(shipped(&format!("distance {which} --json")).json()["distance"], Value::Null);
    assert_eq!(shipped(&format!("distance {which}")).ok(), "null\n");
    let solved = shipped(&format!("solve {which} --json"));
    assert!(solved.status == Some(1) && solved.err.contains("is a dead end"), "{solved:?}");
    assert_eq!((&solved.json()["distance"], &solved.json()["moves"]), (&Value::Null, &json!([])));
    shipped(&format!("probe {EVERY_KEY} 1r///1g")).says(0, &["A dead end", "leaves a dead end"]);
    assert_eq!(shipped_with(&format!("probe {EVERY_KEY} -"), "1r///1g").ok(), "1r///1g - -\n");
    let graded = shipped_with(&format!("check {EVERY_KEY} --sizes 1 --json -"), "AB").json();
    assert_eq!((&graded["verdict"], &graded["minimum"]), (&json!("unfinished"), &Value::Null));

    let scratch = Scratch::new();
    scratch.write("p.toml", std::fs::read(project("tests/fixtures/v3/every-key.toml")).unwrap());
    scratch.run("generate --puzzle p.toml --sizes 1-3").ok();
    assert_eq!(
        scratch.read("data/every-key/03.htb")[16..28],
        std::fs::read(project("tests/fixtures/v3/every-key-03.htb")).unwrap()[16..28]
    );
    scratch.run("verify").says(0, &["no solution", "3 tables proved"]);
    assert_eq!(scratch.run("stats --format json").json()[0]["minimum"], Value::Null);
    for sizes in ["2", "1-3"] {
        scratch.run(&format!("stats --puzzle every-key --sizes {sizes} --plot p.svg")).ok();
    }
    let listed = scratch.run("stats --puzzle every-key --format b-file");
    assert!(
        listed.out.is_empty() && listed.err.contains("whose start is a dead end"),
        "{listed:?}"
    );
}

#[test]
fn a_move_to_a_dead_end_is_legal_and_comes_last_with_no_cost() {
    let scratch = Scratch::new();
    scratch.write("p.toml", shipped("puzzles magnetic").ok() + "moves = 'cyclic'");
    let space = Space::new(&restricted(magnetic(), &["AB", "BC", "CA"]), 3);
    let values = space.distances();
    let is_losing = |&(_, to): &(&str, usize)| values[to] == DEAD_END;
    let from = (0..values.len())
        .find(|&p| values[p] < DEAD_END && space.moves[p].iter().any(is_losing))
        .unwrap();
    let (step, _) = space.moves[from].iter().copied().rfind(is_losing).unwrap();
    let from = space.text(from);
    let probed = scratch.run(&format!("probe --puzzle p.toml --json {from}")).json();
    let last = probed["moves"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["move"], &last["distance"]), (&json!(step), &Value::Null));
    let check = |flag| {
        feed(&mut scratch.command(&format!("check --puzzle p.toml --from {from} {flag} -")), step)
    };
    let graded = check("--json").json();
    assert_eq!((&graded["distance"], &graded["wasted"][0]["cost"]), (&Value::Null, &Value::Null));
    check("").says(1, &["leads to a dead end"]);
}

#[test]
fn a_bad_key_is_refused_with_its_line() {
    let scratch = Scratch::new();
    let head = "name = 'p'\ncolours = ['red', 'blue']\nstart = ['r//']\ngoal = ['//r']\n";
    for (line, reason) in [
        ("turn = { red = 'blue' }", "must be a permutation"),
        ("turn = { red = 'pink', pink = 'red' }", "there is no colour \"pink\""),
        ("apart = [['red', 'pink']]", "there is no colour \"pink\""),
        ("apart = [['red', 'blue', 'red']]", "pairs of colours"),
        ("barred = { pink = 'B' }", "there is no colour \"pink\""),
        ("barred = { red = 'BD' }", "peg D, but the pegs are A to C"),
        ("barred = { red = '2' }", "there is no peg '2'"),
        ("heights = [3, 2]", "one number for each of the 3 pegs, not 2"),
        ("heights = [3, 2, -1]", "a height is 0 to 65,535"),
        ("goals = [['/r/']]", "goal or goals, not both"),
    ] {
        scratch.write("p.toml", format!("{head}{line}\n"));
        scratch
            .run("generate --puzzle p.toml")
            .says(2, &["p.toml: line 5", &format!("{line:?}"), reason]);
    }
    for (line, sizes, place, reason) in [
        ("barred = { red = 'A' }", 1, "start = ['r//']", "red may not be on peg A"),
        ("barred = { red = 'C' }", 1, "goal = ['//r']", "no goal of p is possible"),
        ("apart = [['red', 'red']]", 2, "start = ['r//']", "red may not touch red"),
        ("heights = [9, 9, 2]", 3, "goal = ['//r']", "peg C holds only 2 discs"),
    ] {
        scratch.write("p.toml", format!("{head}{line}\n"));
        for command in ["generate", "solve", "distance", "stats", "export --out t.json"] {
            let ran = scratch.run(&format!("{command} --puzzle p.toml --sizes {sizes}"));
            ran.says(2, &["p.toml: line", place, reason]);
        }
    }
    assert!(!scratch.path("data").exists());
    // With no sizes asked for, it stops where the puzzle does.
    assert_eq!(scratch.run("generate --puzzle p.toml").ok().lines().count(), 3);
}

#[test]
fn the_keys_read_the_same_however_they_are_spelt() {
    let head = "name = 'p'\ncolours = ['red', 'blue']\nstart = ['r///']\n";
    let scratch = Scratch::new();
    scratch.write("one.toml", format!("{head}goals = [['/r//'], ['///r']]\napart = [['red', 'blue']]\nturn = {{ red = 'blue', blue = 'red' }}\nbarred = {{ blue = 'BD' }}"));
    scratch.write("two.toml", format!("{head}goals = [['///R', '///r'], ['/r//']]\napart = [['B', ' Red'], ['red', 'blue']]\n[turn]\nBlue = 'r'\nred = 'BLUE'\n[barred]\nblue = ['d', 'b']"));
    scratch.run("generate --puzzle one.toml --puzzle two.toml --sizes 2").ok();
}
