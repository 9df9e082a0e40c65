//! The farthest positions and the sum of all distances: one pass over the nodes each.

use std::iter::Sum;
use std::ops::{Add, Mul};

use num_bigint::BigUint;

use crate::puzzle::Position;
use crate::table::{Diagram, Edge, Leaf, Table};

/// The sum of so many fits in 64 bits.
const WEIGHTS_PER_WORD: usize = 1 << 11;

/// A whole number that is wide enough for a figure.
trait Count:
    Clone + From<u64> + Add<Output = Self> + Mul<Output = Self> + for<'a> Sum<&'a Self> + Sum
{
}

impl Count for u128 {}
impl Count for BigUint {}

/// Whether every figure does, and so needs no allocation. A distance is below 2⁵³.
fn fits_128_bits(diagram: &Diagram) -> bool {
    diagram.solvable() < u64::MAX
}

/// The positions that are farthest from the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Farthest {
    /// How many there are.
    pub count: BigUint,
    /// The first of them in edge order.
    pub example: Position,
}

/// Finds the heaviest paths of a table's diagram.
pub fn farthest(table: &Table) -> Farthest {
    let (diagram, puzzle) = (table.diagram(), table.definition());
    let count = if fits_128_bits(diagram) {
        heaviest_paths::<u128>(diagram).into()
    } else {
        heaviest_paths(diagram)
    };
    let all = puzzle.rules().placements();
    let path = first_heaviest_path(diagram).iter().filter_map(|&edge| all.numbered(edge)).collect();
    Farthest { count, example: Position::of_path(puzzle, path) }
}

fn heaviest_paths<N: Count>(diagram: &Diagram) -> N {
    let mut counts = vec![N::from(1)];
    for size in 1..=diagram.sizes() {
        let count = |(row, node): (&[Edge], u32)| {
            let edges = row.iter().filter(|edge| is_heaviest(diagram, size, node, edge));
            edges.map(|edge| &counts[edge.child as usize]).sum()
        };
        counts = diagram.rows(size).zip(0..).map(count).collect();
    }
    counts.swap_remove(0)
}

/// The edges of the first of the heaviest paths in edge order, largest size first.
pub fn first_heaviest_path(diagram: &Diagram) -> Vec<usize> {
    let mut path = Vec::new();
    let mut node = 0;
    for size in (1..=diagram.sizes()).rev() {
        let (number, edge) = (diagram.row(size, node).iter().enumerate())
            .find(|(_, edge)| is_heaviest(diagram, size, node, edge))
            .expect("some edge gives the most");
        path.push(number);
        node = edge.child;
    }
    path
}

/// Whether an edge of a node lies on one of that node's heaviest paths.
#[inline]
fn is_heaviest(diagram: &Diagram, size: usize, node: u32, edge: &Edge) -> bool {
    let rest = diagram.heaviest(size - 1, edge.child);
    rest.is_some_and(|rest| Some(edge.weight + rest) == diagram.heaviest(size, node))
}

/// The sum of all the distances.
///
/// ```text
/// sum(node) = Σ over its edges of weight · count(child) + sum(child)
/// ```
pub fn distance_sum(diagram: &Diagram) -> BigUint {
    if fits_128_bits(diagram) { weight_sum::<u128>(diagram).into() } else { weight_sum(diagram) }
}

fn weight_sum<N: Count>(diagram: &Diagram) -> N {
    let mut counts = Leaf::ALL.map(|leaf| N::from(u64::from(leaf == Leaf::Distance))).to_vec();
    let mut sums = vec![N::from(0); counts.len()];
    for size in 1..=diagram.sizes() {
        let total =
            |row: &[Edge], of: &[N]| row.iter().map(|edge| &of[edge.child as usize]).sum::<N>();
        // In a complete diagram all nodes of a layer have one count, which saves most of the work.
        let weighted = |row: &[Edge]| {
            if diagram.is_complete() {
                let weights = |some: &[Edge]| N::from(some.iter().map(|edge| edge.weight).sum());
                counts[0].clone() * row.chunks(WEIGHTS_PER_WORD).map(weights).sum()
            } else {
                row.iter()
                    .map(|edge| counts[edge.child as usize].clone() * N::from(edge.weight))
                    .sum()
            }
        };
        sums = diagram.rows(size).map(|row| weighted(row) + total(row, &sums)).collect();
        counts = if diagram.is_complete() {
            vec![counts[0].clone() * N::from(diagram.width() as u64)]
        } else {
            diagram.rows(size).map(|row| total(row, &counts)).collect()
        };
    }
    sums.swap_remove(0)
}
