"""The ways in which the discs of one size can lie, numbered in edge order."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from ._errors import DamagedError
from ._payload import DiscSet

MAX_SIZES = 48
MAX_WIDTH = 2**16 - 1

Entry = TypeVar("Entry")
Placement = tuple[tuple[int, ...], ...]
"""The colour numbers on each peg, bottom first."""


def kind_of(colour: int, turn: Sequence[int]) -> tuple[int, ...]:
    """The colours that a disc can take. Discs of one kind can change places."""
    colours = [colour]
    while turn[colours[-1]] != colour:
        colours.append(turn[colours[-1]])
    return tuple(sorted(colours))


def disc_set(placement: Placement, turn: Sequence[int]) -> DiscSet:
    """Which discs a placement has, wherever they lie and however they have turned."""
    return tuple(sorted(kind_of(colour, turn) for stack in placement for colour in stack))


def one_of_each(colours: int) -> tuple[DiscSet, ...]:
    """One disc of each colour in every size, none of which turns."""
    return (tuple((colour,) for colour in range(colours)),)


def _insertions(placement: Placement, kind: tuple[int, ...]) -> Iterator[Placement]:
    """Every way to slip one more disc in, in any colour of its kind."""
    for peg, stack in enumerate(placement):
        for height in range(len(stack) + 1):
            for colour in kind:
                taller = (*stack[:height], colour, *stack[height:])
                yield (*placement[:peg], taller, *placement[peg + 1 :])


@lru_cache(maxsize=32)
def placements_of(pegs: int, disc_sets: tuple[DiscSet, ...]) -> tuple[Placement, ...]:
    """Every placement of any of the sets, in edge order, which is the order of Python's tuples."""
    every: list[Placement] = []
    for discs in disc_sets:
        ways: set[Placement] = {((),) * pegs}
        for kind in discs:
            ways = {more for fewer in ways for more in _insertions(fewer, kind)}
            if len(every) + len(ways) > MAX_WIDTH:
                raise DamagedError(f"the puzzle's discs have over {MAX_WIDTH} placements")
        every += ways
    return tuple(sorted(every))


def by_size(pattern: Sequence[Entry], sizes: int) -> tuple[Entry, ...]:
    """A pattern's entry for each size, smallest first. It repeats from the largest down."""
    return tuple(pattern[(sizes - size) % len(pattern)] for size in range(1, sizes + 1))
