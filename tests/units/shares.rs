//! The proof of tables that are large enough to be shared among threads.

use crate::puzzle::{Position, Puzzle};
use crate::table::{Diagram, Table};
use crate::verify::{Flaw, Unproved, check};
use crate::{PuzzleBuilder, Tables};

fn with_goals(colours: &[&str], goals: &[&str]) -> Puzzle {
    let builder = PuzzleBuilder::new("shared", colours, &goals[..1]);
    goals.iter().fold(builder, |builder, goal| builder.goal(&[goal])).build().unwrap()
}

/// The verdict, which must be the same at any number of threads.
fn verdict(puzzle: &Puzzle, diagram: &Diagram) -> Result<(), Unproved> {
    assert!(diagram.edges() > 1 << 15);
    let space = puzzle.space(diagram.sizes()).unwrap();
    let [one, others @ ..] = [1, 2, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let flaw = pool.install(|| check(&space, diagram, 1 << 30));
        flaw.map(drop).map_err(|flaw: Flaw| flaw.in_words(puzzle))
    });
    assert!(others.iter().all(|other| *other == one));
    one
}

#[test]
fn a_stuck_position_is_found_whichever_share_has_it() {
    let towers = ["d///", "/d//", "//d/", "///d"];
    let piles = ["ta//", "at//", "/ta/", "/at/", "//ta", "//at", "t//a"];
    for (colours, goals, sizes) in
        [(&["disc"][..], &towers[..], 11), (&["teal", "amber"], &piles, 8)]
    {
        let all = with_goals(colours, goals);
        let table = Tables::default().open(&all, sizes).unwrap();
        assert_eq!(verdict(&all, table.diagram()), Ok(()));
        let position = |goal| with_goals(colours, &[goal]).start(sizes).unwrap();
        for left_out in goals {
            let rest = Vec::from_iter(goals.iter().copied().filter(|goal| goal != left_out));
            let stuck = Unproved::Stuck(position(*left_out));
            assert_eq!(verdict(&with_goals(colours, &rest), table.diagram()), Err(stuck));
        }
        let first = goals[1..].iter().map(|&goal| position(goal)).min().unwrap();
        let only_one = with_goals(colours, &goals[..1]);
        assert_eq!(verdict(&only_one, table.diagram()), Err(Unproved::Stuck(first)));
    }
}

/// Whether a position shows that a diagram is not the true table.
fn is_witness(truth: &Table, diagram: &Diagram, position: &Position) -> bool {
    let value = |at: &Position| diagram.distance(at.placements()).unwrap();
    let moves = truth.moves(position).unwrap();
    let least = moves.iter().map(|legal| value(&legal.position)).min().unwrap();
    value(position) != if *position == truth.goal() { 0 } else { least + 1 }
}

#[test]
fn a_changed_weight_in_any_batch_is_rejected_with_a_true_witness() {
    let mut random = fastrand::Rng::with_seed(52);
    let puzzle = Puzzle::from_catalogue("four-pegs").unwrap();
    let truth = Tables::default().open(&puzzle, 11).unwrap();
    for _ in 0..20 {
        let mut layers = truth.diagram().layers().to_vec();
        let edge = random.usize(..truth.diagram().edges());
        let edge = layers.iter_mut().flatten().nth(edge).unwrap();
        edge.weight =
            if edge.weight > 0 && random.bool() { edge.weight - 1 } else { edge.weight + 1 };
        let wrong = Diagram::new(4, layers).unwrap();
        let Err(Unproved::Jump(at, _) | Unproved::Stuck(at) | Unproved::GoalNotZero(at)) =
            verdict(&puzzle, &wrong)
        else {
            panic!("a wrong table has no witness");
        };
        assert!(is_witness(&truth, &wrong, &at));
    }
}
