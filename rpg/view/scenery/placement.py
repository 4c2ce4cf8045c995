"""How one tile is laid on the canvas: as a cell or as an object."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rpg.space.grid import grid_of
from rpg.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    TURN_120,
    MapData,
    MapObject,
    Point,
    Tile,
)
from rpg.view.scenery.image_table import ImageTable
from rpg.view.scenery.text_objects import text_pixels


@dataclass
class Placement:
    """An image, mirrored by a negative size, then turned about its centre."""

    image_number: int
    x: float  # of the centre
    y: float
    width: float
    height: float
    rotation: float = 0
    tile: Tile | None = None

    def shift(self, dx: float, dy: float) -> "Placement":
        self.x, self.y = self.x + dx, self.y + dy
        return self

    def turn(self, degrees: float) -> None:
        """About the point (0, 0)."""
        self.x, self.y = turned((self.x, self.y), degrees)
        self.rotation += degrees

    def span(self, points: Iterable[Point]) -> tuple[float, float]:
        """The least and greatest y of points given as fractions of the image's size."""
        local = [((u - 0.5) * self.width, (v - 0.5) * self.height) for u, v in points]
        ys = [self.y + turned(point, self.rotation)[1] for point in local]
        return min(ys), max(ys)


def turned(point: Point, degrees: float) -> Point:
    if not degrees:
        return point
    # Rounded so that quarter turns are exact.
    cos, sin = (round(ratio(math.radians(degrees)), 12) for ratio in (math.cos, math.sin))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


class Placer:
    """Lays a map's tiles and objects on the canvas, and gathers their images in `images`."""

    def __init__(self, source: MapData, images: ImageTable) -> None:
        self.source, self.grid, self.images = source, grid_of(source), images

    def cell(self, gid: int) -> Placement:
        """Measured from the bottom-left corner of the cell."""
        width, height = self.source.tile_width, self.source.tile_height
        if (found := self.source.find_tile(gid)) and found[0].render_size != "grid":
            width, height = found[1].rect[2:]
        return self._fitted(gid, width, height).shift(0, -height)

    def object(self, thing: MapObject) -> Placement:
        """Of a tile or text object, measured from the canvas's origin."""
        if thing.text:
            placement = self.picture(thing, text_pixels(thing.text, thing.width, thing.height))
        else:
            tileset, tile = self.source.find_tile(thing.gid) or (None, None)
            natural = tile.rect[2:] if tile else (self.source.tile_width, self.source.tile_height)
            width, height = thing.width or natural[0], thing.height or natural[1]
            across, down = self.source.anchor(tileset)
            placement = self._fitted(thing.gid, width, height)
            placement.shift(-across * width, -down * height)
        placement.turn(thing.rotation)
        return placement.shift(*self.grid.pixel_to_canvas(thing.x, thing.y))

    def picture(self, key: Hashable, pixels: NDArray[np.uint8]) -> Placement:
        """An image whose top-left corner is (0, 0)."""
        height, width = pixels.shape[:2]
        return Placement(self.images.add_image(key, pixels), width / 2, height / 2, width, height)

    def _fitted(self, gid: int, width: float, height: float) -> Placement:
        """A tile, or a placeholder for it, fitted to a box whose top-left corner is (0, 0)."""
        if not (found := self.source.find_tile(gid)):
            number = self.images.add_placeholder(round(width), round(height))
            return Placement(number, width / 2, height / 2, width, height)
        tileset, tile = found
        own_width, own_height = max(tile.rect[2], 1), max(tile.rect[3], 1)
        scale_x, scale_y = width / own_width, height / own_height
        if tileset.fill_mode == "preserve-aspect-fit":
            scale_x = scale_y = min(scale_x, scale_y)
        x, y = width / 2 + tileset.offset[0] * scale_x, height / 2 + tileset.offset[1] * scale_y
        mirror_x, mirror_y = bool(gid & FLIP_HORIZONTAL), bool(gid & FLIP_VERTICAL)
        rotation = 0
        if self.source.orientation == "hexagonal":
            rotation = 60 * bool(gid & FLIP_DIAGONAL) + 120 * bool(gid & TURN_120)
        elif gid & FLIP_DIAGONAL:
            rotation, mirror_x, mirror_y = 90, mirror_y, not mirror_x
            # The bottom-left corner stays where it is while width and height change places.
            x, y = x + (height - width) / 2, y + (height - width) / 2
        width = own_width * scale_x * (-1 if mirror_x else 1)
        height = own_height * scale_y * (-1 if mirror_y else 1)
        return Placement(self.images.add_tile(tileset, tile), x, y, width, height, rotation, tile)
