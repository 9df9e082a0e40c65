"""Many states at once."""

import itertools
from collections import Counter

import numpy
import pytest

from hanoi_tables import (
    BadPositionError,
    IllegalMoveError,
    NotCoveredError,
    OutOfRangeError,
    OutOfReachError,
    generate,
    load,
)

CLASSIC = load("classic", 5)
EVERY_STATE = numpy.array(list(itertools.product(range(3), repeat=5)))


def classic_distance(state):
    """The textbook's count, with the goal on peg C."""
    pegs = [CLASSIC.definition.placements[number].index("d") for number in state]
    target, moves = 2, 0
    for size, peg in zip(range(5, 0, -1), pegs, strict=True):
        if peg != target:
            moves += 2 ** (size - 1)
            target = 3 - peg - target
    return moves


@pytest.mark.parametrize("kind", ["i1", "u1", "<i2", ">u2", "i4", "u4", ">i8", "u8", "O"])
@pytest.mark.parametrize("order", "CF")
def test_any_integer_type_and_memory_order_gives_the_textbooks_distances(kind, order):
    # Three copies fill more than one block.
    states = numpy.array(numpy.tile(EVERY_STATE, (3, 1)), kind, order=order)
    expected = [classic_distance(state) for state in states]
    assert CLASSIC.distances(states).tolist() == expected
    assert CLASSIC.distances(states[::-2]).tolist() == expected[::-2]
    assert CLASSIC.distances(states).dtype == numpy.int64


def test_an_empty_batch_keeps_its_shape():
    assert (
        CLASSIC.encode([]).shape == CLASSIC.step([], []).shape == CLASSIC.sample(0).shape == (0, 5)
    )
    assert CLASSIC.move_distances([]).shape == (0, 6)


@pytest.mark.parametrize("number", [3, -1, 2**16, 2**40, 2**70])
def test_a_number_out_of_range_names_its_row(number):
    states = [[0] * 5] * 300 + [[0, 0, number, 0, 0]]
    for method in CLASSIC.distances, CLASSIC.move_distances, CLASSIC.decode:
        with pytest.raises(OutOfRangeError, match="row 300"):
            method(states)


@pytest.mark.parametrize(
    ("states", "row"), [([0] * 5, 0), ([[0] * 4], 0), ([[0] * 5, [0] * 6], 1), ([[[0] * 5]], 0)]
)
def test_a_wrong_shape_names_its_row(states, row):
    with pytest.raises(NotCoveredError, match=f"row {row} is not a state"):
        CLASSIC.distances(states)


def test_other_faults_name_their_row():
    states = CLASSIC.encode([CLASSIC.start] * 2)
    with pytest.raises(IllegalMoveError, match="row 1: "):
        CLASSIC.step(states, [0, CLASSIC.allowed_moves.index("BC")])
    with pytest.raises(OutOfRangeError, match="row 1: the moves are 0 to 5, not -1"):
        CLASSIC.step(states, [0, -1])
    with pytest.raises(NotCoveredError, match="2 states and 1 move"):
        CLASSIC.step(states, [0])
    with pytest.raises(BadPositionError, match="row 1: "):
        CLASSIC.encode([CLASSIC.start, "nonsense"])


def test_an_impossible_state_has_no_distance_no_move_and_no_position():
    table = load("magnetic", 3)
    width = len(table.definition.placements)
    states = numpy.array(list(itertools.product(range(width), repeat=3)))
    impossible = states[table.distances(states) == -2]
    assert 0 < len(impossible) < len(states)
    assert (table.move_distances(impossible) == -2).all()
    for state in impossible:
        with pytest.raises(BadPositionError, match="row 0: "):
            table.decode([state])


@pytest.mark.parametrize(
    ("puzzle", "sizes", "distance"),
    [("bicolour", 2, None), ("magnetic", 3, None), ("bicolour", 3, 25)],
)
def test_a_sample_is_uniform(puzzle, sizes, distance):
    table = load(puzzle, sizes)
    distances = range(table.eccentricity + 1) if distance is None else [distance]
    positions = [table.position_at(d, index) for d in distances for index in range(table.count(d))]
    counts = Counter(table.decode(table.sample(400 * len(positions), distance)))
    assert set(counts) == set(positions)
    assert 300 < min(counts.values()) < max(counts.values()) < 500


def test_a_sample_depends_on_its_seed_alone():
    first, again, other = (CLASSIC.sample(20, seed=seed).tolist() for seed in (1, 1, 2))
    assert first == again != other


def test_a_table_with_too_many_positions_to_number_can_be_sampled():
    table = generate("classic", 40)
    assert table.distances(table.sample(9, 2**39)).tolist() == [2**39] * 9


def test_a_sample_that_cannot_be_drawn_is_refused():
    with pytest.raises(OutOfRangeError, match="the greatest is 31"):
        CLASSIC.sample(1, 32)
    with pytest.raises(OutOfReachError):
        CLASSIC.sample(10**15)
