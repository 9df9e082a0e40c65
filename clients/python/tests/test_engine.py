"""Making tables and finding distances."""

import json
import pickle
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

import hanoi_tables
from hanoi_tables import Pairs, Puzzle, Table, catalogue, distance, generate, load, minimum, verify

ROOT = Path(__file__).parents[3]
EVERY_KEY = ROOT / "tests" / "fixtures" / "v3" / "every-key.toml"
VECTORS = json.loads((ROOT / "tests" / "vectors" / "vectors.json").read_bytes())


@pytest.mark.parametrize("name", catalogue())
def test_each_puzzle_of_the_catalogue_gives_its_shipped_table_and_survives_as_text(name):
    puzzle = catalogue()[name]
    assert Puzzle.from_toml(puzzle.to_toml()) == pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert generate(puzzle, 1).digest == load(name, 1).digest


@pytest.mark.parametrize("method", ["auto", "bfs"])
def test_a_puzzle_file_gives_the_table_that_a_release_saved(method):
    saved = Table.open(EVERY_KEY.with_name("every-key-03.htb"))
    for puzzle in EVERY_KEY, str(EVERY_KEY), Puzzle.from_toml(EVERY_KEY.read_text()):
        assert (
            Table.from_bytes(generate(puzzle, 3, method=method).to_bytes()).digest == saved.digest
        )


def test_a_goal_of_ones_own_may_be_plain_lists():
    table = generate("classic", goal=[[], [3, 2, 1], []])
    assert table.distance([[3], [2, 1], []]) == 7
    assert table.distance([[], [3], [2, 1]]) == 3
    copy = pickle.loads(pickle.dumps(table))
    assert (copy.puzzle, copy.goal, copy.definition) == ("classic", table.goal, table.definition)


def test_minima_are_the_published_ones():
    assert [minimum("four-pegs", sizes) for sizes in range(1, 9)] == [1, 3, 5, 9, 13, 17, 25, 33]
    assert minimum("classic", 48) == 2**48 - 1
    assert distance([[3, 2, 1], [], []], [[], [], [3, 2, 1]]) == 7
    assert distance([[3, 2, 1], [], []], [[], [], [3, 2, 1]], "adjacent") == 26


def test_a_position_brings_its_own_puzzle():
    table = load("cyclic", 4)
    assert distance(table.start, table.goal) == table.distance(table.start) > 15


def test_pairs_are_made_proved_and_pickled():
    shipped = hanoi_tables.load_pairs("london", 1)
    made = hanoi_tables.generate_pairs("london")
    for pairs in Pairs.from_bytes(made.to_bytes()), pickle.loads(pickle.dumps(made)):
        assert pairs.digest == shipped.digest
    assert (verify(made)["pairs"], verify(made)["diameter"]) == (str(36 * 36), 8)


def test_a_wrong_table_is_not_proved():
    assert verify(load("bicolour", 3))["verdict"] == "proved"
    for case in VECTORS["wrong_files"]:
        with pytest.raises(hanoi_tables.DamagedError):
            verify(Table.from_bytes(bytes.fromhex(case["hex"])))


def test_a_bad_puzzle_names_the_cause():
    with pytest.raises(hanoi_tables.BadPuzzleError, match="line 1"):
        Puzzle.from_toml("name = ")
    with pytest.raises(hanoi_tables.HanoiError, match="bicolour"):
        generate("bicolur", 2)
    with pytest.raises(hanoi_tables.FileError, match=r"none\.toml"):
        generate(ROOT / "none.toml", 2)


def test_a_notebook_gets_a_picture_with_every_disc():
    picture = ET.fromstring(load("bicolour", 2).start._repr_svg_())
    labels = [text.text for text in picture.findall("{*}text")]
    assert labels == ["A", "2t", "1a", "B", "C", "2a", "1t"]
