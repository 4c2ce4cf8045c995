"""The one kind of PNG that numpy can decode quickly: RGBA, with the same filter on every row.

A browser's own decoder would not do. It answers later, and some add noise against fingerprinting.
"""

import hashlib
import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_MARK = b"plAn"  # a chunk of our own, after the header
_MARK_AT, _DATA_AT = 37, 53
_NO_FILTER, _UP_FILTER = 0, 2


def encode(pixels: NDArray[np.uint8]) -> bytes:
    height, width = pixels.shape[:2]
    rows = pixels.reshape(height, -1)
    filtered = {_NO_FILTER: rows, _UP_FILTER: np.diff(rows, axis=0, prepend=rows[:1] * 0)}
    packed = (
        zlib.compress(np.insert(each, 0, kind, 1).tobytes()) for kind, each in filtered.items()
    )
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunks = b"IHDR" + header, _MARK, b"IDAT" + min(packed, key=len), b"IEND"
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )


def decode(data: bytes) -> NDArray[np.uint8]:
    """Any other image is one that a map embeds, of which the export has left a copy."""
    if not data.startswith(_MARK, _MARK_AT):
        data = (Path(__file__).parents[2] / name_of_copy(data)).read_bytes()
    width, height = struct.unpack_from(">II", data, 16)
    unpacked = zlib.decompressobj().decompress(data[_DATA_AT:])
    rows = np.frombuffer(unpacked, np.uint8).reshape(height, -1)
    pixels = rows[:, 1:].cumsum(0, np.uint8) if rows[0, 0] == _UP_FILTER else rows[:, 1:]
    return pixels.reshape(height, width, 4)


def name_of_copy(embedded: bytes) -> str:
    return f"embedded/{hashlib.sha256(embedded).hexdigest()[:16]}.png"
