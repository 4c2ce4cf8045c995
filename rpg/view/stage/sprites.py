"""Sprite sheets and figures as quads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from rpg.level.looks import Look
from rpg.level.sprite_sheets import Sheet
from rpg.sim.figure import Figure
from rpg.space.arrays import Floats, Ints
from rpg.space.grid import Grid, Number
from rpg.tiled.model import Point
from rpg.view.atlas import Atlas
from rpg.view.quads import Quads
from rpg.view.storeys import LYING, STOREY

_FOOT_TILES = 0.3  # from a thing's centre down to where it stands, as for a body of usual size

# A picture that turns to its heading: its look, frame, canvas x and y, heading and foot.
Turned = tuple[Look, int, float, float, float, float]


class Sprites:
    """The frames of sheets in an atlas, stored when first shown."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self._regions: dict[Sheet, Ints] = {}

    def regions(self, sheet: Sheet) -> Ints:
        """[facing, frame] -> a region."""
        if sheet not in self._regions:
            facings, frames, height, width, _ = sheet.frames.shape
            column = self.atlas.add(sheet, sheet.frames.reshape(-1, width, 4))
            cuts = [column.crop(0, n * height, width, height) for n in range(facings * frames)]
            self._regions[sheet] = np.reshape(cuts, (facings, frames, 4))
        return self._regions[sheet]

    def add(
        self,
        quads: Quads,
        look: Look,
        at: tuple[Number, Number],
        pose: tuple[Number, Number, Number],
        steps: float,
        **style: Any,
    ) -> None:
        """One picture or many, at canvas places rounded to `steps` to a pixel.

        A pose is a facing, a frame and a heading.
        """
        facing, frame, heading = pose
        x, y = (
            _snapped(at[0], look.size[0], steps),
            _snapped(at[1] - look.lift, look.size[1], steps),
        )
        regions = self.regions(look.sheet)
        which = facing % regions.shape[0], frame % regions.shape[1]
        if look.sheet.turning:
            quads.add(x, y, regions[which], size=look.size, rotation=heading, **style)
            return
        # Software OpenGL pays for every pixel of a crowd, the clear ones too.
        left, top, width, height = _inked(look.sheet)[which].T
        start, stride = regions[which].T[:2]
        scale_x, scale_y = np.divide(look.size, look.sheet.size)
        quads.add(
            x + (left + width / 2) * scale_x - look.size[0] / 2,
            y + (top + height / 2) * scale_y - look.size[1] / 2,
            np.transpose([start + top * stride + left, stride, width, height]),
            size=np.transpose([width * scale_x, height * scale_y]),
            **style,
        )

    def add_turned(self, quads: Quads, sprites: Sequence[Turned]) -> None:
        if sprites:
            looks, frames, x, y, heading, foot = zip(*sprites, strict=True)
            regions = [self.regions(one.sheet)[0, n] for one, n in zip(looks, frames, strict=True)]
            quads.add(x, y, regions, size=[one.size for one in looks], rotation=heading, foot=foot)

    def add_figures(
        self, quads: Quads, figures: Sequence[Figure], grid: Grid, offset: Point, seconds: float
    ) -> None:
        """Things that stand still, in line with the map's own pixels."""
        by_look: dict[Look, list[Figure]] = {}
        for figure in figures:
            if figure.look.sheet.walks and not figure.frame and "idle" in figure.look.sheet.actions:
                figure = replace(figure, look=figure.look.doing("idle"), frame=None)
            by_look.setdefault(figure.look, []).append(figure)
        for look, group in by_look.items():
            x, y = grid.pixel_to_canvas(*np.transpose([each.position for each in group]))
            x, y = x + offset[0], y + offset[1]
            pose = (
                np.array([each.facing for each in group]),
                np.array([each.frame_at(seconds) for each in group]),
                np.array([each.heading for each in group]),
            )
            foot = foot_of(grid, y, grid.room[1] * _FOOT_TILES)
            foot = foot + [each.floor * STOREY + each.lies_flat * LYING for each in group]
            self.add(quads, look, (x, y), pose, 1, foot=foot)


def inked_box(look: Look) -> Floats:
    """On the canvas, from the position that it stands for: round all that any frame shows."""
    left, top, width, height = _inked(look.sheet).reshape(-1, 4).T
    box = np.array([left.min(), top.min(), (left + width).max(), (top + height).max()])
    size = np.tile(look.size, 2)
    return np.asarray((box / np.tile(look.sheet.size, 2) - 0.5) * size - (0, look.lift) * 2)


@lru_cache(maxsize=256)
def _inked(sheet: Sheet) -> Ints:
    """[facing, frame] -> the left, top, width and height of the part that is not clear."""
    inked = sheet.frames[..., 3] > 0
    columns, rows = np.max(inked, axis=2), np.max(inked, axis=3)
    left, top = columns.argmax(axis=2), rows.argmax(axis=2)
    right, bottom = (each.shape[2] - each[..., ::-1].argmax(2) for each in (columns, rows))
    return np.stack([left, top, right - left, bottom - top], axis=2)


@lru_cache(maxsize=32)
def dyed(look: Look, tint: tuple[int, int, int]) -> Look:
    """In shades of one colour. Merely multiplying would turn a blue tank black, not red."""
    frames = look.sheet.frames.copy()
    brightness = frames[..., :3].max(axis=-1, keepdims=True) / 255
    frames[..., :3] = brightness * tint * 0.85 + frames[..., :3] * 0.15
    return replace(look, sheet=replace(look.sheet, frames=frames))


def foot_of(grid: Grid, canvas_y: Number, half_height: Number) -> Number:
    """Scenery stands on its bottom edge on a square grid, and on its middle among diamonds."""
    return canvas_y + half_height if type(grid) is Grid else canvas_y


def _snapped(centre: Number, size: float, steps: float) -> Number:
    """A hair over a half, so that an edge midway between two pixels always goes the same way."""
    return np.floor((centre - size / 2) * steps + 0.501) / steps + size / 2
