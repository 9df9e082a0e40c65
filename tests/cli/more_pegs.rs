//! `check` on the whole catalogue: up to six pegs, and discs that turn, repeat or lack a colour.

use hanoi_tables::{Entry, catalogue};
use serde_json::json;

use crate::forms::{OPTIMAL, REFUSED, assert_all};
use crate::run::{Scratch, feed, shipped, shipped_with};

const FOUR: &str = "--puzzle four-pegs --sizes 2";

#[test]
fn what_solve_writes_is_optimal_in_every_puzzle() {
    let mut games = String::new();
    for name in catalogue().iter().map(Entry::name) {
        let sizes = if name.starts_with("london") { 1 } else { 2 };
        for notation in ["letters", "digits", "words"] {
            let moves =
                shipped(&format!("solve --puzzle {name} --sizes {sizes} --notation {notation}"));
            games += &format!("{}\n", json!({"puzzle": name, "sizes": sizes, "moves": moves.ok()}));
        }
    }
    let all = format!("{0} games: {0} optimal", 3 * catalogue().len());
    shipped_with("check --each -", games).says(0, &[&all]);
}

#[test]
fn six_pegs_and_six_colours_are_read() {
    let scratch = Scratch::new();
    let colours = "['red', 'green', 'blue', 'white', 'amber', 'fawn']";
    let start = "['r/////', 'g/////', 'b/////', 'w/////', 'a/////', 'f/////']";
    let goal = "['/////r', '/////g', '/////b', '/////w', '/////a', '/////f']";
    scratch.write(
        "p.toml",
        format!("name = 'p'\ncolours = {colours}\nstart = {start}\ngoal = {goal}"),
    );
    let check = |list: &str| feed(&mut scratch.command("check --puzzle p.toml --sizes 6 -"), list);
    for notation in ["letters", "digits", "words"] {
        let list = scratch.run(&format!("solve --puzzle p.toml --sizes 6 --notation {notation}"));
        check(&list.ok()).says(0, &["Optimal: 13 moves"]);
    }
    check("1f 0 -> 5: 6r5g4b3w2a/////1f").says(1, &["Unfinished: 1 move", "pegs 0 to 5"]);
}

#[test]
fn pegs_are_lettered_or_numbered_from_0_or_1() {
    assert_all(
        FOUR,
        OPTIMAL,
        &[
            "AC AD CD",
            "13-14-34",
            "[[1,0,2],[2,0,3],[1,2,3]]",
            "from,to\n1,2\n1,4\n2,4",
            "Move disk 1 from Peg 1 to Peg 3\nMove disk 2 from Peg 1 to Peg 4\n3 to 4",
        ],
    );
    assert_all(&format!("{FOUR} --pegs wxyz"), OPTIMAL, &["wx wz xz"]);
    assert_all(FOUR, "illegal 3", &["AB AC BD DE", "12 13 24 45"]);
    assert_all(FOUR, REFUSED, &["01 04", "g1014", "LM LR"]);
    shipped_with(&format!("check {FOUR} --pegs 012 -"), "01")
        .says(2, &["3 pegs, and four-pegs has 4"]);
}

#[test]
fn positions_have_as_many_pegs_as_the_puzzle_and_show_the_turned_disc() {
    assert_all(
        FOUR,
        OPTIMAL,
        &[
            "2d1d///\n2d/1d//\n/1d//2d\n///2d1d",
            "[[[2,1],[],[],[]],[[2],[1],[],[]],[[],[1],[],[2]],[[],[],[],[2,1]]]",
            "AB: A=[2], B=[1], C=[], D=[]\nAD\nBD",
        ],
    );
    assert_all(FOUR, REFUSED, &["AB 2d//1d/"]);
    assert_all(
        "--puzzle magnetic --sizes 1",
        "optimal 1",
        &["1r//\n//1b", "red 1 from A to C //1b"],
    );
    assert_all("--puzzle magnetic --sizes 1", REFUSED, &["1r//\n//1r"]);
    assert_all("--from 3r/2g/1b --puzzle rainbow", "unfinished 1", &["3r/2g/1b\n3r/2g1b/"]);
}

#[test]
fn other_names_that_solve_it_are_found_among_any_number_of_pegs() {
    for (flags, list, names) in [
        (FOUR, "AC AB CB", "ACDB"),
        ("--puzzle five-pegs --sizes 2", "53 51 31", "52341"),
        ("--puzzle star --sizes 1", "AC CD", "ACBD"),
    ] {
        let verdict = shipped_with(&format!("check {flags} --json -"), list).json();
        assert_eq!(verdict["solved_with_pegs"], names, "{list}");
    }
}

#[test]
fn one_flag_names_the_pegs_of_games_with_three_and_with_four() {
    let games = r#"{"from": "1d//", "moves": "0 2"}
{"from": "1d///", "moves": "0 3"}
{"from": "1d////", "moves": "0 4"}"#;
    let ran = shipped_with("check --each --pegs 0123 -", games);
    assert!(ran.out.contains("2 optimal") && ran.out.contains("five-pegs has 5"), "{ran:?}");
}
