//! The ways in which a frame holds numbers: whole bytes, and bits read forwards or backwards.

/// Why a block is not valid.
pub(super) type Fault = &'static str;

pub(super) const CUT_SHORT: Fault = "it is cut short";
pub(super) const TOO_LONG: Fault = "it is too long";
const BAD_END: Fault = "a stream of bits does not end where it should";

pub(super) fn take<'a>(bytes: &mut &'a [u8], count: usize) -> Result<&'a [u8], Fault> {
    bytes.split_off(..count).ok_or(CUT_SHORT)
}

/// Takes a little-endian number of up to eight bytes.
pub(super) fn take_number(bytes: &mut &[u8], count: usize) -> Result<u64, Fault> {
    Ok(take(bytes, count)?.iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
}

/// Bits read from the first byte on, lowest first.
pub(super) struct Forward<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl<'a> Forward<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Forward { bytes, bits_read: 0 }
    }

    pub(super) fn read(&mut self, count: u32) -> Result<usize, Fault> {
        (0..count).try_fold(0, |number, place| {
            let byte = self.bytes.get(self.bits_read / 8).ok_or(CUT_SHORT)?;
            let bit = byte >> (self.bits_read % 8) & 1;
            self.bits_read += 1;
            Ok(number | usize::from(bit) << place)
        })
    }

    /// The bytes of which no bit has been read.
    pub(super) fn rest(self) -> &'a [u8] {
        &self.bytes[self.bits_read.div_ceil(8)..]
    }
}

/// Bits read from the last byte back, highest first, after the 1 that marks their start.
/// Reading too far gives zeros, so a reader must end with `finish` or `is_overdrawn`.
pub(super) struct Backward<'a> {
    bytes: &'a [u8],
    bits_left: isize,
    /// The next bits, from the highest down.
    ready: u64,
}

impl<'a> Backward<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, Fault> {
        let mark = bytes.last().and_then(|last| last.checked_ilog2()).ok_or(BAD_END)?;
        let bits_left = 8 * (bytes.len() as isize - 1) + mark as isize;
        let mut stream = Backward { bytes, bits_left, ready: 0 };
        stream.refill();
        Ok(stream)
    }

    /// Makes the next 56 bits ready. No more may be read before the next refill.
    #[inline]
    pub(super) fn refill(&mut self) {
        let unread = &self.bytes[..(self.bits_left.max(0) as usize).div_ceil(8)];
        let word = match unread.last_chunk() {
            Some(&eight) => u64::from_le_bytes(eight),
            None => unread.iter().fold(0, |word, &byte| word >> 8 | u64::from(byte) << 56),
        };
        self.ready = word << (-self.bits_left & 7);
    }

    #[inline]
    pub(super) fn peek(&self, count: u8) -> usize {
        (self.ready >> 1 >> (63 - count)) as usize
    }

    #[inline]
    pub(super) fn read(&mut self, count: u8) -> usize {
        let number = self.peek(count);
        self.ready <<= count;
        self.bits_left -= isize::from(count);
        number
    }

    pub(super) fn is_overdrawn(&self) -> bool {
        self.bits_left < 0
    }

    /// Checks that every bit was read, and no more.
    pub(super) fn finish(self) -> Result<(), Fault> {
        if self.bits_left == 0 { Ok(()) } else { Err(BAD_END) }
    }
}
