"""Sheets that are a plain grid of frames, and telling from the pixels which grid that is."""

import math
from dataclasses import replace
from itertools import combinations, product

import numpy as np

from rpg.level.sprite_sheets.sheet import DOWN, LEFT, RIGHT, UP, Pixels, Sheet
from rpg.space.arrays import Bools, Floats
from rpg.tiled.errors import MapError
from rpg.tiled.images import ImageSource

# RPG Maker's sheets of eight characters, counted along the top row and then the bottom one.
ONE_OF_EIGHT = tuple(f"rpgmaker-{number}" for number in range(1, 9))
# Frames across and down.
_GRIDS = {"rows": (4, 4), "rpgmaker": (3, 4), "columns": (4, 4), "clockwise": (3, 4)}
_GRIDS |= dict.fromkeys(ONE_OF_EIGHT, (12, 8))


def cut_grid(picture: ImageSource, pixels: Pixels, layout: str) -> Sheet:
    """Raises MapError if the picture does not suit the layout."""
    height, width = pixels.shape[:2]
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
    frames = split(pixels, across, down)
    if layout in ONE_OF_EIGHT:
        frames = _characters(pixels)[ONE_OF_EIGHT.index(layout)]
        if not frames[..., 3].any():
            raise MapError(picture.path, f"its place for '{layout}' is empty; choose another")
    if layout.startswith("rpgmaker"):
        frames = frames[:, [1, 0, 1, 2]]
    elif layout == "clockwise":
        frames = frames[[2, 3, 1, 0]][:, [1, 0, 1, 2]]  # its rows run up, right, down, left
    elif layout == "columns":
        frames = frames.swapaxes(0, 1)[[0, 2, 3, 1]]  # they run down, up, left, right
    how = f"'{layout}': {across} by {down} frames of {width // across}x{height // down} pixels"
    return Sheet(frames, turning=layout == "turning", how=how)


def guess_layout(pixels: Pixels) -> str:
    """The frames of a sheet resemble each other, and its left is the mirror of its right."""
    height, width = pixels.shape[:2]
    if _is_tall_column_sheet(pixels):
        return "columns"
    fits = {
        layout: likeness(split(pixels, *_GRIDS[layout]))
        for layout in ("rows", "rpgmaker")
        if width % _GRIDS[layout][0] == 0 and height % 4 == 0 and min(width, height) >= 24
    }
    if width % height == 0 and width > height:
        fits["strip"] = likeness(split(pixels, width // height, 1))
    best = max(fits, key=lambda layout: fits[layout], default="single")
    if fits.get(best, 0) < 0.5:
        return "single"
    return "columns" if best == "rows" and _faces_by_column(pixels) else best


def first_of_eight(pixels: Pixels, name: str) -> str | None:
    """The layout of the first character, if this is a sheet of eight.

    RPG Maker starts the name of a sheet of one with `$`, and that of a sheet of objects with `!`.
    """
    height, width = pixels.shape[:2]
    if "$" in name[:2] or width % 12 or height % 8 or not 12 <= width / 12 <= height / 7:
        return None
    drawn = {
        layout: likeness(frames)
        for layout, frames in zip(ONE_OF_EIGHT, _characters(pixels), strict=True)
        if frames[..., 3].any()
    }
    is_eight = drawn and (name.startswith("!") or np.median(list(drawn.values())) > 0.55)
    return next(iter(drawn)) if is_eight else None


def as_object(sheet: Sheet) -> Sheet:
    """RPG Maker opens a chest or a door by turning it: its top row is shut and its last is open."""
    states = sheet.frames[None, [DOWN, UP], 0]
    return replace(sheet, frames=states, frame_seconds=math.inf, how=f"{sheet.how}, shut and open")


def doubt_about(sheet: Sheet) -> str:
    """Why a guessed cut may be wrong; empty if it looks right."""
    opaque = sheet.frames[..., 3] > 127
    if opaque.all():
        return "it has no see-through background" if min(sheet.size) >= 96 else ""
    ink = opaque.mean(axis=(0, 1))
    bands = max(_bands(ink), _bands(ink.T))
    crossings = max(_crossings(opaque[0, 0]), _crossings(opaque[0, 0].T))
    # A picture of one thing may well be in two parts, as a stall and its awning are.
    if bands > (1 if sheet.walks else 2) or crossings >= 4:
        return "each frame seems to hold several figures"
    if sheet.walks and not _sides_mirror(sheet.frames):
        return "its left and right do not look alike, so its rows may be in another order"
    return ""


def split(pixels: Pixels, across: int, down: int) -> Pixels:
    height, width = pixels.shape[0] // down, pixels.shape[1] // across
    return pixels.reshape(down, height, across, width, 4).swapaxes(1, 2)


def likeness(frames: Pixels) -> float:
    """1 if every frame has the same silhouette; near 0 if the cuts fall at random."""
    opaque = frames[..., 3] > 0
    if opaque.all():
        return 0.0
    return float(opaque.mean(axis=(0, 1)).var() / max(opaque.var(), 1e-9))


def _characters(pixels: Pixels) -> list[Pixels]:
    blocks = split(pixels, 4, 2)
    return [split(blocks[row, column], 3, 4) for row, column in product(range(2), range(4))]


def _bands(ink: Floats) -> int:
    """How many bands of ink of like width run down a frame, with gaps between them."""
    profile = ink.mean(axis=0)
    edges = np.flatnonzero(np.diff(profile > 0.2 * profile.max(), prepend=False, append=False))
    widths = edges[1::2] - edges[::2]
    return int(np.count_nonzero(widths >= max(7, 0.5 * widths.max(initial=0))))


def _crossings(opaque: Bools) -> float:
    """How many stretches of ink a row usually has. It finds figures that touch or are staggered."""
    counts = np.diff(opaque, prepend=False, append=False).sum(axis=1) // 2
    return float(np.median(counts[counts > 0])) if counts.any() else 0


def _sides_mirror(frames: Pixels) -> bool:
    """False if two other rows are mirror images of each other, and the left and right are not."""
    shown = frames.astype(np.int32) * (frames[..., 3:] > 0)
    unlike = {
        (one, other): np.abs(shown[one].mean(axis=0) - shown[other].mean(axis=0)[:, ::-1]).mean()
        for one, other in combinations(range(len(frames)), 2)
    }
    return bool(unlike[LEFT, RIGHT] <= 1.5 * min(unlike.values()) + 1)


def _faces_by_column(pixels: Pixels) -> bool:
    frames = split(pixels, 4, 4).astype(np.int32)
    frames = frames * (frames[..., 3:] > 0)
    as_rows = np.abs(frames[LEFT] - frames[RIGHT, :, :, ::-1]).mean()
    as_columns = np.abs(frames[:, 2] - frames[:, 3, :, ::-1]).mean()
    return bool(as_columns < as_rows)


def _is_tall_column_sheet(pixels: Pixels) -> bool:
    height, width = pixels.shape[:2]
    if width % 4 or height <= width or height % (width // 4):
        return False
    square = likeness(split(pixels[:width], 4, 4))
    quartered = likeness(split(pixels, 4, 4)) if height % 4 == 0 else 0
    return square > max(0.5, quartered) and _faces_by_column(pixels[:width])
