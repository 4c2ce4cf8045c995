"""The foot of scenery is the canvas y on which it stands. It hides actors whose feet are above."""

import numpy as np

from rpg.level.depth import Depth
from rpg.level.shapes import tile_outlines
from rpg.tiled.model import MapData, Point
from rpg.view.instancing import FLAT, OVERHEAD
from rpg.view.scenery.placement import Placement, Placer

_CORNERS: list[Point] = [(0, 0), (1, 0), (0, 1), (1, 1)]


def object_foot(source: MapData, placement: Placement, depth: Depth) -> float:
    if depth in (Depth.BELOW, Depth.ABOVE):
        return FLAT if depth is Depth.BELOW else OVERHEAD
    top, bottom = placement.span(_CORNERS)
    if depth is Depth.TALL and bottom - top <= source.tile_height:
        return FLAT
    if placement.tile and placement.tile.shapes:
        points = np.concatenate([outline.points for outline in tile_outlines(placement.tile)])
        top, bottom = placement.span(points / np.maximum(placement.tile.rect[2:], 1))
        # An actor beside a diamond is in front of it as soon as it is past the side corners.
        return bottom if source.orientation == "orthogonal" else (top + bottom) / 2
    return bottom


def cell_foot(placer: Placer, placement: Placement, depth: Depth, is_floor: bool) -> float:
    """Measured from the bottom of the cell. The floor is the first tile layer."""
    source = placer.source
    foot = object_foot(source, placement, depth)
    if foot in (FLAT, OVERHEAD) or placement.tile is None or placement.tile.shapes:
        return foot
    alpha = placer.images.tile_pixels(placement.tile)[..., 3]
    if source.orientation == "orthogonal":
        is_paving = depth is Depth.TALL and is_floor and alpha.min() == 255
        return FLAT if is_paving else foot
    # Here ground is often taller than its cell, to show its thickness or a few blades of grass.
    if depth is Depth.TALL:
        first_row = float(np.argmax(alpha.any(axis=1))) / len(alpha)
        top, _ = placement.span([(0.5, first_row), (0.5, 1)])
        rise = max(0, -source.skew[1]) if source.orientation == "oblique" else 0
        if is_floor or top >= -1.5 * source.tile_height - rise:
            return FLAT
    return -placer.grid.tile_corner[1]
