"""True distances by plain search or by formula, sharing nothing with any reader."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, permutations, product
from typing import NamedTuple

Disc = tuple[int, int]  # size, colour
Stacks = tuple[tuple[Disc, ...], ...]  # the pegs from A, each bottom first
Distances = Mapping[Stacks, int | None]  # of every possible position; None at a dead end

PEGS = "ABCDEF"


def moves_among(pegs: int) -> list[str]:
    return ["".join(pair) for pair in permutations(PEGS[:pegs], 2)]


class Puzzle(NamedTuple):
    name: str
    colours: list[str]
    start: list[str]  # placements such as "t//a", from the largest size down
    goals: list[list[str]]  # patterns, whose entries have choices between bars
    only_moves: Sequence[str] = ()
    turns_to: str = ""  # by colour, a letter
    apart: Sequence[str] = ()  # such as "rb", the lower colour first
    barred: Sequence[str] = ()  # such as "rC"
    heights: Sequence[int] = ()

    @property
    def letters(self) -> str:
        return "".join(colour[0] for colour in self.colours)

    @property
    def pegs(self) -> int:
        return self.start[0].count("/") + 1

    @property
    def moves(self) -> list[str]:
        return sorted(self.only_moves) or moves_among(self.pegs)

    @property
    def turn(self) -> list[int]:
        return [self.letters.index(letter) for letter in self.turns_to or self.letters]

    @property
    def apart_numbers(self) -> list[list[int]]:
        return [[self.letters.index(letter) for letter in pair] for pair in self.apart]

    @property
    def barred_numbers(self) -> list[list[int]]:
        return [[self.letters.index(pair[0]), PEGS.index(pair[1])] for pair in self.barred]

    @property
    def is_plain(self) -> bool:
        """Whether its goal is the first choices, as docs/format.md has it."""
        has_rules = self.turns_to or self.apart or self.barred or self.heights
        disc_sets = {"".join(sorted(entry)) for entry in self.start}
        return not has_rules and len(self.goals) == len(disc_sets) == 1

    @property
    def is_basic(self) -> bool:
        has_one_of_each = sorted(self.start[0]) == sorted(self.letters + "//")
        return self.is_plain and has_one_of_each and len(self.colours) <= 3

    def ways_to_lie(self, entry: str) -> list[str]:
        """Every placement of an entry's discs, in edge order."""

        def colours_of(letter: str) -> set[str]:
            seen = {letter}
            for _ in self.turns_to if letter != "/" else "":
                seen |= {self.turns_to[self.letters.index(other)] for other in seen}
            return seen

        orders = set(permutations(entry))
        ways = {"".join(way) for order in orders for way in product(*map(colours_of, order))}
        return sorted(ways, key=self.colour_numbers)

    def placements(self) -> list[str]:
        """Every placement, in edge order."""
        every = {way for entry in self.start for way in self.ways_to_lie(entry)}
        return sorted(every, key=self.colour_numbers)

    def colour_numbers(self, placement: str) -> list[list[int]]:
        return [[self.letters.index(letter) for letter in peg] for peg in placement.split("/")]

    def stacks(self, largest_first: Iterable[str]) -> Stacks:
        layout = [self.colour_numbers(placement) for placement in largest_first]
        return tuple(
            tuple(
                (len(layout) - i, colour) for i, pegs in enumerate(layout) for colour in pegs[peg]
            )
            for peg in range(self.pegs)
        )

    def path(self, stacks: Stacks) -> tuple[str, ...]:
        """A position's placements, from the largest size down."""
        by_size: dict[int, list[str]] = defaultdict(lambda: [""] * self.pegs)
        for peg, discs in enumerate(stacks):
            for size, colour in discs:
                by_size[size][peg] += self.letters[colour]
        return tuple("/".join(by_size[size]) for size in sorted(by_size, reverse=True))

    def start_stacks(self, sizes: int) -> Stacks:
        return self.stacks(self.start[i % len(self.start)] for i in range(sizes))

    def goal_stacks(self, sizes: int) -> list[Stacks]:
        """Whatever fits a goal, possible or not, with the first choices first."""
        patterns = ([goal[i % len(goal)].split("|") for i in range(sizes)] for goal in self.goals)
        return [self.stacks(choice) for entries in patterns for choice in product(*entries)]

    def text(self, stacks: Stacks) -> str:
        return "/".join(
            "".join(f"{size}{self.letters[colour]}" for size, colour in peg) for peg in stacks
        )

    def keeps_the_rules(self, pegs: Sequence[str]) -> bool:
        """Takes each peg as the letters of its discs."""
        touching = {one + other for peg in pegs for one, other in pairwise(peg)}
        return not (
            any(pair in touching or pair[::-1] in touching for pair in self.apart)
            or any(pair[0] in pegs[PEGS.index(pair[1])] for pair in self.barred)
            or any(len(peg) > height for peg, height in zip(pegs, self.heights, strict=False))
        )


