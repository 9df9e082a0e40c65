//! Puzzles that allow only some of the six moves.

use hanoi_tables::Table;
use serde_json::json;

use crate::run::{Scratch, feed, project, shipped, shipped_with};
use crate::support::plain::{Space, bicolour, classic, restricted, tricolour};
use crate::support::plain::{joins_every_peg, move_sets};

const CYCLIC: &str = "--puzzle cyclic";
const ADJACENT: &str = "--puzzle adjacent";

fn tower_with(moves: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p.toml", format!("name='p'\ncolours=['d']\nstart=['d//']\ngoal=['//d']\n{moves}"));
    scratch
}

fn file_of_tower_with(moves: &str) -> Vec<u8> {
    let scratch = tower_with(moves);
    scratch.run("generate --puzzle p.toml --sizes 3").ok();
    scratch.read("data/p/03.htb")
}

#[test]
fn the_same_moves_give_the_same_table_however_they_are_written() {
    let cyclic = file_of_tower_with("moves = 'cyclic'");
    for moves in ["'Cyclic'", "['CA', 'AB', 'BC', 'AB']", "['a->b', 'B → C', 'c a']"] {
        assert_eq!(file_of_tower_with(&format!("moves = {moves}")), cyclic);
    }
    let free = file_of_tower_with("");
    assert_eq!(file_of_tower_with("moves = ['AB', 'AC', 'BA', 'BC', 'CA', 'CB']"), free);
    assert_eq!((free[12], cyclic[12]), (1, 2), "the format versions");
}

#[test]
fn a_set_that_cuts_off_a_peg_is_refused_with_two_pegs_that_it_does_not_join() {
    for moves in move_sets() {
        let ran =
            tower_with(&format!("moves = {moves:?}")).run("distance --puzzle p.toml --sizes 2");
        if joins_every_peg(&moves) {
            ran.ok();
            continue;
        }
        ran.says(2, &["p.toml", "line 5", "no disc can get from peg"]);
        let named: Vec<&str> = ran.err.split("peg ").skip(1).map(|rest| &rest[..1]).collect();
        let goes = |from: &str, to: &str| moves.contains(&&*format!("{from}{to}"));
        let by_way_of = |peg| goes(named[0], peg) && goes(peg, named[1]);
        assert!(!goes(named[0], named[1]) && !["A", "B", "C"].into_iter().any(by_way_of));
    }
}

#[test]
fn what_is_not_a_set_of_moves_is_refused_with_its_line() {
    for (moves, expected) in [
        ("'clockwise'", "\"cyclic\", \"adjacent\", \"star\", or a list"),
        ("'AB BC CA'", "or a list such as"),
        ("[12, 23, 31]", "or a list such as"),
        ("true", "or a list such as"),
        ("['AB', 'BC', 'CD']", "CD names peg D, but the pegs are A to C"),
        ("['AB', 'BC', 'A<-C']", "\"A<-C\" is not a move"),
        ("['A<->B', 'B<->C']", "\"A<->B\" is not a move"),
    ] {
        let scratch = tower_with(&format!("moves = {moves}"));
        scratch.run("generate --puzzle p.toml").says(2, &["line 5", expected]);
    }
}

#[test]
fn the_examples_are_solved_by_allowed_moves_alone() {
    let sets = [("cyclic", &["AB", "BC", "CA"][..]), ("adjacent", &["AB", "BA", "BC", "CB"])];
    let likes = [("", classic(), 5), ("-bicolour", bicolour(), 3), ("-tricolour", tricolour(), 2)];
    for (name, moves) in sets {
        for (colours, like, sizes) in likes.clone() {
            let spec = restricted(like, moves);
            let space = Space::new(&spec, sizes);
            let file = format!("examples/puzzles/{name}{colours}.toml");
            let which = format!(
                "--puzzle {} --sizes {sizes}",
                if colours.is_empty() { name } else { &file }
            );
            let minimum = space.distances()[space.start];
            assert_eq!(shipped(&format!("distance {which}")).json(), minimum);
            for strategy in ["optimal", "largest-first"] {
                let list = shipped(&format!("solve {which} --strategy {strategy}")).ok();
                assert!(spec.is_solved_by(sizes as u8, list.lines()), "{which} {strategy}");
            }
            for notation in ["letters", "groups"] {
                let list = shipped(&format!("solve {which} --notation {notation}")).ok();
                let verdict = shipped_with(&format!("check {which} --json -"), list).json();
                assert_eq!(
                    [&verdict["verdict"], &verdict["moves"]],
                    [&json!("optimal"), &json!(minimum)]
                );
            }
            let at_minimum = space.distances().into_iter().filter(|&d| d == minimum).count();
            let counted = shipped(&format!("positions {which} --distance {minimum} --count"));
            assert_eq!(counted.json(), at_minimum);
        }
    }
}

