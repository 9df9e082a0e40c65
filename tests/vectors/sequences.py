"""Bare frames that use every code of a sequence, and every way to write how many there are.

No table of codes is written out here. libzstd says how many bits each takes, and what it means.
"""

from collections.abc import Iterator

import zstandard

import blocks as b
import writer as w

LARGEST_WINDOW = 0x68
# For each of a sequence's numbers: the modes in which it alone has its default table, the other
# two numbers' codes, the bits of a state, and how many literals the block needs.
DEFAULT_TABLES = {
    "offset": (0b01000100, [0, 31], 5, 0),
    "length": (0b01010000, [0, 17], 6, 0),
    "literals": (0b00010100, [17, 0], 6, 2**16),
}


def unpacked(blocks: bytes) -> bytes | None:
    frame = w.MAGIC + bytes([0, LARGEST_WINDOW]) + blocks + w.block(b"")
    try:
        return zstandard.ZstdDecompressor().decompress(frame, max_output_size=2**24)
    except zstandard.ZstdError:
        return None


def history(blocks: int) -> bytes:
    """Thirteen letters, over and over, for matches to copy."""
    copy = b.compressed(b.raw(b""), b.sequence(0, 13 + 3, w.MAX_BLOCK), last=False)
    return w.block(b"abcdefghijklm", last=False) + copy * blocks


def every_state(before: bytes, modes: int, codes: list[int], bits: int, literals: int) -> bytes:
    """A block of one sequence for each state of a default table that can be valid."""

    def blocks_for(state: int) -> Iterator[bytes]:
        run = w.little(literals << 4 | 0b1101, 3) + bytes([state])
        for extra_bits in range(34):
            stream = b.backward([(state, bits), (0, extra_bits)])
            block = b.compressed(run, bytes([1, modes, *codes]) + stream, last=False)
            if unpacked(before + block):
                yield block

    return b"".join(next(blocks_for(state), b"") for state in range(2**bits))


def counted(count: int) -> bytes:
    """So many sequences, which each copy three bytes and take no bits."""
    if count < 0x7F00:
        written = bytes([count]) if count < 128 else (0x8000 + count).to_bytes(2, "big")
    else:
        written = b"\xff" + w.little(count - 0x7F00, 2)
    return b.compressed(b.raw(b""), written + bytes([b.GIVEN_CODES, 0, 0, 0, 1]), last=False)


def frames() -> Iterator[tuple[str, bytes, bytes]]:
    """Names, frames and their contents."""
    bodies = {"counts": history(0) + b"".join(map(counted, [127, 128, 0x7EFF, 0x7F00, 43_690]))}
    for name, table in DEFAULT_TABLES.items():
        before = history(64 if name == "offset" else 1)
        bodies[f"every {name} state"] = before + every_state(before, *table)
    for name, body in bodies.items():
        content = unpacked(body)
        assert content, name
        header = w.frame_header(len(content), window=LARGEST_WINDOW)
        yield name, header + body + w.block(b""), content
