"""Decides which layers and objects of a map are its walls."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rpg.level import conventions
from rpg.level.counters import fold
from rpg.level.placed import Placed, describe
from rpg.level.properties import did_you_mean
from rpg.level.shapes import cell_shapes, object_outline, tile_object_shapes, whole_cell
from rpg.space.outline import Outline
from rpg.space.painter import Painter
from rpg.tiled.errors import MapError
from rpg.tiled.model import Layer, ObjectLayer, TiledMap, TileLayer

if TYPE_CHECKING:
    from rpg.level.level import Level


@dataclass(frozen=True, eq=False)
class Blocker:
    """One layer's tiles or one object, as a part of the walls."""

    label: str
    layer: Layer
    outlines: list[Outline] = field(default_factory=list)
    tiles: Mapping[int, list[Outline]] = field(default_factory=dict)  # by gid
    owner: Placed | None = None
    erases: bool = False

    def paint(self, painter: Painter) -> None:
        if isinstance(self.layer, TileLayer):
            painter.paint_tiles(self.layer.gids, self.tiles, self.erases)
        for outline in self.outlines:
            painter.paint_shape(outline, self.erases)


@dataclass(frozen=True)
class WallLayers:
    blocking: list[Layer]
    hidden: list[Layer]  # not drawn in play
    by_convention: bool  # do other games' marks on tiles and objects count too?


def choose_wall_layers(source: TiledMap, chosen: str | None) -> WallLayers:
    def named(pattern: re.Pattern[str]) -> list[Layer]:
        return [
            layer
            for layer in source.layers
            if isinstance(layer, TileLayer | ObjectLayer)
            and any(pattern.fullmatch(fold(each.name)) for each in layer.lineage())
        ]

    dedicated = named(conventions.COLLISION_LAYER)
    if chosen is not None:
        if layers := named(re.compile(re.escape(fold(chosen)))):
            return WallLayers(layers, dedicated, by_convention=False)
        names = [layer.name for layer in source.layers]
        mend = did_you_mean(chosen, names) or f" Its layers are: {', '.join(names)}."
        raise MapError(source.path, f"there is no layer '{chosen}'.{mend}", "no-wall-layer")
    ours = named(re.compile("wall"))
    marked = [each for each in source.layers if fold(each.class_name) == "wall"]
    # Beside a collision layer, a capitalised "Wall" is another game's scenery.
    exact = any(each.name == "wall" for layer in ours for each in layer.lineage())
    if marked or exact or (ours and not dedicated):
        return WallLayers(ours + marked, [], by_convention=False)
    blocking = dedicated + named(conventions.BLOCKING_LAYER)
    if not blocking and not _has_marks(source):
        blocking = named(conventions.SUGGESTIVE_LAYER)
    return WallLayers(blocking, dedicated, by_convention=True)


def find_blockers(level: Level, chosen: WallLayers) -> Iterator[Blocker]:
    for layer in level.source.layers:
        if isinstance(layer, TileLayer):
            yield from _tile_blockers(level, layer, chosen)
        elif isinstance(layer, ObjectLayer):
            yield from _object_blockers(level, layer, chosen)


def _has_marks(source: TiledMap) -> bool:
    tiles = (tile for tileset in source.tilesets for tile in tileset.described.values())
    layers = (layer for layer in source.layers if isinstance(layer, ObjectLayer))
    return any(conventions.says_it_blocks(tile.properties) for tile in tiles) or any(
        conventions.object_blocks(obj) for layer in layers for obj in layer.objects
    )


def _tile_blockers(level: Level, layer: TileLayer, chosen: WallLayers) -> Iterator[Blocker]:
    source, label = level.source, f"layer '{layer.name}'"
    whole = [whole_cell(level.grid, layer)]
    if level.is_walkable(layer):
        yield Blocker(label, layer, tiles=dict.fromkeys(layer.used.tolist(), whole), erases=True)
    tiles = {}
    for gid in layer.used.tolist():
        found = source.find_tile(gid)
        if found and layer in chosen.hidden and conventions.marks_free_ground(*found):
            continue
        shapes = cell_shapes(source, level.grid, layer, gid) if found and found[1].shapes else []
        marked = found and (
            fold(found[1].class_name) == "wall"
            or (chosen.by_convention and conventions.says_it_blocks(found[1].properties))
        )
        if marked or layer in chosen.blocking:
            tiles[gid] = shapes or whole
        elif shapes and level.can_show(layer):
            tiles[gid] = shapes
    if tiles:
        yield Blocker(label, layer, tiles=tiles)


def _object_blockers(level: Level, layer: ObjectLayer, chosen: WallLayers) -> Iterator[Blocker]:
    for obj in layer.objects:
        placed = level.by_id.get(obj.id)
        if placed and not placed.blocks:
            continue
        outlines = tile_object_shapes(level.source, level.grid, layer, obj)
        if placed:
            outlines = outlines if outlines and placed.class_name == "wall" else [placed.area]
        elif layer in chosen.blocking or (chosen.by_convention and conventions.object_blocks(obj)):
            if obj.shape != "text" and (obj.width or obj.height or obj.points):
                outlines = outlines or [object_outline(level.source, level.grid, layer, obj)]
        elif not (obj.visible and level.can_show(layer)):
            continue
        if outlines:
            yield Blocker(f"{describe(obj)} in layer '{layer.name}'", layer, outlines, owner=placed)
