//! `formula --fit`, against the recurrences that others have published.

use serde_json::{Value, json};

use crate::run::{Ran, Scratch, shipped};

fn recurrence(ran: Ran) -> Value {
    let fit = ran.json();
    assert_eq!((&fit["proved"], &fit["note"]), (&json!(false), &json!("fitted, not proved")));
    let coefficients =
        fit["coefficients"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    json!([Vec::from_iter(coefficients).join(" "), fit["from"], fit["checked_to"]])
}

/// OEIS A338024, A292764 and A338089 have it for n over 11, 10 and 9.
#[test]
fn the_conjecture_for_one_way_round_four_pegs_is_found_from_the_published_terms() {
    let (scratch, file) = (Scratch::new(), shipped("puzzles cyclic-four-pegs").ok());
    for (goal, from) in [("/d//", 12), ("//d/", 11), ("///d", 10)] {
        scratch.write("p.toml", file.replace("///d", goal));
        let ran = scratch.run("formula --fit --json --puzzle p.toml --sizes 1-21");
        assert_eq!(recurrence(ran), json!(["1 1 1 0 -2", from, 21]));
    }
}

/// A form `a·2ⁿ + b·n + c` obeys the recurrence of `(x − 2)(x − 1)²`, and so on.
#[test]
fn so_are_the_recurrences_of_the_published_closed_forms() {
    for (arguments, expected) in [
        ("classic", json!(["3 -2", 3, 48])),
        ("tricolour --sizes 1-20", json!(["4 -5 2", 5, 20])),
        ("bicolour --sizes 9-30", json!(["4 -5 2", 12, 30])),
        ("examples/puzzles/swap.toml", json!(["3 -1 -3 2", 5, 48])),
        ("examples/puzzles/doubled.toml", json!(["3 -2", 3, 48])),
        ("cyclic --sizes 1-40", json!(["3 0 -2", 4, 40])),
        ("lundon --sizes 1-10", json!(["3 0 -2", 4, 10])),
    ] {
        let ran = shipped(&format!("formula --fit --json --puzzle {arguments}"));
        assert_eq!(recurrence(ran), expected, "{arguments}");
    }
}

#[test]
fn terms_past_2_to_the_53_are_exact() {
    let fit = shipped("formula --fit --json --puzzle adjacent").json();
    assert_eq!(fit["minima"], Value::from_iter((1..=38).map(|n| (3_u64.pow(n) - 1).to_string())));
    shipped("formula --fit --puzzle adjacent --sizes 1-39").says(2, &["2^61", "limit is 38 sizes"]);
}

#[test]
fn none_is_found_for_four_pegs_in_a_row_or_from_too_few_terms() {
    for arguments in [
        "adjacent-four-pegs --sizes 1-12",
        "four-pegs --memory 30M",
        "classic --sizes 1-7",
        "london",
    ] {
        let ran = shipped(&format!("formula --fit --json --puzzle {arguments}"));
        ran.says(2, &["found no linear recurrence", "for n = 1 to"]);
        assert!(ran.out.is_empty());
    }
}

#[test]
fn what_formula_cannot_prove_points_to_a_fit() {
    shipped("formula --puzzle magnetic").says(2, &["discs that turn", "formula --fit"]);
    shipped("formula --puzzle four-colour")
        .says(2, &["limit of 10,000,000 comparisons", "formula --fit"]);
    let said = ["fitted, not proved", "checked to n = 48", "a(n) = 3*a(n-1) - 2*a(n-2), for"];
    shipped("formula --fit --puzzle classic").says(0, &said);
    shipped("formula --sizes 1-9").says(2, &["--fit"]);
    shipped("formula --fit --certificate c.json").says(2, &["cannot be used with"]);
}

/// There are 12ⁿ positions, and the eccentricity is 21·2ⁿ⁻² − 3n − 3 from five sizes.
#[test]
fn the_other_figures_are_fitted_too() {
    let fit = |arguments: &str| shipped(&format!("formula --fit {arguments}"));
    let eccentricity = fit("--json --column eccentricity --sizes 1-15");
    assert_eq!(recurrence(eccentricity), json!(["4 -5 2", 8, 15]));
    let all = fit("--json --puzzle classic --column positions").json();
    assert_eq!([&all["column"], &all["coefficients"]], [&json!("positions"), &json!(["3"])]);
    assert_eq!(all["terms"][19], 3_u64.pow(20).to_string());
    fit("--column positions --sizes 1-6").says(0, &["the positions of bicolour", "12*a(n-1), for"]);
    fit("--column farthest --sizes 1-5").says(2, &["that fits the farthest of bicolour"]);
    shipped("formula --column farthest").says(2, &["--fit"]);
}

#[test]
fn a_dead_end_is_null_in_a_range_and_no_term_of_a_fit() {
    let scratch = Scratch::new();
    let keys = "start = ['d//']\ngoal = ['//d']\nbarred = { disc = 'B' }";
    scratch.write("p.toml", format!("name = 'p'\ncolours = ['disc']\n{keys}"));
    assert_eq!(scratch.run("distance --puzzle p.toml --sizes 1-2").ok(), "1 1\n2 null\n");
    scratch
        .run("formula --fit --puzzle p.toml")
        .says(2, &["at 2 sizes, the start of p is a dead end"]);
}
