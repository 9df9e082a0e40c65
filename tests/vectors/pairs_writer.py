"""Writes the payload of a pairs table in canonical form, straight from docs/format.md."""

from collections.abc import Iterator, Mapping
from itertools import product

import writer as w
from oracle import Distances, Puzzle, Stacks

# A node or a leaf, and the least distance under it if there is any.
End = tuple[int, int | None]


def is_renamed(puzzle: Puzzle, sizes: int) -> bool:
    colours_matter = puzzle.turn != sorted(puzzle.turn) or puzzle.apart or puzzle.barred
    is_even = all(len(set(map(entry.count, puzzle.letters))) == 1 for entry in puzzle.start)
    return sizes == 1 and not colours_matter and is_even


def is_leader(puzzle: Puzzle, placement: str) -> bool:
    return "".join(dict.fromkeys(placement.replace("/", ""))) == puzzle.letters


def node_pairs(puzzle: Puzzle, sizes: int) -> list[tuple[str, str]]:
    """The near and the far placement of each edge of a node."""
    near = far = puzzle.placements()
    if is_renamed(puzzle, sizes):
        near = [placement for placement in far if is_leader(puzzle, placement)]
    return list(product(near, far))


def leaves(puzzle: Puzzle, sizes: int, by_goal: Mapping[Stacks, Distances]) -> Iterator[End]:
    """Where every path ends, in edge order."""
    possible = {puzzle.path(stacks): stacks for stacks in by_goal}
    for path in product(node_pairs(puzzle, sizes), repeat=sizes):
        near, far = zip(*path, strict=True)
        if near in possible and far in possible:
            distance = by_goal[possible[far]][possible[near]]
            yield (w.DEAD_END if distance is None else w.HAS_DISTANCE), distance
        else:
            yield w.IMPOSSIBLE, None


def layer_above(ends: list[End], width: int) -> tuple[list[w.Edge], list[End]]:
    """The sorted layer whose nodes lead to these ends, and the ends of the paths one size up."""
    rows = []
    leasts = []
    for first in range(0, len(ends), width):
        row = ends[first : first + width]
        least = min((distance for _, distance in row if distance is not None), default=None)
        # The weight comes first, as rows are compared.
        rows.append(tuple((0 if d is None else d - (least or 0), child) for child, d in row))
        leasts.append(least)
    numbers = {row: number for number, row in enumerate(sorted(set(rows)))}
    edges = [(child, weight) for row in numbers for weight, child in row]
    return edges, [(numbers[row], least) for row, least in zip(rows, leasts, strict=True)]


def fields(puzzle: Puzzle, sizes: int, by_goal: Mapping[Stacks, Distances]) -> dict[str, bytes]:
    """The payload's fields, in order. The puzzle's patterns must be in canonical form already."""
    width = len(node_pairs(puzzle, sizes))
    ends = list(leaves(puzzle, sizes, by_goal))
    layers = []
    for _ in range(sizes):
        edges, ends = layer_above(ends, width)
        layers.append(edges)
    return {**w.general_head(puzzle), "mark": b"\xfe", "layers": w.layers(*layers)}
