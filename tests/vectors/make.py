"""Writes vectors.json, which every reader's tests replay.

    .venv/bin/python tests/vectors/make.py [--check]

The table files were written by `hanoi-tables generate`, and are never read here: every
expected answer comes from oracle.py.
"""

import argparse
import json
import random
import sys
from collections.abc import Iterable
from pathlib import Path

import files
import files_v3
import files_v4
import pairs
import puzzles as p
import writer
from answers import SAMPLES, Case, Distance, at_distance_case, position_case, telling_positions
from oracle import Puzzle, Stacks, classic_distance, search

OUTPUT = Path(__file__).with_name("vectors.json")

# Puzzles and sizes, each with the folder of its generated file. writer.py writes the others.
TABLES = [
    *((p.BICOLOUR, sizes, "tables") for sizes in (1, 3, 4)),
    *((p.TRICOLOUR, 2, "tables"), (p.CLASSIC, 48, "tables"), (p.CYCLIC, 3, "tables")),
    *((p.MERGE, 2, None), (p.MERGE, 1, None), (p.MIRROR, 1, None), (p.ADJACENT, 3, None)),
    (p.FOUR_PEGS, 4, "../fixtures/v3"),
    (p.MAGNETIC, 3, "../fixtures/v3"),
    (p.EVERY_KEY, 3, "../fixtures/v3"),
    *((p.FIVE_PEGS, 3, None), (p.SIX_OF_EACH, 3, None), (p.FOUR_COLOURS, 1, None)),
    *((p.TWINS, 3, None), (p.EITHER_PEG, 3, None), (p.FLIP, 3, None), (p.RAINBOW, 4, None)),
    *((p.LUNDON, 3, None), (p.LONDON, 1, None), (p.BARRED, 1, None), (p.NARROW, 34, None)),
    (p.TUBES, 1, "tables"),
]

# A table, a position, perhaps a move, and the words with which every reader refuses it.
BROKEN_RULES = [
    ("magnetic-03", "3r2b1b//", None, "blue 2 lies on red 3, and blue may not touch red"),
    ("magnetic-03", "/2b1r/", None, "red 1 lies on blue 2, and red may not touch blue"),
    ("rainbow-04", "3g/4r1r/2b", None, "red 1 lies on red 4, and red may not touch red"),
    ("barred-01", "1a//1t", None, "teal 1 is on peg C, and teal may not be on peg C"),
    ("london-01", "1r//1g1b", None, "blue 1 is on peg C, and peg C holds only 1 disc"),
    ("london-01", "/1r1b1g/", None, "green 1 is on peg B, and peg B holds only 2 discs"),
    ("magnetic-03", "3r/1b/2b", "BC", "blue 1 would turn red, and red may not touch blue"),
    ("rainbow-04", "4r/1r/3g2b", "BA", "red 1 would land on red 4, and red may not touch red"),
    ("barred-01", "1t//1a", "AC", "teal 1 cannot go there: teal may not be on peg C"),
    ("london-01", "1r/1g/1b", "AC", "red 1 does not fit: peg C holds only 1 disc"),
    ("every-key-03", "3r2b2b//1g/3g", "CD", "green 1 would turn red, and red may not be on peg D"),
    ("every-key-03", "3r2b2b/1g//3g", "BD", "BD is not allowed: this puzzle's moves are AB, BA,"),
]
# Other numbers of pegs, and sizes with the wrong discs.
WRONG_DISCS = {
    "four-pegs-04": ["4d3d2d1d//", "4d3d2d1d////", "4d3d1d///"],
    "magnetic-03": ["3r2r1r/1b/", "3r1r//"],
    "twins-03": ["3d3d2d2d1d//", "3d3d2d2d1d/1d/1d", "3d3d2d2d" + "1d" * 12 + "//"],
    "rainbow-04": ["4r3g2b/1g/", "4g/3r2b1r/", "3g2b1r//"],
    "every-key-03": ["3r2b2b/1b//3g", "3r2b/1g//3g", "3r2r/1g/2r/3g"],
}

# A puzzle that has only one size takes text with no digits. Here each is beside what it means.
UNSIZED_TEXTS = [
    ("london-01", "gr/b/", "1g1r/1b/"),
    ("london-01", "/bg/r", "/1b1g/1r"),
    ("tubes-01", "/rr/bg/gb", "/1r1r/1b1g/1g1b"),
]
BAD_UNSIZED_TEXTS = {
    "london-01": ["g1r/1b/", "1g1r/b/", "gr//", "gr/b/b", "r//gb", "gr/x/", "gR/b/", "gr/b", "//"],
    # These tables have one size, but their puzzles have more.
    "bicolour-01": ["t//a"],
    "barred-01": ["t//a"],
}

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


def table_case(name: str, puzzle: Puzzle, sizes: int, goal: Stacks) -> Case:
    return {
        "name": name,
        "puzzle": puzzle.name,
        "sizes": sizes,
        "colours": puzzle.colours,
        "allowed_moves": puzzle.moves,
        "basic": puzzle.is_basic,
        "pegs": puzzle.pegs,
        "turn": puzzle.turn,
        "apart": puzzle.apart_numbers,
        "barred": puzzle.barred_numbers,
        "heights": puzzle.heights,
        "start": puzzle.text(puzzle.start_stacks(sizes)),
        "goal": puzzle.text(goal),
    }


