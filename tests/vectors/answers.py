"""What a reader must answer about the positions of a table, as cases of vectors.json."""

import hashlib
from collections.abc import Callable, Iterator

from oracle import Disc, Distances, Puzzle, Stacks, legal_moves, moves_among

Case = dict[str, object]
Distance = Callable[[Stacks], int | None]

SAMPLES = 12
LONGEST_SOLUTION = 80


def ranked(puzzle: Puzzle, stacks: Stacks, distance: Distance) -> list[tuple[str, Disc, Stacks]]:
    def rank(move: tuple[str, Disc, Stacks]) -> tuple[bool, int, str]:
        return distance(move[2]) is None, distance(move[2]) or 0, move[0]

    return sorted(legal_moves(puzzle, stacks), key=rank)


def position_case(puzzle: Puzzle, stacks: Stacks, distance: Distance) -> Case:
    moves = ranked(puzzle, stacks, distance)
    line: list[str] = []
    at = stacks
    while distance(at) and len(line) < LONGEST_SOLUTION:
        move, _, at = ranked(puzzle, at, distance)[0]
        line.append(move)
    legal = {move for move, _, _ in moves}
    return {
        "text": puzzle.text(stacks),
        "pegs": stacks,
        "distance": distance(stacks),
        "moves": [
            [move, *disc, puzzle.text(after), distance(after)] for move, disc, after in moves
        ],
        "illegal": [move for move in moves_among(puzzle.pegs) if move not in legal],
        "solution": " ".join(line),
    }


def at_distance_case(puzzle: Puzzle, distances: Distances) -> Case:
    """The count at each distance, and the SHA-256 of every position, one per line and in order."""
    by_distance: list[list[str]] = [[] for _ in range(max(d or 0 for d in distances.values()) + 1)]
    for stacks, distance in distances.items():
        if distance is not None:
            by_distance[distance].append(puzzle.text(stacks))
    lines = "".join(f"{text}\n" for texts in by_distance for text in texts)
    return {
        "counts": [len(texts) for texts in by_distance],
        "sha256": hashlib.sha256(lines.encode()).hexdigest(),
    }


def sample(positions: list[Stacks], count: int, chance: Callable[[], float]) -> list[Stacks]:
    if len(positions) <= count:
        return positions
    return [positions[int(chance() * len(positions))] for _ in range(count)]


def telling_positions(
    puzzle: Puzzle, distances: Distances, chance: Callable[[], float]
) -> Iterator[Stacks]:
    """Goals, the farthest, some at random, dead ends, and some that lead to dead ends."""
    solvable = [stacks for stacks, distance in distances.items() if distance is not None]
    dead_ends = [stacks for stacks, distance in distances.items() if distance is None]
    yield from sample([stacks for stacks in solvable if distances[stacks] == 0], 6, chance)
    yield max(solvable, key=lambda stacks: distances[stacks] or 0)
    yield from sample(solvable, SAMPLES if puzzle.is_basic else SAMPLES // 2, chance)
    yield from sample(dead_ends, 3, chance)
    for group in (solvable, dead_ends) if dead_ends else ():
        ends = {s: [distances[after] for _, _, after in legal_moves(puzzle, s)] for s in group}
        yield from sample([s for s in group if None in ends[s] or not ends[s]], 3, chance)
