//! The proof can fail on four pegs, and on each thing that it says of walls and dead ends.

use hanoi_tables::{Position, Unproved, verify};

use crate::support::forge::Forged;
use crate::support::plain::{DEAD_END, IMPOSSIBLE, Space, Spec, four_pegs, magnetic, spec};
use crate::support::random::random_space;

/// For each of the five conditions, whether a position breaks it.
fn breaks(space: &Space, values: &[u64], p: usize) -> [bool; 5] {
    let around = || space.moves[p].iter().map(|&(_, next)| values[next]);
    let has_value = values[p] < DEAD_END;
    [
        space.is_goal[p] && values[p] != 0,
        has_value && around().any(|next| next < DEAD_END && values[p] > next + 1),
        has_value && !space.is_goal[p] && around().all(|next| next >= values[p]),
        values[p] == DEAD_END && around().any(|next| next < DEAD_END),
        space.is_possible[p] == (values[p] == IMPOSSIBLE),
    ]
}

/// The conditions that some position breaks, from 1.
fn broken(space: &Space, values: &[u64]) -> Vec<usize> {
    let is_broken =
        |&condition: &usize| (0..values.len()).any(|p| breaks(space, values, p)[condition - 1]);
    (1..=5).filter(is_broken).collect()
}

/// Runs the proof on the canonical table of some values, and gives the condition that failed.
/// The position that it names must break that one, and only the true values may pass.
#[track_caller]
fn failed_condition(space: &Space, values: &[u64]) -> Option<usize> {
    let forged = Forged::of(&space.spec, values);
    let values = forged.values();
    let (condition, witness): (usize, Position) = match verify(&forged.open().unwrap()) {
        Ok(_) => {
            assert!(values == space.distances(), "{:?}", space.spec);
            return None;
        }
        Err(Unproved::GoalNotZero(at)) => (1, at),
        Err(Unproved::Jump(at, _)) => (2, at),
        Err(Unproved::Stuck(at)) => (3, at),
        Err(Unproved::NotADeadEnd(at, _)) => (4, at),
        Err(Unproved::NotImpossible(at) | Unproved::NotPossible(at)) => (5, at),
        Err(other) => panic!("{other}"),
    };
    assert!(
        breaks(space, &values, space.find(&witness.to_string()))[condition - 1],
        "{:?}",
        space.spec
    );
    Some(condition)
}

#[test]
fn each_condition_fails_alone_on_four_pegs() {
    let either = spec("either", &["disc"], &["d///"], &["//d/|///d"]);
    let space = Space::new(&Spec { goal: vec!["///d|//d/".into()], ..either }, 5);
    let truth = space.distances();
    assert_eq!(failed_condition(&space, &truth), None);
    let to_one_goal = Space::new(&four_pegs(), 5).distances();
    let doubled: Vec<u64> = truth.iter().map(|distance| distance * 2).collect();
    let capped: Vec<u64> = truth.iter().map(|&distance| distance.min(5)).collect();
    let cut_off: Vec<u64> = truth.iter().map(|&it| if it > 5 { DEAD_END } else { it }).collect();
    let walled: Vec<u64> = truth.iter().map(|&it| if it > 5 { IMPOSSIBLE } else { it }).collect();
    for (condition, values) in (1..).zip([to_one_goal, doubled, capped, cut_off, walled]) {
        assert_eq!(broken(&space, &values), [condition]);
        assert_eq!(failed_condition(&space, &values), Some(condition));
    }
}

#[test]
fn no_position_can_pass_for_another_kind() {
    let space = Space::new(&magnetic(), 3);
    let truth = space.distances();
    assert!(truth.contains(&DEAD_END) && truth.contains(&IMPOSSIBLE));
    for position in 0..truth.len() {
        for value in [0, 1, 7, 12, DEAD_END, IMPOSSIBLE] {
            let mut values = truth.clone();
            values[position] = value;
            assert_eq!(failed_condition(&space, &values).is_some(), value != truth[position]);
        }
    }
}

#[test]
fn dead_ends_cannot_vouch_for_each_other() {
    // They have moves among themselves, so a check of condition 2 alone would pass them.
    let space = Space::new(&magnetic(), 4);
    let values: Vec<u64> =
        space.distances().iter().map(|&it| if it == DEAD_END { 99 } else { it }).collect();
    assert_eq!((broken(&space, &values), failed_condition(&space, &values)), (vec![3], Some(3)));
}

#[test]
fn on_random_tables_of_every_kind_the_verdict_is_that_of_a_check_of_every_position() {
    let mut random = fastrand::Rng::with_seed(24);
    let mut verdicts = [0; 6];
    for round in 0..80 {
        let space = random_space(&mut random, round % 4 == 0, 1500);
        let truth = space.distances();
        assert_eq!(failed_condition(&space, &truth), None);
        for _ in 0..10 {
            let mut values = truth.clone();
            let value = &mut values[random.usize(..truth.len())];
            let near = if *value < DEAD_END { *value } else { 3 };
            *value = [near + 1, near.saturating_sub(1), DEAD_END, IMPOSSIBLE][random.usize(..4)];
            // A basic table has no way to say that a position has no distance.
            let can_be_written = !space.spec.is_basic() || values.iter().all(|&it| it < DEAD_END);
            if can_be_written && values.contains(&0) {
                let failed = failed_condition(&space, &values);
                assert_eq!(failed.is_none(), values == truth);
                verdicts[failed.unwrap_or(0)] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 3), "{verdicts:?}");
}

#[test]
fn a_basic_puzzle_in_format_version_3_is_not_canonical() {
    let mut forged = Forged::solved(&spec("p", &["disc"], &["d//"], &["//d"]), 2);
    forged.more = Forged::solved(&magnetic(), 1).more;
    let more = forged.more.as_mut().unwrap();
    (more.turn, more.apart) = (vec![0], Vec::new());
    assert!(matches!(verify(&forged.open().unwrap()), Err(Unproved::NotCanonical(_))));
}
