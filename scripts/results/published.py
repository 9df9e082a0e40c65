"""Other people's figures and lists, to set beside ours."""

from math import isqrt

# Nathan Bowler, Cut the Knot, 2004: his towers are on pegs 0 and 1.
BOWLER_PEGS = "021"
BOWLER_LIST = (
    "10.12.02.02.01.20.20.21.01.01.02.10.10.12.12.02.02.10.21.21.20.20.10.10.21.02.02.01.20.21"
)


def bowler_total(n: int) -> int:
    """His totals for one and two sizes, and his formula from three."""
    return {1: 3, 2: 10}.get(n) or 11 * ((1 << n - 1) - 1) - 3 * (n - 2)


# Bodo Zinser, OEIS A290187, 2017, and its note, 2018.
ZINSER_TOTALS = [5, 23, 68, 168, 377, 801, 1657, 3377, 6825, 13729, 27545, 55185]
ZINSER_LISTS = {
    2: "31-21-23-13-13-13-12-31-31-31-32-12-12-12-31-21-21-21-23-13-13-12-31",
    3: "12, 32, 31, g2021, 23, g1023, 12, g3022, 31, g2031, 23, g1033, 12, g3042, "
    "31, 23, 23, 21, 32",
}


def four_pegs(n: int) -> int:
    """OEIS A007664, which Thierry Bousch proved to be the minimum for every n (2014)."""
    return sum(2 ** ((isqrt(8 * k + 1) - 1) // 2) for k in range(n))


FOUR_PEGS = [four_pegs(n) for n in range(1, 27)]

# Each puzzle's file credits its values.
MINIMA = {
    "magnetic": [1, 4, 11, 30, 83, 236, 687, 2026, 6023, 17984, 53819, 161254],
    "rainbow": [1, 3, 7, 19, 43, 99, 235, 535, 1239, 2879, 6619, 15323],
    "lundon": [3, 6, 15, 39, 105, 285, 777, 2121, 5793, 15825],
    "reversi": [1, 4, 7, 12, 17, 24, 35, 50, 67],
    "four-pegs": FOUR_PEGS,
    "five-pegs": [1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55],
    "star": [2, 6, 12, 20, 32, 48, 66, 90, 122, 158, 206, 260, 324, 396],
    "adjacent-four-pegs": [3, 10, 19, 34, 57, 88, 123, 176, 253, 342, 449, 572, 749, 980, 1261],
}

# Paul Zimmermann and Martin Ehrenstein: OEIS A338024, A292764 and A338089.
CYCLIC_FOUR_PEGS = {
    "cyclic-four-pegs-to-b": "1 6 15 28 57 98 179 304 521 894 1519 2576 4381 7434 12603 21380 "
    "36265 61486 104263 176808 299797",
    "cyclic-four-pegs-to-c": "2 8 18 36 66 120 210 360 618 1052 1790 3040 5162 8756 14854 25192 "
    "42722 72444 122846 208304 353210",
    "cyclic-four-pegs": "3 10 21 40 75 134 233 400 683 1166 1981 3364 5711 9690 16433 27872 47267 "
    "80150 135909 230460 390775",
}
MINIMA |= {name: [int(term) for term in terms.split()] for name, terms in CYCLIC_FOUR_PEGS.items()}

# The conjecture in those entries, by Zimmermann, Colin Barker and Pontus von Brömssen: its
# coefficients, and the first n of each.
CYCLIC_CONJECTURE = [1, 1, 1, 0, -2]
CYCLIC_CONJECTURE_FROM = dict(zip(CYCLIC_FOUR_PEGS, [12, 11, 10], strict=True))

# By puzzle and figure. The eccentricities are Richard Korf's, as OEIS A382111 has them, and the
# numbers of solutions are OEIS A143807.
LISTS = {(name, "minimum"): terms for name, terms in MINIMA.items()} | {
    ("four-pegs", "eccentricity"): [*FOUR_PEGS[:14], 130, 161, 193, 225, 257, 294],
    ("four-pegs", "optimal_solutions"): [1, 2, 2, 22, 40, 18, 2468, 11698, 11426, 2178, 74056628],
}
SEQUENCES = {name: dict(enumerate(terms, 1)) for name, terms in LISTS.items()}

# Fred Lunnon's survey: below 27 discs checkers takes as many moves as four pegs, except that he has
# 137 at 15, and leaves 21 open.
CHECKERS_OPEN_AT = 21
CHECKERS = {n: four_pegs(n) for n in range(1, 27) if n != CHECKERS_OPEN_AT} | {15: 137}
SEQUENCES["checkers", "minimum"] = CHECKERS


def compare(puzzle: str, figure: str, found: dict[int, int]) -> set[int]:
    """The sizes for which a term is both ours and published. Raises unless they agree there."""
    expected = SEQUENCES.get((puzzle, figure), {})
    shared = found.keys() & expected.keys()
    for n in shared:
        if found[n] != expected[n]:
            raise ValueError(
                f"the {figure} of {puzzle} {n} is {found[n]}, but {expected[n]} is published"
            )
    return shared
