//! The puzzles that come with the program, in every command.

use serde_json::json;

use crate::run::{Scratch, feed, program, shipped, shipped_with};
use crate::support::plain::{Space, four_pegs};

fn names() -> Vec<String> {
    let listed = shipped("puzzles").ok();
    listed.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn each_puzzle_has_a_credited_file_that_states_it() {
    let scratch = Scratch::new();
    assert_eq!(names()[..4], ["bicolour", "tricolour", "classic", "four-pegs"]);
    for name in names() {
        let file = shipped(&format!("puzzles {name}")).ok();
        assert!(
            file.contains("\n# Credit: ") && file.contains(&format!("name = {name:?}")),
            "{file}"
        );
        scratch.write("p.toml", file);
        // A folder refuses two definitions of one name.
        scratch.run(&format!("generate --puzzle p.toml --puzzle {name} --sizes 1")).ok();
    }
    scratch.run("puzzles magnet").says(2, &["no puzzle \"magnet\"", "hanoi-tables puzzles"]);
}

#[test]
fn what_solve_writes_for_each_puzzle_is_graded_optimal() {
    for name in names() {
        let sizes = if name.starts_with("london") { 1 } else { 2 };
        let which = format!("--puzzle {name} --sizes {sizes}");
        for notation in ["letters", "digits", "words"] {
            let list = shipped(&format!("solve {which} --notation {notation}")).ok();
            let verdict = shipped_with(&format!("check {which} --json -"), list).json();
            assert_eq!(verdict["verdict"], "optimal", "{which} {notation}: {verdict}");
            assert_eq!(verdict["moves"], shipped(&format!("distance {which}")).json());
        }
    }
}

#[test]
fn a_positions_letters_and_pegs_choose_the_puzzle() {
    for (position, name) in [
        ("1d//", "classic"),
        ("1d///", "four-pegs"),
        ("[[2,1],[],[],[]]", "four-pegs"),
        ("A:2;D:1", "four-pegs"),
        ("1d////", "five-pegs"),
        ("1t///1a", "bicolour-four-pegs"),
        ("1R/1B/1W/", "tricolour-four-pegs"),
        ("1r/1b/1w/1g", "four-colour"),
    ] {
        assert_eq!(shipped(&format!("probe --json {position}")).json()["puzzle"], name);
    }
    shipped("probe 1d2d///").says(2, &["peg A has size 2 on size 1"]);
    shipped("probe 1d/////").says(2, &["6 pegs"]);
    let mixed = shipped_with("probe -", "2d1d//\n2d1d///\n2d1d//\n").ok();
    assert_eq!(mixed, "2d1d// 3 AB\n2d1d/// 3 AB\n2d1d// 3 AB\n");
}

#[test]
fn every_command_agrees_with_the_plain_search_on_four_pegs() {
    let (scratch, space) = (Scratch::new(), Space::new(&four_pegs(), 4));
    let (distances, which) = (space.distances(), "--puzzle four-pegs --sizes 4");
    let at_5: String =
        (0..256).filter(|&p| distances[p] == 5).map(|p| space.text(p) + "\n").collect();
    assert_eq!(scratch.run(&format!("positions {which} --distance 5")).ok(), at_5);
    assert!(space.spec.is_solved_by(4, scratch.run(&format!("solve {which}")).ok().lines()));
    scratch.run(&format!("export {which} --out t.bin")).says(0, &["256 entries of 2 bytes"]);
    let entries = distances.iter().flat_map(|&distance| (distance as u16).to_le_bytes());
    assert!(entries.eq(scratch.read("t.bin")));
    let figures = scratch.run(&format!("stats {which} --format json")).json();
    assert_eq!(figures[0]["distance_sum"], distances.iter().sum::<u64>().to_string());

    // Every move can be undone, so the distances from the goal are those to it.
    for p in (0..256).step_by(37) {
        let to = space.text(p);
        assert_eq!(scratch.run(&format!("distance ///4d3d2d1d {to}")).json(), distances[p]);
        assert_eq!(
            scratch.run(&format!("probe ///4d3d2d1d --to {to} --json")).json()["distance"],
            distances[p]
        );
    }
    assert_eq!(scratch.files().len(), 1);
}

#[test]
fn what_is_only_for_three_pegs_says_so_and_names_what_will_do() {
    for (command, phrases) in [
        (
            "solve --sizes 3 --strategy largest-first",
            ["more than three pegs", "--strategy optimal"],
        ),
        ("solve --sizes 3 --strategy bowler", ["bicolour's start", "--strategy optimal"]),
        ("solve --sizes 3 --notation groups", ["for three pegs", "--notation digits"]),
    ] {
        shipped(&format!("{command} --puzzle four-pegs")).says(2, &phrases);
    }
}

#[test]
fn a_users_own_puzzle_comes_before_the_catalogues() {
    let scratch = Scratch::new();
    scratch.write(
        "mine.toml",
        "name = 'magnetic'\ncolours = ['disc']\nstart = ['d//']\ngoal = ['/d/']",
    );
    scratch.run("generate --puzzle mine.toml --sizes 1-2").ok();
    let mine = scratch.read("data/magnetic/02.htb");
    // The shipped tables are there already, so that only their search takes time.
    let copy = format!("cp -R {:?} data", crate::run::project("data/tricolour"));
    feed(program("sh", &scratch.path("")).args(["-c", &copy]), "").ok();

    let ran = scratch.run("generate");
    assert!(ran.status == Some(0) && ran.err.contains("has a magnetic of its own"), "{ran:?}");
    assert_eq!(scratch.read("data/magnetic/02.htb"), mine);
    assert!(
        !scratch.path("data/magnetic/03.htb").exists()
            && scratch.path("data/rainbow/09.htb").exists()
    );
    assert_eq!(
        scratch.run("solve --puzzle magnetic --sizes 1 --json").json()["moves"],
        json!(["AB"])
    );
}

#[test]
fn a_folder_whose_index_has_no_dead_ends_is_still_sound() {
    let scratch = Scratch::with("--sizes 1-2");
    let index = scratch.text("data/index.json");
    let older: Vec<_> = index.lines().filter(|line| !line.contains("dead_ends")).collect();
    assert_eq!(older.len() + 2, index.lines().count());
    scratch.write("data/index.json", older.join("\n"));
    scratch.forge_sums();
    scratch.run("verify").says(0, &["2 tables proved"]);
}

#[test]
fn the_budget_for_memory_holds_in_every_command() {
    shipped("verify data/four-pegs/10.htb --memory 1M").says(2, &["not decided"]);
    for command in ["distance", "solve", "stats", "positions --distance 1"] {
        let ran = shipped(&format!("{command} --puzzle four-pegs --sizes 20 --memory 0.04GB"));
        ran.says(2, &["--memory is 40.0 MB", "the most that would fit is"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_budget_is_no_more_than_the_system_allows() {
    let scratch = Scratch::new();
    let limited = |kb: u32, arguments: &str| {
        let script = format!("ulimit -d {kb}; exec \"$0\" generate --threads 2 {arguments}");
        feed(program("sh", &scratch.path("")).args(["-c", &script, crate::run::BINARY]), "")
    };
    limited(200_000, "--puzzle four-pegs --sizes 16")
        .says(2, &["--memory is 136.5 MB", "the most that would fit"]);
    let ran = limited(100_000, "--sizes 15 --method bfs --memory 9G");
    ran.says(2, &["the system refused memory, short of the 9.0 GB of --memory"]);
}

#[cfg(target_os = "linux")]
#[test]
fn many_threads_in_few_addresses_finish_or_are_refused() {
    let scratch = Scratch::new();
    let script =
        "ulimit -v 400000; exec \"$0\" generate --threads 16 --puzzle four-pegs --sizes 12";
    let ran = feed(program("sh", &scratch.path("")).args(["-c", script, crate::run::BINARY]), "");
    assert!(ran.status == Some(0) || ran.err.contains("out of reach"), "{ran:?}");
}
