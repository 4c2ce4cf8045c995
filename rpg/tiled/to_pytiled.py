"""A map as pytiled-parser's own types, by way of our reader.

Where that library reads a file correctly, the result equals its own. So values are as written:
a layer's do not include its group's, and an object takes nothing from its tile or class.
"""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import pytiled_parser as pytiled
from pytiled_parser import OrderedPair, Size, tiled_object

from rpg.tiled.chunks import CellRect, blocks_of, decode_block
from rpg.tiled.documents import read_document
from rpg.tiled.editor_data import add_editor_data
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Fields, Raw
from rpg.tiled.from_pytiled import EXTRAS, MARKED_SHAPES, FoundPath
from rpg.tiled.images import ImageSource
from rpg.tiled.maps import read_map_document
from rpg.tiled.model import (
    Classed,
    ImageLayer,
    Layer,
    MapData,
    MapObject,
    ObjectLayer,
    Tile,
    TileLayer,
    Tileset,
)
from rpg.tiled.paths import is_file, resolved
from rpg.tiled.properties import PropertyReader
from rpg.tiled.tilesets import tile_entries

T = TypeVar("T")

_ORIGIN = OrderedPair(0, 0)


def parse_map(path: Path | str) -> pytiled.TiledMap:
    """Any map that Tilewalker opens, as a `pytiled_parser.TiledMap`. Raises MapError."""
    tiled_map = to_tiled_map(read_document(resolved(path), "map"), resolved(path))
    # Relative image paths hang on this, so a spelling that only we can find is not kept.
    tiled_map.map_file = Path(path) if is_file(Path(path)) else tiled_map.map_file
    return tiled_map


def to_tiled_map(document: Raw, path: Path) -> pytiled.TiledMap:
    root, reader = Fields(document, path, []), _AsWritten(folder=path.parent)
    source = read_map_document(root, reader)
    held: dict[Layer | None, list[pytiled.Layer]] = {None: []}
    for layer, fields in reader.elements.items():
        if isinstance(layer, Layer):
            held[layer] = []
            held[layer.group].append(_layer(layer, fields, source, reader, held[layer]))
    objects = (one for it in source.layers if isinstance(it, ObjectLayer) for one in it.objects)
    tiled_map = pytiled.TiledMap(
        map_file=path,
        infinite=source.infinite,
        layers=held[None],
        map_size=Size(root.integer("width"), root.integer("height")),
        next_layer_id=_count(root, "nextlayerid"),
        next_object_id=_count(root, "nextobjectid") or max([0, *(o.id for o in objects)]) + 1,
        orientation=source.orientation,
        render_order=source.render_order,
        tiled_version=str(document.get("tiledversion", "")),
        tile_size=Size(source.tile_width, source.tile_height),
        tilesets={each.first_gid: _tileset(each, source, reader) for each in source.tilesets},
        version=str(document.get("version", "")),
        parallax_origin=OrderedPair(*source.parallax_origin),
        background_color=source.background,
        hex_side_length=source.hex_side if root.has("hexsidelength") else None,
        stagger_axis=source.stagger_axis if root.has("staggeraxis") else None,
        stagger_index=source.stagger_index if root.has("staggerindex") else None,
        **_classed(root, reader),
    )
    return _with_extras(tiled_map, skewx=source.skew[0], skewy=source.skew[1])


@dataclass
class _AsWritten(PropertyReader):
    """Inherits nothing, leaves paths relative, and remembers where each part was read from."""

    may_reuse_tilesets = False
    folder: Path = Path()  # the map's
    elements: dict[Classed, Fields] = field(default_factory=dict)

    def fill(self, element: Classed, fields: Fields, use: str) -> None:
        self.elements[element] = fields

    def inherit(self, thing: MapObject, tile: Tile) -> None:
        pass

    def file(self, entry: Fields) -> Path | None:
        found, written = super().file(entry), entry.text("value")
        if not found or entry.path.parent == self.folder:
            return found and Path(written)
        path = FoundPath(written)
        path.found = found
        return path


