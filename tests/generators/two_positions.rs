//! Distances and routes between two positions, by whichever method is cheapest.

use std::ops::RangeInclusive;

use hanoi_tables::{Error, Move, Puzzle, Tables};

use crate::support::forge::Forged;
use crate::support::plain::{Space, classic};

fn moves(route: impl Iterator<Item = Result<Move, Error>>) -> Vec<Move> {
    route.collect::<Result<_, _>>().unwrap()
}

#[test]
fn a_route_is_the_solution_that_the_table_gives() {
    let mut random = fastrand::Rng::with_seed(53);
    let cases =
        [("four-pegs", 11), ("bicolour-four-pegs", 4), ("magnetic", 9), ("cyclic-four-pegs", 8)];
    for (name, sizes) in cases {
        let puzzle = Puzzle::from_catalogue(name).unwrap();
        let usual = Tables::default().open(&puzzle, sizes).unwrap();
        let positions = usual.decode(&usual.sample(13, None, random.u64(..)).unwrap()).unwrap();
        let towards = puzzle.with_goal(&positions[0]).unwrap();
        let table = Tables::default().open(&towards, sizes).unwrap();
        for from in &positions {
            // With so little memory there can be no table.
            let tables = Tables::default().memory(3_000_000);
            let solution = table.solution(from).map(|best| Ok(best?.step));
            let route = tables.route(&towards, from).unwrap().unwrap();
            assert_eq!(route.distance(), table.distance(from).unwrap());
            assert_eq!(moves(route), moves(solution), "{name} {from}");
            let distance = tables.distance(&puzzle, from, &positions[0]).unwrap();
            assert_eq!(distance.moves, table.distance(from).ok());
        }
    }
}

#[test]
fn towers_on_four_pegs_are_as_far_apart_as_frame_and_stewart_say() {
    let puzzle = Puzzle::from_catalogue("four-pegs").unwrap();
    for (sizes, minimum) in [(12, 81), (13, 97), (14, 113)] {
        let tower = String::from_iter((1..=sizes).rev().map(|size| format!("{size}d")));
        let [from, to] =
            [format!("{tower}///"), format!("/{tower}//")].map(|end| puzzle.parse(&end).unwrap());
        assert_eq!(puzzle.distance(&from, &to), Ok(minimum));
    }
}

#[test]
fn a_near_pair_needs_no_table_however_large() {
    let puzzle = Puzzle::from_catalogue("four-pegs").unwrap();
    let from = puzzle.parse("17d16d15d14d13d12d/11d10d9d8d7d6d/5d4d3d2d1d/").unwrap();
    let to = puzzle.parse("17d16d15d14d/11d10d9d8d7d6d5d4d/3d2d1d/13d12d").unwrap();
    let distance = Tables::default().memory(1_000_000).distance(&puzzle, &from, &to).unwrap();
    assert_eq!((distance.moves, distance.is_proved), (Some(20), false));
}

#[test]
fn a_pair_that_is_too_far_is_refused_with_a_lower_bound_that_grows_with_the_memory() {
    for name in ["four-pegs", "magnetic"] {
        let puzzle = Puzzle::from_catalogue(name).unwrap();
        let from = puzzle.start(30).unwrap();
        let mut pegs = from.pegs();
        pegs.swap(0, 1);
        let to = puzzle.position(&pegs).unwrap();
        let [less, more] = [1_000_000, 8_000_000].map(|memory| {
            let Err(Error::OutOfReach(why)) =
                Tables::default().memory(memory).distance(&puzzle, &from, &to)
            else {
                panic!("{name} is not refused");
            };
            let least = why.strip_prefix("any route takes at least ").unwrap().split(' ').next();
            least.unwrap().replace(',', "").parse::<u64>().unwrap()
        });
        assert!(20 < less && less < more, "{name} {less} {more}");
    }
}

#[test]
fn a_near_pair_is_answered_past_the_limit_on_sizes_for_restricted_moves() {
    let puzzle = Puzzle::from_catalogue("adjacent").unwrap();
    let stack = |sizes: RangeInclusive<usize>| {
        String::from_iter(sizes.rev().map(|size| format!("{size}d")))
    };
    let moved =
        |top| puzzle.parse(&format!("{}//{}", stack(top + 1..=40), stack(1..=top))).unwrap();
    assert_eq!(puzzle.distance(&moved(0), &moved(9)), Ok(3_u64.pow(9) - 1));
    let refusal = puzzle.distance(&moved(0), &moved(40)).unwrap_err().to_string();
    assert!(refusal.contains("the limit is 33 sizes; any route takes at least"), "{refusal}");
}

#[test]
fn a_route_in_a_wrong_table_that_ends_away_from_the_goal_is_an_error() {
    let space = Space::new(&classic(), 3);
    let lowered = Vec::from_iter(space.distances().iter().map(|moves| moves.saturating_sub(1)));
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("classic")).unwrap();
    std::fs::write(folder.path().join("classic/03.htb"), Forged::of(&space.spec, &lowered).file())
        .unwrap();
    let puzzle = Puzzle::from_catalogue("classic").unwrap();
    let route = Tables::in_folder(folder.path()).route(&puzzle, &puzzle.start(3).unwrap());
    let steps = Vec::from_iter(route.unwrap().unwrap());
    assert!(matches!(steps[..], [.., Ok(_), Err(Error::Damaged(_))]), "{steps:?}");
}
