"""Assembles zstd's compressed blocks bit by bit, sound or not, straight from RFC 8878."""

from collections.abc import Iterable, Sequence

from writer import COMPRESSED, block, little

Field = tuple[int, int]  # value, bits

RAW_LITERALS, CODED, CODED_AS_BEFORE = 0, 2, 3
NO_SEQUENCES = b"\0"
# Each of a sequence's three codes is given outright, so it takes no bits.
GIVEN_CODES = 0b01010100


def backward(fields: Iterable[Field]) -> bytes:
    """A stream that is read from its end, where a 1 marks the first field."""
    number = 1
    for value, bits in fields:
        number = number << bits | value
    return little(number, (number.bit_length() + 7) // 8)


def forward(fields: Iterable[Field]) -> bytes:
    number = length = 0
    for value, bits in fields:
        number |= value << length
        length += bits
    return little(number, (length + 7) // 8)


def listed_weights(weights: Sequence[int]) -> bytes:
    """A Huffman code, by the weight of each byte but the last."""
    return bytes([127 + len(weights)]) + bytes.fromhex(
        "".join(f"{weight:x}" for weight in weights) + "0" * (len(weights) % 2)
    )


# An FSE table of 32 states, half for symbol 0 and half for symbol 1. Each step reads one bit.
HALVES = forward([(0, 4), (17, 5), (31, 5)])
STATE_OF_0: Field = (0, 5)
STATE_OF_1: Field = (16, 5)


def packed_weights(fields: Iterable[Field], table: bytes = HALVES) -> bytes:
    body = table + backward(fields)
    return bytes([len(body)]) + body


# The Huffman code in which each ASCII byte is its own seven bits.
ASCII = listed_weights([1] * 127)


def ascii_stream(text: bytes) -> bytes:
    return backward((byte, 7) for byte in text)


def raw(literals: bytes) -> bytes:
    return little(len(literals) << 4 | 0b0100 | RAW_LITERALS, 2) + literals


def coded(count: int, code: bytes, *streams: bytes) -> bytes:
    """Literals in one stream or in four. With no code, they use the last block's."""
    lengths = b"".join(little(len(stream), 2) for stream in streams[:-1])
    body = code + lengths + b"".join(streams)
    kind = CODED if code else CODED_AS_BEFORE
    return little(len(body) << 14 | count << 4 | (len(streams) > 1) << 2 | kind, 3) + body


def sequence(take: int, offset_value: int, length: int, modes: int = GIVEN_CODES) -> bytes:
    """Takes under 16 literals, then copies 3 to 34 bytes, or over 65,538.

    The offset's value is 3 more than the offset, or 1 to 3 for a recent offset.
    """
    bits = offset_value.bit_length() - 1
    code, extra = (length - 3, (0, 0)) if length <= 34 else (52, (length - 65539, 16))
    return bytes([1, modes, take, bits, code]) + backward([(offset_value - 2**bits, bits), extra])


def compressed(literals: bytes, sequences: bytes = NO_SEQUENCES, *, last: bool = True) -> bytes:
    return block(literals + sequences, COMPRESSED, last=last)
