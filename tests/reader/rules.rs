//! What the rules say when they refuse a puzzle, a position or a move.

use hanoi_tables::Error;
use hanoi_tables::{Move, Peg, PuzzleBuilder};

use crate::support::forge::Forged;
use crate::support::plain::{Rules, Spec, four_pegs, magnetic, spec};

/// Red 2 and blue 1. Blue is barred from B, red may not touch red, and C holds one disc.
fn fussy() -> Spec {
    let rules = Rules {
        apart: [(0, 0)].into(),
        barred: [(1, 1)].into(),
        heights: vec![3, 3, 1, 3],
        ..Rules::default()
    };
    Spec { rules, ..spec("fussy", &["red", "blue"], &["r///", "b///"], &["///r", "///b"]) }
}

#[test]
fn a_refused_move_names_its_rule() {
    for (spec, position, step, reason) in [
        (magnetic(), "2r/1r/", "BA", "red 1 would turn blue, and blue may not touch red"),
        (magnetic(), "2r/1r/", "AD", "AD names peg D, but the pegs are A to C"),
        (fussy(), "3r///2b1r", "DA", "red 1 would land on red 3, and red may not touch red"),
        (fussy(), "3r2b///1r", "AB", "blue 2 cannot go there: blue may not be on peg B"),
        (fussy(), "3r//2b/1r", "DC", "red 1 does not fit: peg C holds only 1 disc"),
        (fussy(), "3r//2b/1r", "CD", "size 2 from C cannot go on size 1 on D"),
        (fussy(), "3r//2b/1r", "BD", "peg B is empty"),
    ] {
        let position = crate::support::puzzle(&spec).parse(position).unwrap();
        let table = Forged::solved(&spec, position.sizes()).open().unwrap();
        assert_eq!(
            table.play(&position, step.parse().unwrap()),
            Err(Error::IllegalMove(reason.into()))
        );
    }
}

#[test]
fn an_impossible_position_names_its_rule() {
    let doubled = spec("doubled", &["disc"], &["dd//"], &["//dd"]);
    for (spec, position, reason) in [
        (magnetic(), "2r1b//", "blue 1 lies on red 2, and blue may not touch red"),
        (magnetic(), "1r/1b/", "blue 1 appears twice, the second time on peg B"),
        (fussy(), "2r/1b//", "blue 1 is on peg B, and blue may not be on peg B"),
        (fussy(), "//2r1b/", "blue 1 is on peg C, and peg C holds only 1 disc"),
        (fussy(), "2r///1r", "red 1 is on peg D, but with 2 sizes this puzzle has no such disc"),
        (fussy(), "2r///", "blue 1 is missing from every peg"),
        (doubled.clone(), "1d//", "disc 1 is missing from every peg"),
        (doubled.clone(), "1d1d/1d/", "disc 1 appears over 2 times, the last on peg B"),
        (doubled, &("1d".repeat(40) + "//"), "disc 1 appears over 2 times, the last on peg A"),
        (four_pegs(), "1d//", "found three pegs, not four; write every peg, as in 2t1a///2a1t"),
    ] {
        assert_eq!(
            crate::support::puzzle(&spec).parse(position),
            Err(Error::BadPosition(reason.into()))
        );
    }
}

#[test]
fn a_table_refuses_a_position_that_only_another_puzzle_allows() {
    let lax = Spec { rules: Rules { turn: vec![1, 0], ..Rules::default() }, ..magnetic() };
    let position = crate::support::puzzle(&lax).parse("2r1b//").unwrap();
    let table = Forged::solved(&magnetic(), 2).open().unwrap();
    assert!(matches!(table.distance(&position), Err(Error::BadPosition(_))));
    assert!(matches!(table.moves(&position), Err(Error::BadPosition(_))));
    assert!(matches!(table.play(&position, "AB".parse().unwrap()), Err(Error::BadPosition(_))));
    let other = crate::support::puzzle(&four_pegs()).start(2).unwrap();
    assert!(matches!(table.distance(&other), Err(Error::NotCovered(_))));
}

#[test]
fn a_bad_statement_is_refused_with_the_reason() {
    let colours = ["red", "green", "blue", "white", "teal", "amber"];
    let new = |start: &[&str], goal| PuzzleBuilder::new("p", &colours, start).goal(&[goal]);
    let tower = || new(&["r///"], "///r");
    let moves =
        |texts: &str| Vec::from_iter(texts.split(' ').map(|text| text.parse::<Move>().unwrap()));
    for (builder, reason) in [
        (new(&["r///", "r//"], "///r"), r#""r//" has 3 pegs, but "r///" has 4"#),
        (new(&["r///"], "////r"), r#""////r" has 5 pegs, but "r///" has 4"#),
        (new(&["r//////"], "//////r"), "needs 3 to 6 pegs between slashes, not 7"),
        (new(&["r/g/b/w/ta"], "r/g/b/w/ta"), "151,200 ways, past the limit of 65,535"),
        (new(&["rrrrrrrrrrr//"], "//r"), "a size has 1 to 10 discs, not 11"),
        (new(&["//"], "//"), "a size has 1 to 10 discs, not 0"),
        (new(&["r///"], "///g"), "green appears 1 time in"),
        (tower().moves(&moves("AB BC CD DE")), "DE names peg E, but the pegs are A to D"),
        (tower().moves(&moves("AB BA CD DC")), "no disc can get from peg A to peg C"),
        (tower().turn("red", "blue"), "permutation of the colours, but none turns into red"),
        (tower().turn("red", "blue").turn("RED", "red"), r#"turn has "RED" twice"#),
        (tower().apart("red", "pink"), r#"there is no colour "pink""#),
        (tower().barred("red", &[Peg::E]), "barred names peg E, but the pegs are A to D"),
        (tower().heights(&[1, 1, 1]), "one number for each of the 4 pegs, not 3"),
        (tower().heights(&[]), "one number for each of the 4 pegs, not 0"),
        (
            tower().barred("red", &[Peg::A]),
            "the start of p is impossible: in 1r///, red 1 is on peg A",
        ),
        (tower().heights(&[1, 1, 1, 0]), "no goal of p is possible: in ///1r, red 1 is on peg D"),
        (PuzzleBuilder::new("p", &colours, &["r//"]), "the goal needs 1 to 64 patterns, not 0"),
        (
            (0..64).fold(tower(), |it, _| it.goal(&["/r//"])),
            "the goal needs 1 to 64 patterns, not 65",
        ),
    ] {
        let error = builder.build().unwrap_err();
        assert!(matches!(&error, Error::BadPuzzle(text) if text.contains(reason)), "{error}");
    }
    assert_eq!(new(&["rgbw/////"], "/////rgbw").build().unwrap().placement_entries().len(), 3024);
}
