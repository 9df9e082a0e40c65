"""The tables that come with the package."""

import json
from collections.abc import Collection
from pathlib import Path

from ._errors import NotShippedError
from ._native import Pairs, Puzzle, Table, catalogue

FOLDER = Path(__file__).with_name("tables")


def _span(sizes: Collection[int]) -> str:
    return " to ".join(map(str, sorted({min(sizes), max(sizes)})))


def _file(kind: str, puzzle: str | Puzzle, sizes: int) -> Path:
    """The folder may hold strays, so this asks its index."""
    shipped: dict[str, dict[int, str]] = {}
    for entry in json.loads((FOLDER / "index.json").read_bytes())[kind]:
        shipped.setdefault(entry["puzzle"], {})[entry["sizes"]] = entry["file"]
    if isinstance(puzzle, Puzzle) and catalogue().get(puzzle.name) == puzzle:
        puzzle = puzzle.name
    file = shipped.get(str(puzzle).lower().replace("color", "colour"), {}).get(sizes)
    if file is None:
        known = ", ".join(f"{name} {_span(shipped[name])}" for name in sorted(shipped))
        wanted = f"{puzzle!r} at {sizes!r} sizes"
        raise NotShippedError(f"the package has {kind} of {known}, and not {wanted}")
    return FOLDER / file


def load(puzzle: str | Puzzle, sizes: int) -> Table:
    """Opens a table that comes with the package. Raises `NotShippedError`, naming those that do."""
    return Table.open(_file("tables", puzzle, sizes))


def load_pairs(puzzle: str | Puzzle, sizes: int) -> Pairs:
    """Opens a pairs table that comes with the package. Raises as `load`."""
    return Pairs.open(_file("pairs", puzzle, sizes))
