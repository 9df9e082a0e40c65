//! The catalogue's puzzles, against what others have published.

use hanoi_tables::{Figures, Method, Puzzle, PuzzleBuilder, Tables};

use crate::{minima, table};

fn named(name: &str) -> Puzzle {
    Puzzle::from_catalogue(name).unwrap()
}

/// Each puzzle's file credits its values.
#[test]
fn the_minima_are_the_published_ones() {
    let published: [(&str, &[u64]); 10] = [
        ("four-pegs", &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65]),
        ("five-pegs", &[1, 3, 5, 7, 11, 15, 19, 23, 27]),
        ("adjacent-four-pegs", &[3, 10, 19, 34, 57, 88, 123, 176, 253, 342]),
        ("star", &[2, 6, 12, 20, 32, 48, 66, 90, 122, 158]),
        (
            "cyclic-four-pegs",
            &[3, 10, 21, 40, 75, 134, 233, 400, 683, 1166, 1981, 3364, 5711, 9690],
        ),
        ("magnetic", &[1, 4, 11, 30, 83, 236, 687, 2026, 6023, 17984, 53819, 161254]),
        ("rainbow", &[1, 3, 7, 19, 43, 99, 235, 535, 1239, 2879, 6619, 15323]),
        ("lundon", &[3, 6, 15, 39, 105, 285, 777, 2121, 5793, 15825]),
        ("reversi", &[1, 4, 7, 12, 17, 24, 35, 50, 67]),
        ("checkers", &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 137]),
    ];
    for (name, expected) in published {
        assert_eq!(minima(&named(name), expected.len(), Method::Auto), expected, "{name}");
    }
}

/// OEIS A338024 and A292764.
#[test]
fn so_are_those_of_one_and_two_pegs_round_four() {
    let cyclic = named("cyclic-four-pegs").allowed_moves();
    for (goal, expected) in [
        ("/d//", [1, 6, 15, 28, 57, 98, 179, 304, 521, 894, 1519, 2576]),
        ("//d/", [2, 8, 18, 36, 66, 120, 210, 360, 618, 1052, 1790, 3040]),
    ] {
        let builder = PuzzleBuilder::new("p", &["disc"], &["d///"]).goal(&[goal]).moves(&cyclic);
        assert_eq!(minima(&builder.build().unwrap(), 12, Method::Layered), expected);
    }
}

/// OEIS A143807.
#[test]
fn so_are_the_numbers_of_shortest_solutions_on_four_pegs() {
    let count =
        |sizes| Figures::of(&table(&named("four-pegs"), sizes, Method::Auto)).optimal_solutions;
    let expected = [1_u32, 2, 2, 22, 40, 18, 2468, 11698, 11426, 2178, 74056628];
    assert!((1..=11).map(count).eq(expected.map(|count| Some(count.to_string()))));
}

#[test]
fn london_has_36_positions_and_a_diameter_of_8() {
    let london = table(&named("london"), 1, Method::Auto);
    let at = |distance| (0..london.count(distance).unwrap()).map(move |index| (distance, index));
    let all = (0..=london.eccentricity())
        .flat_map(at)
        .map(|(d, index)| london.position_at(d, index).unwrap());
    let towards =
        |goal| table(&named("london").with_goal(&goal).unwrap(), 1, Method::Auto).eccentricity();
    let eccentricities: Vec<u64> = all.map(towards).collect();
    assert_eq!((eccentricities.len(), eccentricities.iter().max()), (36, Some(&8)));
}

#[test]
fn auto_gives_one_way_moves_to_the_layered_method_and_the_rest_to_the_search() {
    for (name, sizes, method) in
        [("cyclic-four-pegs", 18, "layers"), ("star", 12, "search"), ("checkers", 16, "search")]
    {
        let puzzle = named(name);
        let jobs = Tables::default().plan(&puzzle, sizes..=sizes).unwrap();
        assert_eq!(jobs[0], format!("{name} {sizes} by {method}"));
    }
}
