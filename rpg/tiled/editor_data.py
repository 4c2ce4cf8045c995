"""The parts of a tileset that only Tiled's editor uses. They are read for `parse_map` alone."""

from contextlib import suppress

import pytiled_parser as pytiled
from pytiled_parser.wang_set import WangColor, WangSet, WangTile

from rpg.tiled.errors import MapError
from rpg.tiled.fields import Fields
from rpg.tiled.properties import PropertyReader


def add_editor_data(tileset: pytiled.Tileset, fields: Fields, reader: PropertyReader) -> None:
    """Damage here does not stop a map from opening, so a damaged part is left out."""
    tileset.version, tileset.tiled_version = (
        str(fields.raw[key]) if key in fields.raw else None for key in ("version", "tiledversion")
    )
    tileset.background_color = fields.colour("backgroundcolor")
    with suppress(MapError):
        if (grid := fields.child("grid")).raw:
            size = grid.integer("width"), grid.integer("height")
            tileset.grid = pytiled.Grid(grid.text("orientation"), *size)
    with suppress(MapError):
        if (allowed := fields.child("transformations")).raw:
            tileset.transformations = pytiled.Transformations(
                hflip=allowed.flag("hflip"),
                vflip=allowed.flag("vflip"),
                rotate=allowed.flag("rotate"),
                prefer_untransformed=allowed.flag("preferuntransformed"),
            )
    with suppress(MapError, ValueError, TypeError):
        if fields.has("wangsets"):
            tileset.wang_sets = [_wang_set(each, reader) for each in fields.children("wangsets")]


def _wang_set(fields: Fields, reader: PropertyReader) -> WangSet:
    # Before Tiled 1.5 edges and corners each had a list of colours, and numbered them apart.
    edges, corners = (list(fields.children(key)) for key in ("edgecolors", "cornercolors"))
    colours = [
        WangColor(
            color=each.colour("color") or pytiled.Color(0, 0, 0, 255),
            name=each.text("name"),
            probability=each.number("probability", 1),
            tile=each.integer("tile", -1),
            class_=each.text("class") or None,
            properties=reader.own(each) or None,
        )
        for each in (*fields.children("colors"), *edges, *corners)
    ]
    tiles = [_wang_tile(each, len(edges)) for each in fields.children("wangtiles")]
    old_type = "mixed" if bool(edges) == bool(corners) else "edge" if edges else "corner"
    return WangSet(
        name=fields.text("name"),
        tile=fields.integer("tile", -1),
        wang_type=fields.text("type", old_type),
        wang_tiles={each.tile_id: each for each in tiles},
        wang_colors=colours,
        class_=fields.text("class") or None,
        properties=reader.own(fields) or None,
    )


def _wang_tile(fields: Fields, edge_colours: int) -> WangTile:
    """Its colours go clockwise from the top edge, so every second one is a corner's."""
    written = fields.raw.get("wangid", "")
    if isinstance(written, str) and written.startswith("0x"):
        written = [int(written, 16) >> 4 * n & 15 for n in range(8)]
    elif isinstance(written, str):
        written = written.split(",")
    ids = [each and each + edge_colours * (n % 2) for n, each in enumerate(map(int, written))]
    return WangTile(fields.integer("tileid"), ids)
