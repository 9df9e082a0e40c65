"""The puzzles that the vectors are about."""

from oracle import Puzzle

RGB = ["red", "green", "blue"]

CLASSIC = Puzzle("classic", ["disc"], ["d//"], [["//d"]])
BICOLOUR = Puzzle("bicolour", ["teal", "amber"], ["t//a", "a//t"], [["a//t"]])
TRICOLOUR = Puzzle("tricolour", ["red", "blue", "white"], ["r/b/w"], [["w/r/b"]])
# Several goals, in a pattern of two entries that are not in canonical order.
MERGE = Puzzle("merge", ["teal", "amber"], ["t//a"], [["/at/|/ta/", "/ta/|t/a/"]])
MIRROR = Puzzle("mirror", ["amber", "teal"], ["t//a"], [["a//t"]])
CYCLIC = BICOLOUR._replace(name="cyclic-bicolour", only_moves=["AB", "BC", "CA"])
ADJACENT = CLASSIC._replace(name="adjacent", only_moves=["AB", "BA", "BC", "CB"])

FOUR_PEGS = Puzzle("four-pegs", ["disc"], ["d///"], [["///d"]])
# Its first choice is not the first in edge order.
FIVE_PEGS = Puzzle("five-pegs", ["disc"], ["d////"], [["///d/|////d"]])
SIX_OF_EACH = Puzzle(
    "six-of-each",
    [*RGB, "white", "yellow", "pink"],
    ["p/////", "/y////", "w/////"],
    [["/////p", "////y/", "/////w"]],
)
# A size has over 250 placements, so their numbers take the long form.
FOUR_COLOURS = Puzzle("four-colours", [*RGB, "white"], ["rg/bw/"], [["wbgr//"]])
TWINS = Puzzle("twins", ["disc"], ["dd//"], [["//dd"]])
EITHER_PEG = Puzzle("either-peg", ["disc"], ["d//"], [["/d/"], ["//d"]])
FLIP = Puzzle("flip", ["red", "blue"], ["r//"], [["//r"]], turns_to="br")
MAGNETIC = FLIP._replace(name="magnetic", goals=[["//r|//b"]], apart=["rb"])
RAINBOW = Puzzle(
    "rainbow", RGB, ["r//", "g//", "b//"], [["//r", "//g", "//b"]], apart=["rr", "gg", "bb"]
)
LUNDON = Puzzle("lundon", RGB, ["r//"], [["//r"]], turns_to="gbr", apart=["rg", "rb", "gb"])
LONDON = Puzzle("london", RGB, ["gr/b/"], [["b/rg/"]], heights=[3, 2, 1])
BARRED = Puzzle("barred", ["teal", "amber"], ["t//a"], [["a/t/"]], barred=["tC"])
# It has more than 2^53 paths, of which few are positions.
NARROW = Puzzle("narrow", ["disc"], ["d//"], [["d//"]], heights=[34, 1, 1])
# Its one size lies in 7,560 ways, of which 900 are positions.
TUBES = Puzzle("tubes", RGB, ["rg/gb/br/"], [["rr/gg/bb/"]], heights=[2, 2, 2, 2])
ONE_WAY = CLASSIC._replace(name="cyclic", only_moves=CYCLIC.only_moves)
ONE_WAY_LONDON = LONDON._replace(name="one-way-london", only_moves=CYCLIC.only_moves)
ONE_WAY_MAGNETIC = MAGNETIC._replace(name="one-way-magnetic", only_moves=CYCLIC.only_moves)
# Most of its positions cannot be reached from each other.
CRAMPED = LONDON._replace(name="cramped", goals=[["g/r/b"]], heights=[2, 1, 1])
# No disc can come back to A. So towards most goals, some edges have a weight and no path to leaf 0.
NO_WAY_BACK = Puzzle(
    "no-way-back",
    ["disc"],
    ["d///"],
    [["//d/"]],
    only_moves=["AB", "AD", "BC", "CD", "DA", "DB"],
    barred=["dD"],
)
# Each colour comes twice in the first, so its pairs are renamed. Those of the second are not.
DOUBLES = Puzzle("doubles", ["teal", "amber"], ["ta/ta/"], [["/aa/tt"]], heights=[2, 2, 2])
UNEVEN = Puzzle("uneven", ["teal", "amber"], ["tt/a/"], [["//att"]])
# Its start is a dead end. It is tests/fixtures/v3/every-key.toml.
EVERY_KEY = Puzzle(
    "every-key",
    RGB,
    ["r///g", "bb///", "/g//"],
    [["/r//g|/g//r", "//bb/", "g///|r///"], ["//rg/", "///bb", "/g//"]],
    only_moves=["AB", "BA", "BC", "CB", "CD", "DC", "DA"],
    turns_to="grb",
    apart=["gg"],
    barred=["rD"],
    heights=[4, 3, 3, 3],
)
