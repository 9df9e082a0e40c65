//! `probe` and `solve`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::run::{Scratch, command, encodings, feed, project, shipped, shipped_with};
use crate::support::forge::Forged;
use crate::support::plain::{Space, bicolour, classic, four_pegs, magnetic, tricolour};

fn probe(position: &str) -> crate::run::Ran {
    feed(command(&project(""), "probe --json").arg(position), "")
}

#[test]
fn probe_and_solve_print_the_promised_json() {
    let moves = [("AB", "teal", 28), ("CB", "amber", 28), ("AC", "teal", 29), ("CA", "amber", 29)]
        .map(|(step, colour, distance)| json!({"move": step, "size": 1, "colour": colour, "distance": distance}));
    let expected = json!({"puzzle": "bicolour", "sizes": 3, "position": "3t2a1t//3a2t1a", "distance": 29, "moves": moves});
    assert_eq!(probe("3t2a1t//3a2t1a").ok(), format!("{expected}\n"));
    let expected = json!({"puzzle": "bicolour", "sizes": 1, "position": "1t//1a", "distance": 3, "moves": ["AB", "CA", "BC"]});
    assert_eq!(shipped("solve --sizes 1 --json").ok(), format!("{expected}\n"));
    assert_eq!(shipped("solve --sizes 3 --strategy bowler --json").json()["distance"], json!(null));
}

