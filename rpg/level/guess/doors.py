"""Guesses which objects are doors, where each leads, and what it says of the place of arrival."""

import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any

from rpg.level.conventions import is_cut_scene
from rpg.level.guess.claims import texts_of, truth_of
from rpg.level.guess.clues import ArrivalClues
from rpg.level.guess.coordinates import is_coordinate, point_among
from rpg.level.guess.layer_facts import LayerFacts
from rpg.level.guess.nearby_maps import (
    SEPARATORS,
    NearbyMaps,
    core_words,
    has_map_suffix,
    name_after,
)
from rpg.level.guess.vocabulary import Name, meanings_of, read_name
from rpg.level.reading import Translation, has_extent, objects_of
from rpg.tiled.model import MapData, MapObject, Properties

Values = list[tuple[str, str]]  # the names of properties, and their values as text

_LONGEST_VALUE = 200
_MOST_DOORS_TOLD = 4  # a layer with more objects does not give them all one destination


class DoorGuess:
    def __init__(self, source: MapData) -> None:
        self._source, self._maps = source, NearbyMaps(source.path)

    def of_object(self, facts: LayerFacts, obj: MapObject) -> Translation | None:
        is_told = facts.ways and (facts.holds_doors or len(facts.objects) <= _MOST_DOORS_TOLD)
        is_told = is_told and not (obj.properties or obj.gid or facts.means("spawn", "origin"))
        if is_told and (door := self._by_ways(obj, facts.ways, facts.holds_doors)):
            return door
        is_blank = not (obj.name or obj.class_name or obj.properties)
        if (is_blank and not facts.holds_doors) or is_cut_scene(obj.properties):
            return None
        own = [read_name(obj.name), read_name(obj.class_name)]
        if any(name.means("sign") for name in own):
            return None
        values = [(key, _text(value)) for key, value in texts_of(obj.properties)]
        kinds = [read_name(text) for key, text in values if read_name(key).means_only("filler")]
        kinds += [read_name(key) for key, value in texts_of(obj.properties) if value is True]
        targets = [each for each in values if read_name(each[0]).means("target")]
        has_target_point = bool(point_among(targets))
        # A door to the map "start_area" is named as an arrival is.
        is_arrival = _is_arrival(own) and not (facts.holds_doors and has_target_point)
        is_door = not is_arrival and (
            facts.holds_doors
            or own[0].begins_with("target")  # as "to forest" does
            or any(name.means("door") for name in own)
            or any(name.means_only("door") for name in kinds)
            or (has_target_point and not _is_something_else(own))
        )
        is_switch = facts.means("switch") or any(name.means("switch") for name in own)
        return (
            self._by_property(obj, own, values, is_door)
            or self._by_name(facts, obj, own, values, is_door)
            or (self._on_this_map(obj, values) if is_door and not is_switch else None)
            or (self._by_number(obj, targets) if is_door else None)
            or (self._to_next_map(obj) if any(map(_is_a_way_on, own)) else None)
        )

    def of_ways(self, ways: Properties, is_door: bool) -> Translation | None:
        """For the properties of a layer, tile or map, which count only if they name a map."""
        return self._by_ways(MapObject(0), ways, is_door)

    def is_way_out(self, facts: LayerFacts, obj: MapObject) -> bool:
        """Is it called just "exit", or "exit" and this map's name?"""
        label = f"{obj.name} {obj.class_name}".strip() or facts.layer.name
        name = read_name(label)
        if obj.properties or facts.ways or not (name.means("exit") and name.means("door")):
            return False
        words = [
            word for word in dict.fromkeys(core_words(label)) if "exit" not in meanings_of(word)
        ]
        is_plain = has_extent(obj) and not name.means("spawn", "origin", "start", "target")
        return is_plain and words == core_words(self._source.path.name)[: len(words)]

    def way_out(self, obj: MapObject, to: Path) -> Translation:
        return self._door(obj, to, [], f"it is an exit, and only {to.name} has a door to this map")

    def _by_ways(self, obj: MapObject, ways: Properties, is_door: bool) -> Translation | None:
        values = [(key, _text(value)) for key, value in texts_of(ways)]
        own = [read_name(obj.name), read_name(obj.class_name)]
        return self._by_property(obj, own, values, is_door)

    def _by_property(
        self, obj: MapObject, own: list[Name], values: Values, is_door: bool
    ) -> Translation | None:
        # The properties that speak of a way to a map are tried first.
        for key, text in sorted(values, key=lambda each: -_says_where(read_name(each[0]))):
            name = read_name(key)
            if name.means("origin", "media") or not (truth_of(text) is None or _is_a_map(name)):
                continue
            leads = name.means("door", "target", "map") and not _is_arrival(own)
            if _is_something_else(own) and not (leads or is_door or has_map_suffix(text)):
                continue
            pieces = [piece.strip() for piece in re.split(SEPARATORS, text)]
            for piece in dict.fromkeys((text, *pieces, *pieces[0].split()[:3] * leads)):
                # Of "3,10,12" the first may be a map, and of "10,12" neither is.
                is_first = len(pieces) == 3 and piece == pieces[0]
                if is_coordinate(key, text) and not is_first and re.fullmatch(r"[\W\dxy]*", piece):
                    continue
                # Read loosely, all of "cellar:stairs" would be taken for the map's name.
                sure = (leads or is_door) and (len(pieces) == 1 or piece != text)
                if not (to := self._maps.find(piece, surely_a_door=sure)):
                    continue
                rest = [(each, v.replace(piece, "", 1) if each == key else v) for each, v in values]
                if to != self._source.path or (leads and self._gives_a_place(obj, rest)):
                    return self._door(obj, to, rest, f"its property '{key}' names {to.name}")
        return None

    def _by_name(
        self, facts: LayerFacts, obj: MapObject, own: list[Name], values: Values, is_door: bool
    ) -> Translation | None:
        names = own + [name for _, name in facts.names]
        # "Weapons room" and "player house" are places, whatever their first words mean.
        is_a_place = len(own[0].words) > 1 and has_extent(obj) and not (obj.gid or obj.class_name)
        is_other = _is_something_else(names[is_a_place:]) or _is_arrival(own)
        if not is_door and (is_other or _is_an_area(facts, obj)):
            return None
        if has_extent(obj):
            for text in _after_to(own[0]), name_after(obj.name, self._source.path):
                if to := self._other_map(text, is_sure=False):
                    return self._door(obj, to, values, f"its name names {to.name}")
        is_general = facts.names[0][1].means_only("door", "spawn")  # as "Entrances" is
        second = "".join(obj.name.split()[1:2])
        for words, text in (
            ("name", next(filter(has_map_suffix, obj.name.split()[1:]), "")),
            ("name", obj.name),
            ("name", second * (own[0].begins_with("door") and not second.isdecimal())),
            ("class", obj.class_name),
            ("property", next((key for key, text in values if is_door and not text), "")),
            ("layer", facts.layer.name * (is_door and not is_general)),
        ):
            if (to := self._other_map(text, is_sure=is_door)) and to not in self._origins(values):
                return self._door(obj, to, values, f"its {words} names {to.name}")
        return None

    def _other_map(self, written: str, *, is_sure: bool) -> Path | None:
        to = self._maps.find(written, surely_a_door=is_sure)
        return None if to == self._source.path else to

    def _origins(self, values: Values) -> list[Path | None]:
        """An "entry" whose `source` is a map is where the player comes in from it."""
        texts = (text for key, text in values if read_name(key).means_only("origin"))
        return [self._maps.find(text, surely_a_door=False) for text in texts]

    def _by_number(self, obj: MapObject, targets: Values) -> Translation | None:
        """In level12, `target` = 13 is level13, unless it is the id of an object here."""
        name = self._source.path.name
        if len(re.findall(r"\d+", name)) != 1:
            return None
        for key, text in targets:
            is_free = text.isdecimal() and text not in self._ids and not is_coordinate(key, text)
            if is_free and (to := self._other_map(re.sub(r"\d+", text, name), is_sure=False)):
                return self._door(obj, to, [], f"its property '{key}' numbers {to.name}")
        return None

    def _to_next_map(self, obj: MapObject) -> Translation | None:
        """The map's own property `next_level` says where its exit leads."""
        for key, value in texts_of(self._source.properties):
            leads = (name := read_name(key)).means("target") and name.means_only("target", "door")
            if leads and (to := self._other_map(_text(value), is_sure=True)):
                return self._door(obj, to, [], f"the map's property '{key}' names {to.name}")
        return None

    def _on_this_map(self, obj: MapObject, values: Values) -> Translation | None:
        names_a_map = any(read_name(key).means("map") and text for key, text in values)
        if names_a_map or obj.name.strip(" ").isdecimal() or not self._gives_a_place(obj, values):
            return None
        return self._door(obj, self._source.path, values, "it is a door to a place on this map")

    def _gives_a_place(self, door: MapObject, values: Values) -> bool:
        """Do its values give coordinates, or another object of this map?"""
        for key, text in values:
            name = read_name(key)
            if name.means("target", "spawn") or name.means_only("filler"):
                for piece in map(str.strip, re.split(SEPARATORS, text)):
                    # A number may be a level's, so it counts only if that object points back.
                    if name.means("target") and (piece, str(door.id)) in self._links:
                        return True
                    is_name = not piece.isdecimal() and (
                        name.means("target", "spawn") or not read_name(piece).means_only("door")
                    )
                    if piece and is_name and any(e != door.id for e in self._named.get(piece, ())):
                        return True
        return bool(point_among(values))

    @cached_property
    def _ids(self) -> set[str]:
        return {str(obj.id) for _, obj in objects_of(self._source)}

    @cached_property
    def _named(self) -> dict[str, list[int]]:
        """The ids of the map's objects, by their names."""
        named = defaultdict(list)
        for _, obj in objects_of(self._source):
            labels = (str(v) for key, v in obj.properties.items() if key.lower() in ("name", "id"))
            for name in {obj.name, *labels}:
                named[name].append(obj.id)
        return named

    @cached_property
    def _links(self) -> set[tuple[str, str]]:
        """Each object's id with each of its values."""
        objects = (obj for _, obj in objects_of(self._source))
        return {(str(obj.id), str(v)) for obj in objects for _, v in texts_of(obj.properties)}

    def _door(self, obj: MapObject, to: Path, values: Values, why: str) -> Translation:
        names = [
            piece.strip()
            for key, text in sorted(values, key=lambda each: -_says_place(read_name(each[0])))
            if not read_name(key).means("media", "facing") and not is_coordinate(key, text)
            for piece in re.split(SEPARATORS, text)
            if piece.strip() and piece.strip().casefold() not in ("true", "false")
            # A number or the word "door" is a name only where a place is expected.
            if _says_place(read_name(key))
            or not (piece.strip().isdecimal() or read_name(piece).means_only("door"))
        ]
        clues = ArrivalClues(
            self._source.path.name, obj.name, tuple(names), point_among(values), (obj.x, obj.y)
        )
        return Translation("door", {"to": to, "at": clues.as_text()}, why)


def _text(value: Any) -> str:
    text = value.name if isinstance(value, Path) and not value.is_file() else str(value)
    text = text.strip("\"'")  # as a programmer may type it
    return text if len(text) <= _LONGEST_VALUE or isinstance(value, Path) else ""


def _says_where(name: Name) -> int:
    return 2 * name.means("map") + name.means("target", "door") - 2 * name.means("spawn")


def _says_place(name: Name) -> int:
    return name.means("spawn", "start") + name.means("target") + name.means("door")


def _after_to(name: Name) -> str:
    """Of "town_to_forest", "forest"."""
    at = (index for index, word in enumerate(name.words) if "target" in meanings_of(word))
    return " ".join(name.words[max(at, default=len(name.words)) + 1 :])


def _is_a_way_on(name: Name) -> bool:
    """As are "exit" and "next level"."""
    return name.means_only("target", "door", "sensor") and name.means("target", "exit")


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


def _is_an_area(facts: LayerFacts, obj: MapObject) -> bool:
    """A large shape named "forest" is where the forest is."""
    source = facts.source
    columns, rows = obj.width / source.tile_width, obj.height / source.tile_height
    return min(columns, rows) > 3 and columns * rows > 25
