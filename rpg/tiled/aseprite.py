"""A Pillow plugin for Aseprite's files. As in Tiled, the image is the first frame, flattened.

The readers on PyPI need Python 3.12, and draw no blend modes.
"""

import struct
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rpg.tiled import limits

FORMAT = "ASEPRITE"

_Pixels = NDArray[np.uint8]
_HEADER_BYTES = 128
_OLD_PALETTE, _LAYER, _CEL, _PALETTE, _TILESET = 0x0004, 0x2004, 0x2005, 0x2019, 0x2023
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64  # a layer's flags
_RAW, _LINKED, _TILEMAP = 0, 1, 3  # a cel's types
_MOST_PIXELS = 8 * limits.IMAGE_PIXELS  # in all the layers together


def _hard_light(under: Any, over: Any) -> Any:
    return np.where(over < 0.5, 2 * under * over, 1 - 2 * (1 - under) * (1 - over))


def _soft_light(under: Any, over: Any) -> Any:
    lifted = np.where(under <= 0.25, ((16 * under - 12) * under + 4) * under, np.sqrt(under))
    return under + (2 * over - 1) * np.where(over < 0.5, under * (1 - under), lifted - under)


def _recoloured(hue: Any, saturation: Any, luminosity: Any) -> Any:
    """A colour that takes each of the three from a different colour."""
    weights = np.array([[0.3], [0.59], [0.11]], np.float32)
    spread, wanted = (np.ptp(each, axis=2, keepdims=True) for each in (hue, saturation))
    chroma, grey = (hue - hue @ weights) * wanted / (spread + 1e-6), luminosity @ weights
    room = np.where(chroma < 0, grey, 1 - grey) / (np.abs(chroma) + 1e-6)
    return grey + chroma * room.min(axis=2, keepdims=True, initial=1)


# By Aseprite's numbers, where 0 is the normal mode.
_BLENDS: dict[int, Callable[[Any, Any], Any]] = {
    1: np.multiply,
    2: lambda under, over: under + over - under * over,  # screen
    3: lambda under, over: _hard_light(over, under),  # overlay
    4: np.minimum,
    5: np.maximum,
    6: lambda under, over: under / (1 - over + 1e-6),  # colour dodge
    7: lambda under, over: 1 - (1 - under) / (over + 1e-6),  # colour burn
    8: _hard_light,
    9: _soft_light,
    10: lambda under, over: np.abs(under - over),
    11: lambda under, over: under + over - 2 * under * over,  # exclusion
    12: lambda under, over: _recoloured(over, under, under),
    13: lambda under, over: _recoloured(under, over, under),
    14: lambda under, over: _recoloured(over, over, under),
    15: lambda under, over: _recoloured(under, under, over),
    16: np.add,
    17: np.subtract,
    18: lambda under, over: under / (over + 1e-6),
}


class _Layer(NamedTuple):
    shown: bool  # itself and every group round it
    is_background: bool
    blend_mode: int
    opacity: int
    tileset_id: int


