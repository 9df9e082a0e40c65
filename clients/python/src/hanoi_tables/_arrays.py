"""Batches, as blocks of integers in this machine's byte order."""

from typing import Any

import numpy
from numpy.typing import ArrayLike, NDArray

from ._errors import NotCoveredError, OutOfRangeError, OutOfReachError

Integers = NDArray[numpy.integer[Any]]

# A view can be far larger than the memory behind it.
MAX_NUMBERS = 750_000_000


def _integers(array: NDArray[Any]) -> Integers:
    if array.size > MAX_NUMBERS:
        raise OutOfReachError(f"a batch has at most {MAX_NUMBERS:,} numbers")
    if array.size == 0:
        return array.astype(numpy.int64)
    if array.dtype.kind == "O" and all(isinstance(number, int) for number in array.flat):
        for place, number in numpy.ndenumerate(array):
            if number.bit_length() > 62:
                raise OutOfRangeError(f"out of range: row {place[0]} has too large a number")
        return array.astype(numpy.int64, order="C")
    if array.dtype.kind not in "iu":
        raise TypeError(f"expected integers, found {array.dtype}")
    return numpy.require(array, array.dtype.newbyteorder("="), ["C_CONTIGUOUS", "ALIGNED"])


def _array(value: Any, shape: tuple[int, ...], wanted: str) -> Integers:
    """An array, each of whose rows has this shape."""
    try:
        array = numpy.asarray(value)
    except ValueError:  # its rows differ
        shapes = (numpy.array(row, dtype=object).shape for row in value)
        row = next((row for row, found in enumerate(shapes) if found != shape), 0)
        raise NotCoveredError(f"row {row} is not {wanted}") from None
    if array.ndim == 0:
        raise TypeError(f"expected an array, found {type(value).__name__}")
    integers = _integers(array)
    if len(array) > 0 and array.shape[1:] != shape:
        raise NotCoveredError(f"row 0 is not {wanted}: the array has the shape {array.shape}")
    return integers


def states(value: ArrayLike, sizes: int) -> Integers:
    return _array(value, (sizes,), f"a state, with one number for each of the {sizes} sizes")


def moves(value: ArrayLike) -> Integers:
    return _array(value, (), "one move's number")
