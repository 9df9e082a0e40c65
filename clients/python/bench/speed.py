"""Times the installed package against Rust's own look-ups and against the command.

    python clients/python/bench/speed.py [FOLDER]

FOLDER is `clients/python/src/hanoi_tables` of a release that was pure Python, to compare with too.
"""

import importlib.util
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import timeit
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

import hanoi_tables

ROOT = Path(__file__).parents[3]
TABLES = [("bicolour", 8), ("tricolour", 6)]
LOOPED = 20_000
ROUNDS = 7


def by_turns(*jobs: Callable[[], object]) -> list[float]:
    """The median seconds of each job."""
    rounds = [[timeit.timeit(job, number=1) for job in jobs] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def report(what: str, ours: float, theirs: float, rival: str) -> None:
    print(f"| {what} | {ours * 1e6:,.3f} µs | {theirs / ours:.2f} times as fast as {rival} |")


def loop(call: Callable[[Any], object], items: Iterable[object]) -> Callable[[], object]:
    return lambda: deque(map(call, items), maxlen=0)


def cargo(*arguments: str | Path) -> str:
    return subprocess.check_output(["cargo", "--quiet", *arguments], cwd=ROOT, text=True)


def import_release(folder: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("release", folder / "__init__.py")
    if not spec or not spec.loader:
        sys.exit(f"{folder} is not a package")
    sys.modules["release"] = release = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(release)
    return release


def against_release(release: ModuleType, puzzle: str, sizes: int) -> None:
    data = (ROOT / "data" / puzzle / f"{sizes:02}.htb").read_bytes()
    ours, theirs = hanoi_tables.Table.from_bytes(data), release.Table.from_bytes(data)
    opening = by_turns(lambda: ours.from_bytes(data), lambda: theirs.from_bytes(data))
    report(f"{puzzle} {sizes}, opening", opening[0], opening[1], "the release")
    positions = ours.decode(ours.sample(LOOPED))
    parsed = [theirs.parse(str(position)) for position in positions]
    for single, batch, count in (
        ("distance", "distances", 10**6),
        ("moves", "move_distances", 10**5),
    ):
        states = ours.sample(count)
        one, many, before = by_turns(
            loop(getattr(ours, single), positions),
            loop(getattr(ours, batch), [states]),
            loop(getattr(theirs, single), parsed),
        )
        report(f"{puzzle} {sizes}, `{single}`", one / LOOPED, before / LOOPED, "the release")
        report(f"{puzzle} {sizes}, `{batch}`", many / count, before / LOOPED, "its loop")


def against_rust(puzzle: str, sizes: int, rows: str) -> None:
    table = hanoi_tables.load(puzzle, sizes)
    states = table.sample(10**6)
    (seconds,) = by_turns(lambda: table.distances(states))
    nanoseconds = re.findall(rf"{puzzle} {sizes}.* ([\d.]+) ns in a loop", rows)[0]
    report(f"{puzzle} {sizes}, `distances`", seconds / 1e6, float(nanoseconds) / 1e9, "Rust's loop")


def against_command(puzzle: str, sizes: int, binary: str) -> None:
    def command(*arguments: str, given: str = "", threads: int = 0) -> None:
        flags = ["--puzzle", puzzle, "--sizes", str(sizes)]
        subprocess.run(
            [binary, *arguments, *flags],
            input=given.encode(),
            cwd=ROOT,
            env={**os.environ, "RAYON_NUM_THREADS": str(threads)} if threads else None,
            capture_output=True,
            check=True,
        )

    def generate() -> None:
        with tempfile.TemporaryDirectory() as folder:
            command("generate", "--out", folder)

    ours, theirs = by_turns(lambda: hanoi_tables.generate(puzzle, sizes).to_bytes(), generate)
    report(f"{puzzle} {sizes}, `generate` and `to_bytes`", ours, theirs, "the command")

    table = hanoi_tables.load(puzzle, sizes)
    starts = table.decode(table.sample(5000, distance=100))
    games = [
        (str(start), " ".join(best.move for best in table.solution(start))) for start in starts
    ]
    lines = "\n".join(json.dumps({"from": start, "moves": moves}) for start, moves in games)
    ours, on_one_thread, on_all = by_turns(
        lambda: [hanoi_tables.grade(moves, puzzle, sizes, start) for start, moves in games],
        lambda: command("check", "--each", "--json", "-", given=lines, threads=1),
        lambda: command("check", "--each", "--json", "-", given=lines),
    )
    for rival, theirs in ("one thread", on_one_thread), ("every core", on_all):
        rival = f"`check --each` on {rival}"
        report(f"{puzzle} {sizes}, `grade`", ours / len(games), theirs / len(games), rival)


def main() -> None:
    rows = cargo("bench", "--bench", "product", "--", "batches")
    print(rows)
    metadata = json.loads(cargo("metadata", "--no-deps", "--format-version=1"))
    binary = f"{metadata['target_directory']}/release/hanoi-tables"
    for puzzle, sizes in TABLES:
        against_rust(puzzle, sizes, rows)
    for puzzle, sizes in TABLES:
        for folder in sys.argv[1:]:
            against_release(import_release(Path(folder)), puzzle, sizes)
        against_command(puzzle, sizes, binary)


if __name__ == "__main__":
    main()
