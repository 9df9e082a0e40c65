//! A strict decoder of one zstd frame (RFC 8878).
//!
//! A proof is of the payload that this decoder gives, so every other must give the same. Decoders
//! agree on a valid frame. But libzstd and ruzstd accept some invalid ones, and differ on what
//! those hold. So this one is our own, and refuses any frame that leaves room for two readings.

mod bits;
mod blocks;
mod fse;
mod huffman;
mod literals;
mod sequences;

use bits::{take, take_number};
use blocks::Blocks;

use crate::error::{Error, fail};

const MAGIC: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];

/// Small decoders allocate the whole window, so it is at most 8 MiB.
pub(super) const MAX_WINDOW_LOG: u32 = 23;

const SINGLE_SEGMENT: u8 = 0x20;
const RESERVED: u8 = 0x08;
const HAS_CHECKSUM: u8 = 0x04;

struct Header {
    window: usize,
    /// The length of the checksum that ends the frame.
    checksum_bytes: usize,
}

/// The content of a frame that must fill `frame`, and hold exactly `length` bytes.
pub fn unpack(mut frame: &[u8], length: usize) -> Result<Vec<u8>, Error> {
    let header = take_header(&mut frame, length as u64)?;
    let mut content = Vec::new();
    if content.try_reserve_exact(length).is_err() {
        fail!(OutOfReach, "there is no memory for a payload of {length} bytes");
    }
    let mut blocks = Blocks::new(header.window);
    for number in 1_u64.. {
        match blocks.take(&mut frame, &mut content, length) {
            Ok(false) => {}
            Ok(true) => break,
            Err(fault) => fail!(Damaged, "block {number} of the zstd frame is unreadable: {fault}"),
        }
    }
    if content.len() < length {
        fail!(Damaged, "the zstd frame holds fewer than its {length} bytes");
    }
    if frame.len() != header.checksum_bytes {
        fail!(Damaged, "expected exactly one zstd frame after the header");
    }
    Ok(content)
}

fn take_header(frame: &mut &[u8], length: u64) -> Result<Header, Error> {
    if take(frame, MAGIC.len()) != Ok(&MAGIC) {
        fail!(Damaged, "expected exactly one zstd frame after the header");
    }
    let mut number = |bytes: usize| {
        take_number(frame, bytes)
            .or_else(|_| fail!(Damaged, "the zstd frame ends inside its header"))
    };
    let flags = number(1)? as u8;
    if flags & RESERVED != 0 {
        fail!(Damaged, "the zstd frame has a broken header");
    }
    let is_single = flags & SINGLE_SEGMENT != 0;
    let window = match is_single {
        true => length,
        false => number(1).map(|code| (8 + (code & 7)) << (7 + (code >> 3)))?,
    };
    if number([0, 1, 2, 4][usize::from(flags & 3)])? != 0 {
        fail!(Damaged, "the zstd frame needs a dictionary");
    }
    let size_bytes = [usize::from(is_single), 2, 4, 8][usize::from(flags >> 6)];
    let declared = number(size_bytes)? + if size_bytes == 2 { 256 } else { 0 };
    if size_bytes == 0 || declared != length {
        fail!(Damaged, "the zstd frame does not declare the header's {length} bytes");
    }
    if window > 1 << MAX_WINDOW_LOG {
        fail!(Damaged, "the zstd frame's window is over 8 MiB");
    }
    let checksum_bytes = if flags & HAS_CHECKSUM != 0 { 4 } else { 0 };
    Ok(Header { window: window as usize, checksum_bytes })
}
