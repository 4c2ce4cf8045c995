"""A small picture in palette characters, and the few ways of drawing on one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from art.palette import CLEAR, INK, RGBA, SHADOW

ROOT = Path(__file__).resolve().parent.parent


def shift(mask: np.ndarray, dx: int, dy: int) -> np.ndarray:
    """The mask moved right and down, with nothing coming in at the edges."""
    height, width = mask.shape
    pad = max(abs(dx), abs(dy))
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grow(mask: np.ndarray) -> np.ndarray:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


class Picture:
    """Drawing methods change the picture and return it; transforms return a new one."""

    def __init__(self, width: int, height: int, colour: str = CLEAR):
        self.px = np.full((height, width), colour)
        self.width, self.height = width, height
        self.y, self.x = np.indices((height, width))

    @classmethod
    def of(cls, px: np.ndarray) -> Picture:
        picture = cls(px.shape[1], px.shape[0])
        picture.px[:] = px
        return picture

    @classmethod
    def parse(cls, rows: Sequence[str]) -> Picture:
        width = max(map(len, rows))
        return cls.of(np.array([list(row.ljust(width, CLEAR)) for row in rows]))

    def has(self, colours: str) -> np.ndarray:
        return np.isin(self.px, list(colours))

    @property
    def solid(self) -> np.ndarray:
        return ~self.has(CLEAR + SHADOW)

    def oval(self, cx: float, cy: float, rx: float, ry: float) -> np.ndarray:
        return ((self.x + 0.5 - cx) / rx) ** 2 + ((self.y + 0.5 - cy) / ry) ** 2 <= 1

    def box(self, x: int, y: int, width: int, height: int) -> np.ndarray:
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def polygon(self, *points: tuple[float, float]) -> np.ndarray:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon(points, fill=1)
        return np.array(image)

    def stroke(self, *points: tuple[float, float], width: int = 1) -> np.ndarray:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line(points, fill=1, width=width)
        return np.array(image)

    def fill(self, mask: np.ndarray, colour: str) -> Picture:
        self.px[mask] = colour
        return self

    def rect(self, x: int, y: int, width: int, height: int, colour: str) -> Picture:
        return self.fill(self.box(x, y, width, height), colour)

    def lit(self, mask: np.ndarray, tones: str, depth: int = 1) -> Picture:
        """Fill a shape with three tones, dark to light, lit from the top left."""
        dark, middle, light = tones
        self.fill(mask, middle)
        self.fill(mask & ~(shift(mask, 1, 0) & shift(mask, 0, 1)), light)
        return self.fill(mask & ~(shift(mask, -depth, 0) & shift(mask, 0, -depth)), dark)

    def block(self, x: int, y: int, width: int, height: int, tones: str) -> Picture:
        return self.lit(self.box(x, y, width, height), tones)

    def ball(self, cx: float, cy: float, rx: float, ry: float, tones: str) -> Picture:
        dark, middle, light = tones
        whole = self.oval(cx, cy, rx, ry)
        self.fill(whole, dark)
        self.fill(whole & self.oval(cx - rx * 0.15, cy - ry * 0.25, rx * 0.95, ry * 0.9), middle)
        return self.fill(whole & self.oval(cx - rx * 0.3, cy - ry * 0.45, rx / 2, ry * 0.4), light)

    def paste(self, other: Picture, x: int = 0, y: int = 0) -> Picture:
        ys, xs = np.nonzero(other.px != CLEAR)
        inside = (xs + x >= 0) & (xs + x < self.width) & (ys + y >= 0) & (ys + y < self.height)
        ys, xs = ys[inside], xs[inside]
        self.px[ys + y, xs + x] = other.px[ys, xs]
        return self

    def outline(self, colour: str = INK) -> Picture:
        return self.fill(grow(self.solid & ~self.has(colour)) & ~self.solid, colour)

    def shadow(self, cx: float, cy: float, rx: float, ry: float) -> Picture:
        return self.fill(self.oval(cx, cy, rx, ry) & ~self.solid, SHADOW)

    def cast(self, dx: int = 1, dy: int = 1) -> Picture:
        """Add the picture's own shape as a shadow behind it."""
        return self.fill(shift(self.solid, dx, dy) & ~self.solid, SHADOW)

    def copy(self) -> Picture:
        return Picture.of(self.px)

    def swap(self, old: str, new: str) -> Picture:
        result = self.copy()
        for before, after in zip(old, new, strict=True):
            result.fill(self.px == before, after)
        return result

    def mirror(self) -> Picture:
        return Picture.of(self.px[:, ::-1])

    def crop(self, x: int, y: int, width: int, height: int) -> Picture:
        return Picture(width, height).paste(self, -x, -y)

    def centred(self, width: int, height: int) -> Picture:
        return Picture(width, height).paste(
            self, (width - self.width) // 2, (height - self.height) // 2
        )

    def inked(self, colour: str = INK) -> Picture:
        """One pixel larger on every side, to hold an outline."""
        return self.centred(self.width + 2, self.height + 2).outline(colour)

    def scaled(self, factor: int) -> Picture:
        return Picture.of(self.px.repeat(factor, 0).repeat(factor, 1))

    def save(self, path: str) -> None:
        pixels = np.zeros((self.height, self.width, 4), np.uint8)
        for colour in np.unique(self.px):
            pixels[self.px == colour] = RGBA[colour]
        (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(ROOT / path, optimize=True)


def sheet(frames: Sequence[Picture], columns: int = 0) -> Picture:
    """Frames of one size laid out in rows; one row unless told otherwise."""
    columns = columns or len(frames)
    width, height = frames[0].width, frames[0].height
    result = Picture(width * columns, height * -(-len(frames) // columns))
    for index, frame in enumerate(frames):
        result.paste(frame, index % columns * width, index // columns * height)
    return result


@cache
def grids(file: str) -> dict[str, list[Picture]]:
    """Read `grids/FILE.txt`: paragraphs of a name, then rows of frames side by side."""
    text = (ROOT / "art" / "grids" / f"{file}.txt").read_text(encoding="utf-8")
    found = {}
    for paragraph in text.strip().split("\n\n"):
        name, *rows = paragraph.splitlines()
        frames = zip(*(row.split() for row in rows), strict=True)
        found[name] = [Picture.parse(frame) for frame in frames]
    return found
