//! `formula`, and the checker of its certificates.

use hanoi_tables::{Certificate, Rejection, Rule, Tables, prove_formula};
use num_rational::BigRational;
use serde_json::{Value, json};

use crate::run::{Scratch, encodings, project, shipped};
use crate::support::plain::{Spec, bicolour, classic, random_spec, spec, tricolour};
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
        let Spec { name, colours, start, goal, .. } = &spec;
        scratch.write(
            "p.toml",
            format!("name={name:?}\ncolours={colours:?}\nstart={start:?}\ngoal={goal:?}"),
        );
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

fn certificate(spec: &Spec) -> Value {
    json!(prove_formula(&puzzle(spec)).unwrap().0)
}

fn verdict(certificate: &Value) -> Result<(), Rejection> {
    Certificate::from_json(&certificate.to_string())?.check().map(drop)
}

/// Adds to each of a weight's three numbers.
fn nudge(weight: &mut Value, by: [i64; 3]) {
    let numbers = if weight.is_array() { weight.clone() } else { json!([0, 0, weight]) };
    *weight = json!([0, 1, 2].map(|term| numbers[term].as_i64().unwrap() + by[term]));
}

#[test]
fn a_claim_of_one_move_more_or_fewer_is_rejected_at_every_height() {
    let sound = certificate(&spec("doubled", &["teal", "amber"], &["ta//"], &["//ta"]));
    let first = sound["chains"][0]["first"].as_array().unwrap().len();
    let places = (1..first).map(|at| ("first", at, at)).chain([("cycle", 0, first)]);
    for (part, index, height) in places {
        for (by, rule) in [(1, Rule::NoneShorter), (-1, Rule::OneAsShort)] {
            let mut wrong = sound.clone();
            nudge(&mut wrong["chains"][0][part][index]["minimum"], [0, 0, by]);
            assert_eq!(verdict(&wrong), Err(Rejection::Broken { chain: 0, height, rule }));
        }
    }
}

#[test]
fn each_rule_is_broken_alone() {
    let text = std::fs::read_to_string(project("proof/bicolour.json")).unwrap();
    let sound: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(verdict(&sound), Ok(()));
    type Break = fn(&mut Value);
    let breaks: [(Rule, Break); 17] = [
        (Rule::Shape, |layer| drop(layer["start"]["parts"].as_array_mut().unwrap().pop())),
        (Rule::Shape, |layer| layer["nodes"][0]["edges"] = json!([])),
        (Rule::Shape, |layer| layer["piles"][0][0] = json!(2)),
        (Rule::Shape, |layer| layer["nodes"][0]["edges"][0] = json!(vec![[0, 0]; 17])),
        // A peg with no terms claims that its piles cannot be reached.
        (Rule::Move, |layer| layer["start"]["parts"][1][0][0] = json!([])),
        (Rule::ReadingOff, |layer| layer["start"]["bound"][0][0] = json!([])),
        (Rule::Excess, |layer| {
            let claims = layer["nodes"][0]["excess"].as_array_mut().unwrap();
            nudge(claims.iter_mut().find(|most| **most != 0).unwrap(), [0, 0, -1]);
        }),
        // Raising every part keeps the other rules.
        (Rule::Seed, |layer| raise(&mut layer["start"])),
        (Rule::Seed, |layer| {
            let facts = layer["nodes"][0]["entered"].as_array_mut().unwrap();
            raise(facts.iter_mut().find(|fact| !fact.is_null()).unwrap());
        }),
        (Rule::Move, |layer| nudge(&mut layer["start"]["parts"][1][1], [0, 0, 1])),
        (Rule::Move, |layer| nudge(&mut layer["start"]["parts"][1][0][2][0][0], [0, 0, 1])),
        (Rule::ReadingOff, |layer| nudge(&mut layer["start"]["bound"][1], [0, 0, 1])),
        (Rule::ReadingOff, |layer| nudge(&mut layer["start"]["bound"][0][1][0][0], [0, 0, 1])),
        (Rule::Route, |layer| layer["routines"][0]["moves"][0][0] = json!("BC")),
        (Rule::Route, |layer| layer["routines"][0]["moves"][0][1] = json!(999)),
        (Rule::Route, |layer| layer["routines"][0]["moves"] = json!([])),
        (Rule::Length, |layer| nudge(&mut layer["routines"][0]["length"], [0, 0, -1])),
    ];
    fn raise(fact: &mut Value) {
        for part in fact["parts"].as_array_mut().unwrap() {
            for terms in part[0].as_array_mut().unwrap() {
                terms
                    .as_array_mut()
                    .unwrap()
                    .iter_mut()
                    .for_each(|it| nudge(&mut it[0], [0, 0, 1]));
            }
            nudge(&mut part[1], [0, 0, 1]);
        }
    }
    for (number, (rule, change)) in breaks.into_iter().enumerate() {
        let mut wrong = sound.clone();
        change(&mut wrong["chains"][1]["first"][3]);
        assert_eq!(
            verdict(&wrong),
            Err(Rejection::Broken { chain: 1, height: 3, rule }),
            "{number}"
        );
    }
    for (pointer, value) in [("/1", json!(1)), ("/0/2", json!([]))] {
        let mut wrong = sound.clone();
        *wrong["chains"][1]["first"][0]["start"]["bound"].pointer_mut(pointer).unwrap() = value;
        assert_eq!(
            verdict(&wrong),
            Err(Rejection::Broken { chain: 1, height: 0, rule: Rule::Ground })
        );
    }
}

