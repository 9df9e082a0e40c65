"""Writes table files, sound or not, straight from docs/format.md.

Frames are assembled block by block, so their bytes do not depend on a version of zstd.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from oracle import MOVES, Puzzle, Stacks

Edge = tuple[int, int]  # child, weight

MAGIC = bytes.fromhex("28b52ffd")
RAW, RUN, COMPRESSED, RESERVED = range(4)
MAX_BLOCK = 2**17


def little(number: int, count: int) -> bytes:
    return number.to_bytes(count, "little")


def varint(number: int) -> bytes:
    if number < 251:
        return bytes([number])
    marker, count = (251, 2) if number < 2**16 else (252, 4) if number < 2**32 else (253, 8)
    return bytes([marker]) + little(number, count)


def listed(items: Iterable[bytes]) -> bytes:
    parts = list(items)
    return varint(len(parts)) + b"".join(parts)


def byte_list(numbers: Sequence[int]) -> bytes:
    return varint(len(numbers)) + bytes(numbers)


def words(*texts: str) -> bytes:
    return listed(byte_list(text.encode()) for text in texts)


def placements(every: Iterable[Sequence[Sequence[int]]]) -> bytes:
    return listed(b"".join(map(byte_list, placement)) for placement in every)


def layers(*every: Sequence[Edge]) -> bytes:
    return listed(listed(varint(child) + varint(weight) for child, weight in e) for e in every)


def fields(puzzle: Puzzle, sizes: int, distances: Mapping[Stacks, int]) -> dict[str, bytes]:
    """A payload's fields, in order. The diagram is a plain tree, weighted at its leaves."""
    order = puzzle.placements()
    leaves = [(0, distances[puzzle.stacks(path)]) for path in product(order, repeat=sizes)]
    above = [[(child, 0) for child in range(len(order) ** depth)] for depth in range(1, sizes)]
    bits = sum(1 << MOVES.index(move) for move in puzzle.moves)
    return {
        "moves": b"" if puzzle.moves == MOVES else bytes([0, bits]),
        "name": byte_list(puzzle.name.encode()),
        "colours": words(*puzzle.colours),
        "start": byte_list([order.index(entry) for entry in puzzle.start]),
        "goal": listed(byte_list([order.index(c) for c in entry]) for entry in puzzle.goal),
        "placements": placements(map(puzzle.colour_numbers, order)),
        "layers": layers(leaves, *reversed(above)),
    }


def block(body: bytes, kind: int = RAW, *, size: int | None = None, last: bool = True) -> bytes:
    return little((len(body) if size is None else size) << 3 | kind << 1 | last, 3) + body


def zeros(blocks: int) -> bytes:
    """Four bytes a block that unpack to 128 KiB each, ending a frame."""
    return b"".join(block(b"\0", RUN, size=MAX_BLOCK, last=i == blocks - 1) for i in range(blocks))


def frame_header(declared: int, *, window: int = 0x38, flags: int = 0, extra: bytes = b"") -> bytes:
    """With a four-byte content size and, by default, a window of 128 KiB."""
    return MAGIC + bytes([0x80 | flags, window]) + extra + little(declared, 4)


def frame(payload: bytes) -> bytes:
    return frame_header(len(payload)) + block(payload)


def with_crc(after_crc: bytes) -> bytes:
    """A file with a good signature and CRC."""
    return bytes.fromhex("894854420d0a1a0a") + little(zlib.crc32(after_crc), 4) + after_crc


def file_around(body: bytes, length: int, version: int = 1) -> bytes:
    return with_crc(little(version, 4) + little(length, 8) + body)


def file_of(parts: Mapping[str, bytes], **changed: bytes) -> bytes:
    """In format version 2 if the moves are stated."""
    parts = {**parts, **changed}
    payload = b"".join(parts.values())
    if parts.get("moves"):
        return file_around(little(zlib.crc32(payload), 4) + frame(payload), len(payload), 2)
    return file_around(frame(payload), len(payload))
