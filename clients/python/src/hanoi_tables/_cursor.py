"""Reads the forms of a payload: bytes, varints, lists, strings and edges."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from operator import length_hint
from typing import TypeVar

from ._errors import DamagedError

Item = TypeVar("Item")


def _four_bytes(marker: int, rest: Iterator[int]) -> int:
    if marker != 252:
        raise StopIteration
    return next(rest) | next(rest) << 8 | next(rest) << 16 | next(rest) << 24


class Cursor:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    @property
    def left(self) -> int:
        return len(self._data) - self._at

    def take(self, count: int) -> bytes:
        if self._at + count > len(self._data):
            raise DamagedError(f"the payload ends early, at byte {self._at}")
        self._at += count
        return self._data[self._at - count : self._at]

    def byte(self) -> int:
        # Long varints are read one at a time, and a call of `take` would double their cost.
        try:
            byte = self._data[self._at]
        except IndexError:
            raise DamagedError(f"the payload ends early, at byte {self._at}") from None
        self._at += 1
        return byte

    def varint(self, widest_marker: int = 253) -> int:
        first = self.byte()
        if first < 251:
            return first
        if first > widest_marker:
            raise DamagedError(f"the varint at payload byte {self._at - 1} begins with {first}")
        return int.from_bytes(self.take(2 << (first - 251)), "little")

    def count(self, what: str, least: int, most: int) -> int:
        count = self.varint()
        if not least <= count <= most:
            raise DamagedError(f"expected {least} to {most} {what}, found {count}")
        return count

    def items(self, what: str, least: int, most: int, item: Callable[[], Item]) -> tuple[Item, ...]:
        return tuple([item() for _ in range(self.count(what, least, most))])

    def word(self, what: str, longest: int, form: str) -> str:
        word = self.take(self.count(f"characters in {what}", 1, longest)).decode("latin-1")
        if not re.fullmatch(form, word):
            raise DamagedError(f"{word!r} is not allowed as {what}")
        return word

    def edges(self, count: int) -> list[int]:
        """So many edges, each as its child and then its weight."""
        # Most of opening is spent here, so the usual varints are read with no call of a method.
        window = self._data[self._at : self._at + 10 * count]
        rest = iter(window)
        with suppress(StopIteration):
            numbers = [
                first
                if first < 251
                else (next(rest) | next(rest) << 8 if first == 251 else _four_bytes(first, rest))
                for first in islice(rest, 2 * count)
            ]
            if len(numbers) == 2 * count:
                self._at += len(window) - length_hint(rest)
                return numbers
        # There is a varint of eight bytes, or a fault to report.
        return [self.varint(widest_marker) for widest_marker in (252, 253) * count]
