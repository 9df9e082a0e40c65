"""What a payload holds, once it is decoded and checked.

A pickled table holds these classes by name, so they stay here, and any new field needs a default.
"""

from collections.abc import Sequence
from typing import NamedTuple

PEG_NAMES = "ABCDEF"
THREE_PEG_MOVES = ("AB", "AC", "BA", "BC", "CA", "CB")

Pairs = tuple[tuple[int, int], ...]
Goal = Sequence[Sequence[int]]
"""A pattern, whose entries are the placements that they allow."""

DiscSet = tuple[tuple[int, ...], ...]
"""The discs of one size, sorted, each as the colours that it can take."""


class Layer(NamedTuple):
    """The edges of one size: node `i` has those from `i × width`."""

    children: Sequence[int]
    weights: Sequence[int]


class Payload(NamedTuple):
    name: str
    colours: tuple[str, ...]
    start: Sequence[int]
    goal: Goal
    layers: list[Layer]  # smallest size first
    moves: tuple[str, ...] = THREE_PEG_MOVES
    # Only format version 3 states the rest.
    pegs: int = 3
    disc_sets: tuple[DiscSet, ...] = ()
    other_goals: tuple[Goal, ...] = ()
    turn: tuple[int, ...] = ()
    apart: Pairs = ()
    barred: Pairs = ()
    heights: tuple[int, ...] = ()
