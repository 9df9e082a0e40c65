//! `formula`, against published values, the plain search and proved tables.

use hanoi_tables::{Formula, Tables, prove_formula};
use num_bigint::BigInt;
use num_rational::BigRational;
use serde_json::{Value, json};

use crate::run::{Scratch, encodings, shipped};
use crate::support::plain::{Space, Spec, bicolour, classic, joins_every_peg, move_sets};
use crate::support::plain::{random_spec, restricted, spec, tricolour};
use crate::support::puzzle;

/// The minimum that the output of `formula --json` gives.
fn evaluate(formula: &Value, n: usize) -> BigRational {
    let whole = |number: u64| BigRational::from_integer(number.into());
    if let Some(listed) = formula["first"][n - 1].as_u64() {
        return whole(listed);
    }
    let form = &formula["forms"][n % formula["period"].as_u64().unwrap() as usize];
    let [a, b, c] =
        ["a", "b", "c"].map(|key| form[key].as_str().unwrap().parse::<BigRational>().unwrap());
    a * whole(1 << n) + b * whole(n as u64) + c
}

#[test]
fn the_formulas_are_the_published_ones() {
    let formula = |puzzle: &str| shipped(&format!("formula --json --puzzle {puzzle}")).ok();
    let line = |name, from, forms: &[[&str; 3]], first: &[u64]| {
        let forms: Vec<_> = forms.iter().map(|[a, b, c]| json!({"a": a, "b": b, "c": c})).collect();
        let formula = json!({"puzzle": name, "from": from, "period": forms.len(), "forms": forms, "first": first});
        format!("{formula}\n")
    };
    assert_eq!(
        formula("bicolour"),
        line("bicolour", 7, &[["83/16", "-3", "-3"]], &[3, 10, 29, 67, 147, 310])
    );
    assert_eq!(formula("tricolour"), line("tricolour", 2, &[["12", "-8", "-10"]], &[5]));
    assert_eq!(formula("classic"), line("classic", 1, &[["1", "0", "-1"]], &[]));
    assert_eq!(
        formula("examples/puzzles/doubled.toml"),
        line("doubled", 1, &[["4", "0", "-5"]], &[])
    );
    let swap = [["14/3", "-3", "-11/3"], ["14/3", "-3", "-10/3"]];
    assert_eq!(formula("examples/puzzles/swap.toml"), line("swap", 1, &swap, &[]));
    let merge: Value = serde_json::from_str(&formula("examples/puzzles/merge.toml")).unwrap();
    assert_eq!(
        [1, 2, 3, 4, 5].map(|n| evaluate(&merge, n).to_string()),
        ["2", "7", "19", "44", "96"]
    );
}

#[test]
fn the_formulas_of_random_puzzles_equal_their_tables_and_are_as_short_as_they_can_be() {
    let mut random = fastrand::Rng::with_seed(14);
    let two = |name, start, goal| spec(name, &["teal", "amber"], &[start], &[goal]);
    let mut specs =
        vec![(two("solved", "t//a", "t//a"), 5), (two("merge", "t//a", "/ta/|/at/"), 14)];
    for (like, most, periods) in [(classic(), 48, 5), (bicolour(), 14, 2), (tricolour(), 5, 2)] {
        let rounds = (1..=periods).cycle().take(if like.colours.len() < 3 { 10 } else { 2 });
        specs.extend(rounds.map(|period| (random_spec(&mut random, &like, period), most)));
    }
    for (spec, most) in specs {
        let (scratch, puzzle) = (Scratch::new(), puzzle(&spec));
        scratch.write("p.toml", file_of(&spec));
        let mut formula = scratch.run("formula --json --puzzle p.toml").json();
        for figures in Tables::default().figures(&puzzle, &Vec::from_iter(1..=most)).unwrap() {
            let (n, minimum) = (figures.sizes, figures.minimum.unwrap());
            assert_eq!(evaluate(&formula, n).to_string(), minimum.to_string(), "{spec:?} {n}");
        }

        let forms = formula["forms"].as_array().unwrap();
        let repeats = |by| (0..forms.len()).all(|at| forms[at] == forms[(at + by) % forms.len()]);
        assert!(!(1..forms.len()).any(repeats), "{formula}");
        if let Some(last) = formula["first"].as_array_mut().unwrap().pop() {
            let n = formula["from"].as_u64().unwrap() as usize - 1;
            assert_ne!(evaluate(&formula, n).to_string(), last.to_string(), "{formula}");
        }
    }
}

