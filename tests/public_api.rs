//! The reader and the proof as an outside program uses them, on files of each format version.

mod support;

use std::collections::HashSet;

use hanoi_tables::{
    Disc, Error, LegalMove, Move, Peg, Position, Proof, Puzzle, PuzzleBuilder, Solution, Table,
    Unproved, verify, verify_within,
};

use support::forge::{Forged, with_header};
use support::plain::{Spec, classic};

const BICOLOUR_3: &[u8] = include_bytes!("fixtures/v1/bicolour-03.htb");
const MERGE_2: &[u8] = include_bytes!("fixtures/v1/merge-02.htb");

#[test]
fn a_version_1_table_opens_whole_with_its_digest() -> Result<(), Box<dyn std::error::Error>> {
    let table = Table::from_bytes(BICOLOUR_3)?;
    assert_eq!((table.puzzle(), table.sizes()), ("bicolour", 3));
    assert_eq!(table.colours(), ["teal", "amber"]);
    assert_eq!(table.digest(), "03ce16b93d4b5b074d0432dca2a0b289170d64a607c60558303a6c174b573db2");
    let proof: Proof = verify(&table)?;
    assert_eq!((proof.puzzle(), proof.sizes()), ("bicolour", 3));
    assert_eq!((proof.positions(), proof.minimum()), ("1728", Some(29)));
    assert_eq!(
        verify(&Table::from_bytes(MERGE_2)?)?.to_string(),
        "merge 2: 144 positions, minimum 7"
    );
    Ok(())
}

#[test]
fn a_game_needs_no_rules_of_its_own() -> Result<(), Error> {
    let table = Table::from_bytes(BICOLOUR_3)?;
    let start: Position = table.parse("3t2a1t//3a2t1a")?;
    assert_eq!((start, start.sizes()), (table.start(), 3));
    assert_eq!(table.distance(&start)?, 29);

    let [a, b, c]: [Vec<Disc>; 3] = start.pegs().try_into().unwrap();
    assert_eq!(a[0], Disc { size: 3, colour: 0 });
    assert_eq!(table.position([&a[..], &b[..], &c[..]])?, start);

    let moves: Vec<LegalMove> = table.moves(&start)?;
    let LegalMove { step, disc, position, distance, .. } = moves[0];
    assert_eq!((step.to_string(), disc.size, distance), ("AB".to_owned(), 1, Some(28)));
    assert_eq!(table.best_move(&start)?, Some(moves[0]));
    assert_eq!(table.play(&start, step)?, position);
    assert_eq!(table.play(&position, step.reversed())?.to_string(), "3t2a1t//3a2t1a");

    let solution: Solution<'_> = table.solution(&start);
    let visited = solution.map(|best| Ok(best?.position)).collect::<Result<HashSet<_>, Error>>()?;
    assert!(visited.len() == 29 && visited.contains(&table.goal()));
    Ok(())
}

#[test]
fn moves_and_pegs_are_plain_values() -> Result<(), Error> {
    let step: Move = "CA".parse()?;
    assert_eq!((step.from(), step.to()), (Peg::C, Peg::A));
    assert_eq!(Move::new(Peg::C, Peg::A), Some(step));
    assert!(Move::among(4).is_sorted());
    assert_eq!(Peg::ALL.map(|peg| (peg as usize, peg.letter()))[1], (1, 'B'));
    assert_eq!(Peg::B.to_string(), "B");
    Ok(())
}

#[test]
fn errors_are_told_apart_by_variant() -> Result<(), Error> {
    let table = Table::from_bytes(BICOLOUR_3)?;
    assert!(matches!(table.parse("3t"), Err(Error::BadPosition(_))));
    assert!(matches!(table.parse("1t//1a"), Err(Error::NotCovered(_))));
    assert!(matches!(table.play(&table.start(), "BA".parse()?), Err(Error::IllegalMove(_))));
    assert!(matches!(Table::from_bytes(&BICOLOUR_3[1..]), Err(Error::Damaged(_))));
    assert!(matches!(Puzzle::new("", &[], &[], &[]), Err(Error::BadPuzzle(_))));
    assert!(matches!(
        Table::from_bytes(&with_header(u32::MAX, 0, b"")),
        Err(Error::NewerFormat(_))
    ));
    Ok(())
}

