"""Exact, proved distance tables for the coloured Towers of Hanoi.

Begin with `load` or `generate` for a table, or with `grade` for a verdict on a list of moves.
"""

from ._errors import (
    BadInputError,
    BadPositionError,
    BadPuzzleError,
    DamagedError,
    DeadEndError,
    FileError,
    HanoiError,
    IllegalMoveError,
    NewerFormatError,
    NotCoveredError,
    NotShippedError,
    OutOfRangeError,
    OutOfReachError,
    WrongKindError,
)
from ._grading import grade, grade_log
from ._native import (
    Pairs,
    Position,
    Puzzle,
    Table,
    catalogue,
    distance,
    generate,
    generate_pairs,
    minimum,
    verify,
)
from ._records import Disc, LegalMove
from ._shipped import load, load_pairs

__all__ = [
    "BadInputError",
    "BadPositionError",
    "BadPuzzleError",
    "DamagedError",
    "DeadEndError",
    "Disc",
    "FileError",
    "HanoiError",
    "IllegalMoveError",
    "LegalMove",
    "NewerFormatError",
    "NotCoveredError",
    "NotShippedError",
    "OutOfRangeError",
    "OutOfReachError",
    "Pairs",
    "Position",
    "Puzzle",
    "Table",
    "WrongKindError",
    "catalogue",
    "distance",
    "generate",
    "generate_pairs",
    "grade",
    "grade_log",
    "load",
    "load_pairs",
    "minimum",
    "verify",
]
