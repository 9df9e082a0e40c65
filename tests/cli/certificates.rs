//! The checker of certificates, given wrong and damaged ones, and those of each format.

use hanoi_tables::{Certificate, Rejection, Rule, prove_formula};
use serde_json::{Value, json};

use crate::run::{Scratch, project, shipped};
use crate::support::plain::{Spec, bicolour, classic, restricted, spec};
use crate::support::puzzle;

fn certificate(spec: &Spec) -> Value {
    json!(prove_formula(&puzzle(spec)).unwrap().0)
}

fn saved(path: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(project(path)).unwrap()).unwrap()
}

fn verdict(certificate: &Value) -> Result<(), Rejection> {
    Certificate::migrated(&certificate.to_string())?.check().map(drop)
}

fn broken(chain: usize, height: usize, rule: Rule) -> Result<(), Rejection> {
    Err(Rejection::Broken { chain, height, rule })
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

/// Adds to one of a weight's numbers.
fn nudge(weight: &mut Value, place: usize, by: i64) {
    let mut numbers = weight.as_array().cloned().unwrap_or(vec![weight.clone()]);
    numbers.resize(numbers.len().max(place + 1), json!(0));
    numbers[place] = json!(numbers[place].as_i64().unwrap() + by);
    *weight = json!(numbers);
}

#[test]
fn a_claim_of_one_move_more_or_fewer_is_rejected_at_every_height() {
    let mut sound = certificate(&restricted(bicolour(), &["AB", "BC", "CA"]));
    let [first, cycle] = ["first", "cycle"].map(|part| list(&mut sound["chains"][1][part]).len());
    let places = (0..first).map(|at| ("first", at)).chain((0..cycle).map(|at| ("cycle", at)));
    for (height, (part, index)) in (1..).zip(places) {
        for (by, rule) in [(1, Rule::NoneShorter), (-1, Rule::OneAsShort)] {
            let mut wrong = sound.clone();
            nudge(&mut wrong["chains"][1][part][index]["start"]["goal"], 0, by);
            assert_eq!(verdict(&wrong), broken(1, height, rule));
        }
    }
}

#[test]
fn each_rule_is_broken_alone() {
    let sound = saved("proof/bicolour.json");
    assert_eq!(verdict(&sound), Ok(()));
    fn each_node(layer: &mut Value, key: &str, value: Value) {
        list(&mut layer["nodes"]).iter_mut().for_each(|node| node[key] = value.clone());
    }
    fn first_entered(layer: &mut Value) -> &mut Value {
        list(&mut layer["nodes"][0]["entered"]).iter_mut().find(|fact| !fact.is_null()).unwrap()
    }
    // Each changes height 3. What is only missing there is missed at the next.
    type Break = fn(&mut Value);
    let breaks: [(usize, Rule, Break); 18] = [
        (3, Rule::Shape, |layer| drop(list(&mut layer["start"]["parts"]).pop())),
        (3, Rule::Shape, |layer| drop(list(&mut layer["start"]["gates"]).pop())),
        (3, Rule::Shape, |layer| layer["start"]["gates"][0][1] = json!(999)),
        (3, Rule::Shape, |layer| layer["nodes"][0]["edges"] = json!([])),
        (3, Rule::Shape, |layer| layer["nodes"][0]["edges"][0] = json!(vec![[0, 0]; 65])),
        (3, Rule::Shape, |layer| layer["nodes"][0]["excess"] = json!([[0, 999]])),
        (3, Rule::Shape, |layer| layer["nodes"][0]["entered"] = json!([])),
        (4, Rule::Entry, |layer| each_node(layer, "entered", json!([null, null, null]))),
        (4, Rule::Cover, |layer| each_node(layer, "excess", json!([]))),
        // A part with no terms claims that its gates cannot be reached.
        (3, Rule::Cover, |layer| layer["start"]["parts"][0][1] = json!([])),
        (3, Rule::Cover, |layer| nudge(&mut layer["start"]["parts"][0][1][0][0], 0, 1)),
        (3, Rule::Arrival, |layer| nudge(&mut layer["start"]["parts"][0][0][0][0], 0, -1)),
        (3, Rule::Arrival, |layer| {
            let terms = list(&mut layer["start"]["parts"][0][1]);
            terms.push(json!([999, terms[0][1]]));
        }),
        (3, Rule::ReadingOff, |layer| nudge(&mut layer["start"]["gates"][0][0], 0, 1)),
        (3, Rule::ReadingOff, |layer| nudge(&mut layer["start"]["gates"][0][0], 0, -1)),
        (3, Rule::NoneShorter, |layer| nudge(&mut first_entered(layer)["goal"], 0, 1)),
        (3, Rule::OneAsShort, |layer| nudge(&mut first_entered(layer)["goal"], 0, -1)),
        (3, Rule::Excess, |layer| {
            let mut claims =
                list(&mut layer["nodes"]).iter_mut().flat_map(|it| list(&mut it["excess"]));
            nudge(&mut claims.find(|claim| claim[0] != 0).unwrap()[0], 0, -1);
        }),
    ];
    for (number, (height, rule, change)) in breaks.into_iter().enumerate() {
        let mut wrong = sound.clone();
        change(&mut wrong["chains"][1]["first"][2]);
        assert_eq!(verdict(&wrong), broken(1, height, rule), "{number}");
    }
}

#[test]
fn a_certificate_that_holds_at_first_and_fails_later_is_rejected() {
    let sound = certificate(&classic());
    assert_eq!([&sound["growth"], &sound["chains"][0]["first"]], [&json!([1]), &json!([])]);
    let changed = |change: fn(&mut Value)| {
        let mut wrong = sound.clone();
        change(&mut wrong);
        verdict(&wrong)
    };
    let grows_too_fast =
        |it: &mut Value| nudge(&mut it["chains"][0]["cycle"][0]["start"]["goal"], 1, 1);
    assert_eq!(changed(grows_too_fast), broken(0, 2, Rule::NoneShorter));
    assert_eq!(changed(|it| it["growth"] = json!([2])), broken(0, 2, Rule::Cover));
    assert_eq!(changed(|it| it["growth"] = json!([0])), broken(0, 2, Rule::Arrival));
    assert_eq!(changed(|it| it["growth"] = json!([])), broken(0, 2, Rule::Arrival));
    let twice_as_long = |it: &mut Value| {
        let cycle = list(&mut it["chains"][0]["cycle"]);
        cycle.push(cycle[0].clone());
    };
    assert_eq!(changed(twice_as_long), broken(0, 2, Rule::Arrival));
}

#[test]
fn a_certificate_for_another_puzzle_is_rejected() {
    let sound = certificate(&spec("swap", &["teal", "amber"], &["t//a"], &["a//t"]));
    let changed = |sound: &Value, key, value| {
        let mut wrong = sound.clone();
        wrong["puzzle"][key] = value;
        verdict(&wrong).unwrap_err().to_string()
    };
    for (key, value, expected) in [
        ("start", json!(["t/a/"]), "height 1, breaks the rule for arrival"),
        ("goal", json!(["a//t | /ta/"]), "height 1, breaks the rule for lower bound"),
        ("moves", json!(["AB", "AC", "BA", "BC", "CA"]), "height 1, breaks the rule for arrival"),
        ("moves", json!(["AB", "BA", "BC", "CB"]), "height 1, breaks the rule for shape"),
        ("moves", json!(["AB"]), "no disc can get from"),
        ("moves", json!(["A"]), "not a sound certificate"),
        ("name", json!("bicolour"), "that puzzle's definition"),
        ("goal", json!(["a//t", "t//a"]), "must divide"),
    ] {
        let error = changed(&sound, key, value);
        assert!(error.contains(expected), "{error}");
    }
    // One more move makes some routes shorter.
    let cyclic = certificate(&restricted(classic(), &["AB", "BC", "CA"]));
    let error = changed(&cyclic, "moves", json!(["AB", "BA", "BC", "CA"]));
    assert!(error.contains("breaks the rule for cover"), "{error}");
}

#[test]
fn a_damaged_or_hostile_certificate_gets_a_clear_error() {
    let (scratch, sound) = (Scratch::new(), certificate(&classic()));
    let with = |pointer, value| {
        let mut wrong = sound.clone();
        *wrong.pointer_mut(pointer).unwrap() = value;
        wrong.to_string()
    };
    let (minimum, layer) = ("/chains/0/cycle/0/start/goal", &sound["chains"][0]["cycle"][0]);
    let unlike = json!({"name": "p", "colours": ["d"], "start": ["d//", "dd//"],
        "goal": ["//d", "//dd"], "moves": ["AB", "BC", "CA"]});
    for (text, expected) in [
        (String::new(), "EOF while parsing"),
        (sound.to_string()[..500].to_owned(), "line 1 column 500"),
        ("[".repeat(100_000), "not a sound certificate"),
        (r#"{"format": 1}"#.to_owned(), "missing field `certificate`"),
        (with("/chains", json!([])), "must divide"),
        (with("/chains/0/first", json!(vec![layer; 101])), "up to 100 first layers"),
        (with("/chains/0/cycle", json!(vec![layer; 13])), "1 to 12 in its cycle"),
        (with("/growth", json!([-1])), "not negative"),
        (with("/growth", json!(["-1"])), "1 to 1000 digits"),
        (with("/growth", json!(vec![0; 24])), "up to 23 whole numbers"),
        (with(minimum, json!(-1)), "none is negative"),
        (with(minimum, json!([1e30])), "is a string if it is large"),
        (with(minimum, json!("9".repeat(1001))), "1 to 1000 digits"),
        (with(minimum, json!("9".repeat(1000))), "height 1, breaks the rule for lower bound"),
        (with("/puzzle/colours", json!(["a", "b", "c", "d"])), "does not hold that puzzle"),
        (with("/puzzle", unlike), "sizes with different discs"),
    ] {
        scratch.write("c.json", text);
        scratch.run("verify c.json").says(1, &["WRONG c.json: ", expected]);
    }
    scratch.write("c.json", r#"{"certificate": 3, "anything": []}"#);
    scratch.run("verify c.json").says(2, &["has format 3"]);
    std::fs::File::create(scratch.path("c.json")).unwrap().set_len((1 << 26) + 1).unwrap();
    scratch.run("verify c.json").says(2, &["over the limit of 67,108,864 bytes"]);
}

#[test]
fn a_number_that_a_reader_might_round_is_written_as_a_string() {
    let mut entries = ["d//"; 12];
    entries[0] = "/d/";
    let adjacent = restricted(spec("", &["d"], &entries, &["//d"]), &["AB", "BA", "BC", "CB"]);
    let large = certificate(&adjacent);
    let goal = large["chains"][11]["cycle"][11]["start"]["goal"].as_array().unwrap();
    assert!(goal[0].is_u64() && goal[goal.len() - 1].is_string(), "{goal:?}");
    assert_eq!(verdict(&large), Ok(()));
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

#[test]
fn a_certificate_of_format_2_stays_readable() {
    let verdict = shipped("verify --json tests/fixtures/v2/cyclic-certificate.json").json();
    assert_eq!(verdict["allowed_moves"], json!(["AB", "BC", "CA"]));
    assert_eq!(verdict["formula"]["coefficients"], json!(["3", "0", "-2"]));
}

#[test]
fn one_of_format_1_must_claim_the_true_minimum_at_every_size() {
    let sound = saved("tests/fixtures/v1/swap-certificate.json");
    assert_eq!(verdict(&sound), Ok(()));
    let changed = |pointer: &str, change: &dyn Fn(&mut Value)| {
        let mut wrong = sound.clone();
        change(wrong.pointer_mut(pointer).unwrap());
        verdict(&wrong)
    };
    let [begins, period] =
        ["first", "cycle"].map(|part| sound["chains"][0][part].as_array().unwrap().len());
    let first = changed("/chains/0/first/1/minimum", &|it| *it = json!(4));
    assert_eq!(first, broken(0, 1, Rule::NoneShorter));
    // Its differences run from the second down, and the second shows only after two periods.
    for (place, periods) in [(2, 0), (1, 1), (0, 2)] {
        for (by, rule) in [(1, Rule::NoneShorter), (-1, Rule::OneAsShort)] {
            let verdict = changed("/chains/0/cycle/0/minimum", &|it| nudge(it, place, by));
            assert_eq!(verdict, broken(0, begins + periods * period, rule));
        }
    }
    assert!(matches!(
        changed("/puzzle/start/0", &|it| *it = json!("t/a/")),
        Err(Rejection::Broken { .. })
    ));
    for pointer in ["/chains", "/chains/0/cycle"] {
        assert!(matches!(changed(pointer, &|it| *it = json!([])), Err(Rejection::Malformed(_))));
    }
}
