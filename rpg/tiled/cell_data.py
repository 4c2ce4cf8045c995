"""A rectangle of cells, from any of Tiled's encodings into an array."""

import binascii
import re
import zlib

import numpy as np
import zstandard
from numpy.typing import NDArray

from rpg.tiled.errors import MapError
from rpg.tiled.fields import Fields, shown

Gids = NDArray[np.uint32]

_BLOCK = 1 << 17  # work goes by blocks that stay in the processor's cache
_BLANKS = b" \t\r\n"
_GID_DIGITS = 10
_LARGEST_GID = 0xFFFFFFFF
_SAVE_AGAIN = "Restore the map from a copy, or save it again from Tiled."


def decode(block: Fields, count: int, encoding: str, compression: str) -> Gids:
    """Exactly `count` gids, from the "data" of a layer or chunk."""
    data = block.raw.get("data") or ""
    if isinstance(data, list):
        return _from_csv(block, ",".join(map(str, data)), count)
    if not isinstance(data, str):
        raise block.error(f"the cell data is {shown(data)}, not a list of tiles. {_SAVE_AGAIN}")
    if encoding == "base64":
        return _from_base64(block, data, count, compression)
    return _from_csv(block, data, count)


def distinct(gids: Gids) -> Gids:
    """Sorted and without 0. Several times faster than np.unique, and with no whole copy."""
    flat = gids.reshape(-1)
    found = [_distinct(flat[start : start + _BLOCK]) for start in range(0, flat.size, _BLOCK)]
    values = _distinct(np.concatenate(found))
    return values[values != 0]


def _distinct(values: Gids) -> Gids:
    ordered = np.sort(values)
    return ordered[np.append(True, ordered[1:] != ordered[:-1])]


def _from_base64(block: Fields, text: str, count: int, compression: str) -> Gids:
    try:
        data = _decompress(binascii.a2b_base64(text), compression, 4 * count + 1)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        form = f"base64 with {compression}" if compression else "base64"
        raise block.error(f"the cell data is not valid {form}. {_SAVE_AGAIN}") from error
    if len(data) != 4 * count:
        raise _wrong_length(block, len(data) // 4 if len(data) < 4 * count else None, count)
    return np.frombuffer(data, "<u4")


def _decompress(data: bytes, compression: str, most_bytes: int) -> bytes:
    if not compression:
        return data
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(data).read(most_bytes)
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)  # either header, as Tiled accepts
    data = stream.decompress(data, most_bytes)
    if len(data) < most_bytes and not stream.eof:
        raise ValueError
    return data


def _from_csv(block: Fields, text: str, count: int) -> Gids:
    gids = np.empty(count, np.uint32)
    filled = start = 0
    while start < len(text):
        end = text.find(",", start + _BLOCK) + 1 or len(text)
        numbers = _numbers(text[start:end])
        if numbers is None:
            raise _bad_cell(block, text[start:end], filled)
        if filled + len(numbers) > count:
            raise _wrong_length(block, None, count)
        gids[filled : filled + len(numbers)] = numbers
        filled, start = filled + len(numbers), end
    if filled != count:
        raise _wrong_length(block, filled, count)
    return gids


def _numbers(text: str) -> NDArray[np.int64] | None:
    """None unless all are gids. Reads one decimal place of every number at a time."""
    packed = text.encode(errors="replace").translate(None, _BLANKS)
    if packed.translate(None, b"0123456789,"):
        return None
    if not packed:
        return np.empty(0, np.int64)
    characters = np.frombuffer(b"," + packed.removesuffix(b",") + b",", np.uint8)
    commas = np.flatnonzero(characters == ord(","))
    ends, lengths = commas[1:], np.diff(commas) - 1
    if lengths.max() > _GID_DIGITS:
        return None
    digits = characters - ord("0")
    numbers = (digits[ends - 1] * (lengths > 0)).astype(np.int64)
    longer = np.flatnonzero(lengths > 1)
    for place in range(1, lengths.max()):
        numbers[longer] += digits[ends[longer] - 1 - place] * np.int64(10**place)
        longer = longer[lengths[longer] > place + 1]
    return numbers if numbers.max() <= _LARGEST_GID else None


def _bad_cell(block: Fields, text: str, cells_before: int) -> MapError:
    cells = re.sub(r"[ \t\r\n]", "", text).split(",")
    index = next(
        index
        for index, cell in enumerate(cells)
        if not re.fullmatch(r"[0-9]{0,10}", cell) or int(cell or 0) > _LARGEST_GID
    )
    row, column = divmod(cells_before + index, max(block.integer("width"), 1))
    return block.error(
        f"the cell at column {column}, row {row} is {shown(cells[index])}, not a tile number. "
        f"{_SAVE_AGAIN}"
    )


def _wrong_length(block: Fields, found: int | None, count: int) -> MapError:
    held = "more" if found is None else f"{found:,}"
    return block.error(f"its size needs {count:,} cells but the data holds {held}. {_SAVE_AGAIN}")
