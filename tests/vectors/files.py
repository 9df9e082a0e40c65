"""Files that test opening: each is classic 2 with one thing odd, broken or wrong.

A broken file comes with words that the JavaScript and Python errors must hold, which shows that
the intended check refused it and not some later one.
"""

import zlib
from collections.abc import Iterator

import zstandard

import writer as w
from oracle import Puzzle, search
from puzzles import CLASSIC

DISTANCES = search(CLASSIC, 2)
PARTS = w.fields(CLASSIC, 2, DISTANCES)
PAYLOAD = b"".join(PARTS.values())
LENGTH = len(PAYLOAD)
SOUND = w.file_of(PARTS)
NODE = [(0, 0), (0, 1), (0, 1)]
LIMIT = 2**53

Broken = tuple[str, bytes, str]  # name, file, words of the error


def changed(**parts: bytes) -> bytes:
    return w.file_of(PARTS, **parts)


def framed(body: bytes) -> bytes:
    return w.file_around(body, LENGTH)


def flipped(file: bytes, at: int) -> bytes:
    return file[:at] + bytes([file[at] ^ 2]) + file[at + 1 :]


def odd_but_sound() -> Iterator[tuple[str, bytes, int | None]]:
    """Names, files and the start's distance."""
    whole = w.block(PAYLOAD)
    checksum = zstandard.ZstdCompressor(write_checksum=True).compress(PAYLOAD)[-4:]
    pieces = w.block(PAYLOAD[:9], last=False) + w.block(PAYLOAD[9:], last=False) + w.block(b"")
    frames = {
        "a raw block": w.frame(PAYLOAD),
        "three blocks, the last empty": w.frame_header(LENGTH) + pieces,
        "a window of exactly 8 MiB": w.frame_header(LENGTH, window=0x68) + whole,
        "a single segment": w.MAGIC + bytes([0x20, LENGTH]) + whole,
        "an eight-byte content size": w.MAGIC + b"\xe0" + w.little(LENGTH, 8) + whole,
        "dictionary 0, which is none": w.frame_header(LENGTH, flags=1, extra=b"\0") + whole,
        "a checksum in the frame": w.frame_header(LENGTH, flags=4) + whole + checksum,
    }
    for name, frame in frames.items():
        yield name, framed(frame), 3
    yield "free moves in version 2", changed(mark=b"\0\x3f"), 3
    yield "a long varint", changed(name=b"\xfd" + w.little(7, 8) + b"classic"), 3
    yield "the longest name", changed(name=w.byte_list(b"9-" * 32)), 3
    yield "a name that only begins like a reserved one", changed(name=w.byte_list(b"com10")), 3
    yield "the longest colour", changed(colours=w.words("d" * 32)), 3
    yield "the longest start pattern", changed(start=w.byte_list([2] * 48)), 3
    yield "a repeated goal choice", changed(goal=w.listed([w.byte_list([0, 0, 0])])), 3
    heaviest = w.layers([(0, 0), (0, 0), (0, LIMIT - 2)], NODE)
    yield "the heaviest path allowed", changed(layers=heaviest), LIMIT - 1


def newer() -> Iterator[Broken]:
    yield "version 5", w.file_around(w.frame(PAYLOAD), LENGTH, version=5), "version 5"
    yield "the last version, in 16 bytes", w.with_crc(b"\xff" * 4), "version 4294967295"


def broken_headers() -> Iterator[Broken]:
    yield "no bytes", b"", "signature"
    yield "a web page", b"<!doctype html><title>Not found</title>", "signature"
    yield "converted line ends", SOUND.replace(b"\r\n", b"\n", 1), "signature"
    yield "only the signature", SOUND[:8], "inside its header"
    yield "a good CRC of half a version", w.with_crc(b"\2\0"), "inside its header"
    yield "a good CRC of half a length", w.with_crc(SOUND[12:20]), "inside its header"
    yield "a flipped bit in the CRC", flipped(SOUND, 8), "CRC"
    yield "a flipped bit in the version", flipped(SOUND, 12), "CRC"
    yield "a flipped bit in a weight", flipped(SOUND, len(SOUND) - 1), "CRC"
    yield "the last byte lost", SOUND[:-1], "CRC"
    yield "a byte added", SOUND + b"\0", "CRC"
    yield "version 0", w.file_around(w.frame(PAYLOAD), LENGTH, version=0), "version 0"
    for length in (2**30 + 1, 2**32 + LENGTH, 2**64 - 1):
        yield f"a payload of {length} bytes", w.file_around(w.frame(PAYLOAD), length), "limit"


