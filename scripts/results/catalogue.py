"""The catalogue's table in docs/puzzles.md, and the check of its published values."""

import json
import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pictures
import product
import published
import sequences
from product import ROOT

PICTURES = ROOT / "docs" / "images" / "puzzles"

# How many minima the page gives. Wide puzzles stop sooner, so that it is quick to check.
LISTED = 6
FEWER = {
    "tricolour": 4,
    "bicolour-four-pegs": 5,
    "tricolour-four-pegs": 3,
    "four-colour": 2,
    "london": 1,
    "london-four": 1,
    "london-five": 1,
}
DRAWN_SIZES = 3


@dataclass
class Entry:
    name: str
    summary: str
    minima: list[int]
    picture: str


@cache
def entries() -> list[Entry]:
    return [entry(*line.split(maxsplit=1)) for line in product.run("puzzles").splitlines()]


def entry(name: str, summary: str) -> Entry:
    with tempfile.TemporaryDirectory() as scratch:
        sizes = f"1-{FEWER.get(name, LISTED)}"
        product.run("generate", "--puzzle", name, "--sizes", sizes, data=Path(scratch))
        lines = product.run("verify", "--json", data=Path(scratch)).splitlines()
    tables = [json.loads(line) for line in lines[:-1]]
    colours = json.loads(re.findall(r"^colours = (.*\])", product.run("puzzles", name), re.M)[0])
    drawn = tables[:DRAWN_SIZES][-1]
    picture = pictures.draw(drawn["start"], drawn["goal"], colours, drawn.get("heights"))
    return Entry(name, summary, [table["minimum"] for table in tables], picture)


def picture_files() -> dict[Path, str]:
    return {PICTURES / f"{entry.name}.svg": entry.picture for entry in entries()}


def rows() -> list[tuple[str, str, str]]:
    return [
        (
            f"**`{entry.name}`**<br>{entry.summary}",
            f"![The start and a goal of {entry.name}](images/puzzles/{entry.name}.svg)",
            ", ".join(map(str, entry.minima)),
        )
        for entry in entries()
    ]


def check_published(scratch: Path) -> None:
    """Holds each published sequence to ours. It makes the tables of those that we do not keep."""
    for (name, figure), expected in published.SEQUENCES.items():
        found = sequences.terms(name, figure, sequences.PROVED)
        if not found:
            rows = product.generate(scratch / name, "auto", {name: len(expected)})
            found = {int(row["sizes"]): int(row[figure]) for row in rows}
        shared = published.compare(name, figure, found)
        print(f"{name}: the {figure} is as published, at {len(shared)} sizes", flush=True)
