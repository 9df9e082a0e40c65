"""Prints frames that libzstd packed, and mangled copies, with what libzstd reads from each.

Their bytes depend on the version of zstd, so they are made afresh and are not in vectors.json.
"""

import hashlib
import json
import random
from collections.abc import Iterator

import zstandard

chance = random.Random(1883)


def up_to(bits: int) -> int:
    return chance.randint(1, 1 << chance.randint(0, bits))


def mixture(length: int) -> bytes:
    """Noise over an alphabet of any size, and copies of any length from near and far."""
    alphabet, noise_bits, copy_bits = up_to(8), chance.randrange(17), chance.randrange(17)
    content, offsets = bytearray(1), [1, 2, 3]
    while len(content) < length:
        count = up_to(noise_bits) - 1
        content += bytes(chance.choices(range(alphabet), range(1, alphabet + 1), k=count))
        offsets[chance.randrange(3)] = up_to(19)
        count, repeated = up_to(copy_bits) + 2, content[-chance.choice(offsets) :]
        content += (repeated * (count // len(repeated) + 1))[:count]
    return bytes(content[:length])


def packed(length: int) -> bytes:
    level, window = chance.randint(-3, 19), chance.randint(10, 20)
    parameters = zstandard.ZstdCompressionParameters.from_level(
        level, source_size=length, window_log=window, min_match=3, write_content_size=True
    )
    return zstandard.ZstdCompressor(compression_params=parameters).compress(mixture(length))


def case(frame: bytes, length: int) -> dict[str, object]:
    stream = zstandard.ZstdDecompressor().decompressobj()
    try:
        digest = hashlib.sha256(stream.decompress(frame)).hexdigest()
    except zstandard.ZstdError:
        digest = None
    return {"hex": frame.hex(), "length": length, "sha256": digest}


def mangled(length: int) -> Iterator[dict[str, object]]:
    sound = packed(length)
    for _ in range(100):
        frame = bytearray(sound)
        frame[chance.randrange(5, len(frame))] ^= 1 << chance.randrange(8)
        yield case(bytes(frame), length)


if __name__ == "__main__":
    lengths = [chance.randrange(2 << number % 19) for number in range(200)]
    groups = {
        "sound": [case(packed(length), length) for length in lengths],
        "mangled": [it for _ in range(100) for it in mangled(chance.randrange(100, 2000))],
    }
    print(json.dumps(groups))
