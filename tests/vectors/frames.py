"""Files whose compressed blocks lie at the edge of what RFC 8878 allows, or just past it.

Common decoders accept many of the invalid ones, and do not agree on what they hold.
"""

from collections.abc import Iterator

import blocks as b
import writer as w
from files import PARTS, Broken

HEAD = b"".join({**PARTS, "layers": b""}.values())
NODES = [(0, int(peg != goal)) for goal in range(3) for peg in range(3)]
# The canonical table of classic 2. Its last byte, a 2, is part of the start's distance.
PAYLOAD = HEAD + w.layers(NODES, [(0, 0), (2, 2), (1, 2)])
START_DISTANCE = 3
QUARTER = (len(PAYLOAD) + 3) // 4
KIBIBYTE_WINDOW = 0x00


def file_of(*blocks: bytes, length: int = len(PAYLOAD), window: int = 0x38) -> bytes:
    return w.file_around(w.frame_header(length, window=window) + b"".join(blocks), length)


def ending(count: int, literals: bytes, sequences: bytes = b.NO_SEQUENCES) -> bytes:
    """The payload, with a compressed block in the place of its last bytes."""
    return file_of(w.block(PAYLOAD[:-count], last=False), b.compressed(literals, sequences))


def last_byte(code: bytes, stream: bytes = b.backward([(1, 1)])) -> bytes:
    return ending(1, b.coded(1, code, stream))


def in_four_streams(text: bytes, first: int, second: int, third: int) -> bytes:
    cuts = [0, first, first + second, first + second + third, len(text)]
    streams = (b.ascii_stream(text[cuts[i] : cuts[i + 1]]) for i in range(4))
    return b.coded(len(text), b.ASCII, *streams)


def matched(sequences: bytes, literals: bytes = PAYLOAD[-4:]) -> bytes:
    """The last seven bytes are `3 0 0 2 2 1 2`, and the first three are copied from the head."""
    return ending(7, b.raw(literals), sequences)


MATCH_OFFSET = len(PAYLOAD) - 7 - PAYLOAD.index(PAYLOAD[-7:-4])
MATCH = b.sequence(0, MATCH_OFFSET + 3, 3)


