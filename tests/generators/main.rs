//! Both generators, against the plain search, published values and each other.

mod all_pairs;
mod basic;
mod budget;
#[cfg(feature = "cli")]
mod catalogue;
mod general;
#[path = "../support/mod.rs"]
mod support;

use hanoi_tables::internal::generate::plan;
use hanoi_tables::internal::table::Diagram;
use hanoi_tables::internal::{diagram, placements, stats};
use hanoi_tables::{Error, Method};
use hanoi_tables::{Puzzle, Table, generate};

use support::forge::Forged;
use support::plain::{DEAD_END, IMPOSSIBLE, Space};

const MEMORY: u64 = 6_000_000_000;

fn table(puzzle: &Puzzle, sizes: usize, method: Method) -> Table {
    Table::from_bytes(&generate(puzzle, sizes, method).unwrap()).unwrap()
}

/// The diagrams of 1 to `most` sizes, unproved, so that nothing but the test judges them.
fn diagrams(puzzle: &Puzzle, most: usize, method: Method) -> Vec<Diagram> {
    let jobs = plan(puzzle, 1..=most, method, MEMORY).unwrap();
    jobs.iter()
        .flat_map(|job| job.run(&|_, _| {}).unwrap().into_diagrams())
        .map(Result::unwrap)
        .collect()
}

fn minima(puzzle: &Puzzle, most: usize, method: Method) -> Vec<u64> {
    let minimum =
        |it: &Diagram| it.distance(placements(&puzzle.start(it.sizes()).unwrap())).unwrap();
    diagrams(puzzle, most, method).iter().map(minimum).collect()
}

fn level_counts(puzzle: &Puzzle, sizes: usize) -> Vec<u64> {
    let jobs = plan(puzzle, sizes..=sizes, Method::Bfs, MEMORY).unwrap();
    jobs[0].run(&|_, _| {}).unwrap().counts().unwrap().to_vec()
}

fn pool(threads: usize) -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

/// Holds each method's bytes, and every position's distance and every figure, to the plain search.
fn assert_equals_the_plain_search(space: &Space, methods: &[Method]) -> Table {
    let Space { spec, sizes, .. } = space;
    let (puzzle, values) = (support::puzzle(spec), space.distances());
    let table = Forged::of(spec, &values).open().unwrap();
    for &method in methods {
        assert_eq!(
            self::table(&puzzle, *sizes, method).digest(),
            table.digest(),
            "{spec:?} {sizes} {method:?}"
        );
    }
    for (number, &value) in values.iter().enumerate() {
        match table.parse(&space.text(number)).and_then(|position| table.probe(&position)) {
            Ok(probe) => assert_eq!(probe.distance.unwrap_or(DEAD_END), value),
            Err(error) => {
                assert!(value == IMPOSSIBLE && matches!(error, Error::BadPosition(_)), "{error}")
            }
        }
    }

    let distances = || values.iter().copied().filter(|&value| value < DEAD_END);
    let greatest = distances().max().unwrap();
    let mut counts = vec![0; greatest as usize + 1];
    distances().for_each(|distance| counts[distance as usize] += 1);
    let (farthest, diagram) = (stats::farthest(&table), diagram(&table));
    assert_eq!(
        (farthest.distance, farthest.count),
        (greatest, u64::into(counts[greatest as usize]))
    );
    let first = values.iter().position(|&value| value == greatest).unwrap();
    assert_eq!(farthest.example.to_string(), space.text(first));
    assert_eq!(stats::distance_sum(diagram), distances().sum::<u64>().into());
    assert_eq!(diagram.positions(), values.iter().filter(|&&it| it != IMPOSSIBLE).count().into());
    assert_eq!(stats::histogram(diagram, greatest), Some(counts));
    table
}
