//! Three pegs, with no rule but their moves.

use hanoi_tables::{Figures, Method, Tables, generate};
use num_bigint::BigUint;

use crate::support::plain::{Space, Spec, bicolour, classic, merge, random_spec, spec, tricolour};
use crate::support::plain::{joins_every_peg, move_sets, restricted};
use crate::support::puzzle;
use crate::{figures, level_counts, pool, table};

fn minima(spec: &Spec, most: usize) -> Vec<u64> {
    crate::minima(&puzzle(spec), most, Method::Layered)
}

fn assert_equals_the_plain_search(spec: &Spec, sizes: usize) {
    crate::assert_equals_the_plain_search(
        &Space::new(spec, sizes),
        &[Method::Bfs, Method::Layered],
    );
}

#[test]
fn every_position_and_figure_of_the_built_ins_equals_the_plain_search() {
    for (spec, most) in [(bicolour(), 5), (tricolour(), 3), (classic(), 8)] {
        (1..=most).for_each(|sizes| assert_equals_the_plain_search(&spec, sizes));
    }
}

#[test]
fn every_position_and_figure_of_random_puzzles_equals_the_plain_search() {
    let mut random = fastrand::Rng::with_seed(3);
    for (like, sizes) in [(classic(), 8), (bicolour(), 4), (tricolour(), 2)] {
        for period in 1..=3 {
            assert_equals_the_plain_search(&random_spec(&mut random, &like, period), sizes);
        }
    }
}

#[test]
fn every_position_and_figure_equals_the_plain_search_for_every_set_of_moves() {
    let mut random = fastrand::Rng::with_seed(5);
    for moves in move_sets().filter(|moves| joins_every_peg(moves)) {
        for (like, sizes) in [(classic(), 6), (bicolour(), 3), (tricolour(), 2)] {
            let spec = restricted(like, &moves);
            assert_equals_the_plain_search(&spec, sizes);
            assert_equals_the_plain_search(&random_spec(&mut random, &spec, 2), sizes);
        }
    }
}

#[test]
fn the_two_methods_agree_for_every_set_of_moves() {
    for moves in move_sets().filter(|moves| joins_every_peg(moves)) {
        for (like, most) in [(classic(), 9), (bicolour(), 6), (tricolour(), 3)] {
            let spec = restricted(like, &moves);
            let is_same = figures(&puzzle(&spec), most, Method::Bfs)
                == figures(&puzzle(&spec), most, Method::Layered);
            assert!(is_same, "{spec:?}");
        }
    }
}

/// OEIS A005665 and A005666, and Lunnon's survey.
#[test]
fn the_minima_with_restricted_moves_are_the_published_ones() {
    let tower = |goal, moves: &[_]| restricted(spec("", &["disc"], &["d//"], &[goal]), moves);
    let cyclic = ["AB", "BC", "CA"];
    assert_eq!(minima(&tower("/d/", &cyclic), 8), [1, 5, 15, 43, 119, 327, 895, 2447]);
    assert_eq!(minima(&tower("//d", &cyclic), 8), [2, 7, 21, 59, 163, 447, 1223, 3343]);
    let adjacent = minima(&tower("//d", &["AB", "BA", "BC", "CB"]), 33);
    assert!(adjacent.into_iter().eq((1..=33).map(|n| 3_u64.pow(n) - 1)));
}

#[test]
fn the_last_size_allowed_has_distances_just_below_the_bound() {
    for moves in move_sets().filter(|moves| joins_every_peg(moves) && moves.len() < 6) {
        let spec = restricted(classic(), &moves);
        let is_allowed =
            |&sizes: &usize| Tables::default().plan(&puzzle(&spec), sizes..=sizes).is_ok();
        let limit = (1..=48).take_while(is_allowed).count();
        // A table with a distance of 2⁵³ would not open.
        assert!(table(&puzzle(&spec), limit, Method::Auto).eccentricity() > 1 << 49, "{moves:?}");
        let error = generate(&puzzle(&spec), limit + 1, Method::Auto).unwrap_err().to_string();
        assert!(error.contains(&format!("2^53; the limit is {limit} sizes")), "{error}");
    }
}

#[test]
fn the_two_methods_agree_on_every_shipped_table() {
    for (spec, most) in [(bicolour(), 12), (tricolour(), 6), (classic(), 12)] {
        let [searched, layered] =
            [Method::Bfs, Method::Layered].map(|method| figures(&puzzle(&spec), most, method));
        assert!(searched == layered && searched.len() == most, "{}", spec.name);
        // Two empty or equally wrong lists would agree too, so hold them to what has been released.
        let index = include_str!("../../data/index.json");
        assert!(searched.iter().all(|table| index.contains(&table.digest)), "{}", spec.name);
    }
}

