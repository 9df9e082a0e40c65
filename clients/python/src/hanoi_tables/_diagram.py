"""The layers of a table, checked so that no look-up in them can go wrong."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from operator import add

from ._errors import DamagedError
from ._payload import Layer

HAS_DISTANCE, DEAD_END = 0, 1  # leaves at which a path ends; the third marks it impossible
NO_PATH = -1  # the heaviest path of a node under which no position has a distance
MAX_DISTANCE = 2**53 - 1


def _rows(numbers: Iterable[int], width: int) -> Iterator[tuple[int, ...]]:
    return zip(*[iter(numbers)] * width, strict=True)


def _heaviest_paths(where: str, layer: Layer, width: int, below: list[int]) -> list[int]:
    children, weights = layer
    try:
        paths = map(add, weights, map(below.__getitem__, children))
        heaviest = list(map(max, _rows(paths, width)))
    except IndexError:
        raise DamagedError(f"{where} leads to missing node {max(children)}") from None
    if NO_PATH in below and NO_PATH in map(below.__getitem__, compress(children, weights)):
        raise DamagedError(f"{where} has a weight on an edge to no distance")
    if max(heaviest) > MAX_DISTANCE:
        raise DamagedError(f"{where} has a path of 2^53 or more")
    return heaviest


class Diagram:
    def __init__(self, layers: Sequence[Layer], width: int, leaves: int) -> None:
        self.layers = layers  # smallest size first
        self.width = width
        below = [0, NO_PATH, NO_PATH][:leaves]
        # By size and node, the greatest distance under it. Size 0 has the leaves.
        self.heaviest = [array("q", below)]
        for size, layer in enumerate(layers, 1):
            below = _heaviest_paths(f"the layer of size {size}", layer, width, below)
            self.heaviest.append(array("q", below))
        if len(below) != 1:
            raise DamagedError(f"expected one root, found {len(below)}")
        if below[0] == NO_PATH:
            raise DamagedError("no position has a distance")

    def follow(self, placements: Sequence[int]) -> tuple[int, int]:
        """The weight of a position's path, and the leaf at which it ends."""
        layers, width = self.layers, self.width
        distance = node = 0
        for index in range(len(placements) - 1, -1, -1):
            children, weights = layers[index]
            edge = node * width + placements[index]
            distance += weights[edge]
            node = children[edge]
        return distance, node

    def edges(self, size: int, node: int) -> Iterator[tuple[int, int]]:
        """A node's children and weights, by placement."""
        layer, row = self.layers[size - 1], slice(node * self.width, (node + 1) * self.width)
        return zip(layer.children[row], layer.weights[row], strict=True)

    def solvable(self) -> int:
        """How many positions have a distance."""
        paths = [1, 0, 0]
        for children, _ in self.layers:
            paths = list(map(sum, _rows(map(paths.__getitem__, children), self.width)))
        return paths[0]

    def first_at_zero(self) -> tuple[int, ...]:
        """The placements, smallest size first, of the first position that is at distance 0."""
        path, node = [], 0
        for size in range(len(self.layers), 0, -1):
            for placement, (child, weight) in enumerate(self.edges(size, node)):
                if weight == 0 and self.heaviest[size - 1][child] != NO_PATH:
                    path.append(placement)
                    node = child
                    break
            else:
                raise DamagedError(
                    f"the first path of weight 0 ends at size {size}, short of a goal"
                )
        return tuple(reversed(path))
