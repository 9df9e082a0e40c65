"""The rules that make positions impossible, in the puzzle's own words."""

from collections.abc import Sequence
from typing import NamedTuple

from ._payload import PEG_NAMES, Payload
from ._position import Disc


class _Breach(NamedTuple):
    rule: str  # as in "red may not touch blue"
    touched: Disc | None = None
    is_too_high: bool = False


def _named(puzzle: Payload, disc: Disc) -> str:
    return f"{puzzle.colours[disc.colour]} {disc.size}"


def _breach(puzzle: Payload, peg: int, stack: Sequence[Disc], colour: int) -> _Breach | None:
    """The rule that a disc of this colour would break on top of a stack."""
    name = puzzle.colours[colour]
    if (colour, peg) in puzzle.barred:
        return _Breach(f"{name} may not be on peg {PEG_NAMES[peg]}")
    if stack and tuple(sorted((colour, stack[-1].colour))) in puzzle.apart:
        return _Breach(f"{name} may not touch {puzzle.colours[stack[-1].colour]}", stack[-1])
    if puzzle.heights and puzzle.heights[peg] == len(stack):
        discs = f"{len(stack)} disc{'' if len(stack) == 1 else 's'}"
        return _Breach(f"peg {PEG_NAMES[peg]} holds only {discs}", is_too_high=True)
    return None


def stack_fault(puzzle: Payload, peg: int, stack: Sequence[Disc]) -> str | None:
    """Why a stack is impossible, if it is."""
    for height, disc in enumerate(stack):
        if breach := _breach(puzzle, peg, stack[:height], disc.colour):
            place = f"is on peg {PEG_NAMES[peg]}"
            if breach.touched:
                place = f"lies on {_named(puzzle, breach.touched)}"
            return f"{_named(puzzle, disc)} {place}, and {breach.rule}"
    return None


def landing_fault(puzzle: Payload, peg: int, stack: Sequence[Disc], disc: Disc) -> str | None:
    """Why a lifted disc may not land on a stack, if it may not."""
    turned = puzzle.turn[disc.colour]
    breach = _breach(puzzle, peg, stack, turned)
    if breach is None:
        return None
    lifted = _named(puzzle, disc)
    if breach.is_too_high:
        return f"{lifted} does not fit: {breach.rule}"
    if turned != disc.colour:
        return f"{lifted} would turn {puzzle.colours[turned]}, and {breach.rule}"
    if breach.touched:
        return f"{lifted} would land on {_named(puzzle, breach.touched)}, and {breach.rule}"
    return f"{lifted} cannot go there: {breach.rule}"