def possible_positions(puzzle: Puzzle, sizes: int) -> list[Stacks]:
    """In edge order. A rule that the larger discs break stays broken, so they are tried first."""
    found: list[tuple[tuple[str, ...], list[str]]] = [((), [""] * puzzle.pegs)]
    for i in range(sizes):
        ways = puzzle.ways_to_lie(puzzle.start[i % len(puzzle.start)])
        longer = (
            ((*path, way), [peg + more for peg, more in zip(pegs, way.split("/"), strict=True)])
            for path, pegs in found
            for way in ways
        )
        found = [(path, pegs) for path, pegs in longer if puzzle.keeps_the_rules(pegs)]
    return [puzzle.stacks(path) for path, _ in found]


def legal_moves(puzzle: Puzzle, stacks: Stacks) -> Iterator[tuple[str, Disc, Stacks]]:
    letters, turn = puzzle.letters, puzzle.turn
    for move in puzzle.moves:
        source, target = (PEGS.index(peg) for peg in move)
        if stacks[source] and not (
            stacks[target] and stacks[target][-1][0] < stacks[source][-1][0]
        ):
            size, colour = stacks[source][-1]
            after = list(stacks)
            after[source] = stacks[source][:-1]
            after[target] = (*stacks[target], (size, turn[colour]))
            if puzzle.keeps_the_rules(["".join(letters[c] for _, c in peg) for peg in after]):
                yield move, (size, colour), tuple(after)


def search(puzzle: Puzzle, sizes: int) -> Distances:
    """Every position's distance, in edge order, by breadth-first search back from the goals."""
    positions = possible_positions(puzzle, sizes)
    earlier = defaultdict(list)
    for stacks in positions:
        for _, _, after in legal_moves(puzzle, stacks):
            earlier[after].append(stacks)
    distances = dict.fromkeys(set(puzzle.goal_stacks(sizes)).intersection(positions), 0)
    queue = deque(distances)
    while queue:
        stacks = queue.popleft()
        for before in earlier[stacks]:
            if before not in distances:
                distances[before] = distances[stacks] + 1
                queue.append(before)
    return {stacks: distances.get(stacks) for stacks in positions}


def search_pairs(puzzle: Puzzle, sizes: int) -> dict[Stacks, Distances]:
    """By goal, in edge order: every position's distance to it."""
    return {
        goal: search(puzzle._replace(goals=[list(puzzle.path(goal))]), sizes)
        for goal in possible_positions(puzzle, sizes)
    }


def classic_distance(stacks: Stacks) -> int:
    """A disc off its target costs 2^(size − 1), and sends the smaller ones to the third peg."""
    peg_of = {size: peg for peg, discs in enumerate(stacks) for size, _ in discs}
    distance, target = 0, 2
    for size in sorted(peg_of, reverse=True):
        if peg_of[size] != target:
            distance += 2 ** (size - 1)
            target = 3 - target - peg_of[size]
    return distance
