"""Mends the paths inside Tiled's files for their new places, and takes out the author's own."""

import json
import posixpath
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree

from rpg.level.games import MAP_SUFFIXES
from rpg.tiled.paths import locate

PROJECT_SUFFIX = ".tiled-project"
_SUFFIXES = (*MAP_SUFFIXES, ".tsx", ".tsj", ".tx", ".tj", ".world", ".xml", PROJECT_SUFFIX)
_FILE_FIELDS = {"source", "image", "template", "fileName", "objectTypesFile", "target"}
_LONGEST_PATH = 1024


def relinked(file: Path, places: Mapping[Path, str]) -> bytes:
    """The file as it goes into an export. `places` has the path there of every file that goes.

    One that needs no change keeps its bytes, so that replays still know it.
    """
    data, suffix = file.read_bytes(), file.suffix.casefold()
    if suffix not in _SUFFIXES:
        return data
    try:
        root = _parsed(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        return data  # which the check has reported, and the author has forced through
    # A project's commands have the path of the author's Python.
    if is_changed := suffix == PROJECT_SUFFIX and isinstance(root, dict):
        root = {key: root[key] for key in ("propertyTypes", "objectTypesFile") if key in root}
    for fields in _fields(root):
        for key, written in fields.items():
            is_file_field = key in _FILE_FIELDS or (fields.get("type") == "file" and key != "name")
            if isinstance(written, str):
                fields[key] = _mended(written, is_file_field, file, places)
                is_changed |= fields[key] != written
    if not is_changed:
        return data
    if isinstance(root, ElementTree.Element):
        return ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return json.dumps(root).encode()


def _mended(written: str, is_file_field: bool, file: Path, places: Mapping[Path, str]) -> str:
    if "." not in written or len(written) > _LONGEST_PATH or written.replace(".", "").isdecimal():
        return written
    folder, windows = posixpath.dirname(places[file]), PureWindowsPath(written)
    if place := places.get(locate(file, written)):
        leads_to = posixpath.normpath(posixpath.join(folder, written.replace("\\", "/")))
        if _folded(leads_to) == _folded(place):
            return written
        return posixpath.relpath(f"/{place}", f"/{folder}")
    is_absolute = windows.anchor or written.startswith("file:")
    return windows.name if is_file_field and is_absolute else written


def _parsed(data: bytes) -> Any:
    try:
        return json.loads(data, strict=False)
    except ValueError:
        return ElementTree.fromstring(data)


def _fields(node: Any) -> Iterator[dict[str, Any]]:
    """The attributes of each XML element, or each JSON object."""
    if isinstance(node, ElementTree.Element):
        yield from (each.attrib for each in node.iter())
        return
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node:
        if isinstance(child, dict | list):
            yield from _fields(child)


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()