#[test]
fn wrong_tables_are_told_apart_by_variant() {
    // One disc, whose placements are C, B and A. The goal is C.
    let verdict = |spec, values: [u64; 3]| verify(&Forged::of(&spec, &values).open().unwrap());
    let text = |position: Position| position.to_string();
    assert!(
        matches!(verdict(classic(), [1, 0, 1]), Err(Unproved::GoalNotZero(at)) if text(at) == "//1d")
    );
    assert!(
        matches!(verdict(classic(), [0, 1, 2]), Err(Unproved::Jump(_, step)) if step.to() == Peg::C)
    );
    assert!(
        matches!(verdict(classic(), [0, 0, 1]), Err(Unproved::Stuck(at)) if text(at) == "/1d/")
    );
    let impostor = Spec { start: vec!["/d/".to_owned()], ..classic() };
    assert_eq!(verdict(impostor, [0, 1, 1]), Err(Unproved::NotTheBuiltIn("classic".to_owned())));
    let repeated = Spec { name: "twice", start: vec!["d//".to_owned(); 2], ..classic() };
    assert!(matches!(verdict(repeated, [0, 1, 1]), Err(Unproved::NotCanonical(_))));
}

#[test]
fn an_undecided_table_is_not_called_wrong() {
    let table = Table::from_bytes(BICOLOUR_3).unwrap();
    assert_eq!(verify_within(&table, 100), Err(Unproved::Undecided));
}

#[cfg(feature = "generate")]
#[test]
fn a_distance_needs_no_table() -> Result<(), Error> {
    let puzzle = Puzzle::built_in("bicolour").unwrap();
    let (from, to): (Position, Position) = (puzzle.parse("1t//1a")?, puzzle.parse("1a//1t")?);
    assert_eq!((puzzle.distance(&from, &to)?, puzzle.minimum(3)?), (3_u64, 29_u64));
    Ok(())
}

#[test]
fn a_version_2_table_opens_whole_with_its_moves() -> Result<(), Error> {
    let table = Table::from_bytes(include_bytes!("fixtures/v2/cyclic-bicolour-03.htb"))?;
    let moves: Vec<Move> = table.allowed_moves();
    assert_eq!(moves, ["AB".parse()?, "BC".parse()?, "CA".parse()?]);
    let free = Puzzle::new("cyclic", &["teal", "amber"], &["t//a", "a//t"], &["a//t"])?;
    assert_eq!(free.with_moves(&moves)?.allowed_moves(), moves);
    let built_in = Puzzle::built_in("classic").unwrap();
    assert!(matches!(built_in.with_moves(&moves), Err(Error::BadPuzzle(_))));
    Ok(())
}

#[test]
fn positions_are_numbered_by_distance() -> Result<(), Error> {
    let table = Table::from_bytes(BICOLOUR_3)?;
    let (greatest, count): (u64, u64) = (table.eccentricity(), table.count(30)?);
    assert_eq!(table.distance(&table.position_at(greatest, count - 1)?)?, 30);
    assert!(matches!(table.position_at(30, count), Err(Error::OutOfRange(_))));
    Ok(())
}

#[test]
fn threads_can_share_a_table() -> Result<(), Error> {
    let table = std::sync::Arc::new(Table::from_bytes(BICOLOUR_3)?.clone());
    let (shared, start) = (table.clone(), table.start());
    assert_eq!(std::thread::spawn(move || shared.distance(&start)).join().unwrap(), Ok(29));
    Ok(())
}

