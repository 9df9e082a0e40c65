"""Files that test opening in version 3: most are magnetic 2 with one thing odd, broken or wrong."""

from collections.abc import Iterator, Sequence

import writer as w
from files import Broken
from oracle import Puzzle, search
from puzzles import CLASSIC, FOUR_PEGS, MAGNETIC

DISTANCES = search(MAGNETIC, 2)
PARTS = w.general_fields(MAGNETIC, 2, DISTANCES)
PLACEMENTS = [MAGNETIC.colour_numbers(placement) for placement in MAGNETIC.placements()]
MOVES = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]
LEVEL, DEAD, IMPOSSIBLE = (0, 0), (w.DEAD_END, 0), (w.IMPOSSIBLE, 0)
ROOT = [(0, 0)] * 6


def changed(**parts: bytes) -> bytes:
    return w.file_of(PARTS, **parts)


def all_at_one(puzzle: Puzzle, sizes: int, **parts: bytes) -> bytes:
    """A file that puts every position 1 move from the goal."""
    width = len(puzzle.placements())
    layers = w.layers(*[[(0, 0)] * width] * (sizes - 1), [(0, 1)] * width)
    return w.file_of({**w.general_head(puzzle), "layers": layers}, **parts)


def many_choices(count: int) -> bytes:
    """Goals of 40 entries of 60 choices, and then a shorter one."""
    puzzle = Puzzle("many", ["red", "blue", "white"], ["r/b/w"], [["w/r/b"]])
    entries = [[0] * min(60, count - done) for done in range(0, count, 60)]
    goals = [entries[first : first + 40] for first in range(0, len(entries), 40)]
    layers = w.layers([LEVEL] * 60)
    return w.file_of({**w.general_head(puzzle), "goals": w.goals(goals), "layers": layers})


def odd_but_sound() -> Iterator[tuple[str, bytes, int | None]]:
    """Names, files and the start's distance."""
    basic = w.general_fields(CLASSIC, 2, search(CLASSIC, 2))
    yield "a basic puzzle in version 3", w.file_of(basic), 3
    yield "a placement's number in its long form", changed(start=b"\1\xfb\4\0"), 4
    yield "the greatest heights", changed(heights=w.varints([2**16 - 1] * 3)), 4
    yield "64 goals", changed(goals=w.goals([[[0, 1]]] * 64)), 4
    yield "65,536 choices", many_choices(2**16), 0
    unused = w.layers([LEVEL] * 6 + [IMPOSSIBLE] * 6, ROOT)
    yield "a node with no distance, to which nothing leads", changed(layers=unused), 0
    dead_start = w.layers([LEVEL] * 4 + [DEAD] * 2, ROOT)
    yield "a start that is a dead end", changed(layers=dead_start), None
    quads = Puzzle("quads", ["disc"], ["dddd//"], [["//dddd"]])
    yield "a position of over 512 characters", all_at_one(quads, 48), 1


def broken_marks() -> Iterator[Broken]:
    payload = b"".join(PARTS.values())
    yield "version 3's payload in version 2", w.summed_file(payload, 2), "does not begin as"
    yield "version 2's payload in version 3", w.summed_file(b"\0\x3f", 3), "does not begin as"
    other_sum = w.file_around(bytes(4) + w.frame(payload), len(payload), 3)
    yield "another payload's CRC in version 3", other_sum, "its CRC"
    yield "only version 3's mark", w.summed_file(b"\xff", 3), "ends early"


def broken_rules() -> Iterator[Broken]:
    yield "a bad name in version 3", changed(name=w.byte_list(b"nul")), "not allowed"
    yield "seven colours", changed(colours=w.words(*"rbcdefg")), "1 to 6 colours"
    for pegs in (2, 7):
        yield f"{pegs} pegs", changed(pegs=bytes([pegs])), "3 to 6 pegs"
    for field, name, pairs, words in [
        ("moves", "a move to its own peg", [[0, 0], *MOVES], "peg 0 twice"),
        ("moves", "a move to a missing peg", [*MOVES, [2, 3]], "peg 3 is past"),
        ("moves", "a move twice", [MOVES[0], *MOVES], "out of order"),
        ("moves", "moves out of order", MOVES[::-1], "out of order"),
        ("moves", "no move out of C", MOVES[:4], "joins every peg"),
        ("apart", "a missing colour kept apart", [[0, 2]], "colour 2 is past"),
        ("apart", "the higher colour first", [[1, 0]], "out of order"),
        ("apart", "a pair twice", [[0, 1], [0, 1]], "out of order"),
        ("apart", "pairs out of order", [[1, 1], [0, 1]], "out of order"),
        ("barred", "a missing colour barred", [[2, 1]], "colour 2 is past"),
        ("barred", "a missing peg barred", [[1, 3]], "peg 3 is past"),
        ("barred", "a bar twice", [[1, 1], [1, 1]], "out of order"),
        ("barred", "bars out of order", [[1, 1], [1, 0]], "out of order"),
    ]:
        yield name, changed(**{field: w.pairs(pairs)}), words
    islands = w.pairs([[0, 1], [1, 0], [2, 3], [3, 2]])
    yield "two islands of pegs", all_at_one(FOUR_PEGS, 1, moves=islands), "joins every peg"
    yield "a turn for one colour of two", changed(turn=w.byte_list([0])), "colours in turn"
    yield "a turn to a missing colour", changed(turn=w.byte_list([1, 2])), "colour 2 is past"
    yield "two colours that turn to one", changed(turn=w.byte_list([1, 1])), "permutation"
    for count in (2, 4):
        yield f"{count} heights for 3 pegs", changed(heights=w.varints([2] * count)), "heights"
    yield "a height in four bytes", changed(heights=b"\3\2\2\xfc\2\0\0\0"), "begins with 252"