def broken_frames() -> Iterator[Broken]:
    header, whole, frame = w.frame_header(LENGTH), w.block(PAYLOAD), w.frame(PAYLOAD)
    frames = [
        ("no frame", b"", "no ordinary"),
        ("a bare payload", PAYLOAD, "no ordinary"),
        ("only a frame's magic", w.MAGIC, "zstd frame"),
        ("half a frame header", header[:-2], "zstd frame"),
        ("no content size", w.MAGIC + b"\0\x38" + whole, "declare"),
        ("another content size", w.frame_header(LENGTH + 1) + whole, "declare"),
        ("a window of 9 MiB", w.frame_header(LENGTH, window=0x69) + whole, "window"),
        ("a frame cut short", frame[:-1], "zstd frame"),
        ("no last block", header + w.block(PAYLOAD, last=False), "zstd frame"),
        ("a reserved block type", header + w.block(PAYLOAD, w.RESERVED), "zstd frame"),
        ("a block that does not decode", header + w.block(b"\xff" * 9, w.COMPRESSED), "zstd frame"),
        ("a block of 2 MiB", header + w.block(b"\0", w.RUN, size=2**21 - 1), "zstd frame"),
        ("a byte after the frame", frame + b"\0", "zstd frame"),
        ("a second frame", frame + frame, "zstd frame"),
        ("less content than declared", header + w.block(PAYLOAD[:-1]), "zstd frame"),
        ("more content than declared", header + w.block(PAYLOAD + b"\0"), "zstd frame"),
        ("a bomb of 128 MiB", header + w.block(PAYLOAD, last=False) + w.zeros(1024), "zstd frame"),
        ("a bomb that declares itself", w.frame_header(2**24) + w.zeros(128), "declare"),
    ]
    for name, body, words in frames:
        yield name, framed(body), words
    yield "1 GiB promised", w.file_around(w.frame_header(2**30) + whole, 2**30), "zstd frame"
    segment = w.MAGIC + b"\xa0" + w.little(2**24, 4) + w.zeros(128)
    yield "a single segment of 16 MiB", w.file_around(segment, 2**24), "window"


def broken_definitions() -> Iterator[Broken]:
    yield "an empty payload", w.file_of({}), "ends early"
    yield "a payload that ends in its name", w.file_of({"name": b"\7cla"}), "ends early"
    for marker in (254, 255):
        colours = bytes([marker]) + w.little(1, 16) + w.byte_list(b"disc")
        yield f"varint marker {marker}", changed(colours=colours), f"begins with {marker}"
    yield "a name of 2^64 - 1 bytes", changed(name=w.varint(2**64 - 1)), "characters"
    for length in (0, 65):
        # The length takes its long form, since a first byte of 0 would mark version 2.
        field = b"\xfb" + w.little(length, 2) + b"a" * length
        yield f"a name of {length} bytes", changed(name=field), "characters"
    for name in ("Classic", "-a", "a b", "../a", "<b>", "café", "a\n", "nul", "lpt0", "sha256sums"):
        yield f"the name {name!r}", changed(name=w.byte_list(name.encode())), "not allowed"
    yield "no colours", changed(colours=w.words()), "1 to 3 colours"
    yield "four colours", changed(colours=w.words(*"abcd")), "1 to 3 colours"
    for length in (0, 33):
        yield f"a colour of {length} letters", changed(colours=w.words("d" * length)), "characters"
    for colour in ("Disc", "d1", "d-d", "d\n"):
        yield f"the colour {colour!r}", changed(colours=w.words(colour)), "not allowed"
    yield "colours with one letter", changed(colours=w.words("disc", "dun")), "first letter"
    for n in (0, 49):
        yield f"{n} start entries", changed(start=w.byte_list([2] * n)), "start entries"
        yield f"{n} goal entries", changed(goal=w.listed([b"\1\0"] * n)), "goal entries"
    for n in (0, 4):
        yield f"{n} goal choices", changed(goal=w.listed([w.byte_list([0] * n)])), "choices"
    yield "a start past the width", changed(start=w.byte_list([3])), "placement 3 is past"
    yield "a goal past the width", changed(goal=w.listed([b"\2\0\3"])), "placement 3 is past"


