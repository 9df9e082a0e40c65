//! Pairs tables, the tables towards their goals, and problems, against a plain search to each goal.

use std::collections::BTreeSet;

use hanoi_tables::{Error, Method, Pairs, Problems, Puzzle, Table, Tables, verify};

use crate::support::plain::{DEAD_END, Space, bicolour, spec};
use crate::support::puzzle;
use crate::support::random::random_space;

fn possible(space: &Space) -> Vec<usize> {
    (0..space.positions.len()).filter(|&at| space.is_possible[at]).collect()
}

fn distances_to(space: &mut Space, goal: usize) -> Vec<u64> {
    space.is_goal = (0..space.positions.len()).map(|other| other == goal).collect();
    space.distances()
}

fn pairs_of(space: &Space) -> Pairs {
    Tables::default().open_pairs(&puzzle(&space.spec), space.sizes).unwrap()
}

/// Holds every distance, move, count and numbered position to the plain search.
fn assert_is_the_table_of(values: &[u64], space: &Space, table: &Table) {
    let distance = |at: usize| Some(values[at]).filter(|&value| value < DEAD_END);
    let mut counts = vec![0; table.eccentricity() as usize + 1];
    for at in possible(space) {
        let position = table.parse(&space.text(at)).unwrap();
        let probe = table.probe(&position).unwrap();
        let found = probe.moves.iter().map(|legal| (legal.distance, legal.step.to_string()));
        let mut moves = space.moves[at].clone();
        moves.sort_by_key(|&(step, next)| (values[next], step));
        let expected = moves.iter().map(|&(step, next)| (distance(next), step.to_owned()));
        assert_eq!(probe.distance, distance(at), "{:?}", space.spec);
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{:?}", space.spec);
        if let Some(distance) = distance(at) {
            assert_eq!(table.position_at(distance, counts[distance as usize]), Ok(position));
            counts[distance as usize] += 1;
        }
    }
    for (distance, count) in (0..).zip(counts) {
        assert!(count > 0 && table.count(distance) == Ok(count));
    }
}

/// Gives whether some pair has no route.
fn assert_agrees_on_some_goals(mut space: Space, random: &mut fastrand::Rng) -> bool {
    let pairs = pairs_of(&space);
    let mut has_no_route = false;
    for goal in random.choose_multiple(possible(&space), 4) {
        let values = distances_to(&mut space, goal);
        let goal = pairs.parse(&space.text(goal)).unwrap();
        let table = pairs.towards(&goal).unwrap();
        assert_eq!(table.goal(), goal);
        assert_is_the_table_of(&values, &space, &table);
        assert!(verify(&table).is_ok());
        let searched = super::table(table.definition(), space.sizes, Method::Bfs);
        assert_eq!(table.digest(), searched.digest());
        for at in possible(&space) {
            match pairs.distance(&pairs.parse(&space.text(at)).unwrap(), &goal) {
                Err(Error::DeadEnd(_)) => assert_eq!(values[at], DEAD_END),
                found => assert_eq!(found, Ok(values[at])),
            }
        }
        has_no_route |= values.contains(&DEAD_END);
    }
    has_no_route
}

#[test]
fn the_table_towards_a_goal_agrees_with_the_plain_search_on_random_puzzles() {
    let mut random = fastrand::Rng::with_seed(30);
    let (mut with_no_route, mut turning, mut one_way) = (0, 0, 0);
    for round in 0..90 {
        let space = random_space(&mut random, round % 4 == 0, 400);
        let moves = &space.spec.moves;
        let has_reverse = |step: &&str| moves.contains(&&*String::from_iter(step.chars().rev()));
        one_way += usize::from(!moves.iter().all(has_reverse));
        turning += usize::from(!space.spec.rules.turn.is_sorted());
        with_no_route += usize::from(assert_agrees_on_some_goals(space, &mut random));
    }
    assert!(with_no_route.min(turning).min(one_way) >= 5, "{with_no_route} {turning} {one_way}");
}