#[test]
fn a_puzzle_with_no_period_within_the_limit_gets_no_formula() {
    let scratch = Scratch::new();
    let start = format!("['d//'{}]", ", '/d/'".repeat(12));
    scratch.write("p.toml", format!("name='long'\ncolours=['d']\nstart={start}\ngoal=['//d']"));
    let ran = scratch.run("formula --puzzle p.toml --certificate c.json");
    ran.says(2, &["long shows no period of up to 12 sizes"]);
    assert!(ran.out.is_empty() && !scratch.path("c.json").exists());

    // Its shapes repeat, but every rule for the growth of its weights has a negative coefficient.
    scratch.write("p.toml", file_of(&restricted(bicolour(), &["AB", "BA", "BC", "CB", "CA"])));
    scratch.run("formula --puzzle p.toml").says(2, &["that gives a proof", "formula --fit"]);
}

#[test]
fn verify_states_the_puzzle_and_the_formula_however_the_certificate_is_saved() {
    let scratch = Scratch::new();
    let found = scratch.run("formula --puzzle classic --certificate c.json").ok();
    assert_eq!(
        found,
        "proved classic for every n, from [\"d//\"] to [\"//d\"]\n  minimum 2^n - 1, for n >= 1\n"
    );
    let pretty = format!("{:#}", serde_json::from_str::<Value>(&scratch.text("c.json")).unwrap());
    for bytes in encodings(&pretty) {
        scratch.write("c.json", bytes);
        assert_eq!(scratch.run("verify c.json").ok(), found);
    }
    let verdict = shipped("verify --json tests/fixtures/v1/swap-certificate.json").json();
    assert_eq!(
        [&verdict["verdict"], &verdict["goal_pattern"]],
        [&json!("proved"), &json!(["a//t"])]
    );
    assert_eq!(verdict["formula"]["forms"][1], json!({"a": "14/3", "b": "-3", "c": "-10/3"}));
    scratch.run("formula --certificate c.txt").says(2, &["must end in .json"]);
}

fn file_of(spec: &Spec) -> String {
    let Spec { name, colours, start, goal, moves, .. } = spec;
    format!("name={name:?}\ncolours={colours:?}\nstart={start:?}\ngoal={goal:?}\nmoves={moves:?}")
}

/// The coefficients of a proved recurrence, and where it begins.
fn recurrence(formula: &Value) -> (String, u64) {
    assert_eq!(formula["proved"], true);
    let coefficients = formula["coefficients"].as_array().unwrap().iter();
    let coefficients = Vec::from_iter(coefficients.map(|it| it.as_str().unwrap()));
    (coefficients.join(" "), formula["from"].as_u64().unwrap())
}

/// OEIS A292764 has these terms, and Colin Barker's conjecture for their generating function.
#[test]
fn the_conjecture_for_one_way_round_four_pegs_is_proved() {
    let puzzle =
        puzzle(&restricted(spec("", &["d"], &["d///"], &["//d/"]), &["AB", "BC", "CD", "DA"]));
    let formula = prove_formula(&puzzle).unwrap().1.formula;
    assert_eq!(formula.from(), 11);
    assert_eq!(formula.minima().nth(20), Some(353_210_u32.into()));
    let [numerator, denominator] = formula.generating_function();
    assert_eq!(numerator, [0, 2, 6, 8, 8, 4, 4, 4, 0, 0, -4].map(BigInt::from));
    assert_eq!(denominator, [1, -1, -1, -1, 0, 2].map(BigInt::from));
}

#[test]
fn each_recurrence_with_restricted_moves_is_the_one_that_is_fitted() {
    let examples =
        ["cyclic-bicolour", "adjacent-bicolour", "cyclic-tricolour", "adjacent-tricolour"];
    let examples = examples.map(|name| format!("examples/puzzles/{name}.toml"));
    for puzzle in examples.iter().map(String::as_str).chain(["cyclic", "adjacent"]) {
        let proved = shipped(&format!("formula --json --puzzle {puzzle}")).json();
        let fit = shipped(&format!("formula --fit --json --puzzle {puzzle}")).json();
        assert_eq!(
            [&proved["coefficients"], &proved["from"]],
            [&fit["coefficients"], &fit["from"]]
        );
        assert_eq!(
            proved["minima"].as_array().unwrap()[..],
            fit["minima"].as_array().unwrap()[..24]
        );
    }
    assert_eq!(recurrence(&shipped("formula --json --puzzle adjacent").json()), ("4 -3".into(), 3));
    assert_eq!(
        shipped("formula --puzzle cyclic").ok(),
        "proved cyclic for every n, from [\"d//\"] to [\"//d\"], with the moves AB BC CA\n  \
         minimum a(n) = 3*a(n-1) - 2*a(n-3), for n >= 4\n  minimum 2, 7, 21, for n = 1 to 3\n"
    );
}

