use hanoi_tables::words::{counted, with_commas};
use hanoi_tables::{Disc, Error, Move, Peg, Table};

use crate::support::forge::Forged;
use crate::support::plain::{MOVES, Space, bicolour, classic, merge, spec, tricolour};

fn table(spec: &crate::support::plain::Spec, sizes: usize) -> Table {
    Forged::solved(spec, sizes).open().unwrap()
}

#[test]
fn every_small_position_reads_moves_and_ranks_as_stacks_of_discs_do() {
    let thirds = spec("thirds", &["disc"], &["d//", "/d/", "//d"], &["/d/", "d//", "d//"]);
    for (spec, sizes) in
        [(classic(), 4), (bicolour(), 3), (tricolour(), 2), (merge(), 2), (thirds, 4)]
    {
        let space = Space::new(&spec, sizes);
        let distances = space.distances();
        let table = Forged::of(&spec, &distances).open().unwrap();
        assert_eq!(table.start().to_string(), space.text(space.start));
        let first_goal = space.is_goal.iter().position(|&goal| goal).unwrap();
        assert_eq!(table.goal().to_string(), space.text(first_goal));

        for (number, pegs) in space.positions.iter().enumerate() {
            let position = table.parse(&space.text(number)).unwrap();
            let disc =
                |&(size, colour): &(u8, u8)| Disc { size: size.into(), colour: colour.into() };
            let discs =
                [0, 1, 2].map(|peg| &pegs[peg]).map(|peg| peg.iter().map(disc).collect::<Vec<_>>());
            assert_eq!(position.pegs(), discs);
            assert_eq!(table.position(discs.clone()), Ok(position));
            assert_eq!(table.distance(&position), Ok(distances[number]));

            let mut expected = space.moves[number].clone();
            expected.sort_by_key(|&(step, next)| (distances[next], step));
            let moves = table.moves(&position).unwrap();
            assert_eq!(moves.len(), expected.len());
            for (legal, (step, next)) in moves.iter().zip(&expected) {
                assert_eq!(
                    (legal.step.to_string(), legal.distance),
                    (step.to_string(), Some(distances[*next]))
                );
                assert_eq!(legal.position.to_string(), space.text(*next));
                assert_eq!(Some(&legal.disc), discs[legal.step.from() as usize].last());
                assert_eq!(table.play(&position, legal.step), Ok(legal.position));
            }
            for step in MOVES.iter().filter(|step| expected.iter().all(|legal| legal.0 != **step)) {
                assert!(matches!(
                    table.play(&position, step.parse().unwrap()),
                    Err(Error::IllegalMove(_))
                ));
            }
            assert_eq!(table.best_move(&position), Ok((distances[number] > 0).then(|| moves[0])));
        }
    }
}

#[test]
fn every_solution_ends_at_a_goal_in_exactly_its_distance() {
    let space = Space::new(&merge(), 2);
    let table = table(&merge(), 2);
    for (mut number, distance) in space.distances().into_iter().enumerate() {
        let solution = table.solution(&table.parse(&space.text(number)).unwrap());
        let steps: Vec<String> =
            solution.take(99).map(|best| best.unwrap().step.to_string()).collect();
        assert_eq!(steps.len() as u64, distance);
        for step in steps {
            number = space.moves[number].iter().find(|legal| legal.0 == step).unwrap().1;
        }
        assert!(space.is_goal[number]);
    }
}

