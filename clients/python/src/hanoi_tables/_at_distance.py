"""The positions at one distance, counted and numbered on the diagram.

paths(node, rest) is the sum, over the node's edges, of paths(child, rest − weight). Few pairs of a
node and a rest arise for one distance, so each is worked out once.
"""

from ._diagram import HAS_DISTANCE, Diagram
from ._errors import OutOfReachError

POSITION_BOUND = 2**53
MAX_PAIRS = 2**22  # a forged table could have exponentially many


class AtDistance:
    def __init__(self, diagram: Diagram, distance: int) -> None:
        self._sizes = len(diagram.layers)
        if diagram.width**self._sizes >= POSITION_BOUND and diagram.solvable() >= POSITION_BOUND:
            raise OutOfReachError("only a table of under 2^53 positions can number them")
        self._edges = diagram.edges
        self._heaviest = diagram.heaviest
        self._known: dict[tuple[int, int, int], int] = {}
        self.distance = distance
        self.count = self._paths(self._sizes, 0, distance)

    def placements_at(self, index: int) -> tuple[int, ...]:
        """The placements, smallest size first, of the position with an index below `count`."""
        placements = []
        node, rest = 0, self.distance
        for size in range(self._sizes, 0, -1):
            for placement, (child, weight) in enumerate(self._edges(size, node)):
                paths = self._paths(size - 1, child, rest - weight)
                if index < paths:
                    placements.append(placement)
                    node, rest = child, rest - weight
                    break
                index -= paths
        return tuple(reversed(placements))

    def _paths(self, size: int, node: int, rest: int) -> int:
        if size == 0:
            return int(rest == 0 and node == HAS_DISTANCE)
        if not 0 <= rest <= self._heaviest[size][node]:
            return 0
        paths = self._known.get((size, node, rest))
        if paths is None:
            edges = self._edges(size, node)
            paths = sum(self._paths(size - 1, child, rest - weight) for child, weight in edges)
            if len(self._known) == MAX_PAIRS:
                raise OutOfReachError(
                    f"distance {self.distance} passes the limit of {MAX_PAIRS} entries"
                )
            self._known[size, node, rest] = paths
        return paths
