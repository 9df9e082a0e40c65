"""Replays the vectors that the Rust and JavaScript tests replay too."""

import hashlib
import json
import re
from functools import cache, partial
from pathlib import Path

import pytest

import hanoi_tables
from hanoi_tables import (
    BadPositionError,
    DamagedError,
    DeadEndError,
    IllegalMoveError,
    Pairs,
    Table,
)

FOLDER = Path(__file__).parents[3] / "tests" / "vectors"
VECTORS = json.loads((FOLDER / "vectors.json").read_bytes())
ERRORS = {
    "bad-position": BadPositionError,
    "illegal-move": IllegalMoveError,
    "not-covered": hanoi_tables.NotCoveredError,
    "damaged": DamagedError,
    "newer-format": hanoi_tables.NewerFormatError,
    "wrong-kind": hanoi_tables.WrongKindError,
    "out-of-range": hanoi_tables.OutOfRangeError,
    "out-of-reach": hanoi_tables.OutOfReachError,
}


def replay(group):
    assert VECTORS[group]
    return pytest.mark.parametrize("case", VECTORS[group], ids=lambda case: case.get("name"))


def open_table(case, kind=Table):
    data = (FOLDER / case["file"]).read_bytes() if "file" in case else bytes.fromhex(case["hex"])
    return kind.from_bytes(data)


@cache
def table_named(name):
    return open_table(next(case for case in VECTORS["tables"] if case["name"] == name))


@pytest.fixture
def table(case):
    return table_named(case["table"])


def row(legal):
    return [legal.move, legal.disc.size, legal.disc.colour, str(legal.position), legal.distance]


def distance_or_none(table, position):
    return None if table.is_dead_end(position) else table.distance(position)


def assert_every_method_refuses(table, position, error):
    play = partial(table.play, move="AB")
    for method in (
        table.distance,
        table.is_dead_end,
        table.moves,
        table.best_move,
        table.solution,
        play,
    ):
        with pytest.raises(ERRORS[error]):
            method(position)


@replay("tables")
def test_a_table_says_what_it_is_for(case):
    table = open_table(case)
    assert (table.puzzle, table.sizes) == (case["puzzle"], case["sizes"])
    assert list(table.colours) == case["colours"]
    assert list(table.allowed_moves) == case["allowed_moves"]
    assert (str(table.start), str(table.goal)) == (case["start"], case["goal"])
    rules = [table.peg_count, table.turn, table.apart, table.barred, table.heights]
    keys = ["pegs", "turn", "apart", "barred", "heights"]
    assert json.loads(json.dumps(rules)) == [case[key] for key in keys]


@replay("positions")
def test_text_and_stacks_give_each_other_back(case, table):
    pegs = table.parse(case["text"]).pegs
    assert [[[disc.size, disc.colour] for disc in peg] for peg in pegs] == case["pegs"]
    assert str(table.position(case["pegs"])) == case["text"]


@replay("positions")
def test_distances_and_ordered_moves_are_the_true_ones(case, table):
    for position in (case["text"], table.parse(case["text"])):
        assert distance_or_none(table, position) == case["distance"]
        assert [row(legal) for legal in table.moves(position)] == case["moves"]
        if case["distance"] is None:
            continue
        best = table.best_move(position)
        assert (best and row(best)) == (case["moves"][0] if case["distance"] else None)


@replay("positions")
def test_only_legal_moves_can_be_played(case, table):
    for move, _, _, after, _ in case["moves"]:
        assert str(table.play(case["text"], move)) == after
    for move in case["illegal"]:
        with pytest.raises(IllegalMoveError):
            table.play(case["text"], move)


@replay("positions")
def test_a_solution_follows_the_best_moves_and_ends_at_the_goal(case, table):
    if case["distance"] is None:
        for method in (table.distance, table.best_move, table.solution):
            with pytest.raises(DeadEndError, match=case["text"]):
                method(case["text"])
        return
    solution = table.solution(case["text"])
    line = case["solution"].split()
    assert [next(solution).move for _ in line] == line
    assert (next(solution, None) is None) == (len(line) == case["distance"])


