"""The tables that come with the package."""

import json
from collections.abc import Collection
from importlib.resources import files

from ._errors import NotShippedError
from ._table import Table

FOLDER = files("hanoi_tables") / "tables"


def _span(sizes: Collection[int]) -> str:
    return " to ".join(map(str, sorted({min(sizes), max(sizes)})))


def _listed() -> dict[str, dict[int, str]]:
    """Each table's file, by puzzle and sizes. The folder may hold strays, so ask its index."""
    listed: dict[str, dict[int, str]] = {}
    for entry in json.loads((FOLDER / "index.json").read_bytes())["tables"]:
        listed.setdefault(entry["puzzle"], {})[entry["sizes"]] = entry["file"]
    return listed


def load(puzzle: str, sizes: int) -> Table:
    """Opens a table that comes with the package. Raises `NotShippedError`, naming those that do."""
    shipped = _listed()
    file = shipped.get(str(puzzle).lower().replace("color", "colour"), {}).get(sizes)
    if file is None:
        known = ", ".join(f"{name} {_span(shipped[name])}" for name in sorted(shipped))
        raise NotShippedError(f"the package has {known}, and not {puzzle!r} at {sizes!r} sizes")
    return Table.from_bytes((FOLDER / file).read_bytes())
