//! A puzzle and its diagram as bytes. This is the only module that uses bincode.
//!
//! The payload is bincode's encoding of a head and then `Vec<Vec<(child, weight)>>`. It is decoded
//! a piece at a time, so that each length is checked before any memory is set aside for it.

use bincode::config::{self, Config};
use bincode::enc::write::{SizeWriter, SliceWriter};
use bincode::enc::{Encode, Encoder, EncoderImpl};
use bincode::error::{DecodeError, EncodeError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::head::{BasicHead, GeneralHead, why_not_basic};
use super::{Diagram, Edge, Kind, Leaf, MAX_EDGES};
use crate::error::{Error, fail};
use crate::puzzle::{Pairing, Puzzle};

/// Bounds what decoding the head may allocate. A sound basic head is under 4 KiB.
const BASIC_HEAD_LIMIT: usize = 1 << 16;
const GENERAL_HEAD_LIMIT: usize = 1 << 23;

/// Decoding so many in one call spreads the cost of the call.
const EDGES_AT_ONCE: usize = 32;

/// Encoding so many into a fixed buffer is quicker than growing the payload for each.
const EDGES_PER_PIECE: usize = 1 << 8;
/// Each of an edge's two numbers may take a byte more than it does in memory.
const MAX_EDGE_BYTES: usize = size_of::<Edge>() + 2;

/// The first bytes of versions 2, 3 and 4. Version 1 begins with a name's length, which is none.
const MOVES_MARK: u8 = 0;
const GENERAL_MARK: u8 = 255;
const PAIRS_MARK: u8 = 254;

// Edges are nearly all of a payload, and bincode is much quicker without serde in between.
impl Encode for Edge {
    #[inline]
    fn encode<E: Encoder>(&self, encoder: &mut E) -> Result<(), EncodeError> {
        (self.child, self.weight).encode(encoder)
    }
}

/// The SHA-256 of some bytes, in hex. That of its payload is a table's digest.
pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The format version that a payload is written in.
pub(super) fn version(payload: &[u8]) -> u32 {
    match payload {
        [PAIRS_MARK, ..] => 4,
        [GENERAL_MARK, ..] => 3,
        [MOVES_MARK, ..] => 2,
        _ => 1,
    }
}

/// What a format version holds.
pub(super) fn kind(version: u32) -> Kind {
    if version == 4 { Kind::Pairs } else { Kind::Goal }
}

/// The payload of a table, in the lowest version that can hold it.
pub fn encode(kind: Kind, puzzle: &Puzzle, diagram: &Diagram) -> Vec<u8> {
    let mut payload = encode_puzzle(kind, puzzle);
    let mut piece = [0; EDGES_PER_PIECE * MAX_EDGE_BYTES];
    write(diagram.sizes(), &mut payload);
    for layer in diagram.layers() {
        write(layer.len(), &mut payload);
        for edges in layer.chunks(EDGES_PER_PIECE) {
            let mut encoder = EncoderImpl::new(SliceWriter::new(&mut piece), config::standard());
            edges.iter().try_for_each(|edge| edge.encode(&mut encoder)).expect("there is room");
            let length = encoder.into_writer().bytes_written();
            payload.extend(&piece[..length]);
        }
    }
    payload
}

/// How many bytes [`encode`] would give.
pub fn length(kind: Kind, puzzle: &Puzzle, diagram: &Diagram) -> usize {
    let mut counter = SizeWriter::default();
    bincode::encode_into_writer(diagram.layers(), &mut counter, config::standard())
        .expect("plain data encodes");
    encode_puzzle(kind, puzzle).len() + counter.bytes_written
}

fn encode_puzzle(kind: Kind, puzzle: &Puzzle) -> Vec<u8> {
    let mut bytes = Vec::new();
    if kind == Kind::Pairs {
        write((PAIRS_MARK, GeneralHead::of(puzzle)), &mut bytes);
    } else if why_not_basic(puzzle).is_some() {
        write((GENERAL_MARK, GeneralHead::of(puzzle)), &mut bytes);
    } else if puzzle.rules().allowed().is_free() {
        write(BasicHead::of(puzzle), &mut bytes);
    } else {
        write((MOVES_MARK, BasicHead::move_bits(puzzle), BasicHead::of(puzzle)), &mut bytes);
    }
    bytes
}

fn write(value: impl Serialize, bytes: &mut Vec<u8>) {
    bincode::serde::encode_into_std_write(value, bytes, config::standard())
        .expect("plain data encodes into memory");
}

/// Reads the definition at the head of a payload, and moves past it.
pub fn decode_puzzle(payload: &mut &[u8]) -> Result<Puzzle, Error> {
    let basic = config::standard().with_limit::<BASIC_HEAD_LIMIT>();
    let general = config::standard().with_limit::<GENERAL_HEAD_LIMIT>();
    let puzzle = match version(payload) {
        1 => read::<BasicHead>(payload, basic)?.puzzle(None),
        2 => read::<(u8, u8, BasicHead)>(payload, basic)
            .and_then(|(_, bits, head)| head.puzzle(Some(bits))),
        _ => read::<(u8, GeneralHead)>(payload, general)?.1.puzzle(),
    };
    puzzle.map_err(|error| match error {
        Error::BadPuzzle(reason) => Error::Damaged(reason),
        other => other,
    })
}

/// Reads a payload, and checks its structure.
pub fn decode(mut payload: &[u8]) -> Result<(Puzzle, Diagram), Error> {
    let version = version(payload);
    let leaves = if version < 3 { 1 } else { Leaf::ALL.len() };
    let puzzle = decode_puzzle(&mut payload)?;
    let sizes: u64 = read(&mut payload, config::standard())?;
    Diagram::check_sizes(sizes)?;
    let mut layers = Vec::new();
    let mut edges_allowed = MAX_EDGES;
    for _ in 0..sizes {
        let layer = read_layer(&mut payload, edges_allowed)?;
        edges_allowed -= layer.len();
        layers.push(layer);
    }
    if !payload.is_empty() {
        fail!(Damaged, "{} bytes follow the last layer", payload.len());
    }
    let width = match kind(version) {
        Kind::Goal => puzzle.rules().shifts().width(),
        Kind::Pairs => Pairing::new(&puzzle, layers.len()).edges(),
    };
    Ok((puzzle, Diagram::with_leaves(width, layers, leaves)?))
}

fn read_layer(payload: &mut &[u8], edges_allowed: usize) -> Result<Vec<Edge>, Error> {
    let edges: u64 = read(payload, config::standard())?;
    // An edge takes at least two bytes.
    let room = edges_allowed.min(payload.len() / 2);
    if edges > room as u64 {
        fail!(Damaged, "a layer claims {edges} edges, where there is room for {room}");
    }
    let mut layer = Vec::new();
    if layer.try_reserve_exact(edges as usize).is_err() {
        fail!(OutOfReach, "there is no memory for a layer of {edges} edges");
    }
    let mut left = edges as usize;
    while left >= EDGES_AT_ONCE {
        read_edges::<EDGES_AT_ONCE>(payload, &mut layer)?;
        left -= EDGES_AT_ONCE;
    }
    (0..left).try_for_each(|_| read_edges::<1>(payload, &mut layer))?;
    Ok(layer)
}

#[inline]
fn read_edges<const COUNT: usize>(payload: &mut &[u8], layer: &mut Vec<Edge>) -> Result<(), Error> {
    let (edges, length): ([(u32, u64); COUNT], _) =
        bincode::decode_from_slice(payload, config::standard()).map_err(unreadable)?;
    *payload = &payload[length..];
    layer.extend(edges.map(|(child, weight)| Edge { weight, child }));
    Ok(())
}

fn read<T: DeserializeOwned>(payload: &mut &[u8], config: impl Config) -> Result<T, Error> {
    let (value, length) = bincode::serde::decode_from_slice(payload, config).map_err(unreadable)?;
    *payload = &payload[length..];
    Ok(value)
}

#[cold]
fn unreadable(cause: DecodeError) -> Error {
    Error::Damaged(match cause {
        DecodeError::UnexpectedEnd { .. } => "the payload ends too soon".to_owned(),
        DecodeError::LimitExceeded => "the puzzle's definition is too long".to_owned(),
        _ => format!("the payload is unreadable: {cause}"),
    })
}
