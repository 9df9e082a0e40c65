//! What the symmetries do to the cells' walls, which are the nodes of the possible positions.

use super::group::{Element, Group, SAME, Subgroup};
use crate::puzzle::Space;
use crate::rows::Rows;

/// A node of the possible positions, as an image of the first node that it is one of.
pub(super) struct Kind {
    pub(super) first: u32,
    pub(super) image: Element,
    /// Those that map it to itself.
    pub(super) symmetries: Subgroup,
}

/// Every node's kind, by height from 0.
pub(super) fn kinds_of_walls(space: &Space, group: &Group, height: usize) -> Vec<Vec<Kind>> {
    let width = space.shifts.width();
    let (mut rows, mut row) = (Rows::new(width), vec![0; width]);
    // By node and symmetry, a number that equal sets share.
    let mut images: Vec<Vec<u32>> = Vec::new();
    let mut kinds_at = |size: usize| {
        let mut number = |node: u32, g: Element| {
            if size == 0 {
                return node;
            }
            for (&child, x) in
                space.possible.row(size, node).iter().zip(&group.action(g).placements)
            {
                row[x.index()] = images[child as usize][usize::from(g)];
            }
            rows.number(&row)
        };
        let nodes = 0..space.possible.nodes(size);
        images = nodes.map(|node| group.elements().map(|g| number(node, g)).collect()).collect();
        let mut known = foldhash::HashMap::default();
        let kind = |(node, own): (u32, &Vec<u32>)| {
            for (g, &image) in group.elements().zip(own) {
                known.entry(image).or_insert((node, g));
            }
            let itself = own[usize::from(SAME)];
            let keeping = group.elements().filter(|&g| own[usize::from(g)] == itself);
            let (first, image) = known[&itself];
            Kind { first, image, symmetries: group.subgroup(&Vec::from_iter(keeping)) }
        };
        (0..).zip(&images).map(kind).collect()
    };
    (0..=height).map(&mut kinds_at).collect()
}
