//! Pairs of 17 and 18 discs on four pegs, 20 to 60 moves apart: ours against the plain search.

use std::time::Instant;

use fastrand::Rng;
use hanoi_tables::{Disc, Position, Puzzle};

use crate::both_ends;
use crate::measure::{Sample, figure, medians};

const MOST_MOVES: u64 = 60;

struct Pair {
    ends: [u64; 2],
    discs: usize,
    moves: u64,
}

/// A random position, and the end of a random walk from it that goes at least so far.
fn pair(random: &mut Rng, discs: usize, least: u64) -> Pair {
    let start = random.u64(..1 << (2 * discs));
    let (mut end, mut steps) = (start, 100);
    loop {
        for _ in 0..steps {
            let mut near = Vec::new();
            both_ends::neighbours(end, discs, |position| near.push(position));
            end = near[random.usize(..near.len())];
        }
        match both_ends::distance([start, end], discs, MOST_MOVES) {
            Some(moves) if moves >= least => return Pair { ends: [start, end], discs, moves },
            Some(_) => steps *= 2,
            None => (end, steps) = (start, steps / 4),
        }
    }
}

fn position(puzzle: &Puzzle, packed: u64, discs: usize) -> Position {
    let mut pegs = [const { Vec::new() }; 4];
    for size in (1..=discs).rev() {
        pegs[(packed >> (2 * (size - 1)) & 3) as usize].push(Disc { size, colour: 0 });
    }
    puzzle.position(&pegs).expect("every size has its disc")
}

pub fn compare() {
    let puzzle = Puzzle::from_catalogue("four-pegs").expect("it is in the catalogue");
    let mut random = Rng::with_seed(1);
    let pairs = Vec::from_iter((0..20).map(|n| pair(&mut random, 17 + n % 2, 20 + 2 * n as u64)));
    let ours = |pair: &Pair| {
        let [from, to] = pair.ends.map(|end| position(&puzzle, end, pair.discs));
        puzzle.distance(&from, &to).ok()
    };
    let plain = |pair: &Pair| both_ends::distance(pair.ends, pair.discs, MOST_MOVES);
    let both = medians(2, |contender| {
        let began = Instant::now();
        for pair in &pairs {
            let moves = if contender == 0 { ours(pair) } else { plain(pair) };
            assert_eq!(moves, Some(pair.moves), "the contenders disagree");
        }
        Sample { seconds: began.elapsed().as_secs_f64(), peak_mb: 0.0 }
    });
    let [ours, plain] = [both[0].seconds, both[1].seconds];
    let moves = Vec::from_iter(pairs.iter().map(|pair| pair.moves));
    println!("\nTwenty pairs on four pegs, which are {moves:?} moves apart:");
    let (times, ours, plain) = (figure(plain / ours), figure(ours), figure(plain));
    println!(
        "{times} times as fast as the plain search from both ends ({ours} s against {plain} s)"
    );
}
