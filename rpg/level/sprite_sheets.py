"""Sprite sheets, in the layouts that people commonly draw."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rpg import shipped
from rpg.tiled.errors import MapError
from rpg.tiled.images import ImageSource, open_image
from rpg.tiled.model import FLIP_HORIZONTAL, FLIP_VERTICAL, Tile, Tileset

Pixels = NDArray[np.uint8]

DOWN, LEFT, RIGHT, UP = range(4)
FACINGS = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
LAYOUTS = ("auto", "rows", "rpgmaker", "columns", "single", "strip", "turning")

_SHIPPED_LAYOUTS = {"walkers": "rows", "vehicles": "turning", "ui": "single"}
_GRIDS = {"rows": (4, 4), "rpgmaker": (3, 4), "columns": (4, 4)}  # across, down


@dataclass(frozen=True, eq=False)
class Sheet:
    frames: Pixels  # [facing, frame, y, x, RGBA]; one facing, or down, left, right and up
    turning: bool = False  # one picture, pointing up, that is rotated to its heading
    frame_seconds: float = 0.125

    @property
    def size(self) -> tuple[int, int]:
        return self.frames.shape[3], self.frames.shape[2]

    @property
    def walks(self) -> bool:
        """Do its frames follow the distance walked, frame 0 standing, and not the clock?"""
        return len(self.frames) > 1


def is_shipped(path: Path) -> bool:
    return path.is_relative_to(shipped.SPRITES)


def load_sheet(path: Path, layout: str = "auto") -> Sheet:
    """Raises MapError for a file that is no picture, or does not suit the layout."""
    if layout == "auto" and is_shipped(path):
        layout = _SHIPPED_LAYOUTS.get(path.parent.name, "strip")
    return _cut(open_image(path), layout)


def tile_sheet(tileset: Tileset, tile: Tile, gid: int, turning: bool) -> Sheet:
    """A tile object's own picture, with its animation and flips."""
    shown = [tileset.tile(tile_id) or tile for tile_id, _ in tile.frames] or [tile]
    seconds = sum(ms for _, ms in tile.frames) / len(shown) / 1000 or 1
    flips = gid & (FLIP_HORIZONTAL | FLIP_VERTICAL)
    return _tile_frames(tuple((t.image, t.rect) for t in shown), flips, turning, seconds)


@lru_cache(maxsize=256)
def _tile_frames(
    cuts: tuple[tuple[ImageSource, tuple[int, int, int, int]], ...],
    flips: int,
    turning: bool,
    seconds: float,
) -> Sheet:
    size = max(1, cuts[0][1][2]), max(1, cuts[0][1][3])
    images = (
        Image.fromarray(picture.pixels()).crop((x, y, x + max(1, width), y + max(1, height)))
        for picture, (x, y, width, height) in cuts
    )
    frames = np.stack([np.asarray(each.resize(size, Image.Resampling.NEAREST)) for each in images])
    down, across = (-1 if flips & flag else 1 for flag in (FLIP_VERTICAL, FLIP_HORIZONTAL))
    return Sheet(frames[None, :, ::down, ::across], turning, seconds)


@lru_cache(maxsize=256)
def _cut(picture: ImageSource, layout: str) -> Sheet:
    pixels = picture.pixels()
    height, width = pixels.shape[:2]
    if layout == "auto":
        layout = guess_layout(pixels)
    across, down = _GRIDS.get(layout, (max(1, width // height) if layout == "strip" else 1, 1))
    if layout == "columns" and _is_tall_column_sheet(pixels):
        # Such sheets often go on below the walk cycle, with other poses in square frames.
        pixels, height = pixels[:width], width
    if width % across or height % down:
        raise MapError(
            picture.path,
            f"{width}x{height} pixels do not divide into {across} by {down} frames, as the layout "
            f"'{layout}' needs; choose another layout",
        )
    frames = _split(pixels, across, down)
    if layout == "rpgmaker":
        frames = frames[:, [1, 0, 1, 2]]
    elif layout == "columns":
        frames = frames.swapaxes(0, 1)[[0, 2, 3, 1]]  # they run down, up, left, right
    return Sheet(frames, turning=layout == "turning")


def guess_layout(pixels: Pixels) -> str:
    """The frames of a sheet resemble each other, and its left is the mirror of its right."""
    height, width = pixels.shape[:2]
    if _is_tall_column_sheet(pixels):
        return "columns"
    fits = {
        layout: _likeness(_split(pixels, *_GRIDS[layout]))
        for layout in ("rows", "rpgmaker")
        if width % _GRIDS[layout][0] == 0 and height % 4 == 0 and min(width, height) >= 24
    }
    if width % height == 0 and width > height:
        fits["strip"] = _likeness(_split(pixels, width // height, 1))
    best = max(fits, key=lambda layout: fits[layout], default="single")
    if fits.get(best, 0) < 0.5:
        return "single"
    return "columns" if best == "rows" and _faces_by_column(pixels) else best


def _split(pixels: Pixels, across: int, down: int) -> Pixels:
    height, width = pixels.shape[0] // down, pixels.shape[1] // across
    return pixels.reshape(down, height, across, width, 4).swapaxes(1, 2)


def _likeness(frames: Pixels) -> float:
    """1 if every frame has the same silhouette; near 0 if the cuts fall at random."""
    opaque = frames[..., 3] > 0
    if opaque.all():
        return 0.0
    return float(opaque.mean(axis=(0, 1)).var() / max(opaque.var(), 1e-9))


def _faces_by_column(pixels: Pixels) -> bool:
    frames = _split(pixels, 4, 4).astype(np.int32)
    frames = frames * (frames[..., 3:] > 0)
    as_rows = np.abs(frames[LEFT] - frames[RIGHT, :, :, ::-1]).mean()
    as_columns = np.abs(frames[:, 2] - frames[:, 3, :, ::-1]).mean()
    return bool(as_columns < as_rows)


def _is_tall_column_sheet(pixels: Pixels) -> bool:
    height, width = pixels.shape[:2]
    if width % 4 or height <= width or height % (width // 4):
        return False
    square = _likeness(_split(pixels[:width], 4, 4))
    quartered = _likeness(_split(pixels, 4, 4)) if height % 4 == 0 else 0
    return square > max(0.5, quartered) and _faces_by_column(pixels[:width])