def table_groups() -> dict[str, list[Case]]:
    tables: list[Case] = []
    at_distance: list[Case] = []
    positions: list[Case] = []
    # Of the generator's methods, only `random` is promised to repeat in every Python.
    chance = random.Random(1883).random
    for puzzle, sizes, folder in TABLES:
        name = f"{puzzle.name}-{sizes:02}"
        goal, source = puzzle.goal_stacks(sizes)[0], {"file": f"{folder}/{name}.htb"}
        distance: Distance = classic_distance
        if puzzle is p.CLASSIC:
            ways = puzzle.placements()
            paths = ([ways[int(chance() * 3)] for _ in range(sizes)] for _ in range(SAMPLES))
            chosen = list(map(puzzle.stacks, paths))
        else:
            distances = search(puzzle, sizes)
            distance = distances.__getitem__
            at_distance.append({"table": name, **at_distance_case(puzzle, distances)})
            chosen = list(telling_positions(puzzle, distances, chance))
            if not puzzle.is_plain:
                goal = next(stacks for stacks in distances if distances[stacks] == 0)
            if folder is None:
                fields = writer.fields if puzzle.is_basic else writer.general_fields
                source = {"hex": writer.file_of(fields(puzzle, sizes, distances)).hex()}
        tables.append({**table_case(name, puzzle, sizes, goal), **source})
        chosen = [puzzle.start_stacks(sizes), goal, *chosen]
        positions += [
            {"table": name, **position_case(puzzle, s, distance)} for s in dict.fromkeys(chosen)
        ]
    return {"tables": tables, "positions": positions, "at_distance": at_distance}


def refusals(key: str, values: list[object], error: str, table: str = "bicolour-03") -> list[Case]:
    return [{"table": table, key: value, "error": error} for value in values]


def refused_files(error: str, group: Iterable[files.Broken]) -> list[Case]:
    return [
        {"name": name, "error": error, "says": words, "hex": file.hex()}
        for name, file, words in group
    ]


def vectors() -> dict[str, list[Case]]:
    tower = "".join(f"{size}d" for size in range(47, 0, -1))
    return {
        **table_groups(),
        "unsized_texts": [
            {"table": table, "text": text, "means": means} for table, text, means in UNSIZED_TEXTS
        ],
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
            *refusals("text", ["3r2g1b//"], "not-covered", "rainbow-04"),
            *(
                case
                for table, texts in (WRONG_DISCS | BAD_UNSIZED_TEXTS).items()
                for case in refusals("text", [*texts], "bad-position", table)
            ),
        ],
        "refused_pegs": [
            *refusals("pegs", [*BAD_PEGS], "bad-position"),
            *refusals("pegs", [[[[1, 0]], [], [[1, 1]]]], "not-covered"),
            *refusals("pegs", [[[[1, 0]], [], [[1, 1]], []]], "bad-position", "bicolour-01"),
            *refusals("pegs", [[[[1, 1]], [], [[1, 0]]]], "bad-position", "barred-01"),
        ],
        "refused_moves": [
            *refusals("move", [*NOT_MOVES], "illegal-move"),
            *refusals("move", ["AE", "EA", "DD"], "illegal-move", "four-pegs-04"),
            *refusals("move", ["AG"], "illegal-move", "six-of-each-03"),
        ],
        "broken_rules": [
            {"table": table, "text": text, "move": move, "says": words}
            for table, text, move, words in BROKEN_RULES
        ],
        # The start of one table, or the position with this text, given to another.
        "borrowed": [
            {"from": "bicolour-03", "table": "bicolour-04", "error": "not-covered"},
            {"from": "tricolour-02", "table": "merge-02", "error": "not-covered"},
            {"from": "mirror-01", "table": "bicolour-01", "error": "not-covered"},
            {
                "from": "flip-03",
                "text": "3r2b1b//",
                "table": "magnetic-03",
                "error": "bad-position",
            },
            {"from": "merge-01", "table": "bicolour-01", "distance": 3},
            {"from": "adjacent-03", "table": "five-pegs-03", "error": "not-covered"},
            {"from": "adjacent-03", "table": "twins-03", "error": "not-covered"},
            {"from": "adjacent-03", "table": "either-peg-03", "distance": 7},
            {"from": "barred-01", "table": "bicolour-01", "distance": 3},
        ],
        "odd_files": [
            {"name": name, "distance": distance, "hex": file.hex()}
            for name, file, distance in (*files.odd_but_sound(), *files_v3.odd_but_sound())
        ],
        "refused_files": [
            *refused_files("newer-format", files.newer()),
            *refused_files("wrong-kind", files_v4.pairs_as_table()),
            *refused_files("damaged", files.damaged()),
            *refused_files("damaged", files_v3.damaged()),
            *refused_files("damaged", files_v4.damaged_as_table()),
        ],
        "wrong_files": [
            {"name": name, "good_moves": moves, "hex": file.hex()}
            for name, file, moves in (*files.wrong(), *files_v3.wrong())
        ],
        "pairs": pairs.cases(),
        "refused_pairs_files": [
            *refused_files("newer-format", files.newer()),
            *refused_files("wrong-kind", files_v4.tables_as_pairs()),
            *refused_files("damaged", files_v4.damaged()),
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