#[test]
fn positions_read_as_people_type_them() {
    for (typed, canonical) in [
        ("2T1A/2A/1T", "2t1a/2a/1t"),
        ("  2t 1a / 2a / 1t  ", "2t1a/2a/1t"),
        ("-|2t,2a,1a|1t", "/2t2a1a/1t"),
        ("(2t 1a) (2a 1t) ()", "2t1a/2a1t/"),
        (r#"[[], ["2t", "1a"], ["2a", "1t"]]"#, "/2t1a/2a1t"),
        ("c: 1t; a: 2t 1a; b: 2a", "2t1a/2a/1t"),
        ("Peg B = 2a2t1a1t", "/2a2t1a1t/"),
        (r#"{"C": ["1t"], "A": [], "B": ["1a"]}"#, "/1a/1t"),
        ("teal 2, amber 1 | empty | amber 2, teal 1", "2t1a//2a1t"),
        ("t2 a1; a2; t1", "2t1a/2a/1t"),
        ("A: 1r\nB: 1b 1w\nC:\n", "1r/1b1w/"),
        ("[[2],[1],[3]]", "2d/1d/3d"),
    ] {
        assert_eq!(probe(typed).json()["position"], canonical, "{typed}");
    }
}

#[test]
fn a_mistyped_position_says_what_and_where() {
    for (typed, expected) in [
        ("1a2t//2a1t", "peg A has size 2 on size 1; list each peg bottom first"),
        ("2t1a//2a", "teal 1 is missing"),
        ("2t1a//2a1a", "amber 1 appears twice"),
        ("2t1a//2a1q", "column 10, at \"q\": no colour q, for size 1 on peg C"),
        ("2t1a//2a1", "size 1 on peg C needs a colour"),
        ("2t1a//2a t", "column 10, at \"t\": this disc on peg C has no size"),
        ("2t1a//2a1t!", "column 11, at \"!\""),
        ("[2t 1a] [2a 1t]", "two pegs, not three"),
        ("[2t] 1a [2a] [1t]", "outside every peg's brackets"),
        ("[2t 1a] [2a] [1t", "never closed"),
        ("A: 1t; A: 1a", "listed twice"),
        ("A: 1t / 1a", "has no label"),
        ("1t B: 1a", "before any peg's label"),
        ("49d//", "sizes are 1 to 48"),
        (&" ".repeat(4097), "limit of 4,096 bytes"),
    ] {
        probe(typed).says(2, &[expected]);
    }
    probe(&format!("{:4096}", "1d//")).ok();
    shipped("probe --puzzle tricolor 1t//1a").says(2, &["no colour t"]);
}

#[test]
fn the_board_reads_without_colour_and_has_it_only_where_it_is_wanted() {
    let picture = shipped("probe 2t/1a/2a1t").ok();
    let board = "
      |           |           |
      |           |         =[1t]=
   ==[2t]==     #[1a]#     ##[2a]##
";
    let squeeze = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(squeeze(&picture).contains(&squeeze(board)), "{picture}");
    assert!(
        picture.contains("10 moves from the goal") && picture.contains("Move teal 1  from C to B")
    );
    assert!(!picture.contains('\u{1b}'));

    let mut forced = command(&project(""), "probe 2t/1a/2a1t");
    assert!(feed(forced.env("CLICOLOR_FORCE", "1"), "").ok().contains("\u{1b}[36m"));
    assert_eq!(feed(forced.env("NO_COLOR", "1"), "").ok(), picture);
}

#[test]
fn a_bad_line_is_answered_in_place_and_the_rest_go_on() {
    let long = "1".repeat(100_000);
    for input in encodings(&format!("1t//1a\n\nnonsense\n{long}\n2d1d//\n")) {
        let ran = shipped_with("probe --json -", input);
        let lines = ran.json_lines();
        assert_eq!((ran.status, lines.len()), (Some(2), 4), "{ran:?}");
        assert_eq!(
            [&lines[0]["distance"], &lines[1]["line"], &lines[2]["line"], &lines[3]["distance"]],
            [3, 3, 4, 3]
        );
        assert!(lines[2]["error"].as_str().unwrap().contains("limit"));
    }
    assert_eq!(shipped_with("probe -", "1t//1a\n1a//1t\n").ok(), "1t//1a 3 AB\n1a//1t 0 -\n");
}

#[test]
fn probe_answers_each_line_before_the_next_is_sent() {
    let mut child = command(&project(""), "probe -").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // The second write ends in half a line, which must not hold up the answer before it.
    for (sent, expected) in
        [("1d//\n", "1d// 1 AC"), ("/1d/\r\n//", "/1d/ 1 BC"), ("1d\n", "//1d 0 -")]
    {
        input.write_all(sent.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_shipped_solutions_replay_on_stacks_in_exactly_the_minimum() {
    let entries = shipped("stats --format json").json();
    let specs = [bicolour(), classic(), tricolour(), four_pegs(), magnetic()];
    let known: Vec<_> = entries
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|entry| Some((entry, specs.iter().find(|spec| entry["puzzle"] == spec.name)?)))
        .collect();
    assert_eq!(known.len(), 48);
    for (entry, spec) in known {
        let sizes = entry["sizes"].as_u64().unwrap() as u8;
        let moves = shipped(&format!("solve --puzzle {} --sizes {sizes}", spec.name)).ok();
        assert!(spec.is_solved_by(sizes, moves.lines()));
        assert_eq!(entry["minimum"], moves.lines().count());
    }
}

#[test]
fn each_notation_writes_the_same_line_of_play() {
    let solve = |notation| shipped(&format!("solve --from 2d1d// --notation {notation}")).ok();
    assert_eq!(solve("letters"), "AB\nAC\nBC\n");
    assert_eq!(solve("digits"), "12-13-23\n");
    assert_eq!(solve("groups"), "g1013\n");
    assert_eq!(
        solve("words"),
        "Move disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C\n"
    );
    assert_eq!(shipped("solve --from //1d").ok(), "");
}

#[test]
fn the_strategies_need_no_table_and_take_their_stated_lengths() {
    let nowhere = Scratch::new();
    let solve = |puzzle, sizes, strategy| {
        nowhere.run(&format!("solve --puzzle {puzzle} --sizes {sizes} --strategy {strategy}")).ok()
    };
    for sizes in 3..=9 {
        let moves = solve("bicolour", sizes, "bowler");
        assert!(bicolour().is_solved_by(sizes, moves.lines()));
        assert_eq!(
            moves.lines().count(),
            11 * ((1 << (sizes - 1)) - 1) - 3 * (usize::from(sizes) - 2)
        );
    }
    for spec in [bicolour(), tricolour()] {
        assert!((1..=6).all(|sizes| {
            spec.is_solved_by(sizes, solve(spec.name, sizes, "largest-first").lines())
        }));
    }
    assert_eq!(
        solve("classic", 7, "largest-first"),
        shipped("solve --puzzle classic --sizes 7").ok()
    );
    for arguments in ["--sizes 2", "--puzzle classic --sizes 3", "--from 3t2a/1t/3a2t1a"] {
        nowhere
            .run(&format!("solve --strategy bowler {arguments}"))
            .says(2, &["reconstructed", "bicolour's start"]);
    }
}

#[test]
fn solve_at_48_sizes_starts_at_once_and_ends_quietly_when_its_pipe_closes() {
    let scratch = Scratch::with("--puzzle classic --sizes 48");
    for arguments in [
        "--puzzle classic",
        "--puzzle classic --notation groups",
        "--puzzle classic --json",
        "--strategy bowler",
        "--strategy largest-first",
    ] {
        let mut child = scratch.command(&format!("solve --sizes 48 {arguments}")).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        assert!(!output.fill_buf().unwrap().is_empty());
        drop(output);
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{arguments}: {ended:?}");
    }
}

#[test]
fn a_missing_table_gives_the_command_that_makes_it() {
    let scratch = Scratch::new();
    let command = "generate --puzzle tricolour --sizes 2 --out there";
    scratch.run("solve --puzzle TriColor --sizes 2 --data there").says(2, &[command]);
    scratch.run(command).ok();
    let mut solve = scratch.command("solve --puzzle tricolour --sizes 2");
    assert_eq!(feed(solve.env("HANOI_TABLES_DATA", "there"), "").ok().lines().count(), 22);
    scratch.run("solve --puzzle tricolour --sizes 13").says(2, &["1 to 12 sizes"]);
    scratch.run("solve --puzzle nothing --sizes 1").says(2, &["no puzzle \"nothing\"", "classic"]);
}

#[test]
fn a_bad_table_is_refused_by_name() {
    let scratch = Scratch::new();
    let flat: Vec<u64> = Space::new(&bicolour(), 2).distances().iter().map(|&d| d.min(3)).collect();
    for (file, expected) in [
        (Forged::solved(&bicolour(), 2).file()[..99].to_vec(), "cut short"),
        (Forged::solved(&bicolour(), 1).file(), "holds bicolour 1, not bicolour 2"),
        (Forged::of(&bicolour(), &flat).file(), "does not lower"),
    ] {
        scratch.write("data/bicolour/02.htb", file);
        for arguments in ["probe 2t1a//2a1t", "solve --sizes 2", "check --sizes 2 -"] {
            scratch.run(arguments).says(2, &["02.htb", expected]);
        }
        scratch.run("export --sizes 2 --out plain.bin").says(2, &["02.htb"]);
    }
}

#[test]
fn every_command_has_examples_and_completions() {
    let script = shipped("completions bash").ok();
    for name in ["generate", "verify", "probe", "solve", "check", "stats", "export", "completions"]
    {
        shipped(&format!("{name} --help")).says(0, &["Examples:", &format!("hanoi-tables {name}")]);
        assert!(script.contains(name));
    }
}
