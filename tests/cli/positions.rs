//! Positions at a distance.

use std::io::{BufRead, BufReader};

use hanoi_tables::Table;
use serde_json::json;

use crate::run::{command, project, shipped};
use crate::support::plain::{Space, bicolour, classic, four_pegs, magnetic, tricolour};

#[test]
fn each_distance_lists_its_positions_in_edge_order() {
    for (spec, sizes) in [(classic(), 4), (bicolour(), 3), (tricolour(), 2)] {
        let space = Space::new(&spec, sizes);
        let distances = space.distances();
        for distance in 0..=*distances.iter().max().unwrap() {
            let there = (0..distances.len()).filter(|&at| distances[at] == distance);
            let arguments = format!("--puzzle {} --sizes {sizes} --distance {distance}", spec.name);
            let listed = shipped(&format!("positions {arguments}")).ok();
            assert!(listed.lines().eq(there.map(|at| space.text(at))), "{arguments}");
        }
    }
}

#[test]
fn counts_equal_the_shipped_histograms() {
    let index = shipped("stats --format json").json();
    for entry in index.as_array().unwrap() {
        let read = |key: &str| std::fs::read(project("data").join(entry[key].as_str().unwrap()));
        let table = Table::from_bytes(&read("file").unwrap()).unwrap();
        assert_eq!(table.eccentricity(), entry["eccentricity"]);
        let histogram = String::from_utf8(read("histogram").unwrap()).unwrap();
        let stride = 1 + table.eccentricity() as usize / 100;
        for (distance, row) in (0..).zip(histogram.lines().skip(1)).step_by(stride) {
            assert_eq!(format!("{distance},{}", table.count(distance).unwrap()), row);
        }
    }
}

#[test]
fn a_count_is_one_number_or_one_object() {
    assert_eq!(shipped("positions --sizes 5 --distance 25 --count").ok(), "266\n");
    assert_eq!(
        shipped("positions --puzzle tricolour --sizes 6 --distance 25 --count --json").json(),
        json!({"puzzle": "tricolour", "sizes": 6, "distance": 25, "count": 3090})
    );
    assert_eq!(shipped("positions --sizes 1 --distance 4 --count").ok(), "0\n");
    let none = shipped("positions --sizes 1 --distance 4");
    assert!(none.status == Some(0) && none.out.is_empty() && none.err.contains("greatest is 3"));
}

#[test]
fn a_sample_is_part_of_the_list_and_depends_on_its_seed() {
    let list = |more: &str| shipped(&format!("positions --sizes 5 --distance 25 {more}"));
    let all = list("--json").json_lines();
    let sample = list("--json --sample 100 --seed 2026-12-25").json_lines();
    let indices: Vec<u64> = sample.iter().map(|line| line["index"].as_u64().unwrap()).collect();
    assert!(indices.len() == 100 && indices.is_sorted_by(|a, b| a < b));
    assert!(indices.iter().map(|&index| &all[index as usize]).eq(&sample));
    assert_eq!(list("--sample 5").ok(), list("--sample 5 --seed 0").ok());
    assert_ne!(list("--sample 5").ok(), list("--sample 5 --seed 1").ok());
    assert_eq!(list("--sample 266").ok(), list("").ok());
    list("--sample 267").says(2, &["no sample of 267", "266 positions"]);
}

#[test]
fn a_range_takes_each_distance_in_turn() {
    let list = |distance: &str, more| {
        shipped(&format!("positions --sizes 3 --distance {distance} {more}"))
    };
    for more in ["", "--json", "--sample 4 --seed monday", "--count --json"] {
        let each: String = (5..=9).map(|it| list(&it.to_string(), more).ok()).collect();
        assert_eq!(list("5-9", more).ok(), each);
    }
    let counts = list("0-18446744073709551615", "--count");
    let histogram = std::fs::read_to_string(project("data/bicolour/03.histogram.csv")).unwrap();
    assert!(counts.out.replace(' ', ",").lines().eq(histogram.lines().skip(1)));
    assert!(
        counts.status == Some(0) && counts.err.contains("greatest distance of bicolour 3 is 30")
    );

    let short = list("29-30", "--sample 5");
    assert_eq!(short.out, list("29", "--sample 5").ok() + &list("30", "").ok());
    assert!(short.status == Some(0) && short.err.contains("4 positions at distance 30"));
    list("9-5", "").says(2, &["did you mean 5-9"]);
    list("5-", "").says(2, &["expected a number of moves"]);
}

#[test]
fn with_a_goal_of_its_own_it_lists_the_positions_so_far_from_that() {
    let mut random = fastrand::Rng::with_seed(25);
    for (spec, sizes) in [(tricolour(), 2), (four_pegs(), 4), (magnetic(), 3)] {
        let mut space = Space::new(&spec, sizes);
        let possible = (0..space.positions.len()).filter(|&at| space.is_possible[at]);
        let to = random.choice(Vec::from_iter(possible)).unwrap();
        space.is_goal = (0..space.positions.len()).map(|other| other == to).collect();
        let (distances, to) = (space.distances(), space.text(to));
        let mut expected =
            Vec::from_iter((0..distances.len()).filter(|&at| (1..=3).contains(&distances[at])));
        expected.sort_by_key(|&at| distances[at]);
        let arguments = format!("positions --puzzle {} --to {to} --distance 1-3 --json", spec.name);
        let lines = shipped(&arguments).json_lines();
        let found = lines.iter().map(|it| json!([it["position"], it["distance"], it["to"]]));
        assert!(found.eq(expected.iter().map(|&at| json!([space.text(at), distances[at], to]))));
    }
    shipped("positions --sizes 3 --to 1t//1a --distance 1").says(2, &["--to has 1 size"]);
    shipped("positions --distance 1").says(2, &["--sizes"]);
}

#[test]
fn what_is_past_a_limit_is_refused_at_once() {
    shipped("positions --sizes 48 --distance 1").says(2, &["2^53", "limit is 14 sizes"]);
    shipped("positions --puzzle classic --sizes 34 --distance 1").says(2, &["limit is 33 sizes"]);
    assert_eq!(shipped("positions --puzzle classic --sizes 33 --distance 7 --count").ok(), "8\n");
    shipped("positions --sizes 12 --distance 9000 --sample 10000001").says(2, &["10,000,000"]);
    shipped("positions --sizes 3 --distance -1").says(2, &["--distance"]);
}

#[test]
fn a_list_too_long_to_hold_streams() {
    let arguments = "positions --sizes 12 --distance 15000";
    let mut child = command(&project(""), arguments).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(shipped(&format!("probe --json {first}")).json()["distance"], 15000);
}
