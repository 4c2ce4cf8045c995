"""Turns the marks of a reading, and the objects that block, into shapes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from rpg.level.layer_conditions import LayerConditions
from rpg.level.placed import Placed, describe
from rpg.level.reading import Reading, Solid, WallMark
from rpg.level.shapes import cell_shapes, object_outline, tile_object_shapes, whole_cell
from rpg.space.arrays import Bools
from rpg.space.grid import Grid
from rpg.space.outline import Outline
from rpg.space.painter import Painter
from rpg.tiled.model import Layer, ObjectLayer, TiledMap, TileLayer


@dataclass(frozen=True, eq=False)
class Blocker:
    """One layer's tiles or one object, as a part of the walls."""

    label: str
    layer: Layer
    outlines: list[Outline] = field(default_factory=list)
    tiles: Mapping[int, list[Outline]] = field(default_factory=dict)  # by gid
    owner: Placed | None = None
    erases: bool = False
    cells: Bools | None = None  # stands in for the layer's gids, with True as gid 1

    def paint(self, painter: Painter) -> None:
        if self.cells is not None:
            painter.paint_tiles(self.cells.view(np.uint8), self.tiles)
        elif isinstance(self.layer, TileLayer):
            painter.paint_tiles(self.layer.gids, self.tiles, self.erases)
        for outline in self.outlines:
            painter.paint_shape(outline, self.erases)


def find_blockers(
    source: TiledMap,
    grid: Grid,
    reading: Reading,
    conditions: LayerConditions,
    by_id: Mapping[int, Placed],
) -> Iterator[Blocker]:
    for layer in source.layers:
        marks = [mark for mark in reading.walls if mark.layer is layer]
        if isinstance(layer, ObjectLayer):
            yield from _object_blockers(source, grid, reading, layer, marks, by_id)
        elif isinstance(layer, TileLayer):
            if conditions.is_walkable(layer):
                tiles = {gid: [whole_cell(grid, layer)] for gid in layer.used.tolist()}
                yield Blocker(f"layer '{layer.name}'", layer, tiles=tiles, erases=True)
            yield from _tile_blockers(source, grid, reading, layer, marks)


def _tile_blockers(
    source: TiledMap, grid: Grid, reading: Reading, layer: TileLayer, marks: list[WallMark]
) -> Iterator[Blocker]:
    whole = whole_cell(grid, layer)
    parts: dict[int, Solid] = defaultdict(lambda: Solid(0))
    for mark in marks:
        for gid, part in mark.tiles.items():
            parts[gid] |= part
        if mark.cells is not None:
            yield Blocker("unpainted ground", layer, tiles={1: [whole]}, cells=mark.cells)
    tiles = {}
    for gid, part in parts.items():
        tiles[gid] = [whole] if Solid.CELL in part else _edges(whole, part)
        if Solid.SHAPES in part:
            tiles[gid] += cell_shapes(source, grid, layer, gid, reading.sensors)
    if any(tiles.values()):
        yield Blocker(f"layer '{layer.name}'", layer, tiles=tiles)


def _edges(cell: Outline, part: Solid) -> list[Outline]:
    """Strips one pixel wide, just inside the cell."""
    left, top, right, bottom = cell.box
    strips = {
        Solid.LEFT: (left, top, left + 1, bottom),
        Solid.RIGHT: (right - 1, top, right, bottom),
        Solid.TOP: (left, top, right, top + 1),
        Solid.BOTTOM: (left, bottom - 1, right, bottom),
    }
    return [Outline.of_box(box) for side, box in strips.items() if side in part]


def _object_blockers(
    source: TiledMap,
    grid: Grid,
    reading: Reading,
    layer: ObjectLayer,
    marks: list[WallMark],
    by_id: Mapping[int, Placed],
) -> Iterator[Blocker]:
    solid = {object_id for mark in marks for object_id in mark.objects}
    shaped = {object_id for mark in marks for object_id in mark.shaped_objects}
    for obj in layer.objects:
        placed = by_id.get(obj.id)
        if not (placed.blocks if placed else obj.id in solid or obj.id in shaped):
            continue
        outlines = tile_object_shapes(source, grid, layer, obj, reading.sensors)
        if placed and placed.class_name != "wall":
            outlines = [placed.area]
        elif placed:
            outlines = [] if reading.layers[layer.id].passable else outlines or [placed.area]
        elif obj.id in solid and obj.shape != "text" and (obj.width or obj.height or obj.points):
            outlines = outlines or [object_outline(source, grid, layer, obj)]
        if outlines:
            yield Blocker(f"{describe(obj)} in layer '{layer.name}'", layer, outlines, owner=placed)
