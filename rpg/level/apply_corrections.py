"""Lays the user's corrections over how a map was read."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rpg.level.corrections import FILE_NAME, Corrections, LayerCorrection
from rpg.level.reading import LayerReading, Reading, Solid, Start, WallMark, whole_layer
from rpg.tiled.errors import MapError
from rpg.tiled.model import Layer, MapData, ObjectLayer, TileLayer


def corrected(source: MapData, reading: Reading, corrections: Corrections) -> Reading:
    """Raises MapError for a start that is off the map."""
    if not corrections.values:
        return reading
    tiles = {tileset: corrections.tiles(tileset.name) for tileset in source.tilesets}
    layers = dict(reading.layers)
    walls: list[WallMark] = []
    for layer in source.layers:
        wanted = _for_layer(source, layer, corrections)
        layers[layer.id] = _layer_reading(layers[layer.id], wanted)
        marks = [mark for mark in reading.walls if mark.layer is layer]
        if wanted.blocks is not None:
            marks = [mark for mark in marks if mark.cells is not None and not mark.whole_layer]
            marks += [
                whole_layer(source, layer, f"{FILE_NAME} says that it blocks")
            ] * wanted.blocks
        found = ((gid, source.find_tile(gid)) for gid in _gids(layer))
        solid = {gid: tiles[each[0]].get(each[1].id) for gid, each in found if each}
        walls += _with_tiles(layer, marks, solid)
    start = reading.start
    if tile := corrections.start(source.path):
        column, row = tile[0] - source.first_column, tile[1] - source.first_row
        if not (0 <= column < source.columns and 0 <= row < source.rows):
            cause = f"the start is off the map, which is {source.columns} by {source.rows} tiles."
            message = corrections.locate(corrections.start_key(source.path), cause)
            raise MapError(corrections.path, message, "bad-corrections")
        start = Start(f"{FILE_NAME} sets it", tile=tile)
    return replace(reading, layers=layers, walls=walls, start=start)


def rendered_layers(source: MapData, corrections: Corrections) -> frozenset[int]:
    """The ids of the layers that Tiled shows, but for those that the user hides or shows."""
    wanted = ((layer, _for_layer(source, layer, corrections).drawn) for layer in source.layers)
    return frozenset(
        layer.id for layer, drawn in wanted if (layer.visible if drawn is None else drawn)
    )


def _for_layer(source: MapData, layer: Layer, corrections: Corrections) -> LayerCorrection:
    """A layer's own correction, with the gaps filled from its groups'."""
    merged: dict[str, Any] = {}
    for each in reversed(list(layer.lineage())):
        stated = vars(corrections.layer(source.path, each.name))
        merged |= {name: value for name, value in stated.items() if value is not None}
    return LayerCorrection(**merged)


def _layer_reading(read: LayerReading, wanted: LayerCorrection) -> LayerReading:
    notes = []
    if wanted.blocks is False:
        notes.append("says that it does not block")
    if wanted.depth is not None:
        notes.append(f"gives it the depth '{wanted.depth.value}'")
    if wanted.drawn is not None:
        notes.append("shows it" if wanted.drawn else "hides it")
    if wanted == LayerCorrection():
        return read
    return LayerReading(
        wanted.depth or read.depth,
        read.drawn if wanted.drawn is None else wanted.drawn,
        tuple(f"{FILE_NAME} {note}" for note in notes),
        passable=wanted.blocks is False,
    )


def _gids(layer: Layer) -> list[int]:
    if isinstance(layer, ObjectLayer):
        return list({obj.gid for obj in layer.objects})
    return layer.used.tolist() if isinstance(layer, TileLayer) else []


def _with_tiles(
    layer: Layer, marks: list[WallMark], solid: Mapping[int, bool | None]
) -> Iterator[WallMark]:
    """The marks less the tiles that are corrected, and a new mark for those made solid."""
    objects = layer.objects if isinstance(layer, ObjectLayer) else []
    changed = {obj.id for obj in objects if solid.get(obj.gid) is not None}
    for mark in marks:
        yield replace(
            mark,
            tiles={gid: part for gid, part in mark.tiles.items() if solid.get(gid) is None},
            objects=mark.objects - changed,
            shaped_objects=mark.shaped_objects - changed,
            standing_objects=mark.standing_objects - changed,
        )
    if any(solid.values()):
        yield WallMark(
            layer,
            f"{FILE_NAME} makes some of its tiles solid",
            tiles={} if objects else {gid: Solid.CELL for gid in solid if solid[gid]},
            objects={obj.id for obj in objects if solid.get(obj.gid)},
        )
