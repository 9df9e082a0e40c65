//! The ways to rename pegs and colours that map a puzzle's moves to moves.
//!
//! What the search does within a cell depends on the moves alone, so any of them may save work
//! there. Those that also keep the goal and the possible positions keep every distance.

use crate::puzzle::{EMPTY, Move, Placement, PositionSet, Puzzle, Shifts, Space};
use crate::puzzle::{Peg, Stacks, permutations};

/// The most symmetries that are used. Three colours on four pegs have this many.
const MAX_SYMMETRIES: usize = 144;

/// What a renaming does to each placement, and to each pair of pegs that has a move.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Symmetry {
    pub(super) placements: Vec<Placement>,
    pub(super) pairs: Vec<usize>,
    pub(super) keeps_distances: bool,
}

/// Gives a placement's image, if it has one.
type Renaming<'a> = &'a dyn Fn(Placement) -> Option<Placement>;

/// A group of symmetries, in order. The first changes nothing.
pub struct Symmetries(pub(super) Vec<Symmetry>);

impl Symmetries {
    /// Only the one that changes nothing.
    #[cfg(test)]
    pub fn none(space: &Space) -> Symmetries {
        Symmetries(Vec::from_iter(symmetry(space, &Some)))
    }

    /// Those of a puzzle at one number of sizes.
    pub fn of(puzzle: &Puzzle, space: &Space) -> Symmetries {
        Symmetries::among(puzzle, space, |rename, placement| rename(placement))
    }

    /// The same for its space of all pairs, where a renaming applies to both positions.
    pub(crate) fn of_all_pairs(puzzle: &Puzzle, space: &Space) -> Symmetries {
        let width = puzzle.rules().placements().width();
        Symmetries::among(puzzle, space, |rename, placement| {
            let [near, far] = placement.halves(width);
            Some(Placement::paired([rename(near)?, rename(far)?], width))
        })
    }

    /// Those that `apply` makes of the renamings of a puzzle's own placements. If these are too
    /// many, it takes those that keep the distances, and then those that keep the first few names.
    fn among(
        puzzle: &Puzzle,
        space: &Space,
        apply: impl Fn(Renaming, Placement) -> Option<Placement>,
    ) -> Symmetries {
        let (colours, mut pegs) =
            (permutations(puzzle.colours().len()), permutations(puzzle.pegs()));
        pegs.retain(|pegs| keeps_moves(puzzle, pegs));
        // With one size there are too few cells to repay the cost of finding them all.
        let takes_all = space.sizes > 1 && colours.len() * pegs.len() <= MAX_SYMMETRIES;
        let goal = space.goal.first_path(space.sizes, space.goal.root());
        let wanted = |pegs: &[usize], colours: &[usize]| {
            let image = |placement| apply(&|own| renamed(puzzle, own, pegs, colours), placement);
            // One goal position rules out nearly all renamings, at little cost.
            if !takes_all && !is_a_goal(space, goal.iter().map(|&placement| image(placement))) {
                return None;
            }
            symmetry(space, &image).filter(|found| takes_all || found.keeps_distances)
        };
        let keeping = |kept: usize| {
            let keeps = |names: &[usize], kept| {
                names.iter().copied().take(kept).eq(0..kept.min(names.len()))
            };
            let colours = colours.iter().filter(|colours| keeps(colours, kept));
            let pegs =
                pegs.iter().filter(|pegs| keeps(pegs, kept.saturating_sub(puzzle.colours().len())));
            let renamings =
                colours.flat_map(|colours| pegs.clone().map(move |pegs| (pegs, colours)));
            let found = renamings.filter_map(|(pegs, colours)| wanted(pegs, colours));
            let group: Vec<_> = found.take(MAX_SYMMETRIES + 1).collect();
            (group.len() <= MAX_SYMMETRIES).then_some(group)
        };
        let mut group = (0..).find_map(keeping).expect("only one renaming keeps every name");
        group.sort();
        group.dedup();
        Symmetries(group)
    }

