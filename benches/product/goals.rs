//! Goals of one's own, from pairs tables.

use std::fs;

use hanoi_tables::{Pairs, Position, Puzzle, Table};
use serde_json::json;

use crate::measure::{self, figure, medians};
use crate::{DATA, beside_rival, binary, cost, median, program, random_positions, ratio, row};
use crate::{table_bytes, time};

/// A file, so that a rival which lacks the puzzle can be compared.
const FIVE_BALLS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/src/catalogue/puzzles/london-five.toml");

pub fn goals() {
    let listing = "pairs --puzzle london-five --distance 13 --csv";
    let whole = median(|| measure::process(&mut binary(listing)).0);
    row("`pairs --csv`, the hardest problems of `london-five`", &cost(&whole));
    grading();
    look_ups();
}

fn pairs(puzzle: &str, sizes: usize) -> Pairs {
    let bytes = fs::read(format!("{DATA}/{puzzle}/{sizes:02}.pairs.htb")).expect("data/ has it");
    Pairs::from_bytes(&bytes).expect("a sound table")
}

fn look_ups() {
    let generated = Table::from_bytes(&table_bytes("bicolour", 4)).expect("a sound table");
    let tables =
        [pairs("bicolour", 4).towards(&generated.goal()).expect("it is a goal"), generated];
    let positions = random_positions(1_000_000, 4);
    let both = medians(2, |number| {
        time(|| positions.iter().flat_map(|at| tables[number].distance(at)).sum::<u64>())
    });
    let [towards, generated] = [0, 1].map(|number| figure(both[number].seconds * 1e3));
    let each = format!("{towards} ns each, and {generated} ns in the generated table");
    row("look-ups in the table that `towards` gives, bicolour 4", &each);
}

/// Shortest solutions from random starts, to so many random goals in turn, as JSON Lines.
fn games(count: usize, goals: usize) -> String {
    let pairs = pairs("london-five", 1);
    let puzzle = Puzzle::from_catalogue("london-five").expect("it is in the catalogue");
    let parse = |entry: &String| pairs.parse(entry).expect("every placement is possible");
    let positions: Vec<Position> = puzzle.placement_entries().iter().map(parse).collect();
    let mut random = fastrand::Rng::with_seed(3);
    let goals = random.choose_multiple(&positions, goals);
    let towards = |goal| pairs.towards(goal).expect("it is possible");
    let tables: Vec<Table> = goals.into_iter().map(towards).collect();
    let game = |table: &Table| {
        let from = positions[random.usize(..positions.len())];
        let moves = Vec::from_iter(table.solution(&from).flatten().map(|best| best.step));
        json!({"from": from, "to": table.goal(), "moves": moves}).to_string() + "\n"
    };
    tables.iter().cycle().take(count).map(game).collect()
}

fn grading() {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let files = [500, 1].map(|goals| {
        let file = scratch.path().join(goals.to_string());
        fs::write(&file, games(10_000, goals)).expect("a scratch file");
        file
    });
    let check = |path: &str, file: usize| {
        let mut check = program(path, "check --each --json --puzzle");
        measure::process(check.arg(FIVE_BALLS).arg(&files[file])).0
    };
    let many = beside_rival(|path| check(path, 0));
    row("`check --each`, 10,000 games of `london-five` with 500 goals", &many);
    let both = medians(2, |file| check(crate::BINARY, file));
    row("as many with one goal, against those", &ratio(&both[0], &both[1]));
}
