"""Turns the marks of a reading, and the objects that block, into shapes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from rpg.level.layer_conditions import LayerConditions
from rpg.level.placed_object import PlacedObject, describe
from rpg.level.reading import Reading, Solid, WallMark
from rpg.level.shapes import cell_shapes, object_outline, tile_object_shapes, whole_cell
from rpg.space.arrays import Ints
from rpg.space.grid import Grid
from rpg.space.outline import Outline
from rpg.space.wall_painter import WallPainter
from rpg.tiled.model import Layer, MapData, ObjectLayer, TileLayer

_NO_GROUND = "no ground to walk on"


@dataclass(frozen=True, eq=False)
class Blocker:
    """One layer's tiles or one object, as a part of the walls."""

    label: str
    layer: Layer
    outlines: list[Outline] = field(default_factory=list)
    tiles: Mapping[int, list[Outline]] = field(default_factory=dict)  # by gid
    owner: PlacedObject | None = None
    erases: bool = False
    gids: Ints | None = None  # stand in for the layer's own

    def blocks_for(self, layer: Layer) -> bool:
        """Is it made of that layer's own tiles or objects?"""
        return self.layer is layer and not self.erases and self.label != _NO_GROUND

    def paint(self, painter: WallPainter) -> None:
        if isinstance(self.layer, TileLayer):
            gids = self.layer.gids if self.gids is None else self.gids
            painter.paint_tiles(gids, self.tiles, self.erases)
        for outline in self.outlines:
            painter.paint_shape(outline, self.erases)


def find_blockers(
    source: MapData,
    grid: Grid,
    reading: Reading,
    conditions: LayerConditions,
    by_id: Mapping[int, PlacedObject],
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
    source: MapData, grid: Grid, reading: Reading, layer: TileLayer, marks: list[WallMark]
) -> Iterator[Blocker]:
    whole, label = whole_cell(grid, layer), f"layer '{layer.name}'"
    for mark in marks:
        if mark.cells is not None:
            named = label if mark.whole_layer else _NO_GROUND
            yield Blocker(named, layer, tiles={1: [whole]}, gids=mark.cells.view(np.uint8))
        tiles = {}
        for gid, part in mark.tiles.items():
            tiles[gid] = [whole] if Solid.CELL in part else _edges(whole, part)
            if Solid.SHAPES in part:
                tiles[gid] += cell_shapes(source, grid, layer, gid, reading.sensors)
        if any(tiles.values()):
            gids = None if mark.spared is None else layer.gids * ~mark.spared
            yield Blocker(label, layer, tiles=tiles, gids=gids)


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


def _foot(picture: Outline) -> Outline:
    """Where a tree or a cupboard meets the ground: the middle of its lowest part."""
    left, top, right, bottom = picture.box
    margin = (right - left) / 5
    return Outline.of_box((left + margin, bottom - (bottom - top) / 3, right - margin, bottom))


def _object_blockers(
    source: MapData,
    grid: Grid,
    reading: Reading,
    layer: ObjectLayer,
    marks: list[WallMark],
    by_id: Mapping[int, PlacedObject],
) -> Iterator[Blocker]:
    solid = {object_id for mark in marks for object_id in mark.objects}
    shaped = {object_id for mark in marks for object_id in mark.shaped_objects}
    standing = {object_id for mark in marks for object_id in mark.standing_objects}
    marked = solid | shaped | standing
    for obj in layer.objects:
        placed = by_id.get(obj.id)
        if not (placed.blocks if placed else obj.id in marked):
            continue
        outlines = tile_object_shapes(source, grid, layer, obj, reading.sensors)
        if placed and not placed.uses_tile_shapes:
            outlines = [placed.area]
        elif placed:
            outlines = [] if reading.layers[layer.id].passable else outlines or [placed.area]
        elif obj.id in solid and obj.shape != "text" and (obj.width or obj.height or obj.points):
            outlines = outlines or [object_outline(source, grid, layer, obj)]
        elif obj.id in standing:
            outlines = outlines or [_foot(object_outline(source, grid, layer, obj))]
        if outlines:
            yield Blocker(f"{describe(obj)} in layer '{layer.name}'", layer, outlines, owner=placed)
