"""Reads stacks of discs from text or from numbers, and sorts them by size."""

import operator
import re
import reprlib
from collections.abc import Iterable, Sequence

from ._errors import BadPositionError
from ._payload import PEG_NAMES
from ._placement import MAX_SIZES, Placement
from ._position import Disc, Notation

PEG_COUNTS = {3: "three", 4: "four", 5: "five", 6: "six"}
SIZED_DISC = re.compile("([1-9][0-9]{0,8})([a-z])")
UNSIZED_DISC = re.compile("()([a-z])")


def from_text(notation: Notation, text: str, has_one_size: bool) -> list[list[Disc]]:
    if not isinstance(text, str):
        raise BadPositionError(f"expected a position or its text, found {type(text).__name__}")
    stacks = text.split("/", notation.pegs)
    if len(stacks) != notation.pegs:
        expected = f"{PEG_COUNTS[notation.pegs]} pegs between slashes"
        raise BadPositionError(f"expected {expected}, found {reprlib.repr(text)}")
    is_sized = not has_one_size or re.search("[0-9]", text) is not None
    return [
        _parse_stack(notation.letters, stack, PEG_NAMES[i], is_sized)
        for i, stack in enumerate(stacks)
    ]


def _parse_stack(letters: str, text: str, peg: str, is_sized: bool) -> list[Disc]:
    pattern = SIZED_DISC if is_sized else UNSIZED_DISC
    expected = "a size and a letter" if is_sized else "a letter"
    discs = []
    at = 0
    while at < len(text):
        match = pattern.match(text, at)
        if not match:
            found = reprlib.repr(text[at:])
            raise BadPositionError(f"expected {expected} on peg {peg}, found {found}")
        if match[2] not in letters:
            raise BadPositionError(f'peg {peg} has letter {match[2]}, which is not in "{letters}"')
        discs.append(Disc(int(match[1]) if is_sized else 1, letters.index(match[2])))
        at = match.end()
    return discs


def from_numbers(notation: Notation, pegs: Iterable[Iterable[tuple[int, int]]]) -> list[list[Disc]]:
    expected = f"expected {PEG_COUNTS[notation.pegs]} stacks of (size, colour) in whole numbers"
    try:
        counted = zip(range(notation.pegs), pegs, strict=True)
        return [[Disc(*map(operator.index, disc)) for disc in peg] for _, peg in counted]
    except (TypeError, ValueError) as error:
        raise BadPositionError(expected) from error


def placements_in(notation: Notation, stacks: Sequence[Sequence[Disc]]) -> list[Placement]:
    """How each size lies, smallest first, whether or not it has the right discs."""
    sizes: list[list[list[int]]] = []
    for peg, discs in enumerate(stacks):
        under = MAX_SIZES
        for disc in discs:
            _check_disc(notation.letters, disc, under, PEG_NAMES[peg])
            under = disc.size
            while len(sizes) < disc.size:
                sizes.append([[] for _ in stacks])
            sizes[disc.size - 1][peg].append(disc.colour)
    if not sizes:
        raise BadPositionError("there are no discs")
    return [tuple(map(tuple, lists)) for lists in sizes]


def _check_disc(letters: str, disc: Disc, under: int, peg: str) -> None:
    size, colour = disc
    if not 1 <= size <= MAX_SIZES:
        raise BadPositionError(f"peg {peg} has size {size}; sizes are 1 to {MAX_SIZES}")
    if not 0 <= colour < len(letters):
        last = len(letters) - 1
        raise BadPositionError(f"peg {peg} has colour {colour}; colours are numbered 0 to {last}")
    if size > under:
        raise BadPositionError(
            f"peg {peg} has size {size} on size {under}; list each peg bottom first"
        )
