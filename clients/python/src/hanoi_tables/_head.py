"""Decodes and checks the head of a payload, which states the puzzle."""

from collections.abc import Callable, Sequence
from itertools import count, pairwise

from ._cursor import Cursor
from ._errors import DamagedError
from ._payload import PEG_NAMES, THREE_PEG_MOVES, Goal, Pairs, Payload
from ._placement import MAX_WIDTH, Placement, disc_set, one_of_each, placements_of

MAX_COLOURS = 6
MAX_DISCS = 10
MAX_PATTERN = 48
MAX_GOALS = 64
MAX_CHOICES = 2**16
NAME = r"(?!(aux|con|nul|prn|com[0-9]|lpt[0-9]|sha256sums)\Z)[a-z0-9][a-z0-9-]*"

Reader = Callable[[], int]


def _below(limit: int, what: str, read: Reader) -> Reader:
    def read_below() -> int:
        number = read()
        if number >= limit:
            raise DamagedError(f"{what} {number} is past the last, which is {limit - 1}")
        return number

    return read_below


def _read_names(cursor: Cursor, most_colours: int) -> tuple[str, tuple[str, ...]]:
    name = cursor.word("a puzzle's name", 64, NAME)
    colours = cursor.items(
        "colours", 1, most_colours, lambda: cursor.word("a colour", 32, "[a-z]+")
    )
    if len({colour[0] for colour in colours}) < len(colours):
        raise DamagedError(f"two of the colours {', '.join(colours)} share a first letter")
    return name, colours


def _stack_reader(cursor: Cursor, colours: int) -> Callable[[], tuple[int, ...]]:
    colour = _below(colours, "colour", cursor.byte)
    return lambda: cursor.items("discs on a placement's peg", 0, MAX_DISCS, colour)


def _read_goal(cursor: Cursor, width: int, choice: Reader) -> Goal:
    def entry() -> tuple[int, ...]:
        return cursor.items("choices in a goal entry", 1, width, choice)

    return cursor.items("goal entries", 1, MAX_PATTERN, entry)


def _check_placements(found: Sequence[Placement], expected: Sequence[Placement]) -> None:
    if found != expected:
        raise DamagedError("the placements are not those of the puzzle's discs, in edge order")


def _check_joined(moves: Sequence[str], pegs: int) -> None:
    for peg in PEG_NAMES[:pegs]:
        reached = {peg}
        for _ in range(pegs):
            reached |= {move[1] for move in moves if move[0] in reached}
        if len(reached) < pegs:
            raise DamagedError("expected a set of moves that joins every peg")


def _read_move_bits(cursor: Cursor) -> tuple[str, ...]:
    bits = _below(64, "set of moves", cursor.byte)()
    moves = tuple(move for bit, move in enumerate(THREE_PEG_MOVES) if bits >> bit & 1)
    _check_joined(moves, 3)
    return moves


def _read_basic_head(cursor: Cursor, moves: tuple[str, ...]) -> tuple[Payload, int]:
    name, colours = _read_names(cursor, 3)
    expected = placements_of(3, one_of_each(len(colours)))
    width = len(expected)
    choice = _below(width, "placement", cursor.byte)
    start = cursor.items("start entries", 1, MAX_PATTERN, choice)
    goal = _read_goal(cursor, width, choice)
    stack = _stack_reader(cursor, len(colours))
    found = cursor.items("placements", width, width, lambda: (stack(), stack(), stack()))
    _check_placements(found, expected)
    return Payload(name, colours, start, goal, [], moves), width


def _read_pairs(cursor: Cursor, what: str, first: Reader, second: Reader) -> Pairs:
    pairs = cursor.items(what, 0, 36, lambda: (first(), second()))
    if any(earlier >= later for earlier, later in pairwise(pairs)):
        raise DamagedError(f"the {what} are repeated or out of order")
    return pairs


def _read_moves(cursor: Cursor, pegs: int) -> tuple[str, ...]:
    peg = _below(pegs, "peg", cursor.byte)
    pairs = _read_pairs(cursor, "moves", peg, peg)
    for source, target in pairs:
        if source == target:
            raise DamagedError(f"a move has peg {source} twice")
    moves = tuple(PEG_NAMES[source] + PEG_NAMES[target] for source, target in pairs)
    _check_joined(moves, pegs)
    return moves


def _with_rules(cursor: Cursor, head: Payload) -> Payload:
    pegs, colours = cursor.byte(), len(head.colours)
    if not 3 <= pegs <= len(PEG_NAMES):
        raise DamagedError(f"expected 3 to 6 pegs, found {pegs}")
    moves = _read_moves(cursor, pegs)
    colour = _below(colours, "colour", cursor.byte)
    turn = cursor.items("colours in turn", colours, colours, colour)
    if len(set(turn)) < colours:
        raise DamagedError("turn is not a permutation of the colours")
    apart = _read_pairs(cursor, "colours kept apart", colour, colour)
    if any(lower > higher for lower, higher in apart):
        raise DamagedError("two colours kept apart are out of order")
    barred = _read_pairs(cursor, "barred pegs", colour, _below(pegs, "peg", cursor.byte))
    heights = cursor.items("heights", 0, pegs, lambda: cursor.varint(251))
    if len(heights) not in (0, pegs):
        raise DamagedError(f"expected no heights, or {pegs}")
    return head._replace(
        pegs=pegs, moves=moves, turn=turn, apart=apart, barred=barred, heights=heights
    )


def _read_goals(cursor: Cursor, width: int, choice: Reader) -> tuple[Goal, ...]:
    choices = count(1)

    def counted_choice() -> int:
        if next(choices) > MAX_CHOICES:
            raise DamagedError(f"the goals pass {MAX_CHOICES} choices")
        return choice()

    return cursor.items("goals", 1, MAX_GOALS, lambda: _read_goal(cursor, width, counted_choice))


def _read_general_head(cursor: Cursor) -> tuple[Payload, int]:
    head = _with_rules(cursor, Payload(*_read_names(cursor, MAX_COLOURS), (), (), []))
    stack = _stack_reader(cursor, len(head.colours))

    def placement() -> Placement:
        return cursor.items("pegs in a placement", head.pegs, head.pegs, stack)

    placements = cursor.items("placements", 1, MAX_WIDTH, placement)
    width = len(placements)
    choice = _below(width, "placement", lambda: cursor.varint(251))
    start = cursor.items("start entries", 1, MAX_PATTERN, choice)
    disc_sets = tuple(sorted({disc_set(placements[entry], head.turn) for entry in start}))
    for discs in disc_sets:
        if not 1 <= len(discs) <= MAX_DISCS:
            raise DamagedError(f"expected 1 to {MAX_DISCS} discs of a size, found {len(discs)}")
    _check_placements(placements, placements_of(head.pegs, disc_sets))
    goals = _read_goals(cursor, width, choice)
    head = head._replace(start=start, goal=goals[0], other_goals=goals[1:], disc_sets=disc_sets)
    return head, width


def read_head(cursor: Cursor, version: int) -> tuple[Payload, int]:
    """A payload that has no layers yet, and its width."""
    if version == 1:
        return _read_basic_head(cursor, THREE_PEG_MOVES)
    cursor.byte()  # the mark, which gave the version
    if version == 2:
        return _read_basic_head(cursor, _read_move_bits(cursor))
    return _read_general_head(cursor)