class _FirstFrame:
    """Raises ValueError, LookupError, struct.error or zlib.error where the file is damaged."""

    def __init__(self, data: bytes) -> None:
        width, height, bits, flags, self._clear_index = struct.unpack_from("<8x3HI10xB", data)
        self._size, self._pixel_bytes = (width, height), bits // 8
        self._layers_have_opacity, self._pixels_left = flags & 1, _MOST_PIXELS
        self._spend(width * height)
        self._chunks: dict[int, list[bytes]] = {}
        old_count, count = struct.unpack_from("<6xH4xI", data, _HEADER_BYTES)
        start = _HEADER_BYTES + 16
        for _ in range(count or old_count):
            length, kind = struct.unpack_from("<IH", data, start)
            if not 6 <= length <= len(data) - start:
                raise ValueError("a chunk is cut short")
            self._chunks.setdefault(kind, []).append(data[start + 6 : start + length])
            start += length

    def flattened(self) -> Image.Image:
        image, layers, palette = Image.new("RGBA", self._size), [*self._layers()], self._palette()
        for chunk in sorted(self._chunks.get(_CEL, []), key=_cel_order):
            index, x, y, opacity, kind = struct.unpack_from("<H2hBH", chunk)
            layer = layers[index]
            if layer.shown and kind != _LINKED:
                stored = self._cel(chunk[16:], kind, layer)
                pixels = self._rgba(stored, palette, layer)
                _composite(
                    image, pixels, (x, y), opacity * layer.opacity / 255**2, layer.blend_mode
                )
        return image

    def _layers(self) -> Iterator[_Layer]:
        shown_by_depth: list[bool] = []
        for chunk in self._chunks.get(_LAYER, []):
            flags, depth, mode, opacity, name_bytes = struct.unpack_from("<H2xH4xHB3xH", chunk)
            shown_by_depth[depth:] = [flags & (_VISIBLE | _REFERENCE) == _VISIBLE]
            opacity = opacity if self._layers_have_opacity else 255
            tileset_id = int.from_bytes(chunk[18 + name_bytes :][:4], "little")
            yield _Layer(all(shown_by_depth), bool(flags & _BACKGROUND), mode, opacity, tileset_id)

    def _palette(self) -> _Pixels:
        palette = np.zeros((256, 4), np.uint8)
        for chunk in self._chunks.get(_OLD_PALETTE, []):
            start, index = 2, 0
            for _ in range(struct.unpack_from("<H", chunk)[0]):
                index, count = index + chunk[start], chunk[start + 1] or 256
                colours = np.frombuffer(chunk, np.uint8, count * 3, start + 2).reshape(-1, 3)
                palette[index : index + count] = np.insert(colours, 3, 255, axis=1)
                start, index = start + 2 + count * 3, index + count
        for chunk in self._chunks.get(_PALETTE, []):
            start, (first, last) = 20, struct.unpack_from("<4x2I", chunk)
            for index in range(first, min(last + 1, 256)):
                has_name, *palette[index] = struct.unpack_from("<H4B", chunk, start)
                start += 8 + struct.unpack_from("<H", chunk, start + 6)[0] if has_name & 1 else 6
        return palette

    def _cel(self, data: bytes, kind: int, layer: _Layer) -> _Pixels:
        """[y, x, byte], as the file stores its pixels."""
        width, height = struct.unpack_from("<2H", data)
        if kind != _TILEMAP:
            return self._array(data[4:], (height, width, self._pixel_bytes), packed=kind != _RAW)
        id_mask, flip_x, flip_y, flip_diagonal = struct.unpack_from("<6x4I", data)
        cells = self._array(data[32:], (height, width, 4)).view("<u4")[..., 0]
        tiles = self._tiles(layer.tileset_id)
        self._spend(cells.size * tiles[0, ..., 0].size)
        laid = tiles[cells & id_mask]  # [row, column, y, x, byte]
        if (turned := cells & flip_diagonal != 0).any():
            laid[turned] = laid[turned].swapaxes(1, 2)
        for axis, flag in enumerate((flip_y, flip_x), 1):
            laid[cells & flag != 0] = np.flip(laid[cells & flag != 0], axis)
        return laid.swapaxes(1, 2).reshape(height * tiles.shape[1], -1, self._pixel_bytes)

    def _tiles(self, tileset_id: int) -> _Pixels:
        chunk = {struct.unpack_from("<I", each)[0]: each for each in self._chunks[_TILESET]}[
            tileset_id
        ]
        is_linked, count, width, height, name_bytes = struct.unpack_from("<4x2I2H16xH", chunk)
        data = chunk[38 + name_bytes + 8 * (is_linked & 1) :]
        column = self._array(data, (count * height, width, self._pixel_bytes))
        return column.reshape(count, height, width, -1)

    def _array(self, data: bytes, shape: tuple[int, int, int], packed: bool = True) -> _Pixels:
        self._spend(shape[0] * shape[1])
        length = shape[0] * shape[1] * shape[2]
        if packed:
            data = zlib.decompressobj().decompress(data, length + 1)
        return np.frombuffer(data, np.uint8, length).reshape(shape)

    def _spend(self, pixels: int) -> None:
        self._pixels_left -= pixels
        if pixels > limits.IMAGE_PIXELS or self._pixels_left < 0:
            raise Image.DecompressionBombError

    def _rgba(self, stored: _Pixels, palette: _Pixels, layer: _Layer) -> _Pixels:
        if self._pixel_bytes > 1:
            return stored[..., [0, 1, 2, 3] if self._pixel_bytes == 4 else [0, 0, 0, 1]]
        pixels = palette[stored[..., 0]]
        if not layer.is_background:
            pixels[stored[..., 0] == self._clear_index] = 0
        return pixels


def _cel_order(chunk: bytes) -> tuple[int, int]:
    layer_index, z_index = struct.unpack_from("<H7xh", chunk)
    return layer_index + z_index, z_index


def _composite(
    image: Image.Image, pixels: _Pixels, at: tuple[int, int], opacity: float, mode: int
) -> None:
    box = (*at, at[0] + pixels.shape[1], at[1] + pixels.shape[0])
    under = image.crop(box)
    pixels[..., 3] = (np.arange(256) * opacity).round().astype(np.uint8)[pixels[..., 3]]
    if mode in _BLENDS:
        below, above = np.asarray(under, np.float32) / 255, pixels[..., :3] / np.float32(255)
        blended = _BLENDS[mode](below[..., :3], above).clip(0, 1)
        # Aseprite blends less where what lies under is see-through.
        share = 1 - (1 - below[..., 3:]) * (1 - below[..., 3:] * pixels[..., 3:] / 255)
        pixels[..., :3] = ((above + (blended - above) * share) * 255).round()
    image.paste(Image.alpha_composite(under, Image.fromarray(pixels)), box)


def _open(file: IO[bytes], _: object) -> Any:
    return _FirstFrame(file.read()).flattened()


Image.register_open(FORMAT, _open, lambda start: start[4:6] == b"\xe0\xa5")
