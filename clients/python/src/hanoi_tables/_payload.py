"""Decodes a payload and checks every number in it, so that no look-up can go wrong later."""

import re
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from ._errors import DamagedError
from ._placement import MAX_SIZES, placements_of
from ._position import MOVES

MOVES_MARK = b"\0"  # begins a payload that states its moves; any other begins with a name
MAX_PATTERN = 48
MAX_EDGES = 2**27
MAX_DISTANCE = 2**53 - 1
NAME = r"(?!(aux|con|nul|prn|com[0-9]|lpt[0-9]|sha256sums)\Z)[a-z0-9][a-z0-9-]*"


# A pickled table holds a Payload and its Layers, so any new field needs a default.
class Layer(NamedTuple):
    """The edges of one size: node `i` has those from `i × width`."""

    children: Sequence[int]
    weights: Sequence[int]


class Payload(NamedTuple):
    name: str
    colours: tuple[str, ...]
    start: bytes
    goal: list[bytes]
    layers: list[Layer]  # smallest size first
    moves: tuple[str, ...] = MOVES


class _Cursor:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    @property
    def left(self) -> int:
        return len(self._data) - self._at

    def take(self, count: int) -> bytes:
        if count > self.left:
            raise DamagedError(f"the payload ends early, at byte {self._at}")
        self._at += count
        return self._data[self._at - count : self._at]

    def varint(self, widest_marker: int = 253) -> int:
        # Nearly all of opening is spent here, so the first byte is read without `take`.
        try:
            first = self._data[self._at]
        except IndexError:
            raise DamagedError(f"the payload ends early, at byte {self._at}") from None
        self._at += 1
        if first < 251:
            return first
        if first > widest_marker:
            raise DamagedError(f"the varint at payload byte {self._at - 1} begins with {first}")
        return int.from_bytes(self.take(2 << (first - 251)), "little")

    def count(self, what: str, least: int, most: int) -> int:
        count = self.varint()
        if not least <= count <= most:
            raise DamagedError(f"expected {least} to {most} {what}, found {count}")
        return count

    def word(self, what: str, longest: int, form: str) -> str:
        word = self.take(self.count(f"characters in {what}", 1, longest)).decode("latin-1")
        if not re.fullmatch(form, word):
            raise DamagedError(f"{word!r} is not allowed as {what}")
        return word

    def placement_numbers(self, what: str, most: int, width: int) -> bytes:
        numbers = self.take(self.count(what, 1, most))
        if max(numbers) >= width:
            raise DamagedError(f"a pattern names placement {max(numbers)} of only {width}")
        return numbers


def _check_placements(cursor: _Cursor, colours: int) -> None:
    placements = placements_of(colours)
    cursor.count("placements", len(placements), len(placements))
    for number, placement in enumerate(placements):
        for peg in placement:
            if cursor.take(cursor.count("discs on a placement's peg", 0, colours)) != bytes(peg):
                raise DamagedError(f"placement {number} is not the one that edge order puts there")


def _read_layers(cursor: _Cursor, width: int) -> list[Layer]:
    layers = []
    nodes_below = 1
    edges_in_all = 0
    for size in range(1, cursor.count("layers", 1, MAX_SIZES) + 1):
        where = f"the layer of size {size}"
        count = cursor.varint()
        edges_in_all += count
        if edges_in_all > MAX_EDGES:
            raise DamagedError(f"{where} passes the limit of {MAX_EDGES} edges")
        if count * 2 > cursor.left:
            raise DamagedError(f"{where} has more edges than bytes to hold them")
        if count == 0 or count % width != 0:
            raise DamagedError(f"{where} has {count} edges, which is not whole nodes of {width}")
        children, weights = array("I"), array("Q")
        for _ in range(count):
            children.append(cursor.varint(252))
            weights.append(cursor.varint())
        if max(children) >= nodes_below:
            raise DamagedError(f"{where} leads to missing node {max(children)}")
        layers.append(Layer(children, weights))
        nodes_below = count // width
    if nodes_below != 1:
        raise DamagedError(f"expected one root, found {nodes_below}")
    return layers


def heaviest_paths(layers: Sequence[Layer], width: int) -> list[Sequence[int]]:
    """By size and node, the weight of the heaviest path down. Size 0 has only the terminal."""
    heaviest = [0]
    by_size: list[Sequence[int]] = [heaviest]
    for size, (children, weights) in enumerate(layers, 1):
        heaviest = [
            max(weights[edge] + heaviest[children[edge]] for edge in range(first, first + width))
            for first in range(0, len(weights), width)
        ]
        if max(heaviest) > MAX_DISTANCE:
            raise DamagedError(f"the layer of size {size} has a path of 2^53 or more")
        by_size.append(array("Q", heaviest))
    return by_size


def _read_moves(cursor: _Cursor) -> tuple[str, ...]:
    _, bits = cursor.take(2)
    moves = tuple(move for bit, move in enumerate(MOVES) if bits >> bit & 1)
    # Of three pegs, each can reach the others if each can be left and landed on.
    if bits >> len(MOVES) or any(len({move[end] for move in moves}) < 3 for end in (0, 1)):
        raise DamagedError(f"{bits} is not a set of moves that joins every peg to every other")
    return moves


def decode(data: bytes) -> Payload:
    cursor = _Cursor(data)
    moves = _read_moves(cursor) if data.startswith(MOVES_MARK) else MOVES
    name = cursor.word("a puzzle's name", 64, NAME)
    colours = tuple(
        cursor.word("a colour", 32, "[a-z]+") for _ in range(cursor.count("colours", 1, 3))
    )
    if len({colour[0] for colour in colours}) < len(colours):
        raise DamagedError(f"two of the colours {', '.join(colours)} share a first letter")
    width = len(placements_of(len(colours)))
    start = cursor.placement_numbers("start entries", MAX_PATTERN, width)
    goal = [
        cursor.placement_numbers("choices in a goal entry", width, width)
        for _ in range(cursor.count("goal entries", 1, MAX_PATTERN))
    ]
    _check_placements(cursor, len(colours))
    layers = _read_layers(cursor, width)
    if cursor.left > 0:
        raise DamagedError(f"{cursor.left} bytes follow the last layer")
    return Payload(name, colours, start, goal, layers, moves)
