"""Running `hanoi-tables`, from which every figure on the pages comes."""

import csv
import io
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"

Row = dict[str, str]


def run(*arguments: str | int | Path, data: Path = DATA, given: str = "") -> str:
    """The output of one command. HANOI_TABLES names a built binary; otherwise cargo builds one."""
    built = os.environ.get("HANOI_TABLES")
    program = [built] if built else ["cargo", "run", "--quiet", "--release", "--locked", "--"]
    command = [
        *program,
        *map(str, arguments),
        *([] if arguments[0] == "puzzles" else ["--data", str(data)]),
    ]
    return subprocess.run(
        command, cwd=ROOT, input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def parse_csv(text: str) -> list[Row]:
    return list(csv.DictReader(io.StringIO(text)))


def generate(folder: Path, method: str, reach: dict[str, int]) -> list[Row]:
    """Makes and proves each puzzle from one size to its reach, and gives the folder's figures."""
    for puzzle, sizes in reach.items():
        print(f"{puzzle} 1-{sizes}, {method}", flush=True)
        run(
            "generate", "--puzzle", puzzle, "--sizes", f"1-{sizes}", "--method", method, data=folder
        )
    return parse_csv((folder / "minimum-moves.csv").read_text(encoding="utf-8"))


def minima(example: str, largest: int) -> dict[int, int]:
    """An example's minima, from proved tables. `distance`, which uses no table, must agree."""
    puzzle = f"examples/puzzles/{example}.toml"
    with tempfile.TemporaryDirectory() as scratch:
        rows = generate(Path(scratch), "layered", {puzzle: largest})
    for row in rows:
        if run("distance", "--puzzle", puzzle, "--sizes", row["sizes"]).strip() != row["minimum"]:
            raise ValueError(f"distance differs from the table of {example} {row['sizes']}")
    return {int(row["sizes"]): int(row["minimum"]) for row in rows}


def solution(puzzle: str, sizes: int, strategy: str = "optimal") -> list[str]:
    return run("solve", "--puzzle", puzzle, "--sizes", sizes, "--strategy", strategy).split()
