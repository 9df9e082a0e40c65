//! Opening and proving pairs tables.

use hanoi_tables::{Error, Pairs, Puzzle, Table, Unproved, verify, verify_pairs};

use crate::support::forge::with_header;

const LONDON: &[u8] = include_bytes!("../fixtures/v4/london-01.pairs.htb");
const BICOLOUR: &[u8] = include_bytes!("../fixtures/v4/bicolour-02.pairs.htb");
const LUNDON: &[u8] = include_bytes!("../fixtures/v4/lundon-03.pairs.htb");

/// The table whose payload is a file's, once it has been edited.
fn edited(file: &[u8], edit: impl FnOnce(&mut Vec<u8>)) -> Result<Pairs, Error> {
    let mut payload = zstd::decode_all(&file[28..]).unwrap();
    edit(&mut payload);
    let sum = crc32fast::hash(&payload).to_le_bytes();
    let rest = [&sum[..], &zstd::bulk::compress(&payload, 1).unwrap()].concat();
    Pairs::from_bytes(&with_header(4, payload.len() as u64, &rest))
}

/// Edits an edge, counted from the last. Each of these files ends in edges of two bytes.
fn with_edge(
    file: &[u8],
    edge: usize,
    edit: impl FnOnce(&mut u8, &mut u8),
) -> Result<Pairs, Error> {
    edited(file, |payload| {
        let [child, weight] = payload.rchunks_mut(2).nth(edge).unwrap() else { unreachable!() };
        edit(child, weight);
    })
}

#[test]
fn the_first_files_of_format_4_open_and_are_proved() {
    for (file, diameter) in [(LONDON, 8), (BICOLOUR, 14), (LUNDON, 20)] {
        let pairs = Pairs::from_bytes(file).unwrap();
        assert_eq!((verify_pairs(&pairs), pairs.diameter()), (Ok(()), diameter));
    }
}

#[test]
fn the_proof_says_where_one_weight_has_been_altered() {
    for (file, edges, altered) in [(LONDON, 600, 426), (BICOLOUR, 144, 276)] {
        let right = Pairs::from_bytes(file).unwrap();
        let mut caught = 0;
        for (edge, change) in (0..edges).flat_map(|edge| [(edge, 1), (edge, -1)]) {
            let alter =
                |_: &mut u8, weight: &mut u8| *weight = weight.saturating_add_signed(change);
            // No reader opens a weight on an edge to an impossible pair.
            let Ok(wrong) = with_edge(file, edge, alter) else { continue };
            if wrong.digest() == right.digest() {
                continue;
            }
            let Err(Unproved::Towards(goal, cause)) = verify_pairs(&wrong) else {
                panic!("edge {edge} of {right:?}")
            };
            // The wrong distance is the witness's own, or that of a position one move on.
            let (witness, table) = (cause.witness().unwrap(), right.towards(&goal).unwrap());
            let next = table.moves(&witness).unwrap().into_iter().map(|legal| legal.position);
            let is_wrong = |from| wrong.distance(&from, &goal) != right.distance(&from, &goal);
            assert!(next.chain([witness]).any(is_wrong), "{cause}");
            caught += 1;
        }
        assert_eq!(caught, altered);
    }
}

#[test]
fn no_pair_may_end_at_another_leaf() {
    let right = Pairs::from_bytes(LONDON).unwrap();
    let mut verdicts = Vec::new();
    for (edge, leaf) in (0..600).flat_map(|edge| [0, 1, 2].map(|leaf| (edge, leaf))) {
        let wrong = with_edge(LONDON, edge, |child, weight| {
            if *child != leaf {
                (*child, *weight) = (leaf, 0);
            }
        });
        let wrong = wrong.unwrap();
        assert_eq!(verify_pairs(&wrong).is_ok(), wrong.digest() == right.digest());
        verdicts.extend(verify_pairs(&wrong).err());
    }
    assert!(verdicts.contains(&Unproved::ImpossibleGoal));
}

#[test]
fn a_built_in_name_stands_for_its_rules_in_a_pairs_table_too() {
    let renamed = edited(LONDON, |payload| drop(payload.splice(1..8, *b"\x07classic"))).unwrap();
    let impostor = Some(Unproved::NotTheBuiltIn("classic".to_owned()));
    assert_eq!(verify_pairs(&renamed).err(), impostor);
    assert_eq!(verify(&renamed.towards(&renamed.parse("gr/b/").unwrap()).unwrap()).err(), impostor);
}

#[test]
fn a_goal_that_is_not_the_tables_gets_a_clear_error() {
    let london = Pairs::from_bytes(LONDON).unwrap();
    let tricolour =
        Puzzle::new("other", &["red", "green", "blue"], &["rgb//"], &["//rgb"]).unwrap();
    let error = |pairs: &Pairs, goal| pairs.towards(&goal).unwrap_err().to_string();
    assert!(error(&london, tricolour.parse("//1r1g1b").unwrap()).contains("peg C holds only 1"));
    let bicolour = Pairs::from_bytes(BICOLOUR).unwrap();
    let larger = bicolour.definition().start(3).unwrap();
    assert!(error(&bicolour, larger).contains("not covered: this table is bicolour at 2 sizes"));
    assert!(Table::from_bytes(LONDON).unwrap_err().to_string().contains("is a pairs table"));
}
