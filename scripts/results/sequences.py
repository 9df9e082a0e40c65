"""The diameters and the other puzzles' figures. Each term is kept with what it rests on."""

import json
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import product
from product import RESULTS, Row

CSV = RESULTS / "sequences.csv"
MEMORY = "16G"

PROVED, THEOREM = "proved table", "theorem"

# The last term that is listed from a theorem.
LAST_TERM = 48


@dataclass(frozen=True)
class Source:
    """A puzzle, and its tables' sizes: in full, and where they take only a moment."""

    puzzle: str
    full: int
    cheap: int
    make: Callable[[str, int], list[Row]]


def term(puzzle: str, figure: str, n: int | str, value: int | str, rests_on: str) -> Row:
    row = {"puzzle": puzzle, "figure": figure, "n": n, "value": value, "rests_on": rests_on}
    return {key: str(cell) for key, cell in row.items()} | {"digest": ""}


def from_tables(puzzle: str, sizes: int, figures: tuple[str, ...] = ("minimum",)) -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        reach = {product.argument(puzzle): sizes}
        rows = product.generate(Path(scratch), "auto", reach, "--memory", MEMORY)
    return [
        term(puzzle, figure, row["sizes"], row[figure], PROVED) | {"digest": row["digest"]}
        for figure in figures
        for row in rows
        if row[figure]
    ]


def with_eccentricities(puzzle: str, sizes: int) -> list[Row]:
    return from_tables(puzzle, sizes, ("minimum", "eccentricity"))


def with_solutions(puzzle: str, sizes: int) -> list[Row]:
    return from_tables(puzzle, sizes, ("minimum", "eccentricity", "optimal_solutions"))


def extended(puzzle: str, sizes: int) -> list[Row]:
    """The tables' minima, and then the theorem's. It must give those, and the computed ones."""
    proved, minima = from_tables(puzzle, sizes), product.recurrence(puzzle).terms(LAST_TERM)
    for known in [int(row["value"]) for row in proved], product.recurrence(puzzle, "--fit").minima:
        if known != minima[: len(known)]:
            raise ValueError(f"the minima of {puzzle} differ from its theorem")
    terms = enumerate(minima[sizes:], sizes + 1)
    return proved + [term(puzzle, "minimum", n, value, THEOREM) for n, value in terms]


def diameters(puzzle: str, sizes: int) -> list[Row]:
    print(f"all pairs of {puzzle} 1-{sizes}", flush=True)
    lines = product.run("diameter", "--puzzle", puzzle, "--sizes", f"1-{sizes}", "--json")
    found = [json.loads(line) for line in lines.splitlines()]
    return [
        term(puzzle, figure, each["sizes"], each[key], PROVED)
        for figure, key in (("diameter", "diameter"), ("pair_distance_sum", "distance_sum"))
        for each in found
    ]


SOURCES = [
    Source("bicolour", 8, 4, diameters),
    Source("tricolour", 2, 1, diameters),
    Source("cyclic-bicolour", 12, 8, extended),
    Source("adjacent-bicolour", 12, 8, extended),
    Source("cyclic-tricolour", 6, 3, extended),
    Source("adjacent-tricolour", 6, 3, extended),
    Source("cyclic-four-pegs-to-b", 26, 10, extended),
    Source("cyclic-four-pegs-to-c", 26, 10, extended),
    Source("cyclic-four-pegs", 26, 10, extended),
    Source("four-pegs", 17, 12, with_solutions),
    Source("reversi", 15, 8, from_tables),
    Source("checkers", 23, 12, from_tables),
    Source("bicolour-four-pegs", 7, 5, with_eccentricities),
    Source("tricolour-four-pegs", 4, 3, with_eccentricities),
    Source("four-colour", 2, 1, with_eccentricities),
]


def committed() -> list[Row]:
    return product.read_csv(CSV) if CSV.exists() else []


def remake(puzzles: list[str]) -> None:
    """Remakes some puzzles' terms, or all. Each is saved at once, since some take minutes."""
    order = [source.puzzle for source in SOURCES]
    if unknown := set(puzzles) - set(order):
        raise ValueError(f"there is no sequence for {min(unknown)}; there are {', '.join(order)}")
    for source in SOURCES:
        if source.puzzle in (puzzles or order):
            rows = source.make(source.puzzle, source.full)
            rows += [row for row in committed() if row["puzzle"] != source.puzzle]
            product.write_csv(CSV, sorted(rows, key=lambda row: order.index(row["puzzle"])))


def check_evidence() -> None:
    """A term rests on a table just if a full run makes its table."""
    last_table = {source.puzzle: source.full for source in SOURCES}
    for row in committed():
        expected = PROVED if int(row["n"]) <= last_table[row["puzzle"]] else THEOREM
        if row["rests_on"] != expected:
            raise ValueError(f"in {CSV}, {row['puzzle']} {row['n']} should rest on a {expected}")


def check() -> None:
    """Remakes the cheap terms, and all of those that need no table."""
    check_evidence()
    cited = {(row["puzzle"], row["figure"], row["n"]): row for row in committed()}
    for source in SOURCES:
        for row in source.make(source.puzzle, source.cheap):
            other = cited.get((row["puzzle"], row["figure"], row["n"]), {})
            if other.get("value") != row["value"] or row["digest"] not in ("", other["digest"]):
                raise ValueError(f"{CSV} differs at {row['puzzle']} {row['n']}, {row['figure']}")


def terms(puzzle: str, figure: str = "minimum", rests_on: str | None = None) -> dict[int, int]:
    return {
        int(row["n"]): int(row["value"])
        for row in committed()
        if (row["puzzle"], row["figure"]) == (puzzle, figure)
        and rests_on in (None, row["rests_on"])
    }


def b_file_name(puzzle: str, figure: str) -> str:
    return f"b-{puzzle}-{figure.replace('_', '-')}.txt"


def b_file(sequence: list[Row]) -> str:
    """A line for each term, under comments that say what each run of terms rests on."""
    if [int(row["n"]) for row in sequence] != list(range(1, len(sequence) + 1)):
        raise ValueError("a b-file may have no gaps")
    lines = []
    for rests_on, run in groupby(sequence, key=lambda row: row["rests_on"]):
        sizes = [row["n"] for row in run]
        lines.append(f"# n = {sizes[0]} to {sizes[-1]}: {rests_on}\n")
    lines += [f"{row['n']} {row['value']}\n" for row in sequence]
    return "".join(lines)


def b_files(rows: list[Row]) -> dict[Path, str]:
    by_file: dict[Path, list[Row]] = {}
    for row in rows:
        path = RESULTS / b_file_name(row["puzzle"], row["figure"])
        by_file.setdefault(path, []).append(row)
    return {path: b_file(sequence) for path, sequence in by_file.items()}
