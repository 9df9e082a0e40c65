//! The file around a payload: a checksummed header, then one zstd frame.
//! `docs/format.md` gives it byte by byte.

use std::io::Read;

use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::FrameDecoderError;

use super::{Kind, payload};
use crate::error::{Error, fail};

/// As in PNG, these bytes do not survive a transfer that takes them for text.
const MAGIC: [u8; 8] = *b"\x89HTB\r\n\x1a\n";
const LATEST_VERSION: u32 = 4;

/// The most bytes in a payload, and in a file.
pub const MAX_BYTES: u64 = 1 << 30;

/// A decoder holds a whole window beside the payload, so a window is at most 8 MiB.
pub const MAX_WINDOW_LOG: u32 = 23;

/// The file for a payload, given the zstd frame that holds it.
pub fn wrap(payload: &[u8], frame: &[u8]) -> Vec<u8> {
    let (version, length) = (payload::version(payload), payload.len() as u64);
    let sum = if version > 1 { &crc32fast::hash(payload).to_le_bytes()[..] } else { &[] };
    let checked = [&version.to_le_bytes()[..], &length.to_le_bytes(), sum, frame].concat();
    [&MAGIC[..], &crc32fast::hash(&checked).to_le_bytes(), &checked].concat()
}

/// Whether a file begins as a table does, whatever follows.
pub fn has_signature(file: &[u8]) -> bool {
    file.starts_with(&MAGIC)
}

/// Checks what every format version shares, and that this is one we know.
/// Gives the version, and the rest of the file.
pub fn check_version(file: &[u8]) -> Result<(u32, &[u8]), Error> {
    if file.is_empty() {
        fail!(Damaged, "the file is empty");
    }
    if !has_signature(file) {
        fail!(Damaged, "this is not a table file: it does not begin with the table signature");
    }
    let mut rest = &file[MAGIC.len()..];
    // The checksum comes first, so that a flipped bit is never taken for a newer format.
    let (expected, found) = (u32::from_le_bytes(take(&mut rest)?), crc32fast::hash(rest));
    if expected != found {
        fail!(
            Damaged,
            "the file was cut short or altered: expected CRC-32 {expected:08x}, found {found:08x}"
        );
    }
    match u32::from_le_bytes(take(&mut rest)?) {
        version @ 1..=LATEST_VERSION => Ok((version, rest)),
        0 => fail!(Damaged, "there is no format version 0"),
        newer => fail!(
            NewerFormat,
            "the table has format {newer}, and this reader knows up to {LATEST_VERSION}; \
             update hanoi-tables"
        ),
    }
}

/// Which kind of table a file holds.
pub fn kind(file: &[u8]) -> Result<Kind, Error> {
    let (version, _) = check_version(file)?;
    Ok(payload::kind(version))
}

/// Checks a file and gives its payload.
pub fn unpack(file: &[u8], wanted: Kind) -> Result<Vec<u8>, Error> {
    let (version, mut rest) = check_version(file)?;
    match (payload::kind(version), wanted) {
        (Kind::Pairs, Kind::Goal) => {
            fail!(WrongKind, "this is a pairs table; open it as one, and take it towards a goal")
        }
        (Kind::Goal, Kind::Pairs) => {
            fail!(WrongKind, "this is a table to one goal; a pairs table's name ends in .pairs.htb")
        }
        _ => {}
    }
    let length = u64::from_le_bytes(take(&mut rest)?);
    if length > MAX_BYTES {
        fail!(Damaged, "the payload claims {length} bytes, past the limit of {MAX_BYTES}");
    }
    let sum = (version > 1).then(|| take(&mut rest)).transpose()?;
    let unpacked = decompress(rest, length)?;
    if sum.is_some_and(|sum| u32::from_le_bytes(sum) != crc32fast::hash(&unpacked)) {
        fail!(Damaged, "the payload does not match its CRC-32");
    }
    if payload::version(&unpacked) != version {
        fail!(Damaged, "the payload does not begin as one of format version {version} does");
    }
    Ok(unpacked)
}

/// The content of the one zstd frame that fills `frame`, which must be `length` bytes.
fn decompress(frame: &[u8], length: u64) -> Result<Vec<u8>, Error> {
    let mut stream = match StreamingDecoder::new_with_max_window_size(frame, 1 << MAX_WINDOW_LOG) {
        Ok(stream) => stream,
        Err(FrameDecoderError::WindowSizeTooBig { .. }) => {
            fail!(Damaged, "the zstd frame's window is over 8 MiB")
        }
        Err(cause) => fail!(Damaged, "there is no ordinary zstd frame after the header: {cause}"),
    };
    if stream.decoder.content_size() != length {
        fail!(Damaged, "the zstd frame does not declare the header's {length} bytes");
    }
    // One byte more than `length` is enough to show that the frame holds too many.
    let mut content = Vec::new();
    if content.try_reserve_exact(length as usize + 1).is_err() {
        fail!(OutOfReach, "there is no memory for a payload of {length} bytes");
    }
    match stream.by_ref().take(length + 1).read_to_end(&mut content).map(|count| count as u64) {
        Err(cause) => fail!(Damaged, "the zstd frame does not decode: {cause}"),
        Ok(count) if count < length => {
            fail!(Damaged, "the zstd frame holds fewer than its {length} bytes")
        }
        Ok(count) if count > length => {
            fail!(Damaged, "the zstd frame holds more than its {length} bytes")
        }
        Ok(_) => {}
    }
    let (rest, decoder) = stream.into_parts();
    if decoder
        .get_checksum_from_data()
        .is_some_and(|sum| Some(sum) != decoder.get_calculated_checksum())
    {
        fail!(Damaged, "the zstd frame does not match its own checksum");
    }
    if !rest.is_empty() {
        fail!(Damaged, "expected exactly one zstd frame after the header");
    }
    Ok(content)
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Error> {
    let Some((field, rest)) = bytes.split_first_chunk() else {
        fail!(Damaged, "the file ends inside its header");
    };
    *bytes = rest;
    Ok(*field)
}
