"""Reads the tables and positions that the pure-Python reader pickled.

Those pickles hold the classes here by name, and give colours, pegs and placements by number. A
table depends only on its puzzle and its size, so it is made again from those.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from ._native import Position, Puzzle, Table, generate

Goal = Sequence[Sequence[int]]
# The discs of one size, each as the colours that it can take.
DiscSet = tuple[tuple[int, ...], ...]


class Layer(NamedTuple):
    children: Sequence[int]
    weights: Sequence[int]


class Payload(NamedTuple):
    name: str
    colours: tuple[str, ...]
    start: Sequence[int]
    goal: Goal
    layers: list[Layer]
    moves: tuple[str, ...] = ("AB", "AC", "BA", "BC", "CA", "CB")
    pegs: int = 3
    disc_sets: tuple[DiscSet, ...] = ()
    other_goals: tuple[Goal, ...] = ()
    turn: tuple[int, ...] = ()
    apart: tuple[tuple[int, int], ...] = ()
    barred: tuple[tuple[int, int], ...] = ()
    heights: tuple[int, ...] = ()


def _toml(keys: dict[str, object], tables: dict[str, dict[str, str]]) -> str:
    lines = [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
    for name, table in tables.items():
        lines += [f"{name}.{key} = {json.dumps(value)}" for key, value in table.items()]
    return "\n".join(lines)


@cache
def _with_discs(
    letters: str, pegs: int, disc_sets: tuple[DiscSet, ...], largest: tuple[str, ...] = ()
) -> Puzzle:
    """A puzzle that has these sets of discs, and whose start begins with some given entries."""
    disc_sets = disc_sets or (tuple((colour,) for colour in range(len(letters))),)
    piles = ["".join(letters[disc[0]] for disc in discs) + "/" * (pegs - 1) for discs in disc_sets]
    start = [*largest, *piles][:48]
    turn = {
        letters[old]: letters[new]
        for discs in disc_sets
        for disc in discs
        for old, new in zip(disc, disc[1:] + disc[:1], strict=True)
    }
    keys: dict[str, object] = {"name": "pickled", "colours": [*letters], "start": start}
    return Puzzle.from_toml(_toml({**keys, "goal": start}, {"turn": turn}))


def position_of(state: tuple[Any, ...]) -> Position:
    letters, numbers, *rest = state
    pegs, disc_sets = rest or (3, ())
    placements = _with_discs(letters, pegs, disc_sets).placements
    entries = tuple(placements[number] for number in reversed(numbers))
    return _with_discs(letters, pegs, disc_sets, entries).start(len(entries))


def table_of(state: dict[str, Payload]) -> Table:
    old = state["_payload"]
    letters = "".join(name[0] for name in old.colours)
    placements = _with_discs(letters, old.pegs, old.disc_sets).placements

    def entry(choices: Iterable[int]) -> str:
        return "|".join(placements[choice] for choice in choices)

    keys: dict[str, object] = {
        "name": old.name,
        "colours": old.colours,
        "start": [placements[number] for number in old.start],
        "goals": [[*map(entry, goal)] for goal in (old.goal, *old.other_goals)],
        "moves": old.moves,
        "apart": [[letters[one], letters[other]] for one, other in old.apart],
    }
    if old.heights:
        keys["heights"] = old.heights
    turn = {letters[colour]: letters[turned] for colour, turned in enumerate(old.turn)}
    barred: dict[str, str] = {}
    for colour, peg in old.barred:
        barred[letters[colour]] = barred.get(letters[colour], "") + "ABCDEF"[peg]
    puzzle = Puzzle.from_toml(_toml(keys, {"turn": turn, "barred": barred}))
    return generate(puzzle, len(old.layers))
