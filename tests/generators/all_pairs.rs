//! The puzzle of all pairs, against a plain search from every position.

use hanoi_tables::{Diameter, Error, Method, Puzzle, Tables};

use crate::support::plain::{DEAD_END, Space, bicolour, four_pegs, magnetic};
use crate::support::puzzle;
use crate::support::random::random_space;

fn diameter(puzzle: &Puzzle, sizes: usize, method: Method) -> Diameter {
    let mut found = Vec::new();
    let tell = |diameter| {
        found.push(diameter);
        Ok::<(), Error>(())
    };
    Tables::default().method(method).diameters(puzzle, sizes..=sizes, tell).unwrap();
    found.remove(0)
}

/// Gives whether some pair has no route.
fn assert_equals_a_search_to_every_position(mut space: Space, methods: &[Method]) -> bool {
    let possible = Vec::from_iter((0..space.positions.len()).filter(|&at| space.is_possible[at]));
    let mut to_each = vec![Vec::new(); space.positions.len()];
    for &to in &possible {
        space.is_goal = (0..to_each.len()).map(|other| other == to).collect();
        to_each[to] = space.distances();
    }
    let values = || to_each.iter().flatten().copied();
    let distances = || values().filter(|&value| value < DEAD_END);
    let with_no_route = values().filter(|&value| value == DEAD_END).count();
    for &method in methods {
        let found = diameter(&puzzle(&space.spec), space.sizes, method);
        let [from, to] = [found.from, found.to].map(|it| space.find(&it.to_string()));
        let expected = Diameter {
            moves: distances().max().unwrap(),
            pairs: distances().count().into(),
            distance_sum: distances().sum::<u64>().into(),
            pairs_with_no_route: with_no_route.into(),
            ..found
        };
        assert_eq!((&found, to_each[to][from]), (&expected, expected.moves), "{:?}", space.spec);
    }
    with_no_route > 0
}

#[test]
fn both_methods_give_the_figures_of_a_plain_puzzle() {
    let (mut random, mut restricted) = (fastrand::Rng::with_seed(25), 0);
    for _ in 0..30 {
        let space = random_space(&mut random, true, 220);
        restricted +=
            usize::from(space.spec.moves.len() < space.spec.pegs() * (space.spec.pegs() - 1));
        assert_equals_a_search_to_every_position(space, &[Method::Bfs, Method::Layered]);
    }
    assert!(restricted > 5);
}

#[test]
fn the_search_gives_them_for_any_mix_of_keys() {
    let mut random = fastrand::Rng::with_seed(26);
    let spaces = (0..80).map(|_| random_space(&mut random, false, 400));
    let with_no_route =
        spaces.map(|it| assert_equals_a_search_to_every_position(it, &[Method::Auto]));
    assert!(with_no_route.filter(|&is| is).count() >= 5);
}

#[test]
fn it_gives_them_where_symmetry_saves_most() {
    for (spec, sizes) in [(bicolour(), 3), (four_pegs(), 5), (magnetic(), 4)] {
        assert_equals_a_search_to_every_position(Space::new(&spec, sizes), &[Method::Bfs]);
    }
}
