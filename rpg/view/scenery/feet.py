"""Where scenery stands. It covers the actors whose feet are further up the canvas."""

import math

import numpy as np

from rpg.level.depth import Depth
from rpg.space.grid import Grid
from rpg.tiled.model import MapObject, Point, Tile, TiledMap
from rpg.view.instances import FLAT, OVERHEAD
from rpg.view.scenery.art import Art
from rpg.view.scenery.stamps import Stamp, turned

_CORNERS: list[Point] = [(0, 0), (1, 0), (0, 1), (1, 1)]
_OVAL = [
    (0.5 + math.cos(n * math.pi / 8) / 2, 0.5 + math.sin(n * math.pi / 8) / 2) for n in range(16)
]


def object_foot(source: TiledMap, stamp: Stamp, depth: Depth) -> float:
    if depth in (Depth.BELOW, Depth.ABOVE):
        return FLAT if depth is Depth.BELOW else OVERHEAD
    top, bottom = stamp.span(_CORNERS)
    if depth is Depth.TALL and bottom - top <= source.tile_height:
        return FLAT
    if stamp.tile and stamp.tile.shapes:
        top, bottom = stamp.span(_shape_points(stamp.tile))
        # An actor beside a diamond is in front of it as soon as it is past the side corners.
        return (top + bottom) / 2 if _has_diamonds(source) else bottom
    return bottom


def cell_foot(
    source: TiledMap, grid: Grid, art: Art, stamp: Stamp, depth: Depth, is_floor: bool
) -> float:
    """Measured, like the stamp, from the bottom of the cell. The floor is the first tile layer."""
    foot = object_foot(source, stamp, depth)
    if foot in (FLAT, OVERHEAD) or stamp.tile is None or stamp.tile.shapes:
        return foot
    alpha = art.tile_pixels(stamp.tile)[..., 3]
    if source.orientation == "orthogonal":
        is_paving = depth is Depth.TALL and is_floor and alpha.min() == 255
        return FLAT if is_paving else foot
    # Here ground is often taller than its cell, to show its thickness or a few blades of grass.
    if depth is Depth.TALL:
        first_row = float(np.argmax(alpha.any(axis=1))) / len(alpha)
        top, _ = stamp.span([(0.5, first_row), (0.5, 1)])
        rise = max(0, -source.skew[1]) if source.orientation == "oblique" else 0
        if is_floor or top >= -1.5 * source.tile_height - rise:
            return FLAT
    return -grid.tile_corner[1]


def _has_diamonds(source: TiledMap) -> bool:
    return source.orientation != "orthogonal"


def _shape_points(tile: Tile) -> list[Point]:
    """The outlines of its collision shapes, as fractions of its size."""
    width, height = max(tile.rect[2], 1), max(tile.rect[3], 1)
    return [
        ((shape.x + x) / width, (shape.y + y) / height)
        for shape in tile.shapes
        for x, y in (turned(point, shape.rotation) for point in _outline(shape))
    ]


def _outline(shape: MapObject) -> list[Point]:
    unit = _OVAL if shape.shape == "ellipse" else _CORNERS
    return list(shape.points) or [(u * shape.width, v * shape.height) for u, v in unit]
