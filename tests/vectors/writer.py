"""Writes table files, sound or not, straight from docs/format.md.

Frames are assembled block by block, so their bytes do not depend on a version of zstd.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from oracle import PEGS, Distances, Puzzle, moves_among

Edge = tuple[int, int]  # child, weight

MAGIC = bytes.fromhex("28b52ffd")
RAW, RUN, COMPRESSED, RESERVED = range(4)
MAX_BLOCK = 2**17
HAS_DISTANCE, DEAD_END, IMPOSSIBLE = range(3)
VERSIONS_BY_MARK = {0: 2, 255: 3, 254: 4}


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


def varints(numbers: Iterable[int]) -> bytes:
    return listed(map(varint, numbers))


def pairs(every: Iterable[Iterable[int]]) -> bytes:
    return listed(map(bytes, every))


def goals(every: Iterable[Iterable[Iterable[int]]]) -> bytes:
    return listed(listed(map(varints, goal)) for goal in every)


def words(*texts: str) -> bytes:
    return listed(byte_list(text.encode()) for text in texts)


def placements(every: Iterable[Sequence[Sequence[int]]]) -> bytes:
    return listed(b"".join(map(byte_list, placement)) for placement in every)


def general_placements(every: Iterable[Sequence[Sequence[int]]]) -> bytes:
    return listed(listed(map(byte_list, placement)) for placement in every)


def layers(*every: Sequence[Edge]) -> bytes:
    return listed(listed(varint(child) + varint(weight) for child, weight in e) for e in every)


def goal_numbers(puzzle: Puzzle) -> list[list[list[int]]]:
    order = puzzle.placements()
    return [[[order.index(c) for c in entry.split("|")] for entry in g] for g in puzzle.goals]


def fields(puzzle: Puzzle, sizes: int, distances: Distances) -> dict[str, bytes]:
    """A basic payload's fields, in order. The diagram is a plain tree, weighted at its leaves."""
    order, free = puzzle.placements(), moves_among(3)
    leaves = [(0, distance) for distance in distances.values() if distance is not None]
    above = [[(child, 0) for child in range(len(order) ** depth)] for depth in range(1, sizes)]
    bits = sum(1 << free.index(move) for move in puzzle.moves)
    return {
        "mark": b"" if puzzle.moves == free else bytes([0, bits]),
        "name": byte_list(puzzle.name.encode()),
        "colours": words(*puzzle.colours),
        "start": byte_list([order.index(entry) for entry in puzzle.start]),
        "goal": listed(map(byte_list, goal_numbers(puzzle)[0])),
        "placements": placements(map(puzzle.colour_numbers, order)),
        "layers": layers(leaves, *reversed(above)),
    }


def general_head(puzzle: Puzzle) -> dict[str, bytes]:
    order = puzzle.placements()
    return {
        "mark": b"\xff",
        "name": byte_list(puzzle.name.encode()),
        "colours": words(*puzzle.colours),
        "pegs": bytes([puzzle.pegs]),
        "moves": pairs(map(PEGS.index, move) for move in puzzle.moves),
        "turn": byte_list(puzzle.turn),
        "apart": pairs(puzzle.apart_numbers),
        "barred": pairs(puzzle.barred_numbers),
        "heights": varints(puzzle.heights),
        "placements": general_placements(map(puzzle.colour_numbers, order)),
        "start": varints(map(order.index, puzzle.start)),
        "goals": goals(goal_numbers(puzzle)),
    }


def general_layers(puzzle: Puzzle, sizes: int, distances: Distances) -> bytes:
    """Built from size 1 up. Each node passes its least weight up, and equal nodes are shared."""
    order = puzzle.placements()
    # By path from the root: the node that it reaches, and the least distance under that.
    reached = {
        puzzle.path(stacks): (DEAD_END if distance is None else HAS_DISTANCE, distance)
        for stacks, distance in distances.items()
    }
    impossible, every = IMPOSSIBLE, []
    for size in range(1, sizes + 1):
        rows: dict[tuple[str, ...], dict[str, tuple[int, int | None]]] = defaultdict(dict)
        for path, end in reached.items():
            rows[path[:-1]][path[-1]] = end
        nodes = {((impossible, 0),) * len(order): 0} if size < sizes else {}
        reached = {}
        for path, ends in rows.items():
            least = min((d for _, d in ends.values() if d is not None), default=None)
            row = (ends.get(placement, (impossible, None)) for placement in order)
            edges = tuple((node, 0 if d is None else d - (least or 0)) for node, d in row)
            reached[path] = nodes.setdefault(edges, len(nodes)), least
        impossible = 0
        every.append([edge for edges in nodes for edge in edges])
    return layers(*every)


def general_fields(puzzle: Puzzle, sizes: int, distances: Distances) -> dict[str, bytes]:
    """The fields of a payload in version 3, in order."""
    return {**general_head(puzzle), "layers": general_layers(puzzle, sizes, distances)}


def block(body: bytes, kind: int = RAW, *, size: int | None = None, last: bool = True) -> bytes:
    return little((len(body) if size is None else size) << 3 | kind << 1 | last, 3) + body


def zeros(blocks: int) -> bytes:
    """Four bytes a block that unpack to 128 KiB each, ending a frame."""
    return b"".join(block(b"\0", RUN, size=MAX_BLOCK, last=i == blocks - 1) for i in range(blocks))


def frame_header(declared: int, *, window: int = 0x38, flags: int = 0, extra: bytes = b"") -> bytes:
    """With a four-byte content size and, by default, a window of 128 KiB."""
    return MAGIC + bytes([0x80 | flags, window]) + extra + little(declared, 4)


def frame(payload: bytes) -> bytes:
    """Raw blocks, with a block of its own for each long run of zeros."""
    pieces = [piece for piece in re.split(rb"(\0{50,})", payload) if piece] or [b""]
    blocks = (
        block(b"\0", RUN, size=len(piece), last=i == len(pieces))
        if piece.startswith(bytes(50))
        else block(piece, last=i == len(pieces))
        for i, piece in enumerate(pieces, 1)
    )
    return frame_header(len(payload)) + b"".join(blocks)


def with_crc(after_crc: bytes) -> bytes:
    """A file with a good signature and CRC."""
    return bytes.fromhex("894854420d0a1a0a") + little(zlib.crc32(after_crc), 4) + after_crc


def file_around(body: bytes, length: int, version: int = 1) -> bytes:
    return with_crc(little(version, 4) + little(length, 8) + body)


def summed_file(payload: bytes, version: int) -> bytes:
    """A file with its payload's CRC, as from version 2."""
    return file_around(little(zlib.crc32(payload), 4) + frame(payload), len(payload), version)


def file_of(parts: Mapping[str, bytes], **changed: bytes) -> bytes:
    """In the format version that its mark gives."""
    parts = {**parts, **changed}
    payload = b"".join(parts.values())
    if parts.get("mark"):
        return summed_file(payload, VERSIONS_BY_MARK[payload[0]])
    return file_around(frame(payload), len(payload))
