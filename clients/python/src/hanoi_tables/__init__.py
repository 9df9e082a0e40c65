"""Reads exact distance tables for the coloured Towers of Hanoi. Begin with `load`."""

from ._errors import (
    BadPositionError,
    DamagedError,
    DeadEndError,
    HanoiError,
    IllegalMoveError,
    NewerFormatError,
    NotCoveredError,
    NotShippedError,
    OutOfRangeError,
    OutOfReachError,
    WrongKindError,
)
from ._position import Disc, Position
from ._shipped import load
from ._table import LegalMove, Table

__all__ = [
    "BadPositionError",
    "DamagedError",
    "DeadEndError",
    "Disc",
    "HanoiError",
    "IllegalMoveError",
    "LegalMove",
    "NewerFormatError",
    "NotCoveredError",
    "NotShippedError",
    "OutOfRangeError",
    "OutOfReachError",
    "Position",
    "Table",
    "WrongKindError",
    "load",
]
