"""Which positions a puzzle has, and what a move does. Nothing here knows a distance."""

import reprlib
from collections.abc import Sequence
from itertools import permutations

from ._constraints import landing_fault, stack_fault
from ._errors import BadPositionError, IllegalMoveError
from ._payload import PEG_NAMES, Payload
from ._placement import Placement, by_size, disc_set, kind_of
from ._position import Disc, Position, from_the_top, notation_of
from ._stacks import placements_in


class Rules:
    def __init__(self, puzzle: Payload) -> None:
        self._puzzle = puzzle
        letters = "".join(colour[0] for colour in puzzle.colours)
        self.notation = notation_of(letters, puzzle.pegs, puzzle.disc_sets)
        self.turn = puzzle.turn or tuple(range(len(letters)))
        is_constrained = puzzle.apart or puzzle.barred or puzzle.heights
        # Whether every size has the same discs and no rule constrains them, so all is possible.
        self.allows_all = not is_constrained and len(puzzle.disc_sets) <= 1
        start_of_two_sizes = Position(self.notation, by_size(puzzle.start, 2))
        self.has_one_size = self.fault(start_of_two_sizes) is not None

    def position(self, stacks: Sequence[Sequence[Disc]]) -> Position:
        placements = placements_in(self.notation, stacks)
        numbers = tuple([self.notation.numbers.get(placement, -1) for placement in placements])
        if (-1 in numbers or not self.allows_all) and (fault := self._fault(placements, stacks)):
            raise BadPositionError(fault)
        return Position(self.notation, numbers)

    def fault(self, position: Position) -> str | None:
        """Why a position in this notation is impossible, if it is."""
        if self.allows_all:
            return None
        placements = [self.notation.placements[number] for number in position._placements]
        return self._fault(placements, position.pegs)

    def _fault(self, placements: list[Placement], stacks: Sequence[Sequence[Disc]]) -> str | None:
        for index, entry in enumerate(by_size(self._puzzle.start, len(placements))):
            if fault := self._wrong_discs(placements[index], entry, index + 1):
                return fault
        faults = (stack_fault(self._puzzle, peg, stack) for peg, stack in enumerate(stacks))
        return next(filter(None, faults), None)

    def _wrong_discs(self, placement: Placement, start_entry: int, size: int) -> str | None:
        """Words for a disc too many, or else for one that is missing."""
        wanted = disc_set(self.notation.placements[start_entry], self.turn)
        unseen = list(wanted)
        for colour in (colour for stack in placement for colour in stack):
            kind = kind_of(colour, self.turn)
            if kind not in unseen:
                faults = {0: "is not in this puzzle", 1: "appears more than once"}
                count = wanted.count(kind)
                fault = faults.get(count, f"appears more than {count} times")
                return f"disc {self.notation.spell(Disc(size, colour))} {fault}"
            unseen.remove(kind)
        if unseen:
            return f"disc {self.notation.spell(Disc(size, unseen[0][0]))} is missing"
        return None

    def play(self, position: Position, move: str) -> tuple[Disc, Position]:
        """The disc that moves, and the position after."""
        if move not in self._puzzle.moves:
            raise IllegalMoveError(self._why_not_allowed(move))
        notation = self.notation
        source, target = PEG_NAMES.index(move[0]), PEG_NAMES.index(move[1])
        disc = next(from_the_top(position, source), None)
        if disc is None:
            raise IllegalMoveError(f"peg {move[0]} is empty")
        under = next(from_the_top(position, target), None)
        if under is not None and under.size < disc.size:
            moving, smaller = notation.spell(disc), notation.spell(under)
            raise IllegalMoveError(f"{moving} would land on the smaller {smaller} on peg {move[1]}")
        if not self.allows_all:
            stack = list(from_the_top(position, target))[::-1]
            if fault := landing_fault(self._puzzle, target, stack, disc):
                raise IllegalMoveError(fault)
        numbers = list(position._placements)
        placement = list(notation.placements[numbers[disc.size - 1]])
        placement[source] = placement[source][:-1]
        placement[target] += (self.turn[disc.colour],)
        numbers[disc.size - 1] = notation.numbers[tuple(placement)]
        return disc, Position(notation, tuple(numbers))

    def _why_not_allowed(self, move: str) -> str:
        pegs, allowed = PEG_NAMES[: self._puzzle.pegs], self._puzzle.moves
        if move not in map("".join, permutations(pegs, 2)):
            found = reprlib.repr(move)
            return f"expected two different pegs of A to {pegs[-1]}, such as AB, found {found}"
        moves = f"{', '.join(allowed[:-1])} and {allowed[-1]}"
        return f"{move} is not allowed: this puzzle's moves are {moves}"
