"""The pages' tables of the terms in sequences.csv, each beside what is published of it."""

from collections.abc import Callable, Iterator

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
    return PROVED if n <= proved(puzzle, figure) else sequences.COMPUTED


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
            "[cyclic on four pegs](other-results.md#one-way-round-four-pegs)",
            f"{known(cyclic)} terms",
            f"{max(terms(cyclic))} terms",
            f"proved tables to {proved(cyclic)}, then a computation with no proof",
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


def right_side(coefficients: list[str]) -> str:
    text = ""
    for back, factor in enumerate(map(int, coefficients), 1):
        if factor:
            size = abs(factor) if abs(factor) > 1 else ""
            text += f" {'+' if factor > 0 else '−'} {size}a(n−{back})"
    return text.removeprefix(" + ").strip()


def recurrences() -> str:
    def line(puzzle: str) -> list[int | str]:
        fit = product.fit(puzzle)
        first, last, coefficients = fit["begins"], fit["checked_to"], fit["coefficients"]
        spare = last + 1 - first - len(coefficients)
        return [puzzle.replace("-", " "), right_side(coefficients), f"{first} to {last}", spare]

    names = "puzzle | a(n), fitted and not proved | holds for n | terms to spare"
    return table(names, "---|---|---|--:", map(line, RESTRICTED))


def cyclic_four_pegs() -> str:
    """The page says that the conjecture holds for every term here, so this checks that."""
    for puzzle, first in published.CYCLIC_CONJECTURE_FROM.items():
        fit, expected = (
            product.fit(puzzle),
            (published.CYCLIC_CONJECTURE, first, max(terms(puzzle))),
        )
        if (fit["coefficients"], fit["begins"], fit["checked_to"]) != expected:
            raise ValueError(f"the minima of {puzzle} leave the conjecture")
    if len({(known(puzzle), proved(puzzle)) for puzzle in CYCLIC}) > 1:
        raise ValueError("the three goals share one column for their evidence")
    names, rule = headings(*(link(f"to {peg}", it) for peg, it in zip("BCD", CYCLIC, strict=True)))
    rows = enumerate(side_by_side([terms(puzzle) for puzzle in CYCLIC]), 1)
    lines = ([*row, evidence(CYCLIC[0], n)] for n, row in rows if n >= known(CYCLIC[0]))
    return table(f"{names} | rests on", f"{rule}|---", lines)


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
    "four pegs": four_pegs,
    "reversi and checkers": reversi_and_checkers,
    "towers": towers,
}
