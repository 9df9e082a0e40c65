"""The pages' tables of the terms in sequences.csv, each beside what is published of it."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import product
import published
import sequences
from markdown import table
from published import CHECKERS_OPEN_AT
from sequences import PROVED, terms

RESTRICTED = [
    f"{moves}-{puzzle}" for puzzle in ("bicolour", "tricolour") for moves in ("cyclic", "adjacent")
]
CYCLIC = list(published.CYCLIC_FOUR_PEGS)
TOWERS = ["bicolour-four-pegs", "tricolour-four-pegs", "four-colour"]


def confirmed(puzzle: str, figure: str) -> set[int]:
    return published.compare(puzzle, figure, terms(puzzle, figure, PROVED))


def known(puzzle: str, figure: str = "minimum") -> int:
    return len(confirmed(puzzle, figure))


def proved(puzzle: str, figure: str = "minimum") -> int:
    return max(terms(puzzle, figure, PROVED))


def link(text: str, puzzle: str, figure: str = "minimum") -> str:
    return f"[{text}](results/{sequences.b_file_name(puzzle, figure)})"


def headings(*names: str) -> tuple[str, str]:
    return " | ".join(["n", *names]), "|".join(["--:"] * (1 + len(names)))


def side_by_side(columns: list[dict[int, int]]) -> Iterator[list[int | str]]:
    return ([n, *(it.get(n, "") for it in columns)] for n in max(columns, key=len))


def evidence(puzzle: str, n: int, figure: str = "minimum") -> str:
    if n <= known(puzzle, figure):
        return "proved table; published"
    return PROVED if n <= proved(puzzle, figure) else sequences.THEOREM


def news() -> str:
    cyclic, solutions = CYCLIC[-1], ("four-pegs", "optimal_solutions")
    two, three = (proved(puzzle, "diameter") for puzzle in ("bicolour", "tricolour"))
    towers = "{}, {} and {} sizes".format(*map(proved, TOWERS))
    lines = [
        ("[bicolour minimum](#bicolour)", "7 sizes", "every size", "a theorem"),
        (
            "[diameters of bicolour and tricolour](#diameters)",
            "none found",
            f"{two} and {three} sizes",
            "proved tables",
        ),
        (
            "[cyclic on four pegs](cyclic.md)",
            f"{known(cyclic)} terms, and a conjecture",
            "every size",
            "a theorem",
        ),
        (
            "[shortest solutions on four pegs](other-results.md#shortest-solutions-on-four-pegs)",
            f"{known(*solutions)} terms",
            f"{proved(*solutions)} terms",
            "proved tables",
        ),
        (
            "[reversi](other-results.md#reversi-and-checkers)",
            f"{known('reversi')} terms, marked for a recheck",
            f"{proved('reversi')} terms",
            "proved tables",
        ),
        (
            f"[checkers at {CHECKERS_OPEN_AT} discs](other-results.md#reversi-and-checkers)",
            "from 321 to 337 moves",
            f"{terms('checkers')[CHECKERS_OPEN_AT]} moves",
            "a proved table",
        ),
        (
            "[two, three and four colours on four pegs](other-results.md#several-towers)",
            "none found",
            towers,
            "proved tables",
        ),
    ]
    return table("figure | published | here | rests on", "---|---|---|---", lines)


def diameters() -> str:
    figures = {"diameter": "diameter", "pair_distance_sum": "sum over all pairs"}
    names = [(puzzle, figure) for puzzle in ("bicolour", "tricolour") for figure in figures]
    links = (link(f"{puzzle} {figures[figure]}", puzzle, figure) for puzzle, figure in names)
    return table(*headings(*links), side_by_side([terms(*name) for name in names]))


def restricted() -> str:
    links = (link(puzzle.replace("-", " "), puzzle) for puzzle in RESTRICTED)
    columns = [terms(puzzle, rests_on=PROVED) for puzzle in RESTRICTED]
    return table(*headings(*links), side_by_side(columns))


def right_side(coefficients: list[int]) -> str:
    text = ""
    for back, factor in enumerate(coefficients, 1):
        if factor:
            size = abs(factor) if abs(factor) > 1 else ""
            text += f" {'+' if factor > 0 else '−'} {size}a(n−{back})"
    return text.removeprefix(" + ").strip()


def recurrences() -> str:
    def line(puzzle: str) -> list[int | str]:
        theorem = product.recurrence(puzzle)
        return [puzzle.replace("-", " "), right_side(theorem.coefficients), theorem.begins]

    return table("puzzle | a(n) | for every n from", "---|---|--:", map(line, RESTRICTED))


def cyclic_four_pegs() -> str:
    """The pages say that the theorem is just what was conjectured, so this checks that."""
    for puzzle, first in published.CYCLIC_CONJECTURE_FROM.items():
        theorem = product.recurrence(puzzle)
        if (theorem.coefficients, theorem.begins) != (published.CYCLIC_CONJECTURE, first):
            raise ValueError(f"the minima of {puzzle} leave the conjecture")
    if len({(known(puzzle), proved(puzzle)) for puzzle in CYCLIC}) > 1:
        raise ValueError("the three goals share one column for their evidence")
    names, rule = headings(*(link(f"to {peg}", it) for peg, it in zip("BCD", CYCLIC, strict=True)))
    rows = enumerate(side_by_side([terms(puzzle) for puzzle in CYCLIC]), 1)
    shown = range(known(CYCLIC[0]), proved(CYCLIC[0]) + 1)
    lines = ([*row, evidence(CYCLIC[0], n)] for n, row in rows if n in shown)
    return table(f"{names} | rests on", f"{rule}|---", lines)


def cyclic_first_terms() -> str:
    def line(peg: str, puzzle: str) -> list[int | str]:
        theorem = product.recurrence(puzzle)
        first = ", ".join(map(str, theorem.terms(theorem.begins - 1)))
        return [peg, first, theorem.begins, link("b-file", puzzle)]

    names = "goal | a(1), a(2), … | the recurrence holds from n | more terms"
    return table(names, "---|---|--:|---", map(line, "BCD", CYCLIC))


def cyclic_weights() -> str:
    """The differences of the minima to D, over the period of the certificate's cycle."""

    def line(height: int) -> list[int]:
        values, firsts = [terms(CYCLIC[-1])[height + 4 * k] for k in range(5)], []
        while values:
            firsts.append(values[0])
            values = [later - earlier for earlier, later in pairwise(values)]
        return [height, *firsts]

    return table(*headings("a", "Δa", "Δ²a", "Δ³a", "Δ⁴a"), map(line, range(23, 27)))


