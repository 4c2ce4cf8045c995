"""Object templates, ready to drag from Tiled's project view onto a map."""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from rpg.author import catalogue
from rpg.author.object_types import xml_bytes
from rpg.author.tiled_types import TILED_TYPES, plain_default

_TILE_PIXELS = 16
# Columns and rows. The other classes are points.
_AREAS = {
    "ambush": (7, 5),
    "door": (1, 1),
    "gate": (1, 1),
    "ledge": (3, 1),
    "spawner": (4, 4),
    "wall": (1, 1),
    "zone": (4, 4),
}
# So that each does something as soon as it is placed.
_NAMES = {"item": "key", "monster": "wolf", "npc": "Villager", "spawner": "slime"}
_EXAMPLES = {
    "ambush": {"gives": "_cleared"},
    "breakable": {"drops": "coin 50%, heart 10%"},
    "plate": {"gives": "_plate"},
    "chest": {"gives": "coin:5"},
    "gate": {"requires": "key"},
    "goal": {"text": "You win!"},
    "npc": {"text": "Hello!"},
    "sign": {"text": "Keep to the path."},
    "switch": {"gives": "lever"},
}
# Common uses of a class: the class, the object's name, and the properties that make it so. One that
# sets a behaviour also has that behaviour's properties, which the class's panel leaves out.
_USES: dict[str, tuple[str, str, dict[str, Any]]] = {
    "item-potion": ("item", "potion", {"about": "Heals you.", "price": 5, "use": "health:3"}),
    "item-weapon": ("item", "sword", {"attack": 1, "price": 20, "slot": "sword"}),
    "monster-boss": ("monster", "Ogre", {"boss": True, "phase2.health": 6, "phase2.speed": 3.0}),
    "monster-charger": ("monster", "wolf", {"behaviour": "charge"}),
    "monster-shooter": ("monster", "imp", {"behaviour": "shoot"}),
    "npc-follower": ("npc", "Friend", {"behaviour": "follow", "text": "Lead the way."}),
    "npc-shopkeeper": ("npc", "Shopkeeper", {"sells": "potion for 5", "text": "Welcome!"}),
}


def templates() -> dict[str, bytes]:
    """By path within a game's folder."""
    plain = {
        name: (name, _NAMES.get(name, ""), _EXAMPLES.get(name, {})) for name in catalogue.classes()
    }
    return {f"templates/{name}.tx": _template(*each) for name, each in (plain | _USES).items()}


def _template(class_name: str, object_name: str, values: Mapping[str, Any]) -> bytes:
    root = Element("template")
    # Every version of Tiled reads "type"; only 1.9 writes "class".
    obj = SubElement(root, "object", name=object_name, type=class_name)
    if behaviour := catalogue.behaviours().get(values.get("behaviour", "")):
        values = {**{k: plain_default(each) for k, each in behaviour.properties.items()}, **values}
    if values:
        properties = SubElement(obj, "properties")
        properties.extend([_property(class_name, name, values[name]) for name in sorted(values)])
    if class_name in _AREAS:
        width, height = (str(tiles * _TILE_PIXELS) for tiles in _AREAS[class_name])
        obj.attrib.update(width=width, height=height)
    else:
        SubElement(obj, "point")
    return xml_bytes(root)


def _property(class_name: str, name: str, value: Any) -> Element:
    declared = catalogue.classes()[class_name].find_property(name)
    assert declared, name
    element = Element("property", name=name)
    if declared.kind in TILED_TYPES:
        element.set("type", TILED_TYPES[declared.kind])
    if declared.kind == "choice":
        element.set("propertytype", f"rpg.{name}")
    element.set("value", str(value).lower() if isinstance(value, bool) else str(value))
    return element
