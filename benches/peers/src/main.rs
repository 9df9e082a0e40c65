//! Runs every contender on the same puzzles, checks that its level counts equal
//! ours, and prints the comparison in `docs/performance.md`.
//!
//! Each run is a process of its own, so that its peak memory is its own.

mod bit_set;
#[path = "../../product/measure.rs"]
mod measure;
mod queue;
mod symbolic;

use std::process::Command;
use std::time::Instant;

use hanoi_tables::internal::generate::{SEARCH_MEMORY, Search, plan};
use hanoi_tables::internal::stats;
use hanoi_tables::{Method, Puzzle};
use measure::{Median, Sample};

const SEARCH: &str = "our search";
const LAYERED: &str = "our layered build";
const BIT_SET: &str = "bit set";
const OXIDD: &str = "oxidd";
const PATHFINDING: &str = "pathfinding";

type Case = (&'static str, usize);

/// Each puzzle, with the peers that finish it within a minute and a few gigabytes.
const CASES: [(Case, &[&str]); 7] = [
    (("bicolour", 7), &[OXIDD, BIT_SET, PATHFINDING]),
    (("bicolour", 9), &[OXIDD]),
    (("bicolour", 10), &[OXIDD]),
    (("bicolour", 12), &[]),
    (("tricolour", 4), &[OXIDD, BIT_SET, PATHFINDING]),
    (("tricolour", 5), &[OXIDD, BIT_SET]),
    (("tricolour", 6), &[OXIDD]),
];

fn main() {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => compare(),
        [contender, puzzle, sizes, threads] => {
            let puzzle = Puzzle::built_in(puzzle).expect("a built-in puzzle");
            let number = |text: &str| text.parse().expect("a number");
            let (seconds, counts) = contend(contender, &puzzle, number(sizes), number(threads));
            println!("{seconds} {counts:?}");
        }
        _ => panic!("expected no arguments, or CONTENDER PUZZLE SIZES THREADS"),
    }
}

/// The seconds that one contender takes, and its count of each level.
fn contend(contender: &str, puzzle: &Puzzle, sizes: usize, threads: usize) -> (f64, Vec<u64>) {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().expect("a thread pool");
    let began = Instant::now();
    let counts = match contender {
        SEARCH => {
            let search = Search::run(puzzle, sizes, SEARCH_MEMORY, &|_, _| {}).expect("in reach");
            return (began.elapsed().as_secs_f64(), search.counts().to_vec());
        }
        LAYERED => {
            let jobs = plan(puzzle, sizes..=sizes, Method::Layered).expect("in reach");
            let diagram = jobs[0].run(&|_, _| {}).expect("a build").flatten().next();
            // It has no levels of its own, so they are read off the table, after the clock stops.
            let seconds = began.elapsed().as_secs_f64();
            let counts = stats::histogram(&diagram.expect("a diagram"), u64::MAX);
            return (seconds, counts.expect("a histogram"));
        }
        BIT_SET => bit_set::level_counts(puzzle, sizes),
        OXIDD => symbolic::level_counts(puzzle, sizes, threads),
        PATHFINDING => queue::level_counts(puzzle, sizes),
        _ => panic!("there is no contender {contender:?}"),
    };
    (began.elapsed().as_secs_f64(), counts)
}

fn compare() {
    let cores = rayon::current_num_threads();
    println!("{}\n", measure::hardware());
    println!("| puzzle | contender | threads | runs | seconds | against our search | peak MB |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for (case, peers) in CASES {
        let mut runs = vec![(SEARCH, cores), (SEARCH, 1), (LAYERED, cores)];
        runs.extend(peers.iter().map(|&peer| (peer, if peer == OXIDD { cores } else { 1 })));
        runs.dedup();
        let mut ours = None;
        let medians = measure::medians(runs.len(), |run| sample(case, runs[run], &mut ours));
        for (&run, median) in runs.iter().zip(&medians) {
            print_row(case, run, median, medians[0].seconds);
        }
    }
}

/// Runs one contender once. The first run of a case sets the counts that the others must match.
fn sample(
    (name, sizes): Case,
    (contender, threads): (&str, usize),
    ours: &mut Option<String>,
) -> Sample {
    let mut command = Command::new(std::env::current_exe().expect("this program's path"));
    command.args([contender, name, &sizes.to_string(), &threads.to_string()]);
    let (sample, output) = measure::process(&mut command);
    let (seconds, counts) = output.split_once(' ').expect("a time and counts");
    assert!(
        ours.get_or_insert(counts.to_owned()) == counts,
        "{contender} counts {name} {sizes} differently"
    );
    Sample { seconds: seconds.parse().expect("a time"), ..sample }
}

fn print_row((name, sizes): Case, (contender, threads): (&str, usize), median: &Median, ours: f64) {
    let &Median { seconds, peak_mb, runs } = median;
    let (time, ratio) = (measure::figure(seconds), measure::figure(seconds / ours));
    println!(
        "| {name} {sizes} | {contender} | {threads} | {runs} | {time} | {ratio} | {peak_mb:.0} |"
    );
}