def _classed(fields: Fields, reader: PropertyReader) -> dict[str, Any]:
    properties = reader.own(fields)
    return {
        "class_": fields.text("class") if "class" in fields.raw else None,
        "properties": properties if properties or fields.has("properties") else None,
    }


def _layer(
    layer: Layer, fields: Fields, source: MapData, reader: _AsWritten, held: list[pytiled.Layer]
) -> pytiled.Layer:
    common = _common(fields, reader)
    made: pytiled.Layer
    if isinstance(layer, TileLayer):
        made = pytiled.TileLayer(**common | _cells(layer, fields, source))
    elif isinstance(layer, ObjectLayer):
        objects = [_object(each) for each in layer.objects]
        for thing, written in zip(objects, fields.children("objects"), strict=True):
            thing.id = written.integer("id") or thing.id  # our reader renumbers a repeated id
        made = pytiled.ObjectLayer(**common, tiled_objects=objects, draw_order=layer.draw_order)
    elif isinstance(layer, ImageLayer) and layer.image:
        image, colour = _image_path(layer.image, fields, source), fields.colour("transparentcolor")
        made = pytiled.ImageLayer(**common, image=image, transparent_color=colour)
    else:
        # An image layer must have an image, so one with none becomes an empty group.
        made = pytiled.LayerGroup(**common, layers=held)
    return _with_extras(made, mode=layer.blend_mode != "normal" and layer.blend_mode)


def _common(fields: Fields, reader: PropertyReader) -> dict[str, Any]:
    size = _count(fields, "width"), _count(fields, "height")
    # The library takes a size from any JSON layer, but from XML, where it is text, only for tiles.
    has_size = fields.text("type") == "tilelayer" or not isinstance(fields.raw.get("width"), str)
    return {
        "name": fields.text("name"),
        "id": _count(fields, "id"),
        "opacity": fields.number("opacity", 1),
        "visible": fields.flag("visible", True),
        "repeat_x": fields.flag("repeatx"),
        "repeat_y": fields.flag("repeaty"),
        "coordinates": OrderedPair(_count(fields, "startx") or 0, _count(fields, "starty") or 0),
        "offset": OrderedPair(fields.number("offsetx"), fields.number("offsety")),
        "parallax_factor": OrderedPair(*(fields.number(f"parallax{axis}", 1) for axis in "xy")),
        "size": Size(size[0], size[1] or 0) if has_size and size[0] is not None else None,
        "tint_color": fields.colour("tintcolor"),
        **_classed(fields, reader),
    }


def _cells(layer: TileLayer, fields: Fields, source: MapData) -> dict[str, Any]:
    declared = CellRect(0, 0, source.columns, source.rows)
    blocks = blocks_of(fields, declared, source.infinite)
    chunks = [
        pytiled.Chunk(OrderedPair(*at[:2]), Size(*at[2:]), decode_block(fields, block, at).tolist())
        for at, block in blocks
        if source.infinite or (len(blocks) == 1 and at[:2] == (0, 0))
    ]
    if source.infinite:
        return {"chunks": chunks}
    if chunks:
        return {"data": chunks[0].data, "size": chunks[0].size}
    # Arcade needs one grid that starts at the map's corner.
    return {"data": layer.gids.tolist(), "size": Size(*declared[2:]), "coordinates": _ORIGIN}


def _object(thing: MapObject) -> tiled_object.TiledObject:
    common: dict[str, Any] = {
        "id": thing.id,
        "coordinates": OrderedPair(thing.x, thing.y),
        "size": Size(thing.width, thing.height),
        "rotation": thing.rotation,
        "visible": thing.visible,
        "name": thing.name,
        "class_": thing.class_name,
        "properties": thing.properties,
    }
    made: tiled_object.TiledObject
    if thing.gid:
        made = tiled_object.Tile(**common, gid=thing.gid)
    elif thing.text:
        made = copy(thing.text)
        vars(made).update(common)
    elif thing.shape in ("polygon", "polyline"):
        kind = tiled_object.Polygon if thing.shape == "polygon" else tiled_object.Polyline
        made = kind(**common, points=[OrderedPair(*each) for each in thing.points])
    else:
        made = MARKED_SHAPES.get(thing.shape, tiled_object.Rectangle)(**common)
    opacity = thing.opacity != 1 and str(thing.opacity)
    return _with_extras(made, capsule=thing.shape == "capsule", opacity=opacity)


