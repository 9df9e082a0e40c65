//! The Huffman code of a block's literals (RFC 8878, section 4.2). It is given by a weight for
//! each byte: a byte of weight `w` begins `2^(w − 1)` of the longest codes, and one of weight 0 none.

use super::bits::{Backward, CUT_SHORT, Fault, take, take_number};
use super::fse;

const BAD_CODE: Fault = "its weights make no Huffman code";

const MAX_BITS: u8 = 11;
const MAX_WEIGHTS: usize = 255;
const MAX_TABLE_LOG: u8 = 6;

pub(super) struct Code {
    longest: u8,
    /// For each value of the next `longest` bits, the byte that they begin with and its length.
    entries: Vec<(u8, u8)>,
}

impl Code {
    pub(super) fn take(bytes: &mut &[u8]) -> Result<Code, Fault> {
        let header = take_number(bytes, 1)? as usize;
        Code::from_weights(if header < 128 {
            packed_weights(take(bytes, header)?)?
        } else {
            let count = header - 127;
            let pairs = take(bytes, count.div_ceil(2))?;
            pairs.iter().flat_map(|pair| [pair >> 4, pair & 15]).take(count).collect()
        })
    }

    /// The last byte's weight is not given. It is whatever completes the code.
    fn from_weights(mut weights: Vec<u8>) -> Result<Code, Fault> {
        let span = |weight: u8| 1_usize << weight >> 1;
        let given: usize = weights.iter().copied().map(span).sum();
        let size = (given + 1).next_power_of_two();
        let is_code = weights.contains(&1) && (size - given).is_power_of_two();
        if !is_code || size > 1 << MAX_BITS || weights.len() > MAX_WEIGHTS {
            return Err(BAD_CODE);
        }
        weights.push((size - given).ilog2() as u8 + 1);

        let longest = size.ilog2() as u8;
        let mut in_order: Vec<(u8, u8)> = weights.into_iter().zip(0..=u8::MAX).collect();
        in_order.sort_unstable();
        let mut entries = Vec::with_capacity(size);
        for (weight, byte) in in_order {
            entries.resize(entries.len() + span(weight), (byte, longest + 1 - weight));
        }
        Ok(Code { longest, entries })
    }

    /// Fills `literals` from a stream that must hold exactly that many.
    pub(super) fn decode(&self, stream: &[u8], literals: &mut [u8]) -> Result<(), Fault> {
        let mut stream = Backward::new(stream)?;
        for few in literals.chunks_mut(usize::from(56 / MAX_BITS)) {
            stream.refill();
            for literal in few {
                let (byte, length) = self.entries[stream.peek(self.longest)];
                stream.read(length);
                *literal = byte;
            }
        }
        stream.finish()
    }
}

/// Two states give weights by turns, until one of them finds too few bits left to move on.
fn packed_weights(mut bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let table = fse::Table::take(&mut bytes, MAX_TABLE_LOG, usize::from(MAX_BITS) + 1)?;
    let mut stream = Backward::new(bytes)?;
    let (mut this, mut other) = (table.first(&mut stream), table.first(&mut stream));
    if stream.is_overdrawn() {
        return Err(CUT_SHORT);
    }
    let mut weights = Vec::new();
    while !stream.is_overdrawn() && weights.len() < MAX_WEIGHTS {
        weights.push(this.symbol);
        stream.refill();
        (this, other) = (other, table.after(this, &mut stream));
    }
    weights.push(this.symbol);
    Ok(weights)
}
