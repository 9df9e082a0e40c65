"""What the binary writes for other programs, as those programs take it."""

import hashlib
import json
import os
import re
import shutil

import pytest


def needs(program):
    is_skipped = not shutil.which(program) and os.environ.get("CI") != "true"
    return pytest.mark.skipif(is_skipped, reason=f"{program} is missing")


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("ge", "generate"),
        ("generate --", "--threads"),
        ("generate --method b", "bfs"),
        ("solve --notation w", "words"),
        ("help so", "solve"),
    ],
)
def test_bash_completes_commands_flags_and_values(shell, line, offered):
    words = ["hanoi-tables", *line.split()]
    completed = shell(
        'eval "$(hanoi-tables completions bash)"; read -ra spec < <(complete -p hanoi-tables);'
        f"COMP_WORDS=({' '.join(words)}) COMP_CWORD={len(words) - 1};"
        f'"${{spec[-2]}}" hanoi-tables {words[-1]} {words[-2]}; echo "${{COMPREPLY[@]}}"'
    )
    assert offered in completed.split()


LONG_NAME = "w-" * 2 + "m" * 60
PUZZLE = f"name='{LONG_NAME}'\ncolours=['x']\nstart=['x//']\ngoal=['//x']"


@needs("pdflatex")
@pytest.mark.parametrize(
    "commands",
    [
        "hanoi-tables stats --format latex",
        "hanoi-tables stats --format latex --puzzle tricolour",
        "hanoi-tables generate --puzzle classic --sizes 1-48 --out big >/dev/null;"
        "hanoi-tables stats --format latex --data big",
        f'echo "{PUZZLE}" >p.toml; hanoi-tables generate --puzzle p.toml --sizes 48 >/dev/null;'
        "hanoi-tables stats --format latex --puzzle p.toml",
        "hanoi-tables formula --format latex",
        "hanoi-tables formula --format latex --puzzle examples/puzzles/cyclic-bicolour.toml",
    ],
    ids=["shipped", "tricolour", "long numbers", "a long name", "a form", "a long recurrence"],
)
def test_the_latex_fits_a_default_article(shell, tmp_path, commands):
    table = shell(commands)
    document = "\\documentclass{article}\n\\begin{document}\n" + table + "\\end{document}\n"
    (tmp_path / "paper.tex").write_text(document)
    log = shell("pdflatex -interaction=nonstopmode -halt-on-error paper.tex")
    assert "Output written" in log
    assert not re.search("Overfull|Underfull", log), log


# Stands in for a file system that has no locks.
SHIM = """
#include <errno.h>
int flock(int file, int how) { errno = ENOLCK; return -1; }
"""


@needs("cc")
@pytest.mark.skipif(os.uname().sysname != "Linux", reason="it needs LD_PRELOAD")
def test_generate_works_where_there_are_no_locks(shell, tmp_path):
    (tmp_path / "shim.c").write_text(SHIM)
    shell("cc -shared -fPIC shim.c -o shim.so")
    assert "No locks available" in shell("LD_PRELOAD=./shim.so flock shim.c true", status=71)
    shell("LD_PRELOAD=./shim.so hanoi-tables generate --sizes 1-3 --out mine")
    assert "3 tables proved" in shell("LD_PRELOAD=./shim.so hanoi-tables verify mine")


PLAY_BY_HINTS = """
const table = require("./table.json");
for (const position of process.argv.slice(2)) {
  const moves = [];
  for (let next = hint(table, parse(position)); next; next = hint(table, next.after)) {
    moves.push(next.move);
  }
  console.log(JSON.stringify([distance(table, parse(position)), moves]));
}
"""


@pytest.fixture
def play_by_hints(root, shell, tmp_path):
    """Gives the distance and the hints that the docs' example finds from each position."""
    page = (root / "docs" / "commands.md").read_text(encoding="utf-8")
    example = re.search("### The diagram as JSON.*?```js\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "hints.cjs").write_text(example + PLAY_BY_HINTS)

    def play(which, positions):
        shell(f"hanoi-tables export {which} --out table.json")
        lines = shell(f"node hints.cjs {' '.join(positions)}").splitlines()
        return [json.loads(line) for line in lines]

    return play


@needs("node")
@pytest.mark.parametrize(
    ("puzzle", "sizes"),
    [
        ("bicolour", 10),
        ("tricolour", 3),
        ("examples/puzzles/cyclic-bicolour.toml", 4),
        ("four-pegs", 10),
        ("bicolour-four-pegs", 3),
        ("magnetic", 5),
    ],
)
def test_the_docs_hints_from_the_json_export_are_the_commands_solutions(
    shell, play_by_hints, puzzle, sizes
):
    which = f"--puzzle {puzzle} --sizes {sizes}"
    minimum = int(shell(f"hanoi-tables distance {which}"))
    positions = []
    for distance in (0, minimum // 2, minimum):
        sample = shell(f"hanoi-tables positions {which} --distance {distance} --sample 1")
        positions += sample.split()
    solutions = [shell(f"hanoi-tables solve {which} --from {it}").split() for it in positions]
    assert len(solutions[-1]) == minimum
    assert play_by_hints(which, positions) == [[len(moves), moves] for moves in solutions]


@needs("node")
def test_the_docs_example_has_no_distance_or_hint_at_a_dead_end_or_an_impossible_position(
    root, play_by_hints
):
    vectors = json.loads((root / "tests" / "vectors" / "vectors.json").read_bytes())
    cases = [case for case in vectors["positions"] if case["table"] == "lundon-03"]
    expected = {case["text"]: [case["distance"], case["solution"].split()] for case in cases}
    assert [None, []] in expected.values()
    expected["3r2g1g//"] = [None, []]
    assert play_by_hints("--puzzle lundon --sizes 3", expected) == list(expected.values())


def test_the_docs_recipe_draws_the_same_sample(shell):
    indices = set()
    for j in range(266 - 200, 266):
        drawn = int.from_bytes(hashlib.sha256(f"día {j}".encode()).digest()[:16], "big") % (j + 1)
        indices.add(j if drawn in indices else drawn)
    lines = shell("hanoi-tables positions --sizes 5 --distance 25 --sample 200 --seed día --json")
    assert [json.loads(line)["index"] for line in lines.splitlines()] == sorted(indices)
