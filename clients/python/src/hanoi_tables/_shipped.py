"""The tables that come with the package."""

from collections.abc import Collection
from importlib.resources import files

from ._errors import NotShippedError
from ._table import Table


def _span(sizes: Collection[int]) -> str:
    return " to ".join(map(str, sorted({min(sizes), max(sizes)})))


def load(puzzle: str, sizes: int) -> Table:
    """Opens a table that comes with the package. Raises `NotShippedError`, naming those that do."""
    shipped = {
        folder.name: {int(file.name.removesuffix(".htb")): file for file in folder.iterdir()}
        for folder in (files("hanoi_tables") / "tables").iterdir()
    }
    file = shipped.get(str(puzzle).lower().replace("color", "colour"), {}).get(sizes)
    if file is None:
        known = ", ".join(f"{name} {_span(shipped[name])}" for name in sorted(shipped))
        raise NotShippedError(f"the package has {known}, and not {puzzle!r} at {sizes!r} sizes")
    return Table.from_bytes(file.read_bytes())
