"""An object template for each class, ready to drag from Tiled's project view onto a map."""

from xml.etree.ElementTree import Element, SubElement

from rpg.author import catalogue
from rpg.author.object_types import xml_bytes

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
# Tiled lists a class's properties by name, and in grey. Those that a template sets stand out, so
# it sets the ones to look at first. Left blank, they change nothing.
_BLANKS = {
    "chest": ("requires", "text"),
    "door": ("to", "at", "requires"),
    "goal": ("requires",),
    "item": ("gives", "sprite"),
    "monster": ("gives", "sprite"),
    "npc": ("node", "sells", "sprite"),
    "spawner": ("sprite",),
    "zone": ("node", "text", "music"),
}


def templates() -> dict[str, bytes]:
    """By path within a game's folder."""
    return {f"templates/{name}.tx": _template(name) for name in catalogue.classes()}


def _template(class_name: str) -> bytes:
    root = Element("template")
    # Every version of Tiled reads "type"; only 1.9 writes "class".
    obj = SubElement(root, "object", name=_NAMES.get(class_name, ""), type=class_name)
    declared = catalogue.classes()[class_name].properties
    blanks = {name: "" for name in _BLANKS.get(class_name, ()) if name in declared}
    if values := blanks | _EXAMPLES.get(class_name, {}):
        properties = SubElement(obj, "properties")
        for name, value in sorted(values.items()):
            element = SubElement(properties, "property", name=name, value=value)
            if declared[name].kind in ("map", "sprite", "music"):
                element.set("type", "file")
    if class_name in _AREAS:
        width, height = (str(tiles * _TILE_PIXELS) for tiles in _AREAS[class_name])
        obj.attrib.update(width=width, height=height)
    else:
        SubElement(obj, "point")
    return xml_bytes(root)
