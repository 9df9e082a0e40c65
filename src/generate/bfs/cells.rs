//! The outer cells: the placements of the largest few sizes, which are kept as a plain array.
//!
//! A cell's number has one digit for each of those sizes, the largest first. Of the cells that
//! symmetries join, only the first is searched. It is their *leader*, and it sends its gates
//! wherever any of them would, renamed to suit.

use super::group::{Element, Group};
use crate::puzzle::{EMPTY, Placement, Space};

/// Fewer outer cells share more of their steps, and more keep the threads evenly busy.
const MAX_POSSIBLE_CELLS: usize = 4096;
const MAX_CELLS: usize = 1 << 18;

pub(super) struct Cells {
    /// How many sizes a cell spans.
    pub(super) height: usize,
    pub(super) leaders: Vec<Leader>,
    /// By cell, its leader and the symmetry that makes it of that. A cell with no possible
    /// position has none.
    pub(super) images: Vec<Option<(usize, Element)>>,
}

pub(super) struct Leader {
    cell: usize,
    /// Its nodes of the goal and of the possible positions.
    pub(super) goal: u32,
    pub(super) possible: u32,
    /// How many cells it stands for.
    pub(super) copies: u64,
    /// By pair, where its gates go.
    pub(super) routes: Vec<Vec<Route>>,
}

/// A leader that has a move to some image of another, with the symmetry that makes that image.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Route {
    pub(super) to: u32,
    pub(super) symmetry: Element,
}

impl Cells {
    pub(super) fn new(space: &Space, group: &Group) -> Cells {
        let (height, nodes) = outer_nodes(space);
        let mut cells = Cells { height, leaders: Vec::new(), images: vec![None; nodes.len()] };
        for (cell, &[goal, possible]) in nodes.iter().enumerate() {
            if possible == EMPTY || cells.images[cell].is_some() {
                continue;
            }
            let routes = vec![Vec::new(); space.shifts.pairs()];
            let mut copies = 0;
            for g in group.elements().filter(|&g| group.action(g).keeps_distances) {
                let digits = digits(space, height, cell);
                let image = digits
                    .map(|(unit, x)| unit * group.action(g).placements[x.index()].index())
                    .sum::<usize>();
                copies += u64::from(cells.images[image].is_none());
                cells.images[image].get_or_insert((cells.leaders.len(), g));
            }
            cells.leaders.push(Leader { cell, goal, possible, copies, routes });
        }
        for leader in 0..cells.leaders.len() {
            (0..space.shifts.pairs())
                .for_each(|pair| cells.add_routes_to(space, group, leader, pair));
        }
        cells
    }

    /// Follows a leader's moves between a pair of pegs, and notes at each far end the way back.
    fn add_routes_to(&mut self, space: &Space, group: &Group, to: usize, pair: usize) {
        let (shifts, cell) = (&space.shifts, self.leaders[to].cell);
        // Only the smallest size that is not clear of the pair can make such a move.
        let mover = digits(space, self.height, cell)
            .find(|(_, x)| shifts.clear(pair).binary_search(x).is_err());
        let Some((unit, x)) = mover else { return };
        for shift in shifts.successors(x).iter().filter(|shift| usize::from(shift.pair) == pair) {
            let neighbour = cell - x.index() * unit + shift.to.index() * unit;
            let Some((from, symmetry)) = self.images[neighbour] else { continue };
            let (own_pair, _) = group.action(group.inverse(symmetry)).pairs[pair];
            let route = Route { to: to as u32, symmetry };
            self.leaders[from].routes[usize::from(own_pair)].push(route);
        }
    }
}

/// The cells' height, and each cell's nodes of the goal and of the possible positions.
fn outer_nodes(space: &Space) -> (usize, Vec<[u32; 2]>) {
    let mut height = space.sizes;
    let mut nodes = vec![[space.goal.root(), space.possible.root()]];
    while height > space.sizes.div_ceil(2) && nodes.len() * space.shifts.width() <= MAX_CELLS {
        let parts = |&[goal, possible]: &[u32; 2]| {
            let rows =
                space.goal.row(height, goal).iter().zip(space.possible.row(height, possible));
            rows.map(|(&goal, &possible)| [goal, possible])
        };
        let smaller: Vec<_> = nodes.iter().flat_map(parts).collect();
        if smaller.iter().filter(|[_, possible]| *possible != EMPTY).count() > MAX_POSSIBLE_CELLS {
            break;
        }
        (height, nodes) = (height - 1, smaller);
    }
    (height, nodes)
}

/// A cell's placements, smallest size first, each with what its digit is worth.
fn digits(space: &Space, height: usize, cell: usize) -> impl Iterator<Item = (usize, Placement)> {
    let width = space.shifts.width();
    let units = (0..(space.sizes - height) as u32).map(move |size| width.pow(size));
    units.filter_map(move |unit| Some((unit, space.shifts.placements().nth(cell / unit % width)?)))
}
