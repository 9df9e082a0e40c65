//! `distance`, against the plain search and the tables.

use std::io::{BufRead, BufReader};

use hanoi_tables::{Distance, Error, Puzzle, Table, Tables};
use serde_json::json;

use crate::run::{Scratch, command, project, shipped};
use crate::support::plain::{Space, bicolour, classic, random_spec, tricolour};
use crate::support::plain::{joins_every_peg, move_sets, restricted};
use crate::support::puzzle;
use crate::support::random::random_space;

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
fn with_any_pegs_moves_and_discs_no_table_is_needed() {
    let (mut random, mut answered) = (fastrand::Rng::with_seed(25), [0; 7]);
    for _ in 0..60 {
        let mut space = random_space(&mut random, true, 8000);
        let (spec, puzzle) = (space.spec.clone(), puzzle(&space.spec));
        let tables = Tables::default();
        let mut compare = |found: Distance, expected| {
            assert_eq!(found.moves, Some(expected), "{spec:?}");
            answered[spec.pegs()] += usize::from(!found.is_proved);
        };
        for (minimum, sizes) in tables.minima(&puzzle, 1..=space.sizes).zip(1..) {
            let smaller = Space::new(&spec, sizes);
            compare(minimum.unwrap(), smaller.distances()[smaller.start]);
        }
        let to = random.usize(..space.positions.len());
        space.is_goal = (0..space.positions.len()).map(|other| other == to).collect();
        let expected = space.distances();
        for from in (0..8).map(|_| random.usize(..expected.len())) {
            let [one, other] = [from, to].map(|it| puzzle.parse(&space.text(it)).unwrap());
            compare(tables.distance(&puzzle, &one, &other).unwrap(), expected[from]);
        }
    }
    assert!(answered[3..].iter().all(|&count| count >= 20), "{answered:?}");
}

#[test]
fn one_way_round_four_pegs_never_needs_a_table_and_free_moves_soon_do() {
    let minimum = |name, sizes, memory| {
        let (tables, puzzle) =
            (Tables::default().memory(memory), Puzzle::from_catalogue(name).unwrap());
        let found = tables.minima(&puzzle, sizes..=sizes).next().unwrap();
        found.map(|minimum| (minimum.moves, minimum.is_proved)).ok()
    };
    // The last published term of OEIS A338089.
    assert_eq!(minimum("cyclic-four-pegs", 21, 1 << 30), Some((Some(390_775), false)));
    assert!(matches!(minimum("cyclic-four-pegs", 48, 1 << 30), Some((Some(_), false))));
    assert_eq!(minimum("cyclic-four-pegs", 48, 1 << 20), None);
    assert_eq!(minimum("four-pegs", 48, 1 << 26), None);
    assert_eq!(minimum("magnetic", 1, 1 << 30), Some((Some(1), true)));
}

#[test]
fn a_range_is_a_b_file_whichever_method_gives_each_term() {
    let scratch = Scratch::new();
    let b_file = |first, terms: &[u64]| -> String {
        (first..).zip(terms).map(|(n, term): (u8, _)| format!("{n} {term}\n")).collect()
    };
    for (arguments, expected) in [
        ("--sizes 1-7", b_file(1, &[3, 10, 29, 67, 147, 310, 640])),
        ("--sizes 3-3", b_file(3, &[29])),
        ("--puzzle four-pegs --sizes 7-12", b_file(7, &[25, 33, 41, 49, 65, 81])),
        ("--puzzle magnetic --sizes 2-5", b_file(2, &[4, 11, 30, 83])),
    ] {
        let ran = scratch.run(&format!("distance --data none {arguments}"));
        assert_eq!((ran.status, ran.out), (Some(0), expected));
    }
    assert!(scratch.files().is_empty());
    let each = (2..=3).map(|sizes| shipped(&format!("distance --json --sizes {sizes}")).json());
    assert!(each.eq(shipped("distance --json --sizes 2-3").json_lines()));
}

#[test]
fn a_distance_says_whether_it_is_proved() {
    assert_eq!(shipped("distance --json --sizes 40").json()["proved"], false);
    assert_eq!(shipped("distance --json --puzzle magnetic --sizes 3").json()["proved"], true);
    assert!(
        shipped("distance --sizes 2-40").err.contains("n = 2 to 40 are computed, with no proof")
    );
    shipped("distance --puzzle magnetic --sizes 1-3").ok();
}

#[test]
fn a_range_gives_each_line_before_it_works_on_the_next() {
    let mut child =
        command(&project(""), "distance --puzzle reversi --sizes 1-11").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "1 1");
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(lines.count() < 10);
}

#[test]
fn a_range_that_ends_out_of_reach_is_refused_before_any_large_table() {
    let refused = shipped("distance --puzzle adjacent --sizes 1-48");
    refused.says(2, &["the limit is 33 sizes"]);
    assert!(refused.out.is_empty());
    let refused = shipped("distance --puzzle four-pegs --sizes 1-48 --memory 200M");
    refused.says(2, &["four-pegs 48", "the most that would fit is"]);
    assert!(refused.out.starts_with("1 1\n2 3\n") && refused.out.lines().count() < 13);
    shipped("distance --sizes 5-2").says(2, &["did you mean 2-5"]);
}

#[test]
fn a_distance_past_2_to_the_53_is_refused_for_any_puzzle() {
    let scratch = Scratch::new();
    let keys = "start = ['dd//']\ngoal = ['//dd']\nmoves = 'adjacent'";
    scratch.write("p.toml", format!("name = 'p'\ncolours = ['disc']\n{keys}"));
    let ran = scratch.run("distance --puzzle p.toml --sizes 1-48");
    ran.says(2, &["p 33 has a distance of 2^53 or more"]);
    let doubled = (1..=32).map(|n| format!("{n} {}", 2 * (3_u64.pow(n) - 1)));
    assert!(doubled.eq(ran.out.lines()));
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
            assert_eq!(puzzle.distance(&position, &table.goal()), table.distance(&position));
            assert_eq!(puzzle.distance(&table.goal(), &position), table.distance(&position));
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
        json!({"puzzle": "tricolour", "sizes": 1, "from": "1r/1b/1w", "to": "1w/1r/1b", "distance": 5, "proved": false})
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
        ("1t//1a", "give two positions"),
        ("--sizes 49", "from 1 to 48"),
        ("--sizes 1 1t//1a 1a//1t", "cannot be used with"),
    ] {
        scratch.run(&format!("distance {arguments}")).says(2, &[expected]);
    }
    let bicolour = Puzzle::built_in("bicolour").unwrap();
    assert!([0, 49].iter().all(|&n| matches!(bicolour.minimum(n), Err(Error::OutOfReach(_)))));
}
