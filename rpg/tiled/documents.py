"""Reading any of Tiled's files, XML or JSON whatever its extension."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO
from xml.etree import ElementTree

from rpg.tiled import limits
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Raw
from rpg.tiled.paths import describe_missing, is_file
from rpg.tiled.xml_to_json import from_xml

_KINDS = {
    "map": "a map",
    "tileset": "a tileset",
    "template": "a template",
    "world": "a world",
    "project": "a project",
    "sheet": "a sprite sheet's description",
    "objecttypes": "a list of object types",
}
_CELL_LIST = re.compile(rb'"data"\s*:\s*(\[\s*\d[\d,\s]*+\])')
_BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte-order marks and blanks
_SAVE_AGAIN = "Restore it from a copy, or save it again from Tiled."


def read_document(path: Path, kind: str, head_only: bool = False) -> Raw:
    """The file in the shape of Tiled's JSON. Another kind of file has the code "not-a-KIND".

    With `head_only`, XML is read only as far as its root's own properties.
    """
    with _opened(path) as file:
        if _is_xml(file):
            raw = from_xml(_xml_head(file) if head_only else ElementTree.parse(file).getroot())
        else:
            raw = _json(file)
    _check_kind(path, raw, kind)
    return raw


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.is_dir():
            raise MapError(path, "This is a folder. Name a file in it.")
        if not is_file(path):
            raise MapError(path, describe_missing(path, path.name), "missing-file")
        size = path.stat().st_size
        if size == 0:
            raise MapError(path, f"The file is empty. {_SAVE_AGAIN}")
        if size > limits.FILE_BYTES:
            message = f"The file is over the limit of {limits.FILE_BYTES >> 20:,} MB."
            raise MapError(path, f"{message} Save it with compressed layers.", "too-large")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise MapError(path, f"The file cannot be read: {error.strerror}.") from error
    except RecursionError:
        message = f"The file is nested past the limit of {limits.NESTING}. Flatten it."
        raise MapError(path, message, "too-large") from None
    except UnicodeError as error:
        message = "This is not a text file in UTF-8. If it is one of Tiled's, save it so."
        raise MapError(path, message) from error
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        message = f"The file is cut short, damaged or not one of Tiled's ({error})."
        raise MapError(path, f"{message} {_SAVE_AGAIN}") from error


def _is_xml(file: BinaryIO) -> bool:
    start = file.read(256)
    file.seek(0)
    return start.lstrip(_BEFORE_TEXT).startswith(b"<")


def _json(file: BinaryIO) -> Raw:
    data = bytearray(file.read())
    # Quoting the lists of cells leaves them to numpy, and spares a Python int for each.
    for start, end in [match.span(1) for match in _CELL_LIST.finditer(data)]:
        data[start] = data[end - 1] = ord('"')
    value: Any = json.loads(data, strict=False)
    if isinstance(value, list):
        return {"objecttypes": value}
    return value if isinstance(value, dict) else {}


def _xml_head(file: BinaryIO) -> ElementTree.Element:
    events = ElementTree.iterparse(file, ("start", "end"))
    _, root = next(events)
    head = ElementTree.Element(root.tag)
    for event, element in events if root.tag == "map" else ():
        if event == "end" and element.tag == "properties" and element in root:
            head.append(element)
            break
        if event == "end" and element.tag in ("data", "chunk"):
            element.clear()
    return head


def _kind(raw: Raw) -> str:
    if isinstance(raw.get("type"), str):
        return raw["type"]
    # Older versions, and projects, do not say what they are.
    if "layers" in raw and ("tilewidth" in raw or "orientation" in raw):
        return "map"
    if "tilewidth" in raw:
        return "tileset"
    if "object" in raw:
        return "template"
    if "maps" in raw or "patterns" in raw:
        return "world"
    if raw.keys() & {"propertyTypes", "objectTypesFile", "folders"}:
        return "project"
    return "sheet" if "frames" in raw else ""


def _check_kind(path: Path, raw: Raw, wanted: str) -> None:
    found = _kind(raw)
    if found == wanted or (not found and wanted in ("project", "objecttypes")):
        return
    if found in _KINDS:
        message = f"This is {_KINDS[found]}, where {_KINDS[wanted]} is needed."
    else:
        message = f"This is not {_KINDS[wanted]} saved by Tiled."
    raise MapError(path, f"{message} Choose the {wanted}'s file.", f"not-a-{wanted}")
