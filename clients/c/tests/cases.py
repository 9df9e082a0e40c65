"""Prints the shared vectors as calls of the checks in replay.c."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[3] / "tests" / "vectors"
VECTORS = json.loads((FOLDER / "vectors.json").read_bytes())


def literal(value):
    if value is None:
        return "HANOI_NO_DISTANCE"
    if isinstance(value, int):
        return f"{value}u"
    data = value.encode() if isinstance(value, str) else value
    return '"' + "".join(f"\\{byte:03o}" for byte in data) + '"'


def bytes_of(case):
    return (FOLDER / case["file"]).read_bytes() if "file" in case else bytes.fromhex(case["hex"])


def file_of(case):
    return f"{literal(bytes_of(case))}, {len(bytes_of(case))}"


def code(case):
    return "HANOI_" + case["error"].upper().replace("-", "_")


def call(function, first, *values):
    print(f"{function}({', '.join([first, *map(literal, values)])});")


def cases_of(table, group):
    return [case for case in VECTORS[group] if case["table"] == table["name"]]


def check_rules(table):
    call("check_pegs", "table", table["pegs"], bytes(table["heights"]))
    for colour, turn in enumerate(table["turn"]):
        apart = {sum(pair) - colour for pair in table["apart"] if colour in pair}
        barred = {peg for other, peg in table["barred"] if other == colour}
        bits = (sum(1 << number for number in numbers) for numbers in (apart, barred))
        call("check_colour", "table", colour, turn, *bits)
    for case in cases_of(table, "broken_rules"):
        call("check_broken_rule", "table", case["text"], case["move"] or "", case["says"])


def check_position(case):
    text, moves = case["text"], case["moves"]
    call("check_position", "table", text, case["distance"], len(moves), case["solution"])
    for rank, move in enumerate(moves):
        call("check_move", "table", text, rank, *move)
    for move in case["illegal"]:
        call("check_illegal", "table", text, move)


def check_counts(case):
    for distance, count in enumerate([*case["counts"], 0]):
        call("check_at_distance", "table", distance, count)


for table in VECTORS["tables"]:
    print(f"table = opened({file_of(table)});")
    check_rules(table)
    about = table["puzzle"], table["sizes"], " ".join(table["colours"])
    call(
        "check_info",
        "table",
        *about,
        table["start"],
        table["goal"],
        " ".join(table["allowed_moves"]),
    )
    for case in cases_of(table, "positions"):
        check_position(case)
    for case in cases_of(table, "at_distance"):
        check_counts(case)
    for case in cases_of(table, "refused_texts"):
        call("check_refused_text", f"table, {code(case)}", case["text"])
    for case in cases_of(table, "refused_moves"):
        call("check_illegal", "table", table["start"], case["move"])
    for case in cases_of(table, "refused_indices"):
        call("check_refused_index", f"table, {code(case)}", case["distance"], case["index"])
    print("check_null_arguments(table);\nhanoi_close(table);")
for pairs in VECTORS["pairs"]:
    print(f"pairs = {literal(bytes_of(pairs))};")
    file = f"pairs, {len(bytes_of(pairs))}"
    for table in pairs["towards"]:
        print(f"table = towards({file}, {literal(table['goal'])});")
        check_counts(table)
        for case in table["positions"]:
            check_position(case)
        print("hanoi_close(table);")
    for case in pairs["refused_texts"]:
        call("check_refused_goal", f"{file}, {code(case)}", case["text"])
for case in VECTORS["refused_pairs_files"]:
    call("check_refused_goal", f"{file_of(case)}, {code(case)}", "1d//")
for case in VECTORS["odd_files"]:
    call("check_odd_file", file_of(case), case["distance"])
for case in VECTORS["refused_files"]:
    call("check_refused_file", f"{file_of(case)}, {code(case)}")
for case in VECTORS["wrong_files"]:
    call("check_wrong_file", file_of(case), case["good_moves"])