#[test]
fn the_two_methods_agree_on_random_goal_sets_and_periods() {
    let mut random = fastrand::Rng::with_seed(4);
    for (like, most, rounds) in [(classic(), 14, 4), (bicolour(), 8, 5), (tricolour(), 4, 2)] {
        for period in (1..=3).cycle().take(3 * rounds) {
            let spec = random_spec(&mut random, &like, period);
            let is_same = figures(&puzzle(&spec), most, Method::Bfs)
                == figures(&puzzle(&spec), most, Method::Layered);
            assert!(is_same, "{spec:?}");
        }
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_number_of_threads() {
    for (spec, sizes) in [(bicolour(), 1), (bicolour(), 7), (tricolour(), 3), (classic(), 10)] {
        let puzzle = puzzle(&spec);
        let expected = generate(&puzzle, sizes, Method::Bfs).unwrap();
        for (threads, method) in [1, 2, 3, 7, 40]
            .into_iter()
            .flat_map(|threads| [Method::Bfs, Method::Layered].map(|method| (threads, method)))
        {
            let bytes = pool(threads).install(|| generate(&puzzle, sizes, method)).unwrap();
            assert!(bytes == expected, "{} {sizes}, {method:?} on {threads}", spec.name);
        }
    }
}

#[test]
fn a_search_ends_while_the_rest_of_its_pool_is_busy() {
    let (pool, (release, wait)) = (pool(2), std::sync::mpsc::channel::<()>());
    pool.spawn(move || assert!(wait.recv().is_err()));
    let counts = pool.install(|| level_counts(&puzzle(&bicolour()), 6));
    drop(release);
    assert_eq!(counts.iter().sum::<u64>(), 12_u64.pow(6));
}

/// `docs/results.md` credits the bicolour and tricolour values. The classic ones are standard.
/// The last three are the known minima of the puzzles in `examples/puzzles/`.
#[test]
fn the_minima_are_the_published_ones() {
    let formula =
        |sizes: std::ops::RangeInclusive<u64>, f: fn(u64) -> u64| sizes.map(f).collect::<Vec<_>>();
    let two = |name, start, goal| spec(name, &["teal", "amber"], &[start], &[goal]);
    assert_eq!(minima(&bicolour(), 7), [3, 10, 29, 67, 147, 310, 640]);
    assert_eq!(minima(&tricolour(), 1), [5]);
    assert_eq!(minima(&tricolour(), 7)[1..], formula(2..=7, |n| (12 << n) - 8 * n - 10));
    assert_eq!(minima(&classic(), 48), formula(1..=48, |n| (1 << n) - 1));
    let swap = formula(1..=14, |n| ((14 << n) - 9 * n - (11 - n % 2)) / 3);
    assert_eq!(minima(&two("swap", "t//a", "a//t"), 14), swap);
    assert_eq!(minima(&two("doubled", "ta//", "//ta"), 14), formula(1..=14, |n| (4 << n) - 5));
    assert_eq!(minima(&merge(), 5), [2, 7, 19, 44, 96]);
}

#[test]
fn classic_has_two_to_the_number_of_one_bits_at_each_distance() {
    let counts = level_counts(&puzzle(&classic()), 12);
    assert_eq!(counts, (0..4096_u64).map(|d| 1 << d.count_ones()).collect::<Vec<u64>>());
}

#[test]
fn figures_are_exact_past_every_integer_type() {
    let table = table(&puzzle(&classic()), 48, Method::Auto);
    // The sum of d·2^(one bits of d): each of 48 bits is set in 2·3⁴⁷ positions.
    let sum = BigUint::from(3_u8).pow(47) * 2_u8 * ((1_u64 << 48) - 1);
    let figures = Figures::of(&table);
    assert_eq!(
        (&figures.distance_sum, &figures.farthest),
        (&sum.to_string(), &(1_u64 << 48).to_string())
    );
    assert_eq!(
        (Tables::default().histogram(&figures), figures.optimal_solutions),
        (Ok(None), None)
    );
}

#[test]
fn the_count_of_optimal_solutions_equals_a_count_of_all_walks_of_that_length() {
    let cyclic = restricted(bicolour(), &["AB", "BC", "CA"]);
    for (spec, most) in
        [(bicolour(), 4), (tricolour(), 2), (classic(), 5), (merge(), 3), (cyclic, 3)]
    {
        for sizes in 1..=most {
            // This uses no distances: it lengthens every walk from the start until some end at a goal.
            let space = Space::new(&spec, sizes);
            let mut walks = vec![0_u128; space.moves.len()];
            walks[space.start] = 1;
            let at_goal = |walks: &[u128]| {
                (0..walks.len()).filter(|&p| space.is_goal[p]).map(|p| walks[p]).sum::<u128>()
            };
            while at_goal(&walks) == 0 {
                let onward = |moves: &Vec<(_, usize)>| {
                    moves.iter().fold(0_u128, |sum, m| sum.saturating_add(walks[m.1]))
                };
                walks = space.moves.iter().map(onward).collect();
            }
            let counted =
                Figures::of(&table(&puzzle(&spec), sizes, Method::Auto)).optimal_solutions;
            assert_eq!(counted, Some(at_goal(&walks).to_string()), "{} {sizes}", spec.name);
        }
    }
}

#[test]
fn auto_searches_while_it_can_and_goes_layered_beyond() {
    let last_two = |spec: &Spec, most| {
        let jobs = Tables::default().plan(&puzzle(spec), 1..=most).unwrap();
        jobs[jobs.len() - 2..].join(", ")
    };
    assert_eq!(last_two(&bicolour(), 14), "bicolour 12 by search, bicolour 13-14 by layers");
    assert_eq!(last_two(&tricolour(), 7), "tricolour 6 by search, tricolour 7 by layers");
    assert_eq!(last_two(&classic(), 20), "classic 12 by search, classic 13-20 by layers");
}

#[test]
fn the_search_takes_a_goal_that_lies_in_every_cell() {
    for (like, most) in [(bicolour(), 12), (tricolour(), 6)] {
        let anything = Spec { name: "any", goal: vec![like.placements().join("|")], ..like };
        let searched = figures(&puzzle(&anything), most, Method::Bfs);
        assert!(searched == figures(&puzzle(&anything), most, Method::Layered));
    }
}
