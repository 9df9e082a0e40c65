"""Writes vectors.json, which every reader's tests replay.

    .venv/bin/python tests/vectors/make.py [--check]

The files in tables/ were written by `hanoi-tables generate`, and are never read here: every
expected answer comes from oracle.py.
"""

import argparse
import hashlib
import json
import random
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path

import files
import writer
from oracle import MOVES, Disc, Puzzle, Stacks, classic_distance, legal_moves, search

Case = dict[str, object]
Distance = Callable[[Stacks], int]

OUTPUT = Path(__file__).with_name("vectors.json")
SAMPLES = 12
LONGEST_SOLUTION = 80

BICOLOUR = Puzzle("bicolour", ["teal", "amber"], ["t//a", "a//t"], [["a//t"]])
TRICOLOUR = Puzzle("tricolour", ["red", "blue", "white"], ["r/b/w"], [["w/r/b"]])
# Several goals, in a pattern of two entries that are not in canonical order.
MERGE = Puzzle("merge", ["teal", "amber"], ["t//a"], [["/at/", "/ta/"], ["/ta/", "t/a/"]])
MIRROR = Puzzle("mirror", ["amber", "teal"], ["t//a"], [["a//t"]])
CYCLIC = BICOLOUR._replace(name="cyclic-bicolour", moves=["AB", "BC", "CA"])
ADJACENT = files.CLASSIC._replace(name="adjacent", moves=["AB", "BA", "BC", "CB"])

START = "3t2a1t//3a2t1a"
BAD_TEXTS = [
    *("", "/", "//", "3t2a1t/3a2t1a", f"{START}/", f" {START}", f"{START}\n", START.upper()),
    *("3t 2a 1t//3a 2t 1a", "03t2a1t//3a2t1a", "3t2a1t0t//3a2t1a0a", "t3a2t1//a3t2a1"),
    *("3t2a1//3a2t1a", "3t2a1tt//3a2t1a", "3t2a+1t//3a2t1a", "3t2a1x//3a2t1a", "3t2a1t\0//3a2t1a"),
    *("３t2a1t//3a2t1a", "3t2a١t//3a2t1a", "3t2a1é//3a2t1a", "A:3t2a1t/B:/C:3a2t1a"),
    *("1t2a3t//1a2t3a", "3t2a1t//3a2t", "3t1t//3a1a", "3t2a1t/1t/3a2t1a", "3t2a1t//3a2t1t"),
    *("3r2r1r/3b2b1b/3w2w1w", "3t2t1t//", "4t3t2a1t//3a2t1a", "49t//49a", "257t//257a"),
    *("4294967297t//4294967297a", "18446744073709551617t//1a", "9" * 400 + "t//"),
]
NOT_MOVES = ["", "A", "AA", "ab", "AD", "ABC", "12", "A B", "AB\n", "ＡＢ"]
BAD_PEGS = [
    [[], [], []],
    [[[0, 0]], [], [[0, 1]]],
    [[[49, 0]], [], [[49, 1]]],
    [[[1, 0]], [], [[1, 2]]],
    [[[1, 0]], [], [[1, 10]]],
    [[[1, 0]], [], []],
    [[[1, 0]], [[1, 0]], [[1, 1]]],
    [[[1, 0], [2, 0]], [], [[2, 1], [1, 1]]],
]


def ranked(puzzle: Puzzle, stacks: Stacks, distance: Distance) -> list[tuple[str, Disc, Stacks]]:
    return sorted(legal_moves(stacks, puzzle.moves), key=lambda move: (distance(move[2]), move[0]))


def position_case(table: str, puzzle: Puzzle, stacks: Stacks, distance: Distance) -> Case:
    moves = ranked(puzzle, stacks, distance)
    line: list[str] = []
    at = stacks
    while distance(at) > 0 and len(line) < LONGEST_SOLUTION:
        move, _, at = ranked(puzzle, at, distance)[0]
        line.append(move)
    return {
        "table": table,
        "text": puzzle.text(stacks),
        "pegs": stacks,
        "distance": distance(stacks),
        "moves": [
            [move, *disc, puzzle.text(after), distance(after)] for move, disc, after in moves
        ],
        "illegal": [move for move in MOVES if all(move != legal[0] for legal in moves)],
        "solution": " ".join(line),
    }


def at_distance_case(table: str, puzzle: Puzzle, distances: dict[Stacks, int], sizes: int) -> Case:
    """The count at each distance, and the SHA-256 of every position, one per line and in order."""
    by_distance: list[list[str]] = [[] for _ in range(max(distances.values()) + 1)]
    for stacks in map(puzzle.stacks, product(puzzle.placements(), repeat=sizes)):
        by_distance[distances[stacks]].append(puzzle.text(stacks))
    lines = "".join(f"{text}\n" for texts in by_distance for text in texts)
    return {
        "table": table,
        "counts": [len(texts) for texts in by_distance],
        "sha256": hashlib.sha256(lines.encode()).hexdigest(),
    }