#[test]
fn it_does_where_colours_are_renamed_and_where_a_size_lies_in_many_ways() {
    let (three, four) = (&["red", "green", "blue"], &["red", "green", "blue", "yellow"]);
    let mut tubes = spec("tubes", three, &["rg/gb/br/"], &["rr/gg/bb/"]);
    tubes.rules.heights = vec![2; 4];
    let mut one_way = spec("one-way", four, &["rg/by/"], &["by/rg/"]);
    one_way.moves = vec!["AB", "BC", "CA"];
    one_way.rules.heights = vec![3, 2, 2];
    let wide = spec("wide", four, &["r//", "rgby//"], &["//r", "//rgby"]);
    let mut random = fastrand::Rng::with_seed(31);
    for (spec, sizes, positions) in [(tubes, 1, 900), (one_way, 1, 192), (wide, 2, 1080)] {
        let space = Space::new(&spec, sizes);
        assert_eq!(possible(&space).len(), positions);
        assert_agrees_on_some_goals(space, &mut random);
    }
}

/// A start, a goal, the distance and the number of shortest solutions.
type Listed = (String, String, u64, u64);

fn every_problem(space: &mut Space) -> BTreeSet<Listed> {
    let mut problems = BTreeSet::new();
    for goal in possible(space) {
        let values = distances_to(space, goal);
        let mut starts = Vec::from_iter((0..values.len()).filter(|&at| values[at] < DEAD_END));
        starts.sort_by_key(|&at| values[at]);
        let mut ways = vec![0; values.len()];
        for at in starts {
            let nearer = space.moves[at].iter().filter(|&&(_, next)| values[next] < values[at]);
            ways[at] = nearer.map(|&(_, next)| ways[next]).sum::<u64>().max(1);
            problems.insert((space.text(at), space.text(goal), values[at], ways[at]));
        }
    }
    problems
}

/// It also checks that the order in which they are asked for does not matter.
fn listed(problems: &Problems) -> Vec<Listed> {
    let mut listed = Vec::new();
    for distance in 0..=problems.greatest_distance() + 1 {
        let mut found = problems.at(distance).unwrap();
        let all = Vec::from_iter((0..found.count()).map(|index| found.get(index).unwrap()));
        assert!(matches!(found.get(found.count()), Err(Error::OutOfRange(_))));
        for (index, problem) in all.iter().enumerate().rev() {
            assert_eq!(found.get(index as u64).as_ref(), Ok(problem));
            let ways = problems.optimal_solutions(problem).unwrap().try_into().unwrap();
            listed.push((problem.from.to_string(), problem.to.to_string(), problem.distance, ways));
        }
    }
    listed.sort();
    listed
}

#[test]
fn every_problem_is_listed_once_with_its_minimum_and_its_solutions() {
    let mut random = fastrand::Rng::with_seed(32);
    let spaces = (0..40).map(|round| random_space(&mut random, round % 4 == 0, 100));
    for mut space in spaces.chain([1, 2].map(|sizes| Space::new(&bicolour(), sizes))) {
        let (puzzle, tables) = (puzzle(&space.spec), Tables::default());
        let mut expected = Vec::from_iter(every_problem(&mut space));
        assert_eq!(listed(&tables.problems(&puzzle, space.sizes).unwrap()), expected);

        let start = puzzle.start(space.sizes).unwrap();
        expected.retain(|(from, ..)| *from == start.to_string());
        assert_eq!(listed(&tables.problems_from(&puzzle, &start).unwrap()), expected);
    }
}

#[test]
fn pairs_are_counted_at_any_size_unless_one_distance_has_too_many() {
    let classic = Puzzle::built_in("classic").unwrap();
    let problems = Tables::default().problems(&classic, 30).unwrap();
    // Every position has three moves, but for the three towers, which have two.
    assert_eq!(problems.at(1).unwrap().count(), 3 * 3_u64.pow(30) - 3);
    assert!(matches!(problems.at(1000).err(), Some(Error::OutOfReach(_))));
}
