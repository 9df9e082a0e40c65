"""Python's own kinds of argument, as the text and the bytes that the library reads."""

import contextlib
import json
import os
import reprlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._errors import BadInputError, FileError
from ._native import Position
from ._records import LegalMove

shown = reprlib.repr


def bytes_of(data: bytes | bytearray | memoryview) -> bytes:
    return memoryview(data).tobytes()


def as_path(path: str | os.PathLike[str]) -> Path:
    name = os.fspath(path)
    with contextlib.suppress(UnicodeEncodeError):
        if b"\0" not in os.fsencode(name):
            return Path(name)
    raise FileError(f"no file can have the name {shown(name)}")


def read_up_to(path: str | os.PathLike[str], limit: int) -> bytes:
    with as_path(path).open("rb") as file:
        return file.read(limit)


def with_commas(names: str | Iterable[object] | Mapping[str, str]) -> str:
    """A setting as its flag would have it: `"1,2,3"`, or `"from=donor,to=recipient"`."""
    if isinstance(names, str):
        return names
    if isinstance(names, Mapping):
        return ",".join(f"{role}={name}" for role, name in names.items())
    return ",".join(map(str, names))


def _plain(value: Any) -> object:
    if isinstance(value, LegalMove):
        return value.move
    if isinstance(value, Position):
        return str(value)
    if hasattr(value, "tolist"):  # NumPy's and pandas' arrays and numbers
        return value.tolist()
    if isinstance(value, set | frozenset | bytes):
        raise TypeError(f"expected text or a list, found {shown(value)}")
    return list(value)


def as_json(value: object) -> str:
    """A list of moves or a position's stacks, however it is nested."""
    if value is None or isinstance(value, float):
        raise TypeError(f"expected text or a list, found {value}")
    try:
        return json.dumps(value, default=_plain)
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"this list cannot be read: {error}") from None
