"""Running `hanoi-tables`, from which every figure on the pages comes."""

import csv
import json
import os
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"
RESULTS = ROOT / "docs" / "results"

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


def read_csv(path: Path) -> list[Row]:
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def write_csv(path: Path, rows: list[Row]) -> None:
    """No cell has a comma or a quote."""
    lines = [",".join(rows[0]), *(",".join(row.values()) for row in rows)]
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())


def argument(puzzle: str) -> str:
    """The value of `--puzzle`: an example's file, or else the name itself."""
    example = f"examples/puzzles/{puzzle}.toml"
    return example if (ROOT / example).exists() else puzzle


def generate(folder: Path, method: str, reach: dict[str, int], *more: str) -> list[Row]:
    """Makes and proves each puzzle from one size to its reach, and gives the folder's figures."""
    for puzzle, sizes in reach.items():
        print(f"{puzzle} 1-{sizes}, {method}", flush=True)
        which = "--puzzle", puzzle, "--sizes", f"1-{sizes}"
        run("generate", *which, "--method", method, *more, data=folder)
    return read_csv(folder / "minimum-moves.csv")


@dataclass(frozen=True)
class Recurrence:
    coefficients: list[int]
    begins: int
    minima: list[int]

    def terms(self, count: int) -> list[int]:
        terms = self.minima[:count]
        while len(terms) < count:
            terms.append(sum(c * a for c, a in zip(self.coefficients, terms[::-1], strict=False)))
        return terms


@cache
def recurrence(puzzle: str, *flags: str) -> Recurrence:
    """What `formula` proves, or with `--fit` what it fits."""
    found = json.loads(run("formula", *flags, "--puzzle", argument(puzzle), "--json"))
    coefficients, minima = ([int(it) for it in found[key]] for key in ("coefficients", "minima"))
    return Recurrence(coefficients, found["from"], minima)


def solution(puzzle: str, sizes: int, strategy: str = "optimal") -> list[str]:
    return run("solve", "--puzzle", puzzle, "--sizes", sizes, "--strategy", strategy).split()
