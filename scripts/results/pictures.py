"""A puzzle's start and goal side by side, as a small SVG that reads on light and dark pages."""

import re

FILLS = {
    "amber": "#e8a020",
    "black": "#333333",
    "blue": "#3b76d1",
    "disc": "#9aa3ad",
    "green": "#2f9e55",
    "purple": "#8e56c2",
    "red": "#d6453d",
    "teal": "#0f948c",
    "white": "#f4f4f4",
    "yellow": "#e6c62e",
}
INK = "#767c84"
PEG_WIDTH, DISC_HEIGHT, ARROW_WIDTH = 34, 7, 26


def stacks(position: str) -> list[list[tuple[int, str]]]:
    pegs = (re.findall(r"(\d+)([a-z])", peg) for peg in position.split("/"))
    return [[(int(size), letter) for size, letter in peg] for peg in pegs]


def draw(start: str, goal: str, colours: list[str], heights: list[int] | None) -> str:
    fills = {colour[0]: FILLS[colour] for colour in colours}
    boards = [stacks(start), stacks(goal)]
    pegs = len(boards[0])
    sizes = max(size for peg in boards[0] for size, _ in peg)
    lengths = heights or [4] * pegs
    floor, across = max(lengths) * DISC_HEIGHT + 4, pegs * PEG_WIDTH

    lines, discs = [f"M{across + 6} {floor - 12}h14m-5-4l5 4l-5 4"], []
    for board, left in zip(boards, (0, across + ARROW_WIDTH), strict=True):
        lines.append(f"M{left} {floor + 1}h{across}")
        for number, (peg, length) in enumerate(zip(board, lengths, strict=True)):
            middle = left + number * PEG_WIDTH + PEG_WIDTH // 2
            lines.append(f"M{middle} {floor}v-{length * DISC_HEIGHT + 2}")
            for level, (size, letter) in enumerate(peg, 1):
                reach = 3 + 12 * size // sizes
                discs.append(
                    f'<rect x="{middle - reach}" y="{floor - level * DISC_HEIGHT}" '
                    f'width="{2 * reach}" height="{DISC_HEIGHT}" rx="3" fill="{fills[letter]}"/>\n'
                )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * across + ARROW_WIDTH}" '
        f'height="{floor + 3}" stroke="{INK}">\n'
        f'<path d="{"".join(lines)}" fill="none" stroke-width="2"/>\n{"".join(discs)}</svg>\n'
    )
