"""The declarations as Tiled's custom types: classes, and enums for the drop-downs.

Every default here is the declared one, which the loader takes as "not stated". So a project
changes nothing about how a map plays.
"""

from collections.abc import Mapping
from typing import Any

from rpg.author import catalogue
from rpg.level.map_properties import LayerProperties, MapSetting, PlayerRules
from rpg.level.properties import Property
from rpg.tiled.fields import Raw

TILED_TYPES = {
    "flag": "bool",
    "whole": "int",
    "number": "float",
    "colour": "color",
    "object": "object",
    "map": "file",
    "sprite": "file",
    "music": "file",
}
_GREY = "#a0a0a4"


def custom_types() -> list[Raw]:
    """As in a project's `propertyTypes`, but without ids."""
    enums: dict[str, list[str]] = {}
    types = [
        _class(name, cls.editor_colour, ["object", "tile"], catalogue.offered(cls), enums)
        for name, cls in catalogue.classes().items()
    ]
    of_map = MapSetting.properties | PlayerRules.properties
    types.append(_class("map", _GREY, ["map"], of_map, enums))
    types.append(_class("layer", _GREY, ["layer"], LayerProperties.properties, enums))
    usual: Raw = {"type": "enum", "storageType": "string", "valuesAsFlags": False}
    return types + [usual | {"name": name, "values": values} for name, values in enums.items()]


def listed_in(custom: Raw) -> list[str]:
    """The names of a class's members, or an enum's values."""
    return custom.get("values") or [each["name"] for each in custom["members"]]


def usual_value(class_name: str, member: str) -> Any:
    """The default of a property that a class of objects has, whether or not Tiled lists it."""
    classes = catalogue.classes()
    # One that the class had to no effect, and has lost, is still declared for the others.
    owners = filter(None, [classes.get(class_name), *classes.values()])
    declared = next(filter(None, (each.find_property(member) for each in owners)), None)
    return plain_default(declared) if declared else None


def plain_default(declared: Property) -> Any:
    """The default as Tiled's JSON has it."""
    if declared.kind == "colour":
        return "#ff{:02x}{:02x}{:02x}".format(*declared.default[:3])
    if declared.kind == "counters":
        return ", ".join(f"{name}:{count}" for name, count in declared.default)
    return "" if declared.default is None else declared.default


def _class(
    name: str,
    colour: str,
    uses: list[str],
    properties: Mapping[str, Property],
    enums: dict[str, list[str]],
) -> Raw:
    members = []
    for key, declared in sorted(properties.items()):
        tiled_type = TILED_TYPES.get(declared.kind, "string")
        members.append({"name": key, "type": tiled_type, "value": plain_default(declared)})
        if values := catalogue.choices_of(declared):
            # The prefix keeps them apart from an author's own "direction" or "weather".
            names = f"rpg.{key}", f"rpg.{name}.{key}"
            fitting = (each for each in names if enums.setdefault(each, values) == values)
            members[-1]["propertyType"] = next(fitting)
    return {
        "color": "#ff" + colour.removeprefix("#"),
        "drawFill": True,
        "members": members,
        "name": name,
        "type": "class",
        "useAs": uses,
    }
