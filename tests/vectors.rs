//! Replays `vectors/vectors.json`, as the JavaScript, Python and C tests do, so
//! that all the readers give the same answers and the same kinds of error.

use std::{fmt::Debug, fs, path::Path, sync::LazyLock};

use hanoi_tables::{Disc, Error};
use hanoi_tables::{LegalMove, Move, Pairs, Peg, Table, verify_pairs};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

static VECTORS: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("vectors/vectors.json")).unwrap());

fn cases(group: &str) -> &'static [Value] {
    let cases = list(&VECTORS[group]);
    assert!(!cases.is_empty(), "there are no {group}");
    cases
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn count(value: &Value) -> usize {
    value.as_u64().unwrap().try_into().unwrap()
}

fn bytes_of(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn file(case: &Value) -> Vec<u8> {
    match case["hex"].as_str() {
        Some(hex) => bytes_of(hex),
        None => {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vectors");
            fs::read(folder.join(text(&case["file"]))).unwrap()
        }
    }
}

fn open(case: &Value) -> Result<Table, Error> {
    Table::from_bytes(&file(case))
}

fn table_named(name: &Value) -> Table {
    open(cases("tables").iter().find(|case| case["name"] == *name).unwrap()).unwrap()
}

fn pairs_of(case: &Value) -> Pairs {
    Pairs::from_bytes(&file(case)).unwrap()
}

/// Each goal's case among the pairs, with the table towards it.
fn tables_towards() -> impl Iterator<Item = (Table, &'static Value)> {
    cases("pairs").iter().flat_map(|of_pairs| {
        let pairs = pairs_of(of_pairs);
        list(&of_pairs["towards"]).iter().map(move |case| {
            (pairs.towards(&pairs.parse(text(&case["goal"])).unwrap()).unwrap(), case)
        })
    })
}

/// Each position's case, with its table.
fn positions() -> impl Iterator<Item = (Table, &'static Value)> {
    let own = cases("positions").iter().map(|case| (table_named(&case["table"]), case));
    own.chain(tables_towards().flat_map(|(table, of_goal)| {
        list(&of_goal["positions"]).iter().map(move |case| (table.clone(), case))
    }))
}

fn stacks(pegs: &Value) -> Vec<Vec<Disc>> {
    let disc = |pair: &Value| Disc { size: count(&pair[0]), colour: count(&pair[1]) };
    list(pegs).iter().map(|peg| list(peg).iter().map(disc).collect()).collect()
}

fn row(legal: &LegalMove) -> Value {
    let (step, position) = (legal.step.to_string(), legal.position.to_string());
    json!([step, legal.disc.size, legal.disc.colour, position, legal.distance])
}

/// The vectors' name for the kind of error, or else whatever came instead.
fn kind<T: Debug>(result: Result<T, Error>) -> String {
    match result {
        Err(Error::BadPosition(_)) => "bad-position".into(),
        Err(Error::IllegalMove(_)) => "illegal-move".into(),
        Err(Error::NotCovered(_)) => "not-covered".into(),
        Err(Error::DeadEnd(_)) => "dead-end".into(),
        Err(Error::Damaged(_)) => "damaged".into(),
        Err(Error::NewerFormat(_)) => "newer-format".into(),
        Err(Error::WrongKind(_)) => "wrong-kind".into(),
        Err(Error::OutOfRange(_)) => "out-of-range".into(),
        Err(Error::OutOfReach(_)) => "out-of-reach".into(),
        other => format!("{other:?}"),
    }
}

#[test]
fn a_table_says_what_it_is_for() {
    for case in cases("tables") {
        let table = open(case).unwrap();
        assert_eq!(table.puzzle(), case["puzzle"]);
        assert_eq!(table.sizes(), case["sizes"]);
        assert_eq!(json!(table.colours()), case["colours"]);
        let allowed: Vec<String> =
            table.definition().allowed_moves().iter().map(Move::to_string).collect();
        assert_eq!(json!(allowed), case["allowed_moves"]);
        assert_eq!(table.start().to_string(), case["start"]);
        assert_eq!(table.goal().to_string(), case["goal"]);
    }
}

#[test]
fn a_table_states_its_rules() {
    for case in cases("tables") {
        let table = open(case).unwrap();
        let puzzle = table.definition();
        let number = |name: &str| table.colours().iter().position(|it| it == name).unwrap();
        let turned = |name: &String| number(puzzle.turn().get(name.as_str()).unwrap_or(&&**name));
        let mut barred = Vec::new();
        for (colour, pegs) in puzzle.barred() {
            barred.extend(pegs.chars().map(|it| [number(colour), Peg::lettered(it).unwrap() as _]));
        }
        barred.sort();
        let rules = json!({
            "pegs": puzzle.pegs(),
            "turn": table.colours().iter().map(turned).collect::<Vec<_>>(),
            "apart": puzzle.apart().iter().map(|pair| pair.map(number)).collect::<Vec<_>>(),
            "barred": barred,
            "heights": puzzle.heights().unwrap_or_default(),
        });
        for (key, found) in rules.as_object().unwrap() {
            assert_eq!(*found, case[key], "{key} of {}", case["name"]);
        }
    }
}

#[test]
fn text_and_stacks_give_each_other_back() {
    for case in cases("positions") {
        let (table, pegs) = (table_named(&case["table"]), stacks(&case["pegs"]));
        assert_eq!(table.parse(text(&case["text"])).unwrap().pegs(), pegs);
        assert_eq!(table.position(&pegs).unwrap().to_string(), case["text"]);
    }
}

#[test]
fn distances_and_ordered_moves_are_the_true_ones() {
    for (table, case) in positions() {
        let position = table.parse(text(&case["text"])).unwrap();
        assert_eq!(json!(table.distance(&position).ok()), case["distance"], "{position}");
        assert_eq!(table.is_dead_end(&position), Ok(case["distance"].is_null()), "{position}");
        let moves: Vec<Value> = table.moves(&position).unwrap().iter().map(row).collect();
        assert_eq!(moves, list(&case["moves"]), "{position}");
        if case["distance"].is_null() {
            assert_eq!(kind(table.distance(&position)), "dead-end", "{position}");
            assert_eq!(kind(table.best_move(&position)), "dead-end", "{position}");
            continue;
        }
        let best = table.best_move(&position).unwrap().as_ref().map(row);
        assert_eq!(best.as_ref(), moves.first().filter(|_| case["distance"] != 0), "{position}");
    }
}

#[test]
fn only_legal_moves_can_be_played() {
    for (table, case) in positions() {
        let position = table.parse(text(&case["text"])).unwrap();
        let play = |step: &Value| table.play(&position, text(step).parse().unwrap());
        for legal in list(&case["moves"]) {
            assert_eq!(play(&legal[0]).unwrap().to_string(), legal[3]);
        }
        for step in list(&case["illegal"]) {
            assert_eq!(kind(play(step)), "illegal-move", "{step} at {position}");
        }
    }
}

#[test]
fn a_solution_follows_the_best_moves_and_ends_at_the_goal() {
    for (table, case) in positions() {
        let position = table.parse(text(&case["text"])).unwrap();
        let mut solution = table.solution(&position);
        if case["distance"].is_null() {
            assert_eq!(kind(solution.next().unwrap()), "dead-end", "{position}");
            continue;
        }
        let line: Vec<&str> = text(&case["solution"]).split_whitespace().collect();
        for step in &line {
            assert_eq!(solution.next().unwrap().unwrap().step.to_string(), *step, "{position}");
        }
        assert_eq!(solution.next().is_none(), case["distance"] == line.len(), "{position}");
    }
}

#[test]
fn positions_at_a_distance_are_counted_and_numbered_in_edge_order() {
    let own = cases("at_distance").iter().map(|case| (table_named(&case["table"]), case));
    for (ref table, case) in own.chain(tables_towards()) {
        let distances = 0..=table.eccentricity();
        let counts: Vec<u64> = distances.clone().map(|d| table.count(d).unwrap()).collect();
        assert_eq!(json!(counts), case["counts"]);
        assert_eq!(table.count(table.eccentricity() + 1), Ok(0));
        let line = |distance, index| format!("{}\n", table.position_at(distance, index).unwrap());
        let lines_at = |(distance, count)| (0..count).map(move |index| line(distance, index));
        let lines: String = distances.zip(counts).flat_map(lines_at).collect();
        assert_eq!(sha256(lines), case["sha256"], "{table:?}");
    }
}

#[test]
fn bad_input_is_refused_with_the_right_kind_of_error() {
    for case in cases("refused_texts") {
        let result = table_named(&case["table"]).parse(text(&case["text"]));
        assert_eq!(kind(result), case["error"], "{case}");
    }
    for case in cases("refused_pegs") {
        let result = table_named(&case["table"]).position(stacks(&case["pegs"]));
        assert_eq!(kind(result), case["error"], "{case}");
    }
    for case in cases("refused_indices") {
        let [distance, index] = ["distance", "index"].map(|key| case[key].as_u64().unwrap());
        let result = table_named(&case["table"]).position_at(distance, index);
        assert_eq!(kind(result), case["error"], "{case}");
    }
    for case in cases("refused_moves") {
        let table = table_named(&case["table"]);
        let result = text(&case["move"]).parse().and_then(|step| table.play(&table.start(), step));
        assert_eq!(kind(result), case["error"], "{case}");
    }
}

#[test]
fn a_refusal_names_the_rule() {
    for case in cases("broken_rules") {
        let table = table_named(&case["table"]);
        let position = table.parse(text(&case["text"]));
        let (result, expected) = match case["move"].as_str() {
            Some(step) => (table.play(&position.unwrap(), step.parse().unwrap()), "illegal-move"),
            None => (position, "bad-position"),
        };
        assert_eq!(kind(result.clone()), expected, "{case}");
        let words = result.unwrap_err().to_string();
        assert!(words.contains(text(&case["says"])), "{words}");
    }
}

#[test]
fn another_tables_position_needs_the_same_letters_and_sizes() {
    for case in cases("borrowed") {
        let (table, lender) = (table_named(&case["table"]), table_named(&case["from"]));
        let position = case["text"].as_str().map_or(lender.start(), |it| lender.parse(it).unwrap());
        if case["error"].is_null() {
            assert_eq!(table.distance(&position).ok(), case["distance"].as_u64(), "{case}");
            continue;
        }
        let kinds = [
            kind(table.distance(&position)),
            kind(table.moves(&position)),
            kind(table.best_move(&position)),
            kind(table.solution(&position).next().unwrap()),
            kind(table.play(&position, "AB".parse().unwrap())),
        ];
        assert_eq!(kinds, [text(&case["error"]); 5], "{case}");
    }
}

#[test]
fn an_odd_but_well_formed_file_opens() {
    for case in cases("odd_files") {
        let distance = open(case).and_then(|table| table.distance(&table.start()));
        assert_eq!(distance.ok(), case["distance"].as_u64(), "{}", case["name"]);
    }
}

#[test]
fn a_damaged_or_newer_file_is_refused() {
    for case in cases("refused_files") {
        assert_eq!(kind(open(case)), case["error"], "{}", case["name"]);
    }
}

#[test]
fn a_solution_in_a_wrong_table_ends_by_reporting_damage() {
    for case in cases("wrong_files") {
        let table = open(case).unwrap();
        let mut position = table.start();
        let mut solution = table.solution(&position);
        for _ in 0..count(&case["good_moves"]) {
            position = solution.next().unwrap().unwrap().position;
        }
        assert_eq!(kind(solution.next().unwrap()), "damaged", "{}", case["name"]);
        assert_eq!(kind(table.best_move(&position)), "damaged", "{}", case["name"]);
    }
}

#[test]
fn a_puzzle_of_one_size_reads_text_with_no_sizes() {
    for case in cases("unsized_texts") {
        let position = table_named(&case["table"]).parse(text(&case["text"])).unwrap();
        assert_eq!(position.to_string(), case["means"]);
    }
}

#[test]
fn a_pairs_table_has_the_true_distances_and_is_proved() {
    for case in cases("pairs") {
        let pairs = pairs_of(case);
        let found = json!([pairs.puzzle(), pairs.sizes(), pairs.digest(), pairs.diameter()]);
        assert_eq!(found, json!([case["puzzle"], case["sizes"], case["digest"], case["diameter"]]));
        assert_eq!(verify_pairs(&pairs), Ok(()), "{pairs:?}");
        for pair in list(&case["distances"]) {
            let [from, to] = [0, 1].map(|end| pairs.parse(text(&pair[end])).unwrap());
            match pair[2].as_u64() {
                Some(distance) => assert_eq!(pairs.distance(&from, &to), Ok(distance), "{pair}"),
                None => assert_eq!(kind(pairs.distance(&from, &to)), "dead-end", "{pair}"),
            }
        }
        for refused in list(&case["refused_texts"]) {
            assert_eq!(kind(pairs.parse(text(&refused["text"]))), refused["error"], "{refused}");
        }
    }
}

#[test]
fn a_file_that_is_no_sound_pairs_table_is_refused() {
    for case in cases("refused_pairs_files") {
        assert_eq!(kind(Pairs::from_bytes(&file(case))), case["error"], "{}", case["name"]);
    }
}
