//! The second part of a compressed block (RFC 8878, section 3.1.1.3.2). Each sequence says how
//! many literals come next, and then which earlier bytes to copy.

use super::bits::{Backward, Fault, take_number};
use super::fse::{State, Table};

pub(super) struct Sequence {
    pub(super) literals: usize,
    /// How far back the match begins.
    pub(super) offset: usize,
    pub(super) length: usize,
}

/// How one of a sequence's three numbers is written: as a code, and then extra bits.
struct Field {
    /// For each code, its least number and how many extra bits follow.
    codes: &'static [(usize, u8)],
    max_table_log: u8,
    default_shares: &'static [i16],
}

const LITERALS: Field = Field {
    codes: &codes::<36>(0, 16, &[1, 1, 1, 1, 2, 2, 3, 3, 4, 6]),
    max_table_log: 9,
    default_shares: &[
        4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2, 1, 1, 1,
        1, 1, -1, -1, -1, -1,
    ],
};
const OFFSET: Field = Field {
    codes: &codes::<32>(1, 1, &[]),
    max_table_log: 8,
    default_shares: &[
        1, 1, 1, 1, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1,
    ],
};
const LENGTH: Field = Field {
    codes: &codes::<53>(3, 32, &[1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7]),
    max_table_log: 9,
    default_shares: &[
        1, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1,
    ],
};

/// Codes for the numbers from `least` up. The `plain` ones have no extra bits, the next have
/// those `listed`, and each later one has a bit more than the one before.
const fn codes<const N: usize>(least: usize, plain: usize, listed: &[u8]) -> [(usize, u8); N] {
    let (mut codes, mut code) = ([(least, 0); N], 1);
    while code < N {
        let (before, its_bits) = codes[code - 1];
        let bits = match code.checked_sub(plain) {
            None => 0,
            Some(at) if at < listed.len() => listed[at],
            Some(_) => its_bits + 1,
        };
        codes[code] = (before + (1 << its_bits), bits);
        code += 1;
    }
    codes
}

impl Field {
    /// Takes the table that a block's `mode` calls for. In mode 3 the last block's stays.
    fn take_table<'a>(
        &self,
        block: &mut &[u8],
        mode: u64,
        table: &'a mut Option<Table>,
    ) -> Result<&'a Table, Fault> {
        Ok(match mode & 3 {
            0 => table.insert(Table::from_shares(self.default_shares)),
            1 => table.insert(Table::constant(take_number(block, 1)? as u8, self.codes.len())?),
            2 => table.insert(Table::take(block, self.max_table_log, self.codes.len())?),
            _ => table.as_ref().ok_or("there is no earlier FSE table to use")?,
        })
    }

    #[inline]
    fn read(&self, state: State, stream: &mut Backward) -> usize {
        let (least, extra_bits) = self.codes[usize::from(state.symbol)];
        least + stream.read(extra_bits)
    }
}

/// Reads each block's sequences. A block may use the tables and offsets of earlier ones.
pub(super) struct Sequences {
    tables: [Option<Table>; 3],
    recent_offsets: [usize; 3],
}

impl Sequences {
    pub(super) fn new() -> Self {
        Sequences { tables: [None, None, None], recent_offsets: [1, 4, 8] }
    }

    /// Gives `apply` each of the sequences that make up the rest of a block.
    pub(super) fn read(
        &mut self,
        mut block: &[u8],
        mut apply: impl FnMut(Sequence) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let count = match take_number(&mut block, 1)? {
            few @ ..128 => few,
            high @ 128..255 => (high - 128) << 8 | take_number(&mut block, 1)?,
            _ => 0x7f00 + take_number(&mut block, 2)?,
        };
        if count == 0 {
            return if block.is_empty() { Ok(()) } else { Err("bytes follow its literals") };
        }
        let modes = take_number(&mut block, 1)?;
        if modes & 3 != 0 {
            return Err("a reserved bit is set");
        }
        let [literals, offsets, lengths] = &mut self.tables;
        let tables = [
            LITERALS.take_table(&mut block, modes >> 6, literals)?,
            OFFSET.take_table(&mut block, modes >> 4, offsets)?,
            LENGTH.take_table(&mut block, modes >> 2, lengths)?,
        ];

        let mut stream = Backward::new(block)?;
        let mut states = tables.map(|table| table.first(&mut stream));
        for number in 1..=count {
            stream.refill();
            let offset = OFFSET.read(states[1], &mut stream);
            let length = LENGTH.read(states[2], &mut stream);
            stream.refill();
            let literals = LITERALS.read(states[0], &mut stream);
            if number < count {
                for field in [0, 2, 1] {
                    states[field] = tables[field].after(states[field], &mut stream);
                }
            }
            let offset = recall(&mut self.recent_offsets, offset, literals);
            apply(Sequence { literals, offset, length })?;
        }
        stream.finish()
    }
}

/// The offset that a value stands for, which becomes the most recent. Values 1 to 3 name a
/// recent one. With no literals before the match they name the next, and 3 is the latest less 1.
#[inline]
fn recall(recent: &mut [usize; 3], value: usize, literals: usize) -> usize {
    let [first, second, third] = *recent;
    *recent = match value {
        4.. => [value - 3, first, second],
        _ => match value + usize::from(literals == 0) {
            1 => [first, second, third],
            2 => [second, first, third],
            3 => [third, first, second],
            _ => [first - 1, first, second],
        },
    };
    recent[0]
}
