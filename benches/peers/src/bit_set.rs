//! A plain search on one thread, with one bit per position and a list for the frontier.

use hanoi_tables::Puzzle;

use crate::rules::Rules;

/// Positions as numbers with one digit per size. The width is a constant, so that division is cheap.
pub struct Graph<const WIDTH: usize> {
    sizes: usize,
    /// By pair of pegs and placement: what each move of that size adds to its digit, or 0.
    steps: Vec<[[i8; 2]; WIDTH]>,
    pub goal: u64,
}

impl<const WIDTH: usize> Graph<WIDTH> {
    /// The puzzle must have free moves, and one goal position.
    pub fn new(puzzle: &Puzzle, sizes: usize) -> Self {
        let rules = Rules::new(puzzle, sizes);
        let mut steps = vec![[[0; 2]; WIDTH]; rules.pairs.len()];
        for (steps, pair) in steps.iter_mut().zip(&rules.pairs) {
            for &(from, to) in &pair.shifts {
                let slot = usize::from(steps[from][0] != 0);
                steps[from][slot] = to as i8 - from as i8;
            }
        }
        let goal = rules.goal.iter().fold(0, |number, &digit| number * WIDTH + digit);
        Graph { sizes, steps, goal: goal as u64 }
    }

    #[inline]
    pub fn neighbours(&self, position: u64, mut visit: impl FnMut(u64)) {
        for steps in &self.steps {
            let (mut larger, mut unit) = (position, 1);
            for _ in 0..self.sizes {
                let steps = steps[(larger % WIDTH as u64) as usize];
                if steps != [0, 0] {
                    for step in steps.into_iter().filter(|&step| step != 0) {
                        visit(position.wrapping_add_signed(i64::from(step) * unit));
                    }
                    break;
                }
                larger /= WIDTH as u64;
                unit *= WIDTH as i64;
            }
        }
    }

    fn level_counts(&self) -> Vec<u64> {
        let mut seen = vec![0_u64; WIDTH.pow(self.sizes as u32).div_ceil(64)];
        let mut is_new = |position: u64| {
            let (word, bit) = (&mut seen[(position / 64) as usize], 1 << (position % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        };
        is_new(self.goal);
        let (mut frontier, mut next, mut counts) = (vec![self.goal], Vec::new(), Vec::new());
        while !frontier.is_empty() {
            counts.push(frontier.len() as u64);
            for position in frontier.drain(..) {
                self.neighbours(position, |neighbour| {
                    if is_new(neighbour) {
                        next.push(neighbour);
                    }
                });
            }
            std::mem::swap(&mut frontier, &mut next);
        }
        counts
    }
}

/// How many positions are at each distance.
pub fn level_counts(puzzle: &Puzzle, sizes: usize) -> Vec<u64> {
    match puzzle.placement_entries().len() {
        4 => Graph::<4>::new(puzzle, sizes).level_counts(),
        12 => Graph::<12>::new(puzzle, sizes).level_counts(),
        20 => Graph::<20>::new(puzzle, sizes).level_counts(),
        60 => Graph::<60>::new(puzzle, sizes).level_counts(),
        width => panic!("there is no bit set of width {width}"),
    }
}
