"""Guesses which object or tile marks where the player starts."""

import math
from collections.abc import Container, Iterator

from rpg.level.guess.claims import WALL_WORDS, is_entrance, texts_of, truth_of
from rpg.level.guess.coordinates import point_among
from rpg.level.guess.engine import counts_from_the_bottom
from rpg.level.guess.layer_facts import LayerFacts
from rpg.level.guess.nearby_maps import full_key
from rpg.level.guess.vocabulary import Name, read_name
from rpg.level.placed_object import describe
from rpg.level.reading import UNMARKED_START, Start, first_tile, objects_of
from rpg.tiled.model import MapData, MapObject, ObjectLayer, TileLayer

_WEIGHTS = {"player": 4.0, "start": 3.0, "spawn": 2.0, "character": 1.0}
_AGAINST = ("other", "media", "shade", "above", "high", "floor", *WALL_WORDS)
_NO_STANDING = ("shade", "sensor", "door", "floor", *WALL_WORDS)
_LAYER_SHARE = 0.8  # a layer's name says a little less of an object than its own name does
_START_LAYER_SHARE = 0.25
_MOST_MARKERS = 8  # a tile or a blank shape that is used more often marks something else
_MOST_COMPARED = 50
_BESIDE_TILES = 3
_ENOUGH = 0.9
SURE = 2.0  # a marker that scores this much is believed over a guessed wall, and is not drawn


def guess_start(
    source: MapData, layers: list[LayerFacts], taken: Container[int]
) -> tuple[Start, float]:
    """The best start and its score. `taken` has the ids of objects known to be something else."""
    found = [each for facts in layers for each in _candidates(facts, taken)]
    found += _from_map_properties(source)
    doors = [obj for _, obj in objects_of(source) if obj.id in taken]
    top = max((score for _, score in found), default=0.0)
    equal = [each for each in found if each[1] == top][:_MOST_COMPARED]
    # Of several that are named alike, those beside doors are where the player comes in by them.
    best = min(
        equal,
        key=lambda each: (_number_of(each[0]), _is_beside(source, each[0], doors)),
        default=(UNMARKED_START, 0.0),
    )
    return best if best[1] >= _ENOUGH else (UNMARKED_START, 0.0)


def _number_of(start: Start) -> float:
    """As `spawnId` = 0 gives it. Of spawns that are numbered, the first is the start."""
    properties = start.marker[1].properties if start.marker else {}
    values = (str(v) for key, v in texts_of(properties) if _is_an_id(key))
    return next((int(value[:9]) for value in values if value.isdecimal()), math.inf)


def _is_an_id(key: str) -> bool:
    return not {"id", "index"}.isdisjoint(read_name(key).words)


def _is_beside(source: MapData, start: Start, doors: list[MapObject]) -> bool:
    if not start.marker:
        return False
    obj, reach = start.marker[1], _BESIDE_TILES * max(source.tile_width, source.tile_height)
    return any(
        -reach <= obj.x - door.x <= door.width + reach
        and -reach <= obj.y - door.y <= door.height + reach
        for door in doors
    )


def is_start_layer(facts: LayerFacts) -> bool:
    """Is it a tile layer on which the start is painted?"""
    name = facts.names[0][1]
    markers = facts.has_few_tiles or (name.means("start") and bool(facts.tiles))
    named = name.means_only("player", "start", "spawn")
    return named and markers and bool(facts.painted.mean() <= _START_LAYER_SHARE)


def _from_map_properties(source: MapData) -> Iterator[tuple[Start, float]]:
    """Such as `start` = "3,4", or `playerX` and `playerY`. It may count from another corner."""
    values = [
        (key, str(value))
        for key, value in texts_of(source.properties)
        if (name := read_name(key.rstrip("xy"))).means("player", "start", "spawn")
        and not name.means("other")
    ]
    if point := point_among(values):
        column, row = int(point[0]), int(point[1])
        if column >= source.columns or row >= source.rows:
            column, row = column // source.tile_width, row // source.tile_height
        if 0 <= column < source.columns and 0 <= row < source.rows:
            row = source.rows - 1 - row if counts_from_the_bottom(source.path) else row
            yield Start(f"the map's property '{values[0][0]}' gives it", tile=(column, row)), 1.5