#[cfg(feature = "generate")]
#[test]
fn every_method_still_gives_the_released_digests() -> Result<(), Error> {
    use hanoi_tables::{Method, generate};

    let merge = Puzzle::new("merge", &["teal", "amber"], &["t//a"], &["/ta/ | /at/"])?;
    let bicolour = Puzzle::built_in("bicolour").unwrap();
    for (puzzle, saved) in [(merge, MERGE_2), (bicolour, BICOLOUR_3)] {
        let saved = Table::from_bytes(saved)?;
        assert_eq!(puzzle.name(), saved.puzzle());
        for method in [Method::default(), Method::Auto, Method::Bfs, Method::Layered] {
            let table = Table::from_bytes(&generate(&puzzle, saved.sizes(), method)?)?;
            assert_eq!(table.digest(), saved.digest());
        }
        assert!(matches!(generate(&puzzle, 49, Method::Auto), Err(Error::OutOfReach(_))));
    }
    Ok(())
}

const FOUR_PEGS_4: &[u8] = include_bytes!("fixtures/v3/four-pegs-04.htb");
const MAGNETIC_3: &[u8] = include_bytes!("fixtures/v3/magnetic-03.htb");
const EVERY_KEY_3: &[u8] = include_bytes!("fixtures/v3/every-key-03.htb");

#[test]
fn a_version_3_table_opens_whole_with_its_rules() -> Result<(), Box<dyn std::error::Error>> {
    let table = Table::from_bytes(EVERY_KEY_3)?;
    assert_eq!(table.digest(), "53d743e71813e53401ad84fd822f9efe536c53db5e216495025e1240546591f4");
    let moves =
        ["AB", "BA", "BC", "CB", "CD", "DA", "DC"].map(|step| step.parse::<Move>().unwrap());
    let puzzle =
        PuzzleBuilder::new("every-key", &["red", "green", "blue"], &["r///g", "bb///", "/g//"])
            .goal(&["/r//g | /g//r", "//bb/", "g/// | r///"])
            .goal(&["//rg/", "///bb", "/g//"])
            .moves(&moves)
            .turn("red", "green")
            .turn("green", "red")
            .apart("green", "green")
            .barred("red", &[Peg::D])
            .heights(&[4, 3, 3, 3])
            .build()?;
    assert_eq!(table.definition(), &puzzle);
    assert_eq!((puzzle.pegs(), puzzle.allowed_moves()), (4, moves.to_vec()));
    assert_eq!((puzzle.turn()["red"], &puzzle.barred()["red"][..]), ("green", "D"));
    assert_eq!((puzzle.apart(), puzzle.heights()), (vec![["green"; 2]], Some(&[4, 3, 3, 3][..])));
    assert_eq!((puzzle.start_entries().len(), puzzle.goal_entries().len()), (3, 2));
    assert_eq!(verify(&table)?.minimum(), None);
    assert_eq!(verify_within(&table, 1 << 24)?.positions(), "1616");
    assert!(table.is_dead_end(&puzzle.start(3)?)?);
    assert!(matches!(table.distance(&table.start()), Err(Error::DeadEnd(_))));
    assert!(matches!(table.best_move(&table.start()), Err(Error::DeadEnd(_))));
    Ok(())
}

#[test]
fn the_same_types_play_any_table() -> Result<(), Error> {
    for (file, minimum) in [(BICOLOUR_3, 29), (FOUR_PEGS_4, 9), (MAGNETIC_3, 11)] {
        let table = Table::from_bytes(file)?;
        let start: Position = table.start();
        let pegs: Vec<Vec<Disc>> = start.pegs();
        assert_eq!((table.position(&pegs)?, table.distance(&start)?), (start, minimum));
        let best: LegalMove = table.moves(&start)?[0];
        assert_eq!(
            (table.play(&start, best.step)?, best.distance),
            (best.position, Some(minimum - 1))
        );
        assert_eq!(table.solution(&start).count() as u64, minimum);
        assert_eq!(table.distance(&table.position_at(0, table.count(0)? - 1)?)?, 0);
        assert_eq!(table.definition().with_goal(&start)?.name(), table.puzzle());
    }
    assert_eq!(
        (Peg::first(4).last(), Peg::numbered(3), Peg::lettered('D')),
        (Some(Peg::D), Some(Peg::D), Some(Peg::D))
    );
    assert_eq!(Move::among(4).count(), 12);
    Ok(())
}
