"""A table: distances by look-up, and the moves that follow from them."""

import operator
import os
import reprlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from . import _stacks
from ._at_distance import AtDistance
from ._container import MAX_PAYLOAD, unwrap
from ._decode import decode
from ._diagram import DEAD_END, HAS_DISTANCE, Diagram
from ._errors import (
    BadPositionError,
    DamagedError,
    DeadEndError,
    HanoiError,
    IllegalMoveError,
    NotCoveredError,
    OutOfRangeError,
)
from ._payload import Payload
from ._placement import by_size
from ._position import Disc, Position
from ._rules import Rules


@dataclass(frozen=True, slots=True)
class LegalMove:
    """A legal move such as `"AB"`, its disc, and the position and distance after it.

    The disc has the colour that it had before the move. After a move to a dead end, the distance
    is None.
    """

    move: str
    disc: Disc
    position: Position
    distance: int | None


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
        self._rules = Rules(_payload)
        self._notation = self._rules.notation
        leaves = 3 if _payload.disc_sets else 1
        self._diagram = Diagram(_payload.layers, len(self._notation.placements), leaves)
        self._goals = [by_size(goal, self.sizes) for goal in (_payload.goal, *_payload.other_goals)]
        if self._rules.fault(self.start):
            raise DamagedError("the start is impossible")
        self._goal = Position(self._notation, self._first_goal())
        # Kept because callers usually ask about one distance many times in a row.
        self._last_at_distance: AtDistance | None = None

    def _first_goal(self) -> tuple[int, ...]:
        """A plain puzzle's first choices. Another's may be impossible, so its diagram is asked."""
        if self._rules.allows_all and len(self._goals) == 1 and sorted(self.turn) == [*self.turn]:
            return tuple(choices[0] for choices in self._goals[0])
        return self._diagram.first_at_zero()

    # A pickle holds only the payload, so that it also opens in a later release.
    def __getstate__(self) -> dict[str, Payload]:
        return {"_payload": self._payload}

    def __setstate__(self, state: dict[str, Payload]) -> None:
        Table.__init__(self, state["_payload"])

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> "Table":
        """Opens the bytes of a `.htb` file.

        Raises `DamagedError`, `NewerFormatError` or `WrongKindError`.
        """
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
        """The moves that the puzzle allows, in alphabetical order. Most puzzles allow them all."""
        return self._payload.moves

    @property
    def peg_count(self) -> int:
        """How many pegs there are, from 3 to 6."""
        return self._payload.pegs

    @property
    def turn(self) -> tuple[int, ...]:
        """By colour: what a disc becomes each time that it moves. In most puzzles, the same."""
        return self._rules.turn

    @property
    def apart(self) -> tuple[tuple[int, int], ...]:
        """Pairs of colours that may not touch, the lower first."""
        return self._payload.apart

    @property
    def barred(self) -> tuple[tuple[int, int], ...]:
        """Each colour and peg that may not meet. Peg A is 0."""
        return self._payload.barred

    @property
    def heights(self) -> tuple[int, ...]:
        """The most discs that each peg holds. It is empty if no peg is short."""
        return self._payload.heights

    @property
    def start(self) -> Position:
        """The position in which the puzzle begins."""
        return Position(self._notation, by_size(self._payload.start, self.sizes))

    @property
    def goal(self) -> Position:
        """The goal position; where the goal allows several, the first of them."""
        return self._goal

    @property
    def eccentricity(self) -> int:
        """The greatest distance of any position."""
        return self._diagram.heaviest[-1][0]

    def parse(self, text: str) -> Position:
        """Reads text such as `3t2a1t//3a2t1a`. Raises `BadPositionError` or `NotCoveredError`."""
        return self._covered(
            self._rules.position(_stacks.from_text(self._notation, text, self._rules.has_one_size))
        )

    def position(self, pegs: Iterable[Iterable[tuple[int, int]]]) -> Position:
        """The position with these discs on each peg, each bottom first. Raises as `parse`."""
        return self._covered(self._rules.position(_stacks.from_numbers(self._notation, pegs)))

    def distance(self, position: Position | str) -> int:
        """The moves left with perfect play. Raises `DeadEndError` if no goal can be reached."""
        origin = self._covered(position)
        distance, leaf = self._diagram.follow(origin._placements)
        if leaf == HAS_DISTANCE:
            return distance
        if leaf == DEAD_END:
            raise DeadEndError(f"no goal can be reached from {origin}")
        if fault := self._rules.fault(origin):
            raise BadPositionError(fault)
        raise DamagedError(f"{origin} is possible, but is marked impossible")

    def _distance_or_none(self, position: Position | str) -> int | None:
        try:
            return self.distance(position)
        except DeadEndError:
            return None

    def is_dead_end(self, position: Position | str) -> bool:
        """Whether no goal can be reached from a position. Most puzzles have no such position."""
        return self._distance_or_none(position) is None

    def moves(self, position: Position | str) -> list[LegalMove]:
        """Every legal move, best first and dead ends last, with ties in alphabetical order."""
        origin = self._possible(position)
        legal = []
        for move in self.allowed_moves:
            try:
                disc, after = self._rules.play(origin, move)
            except IllegalMoveError:
                continue
            legal.append(LegalMove(move, disc, after, self._distance_or_none(after)))
        return sorted(legal, key=lambda each: (each.distance is None, each.distance))

    def best_move(self, position: Position | str) -> LegalMove | None:
        """The first of `moves`, or None at the goal.

        Raises `DeadEndError`, or `DamagedError` if the move shows the table wrong.
        """
        origin = self._covered(position)
        distance = self.distance(origin)
        if distance == 0:
            if any(all(map(operator.contains, goal, origin._placements)) for goal in self._goals):
                return None
            raise DamagedError(f"{origin} has distance 0 but is not the goal")
        moves = self.moves(origin)
        if not moves or moves[0].distance != distance - 1:
            raise DamagedError(f"the best move at {origin} does not lower its distance by 1")
        return moves[0]

    def solution(self, position: Position | str) -> Iterator[LegalMove]:
        """The best moves to the goal, one at a time. A bad position or dead end raises at once."""
        origin = self._covered(position)
        self.distance(origin)
        return self._descend(origin)

    def _descend(self, position: Position) -> Iterator[LegalMove]:
        while best := self.best_move(position):
            yield best
            position = best.position

    def play(self, position: Position | str, move: str) -> Position:
        """The position after a move such as `"AB"`. Raises `IllegalMoveError`, with the reason."""
        return self._rules.play(self._possible(position), move)[1]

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
        found = Position(self._notation, positions.placements_at(number))
        if self._rules.fault(found):
            raise DamagedError(f"{found} has a distance, but is impossible")
        return found

    def _at_distance(self, distance: int) -> AtDistance:
        positions, number = self._last_at_distance, _natural(distance)
        if number is None:
            found = reprlib.repr(distance)
            raise OutOfRangeError(f"a distance is a whole number from 0, not {found}")
        if positions is None or positions.distance != number:
            positions = AtDistance(self._diagram, number)
            self._last_at_distance = positions
        return positions

    def _covered(self, position: Position | str) -> Position:
        if not isinstance(position, Position):
            return self.parse(position)
        found, own = position._notation, self._notation
        if found is not own and found.key != own.key:
            if found.letters == own.letters:
                raise NotCoveredError("the position has other pegs or discs than this table")
            raise NotCoveredError(
                f'the position\'s colours are "{found.letters}", not "{own.letters}"'
            )
        if len(position._placements) != len(self._payload.layers):
            raise NotCoveredError(
                f"the position has {position.sizes} sizes, and this table is for {self.sizes}"
            )
        return position

    def _possible(self, position: Position | str) -> Position:
        """Another table's position may be covered, and yet break this one's rules."""
        origin = self._covered(position)
        if not self._rules.allows_all:
            self._distance_or_none(origin)
        return origin

    def __repr__(self) -> str:
        return f"<Table {self.puzzle} {self.sizes}>"
