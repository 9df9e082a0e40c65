//! Which edge of a pairs table stands for a near and a far placement.
//!
//! ```text
//! edge(near, far) = near's number among the leaders × width + far
//! ```
//!
//! Usually every placement is a leader. But if there is one size, and no rule tells the colours
//! apart, renaming them changes no distance. A leader is then a placement whose colours first appear
//! in their own order, and a pair is renamed so that its near placement is one.

use super::{Placement, Placements, Puzzle};

#[derive(Clone)]
pub struct Pairing {
    all: &'static Placements,
    /// In edge order.
    leaders: Vec<Placement>,
    /// Each gives every colour its new number. They are sorted, so the first changes nothing.
    renamings: Vec<Vec<usize>>,
    /// By placement.
    leads: Vec<Lead>,
}

/// The numbers of a placement's leader, and of the renaming that makes it so.
#[derive(Clone, Copy)]
struct Lead {
    leader: usize,
    renaming: usize,
}

impl Pairing {
    pub fn new(puzzle: &Puzzle, sizes: usize) -> Pairing {
        let all = puzzle.rules().placements();
        let colours = puzzle.colours().len();
        let is_renamed = sizes == 1 && puzzle.has_alike_colours();
        let mut renamings = if is_renamed { permutations(colours) } else { vec![Vec::new()] };
        renamings.sort();
        let mut pairing = Pairing { all, leaders: Vec::new(), renamings, leads: Vec::new() };
        for placement in all.all() {
            let renaming = if is_renamed { pairing.leading_renaming(placement) } else { 0 };
            // A leader comes before its other renamings.
            let lead = if renaming == 0 {
                pairing.leaders.push(placement);
                Lead { leader: pairing.leaders.len() - 1, renaming }
            } else {
                let leader = pairing.renamed(placement, renaming);
                Lead { renaming, ..pairing.leads[leader.index()] }
            };
            pairing.leads.push(lead);
        }
        pairing
    }

    /// The renaming that numbers a placement's colours in the order in which they appear.
    fn leading_renaming(&self, placement: Placement) -> usize {
        let mut numbers = self.renamings[0].clone();
        let mut seen = 0_u8;
        for &colour in self.all.stacks(placement).iter().flatten() {
            if seen >> colour & 1 == 0 {
                numbers[usize::from(colour)] = seen.count_ones() as usize;
                seen |= 1 << colour;
            }
        }
        self.renamings.binary_search(&numbers).expect("a placement has every colour")
    }

    pub fn leaders(&self) -> &[Placement] {
        &self.leaders
    }

    pub fn is_leader(&self, placement: Placement) -> bool {
        self.leads[placement.index()].renaming == 0
    }

    /// How many edges a node has.
    pub fn edges(&self) -> usize {
        self.leaders.len() * self.all.width()
    }

    /// How many pairs each path stands for, one for each renaming.
    pub fn copies(&self) -> usize {
        self.renamings.len()
    }

    #[inline]
    pub fn edge(&self, near: Placement, far: Placement) -> usize {
        let Lead { leader, renaming } = self.leads[near.index()];
        leader * self.all.width() + self.renamed(far, renaming).index()
    }

    /// The near and the far placement of one of an edge's copies.
    pub fn ends(&self, edge: usize, copy: usize) -> [Placement; 2] {
        let near = self.leaders[edge / self.all.width()];
        let far = Placement((edge % self.all.width()) as u16);
        [near, far].map(|placement| self.renamed(placement, copy))
    }

    #[inline]
    fn renamed(&self, placement: Placement, renaming: usize) -> Placement {
        if renaming == 0 {
            return placement;
        }
        self.all.recoloured(placement, &self.renamings[renaming]).expect("the colours are alike")
    }
}

impl Puzzle {
    /// Whether no rule names a colour, and every size has each of them equally often.
    fn has_alike_colours(&self) -> bool {
        let rules = self.rules();
        let is_even = |&entry: &Placement| {
            let discs = rules.placements().stacks(entry).concat();
            let count = |colour: u8| discs.iter().filter(|&&disc| disc == colour).count();
            (0..self.colours().len() as u8).all(|colour| count(colour) == count(0))
        };
        !self.palette().do_turn()
            && rules.constraints().apart.is_empty()
            && rules.constraints().barred.is_empty()
            && self.start_pattern().iter().all(is_even)
    }
}

/// Every order of the numbers below a count.
pub fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, item| {
        let longer = |list: &Vec<usize>, at| [&list[..at], &[item], &list[at..]].concat();
        shorter.iter().flat_map(|list| (0..=item).map(move |at| longer(list, at))).collect()
    })
}