/// The formula's minima equal those of the plain search, and then those of proved tables.
fn assert_is_true(spec: &Spec, formula: &Formula, tables: usize) {
    let minima = Vec::from_iter(formula.minima().take(tables));
    for sizes in 1..=2000_usize.ilog(spec.stacks().len()) as usize {
        let space = Space::new(spec, sizes);
        assert_eq!(minima[sizes - 1], space.distances()[space.start].into(), "{spec:?} {sizes}");
    }
    for figures in Tables::default().figures(&puzzle(spec), &Vec::from_iter(1..=tables)).unwrap() {
        assert_eq!(minima[figures.sizes - 1], figures.minimum.unwrap().into(), "{spec:?}");
    }
}

#[test]
fn one_colour_has_a_true_formula_under_every_set_of_moves_that_joins_the_pegs() {
    let sets = Vec::from_iter(move_sets().filter(|moves| joins_every_peg(moves)));
    assert_eq!(sets.len(), 18);
    for moves in sets {
        for goal in ["/d/", "//d"] {
            let spec = restricted(spec("", &["disc"], &["d//"], &[goal]), &moves);
            assert_is_true(&spec, &prove_formula(&puzzle(&spec)).unwrap().1.formula, 30);
        }
    }
}

#[test]
fn the_formulas_of_random_puzzles_with_restricted_moves_or_like_discs_are_true() {
    let mut random = fastrand::Rng::with_seed(33);
    let sets = Vec::from_iter(move_sets().filter(|moves| joins_every_peg(moves)));
    let kinds = [
        (classic(), 24),
        (bicolour(), 9),
        (spec("", &["disc"], &["dd//"], &["//dd"]), 12),
        (spec("", &["disc", "ecru"], &["dde//"], &["//dde"]), 6),
    ];
    let mut proved = 0;
    for (like, tables) in kinds.iter().cycle().take(32) {
        let like = restricted(like.clone(), &sets[random.usize(..sets.len())]);
        let period = random.usize(1..=2);
        let spec = random_spec(&mut random, &like, period);
        match prove_formula(&puzzle(&spec)) {
            Ok((_, theorem)) => {
                assert_is_true(&spec, &theorem.formula, *tables);
                proved += 1;
            }
            Err(error) => assert!(error.to_string().contains("shows no period"), "{error}"),
        }
    }
    assert!(proved >= 16, "{proved}");
}

/// The layers' shapes have a period of 2, and the forms have one of 3.
#[test]
fn a_closed_form_is_found_whatever_the_period_of_its_certificate() {
    let formula =
        prove_formula(&puzzle(&spec("p", &["d"], &["d//"], &["d//", "/d/"]))).unwrap().1.formula;
    let closed = formula.closed_form.as_ref().unwrap();
    assert_eq!(closed.forms.len(), 3);
    for (minimum, sizes) in formula.minima().zip(1..60).skip(closed.first.len()) {
        assert_eq!(closed.forms[sizes % 3].at(sizes).to_string(), minimum.to_string());
    }
}

#[test]
fn the_terms_go_on_past_any_table() {
    let terms = shipped("formula --puzzle adjacent --terms 199-201").ok();
    let line = |n: u32| format!("{n} {}\n", BigInt::from(3).pow(n) - 1);
    assert_eq!(terms, [199, 200, 201].map(line).concat());
    assert_eq!(shipped("formula --terms 6-7").ok(), "6 310\n7 640\n");
    let long = shipped("formula --puzzle classic --terms 3320-3324");
    assert!(long.out.lines().count() == 5 && long.err.contains("term 3322 has over 1,000 digits"));
    for range in ["0-3", "1-1000001", "x"] {
        shipped(&format!("formula --terms {range}")).says(2, &["from 1 to 1,000,000"]);
    }
    for other in ["--json", "--fit", "--format latex"] {
        shipped(&format!("formula --terms 1-3 {other}")).says(2, &["cannot be used with"]);
    }
}

#[test]
fn latex_has_the_formula_and_its_generating_function() {
    let latex = |puzzle: &str| shipped(&format!("formula --format latex --puzzle {puzzle}"));
    latex("classic").says(0, &["$a(n) = 2^n - 1$", "$P(x) = x$", "$Q(x) = 1 - 3x + 2x^{2}$"]);
    latex("bicolour")
        .says(0, &["$n \\ge 7$, $a(n) = 83 \\cdot 2^{n-4} - 3n - 3$", "$147$, $310$."]);
    latex("cyclic").says(0, &["$a(n) = 3{a(n-1)} - 2{a(n-3)}$", "$P(x) = 2x + x^{2}$"]);
    latex("examples/puzzles/swap.toml")
        .says(0, &["$n \\bmod 2 = 1$, $a(n) = (14 \\cdot 2^n - 9n - 10)/3$"]);
}
