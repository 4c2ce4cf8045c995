"""The object types file, from which Tiled 1.8 takes its classes of objects."""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from rpg.author.upgrade import Record
from rpg.tiled.documents import read_document
from rpg.tiled.fields import Fields, Raw


def read_types(path: Path) -> dict[str, dict[str, Any]]:
    """Each class's defaults, by its name in lower case. Raises MapError."""
    types = Fields(read_document(path, "objecttypes"), path, [])
    return {
        each.text("name").casefold(): defaults_of(each, "properties")
        for each in types.children("objecttypes")
    }


def defaults_of(custom: Fields, key: str) -> dict[str, Any]:
    members = custom.children(key)
    return {m.text("name"): m.raw.get("value", m.raw.get("default", "")) for m in members}


def with_types(path: Path, classes: list[Raw], record: Record) -> bytes | None:
    """The file with our classes added or brought up to date; None if it needs no change."""
    old, present = (path.read_bytes(), read_types(path)) if path.is_file() else (b"", {})
    missing = [each for each in classes if each["name"] not in present]
    changes = {
        each["name"]: record.changes(each, present[each["name"]])
        for each in classes
        if record.wrote_type(each["name"], present.get(each["name"], ()))
    }
    if not missing and not any(map(any, changes.values())):
        return None
    # Tiled tells the format by the file's name.
    if path.suffix.casefold() == ".json":
        types = json.loads(old or "[]")
        for each in types:
            added, dropped = changes.get(each.get("name"), ([], set()))
            kept = [one for one in each.get("properties", []) if one.get("name") not in dropped]
            each["properties"] = kept + [_member_as_json(one) for one in added]
        return json_bytes(types + [_as_json(each) for each in missing])
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    root = ElementTree.fromstring(old or "<objecttypes/>", parser)
    for element in root.iterfind("objecttype"):
        added, dropped = changes.get(element.get("name"), ([], set()))
        kept = [one for one in element if one.get("name") not in dropped]
        element[:] = kept + [_member_as_xml(one) for one in added]
    root.extend([_as_xml(each) for each in missing])
    return xml_bytes(root)


def json_bytes(document: object) -> bytes:
    return (json.dumps(document, indent=4, sort_keys=True, ensure_ascii=False) + "\n").encode()


def xml_bytes(root: ElementTree.Element) -> bytes:
    ElementTree.indent(root, " ")
    return ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n"


def _as_json(custom: Raw) -> Raw:
    members = [_member_as_json(each) for each in custom["members"]]
    return {"color": custom["color"], "name": custom["name"], "properties": members}


def _member_as_json(member: Raw) -> Raw:
    # Only a project spells "propertyType" with a capital.
    return {key.lower(): value for key, value in member.items()}


def _as_xml(custom: Raw) -> ElementTree.Element:
    colour = "#" + custom["color"][-6:]
    element = ElementTree.Element("objecttype", name=custom["name"], color=colour)
    element.extend([_member_as_xml(each) for each in custom["members"]])
    return element


def _member_as_xml(member: Raw) -> ElementTree.Element:
    attributes = _member_as_json(member)
    value = attributes.pop("value")
    default = value if isinstance(value, str) else json.dumps(value)
    return ElementTree.Element("property", attributes, default=default)
