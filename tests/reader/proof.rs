use hanoi_tables::verify_within;
use hanoi_tables::{Table, Unproved, verify};

use crate::support::forge::{Forged, file_of};
use crate::support::plain::{Space, Spec, bicolour, classic, merge, random_spec, spec, tricolour};
use crate::support::plain::{joins_every_peg, move_sets, restricted};

/// Which of the three conditions some values meet, checked position by position.
fn conditions(space: &Space, values: &[u64]) -> [bool; 3] {
    let all = |holds: &dyn Fn(usize) -> bool| (0..values.len()).all(holds);
    let around = |p: usize| space.moves[p].iter().map(|&(_, next)| values[next]);
    [
        all(&|p| !space.is_goal[p] || values[p] == 0),
        all(&|p| around(p).all(|next| values[p] <= next + 1)),
        all(&|p| space.is_goal[p] || around(p).any(|next| next < values[p])),
    ]
}

/// Runs the proof on the canonical table of some values. It checks the verdict
/// and its witness against the stacks, and gives the condition that failed, from 1.
#[track_caller]
fn failed_condition(space: &Space, values: &[u64]) -> Option<usize> {
    let forged = Forged::of(&space.spec, values);
    let values = forged.values();
    let find = |position: hanoi_tables::Position| space.find(&position.to_string());
    let failed = match verify(&forged.open().unwrap()) {
        Ok(_) => None,
        Err(Unproved::GoalNotZero(position)) => {
            assert!(space.is_goal[find(position)] && values[find(position)] != 0);
            Some(1)
        }
        Err(Unproved::Jump(position, step)) => {
            let legal =
                space.moves[find(position)].iter().find(|legal| legal.0 == step.to_string());
            assert!(values[find(position)] > values[legal.unwrap().1] + 1);
            Some(2)
        }
        Err(Unproved::Stuck(position)) => {
            let stuck = find(position);
            assert!(!space.is_goal[stuck]);
            assert!(space.moves[stuck].iter().all(|legal| values[legal.1] >= values[stuck]));
            Some(3)
        }
        Err(other) => panic!("{other}"),
    };
    let first_broken = conditions(space, &values).iter().position(|holds| !holds);
    assert_eq!(failed, first_broken.map(|index| index + 1));
    assert_eq!(failed.is_none(), values == space.distances());
    failed
}

#[test]
fn a_true_table_is_proved_and_the_proof_says_what_it_proved() {
    let proof = verify(&Forged::solved(&tricolour(), 2).open().unwrap()).unwrap();
    assert_eq!(proof.to_string(), "tricolour 2: 3,600 positions, minimum 22");
    assert_eq!(
        (proof.puzzle(), proof.sizes(), proof.positions(), proof.minimum()),
        ("tricolour", 2, "3600", Some(22))
    );
}

#[test]
fn each_condition_fails_alone() {
    let space = Space::new(&merge(), 3);
    let truth = space.distances();
    let to_one_goal = Space::new(&Spec { goal: vec!["/ta/".into()], ..merge() }, 3).distances();
    let doubled: Vec<u64> = truth.iter().map(|distance| distance * 2).collect();
    let capped: Vec<u64> = truth.iter().map(|&distance| distance.min(15)).collect();
    for (condition, values) in (1..).zip([to_one_goal, doubled, capped]) {
        assert_eq!(conditions(&space, &values), [1, 2, 3].map(|other| other != condition));
        assert_eq!(failed_condition(&space, &values), Some(condition));
    }
}

#[test]
fn every_changed_weight_and_redirected_edge_is_rejected() {
    for (spec, sizes) in [(bicolour(), 2), (classic(), 4)] {
        let (space, sound) = (Space::new(&spec, sizes), Forged::solved(&spec, sizes));
        for size in 0..sizes {
            let children =
                if size == 0 { 1 } else { sound.layers[size - 1].len() / sound.placements.len() };
            for (index, &(weight, child)) in sound.layers[size].iter().enumerate() {
                let redirected = (0..children as u64).map(|other| (weight, other));
                for edge in
                    redirected.chain([(weight + 1, child), (weight.saturating_sub(1), child)])
                {
                    let mut forged = sound.clone();
                    forged.layers[size][index] = edge;
                    let is_changed = edge != (weight, child);
                    assert_eq!(failed_condition(&space, &forged.values()).is_some(), is_changed);
                }
            }
        }
    }
}

#[test]
fn on_random_tables_the_verdict_is_that_of_a_check_of_every_position() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut verdicts = [0; 4];
    let cyclic = restricted(bicolour(), &["AB", "BC", "CA"]);
    for (like, sizes) in [(classic(), 5), (bicolour(), 3), (tricolour(), 2), (cyclic, 3)] {
        for period in [1, 2, 3] {
            let space = Space::new(&random_spec(&mut random, &like, period), sizes);
            let other = Space::new(&random_spec(&mut random, &like, period), sizes).distances();
            let truth = space.distances();
            let nearer_of_two: Vec<u64> =
                truth.iter().zip(&other).map(|(&a, &b)| a.min(b + 2)).collect();
            let mut tables = vec![truth.clone(), other, nearer_of_two];
            for _ in 0..12 {
                let mut nudged = truth.clone();
                let value = &mut nudged[random.usize(..truth.len())];
                *value = if random.bool() { *value + 1 } else { value.saturating_sub(1) };
                tables.push(nudged);
            }
            for values in tables {
                verdicts[failed_condition(&space, &values).unwrap_or(0)] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 9), "{verdicts:?}");
}

