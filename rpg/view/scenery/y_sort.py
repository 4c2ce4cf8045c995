"""The foot of scenery is the canvas y on which it stands. It hides actors whose feet are above."""

import numpy as np

from rpg.level.depth import Depth
from rpg.level.placement import Placement
from rpg.level.shapes import tile_outlines
from rpg.space.grid import Number, grid_of
from rpg.space.outline import Outline
from rpg.tiled.model import MapData, Tile
from rpg.view.instancing import FLAT, OVERHEAD
from rpg.view.scenery.image_table import ImageTable


def object_foot(source: MapData, placement: Placement, tile: Tile | None, depth: Depth) -> Number:
    """An array, if the placement is of many."""
    if depth in (Depth.BELOW, Depth.ABOVE):
        return FLAT if depth is Depth.BELOW else OVERHEAD
    height = placement.upright_height
    is_flat = depth is Depth.TALL and height <= source.tile_height
    foot = placement.y + height / 2
    if tile and tile.shapes and not np.all(is_flat):
        boxes = np.array([placement.lay(each, tile.rect[2:]).boxes for each in tile_outlines(tile)])
        top, bottom = boxes[:, 1].min(axis=0), boxes[:, 3].max(axis=0)
        # An actor beside a diamond is in front of it as soon as it is past the side corners.
        foot = bottom if source.orientation == "orthogonal" else (top + bottom) / 2
    return np.where(is_flat, FLAT, foot)


def cell_foot(
    images: ImageTable, placement: Placement, tile: Tile | None, depth: Depth, is_floor: bool
) -> float:
    """Measured from the bottom of the cell. The floor is the first tile layer."""
    source = images.source
    foot: float = np.asarray(object_foot(source, placement, tile, depth)).item()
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
