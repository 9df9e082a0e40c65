//! A plain search of one tower on four pegs, on one thread, with 64 positions to a word.
//!
//! A position has two bits per disc, for its peg. The three smallest discs choose a bit of a word,
//! so their moves are masks and shifts. The larger discs choose the word.

const DISCS_IN_A_WORD: usize = 3;
pub const PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

fn peg(position: usize, disc: usize) -> usize {
    position >> (2 * disc) & 3
}

fn bits_where(holds: impl Fn(usize) -> bool) -> u64 {
    (0..64).filter(|&bit| holds(bit)).map(|bit| 1 << bit).sum()
}

/// By disc and by how many pegs it goes to the right, less one: the bits from which it may.
fn rightward_moves() -> [[u64; 3]; DISCS_IN_A_WORD] {
    let may = |bit, disc, pegs| {
        let (from, to) = (peg(bit, disc), peg(bit, disc) + pegs);
        to < 4 && (0..disc).all(|smaller| ![from, to].contains(&peg(bit, smaller)))
    };
    std::array::from_fn(|disc| [1, 2, 3].map(|pegs| bits_where(|bit| may(bit, disc, pegs))))
}

/// How many positions are at each distance from a tower.
pub fn level_counts(discs: usize) -> Vec<u64> {
    let (rightward, words) = (rightward_moves(), 1 << (2 * (discs - DISCS_IN_A_WORD)));
    let clear = PAIRS.map(|pair| {
        bits_where(|bit| (0..DISCS_IN_A_WORD).all(|disc| !pair.contains(&peg(bit, disc))))
    });
    // The lower bit of each larger disc's two.
    let lows = (words - 1) / 3;
    let [mut seen, mut frontier, mut next] = [(); 3].map(|()| vec![0_u64; words]);
    let mut counts = Vec::new();
    next[0] = 1;
    loop {
        let mut found = 0;
        for ((seen, frontier), next) in seen.iter_mut().zip(&mut frontier).zip(&mut next) {
            *frontier = std::mem::take(next) & !*seen;
            *seen |= *frontier;
            found += u64::from(frontier.count_ones());
        }
        if found == 0 {
            return counts;
        }
        counts.push(found);

        for (word, &bits) in frontier.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            for (disc, masks) in rightward.iter().enumerate() {
                for (shift, mask) in (1..).map(|pegs| pegs << (2 * disc)).zip(masks) {
                    next[word] |= (bits & mask) << shift | bits >> shift & mask;
                }
            }
            let (low, high) = (word & lows, word >> 1 & lows);
            let on = [lows & !low & !high, low & !high, high & !low, low & high];
            for ([one, other], clear) in PAIRS.into_iter().zip(clear) {
                // The smallest disc on either peg goes to the other, if there is one.
                let movers = on[one] | on[other];
                next[word ^ ((movers & movers.wrapping_neg()) * (one ^ other))] |= bits & clear;
            }
        }
    }
}
