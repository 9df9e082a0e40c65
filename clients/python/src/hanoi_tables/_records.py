"""Results that are plain values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ._native import Position, Table


class Disc(NamedTuple):
    """One disc: its size, from 1, and an index into the table's `colours`."""

    size: int
    colour: int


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


def best_moves(table: Table, position: Position) -> Iterator[LegalMove]:
    while best := table.best_move(position):
        yield best
        position = best.position
