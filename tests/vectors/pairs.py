"""Pairs tables, each with what a reader must answer about it."""

import hashlib
import random
from collections.abc import Callable, Mapping

import pairs_writer
import puzzles as p
import writer
from answers import Case, at_distance_case, position_case, sample
from oracle import Distances, Puzzle, Stacks, search_pairs

# Puzzles and sizes, each with positions that are impossible, and positions of another size.
TABLES: list[tuple[Puzzle, int, list[str], list[str]]] = [
    # Renamed.
    (p.LONDON, 1, ["1r//1g1b", "r//gb", "gr//", "2g2r1g1r/2b1b/"], []),
    (p.ONE_WAY_LONDON, 1, [], []),
    (p.CRAMPED, 1, ["rgb//"], []),
    (p.BICOLOUR, 1, ["1t//1t", "t//a"], ["2t1a//2a1t"]),
    (p.DOUBLES, 1, ["tat/a/"], []),
    # Of one size, but not renamed.
    (p.BARRED, 1, ["1a//1t"], []),
    (p.UNEVEN, 1, ["1t/1a1a/"], []),
    (p.MAGNETIC, 1, [], ["2r1r//"]),
    # Of several sizes.
    (p.BICOLOUR, 2, [], ["1t//1a"]),
    (p.CLASSIC, 3, ["3d1d//"], ["2d1d//", "4d3d2d1d//"]),
    (p.ONE_WAY, 3, [], []),
    (p.FOUR_PEGS, 2, [], []),
    (p.NO_WAY_BACK, 3, ["3d2d///1d"], []),
    (p.RAINBOW, 2, ["2g1r//"], []),
    (p.MAGNETIC, 2, ["2r1b//"], ["1r//"]),
    (p.ONE_WAY_MAGNETIC, 2, ["/2b1r/"], []),
]


def telling_positions(distances: Distances, chance: Callable[[], float]) -> list[Stacks]:
    """Some at random, the farthest, and some from which there is no route."""
    dead_ends = [stacks for stacks, distance in distances.items() if distance is None]
    farthest = max(distances, key=lambda stacks: distances[stacks] or 0)
    return [*sample(list(distances), 2, chance), farthest, *sample(dead_ends, 1, chance)]


def towards_case(
    puzzle: Puzzle, goal: Stacks, distances: Distances, chance: Callable[[], float]
) -> Case:
    chosen = dict.fromkeys([goal, *telling_positions(distances, chance)])
    return {
        "goal": puzzle.text(goal),
        **at_distance_case(puzzle, distances),
        "positions": [position_case(puzzle, stacks, distances.__getitem__) for stacks in chosen],
    }


def answers(
    puzzle: Puzzle, by_goal: Mapping[Stacks, Distances], chance: Callable[[], float]
) -> Case:
    positions = list(by_goal)
    least_reached = max(positions, key=lambda goal: [*by_goal[goal].values()].count(None))
    goals = dict.fromkeys([least_reached, *sample(positions, 2, chance)])
    return {
        "diameter": max(d or 0 for distances in by_goal.values() for d in distances.values()),
        "distances": [
            [puzzle.text(near), puzzle.text(far), by_goal[far][near]]
            for far in sample(positions, 6, chance)
            for near in telling_positions(by_goal[far], chance)
        ],
        "towards": [towards_case(puzzle, goal, by_goal[goal], chance) for goal in goals],
    }


def pairs_case(puzzle: Puzzle, sizes: int, chance: Callable[[], float]) -> Case:
    by_goal = search_pairs(puzzle, sizes)
    fields = pairs_writer.fields(puzzle, sizes, by_goal)
    return {
        "name": f"{puzzle.name}-{sizes:02}",
        "puzzle": puzzle.name,
        "sizes": sizes,
        "colours": puzzle.colours,
        "start": puzzle.text(puzzle.start_stacks(sizes)),
        "digest": hashlib.sha256(b"".join(fields.values())).hexdigest(),
        **answers(puzzle, by_goal, chance),
        "refused_texts": [],
        "hex": writer.file_of(fields).hex(),
    }


def cases() -> list[Case]:
    chance = random.Random(1982).random
    found = []
    for puzzle, sizes, impossible, other_sizes in TABLES:
        refused = [
            *({"text": text, "error": "bad-position"} for text in impossible),
            *({"text": text, "error": "not-covered"} for text in other_sizes),
        ]
        found.append({**pairs_case(puzzle, sizes, chance), "refused_texts": refused})
    return found
