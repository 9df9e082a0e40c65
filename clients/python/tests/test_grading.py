"""`grade` and `grade_log`, against the command that HANOI_TABLES names."""

import json
import os
import subprocess
from pathlib import Path

import numpy
import pytest

from hanoi_tables import BadInputError, FileError, grade, grade_log, load

LOG = Path(__file__).parents[3] / "examples" / "grading" / "log.csv"


def check(flags, moves=""):
    command = [os.environ["HANOI_TABLES"], "check", "--json", *flags.split()]
    printed = subprocess.run(command, input=moves, capture_output=True, text=True, check=False)
    return [json.loads(line) for line in printed.stdout.splitlines()]


@pytest.mark.parametrize(
    ("moves", "keywords", "flags"),
    [
        ("AC CB CA BC", {"sizes": 1}, "--sizes 1"),
        (
            "AC AC AB",
            {"puzzle": "classic", "sizes": 2, "keep_going": True, "trace": True},
            "--puzzle classic --sizes 2 --keep-going --trace",
        ),
        (
            "Try [[1,0,1]]. No: [[1,0,2]]",
            {"puzzle": "classic", "sizes": 1, "last": True, "pegs": [0, 1, 2]},
            "--puzzle classic --sizes 1 --last --pegs 012",
        ),
        (
            "AC",
            {"puzzle": "london", "start": "gr/b/", "goal": "/bg/r"},
            "--puzzle london --from gr/b/ --to /bg/r",
        ),
        (
            "AB AD BD",
            {"start": [[2, 1], [], [], []], "goal": [[], [], [], [2, 1]]},
            "--from 2d1d/// --to ///2d1d",
        ),
        ("I give up.", {"sizes": 2}, "--sizes 2"),
    ],
)
def test_a_verdict_is_the_commands(moves, keywords, flags):
    assert [grade(moves, **keywords)] == check(f"{flags} -", moves)


def test_moves_may_be_any_list_or_the_bytes_of_a_file():
    table = load("classic", 2)
    numbers = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]
    lists = ["AB", "AC", "BC"], numbers, numpy.array(numbers), table.solution(table.start)
    for moves in *lists, "AB AC BC".encode("utf-16"):
        assert grade(moves, "classic", 2)["verdict"] == "optimal"


def test_a_log_gives_the_commands_verdicts():
    verdicts = grade_log(
        LOG,
        ["subject", "trial"],
        "classic",
        peg_per_disc="largest-first",
        keep="group",
        keep_going=True,
        columns={"position": "current", "goal": "end"},
    )
    flags = "--puzzle classic --peg-per-disc largest-first --columns position=current,goal=end"
    assert verdicts == check(f"{flags} --keep-going --by subject,trial --keep group {LOG}")
    assert [verdict["verdict"] for verdict in verdicts] == ["optimal", "optimal", "solved"]


def test_json_lines_need_no_by(tmp_path):
    games = tmp_path / "games.jsonl"
    games.write_text('{"id": 1, "moves": ["AC"]}\n{"id": 2, "moves": "AB"}\n', encoding="utf-16")
    assert (
        grade_log(games, puzzle="classic", sizes=1)
        == check(f"--each --puzzle classic --sizes 1 {games}")
        != []
    )


def test_a_built_table_is_kept_for_the_next_call():
    steps = []
    for is_built in True, False:
        steps.clear()
        grade("AB", "five-pegs", 9, progress=lambda *step: steps.append(step))
        assert bool(steps) == is_built


def test_bad_settings_raise():
    with pytest.raises(BadInputError, match="pegs"):
        grade("AB", sizes=2, pegs="aab")
    with pytest.raises(BadInputError, match="nobody"):
        grade_log(LOG, "nobody")
    with pytest.raises(FileError):
        grade_log(LOG.with_name("none.csv"), "subject")
