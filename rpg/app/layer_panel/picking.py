"""Which tile is under the pointer, and where a layer or a tile is on the map."""

from typing import NamedTuple

import numpy as np

from rpg.level.level import Level
from rpg.level.shapes import object_outline
from rpg.level.sprite_sheets import Pixels, tile_sheet
from rpg.space.arrays import Floats
from rpg.space.grid import Box
from rpg.tiled.model import GID_MASK, Layer, ObjectLayer, Point, Tile, TileLayer, Tileset

_MAX_PLACES = 20_000  # more would be too small to see, and slow


class PickedTile(NamedTuple):
    layer: Layer
    gid: int
    tileset: Tileset
    tile: Tile
    object_id: int | None  # None in a tile layer

    @property
    def pixels(self) -> Pixels:
        return tile_sheet(self.tileset, self.tile, self.gid, False).frames[0, 0]


def tile_at(level: Level, shown: frozenset[int], pixel: Point) -> PickedTile | None:
    """The topmost tile that can be seen there, of the layers whose ids are in `shown`."""
    for layer in reversed(level.source.layers):
        for gid, object_id in _tiles_under(level, layer, pixel) if layer.id in shown else ():
            if found := level.source.find_tile(gid):
                picked = PickedTile(layer, gid, *found, object_id)
                if picked.pixels[..., 3].any():
                    return picked
    return None


def places_in(level: Level, layer: Layer, view: Box, gid: int | None = None) -> Floats:
    """The centres, as (n, 2) pixels, of a layer's objects and its tiles near a box of the canvas.

    With a `gid`, only those of that tile, however it is flipped.
    """
    grid, wanted = level.grid, None if gid is None else gid & GID_MASK
    if isinstance(layer, ObjectLayer):
        objects = [each for each in layer.objects if wanted in (None, each.gid & GID_MASK)]
        outlines = (object_outline(level.source, grid, layer, each) for each in objects)
        return np.reshape([outline.centre for outline in outlines], (-1, 2))
    if not isinstance(layer, TileLayer):
        return np.empty((0, 2))
    dx, dy = grid.shift_to_pixel(*layer.offset)
    corners = [grid.canvas_to_pixel(x, y) for x in view[::2] for y in view[1::2]]
    cells = np.array([grid.pixel_to_tile(x - dx, y - dy) for x, y in corners])
    cells -= grid.first_column, grid.first_row
    (left, top), (right, bottom) = np.clip([cells.min(0) - 1, cells.max(0) + 2], 0, None)
    gids = layer.gids[top:bottom, left:right] & GID_MASK
    rows, columns = np.argwhere(gids if wanted is None else gids == wanted)[:_MAX_PLACES].T
    x, y = grid.tile_to_pixel(columns + left + grid.first_column, rows + top + grid.first_row)
    return np.column_stack([x + dx, y + dy])


def _tiles_under(level: Level, layer: Layer, pixel: Point) -> list[tuple[int, int | None]]:
    """The gid and object id of each tile at a pixel, the topmost first."""
    grid = level.grid
    if isinstance(layer, ObjectLayer):
        return [
            (each.gid, each.id)
            for each in reversed(layer.objects)
            if each.gid and object_outline(level.source, grid, layer, each).contains(*pixel)
        ]
    dx, dy = grid.shift_to_pixel(*layer.offset)
    column, row = grid.pixel_to_tile(pixel[0] - dx, pixel[1] - dy)
    if isinstance(layer, TileLayer) and grid.has_tile(column, row):
        return [(int(layer.gids[row - grid.first_row, column - grid.first_column]), None)]
    return []
