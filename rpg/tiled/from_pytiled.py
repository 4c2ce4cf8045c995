"""pytiled-parser's `TiledMap` in the shape of Tiled's JSON, so that one reader serves it too."""

import base64
import json
import math
from io import BytesIO
from numbers import Integral, Real
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import pytiled_parser as pytiled
from PIL import Image
from pytiled_parser import tiled_object

from rpg.tiled import limits
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Raw, quoted
from rpg.tiled.maps import read_built_map
from rpg.tiled.model import GID_MASK, MapData
from rpg.tiled.paths import locate, resolved
from rpg.tiled.xml_to_json import from_xml

EXTRAS = "tiled_extras"  # an attribute that holds the JSON for which the library has no field

MARKED_SHAPES = {"ellipse": tiled_object.Ellipse, "point": tiled_object.Point}


class FoundPath(type(Path())):  # type: ignore[misc]
    """A path as written in a tileset or template, which is not relative to the map."""

    found: Path


def read_tiled_map(tiled_map: pytiled.TiledMap) -> MapData:
    """A copy, which later changes to `tiled_map` do not reach. Raises MapError."""
    path = resolved(tiled_map.map_file or "")
    path = path / "generated.tmx" if path.is_dir() else path
    try:
        document = json.dumps(_map(tiled_map), default=str)
    except (AttributeError, TypeError, ValueError, RecursionError) as error:
        raise MapError(path, f"This TiledMap cannot be read: {error}.") from error
    return read_built_map(document, path)


def _map(source: pytiled.TiledMap) -> Raw:
    # Arcade, too, goes by the key and not by the tileset's own `firstgid`.
    tilesets = [_tileset(each) | {"firstgid": gid} for gid, each in source.tilesets.items()]
    return {
        **_classed(source),
        **_pair("width", "height", source.map_size),
        **_pair("tilewidth", "tileheight", source.tile_size),
        **_pair("parallaxoriginx", "parallaxoriginy", source.parallax_origin),
        "orientation": source.orientation,
        "renderorder": source.render_order,
        "infinite": source.infinite,
        "hexsidelength": source.hex_side_length,
        "staggeraxis": source.stagger_axis,
        "staggerindex": source.stagger_index,
        "backgroundcolor": _colour(source.background_color),
        "layers": [_layer(each, source.map_size, tilesets) for each in source.layers],
        "tilesets": tilesets,
    }


def _layer(layer: pytiled.Layer, map_size: pytiled.Size, tilesets: list[Raw]) -> Raw:
    raw = {
        **_classed(layer),
        **_pair("offsetx", "offsety", layer.offset),
        **_pair("parallaxx", "parallaxy", layer.parallax_factor),
        **{name: getattr(layer, name) for name in ("id", "name", "opacity", "visible")},
        "tintcolor": _colour(layer.tint_color),
        "type": "group",
    }
    if isinstance(layer, pytiled.TileLayer):
        size = layer.size or map_size
        raw |= _pair("startx", "starty", layer.coordinates) | _cells(layer.name, layer.data, size)
        raw["type"] = "tilelayer"
        raw["chunks"] = [
            _pair("x", "y", each.coordinates) | _cells(layer.name, each.data, each.size)
            for each in layer.chunks or ()
        ]
    elif isinstance(layer, pytiled.ObjectLayer):
        objects = [_object(each, tilesets) for each in layer.tiled_objects]
        raw |= {"type": "objectgroup", "objects": objects, "draworder": layer.draw_order}
    elif isinstance(layer, pytiled.ImageLayer):
        raw |= {"type": "imagelayer", "repeatx": layer.repeat_x, "repeaty": layer.repeat_y}
        raw |= {"image": _file(layer.image), "transparentcolor": _colour(layer.transparent_color)}
    elif isinstance(layer, pytiled.LayerGroup):
        raw["layers"] = [_layer(each, map_size, tilesets) for each in layer.layers or ()]
    return raw


def _cells(name: str, rows: Any, size: pytiled.Size) -> Raw:
    """`rows` may be lists or a numpy array."""
    width, height = size
    if rows is None:
        return {}
    if len(rows) != height or any(len(row) != width for row in rows):
        raise ValueError(f"layer {quoted(name)} needs {height:,} rows of {width:,} gids each")
    data = ",".join(",".join(map(str, np.asarray(row).tolist())) for row in rows)
    return {"width": width, "height": height, "data": data}


def _object(thing: tiled_object.TiledObject, tilesets: list[Raw]) -> Raw:
    raw = {
        **_classed(thing),
        **_pair("x", "y", thing.coordinates),
        **_pair("width", "height", thing.size),
        **{name: getattr(thing, name) for name in ("id", "name", "rotation", "visible")},
        **{key: True for key, kind in MARKED_SHAPES.items() if isinstance(thing, kind)},
    }
    if isinstance(thing, tiled_object.Polygon | tiled_object.Polyline):
        key = "polygon" if isinstance(thing, tiled_object.Polygon) else "polyline"
        raw[key] = [_pair("x", "y", each) for each in thing.points]
    elif isinstance(thing, tiled_object.Tile):
        raw["gid"] = thing.gid + _first_gid_of_template(thing, tilesets) - 1
    elif isinstance(thing, tiled_object.Text):
        same = "text", "wrap", "bold", "italic", "underline", "kerning"
        raw["text"] = {name: getattr(thing, name) for name in same} | {
            "fontfamily": thing.font_family,
            "pixelsize": round(thing.font_size),
            "color": _colour(thing.color),
            "strikeout": thing.strike_out,
            "halign": thing.horizontal_align,
            "valign": thing.vertical_align,
        }
    return raw


