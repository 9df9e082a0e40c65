"""Files that test opening in version 4: most are pairs of bicolour 1 with one thing broken."""

from collections.abc import Iterator

import files
import files_v3
import pairs_writer
import writer as w
from files import Broken
from files_v3 import DEAD, IMPOSSIBLE, LEVEL
from oracle import search_pairs
from puzzles import BICOLOUR

PARTS = pairs_writer.fields(BICOLOUR, 1, search_pairs(BICOLOUR, 1))
PAYLOAD = b"".join(PARTS.values())
SOUND = w.file_of(PARTS)
RENAMED_NODE = [LEVEL] * 72
PLAIN_NODE = [LEVEL] * 144


def changed(**parts: bytes) -> bytes:
    return w.file_of(PARTS, **parts)


def pairs_as_table() -> Iterator[Broken]:
    yield "a pairs table", SOUND, "is a pairs table"
    yield "version 4, in 16 bytes", w.with_crc(w.little(4, 4)), "is a pairs table"


def damaged_as_table() -> Iterator[Broken]:
    yield "version 4's payload in version 3", w.summed_file(PAYLOAD, 3), "does not begin as"
    in_version_1 = w.file_around(w.frame(PAYLOAD), len(PAYLOAD))
    yield "version 4's payload in version 1", in_version_1, "does not begin as"
    yield "a pairs table with a flipped bit", files.flipped(SOUND, len(SOUND) - 1), "CRC"


def tables_as_pairs() -> Iterator[Broken]:
    yield "a table of version 1", files.SOUND, "is a table for one goal"
    yield "a table of version 2", files.changed(mark=b"\0\x19"), "is a table for one goal"
    yield "a table of version 3", files_v3.changed(), "is a table for one goal"


def broken_containers() -> Iterator[Broken]:
    yield "no bytes", b"", "signature"
    yield "a flipped bit", files.flipped(SOUND, len(SOUND) - 1), "CRC"
    yield "version 0", w.summed_file(PAYLOAD, 0), "version 0"
    yield "half a payload's CRC", w.file_around(b"\0\0", len(PAYLOAD), 4), "inside its header"
    other_sum = w.file_around(bytes(4) + w.frame(PAYLOAD), len(PAYLOAD), 4)
    yield "another payload's CRC", other_sum, "its CRC"
    yield "version 3's mark", w.summed_file(b"\xff" + PAYLOAD[1:], 4), "does not begin as"
    yield "only the mark", w.summed_file(b"\xfe", 4), "ends early"


def broken_heads() -> Iterator[Broken]:
    yield "a bad name", changed(name=w.byte_list(b"nul")), "not allowed"
    yield "a goal past the width", changed(goals=w.goals([[[12]]])), "placement 12 is past"
    yield "a start that is too high", changed(heights=w.varints([0, 2, 2])), "start is impossible"
    yield "renamed, with colours apart", changed(apart=w.pairs([[0, 1]])), "whole nodes of 144"
    yield "renamed, with a colour barred", changed(barred=w.pairs([[0, 1]])), "whole nodes of 144"


def broken_layers() -> Iterator[Broken]:
    level = RENAMED_NODE[1:]
    for name, layers, words in [
        ("the root of an ordinary table", [[LEVEL] * 12], "whole nodes of 72"),
        ("a root that is not renamed", [PLAIN_NODE], "one root"),
        ("two renamed layers", [RENAMED_NODE, RENAMED_NODE], "whole nodes of 144"),
        ("a fourth leaf", [[*level, (3, 0)]], "missing node 3"),
        ("a child past its layer", [PLAIN_NODE, [*PLAIN_NODE[1:], (1, 0)]], "missing node 1"),
        ("a weight where there is no route", [[*level, (w.DEAD_END, 1)]], "to no distance"),
        ("no route at all", [[DEAD, IMPOSSIBLE] * 36], "no position has a distance"),
        ("a weight of 2^53", [[*level, (0, 2**53)]], "2^53"),
    ]:
        yield name, changed(layers=w.layers(*layers)), words
    yield "a byte after the layer", changed(layers=PARTS["layers"] + b"\0"), "follow the last"


def damaged() -> Iterator[Broken]:
    for group in (broken_containers, broken_heads, broken_layers):
        yield from group()
