"""Discs and positions."""

from collections.abc import Iterator
from functools import lru_cache, total_ordering
from typing import Any, NamedTuple

from ._payload import DiscSet
from ._placement import one_of_each, placements_of


class Disc(NamedTuple):
    """One disc: its size, from 1, and an index into the table's `colours`."""

    size: int
    colour: int


Stack = tuple[Disc, ...]


class Notation:
    """Letters and placements. Tables that share them can read each other's positions."""

    def __init__(self, letters: str, pegs: int, disc_sets: tuple[DiscSet, ...]) -> None:
        self.key = letters, pegs, disc_sets
        self.letters = letters
        self.pegs = pegs
        self.placements = placements_of(pegs, disc_sets)
        self.numbers = {placement: number for number, placement in enumerate(self.placements)}

    def spell(self, disc: Disc) -> str:
        return f"{disc.size}{self.letters[disc.colour]}"


@lru_cache(maxsize=32)
def notation_of(letters: str, pegs: int = 3, disc_sets: tuple[DiscSet, ...] = ()) -> Notation:
    """The defaults are what format versions 1 and 2 leave unsaid."""
    return Notation(letters, pegs, disc_sets or one_of_each(len(letters)))


# Not a dataclass, since pandas and `dataclasses.asdict` take those apart, private fields and all.
@total_ordering
class Position:
    """A sound position, made by a table. It is hashable, and `str` gives its canonical text.

    A table's positions sort in edge order.
    """

    __slots__ = ("_notation", "_placements")

    def __init__(self, _notation: Notation, _placements: tuple[int, ...]) -> None:
        self._notation = _notation
        self._placements = _placements  # smallest size first

    # The first release's pickles end after the placements.
    def __getstate__(self) -> tuple[Any, ...]:
        letters, *more = self._notation.key
        return letters, self._placements, *more

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        letters, self._placements, *more = state
        self._notation = notation_of(letters, *more)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._placements == other._placements and self._notation.key == other._notation.key

    def __hash__(self) -> int:
        return hash((self._notation.letters, self._placements))

    def __lt__(self, other: "Position") -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        mine, theirs = self._placements[::-1], other._placements[::-1]
        return (self._notation.key, mine) < (other._notation.key, theirs)

    @property
    def sizes(self) -> int:
        """How many sizes of disc it has."""
        return len(self._placements)

    @property
    def pegs(self) -> tuple[Stack, ...]:
        """The discs on each peg, from A, each bottom first."""
        return tuple(tuple(from_the_top(self, peg))[::-1] for peg in range(self._notation.pegs))

    def __str__(self) -> str:
        return "/".join("".join(map(self._notation.spell, stack)) for stack in self.pegs)

    def __repr__(self) -> str:
        return f"<Position {self}>"


def from_the_top(position: Position, peg: int) -> Iterator[Disc]:
    placements = position._notation.placements
    for size, number in enumerate(position._placements, 1):
        for colour in reversed(placements[number][peg]):
            yield Disc(size, colour)
