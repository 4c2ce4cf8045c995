"""Levels drawn in ASCII, so that a test reads like its picture."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from textwrap import dedent
from typing import Any

from rpg.level.counters import fold
from rpg.level.level import Level
from rpg.level.placed_object import CLASSES
from rpg.level.properties import did_you_mean
from rpg.tiled.fields import Raw
from rpg.tiled.from_pytiled import plain_sheet
from rpg.tiled.maps import read_built_map

Value = bool | int | float | str | Path

WALL, GROUND = "#", "."
_TILE_PIXELS = 16
_TYPES = {bool: "bool", int: "int", float: "float"}
# This folder is never made, so no project, script or correction on the disk changes a sketch.
_PATH = Path(tempfile.gettempdir(), "tilewalker-sketch", "sketch.tmj")


def thing(class_name: str, name: str = "", /, **properties: Value) -> Raw:
    """An object for a sketch. The keyword `text2__gives` is the property `text2.gives`."""
    return {"type": class_name, "name": name, "properties": as_properties(properties)}


def sketch(
    picture: str, /, legend: Mapping[str, Raw] | None = None, **keywords: Raw | Value
) -> Level:
    """A level from rows of characters: `#` is a wall, `.` ground, `@` the spawn, `W` a monster.

    Any other character is a `thing`, given by keyword or in `legend`. Longer keywords are the
    map's properties. Raises ValueError for a mistake in any of these.
    """
    document = map_document(picture, legend or {}, keywords)
    for each in document["layers"][-1]["objects"]:
        if fold(each["type"]) not in CLASSES:
            mend = did_you_mean(each["type"], CLASSES)
            raise ValueError(f"There is no class '{each['type']}'.{mend}")
    level = Level(read_built_map(json.dumps(document), _PATH))
    if level.warnings:
        raise ValueError("\n".join(warning.message for warning in level.warnings))
    return level


def map_document(
    picture: str,
    legend: Mapping[str, Raw],
    keywords: Mapping[str, Any],
    cell_pixels: tuple[int, int] = (_TILE_PIXELS, _TILE_PIXELS),
) -> Raw:
    """The sketch in the shape of Tiled's JSON."""
    rows = _rows(picture)
    things = {"@": thing("spawn"), "W": thing("monster"), **legend}
    things |= {key: value for key, value in keywords.items() if len(key) == 1}
    width, height = cell_pixels
    objects: list[Raw] = []
    for row, line in enumerate(rows):
        for column, character in enumerate(line):
            if character in (WALL, GROUND):
                continue
            if not isinstance(things.get(character), dict):
                raise ValueError(
                    f"The sketch has '{character}' at tile {column},{row}. Say what it is, as in "
                    f"legend={{'{character}': thing('item', 'key')}}."
                )
            place = {"x": column * width, "y": row * height, "width": width, "height": height}
            objects.append({"id": len(objects) + 1} | place | things[character])
    size, cells = {"width": len(rows[0]), "height": len(rows)}, "".join(rows)
    walls = [2 * (cell == WALL) for cell in cells]
    tile_size = {"tilewidth": width, "tileheight": height}
    greys = plain_sheet("plain", width, height, 2)
    return {
        "type": "map",
        "orientation": "orthogonal",
        **size,
        **tile_size,
        "properties": as_properties({k: value for k, value in keywords.items() if len(k) > 1}),
        "tilesets": [{"firstgid": 1, "name": "plain", "imagedata": greys, **tile_size}],
        "layers": [
            {"id": 1, "type": "tilelayer", "name": "ground", "data": [1] * len(cells), **size},
            {"id": 2, "type": "tilelayer", "name": "wall", "data": walls, **size},
            {"id": 3, "type": "objectgroup", "name": "objects", "objects": objects},
        ],
    }


def as_properties(values: Mapping[str, Value]) -> list[Raw]:
    return [
        {
            "name": name.replace("__", "."),
            "type": _TYPES.get(type(value), "string"),
            "value": str(value.absolute()) if isinstance(value, Path) else value,
        }
        for name, value in values.items()
    ]


def _rows(picture: str) -> list[str]:
    rows = [row.strip() for row in dedent(picture).strip().splitlines()]
    if not rows:
        raise ValueError("The sketch is empty.")
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"Row {number} of the sketch has {len(row)} tiles, and row 0 has {len(rows[0])}."
            )
    return rows
