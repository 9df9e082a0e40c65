"""The names that older pickles have for positions. `_payload.py` reads their states."""

from . import _native
from ._records import Disc

__all__ = ["Disc", "Position"]


class Position:
    def __new__(cls) -> _native.Position:  # type: ignore[misc]
        return _native.Position._empty()
