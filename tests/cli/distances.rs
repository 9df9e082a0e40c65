//! `distance`, against the plain search and the tables.

use hanoi_tables::Error;
use hanoi_tables::general::{Puzzle, Table};
use serde_json::json;

use crate::run::{Scratch, project};
use crate::support::plain::{Space, bicolour, classic, random_spec, tricolour};
use crate::support::plain::{joins_every_peg, move_sets, restricted};
use crate::support::puzzle;

#[test]
fn a_distance_equals_the_plain_search_on_random_pairs() {
    let mut random = fastrand::Rng::with_seed(11);
    let mut cases = vec![(classic(), 6, 8), (bicolour(), 4, 8), (tricolour(), 2, 8)];
    for moves in move_sets().filter(|moves| joins_every_peg(moves)) {
        let sizes = [(classic(), 5), (bicolour(), 3), (tricolour(), 2)];
        cases.extend(sizes.map(|(like, most)| (restricted(like, &moves), most, 1)));
    }
    for (spec, most, goals) in cases {
        for sizes in 1..=most {
            let (puzzle, mut space) = (puzzle(&spec), Space::new(&spec, sizes));
            for _ in 0..goals {
                let to = random.usize(..space.positions.len());
                space.is_goal = (0..space.positions.len()).map(|other| other == to).collect();
                let distances = space.distances();
                for from in (0..25).map(|_| random.usize(..distances.len())).chain([to]) {
                    let [one, other] = [from, to].map(|it| puzzle.parse(&space.text(it)).unwrap());
                    assert_eq!(puzzle.distance(&one, &other), Ok(distances[from]), "{one} {other}");
                }
            }
        }
    }
}

#[test]
fn a_minimum_equals_the_plain_search_for_random_goal_sets() {
    let mut random = fastrand::Rng::with_seed(12);
    let cyclic = restricted(bicolour(), &["AB", "BC", "CA"]);
    for (like, sizes) in [(classic(), 6), (bicolour(), 3), (tricolour(), 2), (cyclic, 3)] {
        for period in (1..=3).cycle().take(9) {
            let spec = random_spec(&mut random, &like, period);
            let space = Space::new(&spec, sizes);
            assert_eq!(
                puzzle(&spec).minimum(sizes),
                Ok(space.distances()[space.start]),
                "{spec:?}"
            );
        }
    }
}

#[test]
fn a_distance_equals_the_largest_shipped_tables_in_both_directions() {
    let mut random = fastrand::Rng::with_seed(13);
    for (spec, file, pairs) in [(bicolour(), "bicolour/12", 40), (tricolour(), "tricolour/06", 4)] {
        let bytes = std::fs::read(project(&format!("data/{file}.htb"))).unwrap();
        let (puzzle, table) = (puzzle(&spec), Table::from_bytes(&bytes).unwrap());
        let placements = spec.placements();
        for _ in 0..pairs {
            let mut spec = spec.clone();
            spec.start =
                (0..table.sizes()).map(|_| random.choice(&placements).unwrap().clone()).collect();
            let position = table.parse(&spec.text(&spec.start(table.sizes() as u8))).unwrap();
            assert_eq!(
                puzzle.distance(&position, &table.goal()).map(Some),
                table.distance(&position)
            );
            assert_eq!(
                puzzle.distance(&table.goal(), &position).map(Some),
                table.distance(&position)
            );
        }
    }
}

#[test]
fn the_command_prints_one_number_and_needs_no_table() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("distance --sizes 48").ok(), "1460151441686381\n");
    assert_eq!(scratch.run("distance 2d1d// /2d1d/").ok(), "3\n");
    assert_eq!(
        scratch.run("distance --json 1R/1B/1W 1w/1r/1b").json(),
        json!({"puzzle": "tricolour", "sizes": 1, "from": "1r/1b/1w", "to": "1w/1r/1b", "distance": 5})
    );
    assert_eq!(scratch.run("distance --json --sizes 3").json()["distance"], 29);
    assert!(scratch.files().is_empty());
}

#[test]
fn positions_of_different_sizes_or_colours_are_named_as_such() {
    let scratch = Scratch::new();
    for (arguments, expected) in [
        ("1t//1a 2t1a//2a1t", "different sizes: 1t//1a has 1 size, and 2t1a//2a1t has 2 sizes"),
        ("1t//1a 1r/1b/1w", "1r/1b/1w has other colours"),
        ("1t//1a 1t//", "TO: bad position: amber 1 is missing"),
        ("1t//1a", "<TO>"),
        ("--sizes 49", "from 1 to 48"),
        ("--sizes 1 1t//1a 1a//1t", "cannot be used with"),
    ] {
        scratch.run(&format!("distance {arguments}")).says(2, &[expected]);
    }
    let bicolour = Puzzle::built_in("bicolour").unwrap();
    assert!([0, 49].iter().all(|&n| matches!(bicolour.minimum(n), Err(Error::OutOfReach(_)))));
}