    /// How many there are, and how many of those keep the distances.
    #[cfg(test)]
    pub fn counts(&self) -> [usize; 2] {
        [self.0.len(), self.0.iter().filter(|symmetry| symmetry.keeps_distances).count()]
    }
}

fn keeps_moves(puzzle: &Puzzle, pegs: &[usize]) -> bool {
    let allowed = puzzle.rules().allowed();
    let image = |peg: Peg| Peg::ALL[pegs[peg as usize]];
    let mut images =
        allowed.moves().filter_map(|step| Move::new(image(step.from()), image(step.to())));
    images.all(|step| allowed.contains(step))
}

/// The placement that one becomes, when the pegs and the colours take these new numbers.
fn renamed(
    puzzle: &Puzzle,
    placement: Placement,
    pegs: &[usize],
    colours: &[usize],
) -> Option<Placement> {
    let all = puzzle.rules().placements();
    let mut stacks: Stacks = vec![Vec::new(); pegs.len()];
    for (stack, &peg) in all.stacks(placement).iter().zip(pegs) {
        stacks[peg].extend(stack.iter().map(|&colour| colours[usize::from(colour)] as u8));
    }
    all.find(&stacks)
}

/// Whether the position with these placements, largest size first, is a goal.
fn is_a_goal(space: &Space, path: impl Iterator<Item = Option<Placement>>) -> bool {
    let child = |node, (size, placement): (usize, Option<Placement>)| {
        Some(space.goal.row(size, node)[placement?.index()]).filter(|&child| child != EMPTY)
    };
    (1..=space.sizes).rev().zip(path).try_fold(space.goal.root(), child).is_some()
}

/// The symmetry that gives the placements these images, if that is one.
fn symmetry(space: &Space, image: Renaming) -> Option<Symmetry> {
    let placements: Vec<Placement> = space.shifts.placements().map(image).collect::<Option<_>>()?;
    let pairs = pair_images(&space.shifts, &placements)?;
    let keeps = |set| is_kept(set, space.sizes, &placements);
    let keeps_distances = keeps(&space.goal) && keeps(&space.possible);
    Some(Symmetry { placements, pairs, keeps_distances })
}

/// What becomes of each pair, if every shift becomes a shift and every gate a gate.
fn pair_images(shifts: &Shifts, images: &[Placement]) -> Option<Vec<usize>> {
    let image = |pair: usize| {
        let mut clear: Vec<_> = shifts.clear(pair).iter().map(|x| images[x.index()]).collect();
        clear.sort();
        (0..shifts.pairs()).find(|&other| shifts.clear(other) == clear)
    };
    let pairs: Vec<usize> = (0..shifts.pairs()).map(image).collect::<Option<_>>()?;
    let is_shift = shifts.all().all(|shift| {
        let wanted = (pairs[usize::from(shift.pair)], images[shift.to.index()]);
        let successors = shifts.successors(images[shift.from.index()]);
        successors.iter().any(|image| (image.pair.into(), image.to) == wanted)
    });
    is_shift.then_some(pairs)
}

/// Whether a set is its own image. Each node must then have just one image, and each leaf itself.
fn is_kept(set: &PositionSet, sizes: usize, images: &[Placement]) -> bool {
    let mut nodes = vec![(set.root(), set.root())];
    for size in (1..=sizes).rev() {
        let mut below = vec![None; set.nodes(size - 1) as usize];
        for (node, image) in nodes {
            for (&child, x) in set.row(size, node).iter().zip(images) {
                let image = set.row(size, image)[x.index()];
                if *below[child as usize].get_or_insert(image) != image {
                    return false;
                }
            }
        }
        nodes = (0..).zip(below).filter_map(|(node, image)| Some((node, image?))).collect();
    }
    nodes.iter().all(|(leaf, image)| leaf == image)
}