def broken_placements() -> Iterator[Broken]:
    c, b, a = map(CLASSIC.colour_numbers, CLASSIC.placements())
    for name, every, words in [
        ("a placement missing", [c, b], "placements"),
        ("a placement too many", [c, b, a, a], "placements"),
        ("placements out of order", [b, c, a], "edge order"),
        ("a placement twice", [c, b, b], "edge order"),
        ("a placement of another colour", [c, b, [[1], [], []]], "colour 1 is past"),
        ("a placement with a disc twice", [c, b, [[0, 0], [], []]], "edge order"),
    ]:
        yield name, changed(placements=w.placements(every)), words
    pair = Puzzle("pair", ["teal", "amber"], ["t//a"], [["a//t"]])
    every = [pair.colour_numbers(placement) for placement in pair.placements()]
    every[1] = [[], [], [10]]
    file = w.file_of(w.fields(pair, 1, search(pair, 1)), placements=w.placements(every))
    yield "colour 10 for colours 1 and 0", file, "colour 10 is past"


def broken_layers() -> Iterator[Broken]:
    def with_first_edge(edge: bytes) -> bytes:
        return b"\1\3" + edge + b"\0\1\0\1"

    heavy = [(0, LIMIT - 1)] * 3
    for name, layers, words in [
        ("no layers", w.layers(), "layers"),
        ("49 layers", w.layers(*[NODE] * 49), "layers"),
        ("a layer missing", b"\3" + PARTS["layers"][1:], "ends early"),
        ("an empty layer", w.layers([], NODE), "whole nodes"),
        ("part of a node", w.layers([*NODE, (0, 0)], NODE), "whole nodes"),
        ("two roots", w.layers(NODE, NODE * 2), "one root"),
        ("more edges than the limit", b"\1" + w.varint(2**27 + 1), "limit"),
        ("more edges than bytes", b"\1" + w.varint(2**27 - 2), "more edges than bytes"),
        ("a child below the terminal", w.layers([(1, 0)] * 3, NODE), "missing node 1"),
        ("a child past its layer", w.layers(NODE * 2, [(2, 0)] * 3), "missing node 2"),
        ("a child in eight bytes", with_first_edge(b"\xfd" + bytes(9)), "begins with 253"),
        ("a weight cut short", with_first_edge(b"\0\xfd"), "ends early"),
        ("a weight of 2^53", w.layers([(0, LIMIT)] * 3), "2^53"),
        ("a path of 2^53", w.layers(heavy, NODE), "2^53"),
        ("a path that wraps to 0", w.layers(NODE, [(0, 2**64 - 1)] * 3), "2^53"),
        ("a heavy node that nothing leads to", w.layers(NODE + [(0, LIMIT)] * 3, NODE), "2^53"),
        ("a byte after the last layer", PARTS["layers"] + b"\0", "follow the last layer"),
    ]:
        yield name, changed(layers=layers), words


def broken_in_version_2() -> Iterator[Broken]:
    def around(payload: bytes, summed: bytes) -> bytes:
        return w.file_around(w.little(zlib.crc32(summed), 4) + w.frame(payload), len(payload), 2)

    cyclic = b"\0\x19" + PAYLOAD
    yield "half a payload's CRC", w.file_around(b"\0\0", LENGTH, 2), "inside its header"
    yield "another payload's CRC", around(flipped(cyclic, LENGTH + 1), cyclic), "its CRC"
    yield "version 1's payload in version 2", around(PAYLOAD, PAYLOAD), "does not begin as"
    yield "version 2's payload in version 1", w.file_around(w.frame(cyclic), LENGTH + 2), "begin as"
    yield "a payload that ends before its moves", around(b"\0", b"\0"), "ends early"
    yield "moves stated twice", changed(mark=b"\0\x19\0\x19"), "a puzzle's name"
    yield "a seventh move", changed(mark=b"\0\x7f"), "moves"
    for name, bits in ("no moves", 0), ("no way into A", 0b101011), ("no way out of C", 0b001111):
        yield name, changed(mark=bytes([0, bits])), "moves"


def damaged() -> Iterator[Broken]:
    for group in (broken_headers, broken_frames, broken_definitions, broken_placements):
        yield from group()
    yield from broken_layers()
    yield from broken_in_version_2()


def wrong() -> Iterator[tuple[str, bytes, int]]:
    """Well-formed files, and how many moves a solution from the start makes before it fails."""

    def claiming(wrong_distances: dict[str, int]) -> bytes:
        claims = {s: wrong_distances.get(CLASSIC.text(s), d) for s, d in DISTANCES.items()}
        return w.file_of(w.fields(CLASSIC, 2, claims))

    yield "zero away from the goal", claiming({"2d1d//": 0}), 0
    yield "a best move that gains 2", claiming({"2d1d//": 4}), 0
    yield "a best move that gains nothing", claiming({"2d1d//": 2}), 0
    yield "a pit on the way", claiming({"/1d/2d": 5}), 1
    yield "a goal that is not zero", claiming({"//2d1d": 7}), 2
    yield "a false goal on the way", claiming({"2d1d//": 1, "2d/1d/": 0}), 1