def broken_placements() -> Iterator[Broken]:
    def with_start(entry: Sequence[Sequence[int]]) -> bytes:
        return changed(placements=w.general_placements([entry]), start=w.varints([0]))

    first, *rest = PLACEMENTS
    for name, every, words in [
        ("no placements", [], "1 to 65535 placements"),
        ("the last placement missing", PLACEMENTS[:-1], "edge order"),
        ("a placement of other discs", [*PLACEMENTS, [[1, 1], [], []]], "edge order"),
        ("version 3's placements out of order", [*rest, first], "edge order"),
        ("a placement with four pegs", [[*first, []], *rest], "pegs in a placement"),
        ("a placement of a missing colour", [[[], [], [2]], *rest], "colour 2 is past"),
    ]:
        yield name, changed(placements=w.general_placements(every)), words
    yield "65,536 placements", changed(placements=w.varint(2**16)), "1 to 65535 placements"
    yield "a turn that the placements do not have", changed(turn=w.byte_list([0, 1])), "edge order"
    yield "a size with no discs", with_start([[], [], []]), "1 to 10 discs"
    yield "a size with 11 discs", with_start([[0] * 10, [0], []]), "1 to 10 discs"
    yield "discs that can lie in 67,584 ways", with_start([[0] * 10, [], []]), "over 65535"


def broken_patterns() -> Iterator[Broken]:
    for n in (0, 49):
        yield f"{n} start entries in version 3", changed(start=w.varints([4] * n)), "start entries"
        yield f"a goal of {n} entries", changed(goals=w.goals([[[0]] * n])), "goal entries"
    for n in (0, 65):
        yield f"{n} goals", changed(goals=w.goals([[[0]]] * n)), "1 to 64 goals"
    for n in (0, 7):
        yield f"an entry of {n} choices", changed(goals=w.goals([[[0] * n]])), "choices"
    yield "65,537 choices", many_choices(2**16 + 1), "65536 choices"
    yield "a start of placement 6", changed(start=w.varints([6])), "placement 6 is past"
    yield "a second goal past the width", changed(goals=w.goals([[[0]], [[6]]])), "6 is past"
    yield "a placement's number in four bytes", changed(start=b"\1\xfc\4\0\0\0"), "with 252"
    for name, rule in [
        ("touches", {"start": w.varints([4, 5])}),
        ("is barred", {"barred": w.pairs([[0, 0]])}),
        ("is too high", {"heights": w.varints([1, 2, 2])}),
    ]:
        yield f"a start that {name}", changed(**rule), "start is impossible"


def broken_layers() -> Iterator[Broken]:
    level = [LEVEL] * 5
    for name, layers, words in [
        ("a fourth leaf", [[*level, (3, 0)], ROOT], "missing node 3"),
        ("a weight on a dead end", [[*level, (w.DEAD_END, 1)], ROOT], "to no distance"),
        ("a weight on an impossible leaf", [[*level, (w.IMPOSSIBLE, 1)], ROOT], "to no distance"),
        ("a weight above dead ends", [ROOT + [DEAD] * 6, [*level, (1, 1)]], "to no distance"),
        ("no path to a distance", [[DEAD, IMPOSSIBLE] * 3, ROOT], "no position has a distance"),
        ("no position at distance 0", [[(0, 1)] * 6, ROOT], "short of a goal"),
        ("a goal off the first level path", [[(0, 1)] * 6 + ROOT, [*level, (1, 0)]], "short of"),
    ]:
        yield name, changed(layers=w.layers(*layers)), words


def damaged() -> Iterator[Broken]:
    for group in (broken_marks, broken_rules, broken_placements, broken_patterns, broken_layers):
        yield from group()


def wrong() -> Iterator[tuple[str, bytes, int]]:
    """Well-formed files, and how many moves a solution from the start makes before it fails."""
    start = MAGNETIC.start_stacks(2)
    unlisted = {stacks: distance for stacks, distance in DISTANCES.items() if stacks != start}
    yield "a start marked impossible", w.file_of(w.general_fields(MAGNETIC, 2, unlisted)), 0
    walled = {s: d if s == start or d == 0 else None for s, d in DISTANCES.items()}
    yield "a distance among dead ends", w.file_of(w.general_fields(MAGNETIC, 2, walled)), 0
    stuck = changed(heights=w.varints([2, 0, 0]))
    yield "a distance with no legal move", stuck, 0
