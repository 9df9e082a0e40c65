//! The search from both ends, against the plain search.

use std::collections::HashMap;

use fastrand::Rng;

use super::support::plain::{
    DEAD_END, Pegs, Space, Spec, bicolour, four_pegs, magnetic, tricolour,
};
use super::support::puzzle;
use super::support::random::random_space;
use crate::generate::{BothEnds, Distances, Meeting, TooFar};

/// Any puzzle may be searched as one that is not plain.
fn search(
    spec: &Spec,
    ends: [String; 2],
    as_plain: bool,
    most_words: u64,
) -> Result<Option<Meeting>, TooFar> {
    let puzzle = puzzle(spec);
    let [from, to] = &ends.map(|end| puzzle.parse(&end).unwrap());
    let possible = puzzle.possible_set(from.sizes()).unwrap();
    let possible = Some(&possible).filter(|_| !as_plain);
    BothEnds { puzzle: &puzzle, from, to, possible, memory: 1 << 30, wants_routes: true }
        .run(most_words)
}

/// Gives whether there is a route.
fn assert_agrees_on_a_pair(space: &mut Space, as_plain: bool, random: &mut Rng) -> bool {
    let possible = Vec::from_iter((0..space.positions.len()).filter(|&at| space.is_possible[at]));
    let [from, to] = [(); 2].map(|()| *random.choice(&possible).unwrap());
    space.is_goal = Vec::from_iter((0..space.positions.len()).map(|at| at == to));
    let (left, ends) = (space.distances(), [from, to].map(|end| space.text(end)));
    if let Err(TooFar(least)) = search(&space.spec, ends.clone(), as_plain, 20) {
        assert!(least <= left[from]);
    }
    let Some(Meeting { distance, routes }) =
        search(&space.spec, ends, as_plain, u64::MAX).ok().unwrap()
    else {
        assert_eq!(left[from], DEAD_END, "{:?}", space.spec);
        return false;
    };
    assert_eq!(distance, left[from], "{:?}", space.spec);
    if as_plain {
        // Callers try this search first, so they seldom reach the spreads with so few sizes.
        let puzzle = puzzle(&space.spec);
        let [from, to] = [from, to].map(|end| puzzle.parse(&space.text(end)).unwrap());
        assert_eq!(Distances::new(&puzzle, 1 << 30).between(&from, &to), Ok(Some(distance)));
    }
    // Along one random shortest route, just the moves that lead downhill are on a route.
    let (puzzle, routes, mut at) = (puzzle(&space.spec), routes.unwrap(), from);
    while at != to {
        let mut downhill = Vec::new();
        for &(_, next) in &space.moves[at] {
            let is_passed = routes.pass(&puzzle.parse(&space.text(next)).unwrap(), left[at] - 1);
            assert_eq!(is_passed, left[next] == left[at] - 1);
            downhill.extend(is_passed.then_some(next));
        }
        at = random.choice(downhill).unwrap();
    }
    true
}

#[test]
fn it_agrees_on_random_puzzles_with_or_without_a_route() {
    let mut random = Rng::with_seed(51);
    let mut outcomes = [0; 2];
    for round in 0..150 {
        let is_plain = round % 3 == 0;
        let mut space = random_space(&mut random, is_plain, 5000);
        for _ in 0..4 {
            outcomes[usize::from(assert_agrees_on_a_pair(&mut space, is_plain, &mut random))] += 1;
        }
    }
    assert!(outcomes[0] > 20 && outcomes[1] > 300, "{outcomes:?}");
}

/// A position that is so many moves from another, and no fewer.
fn far_from(spec: &Spec, start: &Pegs, moves: u64) -> Pegs {
    let mut depths = HashMap::from([(start.clone(), 0)]);
    let mut level = vec![start.clone()];
    for depth in 1..=moves {
        let next =
            level.iter().flat_map(|at| spec.moves.iter().filter_map(|step| spec.play(at, step)));
        level = next
            .filter(|at| !depths.contains_key(at) && depths.insert(at.clone(), depth).is_none())
            .collect();
    }
    level.pop().unwrap()
}

#[test]
fn it_agrees_at_48_sizes_where_a_key_has_many_words() {
    for spec in [bicolour(), tricolour(), four_pegs(), magnetic()] {
        let start = spec.start(48);
        let ends = [&start, &far_from(&spec, &start, 13)].map(|end| spec.text(end));
        assert_eq!(search(&spec, ends, false, u64::MAX).ok().flatten().unwrap().distance, 13);
    }
}

#[test]
fn the_largest_of_48_sizes_can_move() {
    let tower = |pile: &[&str]| {
        String::from_iter(
            (1..48).rev().flat_map(|size| pile.iter().map(move |colour| format!("{size}{colour}"))),
        )
    };
    let ends = ["48r48w/48b/", "/48b48w48r/"]
        .map(|largest| format!("{largest}{}", tower(&["r", "w", "b"])));
    assert_eq!(search(&tricolour(), ends, true, u64::MAX).ok().flatten().unwrap().distance, 2);
}
