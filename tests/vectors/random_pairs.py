"""Prints the pairs tables of seeded random puzzles, as a list like `pairs` in vectors.json."""

import json
import random
from itertools import combinations_with_replacement

from answers import Case
from oracle import PEGS, Puzzle, moves_among, possible_positions
from pairs import pairs_case

PUZZLES = 60
MOST_PATHS = 220


def random_entry(chance: random.Random, letters: str, pegs: int) -> str:
    characters = chance.choices(letters, k=chance.choice([1, 1, 2])) + ["/"] * (pegs - 1)
    chance.shuffle(characters)
    return "".join(characters)


def random_moves(chance: random.Random, pegs: int) -> list[str]:
    """A cycle, which joins every peg, and some other moves."""
    cycle = {PEGS[peg] + PEGS[(peg + 1) % pegs] for peg in range(pegs)}
    return [move for move in moves_among(pegs) if move in cycle or chance.random() < 0.5]


def random_puzzle(chance: random.Random, name: str) -> Puzzle:
    colours = ["red", "green", "blue"][: chance.choice([1, 2, 2, 3])]
    letters = "".join(colour[0] for colour in colours)
    pegs = chance.choice([3, 3, 4])
    start = [random_entry(chance, letters, pegs) for _ in range(chance.randint(1, 2))]
    touching = map("".join, combinations_with_replacement(letters, 2))
    standing = (letter + peg for letter in letters for peg in PEGS[:pegs])
    return Puzzle(
        name,
        colours,
        start,
        goals=[start],
        only_moves=random_moves(chance, pegs),
        turns_to=chance.choice(["", "".join(chance.sample(letters, len(letters)))]),
        apart=[pair for pair in touching if chance.random() < 0.3],
        barred=[pair for pair in standing if chance.random() < 0.1],
        heights=chance.choice([[], [chance.randint(1, 4) for _ in range(pegs)]]),
    )


def cases() -> list[Case]:
    chance = random.Random(1997)
    found: list[Case] = []
    while len(found) < PUZZLES:
        puzzle = random_puzzle(chance, f"random-{len(found)}")
        sizes = 1 + len(found) % 3
        if len(puzzle.placements()) ** sizes > MOST_PATHS:
            continue
        if puzzle.start_stacks(sizes) in possible_positions(puzzle, sizes):
            found.append(pairs_case(puzzle, sizes, chance.random))
    return found


if __name__ == "__main__":
    print(json.dumps(cases()))
