"""The object types file, from which Tiled 1.8 takes its classes of objects."""

import json
from pathlib import Path
from xml.etree import ElementTree

from rpg.tiled.documents import read_document
from rpg.tiled.fields import Fields, Raw


def names_in_types(path: Path) -> set[str]:
    """Raises MapError."""
    types = Fields(read_document(path, "objecttypes"), path, [])
    return {each.text("name").casefold() for each in types.children("objecttypes")}


def with_types(path: Path, old: bytes | None, classes: list[Raw]) -> bytes:
    """The file's contents with classes added. Tiled tells the format by the file's name."""
    if path.suffix.casefold() == ".json":
        return json_bytes(json.loads(old or "[]") + [_as_json(each) for each in classes])
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    root = ElementTree.fromstring(old or "<objecttypes/>", parser)
    root.extend([_as_xml(each) for each in classes])
    return xml_bytes(root)


def json_bytes(document: object) -> bytes:
    return (json.dumps(document, indent=4, sort_keys=True, ensure_ascii=False) + "\n").encode()


def xml_bytes(root: ElementTree.Element) -> bytes:
    ElementTree.indent(root, " ")
    return ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n"


def _as_json(custom: Raw) -> Raw:
    # Only a project spells "propertyType" with a capital.
    members = [{key.lower(): value for key, value in each.items()} for each in custom["members"]]
    return {"color": custom["color"], "name": custom["name"], "properties": members}


def _as_xml(custom: Raw) -> ElementTree.Element:
    colour = "#" + custom["color"][-6:]
    element = ElementTree.Element("objecttype", name=custom["name"], color=colour)
    for member in _as_json(custom)["properties"]:
        value = member.pop("value")
        default = value if isinstance(value, str) else json.dumps(value)
        ElementTree.SubElement(element, "property", member, default=default)
    return element
