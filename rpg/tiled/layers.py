"""Layers, with their groups flattened away."""

from typing import Any, NamedTuple

import numpy as np

from rpg.tiled import limits
from rpg.tiled.cell_encodings import Gids, distinct
from rpg.tiled.fields import Fields, quoted
from rpg.tiled.linked_files import LinkedFiles
from rpg.tiled.model import (
    BLEND_MODES,
    GID_MASK,
    ImageLayer,
    Layer,
    MapData,
    ObjectLayer,
    TileLayer,
)
from rpg.tiled.objects import ObjectReader, in_missing_tileset

_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
_NO_GROUP = Layer(id=0)


class LayerEntry(NamedTuple):
    """A layer's element, and where its group is in the same list."""

    fields: Fields
    type: str
    group_index: int | None


def list_layers(root: Fields) -> list[LayerEntry]:
    """Bottom to top, each group before what it holds."""
    listed: list[LayerEntry] = []
    _list_into(listed, root, root, None, ())
    return listed


def _list_into(
    listed: list[LayerEntry],
    root: Fields,
    parent: Fields,
    index: int | None,
    names: tuple[str, ...],
) -> None:
    root.check_depth(len(names), "groups")
    for child in parent.children("layers"):
        path = (*names, child.text("name"))
        fields = root.inner(child.raw).at(f"layer {quoted('/'.join(path))}")
        listed.append(LayerEntry(fields, fields.choice("type", _TYPES, strict=True), index))
        if listed[-1].type == "group":
            _list_into(listed, root, fields, len(listed) - 1, path)


def read_layers(
    listed: list[LayerEntry], arrays: list[Gids], map_data: MapData, linked: LinkedFiles
) -> list[Layer]:
    """One for each that is listed, groups included. `arrays` are the tile layers' cells."""
    used = [distinct(gids) for gids in arrays]
    highest_gid = max((int((one & GID_MASK).max(initial=0)) for one in used), default=0)
    objects = ObjectReader(map_data, linked, highest_gid)
    cells = zip(arrays, used, strict=True)
    layers: list[Layer] = []
    for fields, kind, group_index in listed:
        shared = _shared(fields, None if group_index is None else layers[group_index], linked)
        if kind == "tilelayer":
            layers.append(_tile_layer(fields, shared, *next(cells), map_data))
        elif kind == "objectgroup":
            things = [objects.read(one) for one in fields.children("objects")]
            order = fields.choice("draworder", ("topdown", "index"))
            layers.append(ObjectLayer(**shared, objects=things, draw_order=order))
        elif kind == "imagelayer":
            image = linked.image(fields, (map_data.tile_width, map_data.tile_height))
            across, down = fields.flag("repeatx"), fields.flag("repeaty")
            layers.append(ImageLayer(**shared, image=image, repeat_x=across, repeat_y=down))
        else:
            layers.append(Layer(**shared))
    return layers


def _shared(fields: Fields, group: Layer | None, linked: LinkedFiles) -> dict[str, Any]:
    outer, reader = group or _NO_GROUP, linked.properties
    tint = fields.colour("tintcolor") or (255, 255, 255, 255)
    properties, defaulted = reader.with_defaults(reader.own(fields), fields.text("class"), "layer")
    offset = outer.offset[0] + fields.number("offsetx"), outer.offset[1] + fields.number("offsety")
    parallax = (
        outer.parallax[0] * fields.number("parallaxx", 1),
        outer.parallax[1] * fields.number("parallaxy", 1),
    )
    if max(map(abs, (*offset, *parallax))) > limits.MAGNITUDE:
        message = f"with its groups', its offset or parallax is over {limits.MAGNITUDE:,}."
        raise fields.error(f"{message} Lower it in Tiled.")
    return {
        "id": fields.integer("id"),
        "name": fields.text("name"),
        "class_name": fields.text("class"),
        "group": group,
        "visible": fields.flag("visible", True) and outer.visible,
        "opacity": outer.opacity * min(max(fields.number("opacity", 1), 0), 1),
        "tint": tuple(above * own / 255 for above, own in zip(outer.tint, tint, strict=True)),
        "offset": offset,
        "parallax": parallax,
        "blend_mode": fields.choice("mode", BLEND_MODES),
        "properties": properties,
        "defaulted": defaulted,
    }


def _tile_layer(
    fields: Fields, shared: dict[str, Any], gids: Gids, used: Gids, map_data: MapData
) -> TileLayer:
    if (used & GID_MASK == 0).any():  # flip bits on an empty cell, which Tiled ignores
        gids[gids & GID_MASK == 0] = 0
        used = used[used & GID_MASK != 0]
    unknown = _unknown(used, map_data)
    if unknown.size:
        row, column = divmod(int((gids == unknown[0]).argmax()), map_data.columns)
        others = f" (nor {unknown.size - 1:,} more)" if unknown.size > 1 else ""
        fields.warn(
            f"no tileset has tile number {unknown[0] & GID_MASK}{others}, used at column "
            f"{column + map_data.first_column}, row {row + map_data.first_row}. "
            "Paint over it in Tiled, or restore the tileset's image to its old size.",
            "unknown-tile",
        )
    return TileLayer(**shared, gids=gids, used=used)


def _unknown(used: Gids, map_data: MapData) -> Gids:
    """The gids that no tileset has, leaving aside those of a tileset already reported absent."""
    numbers = (used & GID_MASK).astype(np.int64)
    owners = np.searchsorted([one.first_gid for one in map_data.tilesets], numbers, "right") - 1
    known = np.zeros(len(used), bool)
    for index in np.unique(owners[owners >= 0]):
        tileset, owned = map_data.tilesets[index], owners == index
        ids = numbers[owned] - tileset.first_gid
        known[owned] = in_missing_tileset(map_data, tileset.first_gid) or (
            (ids < tileset.tile_count) | np.isin(ids, list(tileset.described))
        )
    return used[~known]
