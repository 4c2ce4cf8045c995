"""How one tile is laid on the canvas: as a cell or as an object."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from rpg.space.grid import Grid
from rpg.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    TURN_120,
    MapData,
    MapObject,
    Point,
    Tile,
    Tileset,
)
from rpg.view.scenery.image_table import ImageTable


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


def cell_placement(source: MapData, images: ImageTable, gid: int) -> Placement:
    """Measured from the bottom-left corner of the cell."""
    width, height = source.tile_width, source.tile_height
    found = source.find_tile(gid)
    if found is None:
        return Placement(
            images.add_placeholder(width, height), width / 2, -height / 2, width, height
        )
    if found[0].render_size != "grid":
        width, height = found[1].rect[2:]
    placement = _tile_placement(source, images, *found, gid, width, height)
    placement.y -= height
    return placement


def object_placement(
    source: MapData, grid: Grid, images: ImageTable, thing: MapObject
) -> Placement:
    """Measured from the canvas's origin."""
    found = source.find_tile(thing.gid)
    natural = found[1].rect[2:] if found else (source.tile_width, source.tile_height)
    width, height = thing.width or natural[0], thing.height or natural[1]
    if found:
        placement = _tile_placement(source, images, *found, thing.gid, width, height)
    else:
        number = images.add_placeholder(round(width), round(height))
        placement = Placement(number, width / 2, height / 2, width, height)
    across, down = source.anchor(found[0] if found else None)
    placement.x -= across * width
    placement.y -= down * height
    return placed_at(placement, thing, grid)


def placed_at(placement: Placement, thing: MapObject, grid: Grid) -> Placement:
    placement.turn(thing.rotation)
    x, y = grid.pixel_to_canvas(thing.x, thing.y)
    placement.x += x
    placement.y += y
    return placement


def _tile_placement(
    source: MapData,
    images: ImageTable,
    tileset: Tileset,
    tile: Tile,
    gid: int,
    width: float,
    height: float,
) -> Placement:
    """A tile fitted to a box whose top-left corner is (0, 0)."""
    own_width, own_height = max(tile.rect[2], 1), max(tile.rect[3], 1)
    scale_x, scale_y = width / own_width, height / own_height
    if tileset.fill_mode == "preserve-aspect-fit":
        scale_x = scale_y = min(scale_x, scale_y)
    x, y = width / 2 + tileset.offset[0] * scale_x, height / 2 + tileset.offset[1] * scale_y
    mirror_x, mirror_y = bool(gid & FLIP_HORIZONTAL), bool(gid & FLIP_VERTICAL)
    rotation = 0
    if source.orientation == "hexagonal":
        rotation = 60 * bool(gid & FLIP_DIAGONAL) + 120 * bool(gid & TURN_120)
    elif gid & FLIP_DIAGONAL:
        rotation, mirror_x, mirror_y = 90, mirror_y, not mirror_x
        # The bottom-left corner stays where it is while width and height change places.
        x, y = x + (height - width) / 2, y + (height - width) / 2
    width = own_width * scale_x * (-1 if mirror_x else 1)
    height = own_height * scale_y * (-1 if mirror_y else 1)
    return Placement(images.add_tile(tileset, tile), x, y, width, height, rotation, tile)
