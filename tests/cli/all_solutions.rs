//! `solve --all`, against the plain search and the index.

use std::io::{BufRead, BufReader};

use hanoi_tables::{AllSolutions, Method, Table, generate};

use crate::run::{command, project, shipped, shipped_with};
use crate::support::plain::{DEAD_END, Space, bicolour, four_pegs, magnetic, tricolour};
use crate::support::puzzle;
use crate::support::random::random_space;

/// Up to so many ways downhill, in alphabetical order.
fn ways_down(space: &Space, distances: &[u64], from: usize, most: usize) -> Vec<String> {
    if distances[from] == 0 {
        return vec![String::new()];
    }
    let mut ways = Vec::new();
    for &(step, to) in space.moves[from].iter().filter(|it| distances[it.1] < distances[from]) {
        if ways.len() < most {
            let rest = ways_down(space, distances, to, most - ways.len());
            ways.extend(rest.iter().map(|rest| format!("{step}{rest}")));
        }
    }
    ways
}

#[test]
fn they_are_those_of_the_plain_search_for_any_mix_of_keys() {
    let (mut random, mut with_several) = (fastrand::Rng::with_seed(25), 0);
    for _ in 0..60 {
        let space = random_space(&mut random, false, 3000);
        let (distances, bytes) =
            (space.distances(), generate(&puzzle(&space.spec), space.sizes, Method::Auto));
        let table = Table::from_bytes(&bytes.unwrap()).unwrap();
        let from = random
            .choice(Vec::from_iter((0..distances.len()).filter(|&at| distances[at] < DEAD_END)))
            .unwrap();
        let position = table.parse(&space.text(from)).unwrap();
        let mut all = AllSolutions::new(&table, position).unwrap();
        let next =
            || Some(all.advance().unwrap()?.map(|step| step.to_string()).collect::<String>());
        let found = Vec::from_iter(std::iter::from_fn(next).take(500));
        assert_eq!(found, ways_down(&space, &distances, from, 500), "{:?}", space.spec);
        with_several += usize::from(found.len() > 1);
    }
    assert!(with_several > 20);
}

#[test]
fn there_are_as_many_as_the_index_counts_and_each_is_legal_and_shortest() {
    let index = shipped("stats --format json").json();
    for (spec, sizes) in [(bicolour(), 7), (tricolour(), 4), (four_pegs(), 8), (magnetic(), 5)] {
        let mut entries = index.as_array().unwrap().iter();
        let entry = entries.find(|it| it["puzzle"] == spec.name && it["sizes"] == sizes).unwrap();
        let listed = shipped(&format!("solve --all --puzzle {} --sizes {sizes}", spec.name)).ok();
        assert_eq!(entry["optimal_solutions"], listed.lines().count().to_string());
        assert!(listed.lines().is_sorted_by(|one, other| one < other));
        for line in listed.lines() {
            assert!(
                spec.is_solved_by(sizes, line.split(' '))
                    && entry["minimum"] == line.split(' ').count()
            );
        }
    }
}

#[test]
fn each_notation_keeps_a_solution_to_a_line_that_check_reads() {
    for notation in ["letters", "digits", "words", "groups"] {
        let listed =
            shipped(&format!("solve --all --puzzle tricolour --sizes 2 --notation {notation}"))
                .ok();
        assert_eq!(listed.lines().count(), 30);
        let last = listed.lines().last().unwrap();
        let graded = shipped_with("check --puzzle tricolour --sizes 2 --json -", last).json();
        assert_eq!(graded["verdict"], "optimal", "{last}");
    }
    let objects = shipped("solve --all --puzzle tricolour --sizes 2 --json").json_lines();
    assert_eq!(
        (objects.len(), &objects[0]),
        (30, &shipped("solve --puzzle tricolour --sizes 2 --json").json())
    );
}

#[test]
fn a_goal_has_one_solution_and_a_dead_end_has_none() {
    assert_eq!(shipped("solve --all --from 1a//1t").ok(), "\n");
    assert_eq!(shipped("solve --all --from 1d/// --to /1d//").ok(), "AB\n");
    let dead_end =
        shipped("solve --all --json --puzzle tests/fixtures/v3/every-key.toml --sizes 2");
    assert!(
        dead_end.status == Some(1) && dead_end.out.is_empty() && dead_end.err.contains("dead end")
    );
    shipped("solve --all --sizes 3 --strategy bowler").says(2, &["leave out --strategy"]);
    shipped("solve --all --puzzle classic --sizes 25").says(2, &["limit of 20,000,000"]);
}

#[test]
fn a_list_too_long_to_hold_streams() {
    let arguments = "solve --all --puzzle cyclic-four-pegs --sizes 10";
    let mut child = command(&project(""), arguments).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(first.split(' ').count(), 1166);
}
