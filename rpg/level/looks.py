"""A sheet as it stands on a map: its size there, and the hit shape of each frame."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from rpg import shipped
from rpg.level.sprite_sheets import DOWN, LEFT, RIGHT, UP, Sheet, is_shipped, load_sheet
from rpg.space.contact import HitShape
from rpg.space.grid import Grid, Number
from rpg.tiled.model import Point

HIT_SHAPES = ("box", "circle", "pixels")
_BODY_SHARE = 0.625  # of a gap, so that there is room to spare in one
_HIT_BOX_SHARE = 10 / 12  # each side moved in by a twelfth
ART_TILE_PIXELS = 16  # of the shipped art


@dataclass(frozen=True)
class Look:
    sheet: Sheet
    size: Point  # on the canvas
    lift: float = 0  # how far the picture's centre is above the position that it stands for

    def doing(self, action: str) -> "Look":
        """One of its sheet's actions, at the same scale and on the same ground."""
        sheet = self.sheet.actions[action]
        across, down = self.size[0] / self.sheet.size[0], self.size[1] / self.sheet.size[1]
        size = sheet.size[0] * across, sheet.size[1] * down
        return Look(sheet, size, self.lift + sheet.rise * down)

    def hit_shape(self, kind: str, facing: int = 0, frame: int = 0, heading: float = 0) -> HitShape:
        if kind != "pixels":
            return _hit_shape(self, kind, 0, 0, 0)
        facings, frames = self.sheet.frames.shape[:2]
        degrees = round(heading) % 360 if self.sheet.turning else 0
        return _hit_shape(self, kind, facing % facings, frame % frames, degrees)

    def hit_extent(self, kind: str) -> Point:
        """How far from the position the hit shape can reach, whatever the frame."""
        width, height = self.size
        if kind == "pixels" and self.sheet.turning:
            width = height = float(np.hypot(width, height)) + 2
        return width / 2, height / 2 + abs(self.lift)


def look_of(
    sprite: Path | str,
    grid: Grid,
    layout: str = "auto",
    scale: float = 1,
    size_tiles: float = 1,
    first_release: bool = False,
) -> Look:
    """From a file, or a shipped sprite's name. Shipped sprites grow with the map's tiles."""
    path = sprite if isinstance(sprite, Path) else shipped.named("sprite")[sprite]
    sheet = load_sheet(path, layout, first_release=first_release)
    if is_shipped(path):
        scale *= grain_of(grid)
    return standing(sheet, (sheet.size[0] * scale, sheet.size[1] * scale), grid, size_tiles)


def grain_of(grid: Grid) -> float:
    """Canvas pixels to one pixel of the shipped art, which grows with the map's tiles."""
    tiles = min(grid.tile_width, grid.tile_height) / ART_TILE_PIXELS
    return int(tiles + 0.4) if tiles >= 0.75 else tiles


def standing(sheet: Sheet, size: Point, grid: Grid, size_tiles: float = 1) -> Look:
    """A picture taller than its body has its feet where those of one that fits would be."""
    body = grid.box_to_canvas((0, 0, *grid.room))
    floor = (body[3] - body[1]) * size_tiles * (1 if body[2] - body[0] == grid.room[0] else 0.5)
    return Look(sheet, size, 0 if sheet.turning else max(0, size[1] - floor) / 2)


def body_half(grid: Grid, size_tiles: float) -> Point:
    """Half the width and height of the box that walls stop, for a body that needs such a gap."""
    share = size_tiles - (1 - _BODY_SHARE) * min(size_tiles, 1)
    return max(0.5, round(grid.room[0] * share / 2)), max(0.5, round(grid.room[1] * share / 2))


def facing_of(dx: Number, dy: Number) -> Number:
    """The row of a sheet for a direction on the screen. A diagonal shows the side."""
    sideways = np.abs(dx) * 1.2 > np.abs(dy)
    return np.where(sideways, np.where(dx < 0, LEFT, RIGHT), np.where(dy < 0, UP, DOWN))


def heading_of(dx: Number, dy: Number) -> Number:
    """Degrees clockwise from up."""
    return np.degrees(np.arctan2(dx, -dy))


@lru_cache(maxsize=4096)
def _hit_shape(look: Look, kind: str, facing: int, frame: int, degrees: int) -> HitShape:
    centre, (width, height) = (0, -look.lift), look.size
    if kind == "box":
        return HitShape.box(centre, (width / 2 * _HIT_BOX_SHARE, height / 2 * _HIT_BOX_SHARE))
    if kind == "circle":
        return HitShape.circle(centre, min(width, height) / 2)
    alpha = Image.fromarray(np.ascontiguousarray(look.sheet.frames[facing, frame, :, :, 3]))
    scale = width / alpha.width
    alpha = alpha.resize((alpha.width, max(1, round(height / scale))), Image.Resampling.NEAREST)
    # Half-clear pixels, such as a shadow's, are not the body.
    return HitShape.pixels(centre, np.asarray(alpha.rotate(-degrees, expand=True)) > 127, scale)
