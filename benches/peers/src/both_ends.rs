//! A plain search from both ends for one tower on four pegs: one thread, and a hash table for each
//! end. A position has two bits per disc, for its peg, with the smallest disc lowest.

use foldhash::HashSet;

/// The positions that are one move away.
pub fn neighbours(position: u64, discs: usize, mut visit: impl FnMut(u64)) {
    let lows = ((1 << (2 * discs)) - 1) / 3;
    let (low, high) = (position & lows, position >> 1 & lows);
    let on = [lows & !low & !high, low & !high, high & !low, low & high];
    for [one, other] in crate::words::PAIRS {
        // The smallest disc on either peg goes to the other.
        let movers = on[one] | on[other];
        if movers != 0 {
            visit(position ^ ((movers & movers.wrapping_neg()) * (one ^ other) as u64));
        }
    }
}

/// The fewest moves between two positions, if that is at most `limit`.
pub fn distance(ends: [u64; 2], discs: usize, limit: u64) -> Option<u64> {
    let mut sides = ends.map(|end| (HashSet::from_iter([end]), vec![end]));
    for moves in 0..=limit {
        let [(_, level), (other_seen, _)] = &mut sides;
        if level.iter().any(|position| other_seen.contains(position)) {
            return Some(moves);
        }
        let mut next = Vec::new();
        sides.sort_by_key(|(_, level)| level.len());
        let [(seen, level), _] = &mut sides;
        for &position in &*level {
            neighbours(position, discs, |near| next.extend(seen.insert(near).then_some(near)));
        }
        *level = next;
    }
    None
}
