"""Custom properties of every type, and the classes that give them defaults."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from rpg.tiled import limits
from rpg.tiled.errors import MapError, MapWarning
from rpg.tiled.fields import Fields, quoted, to_colour, to_flag, to_number
from rpg.tiled.model import Classed, MapObject, Properties, Tile
from rpg.tiled.paths import locate

_JSON_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def overlay(below: Properties, above: Properties) -> Properties:
    """Both tables, where a name above hides the same name below whatever its letter case."""
    if not below or not above:
        return dict(below or above)
    hidden = {name.casefold() for name in above}
    return {name: value for name, value in below.items() if name.casefold() not in hidden} | above


@dataclass(eq=False)
class CustomClass:
    name: str
    uses: frozenset[str]  # what may have it: "map", "layer", "object", "tile", "property"...
    members: dict[str, Fields]
    warnings: list[MapWarning]
    defaults: Properties | None = None  # read when first needed


@dataclass
class PropertyReader:
    classes: dict[str, list[CustomClass]] = field(default_factory=dict)  # by folded name
    files: set[Path] = field(default_factory=set)  # that file properties have named
    may_reuse_tilesets: ClassVar[bool] = True  # that an earlier reader has read
    project_files: frozenset[Path] = frozenset()  # that the classes were read from

    def own(self, owner: Fields) -> Properties:
        """The properties written on an element."""
        table = owner.raw.get("properties")
        if not table:
            return {}
        if not isinstance(table, dict):
            return self._table(owner.children("properties"), 0)
        types = owner.child("propertytypes").raw  # as before Tiled 1.2
        entries = ({"name": name, "type": types.get(name), "value": table[name]} for name in table)
        return self._table(map(owner.inner, entries), 0)

    def add_defaults(self, element: Classed, *uses: str) -> None:
        """Give it the properties of its class that it lacks."""
        if element.class_name and (custom := self._find(element.class_name, *uses)):
            written = element.properties
            element.properties = overlay(self._defaults(custom, 0), written)
            element.defaulted = frozenset(element.properties.keys() - written.keys())

    def fill(self, element: Classed, fields: Fields, use: str) -> None:
        """Give a map, layer or tileset its class and properties."""
        element.class_name, element.properties = fields.text("class"), self.own(fields)
        self.add_defaults(element, use)

    def inherit(self, thing: MapObject, tile: Tile) -> None:
        """Give a tile object its tile's class and properties, where it has none of its own."""
        thing.class_name = thing.class_name or tile.class_name
        # The defaults that count are those of the object's class, which may not be the tile's.
        written = {k: v for k, v in tile.properties.items() if k not in tile.defaulted}
        thing.properties = overlay(written, thing.properties)

    def _find(self, name: str, *uses: str) -> CustomClass | None:
        found = [one for one in self.classes.get(name.casefold(), ()) if one.uses & {*uses}]
        return min(found, key=lambda one: one.name != name, default=None)

    def _defaults(self, custom: CustomClass, depth: int) -> Properties:
        if custom.defaults is None:
            custom.defaults = {}  # what a class that contains itself finds inside
            try:
                custom.defaults = self._table(iter(custom.members.values()), depth)
            except MapError as error:
                custom.warnings.append(MapWarning(error.path, error.message, "bad-project"))
        return custom.defaults

    def _table(self, entries: Iterator[Fields], depth: int) -> Properties:
        table = {}
        for entry in entries:
            name = entry.text("name")
            try:
                table[name] = self._value(entry, depth)
            except ValueError:
                entry.warn(
                    f"the property {quoted(name)} is {quoted(entry.raw.get('value'))}, which is "
                    f"not a usable {_type(entry)}, so it is left out. Set it again in Tiled.",
                    "bad-value",
                )
        return table

    def _value(self, entry: Fields, depth: int) -> Any:
        """Raises ValueError where the value does not suit the type."""
        entry.check_depth(depth, "properties")
        value = entry.raw.get("value")
        blank = value in (None, "")
        match _type(entry):
            case "int" | "object":
                return 0 if blank else round(to_number(value, limits.PROPERTY_MAGNITUDE))
            case "float":
                return 0.0 if blank else to_number(value, limits.PROPERTY_MAGNITUDE)
            case "bool":
                return not blank and to_flag(value)
            case "color":
                return None if blank else to_colour(value)
            case "file":
                return None if blank else self.file(entry)
            case "class":
                return self._instance(entry, depth + 1)
            case "list":
                return [self._value(item, depth + 1) for item in _items(entry)]
        if isinstance(value, list | dict):
            raise ValueError
        return entry.text("value")

    def file(self, entry: Fields) -> Path | None:
        written = entry.text("value")
        if written == ".":  # how some versions of Tiled save "no file"
            return None
        path = locate(entry.path, written)
        self.files.add(path)
        return path

    def _instance(self, entry: Fields, depth: int) -> Properties:
        # A project spells the key with a capital T, a map without.
        name = entry.text("propertytype") or entry.text("propertyType")
        custom = self._find(name, "property")
        defaults = self._defaults(custom, depth) if custom else {}
        value = entry.raw.get("value")
        if not isinstance(value, dict):
            return overlay(defaults, self._table(entry.children("value"), depth))
        # JSON leaves the types of members to the project.
        declared = {name: one.raw for name, one in custom.members.items()} if custom else {}
        members = ({**declared.get(key, {}), "name": key, "value": value[key]} for key in value)
        return overlay(defaults, self._table(map(entry.inner, members), depth))


def _type(entry: Fields) -> str:
    return entry.text("type") or _JSON_TYPES.get(type(entry.raw.get("value")), "string")


def _items(entry: Fields) -> Iterator[Fields]:
    items = entry.raw.get("value") or []
    if not isinstance(items, list):
        raise ValueError
    for item in items:
        yield entry.inner(item if isinstance(item, dict) and "value" in item else {"value": item})
