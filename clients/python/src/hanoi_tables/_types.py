"""What may stand for a puzzle, a position and a setting."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeAlias

from ._native import Position, Puzzle

PathLike: TypeAlias = str | os.PathLike[str]
PuzzleLike: TypeAlias = Puzzle | PathLike
PositionLike: TypeAlias = Position | str | Iterable[Any]
Names: TypeAlias = str | Iterable[str | int]
Columns: TypeAlias = str | Iterable[str] | Mapping[str, str]
DiscOrder: TypeAlias = Literal["largest-first", "smallest-first"]
Progress: TypeAlias = Callable[[str, int, int], object]
Verdict: TypeAlias = dict[str, Any]