#[test]
fn a_certificate_that_holds_at_first_and_fails_later_is_rejected() {
    let sound = certificate(&classic());
    let chain = &sound["chains"][0];
    let [first, period] = ["first", "cycle"].map(|part| chain[part].as_array().unwrap().len());
    let broken = |rule| Err(Rejection::Broken { chain: 0, height: first + period, rule });

    // E(0) and E(1) are 0, so this minimum is true for two whole periods.
    let mut wrong = sound.clone();
    nudge(&mut wrong["chains"][0]["cycle"][0]["minimum"], [1, 0, 0]);
    assert_eq!(verdict(&wrong), broken(Rule::NoneShorter));

    // A length of 2^40 is true at every height up to 39, and too short after that.
    let mut wrong = sound.clone();
    let routines = wrong["chains"][0]["cycle"][0]["routines"].as_array_mut().unwrap();
    routines.last_mut().unwrap()["length"] = json!(1_u64 << 40);
    assert_eq!(verdict(&wrong), broken(Rule::Length));
}

#[test]
fn a_certificate_for_another_puzzle_is_rejected() {
    let sound = certificate(&spec("swap", &["teal", "amber"], &["t//a"], &["a//t"]));
    let changed = |key, value| {
        let mut wrong = sound.clone();
        wrong["puzzle"][key] = value;
        verdict(&wrong).unwrap_err()
    };
    let broken = |rule| Rejection::Broken { chain: 0, height: 1, rule };
    assert_eq!(changed("start", json!(["t/a/"])), broken(Rule::Seed));
    assert_eq!(changed("goal", json!(["a//t | /ta/"])), broken(Rule::ReadingOff));
    assert!(changed("name", json!("bicolour")).to_string().contains("that puzzle's definition"));
    assert!(changed("goal", json!(["a//t", "t//a"])).to_string().contains("must divide"));
}

#[test]
fn a_damaged_or_hostile_certificate_gets_a_clear_error() {
    let (scratch, sound) = (Scratch::new(), certificate(&classic()));
    let with = |pointer, value| {
        let mut wrong = sound.clone();
        *wrong.pointer_mut(pointer).unwrap() = value;
        wrong.to_string()
    };
    let (minimum, layer) = ("/chains/0/cycle/0/minimum", sound["chains"][0]["cycle"][0].clone());
    for (text, expected) in [
        (String::new(), "EOF while parsing"),
        (sound.to_string()[..999].to_owned(), "line 1 column 999"),
        ("[".repeat(100_000), "not a sound certificate"),
        (r#"{"format": 1}"#.to_owned(), "missing field `certificate`"),
        (with("/chains", json!([])), "must divide"),
        (with("/chains/0/first", json!([])), "1 to 56 first layers"),
        (with("/chains/0/cycle", json!(vec![layer; 64])), "1 to 12 in its cycle"),
        (with(minimum, json!(u64::MAX)), "not below 2^61"),
        (with(minimum, json!(-1)), "a whole number, or a list of three"),
        (with(minimum, json!([(1_u64 << 61) - 1, 0, 0])), "chain 0, height"),
        (with("/chains/0/cycle/0/start/bound/0/0/0/1", json!(u32::MAX)), "the rule for shape"),
        (with("/puzzle/colours", json!(["a", "b", "c", "d"])), "does not hold that puzzle"),
        (
            with(
                "/puzzle",
                json!({"name": "p", "colours": ["d"], "start": ["d///"], "goal": ["///d"]}),
            ),
            "more than three pegs",
        ),
    ] {
        scratch.write("c.json", text);
        scratch.run("verify c.json").says(1, &["WRONG c.json: ", expected]);
    }
    scratch.write("c.json", r#"{"certificate": 2, "anything": []}"#);
    scratch.run("verify c.json").says(2, &["has format 2"]);
    std::fs::File::create(scratch.path("c.json")).unwrap().set_len((1 << 26) + 1).unwrap();
    scratch.run("verify c.json").says(2, &["over the limit of 67,108,864 bytes"]);
}

#[test]
fn a_change_to_any_one_number_is_rejected_or_leaves_the_same_formula() {
    let sound = certificate(&spec("doubled", &["teal", "amber"], &["ta//"], &["//ta"])).to_string();
    let formula = |text: &str| Certificate::from_json(text)?.check().map(|theorem| theorem.formula);
    let (expected, mut random, mut rejected) =
        (formula(&sound).unwrap(), fastrand::Rng::with_seed(15), 0);
    let digits: Vec<usize> =
        sound.match_indices(|c: char| c.is_ascii_digit()).map(|it| it.0).collect();
    for _ in 0..2000 {
        let (mut text, at) = (sound.clone(), digits[random.usize(..digits.len())]);
        text.replace_range(at..=at, &random.digit(10).to_string());
        match formula(&text) {
            Ok(formula) => assert_eq!(formula, expected),
            Err(_) => rejected += 1,
        }
    }
    assert!(rejected > 1000, "{rejected}");
}
