"""Writes docs/results/, and the tables and pictures of the docs, from the product."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

import blocks
import catalogue
import product
import sequences
from product import DATA, RESULTS, ROOT, Row

CSV = RESULTS / "minimum-moves.csv"
PAGES = [ROOT / "README.md"]
PAGES += [ROOT / f"docs/{page}.md" for page in ("results", "other-results", "cyclic", "puzzles")]
FIGURES = ["minimum", "eccentricity"]

# How many sizes each method makes: in full, and where it takes only seconds.
FULL = {"layered": {"bicolour": 48, "tricolour": 12}, "bfs": {"bicolour": 15, "tricolour": 7}}
CHEAP = {"layered": {"bicolour": 20, "tricolour": 6}, "bfs": {"bicolour": 10, "tricolour": 4}}


def make(scratch: Path, reach: dict[str, dict[str, int]]) -> list[Row]:
    """The layered method's rows, each marked with whether the search made the same table."""
    layered = product.generate(scratch / "layered", "layered", reach["layered"])
    searched = product.generate(scratch / "bfs", "bfs", reach["bfs"])
    for row in searched:
        if row not in layered:
            raise ValueError(f"the two methods differ at {row['puzzle']} {row['sizes']}")
    evidence = {True: "full search and proof", False: "layered method and proof"}
    return [row | {"evidence": evidence[row in searched]} for row in layered]


def derived_files(rows: list[Row]) -> dict[Path, str]:
    """Every file that follows from the rows and the shipped tables."""
    pages = blocks.fill([page.read_text(encoding="utf-8") for page in PAGES], rows)
    files = dict(zip(PAGES, pages, strict=True)) | catalogue.picture_files()
    terms = [
        sequences.term(row["puzzle"], figure, row["sizes"], row[figure], sequences.PROVED)
        for figure in FIGURES
        for row in rows
    ]
    return files | sequences.b_files(terms + sequences.committed())


def remake(scratch: Path) -> None:
    rows = make(scratch, FULL)
    RESULTS.mkdir(exist_ok=True)
    for puzzle in FULL["layered"]:
        plot = RESULTS / f"{puzzle}-growth.svg"
        product.run("stats", "--puzzle", puzzle, "--plot", plot, data=scratch / "layered")
    product.run("stats", "--sizes", 8, "--plot", RESULTS / "bicolour-8-histogram.svg")
    product.write_csv(CSV, rows)
    sequences.remake([])
    rewrite_pages()
    catalogue.check_published(scratch)


def remake_sequences(puzzles: list[str]) -> None:
    sequences.remake(puzzles)
    rewrite_pages()


def rewrite_pages() -> None:
    for path, text in derived_files(product.read_csv(CSV)).items():
        path.write_bytes(text.encode())


def check_formula(rows: list[Row], puzzle: str) -> None:
    """The proved formula must give the minimum of every table."""
    formula = json.loads(product.run("formula", "--puzzle", puzzle, "--json"))
    for n, minimum in blocks.column(rows, puzzle, "minimum").items():
        a, b, c = (Fraction(formula["forms"][n % formula["period"]][key]) for key in "abc")
        if minimum != (formula["first"][n - 1] if n < formula["from"] else a * 2**n + b * n + c):
            raise ValueError(f"the formula differs from the table of {puzzle} {n}")


def check(scratch: Path) -> None:
    rows = product.read_csv(CSV)
    shipped = product.read_csv(DATA / "minimum-moves.csv")
    listed = {(row["puzzle"], row["sizes"]): row for row in rows}
    for row in [*make(scratch, CHEAP), *(row for row in shipped if row["puzzle"] in FULL["bfs"])]:
        cited = listed.get((row["puzzle"], row["sizes"]), {})
        for key in row.keys() - {"evidence"}:
            if cited.get(key) != row[key]:
                raise ValueError(f"{CSV} has another {key} for {row['puzzle']} {row['sizes']}")
    for puzzle in FULL["layered"]:
        check_formula(rows, puzzle)
    sequences.check()
    for path, text in derived_files(rows).items():
        if path.read_text(encoding="utf-8") != text:
            raise ValueError(f"{path} is out of date; run: python3 scripts/results pages")
    print("The cheap rows, the closed forms, the b-files and the pages agree.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 scripts/results", description=__doc__)
    jobs: dict[str, Callable[[Path], None]] = {
        "all": remake,
        "check": check,
        "pages": lambda _: rewrite_pages(),
        "sequences": lambda _: remake_sequences(arguments.puzzles),
        "published": catalogue.check_published,
    }
    explanation = (
        "all (the default): remake and prove every row, by both methods where both reach; "
        "check: remake the cheap rows and compare everything, writing nothing; "
        "pages: rewrite the pages and b-files from the committed CSV files; "
        "sequences: remake only the terms in sequences.csv, for the puzzles given or for all; "
        "published: only compare the catalogue's puzzles with their published values"
    )
    parser.add_argument("job", nargs="?", choices=jobs, default="all", help=explanation)
    parser.add_argument("puzzles", nargs="*", metavar="PUZZLE")
    arguments = parser.parse_args()
    if arguments.puzzles and arguments.job != "sequences":
        parser.error("only sequences takes puzzles")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            jobs[arguments.job](Path(scratch))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


main()