def around_zeros(zeros: int) -> tuple[bytes, bytes, int]:
    """What comes before and after some zeros, in a longer table with the same distances."""
    filler = [(0, 0)] * (zeros // 6 * 3 + 3)
    first = len(filler) // 3
    payload = HEAD + w.layers(filler + NODES, [(first, 0), (first + 2, 2), (first + 1, 2)])
    before, _, after = payload.partition(bytes(zeros))
    return before, after, len(payload)


def far_match(offset: int) -> bytes:
    """With a window of 1 KiB, copies three zeros from so far back."""
    before, after, length = around_zeros(4 * 1024 + 3)
    blocks = [w.block(before, last=False), w.block(b"\0", w.RUN, size=1024, last=False) * 4]
    copy = b.compressed(b.raw(after), b.sequence(0, offset + 3, 3))
    return file_of(*blocks, copy, length=length, window=KIBIBYTE_WINDOW)


def long_block(size: int) -> bytes:
    """The last block is a long match and then literals, which come to `size` bytes."""
    before, after, length = around_zeros(w.MAX_BLOCK)
    copied = size - len(after)
    run = w.block(b"\0", w.RUN, size=w.MAX_BLOCK - copied, last=False)
    copy = b.compressed(b.raw(after), b.sequence(0, 1 + 3, copied))
    return file_of(w.block(before, last=False), run, copy, length=length)


def long_run(size: int) -> bytes:
    before, after, length = around_zeros(size)
    blocks = w.block(before, last=False), w.block(b"\0", w.RUN, size=size, last=False)
    return file_of(*blocks, w.block(after), length=length, window=KIBIBYTE_WINDOW)


def valid() -> Iterator[tuple[str, bytes, int]]:
    """Names, files and the start's distance."""
    one_stream = b.coded(len(PAYLOAD), b.ASCII, b.ascii_stream(PAYLOAD))
    first_half = b.compressed(b.coded(30, b.ASCII, b.ascii_stream(PAYLOAD[:30])), last=False)
    second_half = b.compressed(b.coded(len(PAYLOAD) - 30, b"", b.ascii_stream(PAYLOAD[30:])))
    states = [b.STATE_OF_1, b.STATE_OF_0]
    up_to_11 = b.forward([(0, 4), (17, 5), (30, 5), (1, 2), (3, 2), (3, 2), (2, 2), (0, 1)])
    for name, file in {
        "raw literals": file_of(b.compressed(b.raw(PAYLOAD))),
        "a run of one literal": ending(1, bytes([1 << 3 | 1, 2])),
        "one stream of literals": file_of(b.compressed(one_stream)),
        "four streams": file_of(b.compressed(in_four_streams(PAYLOAD, *[QUARTER] * 3))),
        "four streams, the last empty": ending(6, in_four_streams(PAYLOAD[-6:], 2, 2, 2)),
        "a Huffman code used again": file_of(first_half, second_half),
        "the fewest packed weights": last_byte(b.packed_weights(states)),
        "a weight of 11 in a table": last_byte(b.packed_weights(states, up_to_11)),
        "a Huffman code of 11 bits": last_byte(b.listed_weights([1, 1, 11, *range(2, 10)])),
        "a match": matched(MATCH),
        "a match from a whole window back": far_match(1024),
        "a block that unpacks to 128 KiB": long_block(w.MAX_BLOCK),
        "a block as long as the window": long_run(1024),
    }.items():
        yield name, file, START_DISTANCE


def invalid_literals() -> Iterator[Broken]:
    uneven = in_four_streams(PAYLOAD, QUARTER + 1, QUARTER - 1, QUARTER)
    even = in_four_streams(PAYLOAD, *[QUARTER] * 3)
    lengths_at = 3 + len(b.ASCII)
    overlong = even[:lengths_at] + b"\xff" + even[lengths_at + 1 :]
    yield "four uneven streams", file_of(b.compressed(uneven)), "stream"
    yield "a stream that runs past the literals", file_of(b.compressed(overlong)), "cut short"
    yield "four streams for four literals", ending(4, in_four_streams(PAYLOAD[-4:], 1, 1, 1)), "few"
    yield "a literal that lacks a bit", last_byte(b.ASCII, b.backward([(1, 6)])), "stream"
    yield "a bit after the last literal", last_byte(b.ASCII, b.backward([(4, 8)])), "stream"
    yield "a stream with no mark", last_byte(b.ASCII, b.ascii_stream(b"\2") + b"\0"), "stream"
    yield "an earlier code that is not there", last_byte(b""), "no earlier"
    yield "more literals than a block holds", ending(1, b"\xfd\xff\xff\2"), "too long"


def invalid_codes() -> Iterator[Broken]:
    states = [b.STATE_OF_1, b.STATE_OF_0]
    yield "weights that lack a state", last_byte(b.packed_weights(states[:1])), "cut short"
    yield "256 weights", last_byte(b.packed_weights([*states, (0, 254)])), "Huffman"
    for name, weights in {
        "a Huffman code of 12 bits": [1, 1, 11, *range(2, 11)],
        "no weight of 1": [2, 0],
        "no weight but 0": [0, 0],
        "weights that no last one completes": [1, 1, 2, 1],
    }.items():
        yield name, last_byte(b.listed_weights(weights)), "Huffman"
    for name, table in {
        "weights from 128 states": [(2, 4), (65, 7), (127, 7)],
        "a weight of 12 in a table": [(0, 4), (17, 5), (1, 4), *[(3, 2)] * 3, (1, 2), (31, 5)],
    }.items():
        yield name, last_byte(b.packed_weights(states, b.forward(table))), "FSE table"


def invalid_sequences() -> Iterator[Broken]:
    codes, extra = MATCH[:5], int.from_bytes(MATCH[5:], "little")
    far = len(PAYLOAD) - 7 + 1
    yield "a match from beyond the window", far_match(1025), "match"
    yield "a match from three windows back", far_match(3 * 1024), "match"
    yield "a match from before the start", matched(b.sequence(0, far + 3, 3)), "match"
    yield "a match from 4 GiB back", matched(b.sequence(0, 2**32 - 1, 3)), "match"
    yield "a match from no way back", matched(b.sequence(0, 3, 3)), "match"
    yield "more literals taken than there are", matched(b.sequence(4, 4, 3), b"\3\0\0"), "literals"
    yield "a bit after the last sequence", matched(codes + bytes([extra << 1])), "stream"
    yield "a sequence that lacks a bit", matched(codes + bytes([extra >> 1])), "stream"
    yield "a byte after no sequences", ending(1, b.raw(b"\2"), b"\0\0"), "follow"
    yield "a mode's reserved bit", matched(b"\1\x55" + MATCH[2:]), "reserved"
    yield "an earlier table that is not there", matched(b"\1\xd4" + MATCH[3:]), "no earlier"
    yield "a code past the last", matched(b.sequence(36, MATCH_OFFSET + 3, 3)), "FSE table"
    yield "a block that unpacks past 128 KiB", long_block(w.MAX_BLOCK + 1), "too long"
    yield "a block longer than the window", long_run(1025), "too long"


def invalid() -> Iterator[Broken]:
    for group in invalid_literals, invalid_codes, invalid_sequences:
        yield from group()
