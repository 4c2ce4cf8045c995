"""Seeded damage to each kind of file: the result is a sound map or a MapError."""

import json
import math
import os
import random
import re
import shutil
from contextlib import suppress
from dataclasses import fields, is_dataclass

import pytest

from rpg.tiled.errors import MapError
from rpg.tiled.images import ImageSource
from rpg.tiled.maps import read_map, read_map_properties
from rpg.tiled.model import TileLayer
from rpg.tiled.worlds import read_world

ROUNDS = int(os.environ.get("TILEWALKER_FUZZ_ROUNDS", 25))
WORDS = [
    *("", " ", "0", "-1", "1.5", "nan", "-inf", "1e300", "4294967295", "999999999", "9" * 5000),
    *(
        "x",
        "é",
        ".",
        "#12",
        "class",
        "list",
        "file",
        "color",
        "group",
        "base64",
        "zstd",
        "a/" * 300,
    ),
    *("tiles.png", "tiles.tsx", "chest.tx", "encoding-csv.tmx"),
]
VALUES = [*WORDS, None, True, 0, -1, 1.5, 1e300, math.nan, 10**400, "\0", "\ud800"]
VALUES += [[], [1], [[]], [{}], [None], {}, {"a": {}}, {"0": 1}]
ATTRIBUTES = "gid template type class x width source encoding infinite margin opacity mode".split()  # noqa: SIM905
PROJECT = {
    "objectTypesFile": "types.xml",
    "propertyTypes": [
        {
            "name": name,
            "type": "class",
            "useAs": ["map", "object", "tile"],
            "members": [
                {"name": "hp", "type": "int", "value": 1},
                {"name": "stats", "type": "class", "propertyType": "Stats", "value": {"hp": 2}},
            ],
        }
        for name in ("Stats", "chest", "town")
    ],
}
TYPES = '<objecttypes><objecttype name="door"><property name="a" type="int" default="1"/>'
NAMED_BY = {
    "tiles.tsx": "encoding-csv.tmx",
    "tiles.tsj": "xml-map-json-tileset.tmx",
    "tiles.png": "encoding-csv.tmx",
    "collection.tsx": "collection-sparse-ids.tmx",
    "chest.tx": "template-overrides.tmx",
    "zone.tx": "template-overrides.tmx",
    "chest.tj": "template-overrides-json.tmj",
    "game.tiled-project": "object-class-inheritance.tmx",
    "types.xml": "object-class-inheritance.tmx",
}


def damage_bytes(data, rng):
    at = rng.randrange(len(data))
    filling = rng.choice([b"", rng.randbytes(1), data[rng.randrange(len(data)) :][:40]])
    return data[:at] + filling + data[at + rng.choice([0, 1, 1, 20, len(data)]) :]


def damage_xml(data, rng):
    match = rng.choice(list(re.finditer(rb' (\w+)="([^"]*)"', data)))
    name = rng.choice([match[1].decode()] * 3 + ATTRIBUTES)
    new = rng.choice([f' {name}="{rng.choice(WORDS)}"'] * 5 + [""])
    return data[: match.start()] + new.encode() + data[match.end() :]


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value))[:3]
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def damage_json(data, rng):
    root = json.loads(data)
    holder, key = rng.choice(list(slots(root)))
    if isinstance(holder, dict) and rng.random() < 0.2:
        key = rng.choice([*ATTRIBUTES, "properties", "text", "polygon", "chunks", "tiles"])
    holder[key] = rng.choice(VALUES)
    if rng.random() < 0.15:
        del holder[key]
    return json.dumps(root).encode()


def damage(data, rng):
    if data.startswith(b"\x89PNG") or rng.random() < 0.25:
        return damage_bytes(data, rng)
    return (damage_json if data.startswith(b"{") else damage_xml)(data, rng)


def assert_sound(value):
    if isinstance(value, ImageSource):
        if value.width * value.height < 1 << 20:
            assert value.pixels().shape == (value.height, value.width, 4)
    elif isinstance(value, int | float):
        assert abs(value) <= 2**53
    elif isinstance(value, str):
        value.encode()
    elif is_dataclass(value):
        assert_sound([getattr(value, one.name) for one in fields(value)])
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            assert_sound(item)


def open_fully(path):
    if path.suffix == ".world":
        assert_sound(read_world(path))
        return
    with suppress(MapError):
        assert_sound(read_map_properties(path))
    map_data = read_map(path)
    assert_sound(map_data)
    for layer in map_data.layers:
        if isinstance(layer, TileLayer):
            assert layer.gids.shape == (map_data.rows, map_data.columns)
            assert all(map(map_data.find_tile, layer.used)) or map_data.warnings


@pytest.mark.parametrize("suffixes", [(".tmx",), (".tmj", ".json", ".world"), ()])
def test_nothing_but_map_error_escapes(tmp_path, cases, suffixes):
    folder = shutil.copytree(cases, tmp_path / "cases", ignore=shutil.ignore_patterns("expected"))
    (folder / "game.tiled-project").write_text(json.dumps(PROJECT))
    (folder / "types.xml").write_text(TYPES + "</objecttype></objecttypes>")
    maps = {path.name: path.name for path in sorted(folder.iterdir()) if path.suffix in suffixes}
    outcomes = set()
    for name, opened in (maps or NAMED_BY).items():
        original = (folder / name).read_bytes()
        for seed in range(ROUNDS if ".tmx" in suffixes else 3 * ROUNDS):
            (folder / name).write_bytes(damage(original, random.Random(f"{name} {seed}")))
            try:
                open_fully(folder / opened)
                outcomes.add("opened")
            except MapError as error:
                assert len(error.message.encode()) < 6000
                outcomes.add("refused")
            except Exception as error:
                error.add_note(f"with {name} damaged by seed {seed}")
                raise
        (folder / name).write_bytes(original)
    assert outcomes == {"opened", "refused"}
