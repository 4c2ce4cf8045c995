"""A map's objects, with what they inherit from templates, tiles and classes."""

from collections.abc import Hashable
from pathlib import Path

from rpg.tiled import limits
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Fields, to_number
from rpg.tiled.linked_files import LinkedFiles
from rpg.tiled.model import GID_MASK, MapData, MapObject, Tileset
from rpg.tiled.object_fields import as_object, read_object_fields
from rpg.tiled.tilesets import read_tileset

_NO_SUCH_TILE = GID_MASK


class ObjectReader:
    def __init__(self, map_data: MapData, linked: LinkedFiles, highest_gid: int) -> None:
        """`highest_gid` is that of the map's cells, which no tileset added here may claim."""
        self._map = map_data
        self._linked = linked
        self._highest_gid = highest_gid
        self._templates: dict[Path, MapObject | None] = {}
        self._being_read: list[Path] = []
        self._alike: dict[Hashable, MapObject] = {}

    def read(self, fields: Fields) -> MapObject:
        """For speed, copies an earlier object that differs only in id, place and corners."""
        rest = fields.raw.copy()
        try:
            own_id, x, y = (
                int(str(rest.pop("id"))),
                to_number(rest.pop("x")),
                to_number(rest.pop("y")),
            )
            corners = "polygon" if "polygon" in rest else "polyline"
            listed = rest.pop(corners, None)
            points = (
                tuple([(to_number(p["x"]), to_number(p["y"])) for p in listed]) if listed else ()
            )
            like = self._alike.get(
                key := (listed is None or (corners, bool(points)), *rest.items())
            )
        except (KeyError, TypeError, ValueError):  # lists, or faults that `_read` puts in words
            return self._read(fields)
        if not like or abs(own_id) > limits.MAGNITUDE:
            warnings = len(fields.warnings)
            thing = self._read(fields)
            if len(fields.warnings) == warnings and thing.points == points:
                self._alike[key] = thing
            return thing
        thing = MapObject.__new__(MapObject)
        thing.__dict__ = like.__dict__.copy()
        thing.id, thing.x, thing.y, thing.points = own_id, x, y, points
        thing.properties = like.properties.copy()
        return thing

    def _read(self, fields: Fields) -> MapObject:
        fields, reader = as_object(fields), self._linked.properties
        template = self._template(fields)
        thing = read_object_fields(fields, reader, template)
        uses = ["object"]
        if fields.has("template") and template is None and thing.shape == "rectangle":
            thing.shape, thing.gid = "tile", _NO_SUCH_TILE  # drawn as a placeholder
        if thing.gid:
            self._inherit_from_tile(fields, thing)
            uses.append("tile")
        reader.add_defaults(thing, *uses)
        return thing

    def _inherit_from_tile(self, fields: Fields, thing: MapObject) -> None:
        size = self._map.tile_width, self._map.tile_height
        if found := self._map.find_tile(thing.gid):
            size = found[1].rect[2:]
            self._linked.properties.inherit(thing, found[1])
        elif thing.gid != _NO_SUCH_TILE and not in_missing_tileset(self._map, thing.gid):
            fields.warn(
                f"no tileset has its tile, number {thing.gid & GID_MASK}. "
                "Give it another tile in Tiled.",
                "unknown-tile",
            )
        thing.width, thing.height = thing.width or size[0], thing.height or size[1]

    def _template(self, instance: Fields) -> MapObject | None:
        if not instance.has("template"):
            return None
        path = self._linked.locate(instance, "template")
        if path in self._being_read:
            message = 'The template refers to itself. Remove the "template" from its object.'
            raise MapError(path, message)
        if path not in self._templates:
            self._being_read.append(path)
            instance.check_depth(len(self._being_read), "templates")
            file = self._linked.document(instance, "template", "template")
            self._templates[path] = self._read_template(file) if file else None
            self._being_read.pop()
        return self._templates[path]

    def _read_template(self, file: Fields) -> MapObject:
        if not file.has("object"):
            raise file.error("the template holds no object. Save it again from Tiled.")
        fields = file.child("object")
        thing = read_object_fields(fields, self._linked.properties, self._template(fields))
        if fields.integer("gid", least=0, most=0xFFFFFFFF):
            thing.gid = self._gid_in_map(thing.gid, file.child("tileset"))
        return thing

    def _gid_in_map(self, gid: int, entry: Fields) -> int:
        """A template numbers its tile from its own tileset, not as the map does."""
        tile_id = (gid & GID_MASK) - entry.integer("firstgid", 1)
        tileset = self._tileset(entry) if entry.raw else None
        if tileset and tileset.has_tile(tile_id) and tileset.first_gid + tile_id < GID_MASK:
            return gid & ~GID_MASK | tileset.first_gid + tile_id
        if not (tileset and tileset.missing):
            message = "the template's tileset does not have its tile. Give it another in Tiled."
            entry.warn(message, "unknown-tile")
        return _NO_SUCH_TILE

    def _tileset(self, entry: Fields) -> Tileset:
        """The map's copy of a template's tileset, added if the map does not list it."""
        tilesets = self._map.tilesets
        path = self._linked.locate(entry, "source") if entry.has("source") else None
        for tileset in tilesets:
            if tileset.path == path:
                return tileset
        taken = [one.first_gid + max([one.tile_count - 1, 0, *one.described]) for one in tilesets]
        tilesets.append(read_tileset(entry, max([self._highest_gid, *taken]) + 1, self._linked))
        return tilesets[-1]


def in_missing_tileset(map_data: MapData, gid: int) -> bool:
    """Whether the gid is unknown for a reason that has its own warning."""
    below = [one for one in map_data.tilesets if one.first_gid <= gid & GID_MASK]
    if not below:
        return False
    image = below[-1].image
    return below[-1].missing or (image is not None and image.missing)
