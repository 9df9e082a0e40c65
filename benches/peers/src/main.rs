//! Runs every contender on the same puzzles, checks that its level counts equal
//! ours, and prints the comparison in `docs/performance.md`.
//!
//! Each run is a process of its own, so that its peak memory is its own.

mod bit_set;
mod both_ends;
#[path = "../../product/measure.rs"]
mod measure;
mod near_pairs;
mod queue;
mod rules;
mod symbolic;
mod words;

use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use hanoi_tables::{Event, Figures, Method, Puzzle, Tables};
use measure::{Median, Sample};

const SEARCH: &str = "our search";
const LAYERED: &str = "our layered build";
const GENERATE: &str = "the whole of `generate`";
const BIT_SET: &str = "bit set";
const OXIDD: &str = "oxidd";
const PATHFINDING: &str = "pathfinding";
const WORDS: &str = "words";

type Case = (&'static str, usize);

/// Each puzzle, with the other contenders that finish it in about a minute and a few gigabytes.
const CASES: [(Case, &[&str]); 9] = [
    (("bicolour", 7), &[LAYERED, OXIDD, BIT_SET]),
    (("bicolour", 9), &[LAYERED, OXIDD]),
    (("bicolour", 12), &[LAYERED]),
    (("tricolour", 4), &[LAYERED, OXIDD, BIT_SET, PATHFINDING]),
    (("tricolour", 5), &[LAYERED, OXIDD]),
    (("tricolour", 6), &[LAYERED]),
    (("four-pegs", 12), &[WORDS, OXIDD, BIT_SET]),
    (("four-pegs", 14), &[GENERATE, WORDS, OXIDD]),
    (("bicolour-four-pegs", 6), &[OXIDD, BIT_SET]),
];

fn main() {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag, contender, puzzle, sizes, threads] if flag == "--one" => {
            let puzzle = Puzzle::from_catalogue(puzzle).expect("a puzzle of the catalogue");
            let number = |text: &str| text.parse().expect("a number");
            let (seconds, counts) = contend(contender, &puzzle, number(sizes), number(threads));
            println!("{seconds} {counts:?}");
        }
        puzzles => compare(puzzles),
    }
}

/// The seconds that one contender takes, and its count of each level.
fn contend(contender: &str, puzzle: &Puzzle, sizes: usize, threads: usize) -> (f64, Vec<u64>) {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().expect("a thread pool");
    let began = Instant::now();
    let counts = match contender {
        SEARCH => return our_method(Method::Bfs, puzzle, sizes),
        LAYERED => return our_method(Method::Layered, puzzle, sizes),
        WORDS => words::level_counts(sizes),
        BIT_SET => bit_set::level_counts(puzzle, sizes),
        OXIDD => symbolic::level_counts(puzzle, sizes, threads),
        PATHFINDING => queue::level_counts(puzzle, sizes),
        _ => panic!("there is no contender {contender:?}"),
    };
    (began.elapsed().as_secs_f64(), counts)
}

/// The seconds that one of our methods takes before its proof, and the table's histogram.
/// The search's clock stops at its last level, and so does the process: the peers make no table.
fn our_method(method: Method, puzzle: &Puzzle, sizes: usize) -> (f64, Vec<u64>) {
    struct Watch {
        began: Instant,
        seconds: f64,
        counts: Vec<u64>,
        reached: u64,
    }
    let watch = Arc::new(Mutex::new(Watch {
        began: Instant::now(),
        seconds: 0.0,
        counts: Vec::new(),
        reached: 0,
    }));
    let shared = Arc::clone(&watch);
    let watcher = move |event: Event| {
        let Watch { began, seconds, counts, reached } =
            &mut *shared.lock().expect("no holder panics");
        match event {
            Event::Began(work) if work.ends_with("proving") => {
                *seconds = began.elapsed().as_secs_f64()
            }
            Event::Began(_) => *began = Instant::now(),
            Event::Advanced(done, total) if method == Method::Bfs => {
                counts.push(done - std::mem::replace(reached, done));
                if done == total {
                    println!("{} {counts:?}", began.elapsed().as_secs_f64());
                    std::process::exit(0);
                }
            }
            _ => {}
        }
    };
    let tables = Tables::default().method(method).watched(watcher);
    let figures = Figures::of(&tables.open(puzzle, sizes).expect("it is in reach"));
    let counts = tables.histogram(&figures).ok().flatten().expect("a histogram");
    (watch.lock().expect("no holder panics").seconds, counts)
}

/// Compares the contenders on some of the puzzles, or on all if none is named.
fn compare(puzzles: &[String]) {
    let cores = rayon::current_num_threads();
    println!("{}\n", measure::hardware());
    println!("| puzzle | contender | threads | runs | seconds | against our search | peak MB |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    let is_wanted = |name: &str| puzzles.is_empty() || puzzles.iter().any(|it| it == name);
    for (case, peers) in CASES.into_iter().filter(|(case, _)| is_wanted(case.0)) {
        let mut runs = vec![(SEARCH, cores), (SEARCH, 1)];
        runs.extend(peers.iter().map(|&peer| {
            (peer, if [LAYERED, GENERATE, OXIDD].contains(&peer) { cores } else { 1 })
        }));
        runs.dedup();
        let mut ours = None;
        let medians = measure::medians(runs.len(), |run| sample(case, runs[run], &mut ours));
        for (&run, median) in runs.iter().zip(&medians) {
            print_row(case, run, median, medians[0].seconds);
        }
    }
    if is_wanted("near-pairs") {
        near_pairs::compare();
    }
}

/// Runs one contender once. The first run of a case sets the counts that the others must match.
fn sample(
    (name, sizes): Case,
    (contender, threads): (&str, usize),
    ours: &mut Option<String>,
) -> Sample {
    let (sample, counts) = match contender {
        GENERATE => generate((name, sizes)),
        _ => {
            let mut command = Command::new(std::env::current_exe().expect("this program's path"));
            command.args(["--one", contender, name, &sizes.to_string(), &threads.to_string()]);
            let (sample, output) = measure::process(&mut command);
            let (seconds, counts) = output.trim_end().split_once(' ').expect("a time and counts");
            (Sample { seconds: seconds.parse().expect("a time"), ..sample }, counts.to_owned())
        }
    };
    assert!(
        *ours.get_or_insert(counts.clone()) == counts,
        "{contender} counts {name} {sizes} differently"
    );
    sample
}

/// Runs the binary that is built beside this program, and reads the histogram that it writes.
fn generate((name, sizes): Case) -> (Sample, String) {
    let binary =
        std::env::current_exe().expect("this program's path").with_file_name("hanoi-tables");
    let (mut command, folder) =
        (Command::new(binary), tempfile::tempdir().expect("a scratch folder"));
    command.args(["generate", "--puzzle", name, "--sizes", &sizes.to_string(), "--out"]);
    let (sample, _) = measure::process(command.arg(folder.path()));
    let file = folder.path().join(format!("{name}/{sizes:02}.histogram.csv"));
    let histogram = std::fs::read_to_string(file).expect("a histogram");
    let counts: Vec<_> =
        histogram.lines().skip(1).filter_map(|row| row.split(',').nth(1)).collect();
    (sample, format!("[{}]", counts.join(", ")))
}

fn print_row((name, sizes): Case, (contender, threads): (&str, usize), median: &Median, ours: f64) {
    let &Median { seconds, peak_mb, runs } = median;
    let (time, ratio) = (measure::figure(seconds), measure::figure(seconds / ours));
    println!(
        "| {name} {sizes} | {contender} | {threads} | {runs} | {time} | {ratio} | {peak_mb:.0} |"
    );
}
