//! What cannot fit is refused, and what is said to fit does.

use hanoi_tables::{Error, Method, Remedy, Table, Tables, generate, generate_within};

use crate::support::plain::{
    Spec, bicolour, classic, four_pegs, magnetic, restricted, spec, tricolour,
};
use crate::support::puzzle;

/// Two colours whose table doubles with each size, although it has only three pegs.
fn doubling() -> Spec {
    let free = spec("", &["blue", "ecru"], &["/eb/"], &["//eb|e//b", "b/e/"]);
    restricted(free, &["AB", "BA", "BC", "CA", "CB"])
}

#[test]
fn each_method_refuses_what_cannot_fit_and_makes_the_size_that_it_names() {
    const MEMORY: u64 = 60_000_000;
    for (spec, method, too_many, at_least) in [
        (bicolour(), Method::Bfs, 15, 8),
        (tricolour(), Method::Bfs, 7, 3),
        (tricolour(), Method::Auto, 12, 3),
        (doubling(), Method::Auto, 22, 9),
        (four_pegs(), Method::Auto, 30, 10),
        (four_pegs(), Method::Layered, 14, 8),
    ] {
        let puzzle = puzzle(&spec);
        let Err(Error::OutOfReach(why)) = generate_within(&puzzle, too_many, method, MEMORY) else {
            panic!("{} {too_many} is not refused", spec.name)
        };
        let most = why.split("the most that would fit is ").nth(1).expect(&why);
        let most: usize = most.split(' ').next().unwrap().parse().unwrap();
        assert!(why.contains("`memory` is 60.0 MB") && most >= at_least, "{why}");
        assert_eq!(why.remedies().next(), Some(&Remedy::Setting { name: "memory", value: None }));
        let file = generate_within(&puzzle, most, method, MEMORY).expect(&why);
        assert_eq!(Table::from_bytes(&file).unwrap().sizes(), most);
    }
}

#[test]
fn a_job_that_had_no_forecast_still_names_a_size_when_it_runs_out() {
    let error = generate_within(&puzzle(&tricolour()), 6, Method::Auto, 20_000_000).unwrap_err();
    assert!(
        error.to_string().contains("than the 20.0 MB of `memory`; the most that would fit is"),
        "{error}"
    );
}

#[test]
fn a_puzzle_of_known_reach_is_refused_at_once_past_its_limit() {
    for (spec, method, limit) in [
        (classic(), Method::Bfs, 20),
        (bicolour(), Method::Bfs, 15),
        (tricolour(), Method::Bfs, 7),
        (tricolour(), Method::Auto, 12),
    ] {
        let error = generate(&puzzle(&spec), limit + 1, method).unwrap_err();
        assert!(
            matches!(&error, Error::OutOfReach(why) if why.contains(&format!("{limit} sizes")))
        );
    }
}

/// This table nearly fills the limit on edges, and its growth slows sharply just in time.
#[test]
fn the_forecast_lets_the_largest_known_table_be_tried() {
    let cyclic = puzzle(&restricted(tricolour(), &["AB", "BC", "CA"]));
    assert!(Tables::default().memory(6_000_000_000).plan(&cyclic, 12..=12).is_ok());
}

#[test]
fn the_search_refuses_too_many_levels() {
    for (spec, sizes, why) in [
        (magnetic(), 30, "over 4,194,304 levels; the most that would fit is 14 sizes"),
        (restricted(bicolour(), &["AB", "BC", "CA"]), 13, "limit is 12 sizes"),
    ] {
        let error = generate(&puzzle(&spec), sizes, Method::Bfs).unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
}

#[test]
fn no_method_takes_sizes_that_a_position_cannot_have() {
    for method in [Method::Auto, Method::Bfs, Method::Layered] {
        for sizes in [0, 49, usize::MAX] {
            let error = generate(&puzzle(&classic()), sizes, method).unwrap_err();
            assert!(matches!(&error, Error::OutOfReach(why) if why.contains("1 to 48 sizes")));
        }
    }
}
