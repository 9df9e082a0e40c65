//! A frame's blocks (RFC 8878, section 3.1.1.2), unpacked one after another into one buffer.

use super::bits::{Fault, TOO_LONG, take, take_number};
use super::literals::Literals;
use super::sequences::{Sequence, Sequences};

const MAX_BLOCK: usize = 1 << 17;

const RAW: u64 = 0;
const RUN: u64 = 1;
const COMPRESSED: u64 = 2;

pub(super) struct Blocks {
    window: usize,
    literals: Literals,
    sequences: Sequences,
}

impl Blocks {
    pub(super) fn new(window: usize) -> Self {
        Blocks { window, literals: Literals::default(), sequences: Sequences::new() }
    }

    /// Takes a block and adds its content, up to `length` bytes in all. Says if it is the last.
    pub(super) fn take(
        &mut self,
        frame: &mut &[u8],
        content: &mut Vec<u8>,
        length: usize,
    ) -> Result<bool, Fault> {
        let header = take_number(frame, 3)?;
        let (kind, size) = (header >> 1 & 3, (header >> 3) as usize);
        let longest = self.window.min(MAX_BLOCK);
        let room = longest.min(length - content.len());
        if size > if kind == COMPRESSED { longest } else { room } {
            return Err(TOO_LONG);
        }
        match kind {
            RAW => content.extend_from_slice(take(frame, size)?),
            RUN => content.resize(content.len() + size, take(frame, 1)?[0]),
            COMPRESSED => self.decompress(take(frame, size)?, content, room)?,
            _ => return Err("its type is reserved"),
        }
        Ok(header & 1 == 1)
    }

    fn decompress(
        &mut self,
        mut block: &[u8],
        content: &mut Vec<u8>,
        room: usize,
    ) -> Result<(), Fault> {
        let mut unused = self.literals.take(&mut block, room)?;
        let mut room_for_matches = room - unused.len();
        self.sequences.read(block, |Sequence { literals, offset, length }| {
            let literals = unused.split_off(..literals).ok_or("it runs out of literals")?;
            content.extend_from_slice(literals);
            if offset == 0 || offset > content.len().min(self.window) {
                return Err("a match begins outside the window");
            }
            room_for_matches = room_for_matches.checked_sub(length).ok_or(TOO_LONG)?;
            // A match that is longer than its offset repeats itself.
            let (start, end) = (content.len() - offset, content.len() + length);
            while content.len() < end {
                content.extend_from_within(start..content.len().min(start + end - content.len()));
            }
            Ok(())
        })?;
        content.extend_from_slice(unused);
        Ok(())
    }
}