#[test]
fn a_jump_that_only_a_larger_disc_makes_is_found() {
    let space = Space::new(&bicolour(), 3);
    for span in [12, 144] {
        let truth = space.distances();
        let farthest = (0..truth.len()).max_by_key(|&p| truth[p]).unwrap();
        let raise =
            |(p, distance): (usize, &u64)| distance + u64::from(p / span == farthest / span);
        let values: Vec<u64> = truth.iter().enumerate().map(raise).collect();
        assert_eq!(failed_condition(&space, &values), Some(2));
    }
}

#[test]
fn a_built_ins_name_must_hold_its_definition() {
    let impostor = spec("bicolour", &["teal", "amber"], &["t//a"], &["a//t"]);
    let verdict = verify(&Forged::solved(&impostor, 2).open().unwrap());
    assert_eq!(verdict, Err(Unproved::NotTheBuiltIn("bicolour".into())));
}

#[test]
fn right_distances_in_another_form_are_not_canonical() {
    type Change = fn(&mut Forged);
    let cases: [(Change, &str); 6] = [
        (|t| t.goal[0].reverse(), "unsorted choices"),
        (|t| t.start.push(t.start[0]), "a pattern that repeats"),
        (|t| t.layers[1].iter_mut().for_each(|edge| edge.0 += 1), "size 2 has a node whose least"),
        (|t| t.layers[0].rotate_left(12), "size 1 has nodes that are equal or out of order"),
        (
            |t| {
                let last = t.layers[0].len() - 12;
                t.layers[0].extend_from_within(last..)
            },
            "equal or out of order",
        ),
        (
            |t| t.layers[0].extend((0..12).rev().map(|weight| (weight, 0))),
            "size 1 has a node that no edge",
        ),
    ];
    let sound = Forged::solved(&merge(), 2);
    let mut files = Vec::from(cases.map(|(change, expected)| {
        let mut forged = sound.clone();
        change(&mut forged);
        (forged.file(), expected)
    }));
    let long_count = [&[251, 5, 0], &sound.payload()[1..]].concat();
    files.push((file_of(&long_count), "more bytes than it needs"));
    for (file, expected) in files {
        let verdict = verify(&Table::from_bytes(&file).unwrap());
        assert!(
            matches!(&verdict, Err(Unproved::NotCanonical(why)) if why.contains(expected)),
            "{verdict:?}"
        );
    }
}

#[test]
fn short_of_memory_the_proof_is_undecided_and_never_wrong() {
    let table = Forged::solved(&bicolour(), 3).open().unwrap();
    let verdicts: Vec<_> =
        (0..60).map(|kilobytes| verify_within(&table, kilobytes * 1000)).collect();
    let undecided =
        verdicts.iter().take_while(|verdict| **verdict == Err(Unproved::Undecided)).count();
    assert!((3..50).contains(&undecided), "{undecided}");
    assert!(verdicts[undecided..].iter().all(Result::is_ok));
}

#[test]
fn the_heaviest_weights_at_the_most_sizes_do_not_overflow() {
    let mut forged = Forged::solved(&classic(), 1);
    forged.layers = vec![vec![(0, 0), (0, 0), (1, 0)]; 48];
    forged.layers[47][1].0 = (1 << 53) - 48;
    assert!(matches!(verify(&forged.open().unwrap()), Err(Unproved::Jump(..))));
}

/// The others include free moves, and the same moves reversed.
#[test]
fn the_table_of_one_set_of_moves_is_proved_for_no_other() {
    for (like, sizes) in [(classic(), 3), (bicolour(), 2), (tricolour(), 1)] {
        let sets = move_sets().filter(|moves| joins_every_peg(moves));
        let space = |moves: Vec<_>| Space::new(&restricted(like.clone(), &moves), sizes);
        let spaces: Vec<Space> = sets.map(space).collect();
        for made in &spaces {
            let values = made.distances();
            for claimed in &spaces {
                let is_proved = failed_condition(claimed, &values).is_none();
                assert_eq!(is_proved, made.spec.moves == claimed.spec.moves, "{:?}", made.spec);
            }
        }
    }
}

#[test]
fn free_moves_in_format_version_2_are_not_canonical() {
    let stated = Forged { moves: Some(63), ..Forged::solved(&classic(), 2) };
    assert!(matches!(verify(&stated.open().unwrap()), Err(Unproved::NotCanonical(_))));
}

#[test]
fn a_built_in_name_never_stands_for_restricted_moves() {
    let impostor = Spec { name: "classic", ..restricted(classic(), &["AB", "BC", "CA"]) };
    let verdict = verify(&Forged::solved(&impostor, 2).open().unwrap());
    assert_eq!(verdict, Err(Unproved::NotTheBuiltIn("classic".to_owned())));
}