#[test]
fn a_bad_position_names_the_peg_and_the_disc() {
    let table = table(&bicolour(), 2);
    for (text, expected) in [
        ("", "found one peg, not three"),
        ("2t1a/2a1t", "found two pegs, not three"),
        ("2t1a///2a1t", "found 4 pegs, not three"),
        ("//", "there are no discs"),
        ("2t1a//1t2a", "peg C has size 2 on size 1; list each peg bottom first"),
        ("2t1a//2a", "teal 1 is missing"),
        ("2t//2a", "teal 1 is missing"),
        ("1t//2a1a", "teal 2 is missing"),
        ("2t1a/1a/2a1t", "amber 1 appears twice, the second time on peg B"),
        (
            "2t1x//2a1t",
            "peg A has \"1x\", but there is no colour x; the colours are t (teal), a (amber)",
        ),
        ("2T1a//2a1t", "no colour T"),
        ("2t1a//2a1", "peg C has \"1\"; expected a size, then a colour's letter"),
        ("2t 1a//2a1t", "peg A has \" \""),
        ("02t1a//2a1t", "peg A has \"02t\""),
        ("2t1a/0t/2a1t", "peg B has \"0t\""),
        ("49t//", "peg A has size 49; sizes are 1 to 48"),
        ("/99999999999999999999999t/", "peg B has size 99999999999999999999999"),
        ("2t1é//2a1t", "no colour é"),
    ] {
        let error = table.parse(text).unwrap_err();
        assert!(matches!(error, Error::BadPosition(_)), "{text}: {error}");
        assert!(error.to_string().contains(expected), "{text}: {error}");
    }
    for (size, colour, expected) in [(0, 0, "peg B has size 0"), (1, 2, "peg B has colour 2")] {
        let error = table.position([vec![], vec![Disc { size, colour }], vec![]]).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn another_tables_position_is_never_answered() {
    let two = table(&bicolour(), 2);
    let other_letters = spec("other", &["teal", "gold"], &["t//g"], &["g//t"]);
    for other in [table(&bicolour(), 1), table(&classic(), 2), table(&other_letters, 2)] {
        let position = other.start();
        let error = two.distance(&position).unwrap_err();
        assert!(matches!(error, Error::NotCovered(_)));
        assert!(
            error.to_string().contains("bicolour at 2 sizes of t (teal), a (amber)"),
            "{error}"
        );
        assert_eq!(two.moves(&position), Err(error.clone()));
        assert_eq!(two.play(&position, "AB".parse().unwrap()), Err(error.clone()));
        assert_eq!(two.solution(&position).take(2).collect::<Vec<_>>(), [Err(error)]);
    }
    assert!(matches!(two.parse("1t//1a"), Err(Error::NotCovered(_))));
    assert!(matches!(
        two.position(table(&bicolour(), 3).start().pegs()),
        Err(Error::NotCovered(_))
    ));
}

#[test]
fn an_illegal_move_gives_its_reason() {
    let table = table(&bicolour(), 2);
    let position = table.parse("2t//2a1t1a").unwrap();
    let reason =
        |step: &str| step.parse().and_then(|step| table.play(&position, step)).unwrap_err();
    assert_eq!(reason("BA").to_string(), "illegal move: peg B is empty");
    assert_eq!(reason("AC").to_string(), "illegal move: size 2 from A cannot go on size 1 on C");
    for text in ["AA", "A", "ABC", "ab", "AG", ""] {
        assert!(reason(text).to_string().contains("expected two different pegs"));
    }
}

#[test]
fn a_move_knows_its_pegs() {
    assert!(Move::among(3).map(|step| step.to_string()).eq(MOVES));
    assert_eq!(Move::new(Peg::B, Peg::B), None);
    let step = Move::new(Peg::C, Peg::A).unwrap();
    assert_eq!(step.reversed().to_string(), "AC");
}

#[test]
fn a_wrong_table_is_reported_and_never_loops() {
    let truth = Space::new(&bicolour(), 2).distances();
    let wrongs: [fn(u64) -> u64; 3] = [|_| 0, |d| d.min(4), |d| d * 2];
    for wrong in wrongs {
        let values: Vec<u64> = truth.iter().copied().map(wrong).collect();
        let table = Forged::of(&bicolour(), &values).open().unwrap();
        let solution: Vec<_> = table.solution(&table.start()).take(99).collect();
        assert!(matches!(solution[..], [Err(Error::Damaged(_))]), "{solution:?}");
    }
}

#[test]
fn tables_and_positions_describe_themselves() {
    let table = table(&bicolour(), 2);
    assert_eq!((table.puzzle(), table.sizes(), table.start().sizes()), ("bicolour", 2, 2));
    assert_eq!(table.colours(), ["teal", "amber"]);
    assert_eq!(format!("{table:?} {:?}", table.start()), "Table(bicolour 2) Position(2t1a//2a1t)");
    assert_eq!(
        [7, 999, 1000, 123_456, 1_234_567].map(with_commas).join(" "),
        "7 999 1,000 123,456 1,234,567"
    );
    assert_eq!(
        [0, 1, 1001].map(|count| counted(count, "move")).join(", "),
        "0 moves, 1 move, 1,001 moves"
    );
}