def table_groups() -> dict[str, list[Case]]:
    tables: list[Case] = []
    at_distance: list[Case] = []
    positions: list[Case] = []
    # Of the generator's methods, only `random` is promised to repeat in every Python.
    chance = random.Random(1883).random
    generated = [(BICOLOUR, 1), (BICOLOUR, 3), (BICOLOUR, 4), (TRICOLOUR, 2), (files.CLASSIC, 48)]
    generated.append((CYCLIC, 3))
    for puzzle, sizes in [*generated, (MERGE, 2), (MERGE, 1), (MIRROR, 1), (ADJACENT, 3)]:
        name = f"{puzzle.name}-{sizes:02}"
        start, goals, order = (
            puzzle.start_stacks(sizes),
            puzzle.goal_stacks(sizes),
            puzzle.placements(),
        )
        chosen = [start, *goals]
        for _ in range(SAMPLES if sizes > 1 else 0):
            chosen.append(puzzle.stacks(order[int(chance() * len(order))] for _ in range(sizes)))
        source = {"file": f"tables/{name}.htb"}
        distance: Distance = classic_distance
        if puzzle is not files.CLASSIC:
            distances = search(puzzle, sizes)
            distance = distances.__getitem__
            at_distance.append(at_distance_case(name, puzzle, distances, sizes))
            chosen += distances if sizes == 1 else [max(distances, key=distance)]
            if (puzzle, sizes) not in generated:
                source = {"hex": writer.file_of(writer.fields(puzzle, sizes, distances)).hex()}
        about = {"name": name, "puzzle": puzzle.name, "sizes": sizes, "colours": puzzle.colours}
        about["allowed_moves"] = puzzle.moves
        tables.append(
            {**about, "start": puzzle.text(start), "goal": puzzle.text(goals[0]), **source}
        )
        positions += [position_case(name, puzzle, s, distance) for s in dict.fromkeys(chosen)]
    return {"tables": tables, "positions": positions, "at_distance": at_distance}


def refusals(key: str, values: list[object], error: str, table: str = "bicolour-03") -> list[Case]:
    return [{"table": table, key: value, "error": error} for value in values]


def vectors() -> dict[str, list[Case]]:
    tower = "".join(f"{size}d" for size in range(47, 0, -1))
    return {
        **table_groups(),
        "refused_indices": [
            {"table": "bicolour-01", "distance": 3, "index": 3, "error": "out-of-range"},
            {"table": "bicolour-01", "distance": 4, "index": 0, "error": "out-of-range"},
            {"table": "bicolour-03", "distance": 0, "index": 2**32, "error": "out-of-range"},
            {"table": "classic-48", "distance": 0, "index": 0, "error": "out-of-reach"},
        ],
        "refused_texts": [
            *refusals("text", [*BAD_TEXTS], "bad-position"),
            *refusals("text", ["1t//1a", "4t3t2t1t//4a3a2a1a"], "not-covered"),
            *refusals("text", [f"49d48d{tower}//"], "bad-position", "classic-48"),
            *refusals("text", [f"{tower}//"], "not-covered", "classic-48"),
        ],
        "refused_pegs": [
            *refusals("pegs", [*BAD_PEGS], "bad-position"),
            *refusals("pegs", [[[[1, 0]], [], [[1, 1]]]], "not-covered"),
        ],
        "refused_moves": refusals("move", [*NOT_MOVES], "illegal-move"),
        # The start of one table, given to another.
        "borrowed": [
            {"from": "bicolour-03", "table": "bicolour-04", "error": "not-covered"},
            {"from": "tricolour-02", "table": "merge-02", "error": "not-covered"},
            {"from": "mirror-01", "table": "bicolour-01", "error": "not-covered"},
            {"from": "merge-01", "table": "bicolour-01", "distance": 3},
        ],
        "odd_files": [
            {"name": name, "distance": distance, "hex": file.hex()}
            for name, file, distance in files.odd_but_sound()
        ],
        "refused_files": [
            {"name": name, "error": error, "says": words, "hex": file.hex()}
            for error, group in (("newer-format", files.newer), ("damaged", files.damaged))
            for name, file, words in group()
        ],
        "wrong_files": [
            {"name": name, "good_moves": moves, "hex": file.hex()}
            for name, file, moves in files.wrong()
        ],
    }


def one_case_a_line(groups: dict[str, list[Case]]) -> str:
    def lines(cases: list[Case]) -> str:
        return ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases)

    return "{\n" + ",\n".join(f'"{name}": [\n{lines(g)}\n]' for name, g in groups.items()) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Write vectors.json.")
    parser.add_argument("--check", action="store_true", help="fail if the file is out of date")
    check = parser.parse_args().check
    text = one_case_a_line(vectors()).encode()
    if not check:
        OUTPUT.write_bytes(text)
    elif OUTPUT.read_bytes() != text:
        sys.exit(f"{OUTPUT} is out of date: run {Path(__file__)}")


if __name__ == "__main__":
    main()
