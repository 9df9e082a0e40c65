"""A table: distances by look-up, and the moves that follow from them."""

import operator
import os
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from . import _position
from ._at_distance import AtDistance
from ._container import MAX_PAYLOAD, unwrap
from ._errors import (
    DamagedError,
    HanoiError,
    IllegalMoveError,
    NotCoveredError,
    OutOfRangeError,
)
from ._payload import Payload, decode, heaviest_paths
from ._placement import placements_of
from ._position import Disc, Position

Entry = TypeVar("Entry")


@dataclass(frozen=True, slots=True)
class LegalMove:
    """A legal move such as `"AB"`, its disc, and the position and distance after it."""

    move: str
    disc: Disc
    position: Position
    distance: int


def _by_size(pattern: Sequence[Entry], sizes: int) -> tuple[Entry, ...]:
    """A pattern's entry for each size, smallest first. It repeats from the largest down."""
    return tuple(pattern[(sizes - size) % len(pattern)] for size in range(1, sizes + 1))


def _natural(value: int) -> int | None:
    """A whole number from 0, of any integer type, or else None."""
    try:
        return operator.index(value) if value >= 0 else None
    except TypeError:
        return None


class Table:
    """The distance to the goal of every position of one puzzle at one size.

    Open one with `load`, `open` or `from_bytes`. Wherever a method takes a position, it also
    takes a position's canonical text.
    """

    def __init__(self, _payload: Payload) -> None:
        if not isinstance(_payload, Payload):
            raise TypeError("open a table with Table.from_bytes")
        self._payload = _payload
        self._letters = "".join(colour[0] for colour in _payload.colours)
        self._width = len(placements_of(len(self._letters)))
        self._goal_choices = _by_size(_payload.goal, self.sizes)
        self._heaviest = heaviest_paths(_payload.layers, self._width)
        # Kept because callers usually ask about one distance many times in a row.
        self._last_at_distance: AtDistance | None = None

    # A pickle holds only the payload, so that it also opens in a later release.
    def __getstate__(self) -> dict[str, Payload]:
        return {"_payload": self._payload}

    def __setstate__(self, state: dict[str, Payload]) -> None:
        Table.__init__(self, state["_payload"])

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> "Table":
        """Opens the bytes of a `.htb` file. Raises `DamagedError` or `NewerFormatError`."""
        return cls(decode(unwrap(memoryview(data).tobytes())))

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> "Table":
        """Opens a `.htb` file. Raises `OSError`, or as `from_bytes` with the path in the text."""
        try:
            if Path(path).stat().st_size > MAX_PAYLOAD:
                raise DamagedError("the file is over the 1 GiB limit")
            return cls.from_bytes(Path(path).read_bytes())
        except HanoiError as error:
            raise type(error)(f"{os.fspath(path)}: {error}") from None

    @property
    def puzzle(self) -> str:
        """The puzzle's name."""
        return self._payload.name

    @property
    def sizes(self) -> int:
        """How many sizes of disc the table is for."""
        return len(self._payload.layers)

    @property
    def colours(self) -> tuple[str, ...]:
        """The colours' names, which a disc's `colour` indexes."""
        return self._payload.colours

    @property
    def allowed_moves(self) -> tuple[str, ...]:
        """The moves that the puzzle allows, in alphabetical order. Most puzzles allow all six."""
        return self._payload.moves

    @property
    def start(self) -> Position:
        """The position in which the puzzle begins."""
        return Position(self._letters, _by_size(self._payload.start, self.sizes))

    @property
    def goal(self) -> Position:
        """The goal position; where the goal allows several, the first of them."""
        return Position(self._letters, tuple(choices[0] for choices in self._goal_choices))

    @property
    def eccentricity(self) -> int:
        """The greatest distance of any position."""
        return self._heaviest[-1][0]

    def parse(self, text: str) -> Position:
        """Reads text such as `3t2a1t//3a2t1a`. Raises `BadPositionError` or `NotCoveredError`."""
        return self._covered(_position.parse(self._letters, text))

    def position(self, pegs: Iterable[Iterable[tuple[int, int]]]) -> Position:
        """The position with these discs on A, B and C, each bottom first. Raises as `parse`."""
        return self._covered(_position.from_pegs(self._letters, pegs))

    def distance(self, position: Position | str) -> int:
        """The moves left with perfect play."""
        placements = self._covered(position)._placements
        distance = node = 0
        for index in range(len(placements) - 1, -1, -1):
            children, weights = self._payload.layers[index]
            edge = node * self._width + placements[index]
            distance += weights[edge]
            node = children[edge]
        return distance

    def moves(self, position: Position | str) -> list[LegalMove]:
        """Every legal move, best first, with ties in alphabetical order."""
        origin = self._covered(position)
        legal = []
        for move in self.allowed_moves:
            try:
                disc, after = _position.play(origin, move, self.allowed_moves)
            except IllegalMoveError:
                continue
            legal.append(LegalMove(move, disc, after, self.distance(after)))
        return sorted(legal, key=lambda each: each.distance)

    def best_move(self, position: Position | str) -> LegalMove | None:
        """The first of `moves`, or None at the goal. Raises `DamagedError` on a wrong table."""
        origin = self._covered(position)
        distance = self.distance(origin)
        if distance == 0:
            pairs = zip(origin._placements, self._goal_choices, strict=True)
            if all(number in choices for number, choices in pairs):
                return None
            raise DamagedError(f"{origin} has distance 0 but is not the goal")
        best = self.moves(origin)[0]
        if best.distance != distance - 1:
            raise DamagedError(
                f"the best move at {origin} goes from distance {distance} to {best.distance}"
            )
        return best

    def solution(self, position: Position | str) -> Iterator[LegalMove]:
        """The best moves to the goal, found one at a time. A bad position raises at once."""
        return self._descend(self._covered(position))

    def _descend(self, position: Position) -> Iterator[LegalMove]:
        while best := self.best_move(position):
            yield best
            position = best.position

    def play(self, position: Position | str, move: str) -> Position:
        """The position after a move such as `"AB"`. Raises `IllegalMoveError`, with the reason."""
        return _position.play(self._covered(position), move, self.allowed_moves)[1]

    def count(self, distance: int) -> int:
        """How many positions are that far from the goal. Raises `OutOfReachError` from 2⁵³."""
        return self._at_distance(distance).count

    def position_at(self, distance: int, index: int) -> Position:
        """One of those positions, numbered from 0 in edge order. Raises `OutOfRangeError`."""
        positions, number = self._at_distance(distance), _natural(index)
        if number is None or number >= positions.count:
            count = f"{positions.count} position{'' if positions.count == 1 else 's'}"
            raise OutOfRangeError(
                f"there is no index {reprlib.repr(index)}: distance {distance} has {count}"
            )
        return Position(self._letters, positions.placements_at(number))

    def _at_distance(self, distance: int) -> AtDistance:
        positions, number = self._last_at_distance, _natural(distance)
        if number is None:
            found = reprlib.repr(distance)
            raise OutOfRangeError(f"a distance is a whole number from 0, not {found}")
        if positions is None or positions.distance != number:
            positions = AtDistance(self._payload.layers, self._heaviest, self._width, number)
            self._last_at_distance = positions
        return positions

    def _covered(self, position: Position | str) -> Position:
        if not isinstance(position, Position):
            return self.parse(position)
        if position._letters != self._letters:
            raise NotCoveredError(
                f'the position\'s colours are "{position._letters}", not "{self._letters}"'
            )
        if position.sizes != self.sizes:
            raise NotCoveredError(
                f"the position has {position.sizes} sizes, and this table is for {self.sizes}"
            )
        return position

    def __repr__(self) -> str:
        return f"<Table {self.puzzle} {self.sizes}>"
