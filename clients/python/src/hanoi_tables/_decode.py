"""Decodes a payload. Its head is checked here, and its edges when they become a `Diagram`."""

from array import array

from ._cursor import Cursor
from ._errors import DamagedError
from ._head import read_head
from ._payload import Layer, Payload
from ._placement import MAX_SIZES

PAIRS_VERSION = 4
MAX_EDGES = 2**27
EDGES_AT_ONCE = 2**12  # a list of numbers takes far more memory than an array


def version_of(payload: bytes) -> int:
    """The format version that a payload is written in. Version 1 begins with a name's length."""
    return {b"\xfe": PAIRS_VERSION, b"\xff": 3, b"\0": 2}.get(payload[:1], 1)


def _read_edges(cursor: Cursor, count: int) -> Layer:
    children, weights = array("I"), array("Q")
    for done in range(0, count, EDGES_AT_ONCE):
        numbers = cursor.edges(min(EDGES_AT_ONCE, count - done))
        children.fromlist(numbers[::2])
        weights.fromlist(numbers[1::2])
    return Layer(children, weights)


def _read_layers(cursor: Cursor, width: int) -> list[Layer]:
    layers = []
    edges_in_all = 0
    for size in range(1, cursor.count("layers", 1, MAX_SIZES) + 1):
        where = f"the layer of size {size}"
        count = cursor.varint()
        edges_in_all += count
        if edges_in_all > MAX_EDGES:
            raise DamagedError(f"{where} passes the limit of {MAX_EDGES} edges")
        if count * 2 > cursor.left:
            raise DamagedError(f"{where} has more edges than bytes to hold them")
        if count == 0 or count % width != 0:
            raise DamagedError(f"{where} has {count} edges, which is not whole nodes of {width}")
        layers.append(_read_edges(cursor, count))
    return layers


def decode(data: bytes) -> Payload:
    cursor = Cursor(data)
    head, width = read_head(cursor, version_of(data))
    layers = _read_layers(cursor, width)
    if cursor.left > 0:
        raise DamagedError(f"{cursor.left} bytes follow the last layer")
    return head._replace(layers=layers)
