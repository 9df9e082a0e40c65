"""A program written against the first release, which leans on each of its types as hard as it can.

It must keep passing `mypy --strict`, and running, so add to it and never weaken it.
"""

import dataclasses

from hanoi_tables import Disc, LegalMove, Position, Table, load

Stack = tuple[Disc, ...]


def cost(table: Table, position: Position, move: LegalMove) -> int:
    return move.distance + 1 - table.distance(position)


def distance_after(move: LegalMove) -> int:
    return move.distance


table: Table = load("bicolour", 2)
pegs: tuple[Stack, Stack, Stack] = table.start.pegs
left, middle, right = pegs
start: Position = table.position([left, middle, right])
allowed: tuple[str, ...] = table.allowed_moves
best: LegalMove | None = table.best_move(start)
stay = LegalMove("AB", left[0], start, table.distance(start))
distances: list[int] = [move.distance for move in table.solution(start)]

assert best == min(table.moves(start), key=lambda move: move.distance)
assert [cost(table, start, move) for move in (stay, *table.moves(start))] == [1, 0, 0, 1, 1]
assert distances == list(range(9, -1, -1))
assert distance_after(dataclasses.replace(stay, distance=3)) == 3
assert len(allowed) == 6
