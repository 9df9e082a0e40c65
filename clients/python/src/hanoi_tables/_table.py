"""The names that older pickles have for tables. `_payload.py` reads their states."""

from . import _native
from ._records import LegalMove

__all__ = ["LegalMove", "Table"]


class Table:
    def __new__(cls) -> _native.Table:  # type: ignore[misc]
        return _native.Table._empty()
