//! More pegs, more colours, and the rules that make positions impossible.

use hanoi_tables::{Error, Method, PuzzleBuilder, Table, generate};

use crate::support::plain::{DEAD_END, Space};
use crate::support::puzzle;
use crate::support::random::random_space;
use crate::{assert_equals_the_plain_search, figures};

/// Holds every position's legal moves, and the positions at each distance, to the plain search.
fn assert_plays_as_the_plain_search(table: &Table, space: &Space) {
    let values = space.distances();
    let mut listed = vec![0; table.eccentricity() as usize + 1];
    for number in (0..values.len()).filter(|&number| space.is_possible[number]) {
        let position = table.parse(&space.text(number)).unwrap();
        let plain = |&(step, to): &(&str, usize)| (values[to], step.to_owned(), space.text(to));
        let mut expected: Vec<_> = space.moves[number].iter().map(plain).collect();
        expected.sort();
        let moves = table.moves(&position).unwrap().into_iter();
        let found = moves.map(|it| {
            (it.distance.unwrap_or(DEAD_END), it.step.to_string(), it.position.to_string())
        });
        assert_eq!(found.collect::<Vec<_>>(), expected, "{:?} {position}", space.spec);
        if let Some(count) = listed.get_mut(values[number] as usize) {
            // Each count is worked out afresh for a new distance, so a few will do.
            if number % 97 == 0 {
                assert_eq!(table.position_at(values[number], *count), Ok(position));
            }
            *count += 1;
        } else {
            assert!(matches!(table.best_move(&position), Err(Error::DeadEnd(_))));
        }
    }
    assert!((0..).zip(listed).all(|(distance, count)| table.count(distance) == Ok(count)));
    let first_goal = space.is_goal.iter().position(|&is_goal| is_goal).unwrap();
    assert_eq!(table.goal().to_string(), space.text(first_goal));
}

#[test]
fn both_methods_equal_the_plain_search_for_any_pegs_moves_and_discs() {
    let mut random = fastrand::Rng::with_seed(21);
    let mut pegs = [0; 7];
    for _ in 0..60 {
        let space = random_space(&mut random, true, 8000);
        let table = assert_equals_the_plain_search(&space, &[Method::Bfs, Method::Layered]);
        assert_plays_as_the_plain_search(&table, &space);
        pegs[space.spec.pegs()] += 1;
    }
    assert!(pegs[3..].iter().all(|&count| count >= 3), "{pegs:?}");
}

#[test]
fn the_search_equals_the_plain_search_for_any_mix_of_keys() {
    let mut random = fastrand::Rng::with_seed(22);
    let (mut with_walls, mut with_dead_ends, mut with_no_solution) = (0, 0, 0);
    for round in 0..250 {
        let space = random_space(&mut random, false, if round % 10 == 0 { 60_000 } else { 6000 });
        let table = assert_equals_the_plain_search(&space, &[Method::Auto]);
        assert_plays_as_the_plain_search(&table, &space);
        let values = space.distances();
        with_walls += usize::from(space.is_possible.contains(&false));
        with_dead_ends += usize::from(values.contains(&DEAD_END));
        with_no_solution += usize::from(values[space.start] == DEAD_END);
    }
    assert!(with_walls > 100 && with_dead_ends > 30 && with_no_solution > 10);
}

#[test]
fn the_two_methods_agree_beyond_the_plain_search() {
    let mut random = fastrand::Rng::with_seed(23);
    for _ in 0..12 {
        let Space { spec, sizes, .. } = random_space(&mut random, true, 1000);
        let [searched, layered] =
            [Method::Bfs, Method::Layered].map(|it| figures(&puzzle(&spec), sizes + 1, it));
        assert!(searched == layered, "{spec:?}");
    }
}

#[test]
fn the_layered_method_refuses_what_its_argument_does_not_cover() {
    let tower = || PuzzleBuilder::new("p", &["red", "blue"], &["r//"]).goal(&["//r"]);
    for (builder, why) in [
        (tower().turn("red", "blue").turn("blue", "red"), "discs that turn"),
        (tower().apart("red", "blue"), "colours that may not touch"),
        (tower().barred("blue", &[hanoi_tables::Peg::B]), "barred pegs"),
        (tower().heights(&[9, 9, 9]), "short pegs"),
        (tower().goal(&["/r/"]), "several goals"),
        (
            PuzzleBuilder::new("p", &["red", "blue"], &["r//", "b//"]).goal(&["//r", "//b"]),
            "different discs",
        ),
    ] {
        let error = generate(&builder.build().unwrap(), 2, Method::Layered).unwrap_err();
        assert!(
            matches!(&error, Error::NotApplicable(text) if text.contains(why) && text.contains("bfs"))
        );
    }
}