#[test]
fn a_forbidden_move_is_illegal_and_the_reason_gives_those_allowed() {
    shipped_with(&format!("check {CYCLIC} --sizes 2 -"), "AB AC")
        .says(1, &["Illegal at move 2", "AC is not allowed", "AB, BC and CA"]);
    let offered = shipped(&format!("probe {CYCLIC} --json 2d1d//")).json();
    assert_eq!(
        offered["moves"],
        json!([{"move": "AB", "size": 1, "colour": "disc", "distance": 6}])
    );
}

#[test]
fn a_wasted_move_can_cost_hundreds() {
    let space = Space::new(&restricted(classic(), &["AB", "BC", "CA"]), 7);
    let (from, distances) = ("/6d5d4d3d2d1d/7d", space.distances());
    let cost = 1 + distances[space.find("7d/6d5d4d3d2d1d/")] - distances[space.find(from)];
    let verdict = shipped_with(&format!("check {CYCLIC} --from {from} --json -"), "CA").json();
    assert!(cost > 255 && verdict["wasted"][0]["cost"] == cost, "{verdict}");
    shipped(&format!("probe {CYCLIC} {from}")).says(0, &[&format!("wastes {cost}")]);
}

#[test]
fn another_goal_keeps_the_moves() {
    assert_eq!(shipped(&format!("solve {CYCLIC} --from /1d/ --to 1d//")).ok(), "BC\nCA\n");
}

#[test]
fn what_assumes_free_moves_says_so() {
    shipped("solve --puzzle examples/puzzles/cyclic-bicolour.toml --sizes 3 --strategy bowler")
        .says(2, &["is for bicolour's start"]);
    shipped_with(&format!("check {CYCLIC} --sizes 2 -"), "g1012")
        .says(1, &["a group move assumes free moves, and AC is not allowed"]);
}

#[test]
fn a_size_whose_distances_could_pass_the_bound_is_refused() {
    assert_eq!(shipped(&format!("distance {ADJACENT} --sizes 33")).json(), 3_u64.pow(33) - 1);
    let tower: String = (1..=48).rev().map(|size| format!("{size}d")).collect();
    for command in [
        "distance --sizes 34",
        &format!("distance {tower}// //{tower}"),
        "solve --sizes 34",
        "stats --sizes 1-34",
        "generate --sizes 34 --out nowhere",
    ] {
        shipped(&format!("{command} {ADJACENT}")).says(2, &["2^53", "the limit is 33 sizes"]);
    }
}

#[test]
fn an_export_is_as_wide_as_its_distances_need() {
    for (sizes, bytes) in [(10, 2), (11, 4)] {
        let scratch = tower_with("moves = 'adjacent'");
        scratch.run(&format!("export --puzzle p.toml --sizes {sizes} --out t.bin")).ok();
        let entry = |entry: &[u8]| entry.iter().rev().fold(0, |sum, &b| sum << 8 | u32::from(b));
        let mut distances: Vec<u32> = scratch.read("t.bin").chunks(bytes).map(entry).collect();
        // The adjacent puzzle's positions form one path.
        distances.sort();
        assert!(distances.into_iter().eq(0..3_u32.pow(sizes)));
    }
}

#[test]
fn a_vast_count_of_solutions_is_shortened_for_people_only() {
    let stats = "stats --puzzle examples/puzzles/cyclic-bicolour.toml --sizes 7";
    let entries = shipped(&format!("{stats} --format json")).json();
    let count = entries[0]["optimal_solutions"].as_str().unwrap();
    let shown = format!("about {}.{}e{}\n", &count[..1], &count[1..3], count.len() - 1);
    shipped(stats).says(0, &[&shown]);
}

#[test]
fn a_version_2_table_opens_whole_and_is_what_generate_still_writes() {
    let scratch = Scratch::new();
    let saved = |file: &str| std::fs::read(project("tests/fixtures/v2").join(file)).unwrap();
    scratch.write("p.toml", saved("cyclic-bicolour.toml"));
    scratch.write("data/cyclic-bicolour/03.htb", saved("cyclic-bicolour-03.htb"));
    scratch.run("verify data/cyclic-bicolour/03.htb").says(0, &["with only AB, BC and CA"]);
    let verdict = scratch.run("verify --json data/cyclic-bicolour/03.htb").json();
    assert_eq!(verdict["allowed_moves"], json!(["AB", "BC", "CA"]));

    // By its name alone, so the moves come from the saved table.
    feed(&mut scratch.command("check --puzzle cyclic-bicolour --sizes 2 -"), "AC")
        .says(1, &["not allowed"]);
    scratch.run("generate --puzzle p.toml --sizes 3 --out new").ok();
    let table = Table::from_bytes(&scratch.read("new/cyclic-bicolour/03.htb")).unwrap();
    assert_eq!(table.digest(), verdict["digest"]);

    scratch.edit("p.toml", "\"cyclic\"", "\"adjacent\"");
    scratch.run("generate --puzzle p.toml --sizes 1").says(2, &["another definition"]);
}
