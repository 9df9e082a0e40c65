"""Verdicts on games."""

from collections.abc import Iterable
from typing import Any

from ._arguments import as_json, as_path
from ._native import Grader
from ._types import Columns, DiscOrder, Names, PathLike, PositionLike, Progress, PuzzleLike, Verdict


def grade(
    moves: str | bytes | Iterable[Any],
    puzzle: PuzzleLike | None = None,
    sizes: int | None = None,
    start: PositionLike | None = None,
    goal: PositionLike | None = None,
    *,
    pegs: Names | None = None,
    colours: Names | None = None,
    columns: Columns | None = None,
    peg_per_disc: DiscOrder | None = None,
    last: bool = False,
    keep_going: bool = False,
    trace: bool = False,
    memory: int | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """Judges one game, and gives the dict that `hanoi-tables check --json` prints.

    `moves` is text in any form that the command reads, or a list such as `["AB", "AC"]`. A list
    that cannot be read has the verdict `"unreadable"`, and raises nothing. The keywords are the
    command's flags, with `start` for `--from` and `goal` for `--to`.
    """
    if not isinstance(moves, str | bytes):
        if not isinstance(moves, Iterable):
            raise TypeError(f"moves is text or a list, not {type(moves).__name__}")
        moves, last = as_json(moves), False
    game = puzzle, sizes, start, goal
    spelling = pegs, colours, columns, peg_per_disc
    return Grader(*game, *spelling, last, keep_going, trace, memory, progress).one(moves)


def grade_log(
    path: PathLike,
    by: str | Iterable[str] | None = None,
    puzzle: PuzzleLike | None = None,
    sizes: int | None = None,
    start: PositionLike | None = None,
    goal: PositionLike | None = None,
    *,
    keep: str | Iterable[str] = (),
    pegs: Names | None = None,
    colours: Names | None = None,
    columns: Columns | None = None,
    peg_per_disc: DiscOrder | None = None,
    last: bool = False,
    keep_going: bool = False,
    trace: bool = False,
    memory: int | None = None,
    progress: Progress | None = None,
) -> list[Verdict]:
    """Judges every game of a file, and gives one dict for each, as `hanoi-tables check --by` does.

    The file is a table, whose rows are one game if they agree in the columns `by`. With no `by`,
    it is JSON Lines, as for `--each`. A row that is skipped gives a warning.
    """
    game = puzzle, sizes, start, goal
    spelling = pegs, colours, columns, peg_per_disc
    grader = Grader(*game, *spelling, last, keep_going, trace, memory, progress)
    return grader.many(as_path(path), None if by is None else _listed(by), _listed(keep))


def _listed(names: str | Iterable[str]) -> list[str]:
    return names.split(",") if isinstance(names, str) else list(names)
