//! Tests of what no public call can show. They are compiled within the library.

mod both_ends;
mod lists;
mod shares;
#[path = "../support/mod.rs"]
mod support;

use crate::generate::{Search, Symmetries};
use crate::puzzle::Puzzle;

#[test]
fn the_limit_on_edges_is_for_all_layers_together() {
    let file = include_bytes!("../fixtures/v1/bicolour-03.htb");
    let sound = crate::table::container::unpack(file, crate::Kind::Goal).unwrap();
    let mut layers = &sound[..];
    crate::table::payload::decode_puzzle(&mut layers).unwrap();
    // Two layers: one of 3 edges, and one that claims 2 fewer than the limit.
    let claim = ((1_u32 << 27) - 2).to_le_bytes();
    let start =
        [&sound[..sound.len() - layers.len()], &[2, 3, 0, 0, 0, 0, 0, 0, 252], &claim].concat();
    // Zeros that nothing reads take no memory.
    let mut payload = vec![0; start.len() + (1 << 28)];
    payload[..start.len()].copy_from_slice(&start);
    let refusal = crate::table::payload::decode(&payload).err().unwrap().to_string();
    assert!(refusal.ends_with("there is room for 134217725"), "{refusal}");
}

fn symmetric_puzzles() -> [(Puzzle, usize); 7] {
    let named = |name| Puzzle::from_catalogue(name).unwrap();
    let towers = |start, goal| Puzzle::new("p", &["disc"], &[start], &[goal]).unwrap();
    [
        (named("four-pegs"), 8),
        (towers("d/////", "/////d"), 5),
        (named("bicolour-four-pegs"), 4),
        (named("tricolour-four-pegs"), 2),
        (towers("dd////", "dd////|/dd///|//dd//|///dd/|////dd"), 3),
        (named("tricolour"), 3),
        (named("magnetic"), 7),
    ]
}

#[test]
fn the_diagram_is_the_same_with_and_without_symmetry_at_any_number_of_threads() {
    for (puzzle, sizes) in symmetric_puzzles() {
        let space = puzzle.space(sizes).unwrap();
        let search = |symmetries| {
            let built = Search { space: &space, symmetries, memory: 1 << 32 }.run(&|_, _| {});
            built.unwrap().into_diagrams().next().unwrap().unwrap()
        };
        let expected = search(Symmetries::none(&space));
        for threads in [1, 2, 3, 7] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let found = pool.install(|| search(Symmetries::of(&puzzle, &space)));
            assert!(found == expected, "{} on {threads}", puzzle.name());
        }
    }
}

#[test]
fn a_puzzle_has_the_symmetries_of_its_goal_and_its_rules() {
    let count = |(puzzle, sizes): (Puzzle, usize)| {
        Symmetries::of(&puzzle, &puzzle.space(sizes).unwrap()).counts()
    };
    let expected = [[24, 6], [120, 120], [48, 4], [144, 6], [120, 120], [36, 6], [12, 4]];
    assert_eq!(symmetric_puzzles().map(count), expected);
}

#[test]
fn a_histogram_is_left_out_just_past_its_limit() {
    use crate::figures::histogram;
    let table = crate::Tables::default().open(&Puzzle::built_in("classic").unwrap(), 4).unwrap();
    assert_eq!(histogram(table.diagram(), 15).map(|counts| counts.len()), Some(16));
    assert_eq!(histogram(table.diagram(), 14), None);
}
