//! The first part of a compressed block: the bytes that no match gives (RFC 8878, section 3.1.1.3.1).

use super::bits::{CUT_SHORT, Fault, TOO_LONG, take, take_number};
use super::huffman::Code;

const RAW: u8 = 0;
const RUN: u8 = 1;
const NEW_CODE: u8 = 2;

/// Reads each block's literals. A block may use the code of an earlier one.
#[derive(Default)]
pub(super) struct Literals {
    code: Option<Code>,
    bytes: Vec<u8>,
}

impl Literals {
    /// Takes a block's literals, of which there may be up to `most`.
    pub(super) fn take(&mut self, block: &mut &[u8], most: usize) -> Result<&[u8], Fault> {
        let first = *block.first().ok_or(CUT_SHORT)?;
        let (kind, form) = (first & 3, usize::from(first >> 2 & 3));
        let (count, coded_bytes) = if kind < NEW_CODE {
            (take_number(block, [1, 2, 1, 3][form])? >> [3, 4, 3, 4][form], 0)
        } else {
            let (both, bits) =
                (take_number(block, [3, 3, 4, 5][form])? >> 4, [10, 10, 14, 18][form]);
            (both % (1 << bits), both >> bits)
        };
        if count > most as u64 {
            return Err(TOO_LONG);
        }
        self.bytes.resize(count as usize, 0);

        match kind {
            RAW => self.bytes.copy_from_slice(take(block, count as usize)?),
            RUN => self.bytes.fill(take(block, 1)?[0]),
            _ => {
                let mut coded = take(block, coded_bytes as usize)?;
                if kind == NEW_CODE {
                    self.code = Some(Code::take(&mut coded)?);
                }
                let code = self.code.as_ref().ok_or("there is no earlier Huffman code to use")?;
                match form {
                    0 => code.decode(coded, &mut self.bytes)?,
                    _ => decode_four(code, coded, &mut self.bytes)?,
                }
            }
        }
        Ok(&self.bytes)
    }
}

/// Three streams each hold a quarter of the literals, rounded up, and the fourth has the rest.
fn decode_four(code: &Code, mut streams: &[u8], literals: &mut [u8]) -> Result<(), Fault> {
    if literals.len() < 6 {
        return Err("it has too few literals for four streams");
    }
    let quarter = literals.len().div_ceil(4);
    let (quarters, rest) = literals.split_at_mut(3 * quarter);
    let mut lengths = take(&mut streams, 6)?;
    for part in quarters.chunks_mut(quarter) {
        code.decode(take(&mut streams, take_number(&mut lengths, 2)? as usize)?, part)?;
    }
    code.decode(streams, rest)
}
