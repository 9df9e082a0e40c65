//! The proof that a table holds the true distance of every position.
//!
//! Call the table's value `d`. It is the distance exactly when
//!
//! 1. `d` is 0 on every goal position;
//! 2. no move lowers `d` by more than 1;
//! 3. every other position that has a value has a move that lowers `d`;
//! 4. no move leads from a dead end to a position that has a value;
//! 5. the positions that it calls impossible are those that the rules do.
//!
//! By 5, the table's moves are the puzzle's. By 1 and 4, every position on a route to the goal
//! has a value, and by 2 no route is shorter than `d`. By 2 and 3, and since `d` is never
//! negative, going downhill meets the goal, in `d` moves by 1.
//!
//! Each condition is decided on the diagram, for all positions at once. The
//! proof uses the rules and the reader, and nothing of the generators.

mod canonical;
pub mod certificate;
mod downhill;
mod falls;
mod goal;
mod pairs;
mod possible;
mod profiles;
mod sets;
mod steps;
mod verdict;
mod witness;

pub use verdict::{Flaw, Proof, Unproved};

use rayon::prelude::*;

use crate::error::Error;
use crate::memory::{Budget, USUAL_MEMORY};
use crate::puzzle::Space;
use crate::table::{Diagram, Edge, Pairs, Stored, Table};
use downhill::{Share, Stuck};
use falls::Falls;
use profiles::Profiles;
use steps::{Descents, Steps};

/// The cores wait for each other after so many edges.
const EDGES_PER_BATCH: usize = 1 << 15;
/// Fewer are not worth giving to another core.
const EDGES_PER_TASK: usize = 1 << 9;
/// With so few, each placement is a share of its own.
const FEW_PLACEMENTS: usize = 6;

/// Proves that a table is canonical, that a built-in's name stands for that puzzle, and that
/// every distance, dead end and impossible position is a true one.
///
/// ```
/// use hanoi_tables::{Table, verify};
///
/// # let bytes = include_bytes!("../../tests/fixtures/v1/bicolour-03.htb");
/// let proof = verify(&Table::from_bytes(bytes)?)?;
/// assert_eq!(proof.to_string(), "bicolour 3: 1,728 positions, minimum 29");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first thing found wrong. For a wrong distance, it gives a position that shows it.
pub fn verify(table: &Table) -> Result<Proof, Unproved> {
    verify_within(table, USUAL_MEMORY)
}

/// [`verify`], in at most so many bytes of memory beside the table's own.
///
/// # Errors
/// As [`verify`]. If the memory is too little, that is [`Unproved::Undecided`].
pub fn verify_within(table: &Table, memory: u64) -> Result<Proof, Unproved> {
    table.prove(memory)?;
    Ok(Proof::of(table))
}

/// As [`verify`], for the distance from every position to every other.
///
/// # Errors
/// The first thing found wrong. For a wrong distance, that is [`Unproved::Towards`] some goal.
pub fn verify_pairs(pairs: &Pairs) -> Result<(), Unproved> {
    pairs.prove(USUAL_MEMORY)
}

/// A table of either kind, with its proof in so many bytes of memory.
pub trait Provable: Stored {
    fn prove(&self, memory: u64) -> Result<(), Unproved>;
}

impl Provable for Table {
    fn prove(&self, memory: u64) -> Result<(), Unproved> {
        canonical::check(self)?;
        let space = self.definition().space(self.sizes()).map_err(unstated)?;
        check(&space, self.diagram(), memory).map_err(|flaw| flaw.in_words(self.definition()))?;
        Ok(())
    }
}

impl Provable for Pairs {
    fn prove(&self, memory: u64) -> Result<(), Unproved> {
        canonical::check(self)?;
        pairs::check(self, memory)
    }
}

/// The verdict where the rules give no space to prove a table in.
fn unstated(error: Error) -> Unproved {
    match error {
        Error::BadPuzzle(why) => Unproved::NotCanonical(why),
        _ => Unproved::Undecided,
    }
}

/// Decides the conditions, for a diagram in which some edge leads to every node.
/// It gives the memory that it took, whose limit also bounds its time on a hostile table.
pub fn check(space: &Space, diagram: &Diagram, memory: u64) -> Result<u64, Flaw> {
    let budget = Budget::new(memory);
    possible::check(space, diagram, &budget)?;
    goal::check(space, diagram, &budget)?;
    // On one of the pool's threads, where handing out a task costs little.
    rayon::scope(|_| check_moves(space, diagram, &budget))?;
    Ok(budget.taken())
}

/// The edges of some nodes of one size, which are next to each other.
#[derive(Clone, Copy)]
struct Batch<'a> {
    size: usize,
    first_node: usize,
    edges: &'a [Edge],
    ends_layer: bool,
}

/// From the smallest size up.
fn batches(diagram: &Diagram) -> impl Iterator<Item = Batch<'_>> {
    let nodes = EDGES_PER_BATCH.div_ceil(diagram.width());
    (1..).zip(diagram.layers()).flat_map(move |(size, layer)| {
        let chunks = layer.chunks(nodes * diagram.width());
        let count = chunks.len();
        chunks.enumerate().map(move |(number, edges)| Batch {
            size,
            first_node: number * nodes,
            edges,
            ends_layer: number + 1 == count,
        })
    })
}

/// Conditions 2 to 4. Condition 3 keeps one batch behind the others, since where a move can lower
/// `d` by any amount, the sets that it builds can be exponentially large.
fn check_moves(space: &Space, diagram: &Diagram, budget: &Budget) -> Result<(), Flaw> {
    let shifts = &space.shifts;
    let mut profiles = Profiles::new(shifts, budget);
    let (all_shifts, falls) = (shifts.all().collect(), Falls::new(shifts, budget));
    let mut steps = Steps { diagram, shifts, all_shifts, falls, descents: Vec::new() };
    let out_of = count_shares(shifts.width(), diagram.edges());
    let stuck = |number| Stuck::new(shifts, Share { number, out_of }, budget);
    let mut shares = Vec::from_iter((0..out_of).map(stuck));
    let mut add_stuck = |batch: Option<Batch>, descents: &Descents| match batch {
        Some(batch) => shares.par_iter_mut().try_for_each(|it| it.add_nodes(batch, descents)),
        None => Ok(()),
    };
    let (mut checked, mut descents) = (None, Descents::default());
    for batch in batches(diagram) {
        let (stepped, stuck) = rayon::join(
            || steps.check(batch, &profiles).and_then(|()| profiles.add_nodes(batch)),
            || add_stuck(checked, &descents),
        );
        stepped.and(stuck)?;
        steps.hand_over(&mut descents, budget)?;
        checked = Some(batch);
    }
    add_stuck(checked, &descents)?;
    let faults: Result<Vec<_>, _> = shares.into_iter().map(|it| it.first_fault(space)).collect();
    faults?.into_iter().flatten().min().map_or(Ok(()), |path| Err(Flaw::Stuck(path)))
}

fn count_shares(width: usize, edges: usize) -> usize {
    if edges < EDGES_PER_BATCH {
        1
    } else if width <= FEW_PLACEMENTS {
        // Such shares differ much in their work, and small ones are easier to deal out.
        width
    } else {
        rayon::current_num_threads().min(width)
    }
}
