//! The commands that read and write moves: `solve`, `probe` and `check`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use hanoi_tables::{Puzzle, Tables};
use serde_json::json;

use crate::measure::{self, figure};
use crate::{bicolour, binary, cost, median, random_positions, ratio, row, timed};

pub fn play() {
    let empty = tempfile::tempdir().expect("a scratch folder");
    let mut solve = binary("solve --sizes 12");
    solve.env_remove("HANOI_TABLES_DATA").current_dir(empty.path());
    let whole = median(|| measure::process(&mut solve).0);
    row("`solve --sizes 12` with no data folder, to its last move", &cost(&whole));

    let scratch = tempfile::tempdir().expect("a scratch folder");
    let input = scratch.path().join("input");
    let run = |arguments| {
        median(|| {
            measure::process(binary(arguments).stdin(File::open(&input).expect("the input"))).0
        })
    };

    // The worst case: half of the moves are wasted, and each of those is reported.
    let solution = measure::process(&mut binary("solve --sizes 8")).1;
    let [one, ten] = [1_000_000, 10_000_000].map(|moves| {
        fs::write(&input, "AB\nBA\n".repeat(moves / 2) + &solution).expect("a scratch file");
        run("check --sizes 8 -")
    });
    row("`check`, ten million moves, half of them wasted", &cost(&ten));
    row("`check`, one million moves against ten million", &ratio(&ten, &one));

    let lines: String = random_positions(1_000_000, 8).iter().map(|p| format!("{p}\n")).collect();
    fs::write(&input, lines).expect("a scratch file");
    let rate = format!("{:.0},000 a second", 1e3 / run("probe --json -").seconds);
    row("`probe --json -`, bicolour 8, in bulk", &rate);
    let each = format!("{} µs an answer", figure(one_line_at_a_time() * 1e6));
    row("`probe --json -`, fed one line at a time", &each);
}

/// The seconds from sending a line to reading its answer.
fn one_line_at_a_time() -> f64 {
    let mut probe = binary("probe --json -");
    let mut child = probe.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
    let mut input = child.stdin.take().expect("it is piped");
    let mut answers = BufReader::new(child.stdout.take().expect("it is piped")).lines();
    let positions = random_positions(1000, 8);
    let all = timed(|| {
        for position in &positions {
            input.write_all(format!("{position}\n").as_bytes()).expect("it is reading");
            answers.next().expect("an answer").expect("a line");
        }
    });
    drop(input);
    child.wait().expect("it ends");
    all.seconds / positions.len() as f64
}

/// Random walks of 50 moves from a puzzle's start at 5 sizes, as each move's two letters.
fn random_games(puzzle: Puzzle, count: usize) -> impl Iterator<Item = Vec<String>> {
    let mut random = fastrand::Rng::with_seed(2);
    let table = Tables::default().open(&puzzle, 5).expect("it is small");
    (0..count).map(move |_| {
        let mut position = table.start();
        let play = |_| {
            let legal = table.moves(&position).expect("the table covers it");
            let chosen = legal[random.usize(..legal.len())];
            position = chosen.position;
            chosen.step.to_string()
        };
        (0..50).map(play).collect()
    })
}

pub fn games() {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let input = scratch.path().join("input");
    let run = |flags: &str, text: String| {
        fs::write(&input, text).expect("a scratch file");
        let mut check = binary(&format!("check --sizes 5 --json {flags}"));
        check.arg(&input);
        // Random walks are unfinished, which is status 1.
        median(|| measure::process_with_status(&mut check, 1).0)
    };
    let lines = |count, line: &dyn Fn(usize, Vec<String>) -> String| -> String {
        random_games(bicolour(), count)
            .enumerate()
            .map(|(id, moves)| line(id, moves) + "\n")
            .collect()
    };

    let arrays = |id, moves| json!({"id": id, "moves": moves}).to_string();
    let [tenth, all] = [10_000, 100_000].map(|count| run("--each", lines(count, &arrays)));
    row("`check --each`, 100,000 games of 50 random moves, bicolour 5", &cost(&all));
    row("`check --each`, 10,000 games against 100,000", &ratio(&all, &tenth));

    let answers = |id, moves: Vec<String>| {
        let pair = |step: &String| step.bytes().map(|peg| peg - b'A').collect::<Vec<_>>();
        let pairs: Vec<_> = moves.iter().map(pair).collect();
        let answer = format!("Let me think.\n\nmoves = {pairs:?}\n\nThat should do it.");
        json!({"id": id, "moves": answer}).to_string()
    };
    let last = run("--each --last --pegs 012", lines(100_000, &answers));
    row("the same 100,000 as written answers, with `--last`", &cost(&last));

    let rows = |id, moves: Vec<String>| {
        let cells = |(it, step): (&String, u8)| format!("{id},{step},{},{}", &it[..1], &it[1..]);
        moves.iter().zip(1..).map(cells).collect::<Vec<_>>().join("\n")
    };
    let by = run("--by id", format!("id,step,from,to\n{}", lines(100_000, &rows)));
    row("the same 100,000 as a table, with `--by`", &cost(&by));

    // As in a benchmark of language models: one tower, from any peg to any other.
    let [three, four] = ["classic", "four-pegs"].map(|name| {
        let puzzle = Puzzle::from_catalogue(name).expect("it is in the catalogue");
        let pegs = puzzle.pegs();
        let tower = |peg: usize| "/".repeat(peg) + "5d4d3d2d1d" + &"/".repeat(pegs - 1 - peg);
        let game = |(id, moves): (usize, Vec<String>)| {
            let (from, to) = (id % pegs, (id + 1 + id / pegs % (pegs - 1)) % pegs);
            let turn = |peg: u8| char::from(b'A' + (peg - b'A' + from as u8) % pegs as u8);
            let moves: Vec<String> =
                moves.iter().map(|step| step.bytes().map(turn).collect()).collect();
            json!({"from": tower(from), "to": tower(to), "moves": moves}).to_string() + "\n"
        };
        let games = random_games(puzzle, 100_000).enumerate().map(game).collect();
        run(&format!("--each --puzzle {name}"), games)
    });
    row("100,000 games between towers, on three pegs against four", &ratio(&four, &three));

    let goals = random_positions(2000, 5);
    let with_goal =
        |id: usize, moves| json!({"to": goals[id].to_string(), "moves": moves}).to_string();
    for count in [200, 2000] {
        let what = format!("`check --each`, {count} games, each with a random goal");
        row(&what, &cost(&run("--each", lines(count, &with_goal))));
    }
}