def _candidates(facts: LayerFacts, taken: Container[int]) -> Iterator[tuple[Start, float]]:
    layer, source = facts.layer, facts.source
    if isinstance(layer, ObjectLayer):
        walls = set(facts.blank_shapes) if len(facts.blank_shapes) > _MOST_MARKERS else set()
        for obj in (each for each in layer.objects if each not in walls):
            if obj.id not in taken and obj.shape != "text" and (score := _score(facts, obj)) > 0:
                why = f"{describe(obj)} in layer '{layer.name}' is named as the player's start"
                yield Start(why, (layer, obj)), score
    elif isinstance(layer, TileLayer) and len(layer.used):
        if is_start_layer(facts):
            why = f"layer '{layer.name}' has a tile there"
            # A layer "Player" with several tiles may only be the one that the player is drawn on.
            worth = _worth([facts.names[0][1]])
            worth = worth if facts.painted.sum() == 1 else min(worth, SURE)
            yield Start(why, tile=first_tile(source, facts.painted)), worth
        for gid, (_, tile) in facts.tiles.items():
            names = _labels("", tile.class_name, tile.properties)
            if _worth(names) >= SURE and (cells := facts.cells_with([gid])).sum() <= _MOST_MARKERS:
                why = f"a tile in layer '{layer.name}' is marked as the player's start"
                yield Start(why, tile=first_tile(source, cells)), _worth(names) - (cells.sum() > 1)


def _score(facts: LayerFacts, obj: MapObject) -> float:
    own = _labels(obj.name, obj.class_name, obj.properties)
    layer = facts.names[0][1]
    # A crowded layer "Player" is only the one that the player is drawn on.
    if layer.means_only("player") and len(facts.objects) > 2 * _MOST_MARKERS:
        layer = read_name("")
    among_spawns = layer.means_only("player", "start", "spawn")
    # The other spawns are named for the maps that one comes from.
    if among_spawns and full_key(obj.name) == full_key(facts.source.path.name):
        return SURE
    if own[0].means_only("player", "start"):
        own = [name for name in own if not name.means(*WALL_WORDS)]  # a class that was left on it
    if any(name.means(*_AGAINST) for name in own):
        return 0
    # A spawner says what it makes, as with `enemy_type`.
    is_a_spawner = any(read_name(key).means("other") for key in obj.properties)
    if is_a_spawner and not any(name.means("player", "start") for name in (*own, layer)):
        return 0
    score = _worth(own)
    among_walls = layer.means(*WALL_WORDS) and obj.shape != "point"
    if (layer.means("other") or among_walls) and not layer.means("player"):
        # In a layer "Enemies", only an object that names the player is the player.
        words = ("player", "start") if layer.means("other") else ("player", "start", "spawn")
        return score - 1 if any(name.means_only(*words) for name in own) else 0
    # A word that the object has already counts once, and a layer's names are not held against it.
    said = {meaning for name in own for meaning in name.meanings}
    score += _LAYER_SHARE * sum(w for m, w in _WEIGHTS.items() if layer.means(m) and m not in said)
    if not said & _WEIGHTS.keys():
        score -= (
            layer.unknown + 2 * layer.means("door", "sensor") + 1.5 * bool(obj.gid and obj.name)
        )
    # A point that says nothing else of itself is at least a place where something can stand.
    if obj.shape == "point" and not (
        obj.properties or said - {"filler"} or any(n.unknown for n in own)
    ):
        score = max(score, _ENOUGH * (not layer.means(*_NO_STANDING)))
    if is_entrance(obj) or (among_spawns and not (obj.gid and obj.name)):
        score = max(score, _ENOUGH)
    return score - 2 * _is_large(facts.source, obj)


def _labels(name: str, class_name: str, properties: dict[str, object]) -> list[Name]:
    """Its name and class, and those of its properties that speak of a start."""
    labels = [read_name(name), read_name(class_name)]
    for key, value in texts_of(properties):
        truth, named = (True if value == 0 and _is_an_id(key) else truth_of(value)), read_name(key)
        said = read_name(str(value) if truth is None else "")
        if named.means_only(*_WEIGHTS) and (truth is None or (truth and value != "")):
            # `player` = 2 says whose it is, or that it is the second player's.
            labels += [named, said] * (not (isinstance(value, int) and value > 1))
        elif said.means("other"):
            labels += [said] * (said.means("spawn") or named.means_only("filler"))
        elif said.means_only("player", "start", "spawn") and not named.means("target", "media"):
            labels.append(said)
        elif named.means("origin") or said.means("origin"):
            labels.append(read_name("from"))
    return labels


def _worth(names: list[Name]) -> float:
    """Each word that is not about the start counts against: "player_house" is a house."""
    meanings = {meaning for name in names for meaning in name.meanings}
    beside = meanings - {*_WEIGHTS, "filler", "things", "map", "sensor", "entrance"}
    strays = len(beside) + sum(name.unknown for name in names)
    numbered = any(word.isdecimal() and int(word[:9]) > 1 for name in names for word in name.words)
    worth = sum(weight for meaning, weight in _WEIGHTS.items() if meaning in meanings)
    # "Spawn from the cave" is a poor start, but a better one than none.
    doubt = 0.5 if "spawn" in meanings else 2
    is_plain = not strays and not meanings.isdisjoint(("player", "start"))
    return worth + 2 * is_plain - min(strays, 2) * doubt - 0.1 * numbered


def _is_large(source: MapData, obj: MapObject) -> bool:
    return not obj.gid and obj.width * obj.height > 25 * source.tile_width * source.tile_height
