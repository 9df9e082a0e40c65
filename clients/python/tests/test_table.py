"""What the shared vectors cannot say: the shipped tables, and Python's own kinds of input."""

import json
import pickle
import shutil
import zlib
from importlib import metadata, resources
from pathlib import Path

import numpy
import pandas
import pytest
import zstandard

from hanoi_tables import (
    BadPositionError,
    DamagedError,
    HanoiError,
    IllegalMoveError,
    NotShippedError,
    OutOfRangeError,
    Table,
    load,
)

ROOT = Path(__file__).parents[3]
DATA = ROOT / "data"
INDEX = json.loads((DATA / "index.json").read_bytes())["tables"]
BYTES = (DATA / "bicolour" / "03.htb").read_bytes()
TABLE = Table.from_bytes(BYTES)


@pytest.mark.parametrize("entry", INDEX, ids=lambda entry: entry["file"])
def test_every_shipped_table_agrees_with_the_index(entry):
    table = load(entry["puzzle"], entry["sizes"])
    assert (table.puzzle, table.sizes) == (entry["puzzle"], entry["sizes"])
    assert table.distance(table.start) == entry["minimum"]
    assert table.distance(entry["farthest_example"]) == entry["eccentricity"] == table.eccentricity
    assert str(table.position_at(table.eccentricity, 0)) == entry["farthest_example"]
    for distance, count in (
        pandas.read_csv(DATA / entry["histogram"]).sample(3, replace=True, random_state=1).values
    ):
        assert table.count(distance) == count


@pytest.mark.parametrize(
    ("puzzle", "sizes"),
    [("bicolour", 13), ("merge", 2), ("../tables/classic", 1), ("classic", "3")],
)
def test_a_table_that_is_not_shipped_names_those_that_are(puzzle, sizes):
    with pytest.raises(NotShippedError, match=r"bicolour 1 to 12, .*london 1, .*tricolour 1 to 6"):
        load(puzzle, sizes)


