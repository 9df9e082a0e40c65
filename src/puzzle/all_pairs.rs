//! The puzzle of all pairs, whose table has the distance between every two positions.
//!
//! Its position is a *near* and a *far* position of some puzzle, so its placement is two
//! placements. A move shifts the near one, and the goal is that they are equal.

use super::{EMPTY, Goal, Placement, Position, PositionSet, Puzzle, Shift, Shifts, Space};
use crate::error::Error;

/// The most placements whose pairs can each have a [`Placement`]'s number.
const MAX_PAIRED_WIDTH: usize = 255;

impl Placement {
    /// The placement for a near and a far one, of so many.
    pub(crate) fn paired([near, far]: [Placement; 2], width: usize) -> Placement {
        Placement(near.0 * width as u16 + far.0)
    }

    /// The near and the far placement, of so many.
    pub(crate) fn halves(self, width: usize) -> [Placement; 2] {
        [Placement(self.0 / width as u16), Placement(self.0 % width as u16)]
    }
}

impl Puzzle {
    /// Whether the pairs at so many sizes are worked on as one puzzle. Otherwise they are searched
    /// from each start, and proved towards each goal: one size needs no more, and too many
    /// placements allow no more.
    pub(crate) fn has_paired_space(&self, sizes: usize) -> bool {
        sizes > 1 && self.rules().shifts().width() <= MAX_PAIRED_WIDTH
    }

    /// The space of all pairs of possible positions. The puzzle's own goal plays no part.
    pub(crate) fn all_pairs(&self, sizes: usize) -> Result<Space, Error> {
        let single = self.possible_set(sizes)?;
        let width = self.rules().shifts().width();
        assert!(width <= MAX_PAIRED_WIDTH, "there is no paired space");
        let shifts = self.paired_shifts();
        let both = |&[near, far]: &[u32; 2], size, placement: Placement| {
            let [x, y] = placement.halves(width);
            let nodes = [single.row(size, near)[x.index()], single.row(size, far)[y.index()]];
            (!nodes.contains(&EMPTY)).then_some(nodes)
        };
        let equal = |nodes: &[u32; 2], size, placement: Placement| {
            let [x, y] = placement.halves(width);
            both(nodes, size, placement).filter(|_| x == y)
        };
        let possible = PositionSet::accepted(&shifts, sizes, [single.root(); 2], both)?;
        let goal = PositionSet::accepted(&shifts, sizes, [single.root(); 2], equal)?;
        Ok(Space { shifts, sizes, possible, goal })
    }

    /// The moves of all pairs, in which only the near position counts.
    pub(crate) fn paired_shifts(&self) -> Shifts {
        let single = self.rules().shifts();
        let with_each_far = |near| {
            single.placements().map(move |far| Placement::paired([near, far], single.width()))
        };
        let copies = |shift: Shift| {
            let ends = with_each_far(shift.from).zip(with_each_far(shift.to));
            ends.map(move |(from, to)| Shift { from, to, ..shift })
        };
        let clear = |pair| single.clear(pair).iter().copied().flat_map(with_each_far).collect();
        let shifts: Vec<Shift> = single.all().flat_map(copies).collect();
        Shifts::new(single.width().pow(2), &shifts, (0..single.pairs()).map(clear).collect())
    }

    /// The goal of all pairs as a pattern, for a plain puzzle.
    pub(crate) fn paired_goal(&self) -> Goal {
        let single = self.rules().shifts();
        let with_itself = |placement| Placement::paired([placement; 2], single.width());
        vec![single.placements().map(with_itself).collect()]
    }

    /// The near and the far position at the end of a path of all pairs.
    pub(crate) fn paired_positions(&self, path: &[Placement]) -> [Position; 2] {
        let width = self.rules().shifts().width();
        let halves = || path.iter().map(|paired| paired.halves(width));
        [0, 1].map(|half| Position::of_path(self, halves().map(|both| both[half]).collect()))
    }
}
