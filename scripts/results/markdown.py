"""Tables for the pages."""

from collections.abc import Iterable


def table(headings: str, rule: str, rows: Iterable[Iterable[int | str]]) -> str:
    cells = ([f"{cell:,}" if isinstance(cell, int) else cell for cell in row] for row in rows)
    return "\n".join([f"| {headings} |", f"|{rule}|", *(f"| {' | '.join(row)} |" for row in cells)])
