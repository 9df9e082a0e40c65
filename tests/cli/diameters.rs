//! `diameter`.

use serde_json::json;

use crate::run::{Scratch, shipped};

#[test]
fn the_sums_of_classic_are_twice_those_of_oeis_a290004() {
    let scratch = Scratch::new();
    let lines = scratch.run("diameter --puzzle classic --sizes 1-6 --json").json_lines();
    let found = lines.iter().map(|it| json!([it["sizes"], it["diameter"], it["distance_sum"]]));
    let published = (1..).zip([3, 72, 1419, 26580, 487839, 8867088]);
    assert!(found.eq(published.map(|(n, sum)| json!([n, (1 << n) - 1, (2 * sum).to_string()]))));
    assert_eq!((&lines[1]["pairs"], &lines[1]["mean"]), (&json!("81"), &json!(144.0 / 81.0)));
    assert!(scratch.files().is_empty());
}

#[test]
fn its_two_positions_are_that_far_apart() {
    for (puzzle, sizes) in [("bicolour", 4), ("cyclic", 9), ("london", 1), ("lundon", 3)] {
        let found = shipped(&format!("diameter --puzzle {puzzle} --sizes {sizes} --json")).json();
        let [from, to] = ["from", "to"].map(|key| found[key].as_str().unwrap());
        let distance = shipped(&format!("distance --puzzle {puzzle} {from} {to}")).json();
        assert_eq!(distance, found["diameter"]);
    }
}

#[test]
fn the_text_says_which_pairs_it_counts() {
    let london = ["london 1: diameter 8, from", "over 1,296 ordered pairs\n"];
    shipped("diameter --puzzle london --sizes 1").says(0, &london);
    shipped("diameter --puzzle classic --sizes 2").says(0, &["sum 144 and mean 1.7778,"]);
    shipped("diameter --puzzle lundon --sizes 3").says(0, &["leaves out", "with no route"]);
}

#[test]
fn what_is_out_of_reach_is_refused_with_no_output() {
    for (arguments, expected) in [
        ("--sizes 1-30 --memory 200M", "the most that would fit is"),
        ("--puzzle four-colour --sizes 2", "needs over 134,217,728 edges"),
        ("--puzzle adjacent --sizes 34", "the limit is 33 sizes"),
        ("--puzzle london --sizes 1-2", "at 2 sizes, the start of london is impossible"),
        ("--sizes 0", "from 1 to 48"),
    ] {
        let ran = shipped(&format!("diameter {arguments}"));
        ran.says(2, &[expected]);
        assert!(ran.out.is_empty());
    }
}

#[test]
fn a_table_that_is_forecast_to_have_too_many_edges_is_not_tried() {
    crate::run::shipped("diameter --sizes 9").says(2, &["edges", "would fit is 8 sizes"]);
}
