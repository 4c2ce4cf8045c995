"""Guesses which objects are doors, where each leads, and what it says of the place of arrival."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from rpg.level.conventions import is_cut_scene
from rpg.level.guess.claims import texts_of, truth_of
from rpg.level.guess.clues import ArrivalClues
from rpg.level.guess.coordinates import axis_of, pair_in, point_among
from rpg.level.guess.layer_facts import LayerFacts
from rpg.level.guess.nearby_maps import SEPARATORS, NearbyMaps, has_map_suffix
from rpg.level.guess.vocabulary import Name, read_name
from rpg.level.looks import body_half
from rpg.level.reading import Translation, objects_of
from rpg.space.free_space import FreeSpace
from rpg.space.grid import Grid, grown
from rpg.space.outline import Outline
from rpg.space.regions import label
from rpg.space.walls import Walls
from rpg.tiled.model import MapObject, TileLayer

_LONGEST_VALUE = 200
_MOST_DOORS_A_LAYER = 50
_DEEPEST_DOOR_TILES = 1.5


def guess_door(facts: LayerFacts, obj: MapObject, maps: NearbyMaps) -> Translation | None:
    if not (obj.name or obj.class_name or obj.properties) or is_cut_scene(obj.properties):
        return None
    own = [read_name(obj.name), read_name(obj.class_name)]
    names = own + [name for _, name in facts.names]
    leads_on = own[0].begins_with("target")  # as "to forest" does
    is_door = (leads_on or any(name.means("door") for name in names)) and not _is_arrival(own)
    values = [(key, _text(value)) for key, value in texts_of(obj.properties)]
    bare_key = next((key for key, text in values if is_door and not text), "")
    # The properties that speak of a way to a map are tried first.
    for key, text in sorted(values, key=lambda each: -_says_where(read_name(each[0]))):
        name = read_name(key)
        if name.means("origin", "media") or not (truth_of(text) is None or _is_a_map(name)):
            continue
        leads = name.means("door", "target", "map") and not _is_arrival(own)
        is_other = _is_something_else(own)
        if is_other and not (leads or is_door or has_map_suffix(text)):
            continue
        pieces = [piece.strip() for piece in re.split(SEPARATORS, text)]
        for piece in (text, *pieces, *pieces[0].split()[:3] * leads):
            to = maps.find(piece, surely_a_door=leads or is_door)
            if to and (to != maps.home or (leads and point_among(values))):
                rest = [(each, v.replace(piece, "", 1) if each == key else v) for each, v in values]
                return _door(obj, to, maps, rest, f"its property '{key}' names {to.name}")
    if is_door or not (_is_something_else(names) or _is_an_area(facts, obj)):
        for words, text in (
            ("name", obj.name),
            ("name", "".join(obj.name.split()[1:2]) * own[0].begins_with("door")),
            ("class", obj.class_name),
            ("property", bare_key),
            ("layer", facts.layer.name),
        ):
            to = maps.find(text, surely_a_door=is_door) if words != "layer" or is_door else None
            if to and to != maps.home:
                return _door(obj, to, maps, values, f"its {words} names {to.name}")
    names_a_map = any(read_name(key).means("map") and text for key, text in values)
    if is_door and not names_a_map and not obj.name.strip(" ").isdecimal() and point_among(values):
        return _door(obj, maps.home, maps, values, "it is a door with a place on this map")
    if is_door and any(_names_a_place(facts, obj, *each) for each in values):
        return _door(obj, maps.home, maps, values, "it is a door that names a place on this map")
    return None


def tile_doors(
    facts: LayerFacts, grid: Grid, maps: NearbyMaps
) -> Iterator[tuple[MapObject, Translation]]:
    """Some games put the destination on a tile layer or a tile. Each patch of them is a door."""
    if not isinstance(facts.layer, TileLayer):
        return
    sources = [(facts.layer.properties, list(facts.tiles))]
    sources += [(tile.properties, [gid]) for gid, (_, tile) in facts.tiles.items()]
    # Their ids lie beyond those of the map's objects, in a range for each layer.
    last_id = max((obj.id for _, obj in objects_of(facts.source)), default=0)
    ids = count(last_id + 1 + facts.source.layers.index(facts.layer) * _MOST_DOORS_A_LAYER)
    found = []
    for properties, gids in sources:
        ways = {k: v for k, v in properties.items() if read_name(k).means("door", "target", "map")}
        template = MapObject(0, properties=properties)
        if ways and (door := guess_door(facts, template, maps)) and "property" in door.why:
            patches = label(facts.cells_with(gids))
            numbers = range(1, min(patches.max(), _MOST_DOORS_A_LAYER) + 1)
            found += [(template, door, np.argwhere(patches == number)) for number in numbers]
    for (template, door, cells), door_id in zip(found[:_MOST_DOORS_A_LAYER], ids, strict=False):
        x, y = grid.tile_to_pixel(cells[:, 1] + grid.first_column, cells[:, 0] + grid.first_row)
        left, top = x.min() - grid.room[0] / 2, y.min() - grid.room[1] / 2
        width, height = np.ptp(x) + grid.room[0], np.ptp(y) + grid.room[1]
        yield replace(template, id=door_id, x=left, y=top, width=width, height=height), door


def within_reach(area: Outline, grid: Grid, walls: Walls) -> Outline | None:
    """A wider area for a door that lies in a wall or off the map. None if it can be touched.

    In its own game it may be opened with a key press, or by a body of another size.
    """
    half = body_half(grid, 1)
    if area.box[:2] == area.box[2:]:
        area = Outline.of_box(grown(area.box, grid.unit / 2))
    for margin in np.arange(0, _DEEPEST_DOOR_TILES, 0.25) * grid.unit:
        left, top, right, bottom = box = grown(area.box, margin)
        across, down = 2 * half[0], 2 * half[1]
        if FreeSpace(
            walls, half, (left - across, top - down, right + across, bottom + down)
        ).free.any():
            return Outline.of_box(grown(box, 1)) if margin else None
    return None


def _door(
    obj: MapObject, to: Path, maps: NearbyMaps, values: list[tuple[str, str]], why: str
) -> Translation:
    names = [
        piece.strip()
        for key, text in sorted(values, key=lambda each: -_says_where(read_name(each[0])))
        if not read_name(key).means("media") and not axis_of(key) and not pair_in(text)
        for piece in re.split(SEPARATORS, text)
        if piece.strip() and piece.strip().casefold() not in ("true", "false")
        if read_name(key).means("door", "target", "spawn", "start") or not piece.strip().isdecimal()
    ]
    clues = ArrivalClues(
        maps.home.name, obj.name, tuple(names), point_among(values), (obj.x, obj.y)
    )
    return Translation("door", {"to": to, "at": clues.as_text()}, why)


def _text(value: Any) -> str:
    text = value.name if isinstance(value, Path) and not value.is_file() else str(value)
    return text if len(text) <= _LONGEST_VALUE or isinstance(value, Path) else ""


def _says_where(name: Name) -> int:
    return 2 * name.means("map") + name.means("target", "door") - 2 * name.means("spawn")


def _is_a_map(name: Name) -> bool:
    """A number under "next_level" stands for a map, and one under "min_level" does not."""
    return name.means("map") and not name.unknown


def _is_arrival(names: list[Name]) -> bool:
    return any(
        name.begins_with("origin")
        or (name.means("spawn", "origin", "start") and not name.means("target"))
        for name in names
    )


def _is_something_else(names: list[Name]) -> bool:
    return _is_arrival(names) or any(name.means("other", "player", "character") for name in names)


def _names_a_place(facts: LayerFacts, door: MapObject, key: str, text: str) -> bool:
    others = (obj for _, obj in objects_of(facts.source) if obj is not door)
    leads = read_name(key).means("target", "spawn", "filler") and bool(text)
    return leads and any(text in (obj.name, obj.properties.get("name")) for obj in others)


def _is_an_area(facts: LayerFacts, obj: MapObject) -> bool:
    """A large shape named "forest" is where the forest is."""
    source = facts.source
    columns, rows = obj.width / source.tile_width, obj.height / source.tile_height
    return min(columns, rows) > 3 and columns * rows > 25
