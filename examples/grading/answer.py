"""Stands in for a language model: reads instances, and writes a game for each.

It knows only the textbook method for three pegs, so it often wastes moves on four.
"""

import json
import re
import sys


def gather(pegs: dict[int, int], size: int, target: int) -> list[str]:
    """The moves that bring this size and all smaller ones to a peg. Pegs count from 1."""
    if size == 0:
        return []
    source = pegs[size]
    if source == target:
        return gather(pegs, size - 1, target)
    aside = gather(pegs, size - 1, min({1, 2, 3} - {source, target}))
    pegs[size] = target
    move = f"Move disk {size} from Peg {source} to Peg {target}"
    return [*aside, move, *gather(pegs, size - 1, target)]


def answer(position: str) -> str:
    stacks = enumerate(position.split("/"), 1)
    pegs = {int(size): peg for peg, stack in stacks for size in re.findall(r"\d+", stack)}
    moves = "\n".join(gather(pegs, len(pegs), 4))
    return f"The largest disk goes first.\n<answer>\n{moves}\n</answer>"


for line in sys.stdin:
    instance = json.loads(line)
    position = instance["position"]
    game = {"id": instance["index"], "model": "textbook", "from": position}
    print(json.dumps({**game, "moves": answer(position)}))
