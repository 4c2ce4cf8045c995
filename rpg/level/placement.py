"""How a tile's picture is fitted, flipped and turned. Scenery and walls both follow this."""

from typing import NamedTuple

import numpy as np

from rpg.space.grid import Number
from rpg.space.outline import Outline
from rpg.tiled.model import FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, TURN_120, MapData, Point


class Placement(NamedTuple):
    """A picture, mirrored by a negative size, then turned about its centre. Arrays make it many."""

    x: Number  # of the centre
    y: Number
    width: Number
    height: Number
    rotation: Number = 0

    @classmethod
    def filling(cls, width: Number, height: Number) -> "Placement":
        """A box whose top-left corner is (0, 0)."""
        return cls(width / 2, height / 2, width, height)

    @property
    def upright_height(self) -> Number:
        if not np.count_nonzero(self.rotation):
            return abs(self.height)
        cos, sin = _cos_and_sin(self.rotation)
        return abs(self.height * cos) + abs(self.width * sin)

    def shifted(self, dx: Number, dy: Number) -> "Placement":
        return Placement(self.x + dx, self.y + dy, *self[2:])

    def turned(self, degrees: Number) -> "Placement":
        """About the point (0, 0)."""
        cos, sin = _cos_and_sin(degrees)
        x, y = self.x * cos - self.y * sin, self.x * sin + self.y * cos
        return self._replace(x=x, y=y, rotation=self.rotation + degrees)

    def lay(self, outline: Outline, image_size: Point = (1, 1)) -> Outline:
        """Where a shape goes that is measured from the top-left corner of the image."""
        points = (outline.points / np.maximum(image_size, 1) - 0.5) * np.transpose(
            [[self.width], [self.height]]
        )
        return Outline(points, outline.closed).placed(self.x, self.y, self.rotation)


def _cos_and_sin(degrees: Number) -> tuple[Number, Number]:
    """Rounded so that quarter turns are exact."""
    return np.cos(np.radians(degrees)).round(12), np.sin(np.radians(degrees)).round(12)


def cell_size(source: MapData, gid: int) -> Point:
    """The box that a tile fills in a layer, up and right from the bottom-left of its cell."""
    if (found := source.find_tile(gid)) and found[0].render_size != "grid":
        return found[1].rect[2:]
    return source.tile_width, source.tile_height


def fitted(source: MapData, gid: int, width: Number, height: Number) -> Placement:
    """A tile in a box whose top-left corner is (0, 0), before its tileset's offset is added."""
    box = Placement.filling(width, height)
    if not (found := source.find_tile(gid)):
        return box
    own_width, own_height = (max(side, 1) for side in found[1].rect[2:])
    if found[0].fill_mode == "preserve-aspect-fit":
        scale = np.minimum(width / own_width, height / own_height)
        box = box._replace(width=own_width * scale, height=own_height * scale)
    across, down = (-1 if gid & flag else 1 for flag in (FLIP_HORIZONTAL, FLIP_VERTICAL))
    rotation = 0
    if source.orientation == "hexagonal":
        rotation = 60 * bool(gid & FLIP_DIAGONAL) + 120 * bool(gid & TURN_120)
    elif gid & FLIP_DIAGONAL:
        # The bottom-left corner stays where it is while width and height change places.
        box = box.shifted((height - width) / 2, (height - width) / 2)
        rotation, across, down = 90, down, -across
    return Placement(box.x, box.y, box.width * across, box.height * down, rotation)
