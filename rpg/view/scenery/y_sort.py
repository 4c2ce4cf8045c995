"""The foot of scenery is the canvas y on which it stands. It hides actors whose feet are above."""

import numpy as np

from rpg.level.depth import Depth
from rpg.level.placement import Placement
from rpg.level.shapes import tile_outlines
from rpg.space.grid import bounding, grid_of
from rpg.space.outline import Outline
from rpg.tiled.model import MapData, Tile
from rpg.view.instancing import FLAT, OVERHEAD
from rpg.view.scenery.image_table import ImageTable

_WHOLE_IMAGE = Outline.of_box((0, 0, 1, 1))


def object_foot(source: MapData, placement: Placement, tile: Tile | None, depth: Depth) -> float:
    if depth in (Depth.BELOW, Depth.ABOVE):
        return FLAT if depth is Depth.BELOW else OVERHEAD
    _, top, _, bottom = placement.lay(_WHOLE_IMAGE).box
    if depth is Depth.TALL and bottom - top <= source.tile_height:
        return FLAT
    if tile and tile.shapes:
        shapes = (placement.lay(outline, tile.rect[2:]) for outline in tile_outlines(tile))
        _, top, _, bottom = bounding(shape.box for shape in shapes)
        # An actor beside a diamond is in front of it as soon as it is past the side corners.
        return bottom if source.orientation == "orthogonal" else (top + bottom) / 2
    return bottom


def cell_foot(
    images: ImageTable, placement: Placement, tile: Tile | None, depth: Depth, is_floor: bool
) -> float:
    """Measured from the bottom of the cell. The floor is the first tile layer."""
    source = images.source
    foot = object_foot(source, placement, tile, depth)
    if foot in (FLAT, OVERHEAD) or tile is None or tile.shapes:
        return foot
    alpha = images.tile_pixels(tile)[..., 3]
    if source.orientation == "orthogonal":
        is_paving = depth is Depth.TALL and is_floor and alpha.min() == 255
        return FLAT if is_paving else foot
    # Here ground is often taller than its cell, to show its thickness or a few blades of grass.
    if depth is Depth.TALL:
        first_row = float(np.argmax(alpha.any(axis=1))) / len(alpha)
        top = placement.lay(Outline.of_box((0.5, first_row, 0.5, 1))).box[1]
        rise = max(0, -source.skew[1]) if source.orientation == "oblique" else 0
        if is_floor or top >= -1.5 * source.tile_height - rise:
            return FLAT
    return -grid_of(source).tile_corner[1]
