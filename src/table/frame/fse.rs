//! Finite state entropy (RFC 8878, section 4.1). Each state stands for a symbol, and says how
//! many bits to read to find the next state.

use super::bits::{Backward, Fault, Forward};

const BAD_TABLE: Fault = "an FSE table is past its limits";

/// The share of a symbol that is too rare for a whole state. It gets one of the last states.
const RARE: i16 = -1;

#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub(super) symbol: u8,
    bits: u8,
    next_base: u16,
}

pub(super) struct Table {
    /// The number of states is 2 to this power.
    log: u8,
    states: Vec<State>,
}

impl Table {
    /// The table that gives one symbol, and reads no bits.
    pub(super) fn constant(symbol: u8, symbols: usize) -> Result<Table, Fault> {
        if usize::from(symbol) >= symbols {
            return Err(BAD_TABLE);
        }
        Ok(Table { log: 0, states: vec![State { symbol, ..State::default() }] })
    }

    /// Takes the description of a table: its size, then each symbol's share of the states.
    pub(super) fn take(bytes: &mut &[u8], max_log: u8, symbols: usize) -> Result<Table, Fault> {
        let mut bits = Forward::new(bytes);
        let log = bits.read(4)? as u8 + 5;
        if log > max_log {
            return Err(BAD_TABLE);
        }
        let (mut shares, mut unshared) = (Vec::new(), 1 << log);
        while unshared > 0 {
            let share = read_up_to(&mut bits, unshared + 1)? as i16 - 1;
            shares.push(share);
            unshared -= usize::from(share.unsigned_abs());
            let mut zeros_follow = share == 0;
            while zeros_follow {
                let zeros = bits.read(2)?;
                shares.resize(shares.len() + zeros, 0);
                zeros_follow = zeros == 3;
            }
        }
        if shares.len() > symbols {
            return Err(BAD_TABLE);
        }
        *bytes = bits.rest();
        Ok(Table::from_shares(&shares))
    }

    /// The shares must come to a power of two, of at least 32.
    pub(super) fn from_shares(shares: &[i16]) -> Table {
        let size: usize = shares.iter().map(|share| usize::from(share.unsigned_abs())).sum();
        let symbols = || (0..=u8::MAX).zip(shares.iter().copied());
        let mut states = vec![State::default(); size];

        let mut rare_from = size;
        for (symbol, _) in symbols().filter(|&(_, share)| share == RARE) {
            rare_from -= 1;
            states[rare_from].symbol = symbol;
        }
        // The stride is odd, so it comes to every state once.
        let stride = size / 2 + size / 8 + 3;
        let places = (0..size).map(|step| step * stride % size).filter(|&at| at < rare_from);
        let owners = symbols().flat_map(|(symbol, share)| (0..share).map(move |_| symbol));
        for (at, symbol) in places.zip(owners) {
            states[at].symbol = symbol;
        }

        // A symbol's states, in order, have the ranks from its share up to twice that.
        let log = size.ilog2() as u8;
        let mut ranks: Vec<u16> = shares.iter().map(|share| share.unsigned_abs()).collect();
        for state in &mut states {
            let rank = &mut ranks[usize::from(state.symbol)];
            state.bits = log - rank.ilog2() as u8;
            state.next_base = (*rank << state.bits) - size as u16;
            *rank += 1;
        }
        Table { log, states }
    }

    pub(super) fn first(&self, stream: &mut Backward) -> State {
        self.states[stream.read(self.log)]
    }

    #[inline]
    pub(super) fn after(&self, state: State, stream: &mut Backward) -> State {
        self.states[usize::from(state.next_base) + stream.read(state.bits)]
    }
}

/// Reads a number from 0 to `most`. The smallest ones take a bit less than the others.
fn read_up_to(bits: &mut Forward, most: usize) -> Result<usize, Fault> {
    let half = 1 << most.ilog2();
    let short_ones = 2 * half - 1 - most;
    let low = bits.read(most.ilog2())?;
    Ok(if low >= short_ones && bits.read(1)? == 1 { low + half - short_ones } else { low })
}
