"""Layers, with their groups flattened away."""

from collections.abc import Iterator

import numpy as np

from rpg.pacing import map_layers, pause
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

_KINDS: dict[str, type[Layer]] = {
    "tilelayer": TileLayer,
    "objectgroup": ObjectLayer,
    "imagelayer": ImageLayer,
    "group": Layer,
}
_NO_GROUP = Layer(id=0)


def read_layers(
    root: Fields, parent: Fields, group: Layer | None, linked: LinkedFiles
) -> Iterator[tuple[Fields, Layer]]:
    """Bottom to top, each group before what it holds. They are empty until `fill_layers`."""
    names = [each.name for each in group.lineage()][::-1] if group else []
    root.check_depth(len(names), "groups")
    for child in parent.children("layers"):
        path = "/".join([*names, child.text("name")])
        fields = root.inner(child.raw).at(f"layer {quoted(path)}")
        layer = _layer(fields, group)
        linked.properties.fill(layer, fields, "layer")
        yield fields, layer
        if type(layer) is Layer:
            yield from read_layers(root, fields, layer, linked)


def fill_layers(
    layers: list[tuple[Fields, Layer]], arrays: list[Gids], map_data: MapData, linked: LinkedFiles
) -> None:
    """`arrays` are the tile layers' cells."""
    used = map_layers(distinct, arrays, cells=map_data.columns * map_data.rows)
    highest_gid = max((int((one & GID_MASK).max(initial=0)) for one in used), default=0)
    objects = ObjectReader(map_data, linked, highest_gid)
    cells = zip(arrays, used, strict=True)
    for fields, layer in layers:
        if isinstance(layer, TileLayer):
            layer.gids, layer.used = _checked(fields, *next(cells), map_data)
        elif isinstance(layer, ObjectLayer):
            for one in fields.children("objects"):
                layer.objects.append(objects.read(one))
                pause()
            layer.draw_order = fields.choice("draworder", ("topdown", "index"))
        elif isinstance(layer, ImageLayer):
            layer.image = linked.image(fields, (map_data.tile_width, map_data.tile_height))
            layer.repeat_x, layer.repeat_y = fields.flag("repeatx"), fields.flag("repeaty")


def _layer(fields: Fields, group: Layer | None) -> Layer:
    outer, tint = group or _NO_GROUP, fields.colour("tintcolor") or (255, 255, 255, 255)
    (x, y), (across, down) = outer.offset, outer.parallax
    offset = x + fields.number("offsetx"), y + fields.number("offsety")
    parallax = across * fields.number("parallaxx", 1), down * fields.number("parallaxy", 1)
    if max(map(abs, (*offset, *parallax))) > limits.MAGNITUDE:
        message = f"with its groups', its offset or parallax is over {limits.MAGNITUDE:,}."
        raise fields.error(f"{message} Lower it in Tiled.")
    return _KINDS[fields.choice("type", tuple(_KINDS), strict=True)](
        id=fields.integer("id"),
        name=fields.text("name"),
        group=group,
        visible=fields.flag("visible", True) and outer.visible,
        opacity=outer.opacity * min(max(fields.number("opacity", 1), 0), 1),
        tint=tuple(above * own / 255 for above, own in zip(outer.tint, tint, strict=True)),
        offset=offset,
        parallax=parallax,
        blend_mode=fields.choice("mode", BLEND_MODES),
    )


def _checked(fields: Fields, gids: Gids, used: Gids, map_data: MapData) -> tuple[Gids, Gids]:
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
    return gids, used


def _unknown(used: Gids, map_data: MapData) -> Gids:
    """The gids that no tileset has, leaving aside those of a tileset already reported absent."""
    numbers = (used & GID_MASK).astype(np.int64)
    owners = np.searchsorted([one.first_gid for one in map_data.tilesets], numbers, "right") - 1
    known = np.zeros(len(used), bool)
    for index in set(owners.tolist()) - {-1}:
        tileset, owned = map_data.tilesets[index], owners == index
        ids = numbers[owned] - tileset.first_gid
        known[owned] = in_missing_tileset(map_data, tileset.first_gid) or (
            (ids < tileset.tile_count) | np.isin(ids, list(tileset.described))
        )
    return used[~known]
