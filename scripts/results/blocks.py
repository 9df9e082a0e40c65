"""The written parts of the pages. A page marks each with `<!-- NAME -->` and `<!-- end -->`."""

import json
import re
from collections.abc import Callable

import beyond
import catalogue
import product
import published
from formulas import FORMULAS, minsker
from markdown import table
from product import Row

# The published methods are compared as far as Zinser's totals go.
COMPARED = range(1, len(published.ZINSER_TOTALS) + 1)
MOVES_A_LINE = 20


def column(rows: list[Row], puzzle: str, name: str) -> dict[int, int]:
    return {int(row["sizes"]): int(row[name]) for row in rows if row["puzzle"] == puzzle}


def headline(rows: list[Row]) -> str:
    two, three = (column(rows, puzzle, "minimum") for puzzle in ("bicolour", "tricolour"))
    sizes = [*three, max(two)]
    lines = ((n, two[n], three.get(n, "")) for n in sizes)
    return table("sizes | bicolour | tricolour", "--:|--:|--:", lines)


def figures(rows: list[Row], puzzle: str) -> str:
    positions = column(rows, puzzle, "positions")

    def line(row: Row) -> list[int | str]:
        n = int(row["sizes"])
        count = positions[n] if n <= 12 else f"{positions[1]}<sup>{n}</sup>"
        numbers = int(row["minimum"]), int(row["eccentricity"])
        return [n, count, *numbers, row["evidence"].replace(" ", "&nbsp;")]

    lines = (line(row) for row in rows if row["puzzle"] == puzzle)
    headings = "n | positions | minimum | eccentricity | evidence"
    return table(headings, "--:|--:|--:|--:|---", lines)


def closed_forms(rows: list[Row]) -> str:
    lines = []
    for formula in FORMULAS:
        sizes = formula.proved_range(rows)
        figure, proved = formula.column.replace("_", " "), f"{sizes[0]} ≤ n ≤ {sizes[-1]}"
        lines.append((formula.puzzle, figure, formula.text, proved, formula.beyond))
    headings = "puzzle | figure | formula | proved by the tables for | beyond that"
    return table(headings, "---|---|---|---|---", lines)


def solutions(_: list[Row]) -> str:
    parts = []
    for puzzle, n in (
        ("bicolour", 1),
        ("bicolour", 2),
        ("bicolour", 3),
        ("tricolour", 2),
        ("tricolour", 3),
    ):
        start = json.loads(product.run("solve", "--puzzle", puzzle, "--sizes", n, "--json"))
        moves = start["moves"]
        end = json.loads(check(puzzle, n, " ".join(moves), "ABC", "--json"))
        lines = [" ".join(moves[i : i + MOVES_A_LINE]) for i in range(0, len(moves), MOVES_A_LINE)]
        title = f"{puzzle} {n}, from {start['position']} to {end['position']}, in {len(moves)}:"
        parts.append("\n  ".join([title, *lines]))
    return "```\n" + "\n\n".join(parts) + "\n```"


def check(puzzle: str, sizes: int, moves: str, pegs: str, *more: str) -> str:
    arguments = "--puzzle", puzzle, "--sizes", sizes, "--pegs", pegs
    return product.run("check", *arguments, *more, "-", given=moves)


def with_gap(length: int, minimum: int) -> tuple[int, str]:
    return length, f"{length - minimum:+,}" if length != minimum else "0"


def largest_first(puzzle: str, n: int) -> int:
    return len(product.solution(puzzle, n, "largest-first"))


def bicolour_methods(rows: list[Row]) -> str:
    minima, lines = column(rows, "bicolour", "minimum"), []
    for n in COMPARED:
        total, least = published.bowler_total(n), minima[n]
        if n >= 3 and len(product.solution("bicolour", n, "bowler")) != total:
            raise ValueError(f"the reconstructed method leaves Bowler's formula at {n} sizes")
        lines.append(
            (n, least, *with_gap(total, least), *with_gap(largest_first("bicolour", n), least))
        )
    return table(
        "n | minimum | Bowler | gap | our `largest-first` | gap", "|".join(["--:"] * 6), lines
    )


def tricolour_methods(rows: list[Row]) -> str:
    minima, lines = column(rows, "tricolour", "minimum"), []
    for n, total in zip(COMPARED, published.ZINSER_TOTALS, strict=True):
        least, ours = minima[n], largest_first("tricolour", n)
        formula = with_gap(minsker(n), least) if n > 1 else ("", "")
        lines.append((n, least, *formula, *with_gap(total, least), *with_gap(ours, least)))
    headings = "n | minimum | Minsker | gap | Zinser | gap | our `largest-first` | gap"
    return table(headings, "|".join(["--:"] * 8), lines)


def lost_moves(_: list[Row]) -> str:
    lists = [("Bowler", "bicolour", 3, published.BOWLER_LIST, published.BOWLER_PEGS)]
    lists += [("Zinser", "tricolour", n, text, "123") for n, text in published.ZINSER_LISTS.items()]
    lines = []
    for author, puzzle, n, text, pegs in lists:
        grade = json.loads(check(puzzle, n, text, pegs, "--json"))
        name = f"{author}, {puzzle} {n}: {grade['moves']} moves, against {grade['minimum']}"
        for lost in grade["wasted"]:
            lines.append(
                (name, lost["at"], f"`{lost['text']}`", lost["move"], lost["best"], lost["cost"])
            )
            name = ""
    headings = "list | move | in his entry | plays | best there | moves lost"
    return table(headings, "---|--:|---|---|---|--:", lines)


BLOCKS: dict[str, Callable[[list[Row]], str]] = {
    "headline": headline,
    "bicolour": lambda rows: figures(rows, "bicolour"),
    "tricolour": lambda rows: figures(rows, "tricolour"),
    "closed forms": closed_forms,
    "solutions": solutions,
    "bicolour methods": bicolour_methods,
    "tricolour methods": tricolour_methods,
    "lost moves": lost_moves,
    "catalogue": lambda _: table(
        "puzzle | start and goal | minima", "---|---|---", catalogue.rows()
    ),
}


def fill(pages: list[str], rows: list[Row]) -> list[str]:
    """The pages with every block written afresh. Each block must stand in exactly one."""
    texts = {name: write(rows) for name, write in BLOCKS.items()}
    for name, text in (texts | {name: write() for name, write in beyond.BLOCKS.items()}).items():
        block = re.compile(f"<!-- {name} -->.*?<!-- end -->", re.DOTALL)
        if sum(len(block.findall(page)) for page in pages) != 1:
            raise ValueError(f"expected one block named {name!r} in the pages")
        marked = f"<!-- {name} -->\n\n{text}\n\n<!-- end -->"
        pages = [marked.join(block.split(page)) for page in pages]
    return pages
