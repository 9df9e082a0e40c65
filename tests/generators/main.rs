//! Both generators, against the plain search, published values and each other.

mod all_pairs;
mod any_puzzle;
mod budget;
mod catalogue;
mod pairs;
#[path = "../support/mod.rs"]
mod support;
mod three_pegs;
mod two_positions;

use std::sync::mpsc;

use hanoi_tables::{Error, Event, Figures, Method, Puzzle, Table, Tables, generate};

use support::forge::Forged;
use support::plain::{DEAD_END, IMPOSSIBLE, Space};

fn table(puzzle: &Puzzle, sizes: usize, method: Method) -> Table {
    Table::from_bytes(&generate(puzzle, sizes, method).unwrap()).unwrap()
}

/// The digests and figures of 1 to `most` sizes.
fn figures(puzzle: &Puzzle, most: usize, method: Method) -> Vec<Figures> {
    Tables::default().method(method).figures(puzzle, &Vec::from_iter(1..=most)).unwrap()
}

fn minima(puzzle: &Puzzle, most: usize, method: Method) -> Vec<u64> {
    let tables = Tables::default().method(method);
    let opened = (1..=most).map(|sizes| tables.open(puzzle, sizes).unwrap());
    opened.map(|table| table.distance(&table.start()).unwrap()).collect()
}

/// How many positions each level of the search reaches, as its watcher is told.
fn level_counts(puzzle: &Puzzle, sizes: usize) -> Vec<u64> {
    let (sender, totals) = mpsc::channel();
    let watcher = move |event: Event| {
        if let Event::Advanced(reached, _) = event {
            sender.send(reached).unwrap();
        }
    };
    Tables::default().method(Method::Bfs).watched(watcher).open(puzzle, sizes).unwrap();
    let mut before = 0;
    totals.try_iter().map(|reached| reached - std::mem::replace(&mut before, reached)).collect()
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
    let figures = Figures::of(&table);
    assert_eq!(
        (figures.eccentricity, &figures.farthest),
        (greatest, &counts[greatest as usize].to_string())
    );
    let first = values.iter().position(|&value| value == greatest).unwrap();
    assert_eq!(figures.farthest_example, space.text(first));
    assert_eq!(figures.distance_sum, distances().sum::<u64>().to_string());
    assert_eq!(
        figures.positions,
        values.iter().filter(|&&value| value != IMPOSSIBLE).count().to_string()
    );
    assert_eq!(Tables::default().histogram(&figures), Ok(Some(counts)));
    table
}
