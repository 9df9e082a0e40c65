//! Commands with no data folder, and with a goal of their own.

use serde_json::json;

use crate::run::{Scratch, feed, project, shipped, shipped_with};
use crate::support::forge::Forged;
use crate::support::plain::{Space, bicolour, classic, merge, tricolour};

#[test]
fn with_no_folder_every_command_answers_as_with_one_and_writes_nothing() {
    let scratch = Scratch::new();
    for (arguments, input) in [
        ("probe 3t2a/1t/3a2t1a", ""),
        ("probe --json -", "2r1r/2b1b/2w1w\n1d//\n2t1a//2a1t"),
        ("solve --sizes 7", ""),
        ("check --sizes 1 -", "AC CB CA BC"),
        ("positions --sizes 4 --distance 25", ""),
        ("stats --sizes 5", ""),
        ("stats --puzzle classic --format csv", ""),
        ("stats --puzzle tricolour --sizes 1-3 --format b-file", ""),
    ] {
        let built = feed(&mut scratch.command(arguments), input).ok();
        assert_eq!(built, shipped_with(arguments, input).ok(), "{arguments}");
    }
    assert!(scratch.files().is_empty());
    scratch.run("export --sizes 2 --out t.bin").says(0, &["144 entries"]);
    assert_eq!(scratch.files().len(), 1);
}

#[test]
fn with_no_folder_stats_gives_the_shipped_figures() {
    let mut listed = shipped("stats --format json").json();
    for entry in listed.as_array_mut().unwrap() {
        ["file", "bytes", "histogram"].iter().for_each(|key| entry[key] = json!(null));
    }
    assert_eq!(Scratch::new().run("stats --format json").json(), listed);
}

#[test]
fn a_puzzle_file_needs_no_folder() {
    let scratch = Scratch::new();
    scratch.write("merge.toml", std::fs::read(project("examples/puzzles/merge.toml")).unwrap());
    let solution = scratch.run("solve --puzzle merge.toml --sizes 4").ok();
    assert!(solution.lines().count() == 44 && merge().is_solved_by(4, solution.lines()));
    scratch.run("stats --puzzle merge.toml --sizes 3").says(0, &["Farthest", "--- A ----"]);
    assert_eq!(scratch.files().len(), 1);
}

#[test]
fn only_what_data_lacks_is_built() {
    let scratch = Scratch::with("--sizes 2-4");
    std::fs::remove_file(scratch.path("data/bicolour/03.htb")).unwrap();
    let before = scratch.files();
    let entries = scratch.run("stats --sizes 1-5 --format json").json();
    let column =
        |key: &str| json!(entries.as_array().unwrap().iter().map(|e| &e[key]).collect::<Vec<_>>());
    assert_eq!(column("minimum"), json!([3, 10, 29, 67, 147]));
    assert_eq!(column("file"), json!([null, "bicolour/02.htb", null, "bicolour/04.htb", null]));
    assert_eq!(scratch.files(), before);
}

#[test]
fn a_table_that_the_index_does_not_list_is_proved_before_its_figures_are_given() {
    let (scratch, mut forged) = (Scratch::new(), Forged::solved(&bicolour(), 2));
    scratch.write("data/bicolour/02.htb", forged.file());
    let entries = scratch.run("stats --sizes 1-3 --format json").json();
    assert_eq!([0, 1, 2].map(|at| entries[at]["minimum"].clone()), [3, 10, 29]);
    forged.layers[1][0].0 += 1;
    scratch.write("data/bicolour/02.htb", forged.file());
    scratch.run("stats --sizes 1-3").says(2, &["02.htb"]);
}

#[test]
fn a_data_that_is_someone_elses_is_no_obstacle() {
    for (file, content) in [("data", "a file"), ("data/index.json", "{\"users\": []}")] {
        let scratch = Scratch::new();
        scratch.write(file, content);
        scratch.run("solve --sizes 1").says(0, &["AB"]);
        scratch.run("stats --sizes 3").says(0, &["1,728"]);
    }
}

#[test]
fn a_named_folder_or_a_damaged_table_is_still_an_error() {
    let scratch = Scratch::new();
    for command in ["solve", "stats", "positions --distance 1", "export --out t.json"] {
        let arguments = format!("{command} --sizes 2");
        scratch.run(&format!("{arguments} --data data")).says(2, &["hanoi-tables generate"]);
        feed(scratch.command(&arguments).env("HANOI_TABLES_DATA", "elsewhere"), "")
            .says(2, &["--out elsewhere"]);
        let damaged = Scratch::new();
        damaged.write("data/bicolour/02.htb", "not a table");
        damaged.run(&arguments).says(2, &["02.htb", "damaged table"]);
    }
    scratch.run("solve --puzzle tricolour --sizes 13").says(2, &["1 to 12 sizes"]);
    scratch.run("stats --puzzle tricolour --sizes 1-13").says(2, &["1 to 12 sizes"]);
}

#[test]
fn any_position_can_be_the_goal() {
    let mut random = fastrand::Rng::with_seed(7);
    for (spec, sizes) in [(classic(), 5), (bicolour(), 3), (tricolour(), 2)] {
        let mut space = Space::new(&spec, sizes);
        let all: String = (0..space.positions.len()).map(|at| space.text(at) + "\n").collect();
        for _ in 0..4 {
            let goal = random.usize(..space.positions.len());
            space.is_goal = (0..space.positions.len()).map(|at| at == goal).collect();
            let (distances, to) = (space.distances(), space.text(goal));
            let answers = shipped_with(&format!("probe --json --to {to} -"), &all).json_lines();
            assert!(answers.iter().map(|answer| &answer["distance"]).eq(&distances));

            let solution = shipped(&format!("solve --to {to}")).ok();
            let verdict = shipped_with(&format!("check --json --to {to} -"), solution).json();
            assert_eq!(verdict["verdict"], "optimal");
            assert_eq!(verdict["moves"], distances[space.start]);
            assert_eq!(verdict["position"], to);
        }
    }
}

#[test]
fn a_goal_of_ones_own_needs_no_table_even_in_a_named_folder() {
    let to = "--from 2d1d// --to /2d/1d --data nowhere";
    assert_eq!(shipped(&format!("solve {to}")).ok(), "AC\nAB\n");
    assert_eq!(shipped(&format!("solve {to} --strategy largest-first")).ok(), "AC\nAB\n");
}

#[test]
fn a_solution_in_json_carries_its_own_goal() {
    let line = shipped("solve --from 2d1d// --to /2d/1d --json");
    assert_eq!(line.json()["to"], "/2d/1d");
    assert_eq!(shipped_with("check --each --json -", line.out).json()["verdict"], "optimal");
}

#[test]
fn a_goal_that_does_not_fit_is_refused() {
    shipped("solve --sizes 3 --to 1t//1a").says(2, &["--to has 1 size", "3 sizes"]);
    shipped("probe 2t1a//2a1t --to 1t//1a").says(2, &["--to has 1 size", "2 sizes"]);
    shipped("probe 1d// --to 1t//1a").says(2, &["bad position"]);
    shipped("check --to 1t2t//2a1a -").says(2, &["--to: bad position"]);
    shipped("solve --to /3t3a2t2a1t1a/ --strategy bowler").says(2, &["start and goal"]);
}
