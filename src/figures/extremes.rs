//! The farthest positions and the sum of all distances: one pass over the nodes each.

use num_bigint::BigUint;

use crate::puzzle::Position;
use crate::table::{Diagram, Edge, Leaf, Table};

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
    let mut counts = vec![BigUint::from(1_u8)];
    for size in 1..=table.sizes() {
        let count = |(row, node): (&[Edge], u32)| {
            let edges = row.iter().filter(|edge| is_heaviest(diagram, size, node, edge));
            edges.map(|edge| &counts[edge.child as usize]).sum::<BigUint>()
        };
        counts = diagram.rows(size).zip(0..).map(count).collect();
    }
    let all = puzzle.rules().placements();
    let path = first_heaviest_path(diagram).iter().filter_map(|&edge| all.numbered(edge)).collect();
    Farthest { count: counts.swap_remove(0), example: Position::of_path(puzzle, path) }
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
    let mut counts = Leaf::ALL.map(|leaf| BigUint::from(leaf == Leaf::Distance)).to_vec();
    let mut sums = vec![BigUint::ZERO; counts.len()];
    for size in 1..=diagram.sizes() {
        // In a complete diagram all nodes of a layer have one count, which saves most of the work.
        let weighted = |row: &[Edge]| {
            if diagram.is_complete() {
                &counts[0] * row.iter().map(|edge| u128::from(edge.weight)).sum::<u128>()
            } else {
                row.iter().map(|edge| &counts[edge.child as usize] * edge.weight).sum()
            }
        };
        let rows = diagram.rows(size).zip(diagram.sums(size, &sums));
        sums = rows.map(|(row, below)| weighted(row) + below).collect();
        counts = if diagram.is_complete() {
            vec![&counts[0] * diagram.width()]
        } else {
            diagram.sums(size, &counts)
        };
    }
    sums.swap_remove(0)
}