def _first_gid_of_template(thing: tiled_object.Tile, tilesets: list[Raw]) -> int:
    """In a group, the library leaves a template's tile numbered by the template's own tileset."""
    if (own := thing.new_tileset) is None:
        return 1
    raw = from_xml(own) if isinstance(own, Element) else json.loads(json.dumps(own))
    for image in (raw, *raw.get("tiles", ())):
        if image.get("image"):
            image["image"] = str(locate(Path(thing.new_tileset_path or "", "_"), image["image"]))
    if not (found := next((each for each in tilesets if each["name"] == raw.get("name")), None)):
        # Far past any real tileset, since a sheet may hold more tiles than it says.
        first_gid = GID_MASK // 2 + len(tilesets) * 2**20
        tilesets.append(found := {"name": "", **raw, "firstgid": first_gid})
    return found["firstgid"]


def _tileset(tileset: pytiled.Tileset) -> Raw:
    tiles = [_tile(each) | {"id": tile_id} for tile_id, each in (tileset.tiles or {}).items()]
    raw = {
        **_classed(tileset),
        **_image(tileset),
        **{name: getattr(tileset, name) for name in ("name", "margin", "spacing", "columns")},
        "tilewidth": tileset.tile_width,
        "tileheight": tileset.tile_height,
        "tilecount": tileset.tile_count,
        "tileoffset": _pair("x", "y", tileset.tile_offset or (0, 0)),
        "objectalignment": tileset.alignment,
        "tilerendersize": tileset.tile_render_size,
        "fillmode": tileset.fill_mode,
        "transparentcolor": _colour(tileset.transparent_color),
        "tiles": tiles,
    }
    count = max([tileset.tile_count, *(each["id"] + 1 for each in tiles)])
    if count and not any(each["image"] for each in (raw, *tiles)):
        sheet = plain_sheet(tileset.name, tileset.tile_width, tileset.tile_height, count)
        raw |= {"imagedata": sheet, "margin": 0, "spacing": 0}
    return raw


def plain_sheet(name: str, tile_width: int, tile_height: int, count: int) -> str:
    """A shade of grey for each tile, as base64, so that a map made in code needs no art."""
    side = math.isqrt(count - 1) + 1
    size = side * tile_width, side * tile_height
    if not 0 < size[0] * size[1] <= limits.IMAGE_PIXELS:
        raise ValueError(f"tileset {quoted(name)} has no image, and no usable size")
    shades = (60 + np.arange(side**2) * 67 % 160).astype(np.uint8).reshape(side, side)
    Image.fromarray(shades).resize(size, Image.Resampling.NEAREST).save(png := BytesIO(), "PNG")
    return base64.b64encode(png.getvalue()).decode()


def _tile(tile: pytiled.Tile) -> Raw:
    raw = {**_classed(tile), **_image(tile), "x": tile.x, "y": tile.y}
    # Where the file cuts nothing out, the library gives the image's size, which may be stale.
    if (tile.width, tile.height) != (tile.image_width, tile.image_height):
        raw |= {"width": tile.width, "height": tile.height}
    raw["animation"] = [_pair("tileid", "duration", frame) for frame in tile.animation or ()]
    raw["objectgroup"] = tile.objects and _layer(tile.objects, pytiled.Size(0, 0), [])
    return raw


def _image(owner: pytiled.Tileset | pytiled.Tile) -> Raw:
    size = _pair("imagewidth", "imageheight", (owner.image_width, owner.image_height))
    return {"image": _file(owner.image), **size}


def _classed(element: Any) -> Raw:
    properties = _property(element.properties or {})["value"]
    return {"class": element.class_, "properties": properties, **getattr(element, EXTRAS, {})}


def _property(value: Any) -> Raw:
    match value:
        case bool() | np.bool_():
            return {"type": "bool", "value": bool(value)}
        case Real():
            return {"type": "int" if isinstance(value, Integral) else "float", "value": value}
        case Path() | None:
            return {"type": "file", "value": _file(value)}
        case tuple((Integral(), Integral(), Integral(), Integral())):
            return {"type": "color", "value": _colour(value)}
        case dict():
            members = [{"name": name, **_property(each)} for name, each in value.items()]
            return {"type": "class", "value": members}
        case list() | tuple():
            return {"type": "list", "value": [_property(each) for each in value]}
    return {"type": "string", "value": value}


def _file(path: Path | str | None) -> str | None:
    """The library gives `Path(".")` for no file."""
    return str(getattr(path, "found", path)) if path and Path(path) != Path() else None


def _colour(colour: Any) -> str | None:
    return colour and "#{3:02x}{0:02x}{1:02x}{2:02x}".format(*colour, 255)


def _pair(first: str, second: str, values: Any) -> Raw:
    return dict(zip((first, second), values, strict=True))