def four_pegs() -> str:
    figures = {name: name for name in ("minimum", "eccentricity")}
    figures["optimal_solutions"] = "shortest solutions"
    return with_new_terms_in_bold([(text, "four-pegs", figure) for figure, text in figures.items()])


def with_new_terms_in_bold(columns: list[tuple[str, str, str]]) -> str:
    def cell(puzzle: str, figure: str, n: int) -> int | str:
        value = terms(puzzle, figure).get(n, "")
        is_new = n not in confirmed(puzzle, figure)
        return f"**{value:,}**" if value and is_new else value

    sizes = range(1, max(proved(puzzle, figure) for _, puzzle, figure in columns) + 1)
    lines = ([n, *(cell(puzzle, figure, n) for _, puzzle, figure in columns)] for n in sizes)
    return table(*headings(*(link(*column) for column in columns)), lines)


def reversi_and_checkers() -> str:
    return with_new_terms_in_bold([(name, name, "minimum") for name in ("reversi", "checkers")])


def towers() -> str:
    def line(puzzle: str) -> list[str]:
        listed = (
            link(", ".join(map(str, terms(puzzle, figure).values())), puzzle, figure)
            for figure in ("minimum", "eccentricity")
        )
        return [f"`{puzzle}`", *listed]

    return table("puzzle | minima, from 1 size | eccentricities", "---|---|---", map(line, TOWERS))


BLOCKS: dict[str, Callable[[], str]] = {
    "news": news,
    "diameters": diameters,
    "restricted": restricted,
    "recurrences": recurrences,
    "cyclic four pegs": cyclic_four_pegs,
    "cyclic first terms": cyclic_first_terms,
    "cyclic weights": cyclic_weights,
    "four pegs": four_pegs,
    "reversi and checkers": reversi_and_checkers,
    "towers": towers,
}