def _tileset(tileset: Tileset, source: MapData, reader: _AsWritten) -> pytiled.Tileset:
    made = pytiled.Tileset(
        name=tileset.name,
        tile_width=tileset.tile_width,
        tile_height=tileset.tile_height,
        tile_count=tileset.tile_count,
        columns=tileset.columns,
        firstgid=tileset.first_gid,
        tile_render_size=tileset.render_size,
        fill_mode=tileset.fill_mode,
        spacing=tileset.spacing,
        margin=tileset.margin,
    )
    if tileset.missing:
        return _with_extras(made, source=str(tileset.path))
    fields = reader.elements[tileset]
    if image := tileset.image:
        made.image = _image_path(image, fields, source)
        made.image_width, made.image_height = image.width, image.height
        made.transparent_color = fields.colour("transparentcolor")
    else:
        made.tile_count = _count(fields, "tilecount") or len(tileset.described)
        made.columns = _count(fields, "columns") or 0
    made.tile_offset = OrderedPair(*tileset.offset) if fields.has("tileoffset") else None
    made.alignment = tileset.object_alignment if fields.has("objectalignment") else None
    tiles = {tile.id: tile for tile in _tiles(tileset, fields, source, reader)}
    made.tiles = tiles if tiles or fields.has("tiles") else None
    vars(made).update(_classed(fields, reader))
    add_editor_data(made, fields, reader)
    return made


def _tiles(
    tileset: Tileset, owner: Fields, source: MapData, reader: _AsWritten
) -> Iterator[pytiled.Tile]:
    for fields in tile_entries(owner):
        made = pytiled.Tile(id=fields.integer("id"))
        yield made
        tile = tileset.described.get(made.id)
        # Nothing has checked a tile that lies past the end of its sheet, since none can use it.
        with suppress(MapError):
            made.properties = _classed(fields, reader)["properties"]
            made.class_ = fields.class_name() if fields.raw.keys() & {"class", "type"} else None
            if tile and fields.has("animation"):
                made.animation = list(tile.frames)
            if tile and tile.image is not tileset.image:
                made.image = _image_path(tile.image, fields, source)
                made.image_width, made.image_height = tile.image.width, tile.image.height
                made.x, made.y, made.width, made.height = tile.rect
            if tile and fields.has("objectgroup"):
                group = fields.child("objectgroup")
                made.objects = pytiled.ObjectLayer(
                    **_common(group, reader),
                    tiled_objects=[_object(each) for each in tile.shapes],
                    draw_order=group.text("draworder", "topdown"),
                )


def _image_path(image: ImageSource, owner: Fields, source: MapData) -> Path:
    """As written if the map itself names it so that anyone can find it; otherwise absolute."""
    if image.embedded:
        # The library's types have room only for a path.
        path = Path(_scratch_folder().name, f"{hashlib.sha256(image.embedded).hexdigest()}.png")
        path.write_bytes(image.embedded)
        return path
    written = Path(owner.text("image"))
    beside = source.path.parent / written
    is_same = image.missing or (is_file(beside) and beside.samefile(image.path))
    return written if owner.path == source.path and is_same else image.path


@cache
def _scratch_folder() -> TemporaryDirectory[str]:
    """The folder is removed when Python exits."""
    return TemporaryDirectory(prefix="tilewalker-")


def _count(fields: Fields, key: str) -> int | None:
    """A whole number that play does not need, so that a bad one is no fault."""
    with suppress(MapError):
        return fields.integer(key, None)
    return None


def _with_extras(made: T, **extras: Any) -> T:
    """Keep what the library has no field for, so that `load_level` gets it back."""
    if stated := {key: value for key, value in extras.items() if value}:
        setattr(made, EXTRAS, stated)
    return made
