"""Odd values in each argument of each call. Any failure must be one that the docs name."""

import itertools
from pathlib import Path

import numpy
import pytest

import hanoi_tables
from hanoi_tables import HanoiError, Puzzle, load, load_pairs

TABLE, PAIRS, PUZZLE = (
    load("classic", 2),
    load_pairs("classic", 2),
    hanoi_tables.catalogue()["classic"],
)
START, STATES = TABLE.start, TABLE.sample(1)
LOG = Path(__file__).parents[3] / "examples" / "grading" / "log.csv"
LOOP = []
LOOP.append(LOOP)
ODD = [
    *(None, True, -1, 0, 49, 2**64, 10**400, 1.5, float("nan"), object(), len),
    *("", " ", "\0", "\ud800", "é/" * 99, "99d//", "x.toml", b"", b"\xff\xfe\0"),
    *([], [[]], [[], [], []], [[0], [], []], [[2**70], [], []], [[(1, 9)], [], []], [None], LOOP),
    *(
        {},
        {"a": 1},
        {(1, 2): 3},
        {1},
        numpy.zeros((1, 2)),
        numpy.zeros((2, 0), int),
        numpy.array(1),
    ),
    *(load("four-pegs", 2).start, load("tricolour", 2).start, load("classic", 3).start, TABLE),
]
GRADING = dict.fromkeys(
    ["start", "goal", "pegs", "colours", "columns", "peg_per_disc", "memory", "progress"]
)
CALLS = [
    *(
        (getattr(TABLE, name), [START], {})
        for name in [
            "distance",
            "is_dead_end",
            "moves",
            "best_move",
            "solution",
            "parse",
            "position",
        ]
    ),
    *((getattr(TABLE, name), [STATES], {}) for name in ["decode", "distances", "move_distances"]),
    (TABLE.play, [START, "AB"], {}),
    (TABLE.count, [1], {}),
    (TABLE.position_at, [1, 0], {}),
    (TABLE.encode, [[START]], {}),
    (TABLE.step, [STATES, [0]], {}),
    (TABLE.sample, [1, 1, 1], {}),
    (TABLE.from_bytes, [b""], {}),
    (TABLE.open, [""], {}),
    (PAIRS.from_bytes, [b""], {}),
    (PAIRS.distance, [START, START], {}),
    (PAIRS.towards, [START], {}),
    (PAIRS.parse, [START], {}),
    (PUZZLE.parse, [START], {}),
    (PUZZLE.start, [2], {}),
    (Puzzle.from_toml, [""], {}),
    (load, ["classic", 2], {}),
    (hanoi_tables.generate, ["classic", 2, START], {"method": "bfs", "memory": None}),
    (hanoi_tables.generate_pairs, ["classic", 2], {"progress": None}),
    (hanoi_tables.verify, [TABLE], {"memory": None}),
    (hanoi_tables.distance, [START, START, "classic"], {"pegs": None, "colours": None}),
    (hanoi_tables.minimum, ["classic", 2], {}),
    (hanoi_tables.grade, ["AB", "classic", 2], {**GRADING, "last": False}),
    (hanoi_tables.grade_log, [LOG, "subject", "classic", 3], {"keep": ()}),
]


def failure_of(call, arguments, keywords):
    try:
        call(*arguments, **keywords)
    except (HanoiError, TypeError, FileNotFoundError, IsADirectoryError) as error:
        return str(error)
    return ""


@pytest.mark.parametrize(
    ("call", "arguments", "keywords"), CALLS, ids=[call.__qualname__ for call, *_ in CALLS]
)
def test_each_failure_is_a_hanoi_error_or_a_type_error(call, arguments, keywords):
    for value, place in itertools.product(ODD, [*range(len(arguments)), *keywords]):
        given = [value if index == place else usual for index, usual in enumerate(arguments)]
        named = {key: value if key == place else usual for key, usual in keywords.items()}
        assert "has a bug" not in failure_of(call, given, named)


def test_an_endless_stack_is_refused():
    with pytest.raises(HanoiError):
        TABLE.position([itertools.count(), [], []])