@replay("unsized_texts")
def test_a_puzzle_of_one_size_reads_text_with_no_digits(case, table):
    assert str(table.parse(case["text"])) == case["means"]


@replay("refused_texts")
def test_bad_text_is_refused_by_every_method(case, table):
    with pytest.raises(ERRORS[case["error"]]):
        table.parse(case["text"])
    assert_every_method_refuses(table, case["text"], case["error"])


@replay("refused_pegs")
def test_bad_stacks_are_refused(case, table):
    with pytest.raises(ERRORS[case["error"]]):
        table.position(case["pegs"])


@replay("refused_moves")
def test_what_is_not_a_move_is_refused(case, table):
    with pytest.raises(ERRORS[case["error"]]):
        table.play(table.start, case["move"])


@replay("broken_rules")
def test_a_refusal_names_the_rule(case, table):
    error = IllegalMoveError if case["move"] else BadPositionError
    with pytest.raises(error, match=re.escape(case["says"])):
        table.play(case["text"], case["move"])


@replay("borrowed")
def test_another_tables_position_needs_the_same_letters_and_sizes(case, table):
    lender = table_named(case["from"])
    position = lender.parse(case["text"]) if "text" in case else lender.start
    if "error" in case:
        assert_every_method_refuses(table, position, case["error"])
    else:
        assert table.distance(position) == case["distance"]


@replay("odd_files")
def test_an_odd_but_well_formed_file_opens(case):
    table = open_table(case)
    assert distance_or_none(table, table.start) == case["distance"]


@replay("refused_files")
def test_a_damaged_or_newer_file_is_refused(case):
    with pytest.raises(ERRORS[case["error"]]):
        open_table(case)


@replay("wrong_files")
def test_a_solution_in_a_wrong_table_ends_by_reporting_damage(case):
    table = open_table(case)
    position = table.start
    for _ in range(case["good_moves"]):
        position = table.best_move(position).position
    with pytest.raises(DamagedError):
        list(table.solution(table.start))
    with pytest.raises(DamagedError):
        table.best_move(position)


@replay("at_distance")
def test_positions_at_a_distance_are_counted_and_numbered_in_edge_order(case, table):
    counts = [table.count(distance) for distance in range(table.eccentricity + 2)]
    assert counts == [*case["counts"], 0]
    lines = (f"{table.position_at(d, i)}\n" for d, count in enumerate(counts) for i in range(count))
    assert hashlib.sha256("".join(lines).encode()).hexdigest() == case["sha256"]


@replay("refused_indices")
def test_an_index_that_numbers_no_position_is_refused(case, table):
    with pytest.raises(ERRORS[case["error"]]):
        table.position_at(case["distance"], case["index"])


@replay("positions")
def test_a_batch_gives_the_true_distances_and_moves(case, table):
    states = table.encode([case["text"]])
    assert [str(position) for position in table.decode(states)] == [case["text"]]
    coded = {None: -1}.get
    assert table.distances(states).tolist() == [coded(case["distance"], case["distance"])]
    after = {move: coded(distance, distance) for move, *_, distance in case["moves"]}
    expected = [after.get(move, -2) for move in table.allowed_moves]
    assert table.move_distances(states).tolist() == [expected]
    for move, _, _, position, _ in case["moves"]:
        stepped = table.step(states, [table.allowed_moves.index(move)])
        assert str(table.decode(stepped)[0]) == position


@replay("pairs")
def test_a_pairs_table_and_the_tables_that_it_gives_have_the_true_distances(case):
    pairs = open_table(case, Pairs)
    keys = ["puzzle", "sizes", "digest", "diameter"]
    assert [getattr(pairs, key) for key in keys] == [case[key] for key in keys]
    assert (list(pairs.colours), str(pairs.start)) == (case["colours"], case["start"])
    for start, goal, distance in case["distances"]:
        assert distance_or_none(pairs.towards(goal), start) == distance
        if distance is None:
            with pytest.raises(DeadEndError):
                pairs.distance(start, goal)
        else:
            assert pairs.distance(pairs.parse(start), goal) == distance


@replay("refused_pairs_files")
def test_a_damaged_pairs_file_is_refused(case):
    with pytest.raises(ERRORS[case["error"]]):
        open_table(case, Pairs)
