//! The ways to rename pegs and colours that leave a puzzle's distances as they are.
//!
//! A renaming is kept only if it maps the shifts to shifts, and the goal and the possible
//! positions each to itself. The search then needs only one of the cells that such renamings join.

use crate::puzzle::{EMPTY, Placement, PositionSet, Puzzle, Shifts, Space, Stacks, permutations};

/// The most symmetries that are used. A tower on one of six pegs has this many.
const MAX_SYMMETRIES: usize = 120;

/// What a renaming does to each placement, and to each pair of pegs that has a move.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Symmetry {
    pub(super) placements: Vec<Placement>,
    pub(super) pairs: Vec<usize>,
}

/// Gives a placement's image, if it has one.
type Renaming<'a> = &'a dyn Fn(Placement) -> Option<Placement>;

/// A group of symmetries, of which the first changes nothing.
pub struct Symmetries(pub(super) Vec<Symmetry>);

impl Symmetries {
    /// Only the one that changes nothing.
    #[cfg(test)]
    pub fn none(space: &Space) -> Symmetries {
        let (placements, pairs) = (space.shifts.placements(), 0..space.shifts.pairs());
        Symmetries(vec![Symmetry { placements: placements.collect(), pairs: pairs.collect() }])
    }

    /// All of a puzzle's. If they are too many, it takes those that keep the first few names.
    pub fn of(puzzle: &Puzzle, space: &Space) -> Symmetries {
        let goal = space.goal.first_path(space.sizes, space.goal.root());
        Symmetries::among(puzzle, |rename| symmetry(space, &goal, rename))
    }

    /// The same for its space of all pairs, where a renaming applies to both positions.
    pub(crate) fn of_all_pairs(puzzle: &Puzzle, space: &Space) -> Symmetries {
        let goal = space.goal.first_path(space.sizes, space.goal.root());
        Symmetries::among(puzzle, |rename| {
            let images: Vec<_> =
                puzzle.rules().placements().all().map(rename).collect::<Option<_>>()?;
            symmetry(space, &goal, &|placement| {
                let halves = placement.halves(images.len()).map(|half| images[half.index()]);
                Some(Placement::paired(halves, images.len()))
            })
        })
    }

    /// Those that `as_symmetry` makes of the renamings of a puzzle's own placements.
    fn among(puzzle: &Puzzle, as_symmetry: impl Fn(Renaming) -> Option<Symmetry>) -> Symmetries {
        let (colours, pegs) = (permutations(puzzle.colours().len()), permutations(puzzle.pegs()));
        let keeping = |kept: usize| {
            let keeps = |names: &[usize], kept| {
                names.iter().copied().take(kept).eq(0..kept.min(names.len()))
            };
            let colours = colours.iter().filter(|colours| keeps(colours, kept));
            let pegs =
                pegs.iter().filter(|pegs| keeps(pegs, kept.saturating_sub(puzzle.colours().len())));
            let renamings =
                colours.flat_map(|colours| pegs.clone().map(move |pegs| (pegs, colours)));
            let found = renamings.filter_map(|(pegs, colours)| {
                as_symmetry(&|placement| renamed(puzzle, placement, pegs, colours))
            });
            let group: Vec<_> = found.take(MAX_SYMMETRIES + 1).collect();
            (group.len() <= MAX_SYMMETRIES).then_some(group)
        };
        let mut group = (0..).find_map(keeping).expect("only one renaming keeps every name");
        group.sort();
        group.dedup();
        Symmetries(group)
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// By `g` and `h`, the symmetry that does `h` and then `g`.
    pub(super) fn products(&self) -> Vec<Vec<usize>> {
        let product = |g: &Symmetry, h: &Symmetry| {
            let images = || h.placements.iter().map(|x| g.placements[x.index()]);
            let found =
                self.0.binary_search_by(|other| other.placements.iter().copied().cmp(images()));
            found.expect("the symmetries are a group")
        };
        self.0.iter().map(|g| self.0.iter().map(|h| product(g, h)).collect()).collect()
    }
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

/// The symmetry that gives the placements these images, if that is one.
fn symmetry(space: &Space, goal: &[Placement], image: Renaming) -> Option<Symmetry> {
    // One goal position rules out nearly all renamings, at little cost.
    (1..=space.sizes).rev().zip(goal).try_fold(space.goal.root(), |node, (size, &placement)| {
        Some(space.goal.row(size, node)[image(placement)?.index()]).filter(|&child| child != EMPTY)
    })?;
    let placements: Vec<Placement> = space.shifts.placements().map(image).collect::<Option<_>>()?;
    let pairs = pair_images(&space.shifts, &placements)?;
    let keeps = |set| is_kept(set, space.sizes, &placements);
    (keeps(&space.goal) && keeps(&space.possible)).then_some(Symmetry { placements, pairs })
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