def test_stray_files_and_folders_among_the_tables_are_ignored(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    folder = shutil.copytree(resources.files("hanoi_tables") / "tables", tmp_path / "tables")
    for stray in (".DS_Store", "classic/.DS_Store", "classic/._03.htb", "classic/99.htb"):
        (folder / stray).touch()
    (folder / "empty").mkdir()
    monkeypatch.setattr("hanoi_tables._shipped.FOLDER", folder)
    assert load("classic", 3).eccentricity == 7
    with pytest.raises(NotShippedError, match="classic 1 to 12, "):
        load("classic", 99)


def test_a_name_may_be_in_any_case_and_either_spelling():
    assert load("Bicolor", numpy.int64(2)).puzzle == "bicolour"


def test_a_file_opens_by_its_path_which_errors_give():
    assert Table.open(str(DATA / "classic" / "04.htb")).eccentricity == 15
    with pytest.raises(DamagedError, match=r"index\.json: damaged table: this is not a table"):
        Table.open(DATA / "index.json")
    with pytest.raises(FileNotFoundError):
        Table.open(DATA / "none.htb")


@pytest.mark.parametrize("index", [266, -1, 1.0, "1", None])
def test_a_bad_index_is_out_of_range(index):
    with pytest.raises(OutOfRangeError, match=r"266 positions|an index is a whole number"):
        load("bicolour", 5).position_at(25, index)


@pytest.mark.parametrize("distance", [-1, 2.5, "3", None])
def test_a_bad_distance_is_out_of_range(distance):
    with pytest.raises(OutOfRangeError, match="a whole number from 0"):
        TABLE.count(distance)


def test_pandas_shows_groups_and_saves_positions_as_their_text():
    frame = pandas.DataFrame(TABLE.moves(TABLE.start))
    assert list(frame.columns) == ["move", "disc", "position", "distance"]
    assert frame["position"][0] == TABLE.play(TABLE.start, "AB")
    assert " 3t2a/1t/3a2t1a " in str(frame)
    assert ",3t2a/1t/3a2t1a,28" in frame.to_csv()
    assert frame.groupby("position").ngroups == 4
    farthest = [TABLE.position_at(30, index) for index in range(TABLE.count(30))]
    assert sorted(set(farthest)) == farthest


@pytest.mark.parametrize(
    ("file", "puzzle", "moves"),
    [
        ("v1/bicolour-03.htb", "bicolour", 29),
        ("v1/merge-02.htb", "merge", 7),
        ("v2/cyclic-bicolour-03.htb", "cyclic-bicolour", 57),
        ("v3/four-pegs-04.htb", "four-pegs", 9),
        ("v3/magnetic-03.htb", "magnetic", 11),
    ],
)
def test_the_files_of_every_format_version_open_with_their_distances(file, puzzle, moves):
    table = Table.from_bytes((ROOT / "tests" / "fixtures" / file).read_bytes())
    assert (table.puzzle, len(list(table.solution(table.start)))) == (puzzle, moves)


def is_refused(file):
    """Mends a file's CRC, and plays its puzzle. Anything but a solution or a HanoiError fails."""
    try:
        table = Table.from_bytes(file[:8] + crc(file[12:]) + file[12:])
        assert len(list(table.solution(table.start))) == table.distance(table.start)
    except HanoiError:
        return True
    return False


def crc(data):
    return zlib.crc32(data).to_bytes(4, "little")


def with_each_bit_flipped(data):
    for bit in range(len(data) * 8):
        changed = bytearray(data)
        changed[bit // 8] ^= 1 << bit % 8
        yield changed


def test_a_flipped_bit_behind_a_mended_crc_gives_a_table_or_a_hanoi_error():
    files = (BYTES[:12] + rest for rest in with_each_bit_flipped(BYTES[12:]))
    assert sum(map(is_refused, files)) > len(BYTES)


def test_so_does_a_flipped_bit_in_a_payload_of_version_3_behind_both_crcs():
    sound = (DATA / "magnetic" / "02.htb").read_bytes()
    payload = zstandard.decompress(sound[28:])
    files = (sound[:24] + crc(it) + zstandard.compress(it) for it in with_each_bit_flipped(payload))
    assert len(payload) < sum(map(is_refused, files)) < len(payload) * 8


@pytest.mark.parametrize("data", ["03.htb", DATA, 432, None])
def test_what_is_not_bytes_is_the_callers_mistake(data):
    with pytest.raises(TypeError):
        Table.from_bytes(data)


def test_the_constructor_points_to_from_bytes():
    with pytest.raises(TypeError, match="from_bytes"):
        Table(BYTES)


@pytest.mark.parametrize(
    "value", [None, 3, b"1t//1a", [[], []], [[(1.0, 0)], [], [(1, 1)]], [[(1, -1)], [], [(1, 0)]]]
)
def test_values_of_the_wrong_type_are_bad_positions_and_illegal_moves(value):
    for method in (TABLE.distance, TABLE.position):
        with pytest.raises(BadPositionError):
            method(value)
    with pytest.raises(IllegalMoveError):
        TABLE.play(TABLE.start, value)


def test_errors_name_the_cause_and_the_place():
    with pytest.raises(BadPositionError, match="peg A has size 3 on size 2"):
        TABLE.parse("2t3t1t//3a2a1a")
    with pytest.raises(BadPositionError, match="teal 2 is missing"):
        TABLE.parse("3t2a1t//3a1a")
    with pytest.raises(IllegalMoveError, match="size 2 from A cannot go on size 1 on B"):
        TABLE.play("3t2a/1t/3a2t1a", "AB")
    cyclic = Table.open(ROOT / "tests" / "fixtures" / "v2" / "cyclic-bicolour-03.htb")
    with pytest.raises(IllegalMoveError, match=r"AC is not allowed.* AB, BC and CA$"):
        cyclic.play(cyclic.start, "AC")


def test_positions_are_values_and_tables_can_be_pickled():
    there_and_back = TABLE.play(TABLE.play(TABLE.start, "AB"), "BA")
    assert len({TABLE.start, there_and_back, TABLE.goal}) == 2
    assert pickle.loads(pickle.dumps(TABLE)).distance(there_and_back) == 29


def test_a_table_with_every_rule_and_its_moves_to_dead_ends_can_be_pickled_and_framed():
    table = Table.open(ROOT / "tests" / "fixtures" / "v3" / "every-key-03.htb")
    moves = table.moves(table.start)
    copy, goal, copied_moves = pickle.loads(pickle.dumps((table, table.goal, moves)))
    assert copied_moves == moves == copy.moves(table.start)
    assert (goal, copy.distance(goal), copy.barred) == (table.goal, 0, table.barred)
    assert pandas.DataFrame(moves)["distance"].isna().sum() == 3


def test_positions_of_other_pegs_are_not_equal_although_their_numbers_are():
    assert load("classic", 2).goal != load("four-pegs", 2).goal


@pytest.mark.parametrize(
    "name", ["v1/bicolour-03", "v2/cyclic-bicolour-03", "v3/every-key-03", "v3/magnetic-03"]
)
def test_what_a_release_pickled_still_opens(name):
    fresh = Table.open(ROOT / "tests" / "fixtures" / f"{name}.htb")
    table, start, best = pickle.loads((ROOT / "tests" / "fixtures" / f"{name}.pickle").read_bytes())
    assert (start, best) == (fresh.start, fresh.moves(start)[0])
    assert table.moves(best.position) == fresh.moves(best.position)
    assert table.digest == fresh.digest
    assert (table.eccentricity, table.count(29)) == (fresh.eccentricity, fresh.count(29))


def test_the_installed_package_is_typed_and_carries_the_licence():
    assert resources.files("hanoi_tables").joinpath("py.typed").is_file()
    licence = metadata.distribution("hanoi-tables").read_text("licenses/LICENSE")
    assert licence == (ROOT / "LICENSE").read_text()
