"""`PIL.Image` in numpy. It reads only `rpg.browser.plain_png`, to which an export converts.

Hit shapes are made with `crop`, `rotate` and the nearest `resize`, so those give exactly Pillow's
pixels, or a replay would go astray.
"""

import math
from enum import Enum
from pathlib import Path
from typing import IO, Any, Self

import numpy as np
from numpy.typing import NDArray

from rpg.browser import plain_png

Pixels = NDArray[np.uint8]  # [y, x] of greys, or [y, x, RGBA]


class DecompressionBombError(Exception):
    pass


class Resampling(Enum):
    NEAREST = 0
    BOX = 4


class Image:
    format = "PNG"

    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels
        self.height, self.width = pixels.shape[:2]
        self.size = self.width, self.height
        self.mode = "RGBA" if pixels.ndim == 3 else "L"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.pixels, dtype)

    def verify(self) -> None:
        """Opening has read all of it."""

    load = verify

    def convert(self, mode: str) -> Self:
        assert mode == self.mode
        return self

    def getbbox(self) -> tuple[int, int, int, int] | None:
        ys, xs = np.nonzero(self.pixels[..., 3] if self.mode == "RGBA" else self.pixels)
        if not len(xs):
            return None
        return int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1

    def crop(self, box: tuple[int, int, int, int] | None) -> "Image":
        left, top, right, bottom = box or (0, 0, *self.size)
        if 0 <= left <= right <= self.width and 0 <= top <= bottom <= self.height:
            return Image(self.pixels[top:bottom, left:right])
        return self._sampled(np.arange(left, right), np.arange(top, bottom)[:, None])

    def resize(self, size: tuple[int, int], resample: Resampling) -> "Image":
        if resample == Resampling.NEAREST:
            xs, ys = map(_nearest, self.size, size)
            return self._sampled(xs, ys[:, None])
        means = _box_means(_box_means(self.pixels, size[1], axis=0), size[0], axis=1)
        return Image(means.round().astype(np.uint8))

    def rotate(self, angle: float, *, expand: bool) -> "Image":
        """Anticlockwise, by the nearest pixel, in the fixed-point steps that Pillow takes."""
        assert expand
        if angle % 90 == 0:
            return Image(np.rot90(self.pixels, int(angle // 90)))
        turn = -math.radians(angle % 360)
        cos, sin = round(math.cos(turn), 15), round(math.sin(turn), 15)

        def source(x: float, y: float, shift: tuple[float, float]) -> tuple[float, float]:
            return cos * x + sin * y + shift[0], -sin * x + cos * y + shift[1]

        middle = self.width / 2, self.height / 2
        shift = source(-middle[0], -middle[1], middle)
        corners = [source(x, y, shift) for x in (0, self.width) for y in (0, self.height)]
        width, height = (math.ceil(max(n)) - math.floor(min(n)) for n in zip(*corners, strict=True))
        x0, y0 = source((self.width - width) / 2, (self.height - height) / 2, shift)
        x, y = np.arange(width), np.arange(height)[:, None]
        xs = _fixed(x0 + cos / 2 + sin / 2) + x * _fixed(cos) + y * _fixed(sin)
        ys = _fixed(y0 - sin / 2 + cos / 2) + x * _fixed(-sin) + y * _fixed(cos)
        return self._sampled(xs >> 16, ys >> 16)

    def _sampled(self, xs: NDArray[Any], ys: NDArray[Any]) -> "Image":
        """What lies outside is clear."""
        pixels = self.pixels[ys.clip(0, self.height - 1), xs.clip(0, self.width - 1)]
        pixels[(xs < 0) | (xs >= self.width) | (ys < 0) | (ys >= self.height)] = 0
        return Image(pixels)


def open(file: Path | IO[bytes], formats: object = None) -> Image:
    data = file.read_bytes() if isinstance(file, Path) else file.read()
    return Image(plain_png.decode(data))


def register_open(*plugin: object) -> None:
    """The export has converted the files of every format."""


def new(mode: str, size: tuple[int, int]) -> Image:
    return Image(np.zeros((size[1], size[0], *[4] * (mode == "RGBA")), np.uint8))


def fromarray(pixels: Pixels) -> Image:
    return Image(pixels)


def frombytes(mode: str, size: tuple[int, int], data: bytes, *decoder: object) -> Image:
    """Only from a framebuffer, whose rows run upwards."""
    assert decoder == ("raw", "RGBA", 0, -1)
    return Image(np.frombuffer(data, np.uint8).reshape(size[1], size[0], 4)[::-1])


def _nearest(old: int, new: int) -> NDArray[np.intp]:
    # Pillow adds the step up, and its rounding errors choose between two pixels that tie.
    steps = np.full(new, old / new)
    steps[0] /= 2
    return steps.cumsum().astype(np.intp)


def _box_means(values: NDArray[Any], count: int, axis: int) -> NDArray[np.float32]:
    length = values.shape[axis]
    starts = np.minimum((np.arange(count) * length / count + 0.5).astype(np.intp), length - 1)
    sizes = np.diff(starts, append=length).clip(1).astype(np.float32)
    sums = np.add.reduceat(values, starts, axis, np.float32)
    return sums / sizes.reshape(-1, *[1] * (values.ndim - axis - 1))


def _fixed(value: float) -> int:
    return math.floor(value * 65536 + 0.5)
