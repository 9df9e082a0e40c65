"""The file around the payload: a header, then exactly one zstd frame."""

import zlib

import zstandard

from ._decode import PAIRS_VERSION, version_of
from ._errors import DamagedError, NewerFormatError, WrongKindError

SIGNATURE = b"\x89HTB\r\n\x1a\n"
LATEST_VERSION = 4
LASTING_HEADER_BYTES = 16
HEADER_BYTES = {1: 24, 2: 28, 3: 28}
MAX_PAYLOAD = 2**30
MAX_WINDOW = 2**23


def unwrap(file: bytes) -> bytes:
    """The payload of a table file."""
    if not file.startswith(SIGNATURE):
        raise DamagedError("the file does not begin with a table's signature")
    if len(file) < LASTING_HEADER_BYTES:
        raise DamagedError("the file ends inside its header")
    if zlib.crc32(file[12:]) != int.from_bytes(file[8:12], "little"):
        raise DamagedError("the CRC does not match, so the file was changed or cut short")
    version = int.from_bytes(file[12:16], "little")
    if version == PAIRS_VERSION:
        raise WrongKindError(
            "it is a pairs table, not a table for one goal; "
            "the JavaScript, Rust and C readers open it"
        )
    if version not in HEADER_BYTES:
        kind = NewerFormatError if version > LATEST_VERSION else DamagedError
        raise kind(
            f"the file has format version {version}; this reader knows 1 to {LATEST_VERSION}"
        )
    if len(file) < HEADER_BYTES[version]:
        raise DamagedError("the file ends inside its header")
    length = int.from_bytes(file[16:24], "little")
    if length > MAX_PAYLOAD:
        raise DamagedError(f"a payload of {length} bytes is over the 1 GiB limit")
    try:
        payload = _unpack_frame(file[HEADER_BYTES[version] :], length)
    except zstandard.ZstdError as error:
        raise DamagedError(f"the zstd frame does not decode to {length} bytes ({error})") from error
    if version > 1 and zlib.crc32(payload) != int.from_bytes(file[24:28], "little"):
        raise DamagedError("the payload does not match its CRC")
    if version_of(payload) != version:
        raise DamagedError(f"the payload does not begin as one of format version {version} does")
    return payload


def _unpack_frame(frame: bytes, length: int) -> bytes:
    if not frame.startswith(zstandard.FRAME_HEADER):
        raise DamagedError("no ordinary zstd frame follows the header")
    parameters = zstandard.get_frame_parameters(frame)
    # This caps memory: zstandard allocates the declared size, whatever `max_output_size` says.
    if parameters.content_size != length:
        raise DamagedError(f"the zstd frame does not declare the header's {length} bytes")
    if parameters.window_size > MAX_WINDOW:
        raise DamagedError(f"the zstd frame's window of {parameters.window_size} is over 8 MiB")
    return zstandard.ZstdDecompressor().decompress(frame, allow_extra_data=False)
